//! What sets one win apart from another: combos, attempts and the fullest tray.

use std::fs;

use serde_json::{Value, json};
use sheepfold_app::api::media_type;

use crate::player::{Player, list};

/// A board of one layer, where tiles `3k`, `3k + 1` and `3k + 2` make triple `k`.
fn playing_triples(triples: usize) -> Player {
    let tile = |id: usize| json!({ "x": id % 3 * 8, "y": id / 3 * 8, "z": 1, "kind": id / 3 });
    let board = json!({ "tiles": Vec::from_iter((0..3 * triples).map(tile)) });
    let player = Player::new();
    player.play_level(&player.keep("Triples", &board));
    player
}

impl Player {
    /// Picks so many free tiles of a kind, and returns the last turn.
    fn take(&self, kind: usize, tiles: usize) -> Value {
        let alike = list(&self.view()["board"]).into_iter().filter(|tile| tile["kind"] == kind);
        let turns = alike.take(tiles).map(|tile| self.ok("pick", json!({ "id": tile["id"] })));
        turns.fold(Value::Null, |_, turn| turn)
    }

    /// The attempts and the first-try mark of the win that follows.
    fn win_and_count(&self) -> (Value, Value) {
        let mut performance = self.win()["reward"]["performance"].take();
        (performance["attempts"].take(), performance["firstTry"].take())
    }

    fn pick_one(&self) {
        self.pick(&self.solution()[..1]);
    }
}

fn points(turn: Value) -> u64 {
    list(&turn["events"]).iter().filter_map(|event| event["points"].as_u64()).sum()
}

#[test]
fn a_combo_grows_to_its_limit() {
    let player = playing_triples(11);
    let earned = Vec::from_iter((0..10).map(|kind| points(player.take(kind, 3))));
    assert_eq!(earned, [100, 125, 150, 175, 200, 225, 250, 275, 300, 300]);
    let view = player.relaunched().view();
    assert_eq!(view["combo"], json!({ "length": 10, "longest": 10, "points": 1100 }));
    assert_eq!(view["score"], 2100);
}

#[test]
fn a_triple_that_leaves_a_tile_in_the_tray_ends_the_combo() {
    let player = playing_triples(5);
    assert_eq!([0, 1].map(|kind| points(player.take(kind, 3))), [100, 125]);
    player.take(3, 1);
    assert_eq!([2, 3].map(|kind| points(player.take(kind, 3))), [100, 100]);
    let won = player.take(4, 3)["view"].take();
    assert_eq!(won["score"], 550 + 1400);
    let expected = json!({
        "attempts": 1, "firstTry": true, "fullestTray": 3, "slots": 7, "longestCombo": 2
    });
    assert_eq!(won["reward"]["performance"], expected);
}

#[test]
fn undo_takes_a_bonus_back_but_not_the_fullest_tray() {
    let player = playing_triples(3);
    player.take(0, 3);
    player.take(1, 3);
    let view = player.run("undo")["view"].take();
    assert_eq!((&view["score"], &view["combo"]["longest"]), (&json!(100), &json!(1)));
    assert_eq!(points(player.take(1, 1)), 125);

    player.run("restart_game");
    (0..3).for_each(|kind| drop(player.take(kind, 1)));
    assert_eq!(player.run("undo")["view"]["fullestTray"], 3);
}

#[test]
fn the_classics_have_no_combos_and_zen_has_no_score() {
    let player = Player::playing("meadow-1");
    let won = player.win();
    assert_eq!((&won["score"], &won["combo"]), (&json!(2000), &Value::Null));
    player.start(json!({
        "free": { "pattern": "hanzi-1", "difficulty": "easy", "faces": "code", "zen": true }
    }));
    let won = player.win();
    assert_eq!([&won["zen"], &won["score"]], [&json!(true), &json!(0)]);
    assert_eq!([&won["combo"], &won["reward"]["performance"]], [&Value::Null; 2]);
}

#[test]
fn a_daily_counts_every_try_however_it_ended() {
    let player = Player::new();
    let daily = json!({ "daily": "2026-01-05" });
    player.start(daily.clone());
    assert_eq!(player.win_and_count(), (json!(1), json!(true)), "the warm-up");

    player.start(daily.clone());
    player.run("restart_game");
    player.pick_one();
    player.run("restart_game");
    player.lose();
    player.run("leave_game");
    let player = player.relaunched();
    player.start(daily);
    player.start(json!({ "code": player.run("share_code") }));
    player.pick_one();
    player.ok("resume_game", json!({ "mode": "daily" }));
    assert_eq!(player.win_and_count(), (json!(4), json!(false)));

    let daily = player.relaunched().overview()["daily"].take();
    assert_eq!(daily["days"]["2026-01-05"]["performance"]["attempts"], 4);
    assert_eq!(list(&daily["difficulties"]).len(), 7);
    assert_eq!(daily["difficulties"][0], "medium", "Monday is first");
}

#[test]
fn a_level_counts_tries_through_new_deals_until_it_is_won() {
    let player = Player::new();
    let deal = |seed: u64| {
        player.ok("new_game", json!({ "source": { "level": "hanzi-2" }, "seed": seed }));
    };
    for seed in [1, 2] {
        deal(seed);
        player.pick_one();
    }
    deal(3);
    assert_eq!(player.win_and_count(), (json!(3), json!(false)));
    deal(4);
    assert_eq!(player.win_and_count(), (json!(1), json!(true)));
    player.run("restart_game");
    assert_eq!(player.win_and_count(), (json!(2), json!(false)));
}

#[test]
fn a_win_with_help_has_no_first_try_mark() {
    let player = Player::playing("meadow-1");
    player.set("warnWhenLost", json!(true));
    assert_eq!(player.win_and_count(), (json!(1), json!(false)));
}

#[test]
fn a_shared_deal_arrives_in_its_own_faces() {
    let code = Player::playing("hanzi-1").run("share_code");
    let friend = Player::new();
    assert_eq!(friend.start(json!({ "code": code }))["faces"], "hanzi");
    friend.ok("workshop_read_text", json!({ "text": code }));
    friend.ok("workshop_show", json!({ "board": { "map": 0 } }));
    assert_eq!(friend.ok("workshop_share_code", json!({ "of": "opened" })), code);
}

#[test]
fn a_daily_s_picture_is_saved_where_the_player_chose() {
    let player = Player::new();
    let picture = |png: &[u8]| json!({ "picture": { "date": "2026-01-05", "png": png } });
    let png = b"\x89PNG\r\n\x1a\npixels";
    assert_eq!(player.ok("save_daily_picture", picture(png)), false, "the dialog was cancelled");
    player.app().choose_file(player.path("result.png"));
    player.assert_rejected("save_daily_picture", picture(b"text"), "badCall");
    assert_eq!(player.ok("save_daily_picture", picture(png)), true);
    assert_eq!(fs::read(player.path("result.png")).unwrap(), png);
}

#[test]
fn android_s_picker_is_always_given_a_type_and_a_picture_s_own() {
    let names = ["sheepfold-2026-01-05.png", "game.sgf", "sheepfold.log"];
    assert_eq!(names.map(media_type), ["image/png", "*/*", "*/*"]);
}
