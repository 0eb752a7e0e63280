use serde_json::{Value, json};

use crate::player::{Player, list};

#[test]
fn every_classic_is_dealt_with_its_faces_and_can_be_won() {
    let player = Player::new();
    let levels = list(&player.overview()["catalogue"]["classics"]);
    assert_eq!(levels.len(), 10);
    for level in levels.iter().filter(|level| level["faces"] != "hanzi") {
        assert_eq!(player.start(json!({ "level": level["id"] }))["faces"], level["faces"]);
        assert_eq!(player.win()["status"], "won");
        assert_eq!(player.run("current_game"), Value::Null);
    }
}

#[test]
fn a_bad_pick_is_a_typed_error_and_changes_nothing() {
    Player::new().assert_rejected("pick", json!({ "id": 0 }), "noGame");
    let player = Player::playing("hanzi-2");
    for unknown in [json!(36), json!(-1), json!(70_000), json!(1.5), json!("3"), Value::Null] {
        player.assert_rejected("pick", json!({ "id": unknown }), "unknownTile");
    }
    let covered = list(&player.view()["board"]).into_iter().find(|tile| tile["free"] == false);
    player.assert_rejected("pick", json!({ "id": covered.unwrap()["id"] }), "tileCovered");
    let solution = player.solution();
    player.pick(&solution[..1]);
    player.assert_rejected("pick", json!({ "id": solution[0] }), "tileGone");
    player.pick(&solution[1..]);
    player.assert_rejected("pick", json!({ "id": solution[0] }), "gameOver");
}

#[test]
fn play_stops_at_a_loss() {
    let player = Player::playing("code-1");
    let free = list(&player.lose()["board"]).into_iter().find(|tile| tile["free"] == true);
    player.assert_rejected("pick", json!({ "id": free.unwrap()["id"] }), "gameOver");
    player.assert_rejected("shuffle", json!({}), "gameOver");
    player.assert_rejected("hint", json!({}), "gameOver");
}

#[test]
fn a_spent_tool_is_a_typed_error_and_changes_nothing() {
    let player = Player::playing("code-1");
    player.pick(&player.solution()[..2]);
    for tool in ["undo", "shuffle", "move_out", "more_slots"] {
        player.run(tool);
        player.assert_rejected(tool, json!({}), "toolSpent");
    }
    (0..3).for_each(|_| drop(player.pick(&list(&player.run("hint")["view"]["hinted"]))));
    player.assert_rejected("hint", json!({}), "toolSpent");
}

#[test]
fn a_late_tap_cannot_land_on_the_next_deal() {
    let player = Player::playing("meadow-1");
    let tap = json!({ "id": player.solution()[0], "game": player.view()["game"] });
    player.run("restart_game");
    player.assert_rejected("pick", tap, "staleGame");
}

#[test]
fn restart_repeats_the_deal_and_new_deal_does_not() {
    let player = Player::playing("hanzi-3");
    let dealt = player.view();
    player.pick(&player.solution()[..2]);
    player.run("shuffle");
    let restarted = player.run("restart_game")["view"].take();
    for field in ["board", "tray", "tools", "score"] {
        assert_eq!(restarted[field], dealt[field], "{field}");
    }
    assert_ne!(
        player.ok("new_game", json!({ "source": dealt["newDeal"] }))["view"]["board"],
        dealt["board"]
    );
}

#[test]
fn a_loss_is_recorded_once_and_a_game_given_up_is_not() {
    let player = Player::playing("code-1");
    player.lose();
    player.run("undo");
    player.lose();
    player.run("restart_game");
    assert_eq!(player.tally(), (1, 0));
    player.lose();
    player.run("leave_game");
    player.start(json!({ "level": "code-1" }));
    player.run("leave_game");
    assert_eq!(player.tally(), (2, 0));
}

#[test]
fn stars_count_the_win_no_hints_and_no_tools() {
    for (help, stars, best) in [(Some("hint"), 1, 1), (Some("more_slots"), 2, 2), (None, 3, 3)] {
        let player = Player::playing("meadow-1");
        help.map(|tool| player.run(tool));
        assert_eq!(player.win()["reward"]["stars"], stars);
        player.run("restart_game");
        player.run("hint");
        player.win();
        assert_eq!(player.overview()["catalogue"]["classics"][6]["stars"], best);
    }
}

#[test]
fn a_turn_holds_neither_the_solution_nor_a_hidden_kind() {
    let player = Player::new();
    let chapters = list(&player.overview()["catalogue"]["campaign"]);
    let last = list(&chapters.last().unwrap()["levels"]).pop().unwrap();
    let view = player.start(json!({ "level": last["id"] }));
    let board = list(&view["board"]);
    assert!(board.iter().any(|tile| tile["kind"].is_null()));
    assert!(board.iter().is_sorted_by_key(|tile| ["z", "y", "x"].map(|axis| tile[axis].as_i64())));
    let hinted = player.run("hint").to_string();
    assert!(!hinted.contains("solution") && !hinted.contains("line"));
}

#[test]
fn the_clock_runs_only_while_asked_and_is_saved() {
    let player = Player::playing("meadow-1");
    let time = |player: &Player| player.run("current_game")["view"]["timeMs"].take();
    player.overview();
    assert_eq!(time(&player), 0);
    player.ok("set_clock", json!({ "running": true }));
    while time(&player) == 0 {}
    player.ok("set_clock", json!({ "running": false }));
    assert_eq!(time(&player.relaunched()), time(&player));
}

#[test]
fn a_cancelled_deal_leaves_the_game_in_play() {
    let player = Player::playing("meadow-1");
    let before = player.view();
    let slow_deal = json!({ "source": { "level": "summit-12" } });
    std::thread::scope(|threads| {
        let dealing = threads.spawn(|| player.assert_rejected("new_game", slow_deal, "cancelled"));
        while !dealing.is_finished() {
            player.run("cancel_deal");
        }
    });
    assert_eq!(player.view(), before);
}
