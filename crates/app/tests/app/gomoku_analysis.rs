//! The analysis board: its edits, where they are saved, its review and its live engine.

use std::thread;

use serde_json::{Value, json};

use crate::gomoku::{BLACK_WINS, two_players};
use crate::player::{Player, list};
use crate::suspending::are_held_up;

impl Player {
    pub fn kept_games(&self) -> Vec<Value> {
        list(&self.my_games(json!({}))["games"])
    }

    fn review(&self, of: Value) -> Value {
        self.ok("gomoku_open_review", json!({ "of": of }))
    }

    fn review_text(&self, text: &str) -> Value {
        self.ok("gomoku_read_text", json!({ "text": text }));
        self.review(json!({ "opened": 0 }))
    }

    fn edit_board(&self, step: usize, edit: Value) -> Value {
        self.ok("gomoku_edit_board", json!({ "step": step, "edit": edit }))
    }

    /// What its SGF has from the first move on.
    fn board_moves(&self) -> String {
        let sgf = self.ok("gomoku_write_text", json!({ "of": "board", "format": "sgf" }));
        let sgf = sgf.as_str().expect("it is text").replace('\n', "");
        sgf[2..sgf.len() - 1].split_once(';').map_or("", |(_, moves)| moves).into()
    }

    fn finish_review(&self, review: &Value) -> Value {
        let asked = json!({ "review": review["id"] });
        while !self.ok("gomoku_analyse", asked.clone()).is_null() {}
        self.ok("gomoku_turning_point", asked)
    }
}

#[test]
fn the_scratch_board_outlasts_a_kill_and_other_reviews() {
    let player = Player::new();
    assert_eq!(player.run("gomoku_open_board")["blank"], true);
    for edit in [
        json!({ "rules": { "rule": "caro", "size": 19 } }),
        json!({ "stone": { "point": "s19", "color": "black" } }),
        json!({ "toMove": "white" }),
        json!({ "label": "a1" }),
        json!({ "play": ["h8", "i9"] }),
        json!({ "play": ["g7"] }),
    ] {
        player.edit_board(0, edit);
    }
    let left = player.edit_board(1, json!({ "comment": "羊 ]" }));
    player.review_text("h8 i9");

    let opened = player.relaunched().run("gomoku_open_board");
    for field in ["rule", "positions", "comments", "labels", "branches", "step"] {
        assert_eq!(opened[field], left[field], "{field}");
    }
    assert_eq!(
        opened["branches"],
        json!([{ "step": 1, "action": "play", "point": "h8", "index": 0 }])
    );
    assert!(player.kept_games().is_empty());
}

#[test]
fn a_board_that_is_kept_moves_to_my_games_and_goes_on_being_saved_there() {
    let player = Player::new();
    player.run("gomoku_open_board");
    player.edit_board(0, json!({ "play": ["h8"] }));
    assert_eq!(player.run("gomoku_keep_board")["newlyKept"], true);
    assert_eq!(player.edit_board(1, json!({ "play": ["i9"] }))["newlyKept"], false);

    let player = player.relaunched();
    let [kept] = &player.kept_games()[..] else { panic!("one game is kept") };
    assert_eq!(kept["moves"], 2);
    assert_eq!(player.run("gomoku_open_board")["blank"], true);
}

#[test]
fn a_played_game_takes_variations_and_keeps_its_own_moves() {
    let player = Player::at_gomoku(two_players());
    player.place("h8 i7");
    player.run("gomoku_resign");
    player.review(json!({ "played": {} }));
    player.edit_board(2, json!({ "play": ["a15"] }));
    player.edit_board(1, json!({ "comment": "centre" }));
    let annotated = "B[hh]C[centre](;W[ii])(;W[ii];B[aa])";

    let player = player.relaunched();
    assert_eq!(player.kept_games().len(), 1);
    player.review(json!({ "played": {} }));
    assert_eq!(player.board_moves(), annotated);
    assert_eq!(player.edit_board(1, json!("delete"))["newlyKept"], true);
    player.review(json!({ "played": {} }));
    assert_eq!((player.board_moves(), player.kept_games().len()), (annotated.into(), 2));
}

#[test]
fn an_opened_record_is_kept_at_its_first_change_and_opens_again_with_it() {
    let player = Player::new();
    player.review_text("(;B[hh](;W[ii])(;W[gg]C[side]))");
    let side = player.edit_board(1, json!({ "choose": 1 }));
    assert_eq!(json!([side["comments"]["2"], side["variationFrom"]]), json!(["side", 2]));
    let copied = player.ok("gomoku_write_text", json!({ "of": "board", "format": "moves" }));
    assert_eq!((copied, player.kept_games().len()), (json!("h8g9"), 0));

    player.edit_board(2, json!("promote"));
    player.review(json!({ "opened": 0 }));
    player.edit_board(0, json!({ "play": ["h8", "g9", "a15"] }));
    assert_eq!(player.board_moves(), "B[hh](;W[gg]C[side];B[aa])(;W[ii])");
    assert_eq!(player.kept_games().len(), 1);
    assert_eq!(player.review_text("a1 b2")["place"], "record");
}

