//! The puzzles of both games: what counts, once, and what comes next.

use std::collections::BTreeSet;
use std::thread;

use jiff::civil::date;
use serde_json::{Value, json};
use sheepfold_app::puzzles::{Attempt, Puzzle, PuzzleMode, PuzzleProgress};
use sheepfold_gomoku::puzzle::{self, Goal, Theme};

use crate::player::{Player, list};
use crate::saving::holds;

impl Player {
    fn open_tiles(&self, mode: &str) -> Value {
        self.ok("tile_puzzle_open", json!({ "mode": mode, "seed": 1 }))
    }

    fn open_gomoku(&self, mode: &str) -> Value {
        let theme = (mode == "theme").then_some("defence");
        self.ok("gomoku_puzzle_open", json!({ "mode": mode, "theme": theme, "seed": 1 }))
    }

    fn standing(&self, game: &str) -> Value {
        self.overview()["puzzles"][game].take()
    }

    fn saved_puzzle(&self, game: &str) -> Value {
        self.save()["puzzles"][game]["attempts"][0]["puzzle"].take()
    }

    /// Makes these picks, and gives the last reply.
    fn pick_in_puzzle(&self, ids: &[Value]) -> Value {
        ids.iter().fold(Value::Null, |_, id| self.ok("pick", json!({ "id": id })))
    }

    fn solve_tiles(&self) -> Value {
        self.pick_in_puzzle(&list(&self.saved_puzzle("tiles")["solution"]))
    }

    /// Picks whatever is least like the tray.
    fn fail_tiles(&self, mut shown: Value) -> Value {
        while shown["status"] == "playing" {
            let tray = list(&shown["view"]["tray"]);
            let alike = |tile: &Value| tray.iter().filter(|it| it["kind"] == tile["kind"]).count();
            let free = list(&shown["view"]["board"]).into_iter().filter(|it| it["free"] == true);
            shown =
                self.pick_in_puzzle(&[free.min_by_key(alike).expect("one is free")["id"].take()]);
        }
        assert_eq!(shown["status"], "lost");
        shown
    }

    /// The next right move, found without the app's knowing.
    fn right_move(&self, goal: &Value) -> Value {
        let game = serde_json::from_value(self.saved_puzzle("gomoku")["game"].take());
        let goal = if goal == "win" { Goal::Win } else { Goal::Defend };
        json!({ "point": puzzle::hint(goal, &game.expect("it is a game"), &|| false) })
    }

    fn solve_gomoku(&self, mut shown: Value) -> Value {
        while shown["solved"] == false {
            shown = self.ok("gomoku_try_move", self.right_move(&shown["goal"]));
        }
        shown
    }
}

#[test]
fn a_rated_tile_puzzle_counts_once_and_leaves_the_campaign_game_alone() {
    let player = Player::playing("pasture-2");
    player.pick(&player.solution()[..1]);
    let game = player.view();
    let first = player.open_tiles("rated");
    assert_eq!(first["view"]["usable"], json!([]));
    let solved = player.solve_tiles();
    let gain = solved["attempt"]["result"]["ratingChange"].as_i64().expect("it is rated");
    assert!(gain > 0);
    let expected = json!({ "rating": 1000 + gain, "history": [1000, 1000 + gain], "solved": 1 });
    assert!(holds(&player.standing("tiles"), &expected));

    player.run("tile_puzzle_restart");
    player.solve_tiles();
    player.run("tile_puzzle_review");
    assert!(holds(&player.relaunched().standing("tiles"), &expected));
    assert_eq!((player.view(), player.tally()), (game, (0, 0)));
    player.ok("resume_game", json!({ "mode": "campaign" }));
    assert_eq!(player.pick(&player.solution()[1..2])["moves"], 2);
}

