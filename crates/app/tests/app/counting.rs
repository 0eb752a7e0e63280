//! What a finished game counts for.

use serde_json::{Value, json};

use crate::boards::{blank, pile};
use crate::player::{Player, list};

impl Player {
    /// Wins a deal that no other seed gives.
    pub fn win_seeded(&self, level: &str, seed: u64) -> Value {
        self.ok("new_game", json!({ "source": { "level": level }, "seed": seed }));
        self.win()
    }

    pub fn has_earned(&self, achievement: &str) -> bool {
        let goals = list(&self.overview()["goals"]);
        goals
            .iter()
            .any(|goal| goal["achievement"] == achievement && goal["done"] == goal["needed"])
    }

    /// The wins in a row, and the most there have been.
    fn streaks(&self) -> [Value; 2] {
        let statistics = &self.overview()["statistics"];
        [statistics["winStreak"].clone(), statistics["bestWinStreak"].clone()]
    }

    fn win_several(&self, seeds: std::ops::Range<u64>) {
        seeds.for_each(|seed| drop(self.win_seeded("pasture-2", seed)));
    }

    /// Plays the first five levels of the Hanzi run, and starts the sixth.
    fn reach_the_last_hanzi_level(&self, on_each: impl Fn(&Value)) {
        let mut view = self.start(json!({ "level": "hanzi-1" }));
        for _ in 0..5 {
            on_each(&view);
            view = self.start(self.win()["next"].take());
        }
    }
}

#[test]
fn a_deal_that_is_won_again_counts_once_but_can_better_its_stars_and_its_score() {
    let player = Player::playing("meadow-1");
    player.run("more_slots");
    assert_eq!(player.win()["reward"]["stars"], 2);
    for _ in 0..10 {
        player.run("restart_game");
        assert_eq!(player.win()["reward"]["stars"], 3);
    }
    player.start(json!({ "code": player.run("share_code") }));
    player.win();
    assert_eq!((player.tally(), player.streaks()), ((1, 1), [json!(1), json!(1)]));
    let top = list(&player.overview()["scores"]["meadow-1"]["top"]);
    assert_eq!((top.len(), &top[0]["score"]), (1, &json!(2000)));
    assert!(!player.has_earned("winStreak"));
}

#[test]
fn a_hanzi_run_is_listed_once() {
    let player = Player::new();
    player.reach_the_last_hanzi_level(|_| {});
    assert_eq!(player.win()["reward"]["finale"]["place"], 1);
    player.run("restart_game");
    assert_eq!(player.win()["reward"]["finale"], Value::Null);
    assert_eq!(list(&player.overview()["scores"]["hanzi-run"]["top"]).len(), 1);
}

#[test]
fn the_last_hanzi_level_alone_is_no_run() {
    let won = Player::playing("hanzi-6").win();
    assert_eq!([&won["reward"]["finale"], &won["run"]], [&Value::Null; 2]);
}

#[test]
fn a_run_says_from_the_win_with_help_on_that_it_is_unranked() {
    let player = Player::new();
    player.reach_the_last_hanzi_level(|view| {
        let level = view["title"]["origin"]["id"].as_str().unwrap();
        assert_eq!(view["run"], if level <= "hanzi-2" { "ranked" } else { "unranked" });
        player.set("warnWhenLost", json!(level == "hanzi-2"));
    });
    assert_eq!(player.overview()["games"][0]["runWins"], 5);
    let finale = player.win()["reward"]["finale"].take();
    assert!(finale.is_object() && finale["place"].is_null());
}

#[test]
fn boards_from_elsewhere_earn_no_difficulty_achievement_and_no_streak() {
    let (player, mut tiny) = (Player::new(), blank(3, 3));
    tiny["difficulty"] = json!("wild");
    let view = player.play_level(&player.keep("Tiny", &tiny));
    assert_eq!(view["difficulty"], "wild");
    assert_eq!(player.pick(&[json!(0), json!(1), json!(2)])["status"], "won");
    assert!(!player.has_earned("wildWin"));
    assert_eq!((player.tally(), player.streaks()), ((1, 1), [json!(0), json!(0)]));
}