#[test]
fn undo_takes_back_a_whole_comment_and_a_cleared_board_and_a_refusal_changes_nothing() {
    let player = Player::new();
    player.run("gomoku_open_board");
    player.edit_board(0, json!({ "play": ["o15"] }));
    for edit in [json!({ "comment": "a" }), json!({ "comment": "ab" }), json!("clear")] {
        player.edit_board(1, edit);
    }
    assert_eq!(player.edit_board(0, json!("undo"))["comments"], json!({ "1": "ab" }));
    assert_eq!(player.edit_board(0, json!("undo"))["comments"], json!({}));
    for (edit, code) in [
        (json!({ "play": ["a1", "o15"] }), "occupied"),
        (json!({ "stone": { "point": "p1", "color": "black" } }), "offBoard"),
        (json!({ "rules": { "rule": "renju", "size": 13 } }), "movesDoNotFit"),
        (json!({ "comment": "a".repeat(8 << 20) }), "boardFull"),
    ] {
        player.assert_rejected("gomoku_edit_board", json!({ "step": 1, "edit": edit }), code);
    }
    assert_eq!(player.board_moves(), "B[oa]");
}

#[test]
fn the_turning_point_is_the_largest_fall_and_a_variation_reviews_only_its_own_moves() {
    let player = Player::new();
    let review = player.review_text("i8 j7 k7 j8 k9 j9 j6 k8 i5 h4 i10 i6 h5 i4 j5 j4 k5 g5 l5");
    assert_eq!(player.ok("gomoku_turning_point", json!({ "review": review["id"] })), Value::Null);
    assert_eq!(player.finish_review(&review)["moves"], 14);
    let variation = player.edit_board(8, json!({ "play": ["a1"] }));
    assert_eq!(list(&variation["steps"]).len(), 9);
    assert_eq!(player.ok("gomoku_analyse", json!({ "review": variation["id"] }))["moves"], 9);
}

#[test]
fn the_opening_of_the_line_shown_is_named() {
    let player = Player::new();
    assert_eq!(player.review_text("h8 h9 i9 a1")["opening"], "kagetsu");
    assert_eq!(player.edit_board(2, json!({ "play": ["i8"] }))["opening"], "ugetsu");
    assert_eq!(player.edit_board(2, json!({ "play": ["a1"] }))["opening"], Value::Null);
}

#[test]
fn a_line_is_played_on_with_either_colour() {
    let player = Player::new();
    player.review_text(BLACK_WINS);
    player.edit_board(1, json!({ "play": ["a1"] }));
    for (color, computer_to_move) in [("black", false), ("white", true)] {
        let from = json!({ "of": "board", "moves": 2, "opponent": "club", "color": color });
        let game = player.ok("gomoku_play_on", from);
        let seen =
            json!([game["setup"]["color"], game["computerToMove"], game["position"]["moves"]]);
        assert_eq!(seen, json!([color, computer_to_move, ["h8", "a1"]]));
    }
}

#[test]
fn the_engine_deepens_under_every_rule_and_size_until_it_is_stopped() {
    let player = Player::new();
    player.run("gomoku_open_board");
    player.edit_board(0, json!({ "play": ["h8", "i9"] }));
    for (rule, size, lines) in
        [("freestyle", 13, 1), ("standard", 19, 2), ("renju", 15, 3), ("caro", 19, 5)]
    {
        player.edit_board(2, json!({ "rules": { "rule": rule, "size": size } }));
        let search = player.ok("gomoku_start_engine", json!({ "step": 2, "lines": lines }));
        let deepen = || player.ok("gomoku_deepen", json!({ "search": search }));
        let (first, second) = (deepen(), deepen());
        assert!(first["depth"].as_u64() < second["depth"].as_u64());
        assert_eq!(list(&second["lines"]).len(), lines);
        player.run("gomoku_stop_engine");
        assert_eq!(deepen(), Value::Null);
    }
}

#[test]
fn the_engine_waits_while_the_app_is_suspended_and_ends_when_the_board_is_left() {
    let player = Player::new();
    let review = player.review_text("h8 i9");
    let search = player.ok("gomoku_start_engine", json!({ "step": 2, "lines": 1 }));
    player.app().set_suspended(true);
    thread::scope(|scope| {
        let work = [scope.spawn(|| player.ok("gomoku_deepen", json!({ "search": search })))];
        let was_held_up = are_held_up(&player, &work);
        player.ok("gomoku_close_review", json!({ "review": review["id"] }));
        player.app().set_suspended(false);
        let [work] = work;
        assert!(was_held_up && work.join().is_ok_and(|lines| lines.is_null()));
    });
}
