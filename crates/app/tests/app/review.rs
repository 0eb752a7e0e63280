use serde_json::{Value, json};

use crate::player::Player;

fn assert_win_is_assisted(player: &Player) {
    let reward = player.win()["reward"].take();
    assert_eq!((&reward["stars"], &reward["place"]), (&json!(1), &Value::Null));
    assert_eq!(player.overview()["scores"], json!({}));
}

#[test]
fn a_review_finds_the_turning_point_and_its_line_wins() {
    let player = Player::playing("code-1");
    player.assert_rejected("review_game", json!({}), "notOver");
    let lost = player.lose();
    let turning = player.run("review_game")["turning"].take();
    assert!(turning["moves"].as_u64() < lost["moves"].as_u64());
    let played = |step: &Value| player.ok("review_played", json!({ "step": step }))["view"].take();
    assert_eq!(played(&lost["moves"])["tray"], lost["tray"]);
    assert_eq!(player.view()["assisted"], false, "looking back is no help");

    let winning =
        |step: &Value| player.ok("review_winning", json!({ "step": step }))["view"].take();
    assert_eq!(winning(&json!(0)), played(&turning["moves"]));
    assert_eq!(winning(&turning["lineLength"])["status"], "won");
    let player = player.relaunched();
    player.run("restart_game");
    assert_win_is_assisted(&player);
}

#[test]
fn practice_sets_no_records_and_leaves_the_lost_game_as_it_was() {
    let player = Player::playing("code-1");
    let lost = player.lose();
    let moves = player.run("review_game")["turning"]["moves"].take();
    let practice = player.ok("take_over", json!({ "moves": moves }));
    assert_eq!(practice["view"]["newDeal"], Value::Null, "it would replace another mode's game");
    assert_eq!(player.win_by_hints()["status"], "won");
    assert_eq!(player.run("restart_game")["view"]["moves"], moves);
    assert_eq!(player.tally(), (1, 0));
    assert_eq!(
        player.ok("resume_game", json!({ "mode": "classic" }))["view"]["tray"],
        lost["tray"]
    );
}

#[test]
fn a_deal_stays_assisted_when_it_is_dealt_again() {
    let player = Player::playing("code-1");
    player.lose();
    player.run("review_game");
    player.ok("review_winning", json!({ "step": 1 }));
    player.run("leave_game");
    assert_eq!(player.start(json!({ "level": "code-1" }))["assisted"], true);
    let other = player.ok("new_game", json!({ "source": { "level": "code-1" }, "seed": 2 }));
    assert_eq!(other["view"]["assisted"], false);
}

#[test]
fn the_warning_tells_a_lost_position_and_costs_the_high_score() {
    let player = Player::playing("code-1");
    player.assert_rejected("check_lost", json!({}), "warningOff");
    player.set("warnWhenLost", json!(true));
    assert_eq!(player.run("check_lost"), false);
    player.lose();
    assert_eq!(player.run("check_lost"), true);
    player.set("warnWhenLost", json!(false));
    player.run("restart_game");
    assert_win_is_assisted(&player);
}

#[test]
fn help_with_a_copy_of_a_deal_counts_against_the_original() {
    let player = Player::playing("code-1");
    player.start(json!({ "code": player.run("share_code") }));
    player.lose();
    player.run("review_game");
    player.ok("review_winning", json!({ "step": 1 }));
    player.ok("resume_game", json!({ "mode": "classic" }));
    assert_win_is_assisted(&player);
}