#[test]
fn an_undecided_tile_puzzle_comes_back_as_it_was_whatever_is_done_in_between() {
    let player = Player::new();
    player.open_tiles("rated");
    let picked = player.pick_in_puzzle(&list(&player.saved_puzzle("tiles")["solution"])[..2]);
    for command in ["tile_puzzle_restart", "tile_puzzle_frame"] {
        player.assert_rejected(command, json!({ "step": 0 }), "notOver");
    }
    player.assert_rejected("undo", json!({}), "noGame");
    let player = player.relaunched();
    player.open_tiles("streak");
    player.start(json!({ "level": "pasture-1" }));
    let stale = json!({ "id": 0, "game": picked["attempt"]["game"] });
    player.assert_rejected("pick", stale, "staleGame");
    let again = player.ok("tile_puzzle_open", json!({ "mode": "rated", "seed": 2 }));
    assert_eq!([&again["view"], &again["attempt"]], [&picked["view"], &picked["attempt"]]);
    assert_eq!(player.standing("tiles")["ratedWaits"], true);
}

#[test]
fn a_lost_tile_puzzle_is_explained_and_comes_back_until_it_is_solved() {
    let player = Player::new();
    player.assert_rejected("tile_puzzle_open", json!({ "mode": "retry" }), "noGame");
    let start = player.open_tiles("rated");
    player.fail_tiles(start.clone());
    let player = player.relaunched();
    let after_loss = player.standing("tiles");
    assert!(after_loss["rating"].as_u64() < Some(1000));

    let review = player.run("tile_puzzle_review");
    let frame = |step: &Value| player.ok("tile_puzzle_frame", json!({ "step": step }));
    let before = frame(&review["failure"]["pick"]);
    let is_lost_tile = |tile: &Value| tile["id"] == review["failure"]["tile"];
    assert!(list(&before["view"]["board"]).iter().any(|it| is_lost_tile(it) && it["free"] == true));
    assert_eq!(frame(&review["moves"])["view"]["status"], "won");
    assert_eq!(player.standing("tiles"), after_loss);

    assert_eq!(player.open_tiles("retry")["view"], start["view"]);
    player.run("tile_puzzle_review");
    assert_eq!(player.standing("tiles"), after_loss);
    player.open_tiles("retry");
    player.solve_tiles();
    let expected = json!({ "rating": after_loss["rating"], "retries": 0, "solved": 0 });
    assert!(holds(&player.standing("tiles"), &expected));
}

#[test]
fn a_streak_climbs_until_its_first_miss_and_earns_a_sheep() {
    let player = Player::new();
    let ratings = Vec::from_iter((0..3).map(|_| {
        player.open_tiles("streak");
        player.solve_tiles()["attempt"]["puzzleRating"].as_u64()
    }));
    assert!(ratings.is_sorted() && ratings[0] < ratings[2], "{ratings:?}");
    assert_eq!(player.save()["flock"]["earned"], json!(["belle", "sleuth"]));
    player.open_tiles("streak");
    assert_eq!(player.run("tile_puzzle_review")["attempt"]["result"]["streak"], 3);
    let expected = json!({ "streak": 0, "bestStreak": 3, "rating": 1000 });
    assert!(holds(&player.standing("tiles"), &expected));
}

#[test]
fn the_daily_puzzle_is_the_same_for_everyone_and_has_one_try() {
    let (player, other) = (Player::new(), Player::new());
    let daily = json!({ "mode": "daily" });
    assert_eq!(
        player.open_tiles("daily")["view"],
        other.ok("tile_puzzle_open", daily.clone())["view"]
    );
    let start = player.open_gomoku("daily");
    assert_eq!(start["id"], other.ok("gomoku_puzzle_open", daily)["id"]);
    player.run("gomoku_puzzle_solution");
    player.solve_gomoku(player.relaunched().open_gomoku("daily"));
    assert!(holds(&player.standing("gomoku"), &json!({ "dailySolved": false, "solved": 0 })));
}

#[test]
fn no_daily_gomoku_puzzle_comes_twice_in_a_hundred_days() {
    let mut progress = PuzzleProgress::default();
    let days = date(2026, 1, 1).series(jiff::Span::new().days(1)).take(100);
    let ids = days.map(|day| progress.next_gomoku(PuzzleMode::Daily, None, 0, day).ok());
    assert_eq!(BTreeSet::from_iter(ids.flatten().map(|it| it.id().map(String::from))).len(), 100);
}

