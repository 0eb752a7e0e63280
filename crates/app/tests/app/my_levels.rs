use std::fs;

use serde_json::{Value, json};

use crate::boards::{blank, impossible, winnable};
use crate::player::{Player, list};
use crate::test_app::TestApp;

const FIXTURE: &[u8] = include_bytes!("../fixtures/level-1.json");
const ID: &str = "0123456789abcdef";

fn file_of(id: &Value) -> String {
    format!("levels/{}.json", id.as_str().expect("an id is text"))
}

fn files_in_library(player: &Player) -> Vec<(String, Vec<u8>)> {
    let entries = fs::read_dir(player.path("levels")).into_iter().flatten().flatten();
    let names = entries.map(|entry| format!("levels/{}", entry.file_name().display()));
    let mut files: Vec<_> = names.map(|name| (name.clone(), player.file(&name))).collect();
    files.sort();
    files
}

fn with_level(parts: &[(&str, &[u8])]) -> Player {
    let names: Vec<_> = parts.iter().map(|(part, _)| format!("levels/{ID}.{part}")).collect();
    let files = names.iter().zip(parts).map(|(name, (_, bytes))| (&**name, *bytes));
    Player::with_files(&files.collect::<Vec<_>>())
}

fn edited(edit: impl Fn(&mut Value)) -> Vec<u8> {
    let mut level = serde_json::from_slice(FIXTURE).expect("the fixture is JSON");
    edit(&mut level);
    level.to_string().into_bytes()
}

fn names(player: &Player) -> Vec<Value> {
    list(&player.levels()).iter().map(|level| level["name"].clone()).collect()
}

#[test]
fn a_kept_level_and_its_best_score_are_there_after_a_restart() {
    let player = Player::new();
    let id = player.keep("Barn", &blank(18, 3));
    let view = player.play_level(&id);
    assert_eq!(view["newDeal"], json!({ "workshop": { "level": id } }));
    assert_eq!(player.relaunched().view(), player.view());
    let won = player.win();
    assert_eq!(won["reward"]["place"], 1);

    let player = player.relaunched();
    let card = player.levels()[0].take();
    assert_eq!(
        (&card["name"], &card["scores"]["top"][0]["score"]),
        (&json!("Barn"), &won["score"])
    );
    assert_eq!(player.play_level(&id)["board"], view["board"]);
}

#[test]
fn a_faced_level_is_played_as_it_is_and_a_watched_win_sets_no_score() {
    let player = Player::new();
    assert_eq!(player.play_level(&player.keep("", &impossible()))["difficulty"], "wild");
    let id = player.keep("", &winnable());
    assert_eq!(player.levels()[0]["difficulty"], "wild");
    player.judge();
    assert_eq!(player.levels()[0]["difficulty"], "easy");
    player.ok("workshop_frame", json!({ "way": 0, "step": 0 }));
    assert_eq!(player.play_level(&id)["newDeal"], Value::Null);
    assert_eq!(player.win()["reward"]["place"], Value::Null);
    assert_eq!(player.levels()[0]["scores"]["top"], json!([]));
}

#[test]
fn a_level_is_renamed_duplicated_deleted_and_brought_back() {
    let player = Player::new();
    let id = player.keep("Barn", &winnable());
    player.play_level(&id);
    player.ok("rename_level", json!({ "id": id, "name": " Loft\n" }));
    assert_eq!(player.view()["title"]["origin"]["name"], "Loft");
    player.win();
    player.assert_rejected(
        "rename_level",
        json!({ "id": id, "name": "羊".repeat(41) }),
        "nameTooLong",
    );
    player.ok("duplicate_level", json!({ "id": id, "name": "Copy" }));
    assert_eq!(names(&player), ["Copy", "Loft"]);
    let levels = player.levels();
    assert_eq!(levels[0]["scores"]["top"], json!([]));

    player.ok("delete_level", json!({ "id": id }));
    assert_eq!([names(&player), names(&player.relaunched())], [["Copy"]; 2]);
    player.assert_rejected("delete_level", json!({ "id": id }), "noSuchLevel");
    player.ok("undelete_level", json!({ "id": id }));
    assert_eq!(player.relaunched().levels(), levels);
}

#[test]
fn a_name_is_only_ever_text() {
    let player = Player::new();
    for name in ["<img src=x onerror=alert(1)>", "../../x", "C:\\x\\..", "progress", "小羊 🐑"]
    {
        let id = player.keep(name, &winnable());
        assert_eq!(player.levels()[0]["name"], name);
        assert!(player.path(&file_of(&id)).is_file());
    }
    assert_eq!(files_in_library(&player).len(), 10);
    let beside = fs::read_dir(player.path("")).unwrap().map(|entry| entry.unwrap().file_name());
    assert!(
        beside
            .filter(|name| name != "levels")
            .all(|name| name.to_string_lossy().starts_with("progress."))
    );

    player.play_level(&player.levels()[0]["id"]);
    assert!(player.app().invoke("delete_level", json!({ "id": "../progress" })).is_err());
    assert!(player.path("progress.json").exists());
}