#[test]
fn only_a_win_without_help_earns_its_difficulty_s_achievement() {
    let player = Player::new();
    let chapters = list(&player.overview()["catalogue"]["campaign"]);
    let mut levels = chapters.iter().flat_map(|chapter| list(&chapter["levels"]));
    let level = levels.find(|level| level["difficulty"] == "fiendish").unwrap()["id"].take();
    let mut fiendish_seeds = (1..).filter(|&seed| {
        let turn = player.ok("new_game", json!({ "source": { "level": level }, "seed": seed }));
        turn["view"]["difficulty"] == "fiendish"
    });
    for helped in [true, false] {
        fiendish_seeds.next();
        player.set("warnWhenLost", json!(helped));
        player.win();
        assert_eq!(player.has_earned("fiendishWin"), !helped);
    }
}

#[test]
fn a_loss_counts_when_it_happens() {
    let player = Player::new();
    player.win_several(0..5);
    player.start(json!({ "level": "code-1" }));
    assert_eq!(player.lose()["lossCounted"], true);
    let player = player.relaunched();
    player.win_several(5..10);
    assert_eq!((player.tally(), player.streaks()), ((11, 10), [json!(5), json!(5)]));
}

#[test]
fn a_revival_takes_the_loss_back_whatever_was_played_in_between() {
    let player = Player::new();
    player.win_several(0..2);
    let before = player.overview()["statistics"].take();
    player.start(json!({ "level": "code-1" }));
    player.lose();
    assert_eq!(player.tally(), (3, 2));
    player.run("undo");
    assert_eq!(player.overview()["statistics"], before);

    player.lose();
    player.win_several(2..5);
    player.open(&pile(3, &[1, 2, 3, 1, 2, 3, 1, 2, 3]));
    player.start(json!({ "workshop": "opened" }));
    player.lose();
    let player = player.relaunched();
    player.ok("resume_game", json!({ "mode": "classic" }));
    player.run("more_slots");
    assert_eq!((player.tally(), player.streaks()), ((6, 5), [json!(5), json!(5)]));
}

#[test]
fn a_revival_does_not_take_back_a_later_loss() {
    let player = Player::new();
    player.win_several(0..2);
    player.start(json!({ "level": "code-1" }));
    player.lose();
    player.win_several(2..3);
    player.start(json!({ "level": "summit-1" }));
    player.lose();
    player.win_several(3..4);
    player.ok("resume_game", json!({ "mode": "classic" }));
    player.run("undo");
    assert_eq!((player.tally(), player.streaks()), ((5, 4), [json!(1), json!(3)]));
}

#[test]
fn a_loss_in_zen_is_not_said_to_count() {
    let player = Player::new();
    let zen = json!({ "pattern": "hanzi-6", "difficulty": "wild", "faces": "code", "zen": true });
    player.start(json!({ "free": zen }));
    assert_eq!((player.lose()["lossCounted"].take(), player.tally()), (json!(false), (0, 0)));
}

#[test]
fn an_old_daily_shows_no_streak_and_its_score_names_its_day() {
    let player = Player::new();
    for (day, streak) in
        [(player.overview()["today"].take(), json!(1)), (json!("2026-01-05"), Value::Null)]
    {
        player.start(json!({ "daily": day }));
        player.start(player.win()["next"].take());
        assert_eq!(player.win()["reward"]["dailyStreak"], streak);
        assert!(
            list(&player.overview()["scores"]["daily"]["top"]).iter().any(|it| it["daily"] == day)
        );
    }
}

#[test]
fn an_achievement_is_kept_when_what_earned_it_no_longer_would() {
    let released = include_bytes!("../fixtures/a5dfd70/folder/progress.json");
    // As if a level had been renamed, or a new one added.
    let save = String::from_utf8_lossy(released).replace("\"academy-3\"", "\"academy-0\"");
    let player = Player::with_files(&[("progress.json", save.as_bytes())]);
    assert!(player.has_earned("wholeCampaign") && player.has_earned("fiendishWin"));
    player.set("sound", json!(true));
    assert!(player.relaunched().has_earned("wholeCampaign"));

    let player = Player::playing("meadow-1");
    player.win();
    assert_eq!(player.save()["achievements"], json!(["firstWin"]));
}