#[test]
fn a_wrong_move_or_a_hint_in_gomoku_is_one_miss() {
    for (command, args) in
        [("gomoku_try_move", json!({ "point": "a1" })), ("gomoku_puzzle_hint", json!({}))]
    {
        let player = Player::new();
        let start = player.open_gomoku("rated");
        player.assert_rejected("gomoku_puzzle_restart", json!({}), "notOver");
        assert_eq!(player.relaunched().open_gomoku("rated")["id"], start["id"]);
        let missed = player.ok(command, args.clone());
        assert_eq!(missed["attempt"]["result"]["solved"], false);
        let standing = player.standing("gomoku");
        assert!(standing["rating"].as_u64() < Some(1000) && standing["retries"] == 1);
        player.ok(command, args);
        player.solve_gomoku(missed);
        assert_eq!(player.relaunched().standing("gomoku"), standing);
        assert_ne!(player.open_gomoku("rated")["id"], start["id"]);
    }
}

#[test]
fn a_wrong_move_in_gomoku_is_not_taken_back_by_a_kill() {
    let player = Player::new();
    let right = player.right_move(&player.open_gomoku("rated")["goal"]);
    // No search runs while the page is hidden.
    player.ok("set_hidden", json!({ "hidden": true }));
    let save = thread::scope(|scope| {
        let judging = scope.spawn(|| player.ok("gomoku_try_move", json!({ "point": "a1" })));
        while player.saved_puzzle("gomoku")["pending"] != "a1" && !judging.is_finished() {
            thread::yield_now();
        }
        let save = player.file("progress.json");
        player.run("gomoku_pause");
        player.ok("set_hidden", json!({ "hidden": false }));
        save
    });
    assert_eq!(player.standing("gomoku")["retries"], 1, "nor by leaving");

    let killed = Player::with_files(&[("progress.json", &save)]);
    assert_eq!(killed.open_gomoku("rated")["pending"], "a1");
    assert_eq!(killed.ok("gomoku_try_move", right)["answer"]["kind"], "wrong");
}

#[test]
fn the_highest_rating_gets_the_hardest_puzzles() {
    let mut saved = json!(PuzzleProgress::default());
    saved["gomoku"]["rating"]["points"] = json!(u16::MAX);
    let progress: PuzzleProgress = serde_json::from_value(saved).expect("valid");
    assert_eq!(progress.gomoku.target(PuzzleMode::Rated, 600..=2400, 200), 2400);
}

#[test]
fn a_theme_is_kept_to_and_is_not_rated() {
    let player = Player::new();
    let defence = player.open_gomoku("theme");
    assert_eq!(defence["goal"], "defend");
    player.solve_gomoku(defence);
    player.assert_rejected("gomoku_try_move", json!({ "point": "a1" }), "gameOver");
    assert!(holds(&player.standing("gomoku"), &json!({ "rating": 1000, "solved": 1 })));
    for theme in ["ice", "rope"] {
        let shown =
            player.ok("tile_puzzle_open", json!({ "mode": "theme", "theme": theme, "seed": 1 }));
        assert_eq!(shown["view"]["twists"], json!([theme]));
    }
}

#[test]
fn the_mistake_of_a_lost_tile_game_comes_back_as_a_puzzle() {
    let player = Player::playing("pasture-6");
    player.lose();
    let turning = player.run("review_game")["turning"].take();
    assert_eq!(turning["cause"]["type"], "mistake");
    let player = player.relaunched();
    player.run("review_game");
    assert_eq!(player.standing("tiles")["retries"], 1);

    let start = player.open_tiles("retry");
    let played = player.ok("review_played", json!({ "step": turning["moves"] }));
    assert_eq!(start["view"]["board"], played["view"]["board"]);
    assert!(holds(&turning["cause"], &start["goal"]) && start["goal"].is_object());
    player.fail_tiles(start);
    player.open_tiles("retry");
    assert_eq!(player.solve_tiles()["status"], "won");
    assert_eq!(player.standing("tiles")["retries"], 0);

    assert_eq!(player.view()["assisted"], false);
    player.ok("tile_puzzle_frame", json!({ "step": 0 }));
    assert_eq!(player.relaunched().view()["assisted"], true, "its plan was shown");
}

