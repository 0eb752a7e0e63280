use std::thread::{self, ScopedJoinHandle};

use serde_json::{Value, json};

use crate::boards::winnable;
use crate::player::Player;

/// Waits until each of these commands is either held up by the suspension or has ended, and returns
/// whether all are held up.
pub fn are_held_up<T>(player: &Player, commands: &[ScopedJoinHandle<T>]) -> bool {
    let ended = || commands.iter().filter(|command| command.is_finished()).count();
    while player.app().suspended_jobs() + ended() < commands.len() {
        thread::yield_now();
    }
    ended() == 0
}

/// Runs a command that must not end while the page is hidden, and must once it is back.
fn across_suspension(player: &Player, command: &str, args: Value) -> Value {
    player.ok("set_hidden", json!({ "hidden": true }));
    thread::scope(|scope| {
        let work = [scope.spawn(|| player.ok(command, args))];
        let was_held_up = are_held_up(player, &work);
        player.overview();
        player.ok("set_hidden", json!({ "hidden": false }));
        assert!(was_held_up, "{command} ran in the background");
        let [work] = work;
        work.join().expect("the command succeeds")
    })
}

#[test]
fn suspending_saves_the_time_played_and_stops_the_clock() {
    let player = Player::playing("hanzi-2");
    let time = |player: &Player| player.run("current_game")["view"]["timeMs"].take();
    player.ok("set_clock", json!({ "running": true }));
    while time(&player) == 0 {}
    player.app().set_suspended(true);
    let stopped_at = time(&player);
    assert_eq!([time(&player.relaunched()), time(&player)], [stopped_at.clone(), stopped_at]);
}

#[test]
fn dealing_and_shuffling_wait_for_the_app_to_come_back() {
    let player = Player::new();
    let source = json!({ "level": "hanzi-3" });
    across_suspension(&player, "new_game", json!({ "source": source, "seed": 1 }));
    assert_eq!(player.view(), Player::playing("hanzi-3").view());
    across_suspension(&player, "shuffle", json!({}));
    assert_eq!(player.view()["moves"], 1);
}

#[test]
fn dealing_ahead_the_coach_and_the_workshop_wait_for_the_app_to_come_back() {
    let player = Player::playing("code-1");
    across_suspension(&player, "prepare_deal", json!({ "source": { "level": "hanzi-3" } }));
    across_suspension(&player, "prepare_hint", json!({}));
    player.lose();
    across_suspension(&player, "review_game", json!({}));
    player.open(&winnable());
    let board = across_suspension(&player, "workshop_judge", json!({ "ms": 60_000 }));
    assert_eq!(board["deal"]["finding"]["type"], "winnable");
}

#[test]
fn the_gomoku_engine_and_its_analysis_wait_for_the_app_to_come_back() {
    let player = Player::new();
    player.ok("gomoku_read_text", json!({ "text": "h8 i9 h9 h10 g8 j8 g11 i8 i7" }));
    let record = json!({ "opened": 0 });
    player.ok("gomoku_play_on", json!({ "of": record, "moves": 8, "opponent": "master" }));
    player.ok("gomoku_place", json!({ "point": "i7" }));
    let game = across_suspension(&player, "gomoku_think", json!({}));
    assert_eq!(game["position"]["moves"].as_array().unwrap().len(), 10);

    player.app().set_suspended(true);
    let review = player.ok("gomoku_open_review", json!({ "of": record }))["id"].take();
    let step = across_suspension(&player, "gomoku_analyse", json!({ "review": review }));
    assert_eq!(step["moves"], 9);
}
