//! Gomoku's puzzles, reviews and records.

use std::iter;

use serde_json::{Value, json};

use crate::gomoku::{BLACK_WINS, two_players};
use crate::player::{Player, list};

fn read(player: &Player, text: &str) -> Value {
    player.ok("gomoku_read_text", json!({ "text": text }))
}

#[test]
fn a_solved_puzzle_is_remembered_and_leaves_the_game_alone() {
    let player = Player::at_gomoku(two_players());
    player.place("h8");
    let game = player.gomoku();
    player.assert_rejected("gomoku_start_puzzle", json!({ "id": "win0" }), "unknownLevel");
    let start = player.ok("gomoku_start_puzzle", json!({ "id": "win3-01" }));
    let idle = player.ok("gomoku_try_move", json!({ "point": "a1" }));
    assert_eq!(idle["answer"]["kind"], "unproved");
    assert_eq!(idle["position"], start["position"]);

    for expected in ["onTrack", "onTrack", "solved"] {
        let tried = player.ok("gomoku_try_move", player.run("gomoku_puzzle_hint"));
        assert_eq!(tried["answer"]["kind"], expected);
    }
    let cards = list(&player.relaunched().overview()["gomoku"]["puzzles"]);
    let solved = cards.iter().filter(|card| card["solved"] == true).map(|card| &card["id"]);
    assert_eq!(solved.collect::<Vec<_>>(), ["win3-01"]);
    assert_eq!(player.gomoku(), game);
}

#[test]
fn a_review_analyses_every_position_and_marks_the_blunder() {
    let player = Player::at_gomoku(two_players());
    let played = json!({ "of": { "played": {} } });
    player.assert_rejected("gomoku_open_review", played.clone(), "notOver");
    // White could have blocked the four at l8.
    player.place("h8 h9 i8 i9 j8 g8 k8 a1 l8");
    let review = player.ok("gomoku_open_review", played);
    assert_eq!(list(&review["positions"]).len(), 10);
    let next = || player.ok("gomoku_analyse", json!({ "review": review["id"] }));
    let steps: Vec<_> = iter::repeat_with(next).take_while(|step| !step.is_null()).collect();
    assert!(
        steps.iter().map(|step| &step["moves"]).eq(&list(&json!([9, 8, 7, 6, 5, 4, 3, 2, 1, 0])))
    );
    assert_eq!(steps[1]["analysis"]["forcedWin"]["line"], json!(["l8"]));
    assert_eq!(steps[1]["blunder"], "allowedWin");
}

#[test]
fn a_review_blames_no_stone_of_the_opening() {
    // Suisei's third stone costs black about a quarter of its chance.
    let opening = json!({ "named": "suisei" });
    let player = Player::at_gomoku(json!({ "rule": "renju", "opening": opening }));
    player.run("gomoku_resign");
    let review = player.ok("gomoku_open_review", json!({ "of": { "played": {} } }));
    let asked = json!({ "review": review["id"] });
    let next = || player.ok("gomoku_analyse", asked.clone());
    let steps = iter::repeat_with(next).take_while(|step| !step.is_null());
    let blunders: Value = steps.map(|step| step["blunder"].clone()).collect();
    assert_eq!(blunders, json!([null, null, null, null]));
}

#[test]
fn a_review_that_is_closed_or_replaced_gives_no_more() {
    let player = Player::new();
    read(&player, BLACK_WINS);
    let open = || {
        let review = player.ok("gomoku_open_review", json!({ "of": { "opened": 0 } }));
        json!({ "review": review["id"] })
    };
    let (first, second) = (open(), open());
    assert_eq!(player.ok("gomoku_analyse", first.clone()), Value::Null);
    player.ok("gomoku_close_review", first);
    assert_eq!(player.ok("gomoku_analyse", second.clone())["moves"], 9);
    player.ok("gomoku_close_review", second.clone());
    assert_eq!(player.ok("gomoku_analyse", second), Value::Null);
}

#[test]
fn a_record_is_played_on_from_any_move_but_the_five() {
    let player = Player::new();
    read(&player, BLACK_WINS);
    let from = |moves| json!({ "of": { "opened": 0 }, "moves": moves, "opponent": "club" });
    player.assert_rejected("gomoku_play_on", from(9), "gameOver");
    assert_eq!(player.ok("gomoku_play_on", from(8))["setup"]["color"], "black");
    assert_eq!(player.place("e5")["ranked"], false);
    assert_eq!(player.overview()["gomoku"]["results"], json!({}));
}

#[test]
fn many_games_are_listed_a_page_at_a_time_and_outlast_a_broken_record() {
    let player = Player::new();
    let first = read(&player, &"h8 i9\n".repeat(45));
    assert_eq!((&first["total"], &first["pages"]), (&json!(45), &json!(3)));
    let broken = json!({ "text": "\nh8 i9 h8" });
    let cause = player.app().invoke("gomoku_read_text", broken).unwrap_err()["cause"].take();
    let reason = json!({ "code": "occupied", "point": "h8" });
    assert_eq!(cause, json!({ "code": "illegalMove", "line": 2, "number": 3, "reason": reason }));
    let last = player.ok("gomoku_list_games", json!({ "page": 99 }));
    assert_eq!((list(&last["games"]).len(), &last["games"][0]["index"]), (5, &json!(40)));
    player.assert_rejected("gomoku_open_review", json!({ "of": { "opened": 45 } }), "noGame");
}