#[test]
fn the_defence_or_win_that_was_missed_in_a_lost_game_of_gomoku_comes_back_as_a_puzzle() {
    // In the first White has a four, and in the second each side has an open three.
    for (record, goal) in [("g8 h8 a1 i8 o1 j8 a15 k8", "defend"), ("h8 c3 i8 c4 j8 c5", "win")] {
        let player = Player::new();
        player.ok("gomoku_read_text", json!({ "text": record }));
        let moves = record.split(' ').count();
        let from = json!({ "of": { "opened": 0 }, "moves": moves, "opponent": "club" });
        let position = player.ok("gomoku_play_on", from)["position"].take();
        player.place("o15");
        player.run("gomoku_resign");
        let player = player.relaunched();
        assert_eq!(player.run("gomoku_search_lost_games"), true);
        assert_eq!(player.run("gomoku_search_lost_games"), false);
        let start = player.open_gomoku("retry");
        assert_eq!([&start["goal"], &start["position"]], [&json!(goal), &position]);
        player.solve_gomoku(start);
        assert!(holds(&player.standing("gomoku"), &json!({ "retries": 0, "solved": 0 })));
    }
}

#[test]
fn puzzles_go_with_an_export_and_with_a_reset() {
    let (player, other) = (Player::new(), Player::new());
    player.open_tiles("rated");
    player.solve_tiles();
    let waiting = player.open_gomoku("rated");
    assert_eq!(other.import(&player.export())["after"]["puzzlesSolved"], 1);
    assert_eq!(other.overview()["puzzles"], player.overview()["puzzles"]);
    assert_eq!(other.open_gomoku("rated")["id"], waiting["id"]);
    player.reset(false);
    assert_eq!(player.overview()["puzzles"], Player::new().overview()["puzzles"]);
}

/// Plays rated Gomoku puzzles, solving all that are rated below `strength`. Gives their ids and
/// whether each was solved.
fn play_rated(progress: &mut PuzzleProgress, strength: u16, puzzles: u64) -> Vec<(String, bool)> {
    let (mode, day) = (PuzzleMode::Rated, date(2026, 1, 1));
    let play = |number: u64| {
        let puzzle = progress.next_gomoku(mode, None, number * 7919, day).expect("there is one");
        let (id, solved) = (puzzle.id().map(String::from), puzzle.rating() < Some(strength));
        progress.gomoku.activate(Attempt {
            id: Default::default(),
            mode,
            day,
            puzzle,
            result: None,
        });
        progress.gomoku.decide(solved);
        (id.expect("it is of the set"), solved)
    };
    (0..puzzles).map(play).collect()
}

#[test]
fn a_rating_finds_the_players_strength_with_no_repeats_and_a_small_save() {
    for strength in [900, 1400, 1900] {
        let mut progress = PuzzleProgress::default();
        let first = play_rated(&mut progress, strength, 30);
        assert!(progress.gomoku.rating().abs_diff(strength) < 200, "{strength}");
        let later = play_rated(&mut progress, strength, 100);
        assert!((50..=80).contains(&later.iter().filter(|(_, solved)| *solved).count()));
        assert_eq!(BTreeSet::from_iter(first.iter().chain(&later).map(|(id, _)| id)).len(), 130);
        let saved = json!(progress)["gomoku"].take();
        assert_eq!([list(&saved["history"]).len(), list(&saved["retries"]).len()], [100, 20]);
    }
}

#[test]
fn once_all_that_fit_are_seen_the_one_seen_longest_ago_comes_next() {
    let seen = Vec::from_iter(puzzle::all().iter().map(|puzzle| &puzzle.id));
    let mut progress: PuzzleProgress =
        serde_json::from_value(json!({ "seen": seen })).expect("valid");
    let (theme, day) = (Some(Theme::Fours), date(2026, 1, 1));
    let places = Vec::from_iter((0..30).map(|_| {
        let next = progress.next_gomoku(PuzzleMode::Theme, theme, 0, day).expect("there is one");
        seen.iter().position(|id| Some(id.as_str()) == next.id()).expect("it is of the set")
    }));
    assert!(places.is_sorted_by(|earlier, later| earlier < later), "{places:?}");
}
