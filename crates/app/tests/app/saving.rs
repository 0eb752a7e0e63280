use std::fs;

use serde_json::{Value, json};
use sheepfold_app::storage::Checksum;

use crate::player::Player;
use crate::test_app::TestApp;

const SAVE: &str = "progress.json";
const BACKUP: &str = "progress.backup.json";

/// A game in which every tool has been used.
fn mid_game() -> Player {
    let player = Player::playing("hanzi-3");
    player.pick(&player.solution()[..5]);
    for tool in ["undo", "hint", "shuffle", "move_out", "more_slots"] {
        player.run(tool);
    }
    player.run("leave_game");
    player
}

/// An edit that the checksum does not give away, as if the app itself had written it.
fn with_checksum(mut file: Value) -> Value {
    file.as_object_mut().map(|fields| fields.remove("checksum"));
    file["checksum"] = json!(Checksum::of(&mut file));
    file
}

pub fn edited(save: &[u8], edit: impl Fn(&mut Value)) -> Vec<u8> {
    let mut value = serde_json::from_slice(save).expect("the save is JSON");
    edit(&mut value);
    with_checksum(value).to_string().into_bytes()
}

#[test]
fn a_game_settings_and_records_are_there_after_a_restart() {
    let player = mid_game();
    assert_eq!(player.relaunched().view(), player.view());
    player.set("language", json!("zh"));
    player.start(json!({ "level": "meadow-1" }));
    player.win();
    assert_eq!(player.relaunched().overview(), player.overview());
}

#[test]
fn every_kind_of_move_is_there_after_a_kill_and_leaves_the_save_as_it_was() {
    let player = Player::at_gomoku(json!({ "opponent": null }));
    player.start(json!({ "level": "hanzi-3" }));
    let solution = player.solution();
    player.run("hint");
    let save = player.file(SAVE);
    player.pick(&solution[..5]);
    player.place("h8 i9");
    for tool in ["undo", "hint", "shuffle", "move_out", "more_slots", "gomoku_undo"] {
        player.run(tool);
        let relaunched = player.relaunched();
        assert_eq!((relaunched.view(), relaunched.gomoku()), (player.view(), player.gomoku()));
    }
    assert_eq!([player.file(SAVE), player.file(BACKUP)], [save.clone(), save]);

    // A move after a relaunch keeps those that the log already had of the other game.
    let relaunched = player.relaunched();
    relaunched.place("a1");
    assert_eq!(relaunched.relaunched().view(), player.view());
}

#[test]
fn moves_are_not_played_again_on_another_save() {
    let (player, other) = (Player::playing("hanzi-2"), Player::playing("hanzi-3"));
    player.pick(&player.solution()[..2]);
    let mixed = Player::with_files(&[
        (SAVE, &other.file(SAVE)),
        ("moves.json", &player.file("moves.json")),
    ]);
    assert_eq!((mixed.view(), mixed.overview()["recovery"].take()), (other.view(), Value::Null));
}

#[test]
fn a_damaged_save_is_set_aside_and_the_backup_loaded() {
    let source = mid_game();
    let good = source.file(SAVE);
    let damages = [
        Vec::new(),
        good[..good.len() / 2].to_vec(),
        vec![0; good.len()],
        b"{}".to_vec(),
        b"[1]".to_vec(),
        "[".repeat(100_000).into_bytes(),
        edited(&good, |save| save["table"]["games"][0]["game"]["moves"] = json!([0, 0])),
        edited(&good, |save| save["records"] = Value::Null),
    ];
    for damaged in damages {
        let earlier = ("progress.damaged-1.json", &b"set aside last time"[..]);
        let player = Player::with_files(&[(SAVE, &damaged), (BACKUP, &good), earlier]);
        assert_eq!(player.overview()["recovery"], "loadedBackup");
        assert_eq!(player.view(), source.view());
        assert_eq!(player.file(BACKUP), good);
        player.run("restart_game");
        assert_eq!(player.file(earlier.0), earlier.1);
        assert_eq!(player.file("progress.damaged-2.json"), damaged);
        assert_eq!(player.relaunched().overview()["recovery"], Value::Null);
    }
}