#[test]
fn a_game_that_is_written_down_reads_back_with_its_names() {
    let player = Player::at_gomoku(two_players());
    player.place(BLACK_WINS);
    let of = json!({ "played": { "black": "你", "white": "<b>];W[aa]" } });
    for format in ["sgf", "psq", "moves"] {
        let text = player.ok("gomoku_write_text", json!({ "of": of, "format": format }));
        let card = player.ok("gomoku_read_text", json!({ "text": text }))["games"][0].take();
        assert_eq!(card["outcome"], player.gomoku()["position"]["outcome"]);
        if format != "moves" {
            assert_eq!(json!({ "black": card["black"], "white": card["white"] }), of["played"]);
        }
    }
}

#[test]
fn playing_on_is_never_ranked_and_keeps_the_game_that_it_replaces() {
    let player = Player::at_gomoku(two_players());
    player.place(BLACK_WINS);
    let from_start = json!({ "of": { "played": {} }, "moves": 0, "opponent": "club" });
    assert_eq!(player.ok("gomoku_play_on", from_start)["ranked"], false);
    assert_eq!(player.kept_games()[0]["moves"], 9);
}

#[test]
fn copied_moves_paste_back_with_their_rule_size_and_result() {
    let player = Player::new();
    for (sgf, copied) in [
        ("(;GM[4]SZ[15];B[hh])", "h8"),
        ("(;GM[4]SZ[20];B[kk];W[ll])", "freestyle 20x20: k10l9"),
        ("(;RU[Renju]RE[W+R];B[hh];W[ii])", "renju: h8i7 W+R"),
    ] {
        let card = read(&player, sgf)["games"].take();
        let asked = json!({ "of": { "opened": 0 }, "format": "moves" });
        assert_eq!(player.ok("gomoku_write_text", asked), copied);
        assert_eq!(read(&player, copied)["games"], card);
    }
}

#[test]
fn a_file_opens_with_a_note_for_each_game_that_is_left_out() {
    let page = read(&Player::new(), "(;B[hh])(;B[hh];W[hh])(;RU[Caro];B[aa])");
    assert_eq!(json!([page["total"], page["games"][1]["rule"]]), json!([2, "caro"]));
    assert_eq!(
        json!([page["notes"][0]["code"], page["notes"][0]["game"]]),
        json!(["skippedGame", 2])
    );
}

#[test]
fn set_up_stones_and_passes_are_reviewed_played_on_from_and_saved() {
    let player = Player::new();
    assert_eq!(read(&player, "(;AB[hh][ih]PL[W];W[aa];B[];AE[ih]PL[W])")["games"][0]["moves"], 2);
    let of = json!({ "opened": 0 });
    let positions = list(&player.ok("gomoku_open_review", json!({ "of": of }))["positions"]);
    let actions = Vec::from_iter(positions.iter().map(|position| &position["lastAction"]));
    assert_eq!(json!(actions), json!([null, "play", "pass", "edit"]));
    let stones = json!([
        { "point": "h8", "color": "black", "number": null },
        { "point": "a15", "color": "white", "number": 1 },
    ]);
    assert_eq!((&positions[3]["stones"], &positions[3]["step"]), (&stones, &json!(2)));
    player.assert_rejected("gomoku_write_text", json!({ "of": of, "format": "psq" }), "notForPsq");

    let game = player.ok("gomoku_play_on", json!({ "of": of, "moves": 0, "opponent": "club" }));
    assert_eq!(json!([game["setup"]["color"], game["canUndo"]]), json!(["white", false]));
    assert_eq!(player.place("g8")["canUndo"], true);
    assert_eq!(list(&player.relaunched().gomoku()["position"]["stones"]).len(), 3);
}

#[test]
fn reviewing_the_game_in_play_as_set_up_stones_is_help() {
    let player = Player::at_gomoku(two_players());
    player.place("h8 i7 g9");
    read(&player, "(;AB[hh][gg]AW[ii]PL[W])");
    player.ok("gomoku_open_review", json!({ "of": { "opened": 0 } }));
    assert_eq!(player.gomoku()["aided"], true);
}

#[test]
fn a_record_is_saved_to_the_chosen_file_and_opens_from_it() {
    let player = Player::new();
    let shelf = player.ok("gomoku_read_text", json!({ "text": "h8 i9 h9" }));
    let save = json!({ "of": { "opened": 0 }, "format": "sgf" });
    assert_eq!(player.ok("gomoku_save_file", save.clone()), false);
    player.app().choose_file(player.path("no folder/game.sgf"));
    player.assert_rejected("gomoku_save_file", save.clone(), "cannotWriteFile");
    player.app().choose_file(player.path("game.sgf"));
    player.assert_rejected("gomoku_open_file", json!({}), "cannotReadFile");

    player.app().choose_file(player.path("game.sgf"));
    assert_eq!(player.ok("gomoku_save_file", save), true);
    player.app().choose_file(player.path("game.sgf"));
    assert_eq!(player.run("gomoku_open_file"), shelf);
}