#[test]
fn an_exported_level_opens_as_it_was() {
    let player = Player::new();
    let mut board = blank(18, 3);
    (board["faces"], board["difficulty"]) = (json!("hanzi"), json!("hard"));
    board["pool"] = json!({ "3": 2, "5": 4 });
    let of = json!({ "of": { "level": player.keep("Barn", &board) } });
    player.app().choose_file(player.path("out.json"));
    assert_eq!(player.ok("workshop_save_file", of.clone()), true);
    let exported: Value = serde_json::from_slice(&player.file("out.json")).unwrap();
    assert_eq!(exported["pool"], board["pool"]);
    let opened = player.open(&exported);
    assert_eq!([&opened["name"], &opened["faces"], &opened["ordered"]], ["Barn", "hanzi", "hard"]);

    let view = player.start(json!({ "code": player.ok("workshop_share_code", of) }));
    assert_eq!(view["kindsLeft"], json!([{ "kind": 3, "count": 6 }, { "kind": 5, "count": 12 }]));
}

#[test]
fn a_move_s_save_does_not_grow_with_the_library() {
    let player = Player::playing("meadow-1");
    player.run("restart_game");
    let size = player.file("progress.json").len();
    for _ in 0..10 {
        player.keep("Barn", &blank(90, 6));
    }
    let library = files_in_library(&player);
    player.run("restart_game");
    assert!(player.file("progress.json").len() < size + 20);
    player.win();
    assert_eq!(files_in_library(&player), library);
}

#[test]
fn a_damaged_level_is_set_aside_and_its_backup_loaded() {
    let overlapping = edited(|level| {
        level["design"]["board"]["tiles"][1] = level["design"]["board"]["tiles"][0].clone();
    });
    for damaged in [&FIXTURE[..FIXTURE.len() / 2], b"", &overlapping] {
        let player = with_level(&[("json", damaged), ("backup.json", FIXTURE)]);
        assert_eq!(player.file(&file_of(&json!(ID))), damaged, "launch reads no level");
        assert_eq!(player.run("list_levels")["troubles"], json!(["loadedBackup"]));
        assert_eq!(names(&player.relaunched()), ["Barn"]);
        assert_eq!(player.file(&format!("levels/{ID}.damaged-1.json")), damaged);
    }
    let player = with_level(&[("json", b"{")]);
    assert_eq!(
        player.run("list_levels"),
        json!({ "levels": [], "deleted": [], "troubles": ["setAside"] })
    );
    assert_eq!(files_in_library(&player), [(format!("levels/{ID}.damaged-1.json"), b"{".into())]);
}

#[test]
fn a_newer_level_is_left_untouched() {
    let player = with_level(&[("json", br#"{ "version": 999 }"#), ("backup.json", FIXTURE)]);
    let files = files_in_library(&player);
    assert_eq!(
        player.run("list_levels"),
        json!({ "levels": [], "deleted": [], "troubles": ["newer"] })
    );
    player.assert_rejected("delete_level", json!({ "id": ID }), "noSuchLevel");
    assert_eq!(files_in_library(&player), files);
}

#[test]
fn a_level_that_cannot_be_written_stays_as_it_was() {
    let player = with_level(&[("json", FIXTURE)]);
    let change = json!({ "id": ID, "name": "Loft" });
    let second = TestApp::launch(&player.path(""));
    for command in ["rename_level", "duplicate_level", "delete_level"] {
        assert_eq!(second.invoke(command, change.clone()).unwrap_err()["why"], "otherInstance");
    }
    assert_eq!(files_in_library(&player), [(file_of(&json!(ID)), FIXTURE.into())]);

    fs::create_dir(player.path(&format!("levels/{ID}.next"))).unwrap();
    player.assert_rejected("rename_level", change, "levelNotSaved");
    assert_eq!(names(&player), ["Barn"]);
}

#[test]
fn a_draft_is_listed_as_one_and_cannot_be_played() {
    for (tiles, code) in [(0, "unfitBoard"), (4, "cannotDeal")] {
        let draft = edited(|level| level["design"]["board"] = blank(tiles, 3));
        let player = with_level(&[("json", &draft)]);
        assert_eq!(player.levels()[0]["draft"], true);
        player.assert_rejected(
            "new_game",
            json!({ "source": { "workshop": { "level": ID } } }),
            code,
        );
    }
}

#[test]
fn a_full_library_refuses_another_level() {
    let player = with_level(&[("json", FIXTURE)]);
    for id in 1..1000 {
        fs::write(player.path(&format!("levels/{id:016x}.json")), FIXTURE).unwrap();
    }
    player.assert_rejected("duplicate_level", json!({ "id": ID, "name": "" }), "tooManyLevels");
}

#[test]
fn a_level_of_format_1_opens_whole() {
    let player = with_level(&[("json", FIXTURE)]);
    assert_eq!(player.levels()[0]["draft"], false);
    player.ok("rename_level", json!({ "id": ID, "name": "Barn" }));
    let saved_again: Value = serde_json::from_slice(&player.file(&file_of(&json!(ID)))).unwrap();
    let stored = edited(|level| {
        (level["id"], level["version"]) = (json!(ID), saved_again["version"].clone())
    });
    assert!(crate::saving::holds(&saved_again, &serde_json::from_slice(&stored).unwrap()));
    player.play_level(&json!(ID));
    assert_eq!(player.win()["status"], "won");
}