#[test]
fn a_damaged_backup_is_set_aside_too() {
    let player = Player::with_files(&[(SAVE, b"one"), (BACKUP, b"two")]);
    assert_eq!(player.overview()["recovery"], "startedAfresh");
    player.start(json!({ "level": "meadow-1" }));
    assert_eq!(player.file("progress.damaged-1.json"), b"one");
    assert_eq!(player.file("progress.backup.damaged-1.json"), b"two");
}

#[test]
fn a_save_that_an_editor_has_saved_again_reads_the_same() {
    let source = mid_game();
    let value: Value = serde_json::from_slice(&source.file(SAVE)).unwrap();
    let text = format!("\u{feff}{value:#}\n").replace('\n', "\r\n");
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &utf16] {
        let player = Player::with_files(&[(SAVE, bytes)]);
        assert_eq!(player.overview(), source.overview());
        assert_eq!(player.view(), source.view());
    }
}

#[test]
fn a_newer_save_is_left_untouched_while_play_goes_on() {
    let newer = br#"{ "version": 999, "table": "in a form not yet invented" }"#;
    let player = Player::with_files(&[(SAVE, newer)]);
    assert_eq!(player.overview()["unsaved"], "newerVersion");
    let view = player.start(json!({ "level": "meadow-1" }));
    assert_eq!(
        player.ok("pick", json!({ "id": view["board"][17]["id"] }))["unsaved"],
        "newerVersion"
    );
    assert_eq!(player.file(SAVE), newer);
    assert!(!player.path(BACKUP).exists());
}

#[test]
fn play_goes_on_while_the_disk_refuses_and_saving_resumes_after() {
    let player = Player::playing("hanzi-2");
    let (solution, saved) = (player.solution(), player.file(SAVE));
    // Permissions do not stop a test that runs as root; a folder in the way does.
    fs::create_dir(player.path("moves.next")).unwrap();
    let turn = player.ok("pick", json!({ "id": solution[0] }));
    assert_eq!((&turn["unsaved"], &turn["view"]["moves"]), (&json!("cannotWrite"), &json!(1)));
    assert_eq!(player.file(SAVE), saved);

    fs::remove_dir(player.path("moves.next")).unwrap();
    assert_eq!(player.ok("pick", json!({ "id": solution[1] }))["unsaved"], Value::Null);
    assert_eq!(player.relaunched().view()["moves"], 2);
}

#[test]
fn a_save_that_cannot_be_read_is_not_replaced() {
    let folder = tempfile::TempDir::new().unwrap();
    fs::create_dir(folder.path().join(SAVE)).unwrap();
    let turn = TestApp::launch(folder.path())
        .invoke("new_game", json!({ "source": { "level": "meadow-1" } }));
    assert_eq!(turn.unwrap()["unsaved"], "cannotRead");
}

#[test]
fn a_second_instance_does_not_overwrite_the_first() {
    let first = mid_game();
    let saved = first.file(SAVE);
    let second = TestApp::launch(&first.path(""));
    assert_eq!(second.invoke("restart_game", json!({})).unwrap()["unsaved"], "otherInstance");
    assert_eq!(first.file(SAVE), saved);
}

#[test]
fn a_game_that_is_damaged_in_both_files_takes_nothing_else_with_it() {
    let source = Player::playing("meadow-1");
    source.win();
    source.set("theme", json!("dark"));
    source.start(json!({ "daily": source.overview()["today"] }));
    let daily = source.view();
    source.start(json!({ "level": "pasture-2" }));
    let damaged = edited(&source.file(SAVE), |save| {
        save["table"]["games"][0]["game"]["moves"] = json!([999])
    });

    let player = Player::with_files(&[(SAVE, &damaged), (BACKUP, &damaged)]);
    assert_eq!(player.overview()["recovery"], "salvaged");
    for part in ["settings", "scores", "statistics"] {
        assert_eq!(player.overview()[part], source.overview()[part]);
    }
    assert_eq!(player.view(), daily);
    assert_eq!(player.file("progress.damaged-1.json"), damaged);
}

/// Whether `kept` still has all that `stored` had. A later release may add to it.
pub fn holds(kept: &Value, stored: &Value) -> bool {
    match (kept, stored) {
        (Value::Object(_), Value::Object(fields)) => {
            fields.iter().all(|(name, field)| holds(&kept[name], field))
        }
        (Value::Array(kept), Value::Array(stored)) => {
            kept.len() == stored.len() && kept.iter().zip(stored).all(|(a, b)| holds(a, b))
        }
        _ => kept == stored,
    }
}
