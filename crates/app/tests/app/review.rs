use serde_json::{Value, json};
use sheepfold_tiles::players::CarefulPlayer;
use sheepfold_tiles::review::{Cause, review};
use sheepfold_tiles::solver::NEVER;
use sheepfold_tiles::{Game, Move, Status, ToolCounts, levels};

use crate::player::{Player, list};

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
    player.assert_rejected("step_back", json!({}), "notBadLuck");
    let played = |step: &Value| player.ok("review_played", json!({ "step": step }))["view"].take();
    assert_eq!(played(&lost["moves"])["tray"], lost["tray"]);
    assert_eq!(player.view()["assisted"], false, "looking back is no help");

    let winning =
        |step: &Value| player.ok("review_winning", json!({ "step": step }))["view"].take();
    assert_eq!(turning["cause"]["type"], "mistake");
    let better = list(&player.ok("review_winning", json!({ "step": 0 }))["steps"]);
    assert_eq!(turning["cause"]["picks"], better.len());
    assert_eq!(winning(&json!(0)), played(&turning["moves"]));
    assert_eq!(winning(&turning["lineLength"])["status"], "won");
    let player = player.relaunched();
    player.run("restart_game");
    assert_win_is_assisted(&player);
}

/// Picks by which a careful player loses a level's first deal through no fault of theirs.
fn unlucky_picks(start: &Game) -> Vec<Value> {
    let mut games = (0..200).filter_map(|seed| {
        let (mut game, (_, picks)) =
            (start.clone(), CarefulPlayer::ONE_AHEAD.play(start.position(), seed));
        picks.iter().for_each(|&id| drop(game.apply(Move::Pick(id))));
        let lost = (game.status() == Status::Lost).then_some(game)?;
        let is_unlucky = matches!(review(&lost, NEVER).turning?.cause, Cause::BadLuck { .. });
        is_unlucky.then(|| picks.iter().map(|id| json!(id)).collect())
    });
    games.next().expect("few deals can be lost by bad luck: if this no longer is, name another")
}

#[test]
fn a_step_back_after_bad_luck_costs_no_star_tool_or_streak() {
    let level = "harbour-9";
    let mut game =
        Game::new(&levels::find(level).unwrap().deal(1).unwrap().deal, ToolCounts::STANDARD);
    let picks = unlucky_picks(&game);
    let player = Player::playing("hanzi-1");
    player.win();
    let before = player.overview()["statistics"].take();
    let tools = player.start(json!({ "level": level }))["tools"].take();
    player.pick(&picks);
    let review = player.run("review_game");
    assert_eq!(review["canStepBack"], true);

    let player = player.relaunched();
    let view = player.run("step_back")["view"].take();
    assert_eq!((&view["moves"], &view["tools"]), (&review["turning"]["moves"], &tools));
    player.assert_rejected("step_back", json!({}), "notOver");
    assert_eq!(player.overview()["statistics"], before);

    let player = player.relaunched();
    assert_eq!(player.view()["hinted"], view["hinted"]);
    assert_eq!(player.pick(&list(&view["hinted"]))["status"], "playing");
    let made = &picks[..view["moves"].as_u64().unwrap() as usize];
    for id in made.iter().chain(&list(&view["hinted"])) {
        game.apply(serde_json::from_value(id.clone()).unwrap()).unwrap();
    }
    let mut wins = (0..).map(|seed| CarefulPlayer::FOUR_AHEAD.play(game.position(), seed));
    let (_, rest) = wins.by_ref().take(200).find(|(playout, _)| playout.won).unwrap();
    let won = player.pick(&Vec::from_iter(rest.iter().map(|id| json!(id))));
    assert_eq!(won["reward"]["stars"], 3);
    assert_eq!(player.overview()["statistics"]["winStreak"], 2);
}

#[test]
fn bad_luck_on_a_deal_that_needs_luck_gives_no_step_back() {
    let tile = |x, z, kind| json!({ "x": x, "y": 0, "z": z, "kind": kind });
    let left = [2, 2, 1, 1, 1].into_iter().zip(1..).map(|(kind, z)| tile(0, z, kind));
    let right = [3, 3, 3, 2].into_iter().zip(1..).map(|(kind, z)| tile(8, z, kind));
    let player = Player::new();
    player.open(&json!({ "tray": 3, "tiles": Vec::from_iter(left.chain(right)) }));
    player.judge();
    player.start(json!({ "workshop": "opened" }));
    while player.view()["status"] == "playing" {
        let board = list(&player.view()["board"]);
        let top = board.iter().find(|tile| tile["free"] == true && tile["x"] == 8).unwrap();
        player.pick(&[top["id"].clone()]);
    }
    let review = player.run("review_game");
    assert_eq!(review["turning"]["cause"], json!({ "type": "badLuck", "luck": "guess" }));
    assert_eq!(review["canStepBack"], false);
    player.assert_rejected("step_back", json!({}), "notBadLuck");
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
