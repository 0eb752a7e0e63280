//! The level editor's commands. What each edit does to a board is tested in the tiles crate.

use std::fs;

use serde_json::{Value, json};

use crate::player::{Player, list};

const DRAFT: &str = "draft.json";

fn press(brush: &str, layer: i32, x: i32, y: i32) -> Value {
    let pen = json!({ "brush": { "type": brush }, "layer": layer, "mirror": "off" });
    json!({ "edit": { "type": "press", "pen": pen, "at": { "x": x, "y": y } } })
}

pub fn edit(player: &Player, edit: Value) -> Value {
    player.ok("editor_edit", json!({ "edit": edit }))
}

/// One stroke that lays a row of tiles.
pub fn draw_row(player: &Player, layer: i32, y: i32, tiles: i32) -> Value {
    player.ok("editor_edit", press("draw", layer, 4, y));
    edit(player, json!({ "type": "drag", "through": [{ "x": 8 * tiles - 4, "y": y }] }))
}

pub fn start(player: &Player, from: Value) -> Value {
    player.ok("editor_start", json!({ "from": from }))
}

pub fn set(player: &Player, detail: &str, value: Value) -> Value {
    let mut details = player.run("editor_current")["details"].take();
    details[detail] = value;
    player.ok("editor_set_details", json!({ "details": details }))
}

pub fn save(player: &Player, how: &str) -> Value {
    player.ok("editor_save", json!({ "how": how }))
}

fn count(view: &Value) -> usize {
    list(&view["tiles"]).len()
}

fn level_file(player: &Player, id: &Value) -> Value {
    let name = format!("levels/{}.json", id.as_str().expect("an id is text"));
    serde_json::from_slice(&player.file(&name)).expect("it is JSON")
}

/// Edits a level of the library that is one pile of faced tiles off the grid, as a map may be.
fn with_faced_level(kinds: &[i64], tray: usize) -> (Player, Value) {
    let player = Player::new();
    draw_row(&player, 1, 4, 3);
    let id = save(&player, "update")["level"].take();
    let mut level = level_file(&player, &id);
    let tile = |(n, kind)| json!({ "x": 1, "y": 1, "z": 100 - 2 * n, "kind": kind });
    let tiles: Vec<_> = kinds.iter().enumerate().map(tile).collect();
    level["design"]["board"] = json!({ "tray": tray, "tiles": tiles });
    // Version 1 has no checksum to keep true.
    level["version"] = json!(1);
    level.as_object_mut().map(|fields| fields.remove("checksum"));
    let path = player.path(&format!("levels/{}.json", id.as_str().expect("an id is text")));
    fs::write(path, level.to_string()).expect("the level can be written");
    start(&player, json!({ "level": id }));
    (player, id)
}

#[test]
fn the_draft_is_on_disk_after_every_change_and_apart_from_progress() {
    let player = Player::playing("meadow-1");
    let progress = player.file("progress.json");
    draw_row(&player, 1, 4, 4);
    let view = set(&player, "name", json!("<img src=x> ../../x"));
    assert_eq!(player.file("progress.json"), progress);

    let again = Player::with_files(&[(DRAFT, &player.file(DRAFT))]).run("editor_current");
    for field in ["tiles", "details", "axes", "spare", "changed"] {
        assert_eq!(again[field], view[field], "{field}");
    }
    assert_eq!((count(&again), &again["spare"], &again["changed"]), (4, &json!(1), &json!(true)));
}

#[test]
fn a_damaged_draft_gives_way_to_its_backup_and_a_newer_one_is_left_alone() {
    let player = Player::new();
    draw_row(&player, 1, 4, 3);
    let backup = player.file("draft.backup.json");
    let damaged = Player::with_files(&[(DRAFT, b"{\"ver"), ("draft.backup.json", &backup)]);
    let view = damaged.run("editor_current");
    assert_eq!((count(&view), &view["recovery"]), (3, &json!("loadedBackup")));
    assert_eq!(damaged.file("draft.damaged-1.json"), b"{\"ver");

    let newer = Player::with_files(&[(DRAFT, b"{\"version\":999}")]);
    assert_eq!(draw_row(&newer, 1, 4, 3)["unsaved"], "newerVersion");
    assert_eq!(newer.file(DRAFT), b"{\"version\":999}");
}

#[test]
fn a_rejected_command_leaves_the_draft_as_it_was() {
    let player = Player::new();
    let test = json!({ "source": { "workshop": "test" } });
    player.assert_rejected("new_game", test.clone(), "nothingDrawn");
    player.assert_rejected("editor_save", json!({ "how": "update" }), "nothingDrawn");
    let mut details = draw_row(&player, 1, 4, 4)["details"].take();
    details["kinds"] = json!(21);
    let before = (player.file(DRAFT), player.run("editor_current"));
    let rejected = [
        ("editor_edit", press("draw", 513, 0, 0), "noSuchLayer"),
        ("editor_edit", press("draw", 1, 5000, 0), "offTheBoard"),
        ("editor_set_details", json!({ "details": details }), "kindsOutOfRange"),
        ("editor_start", json!({ "from": { "builtIn": { "level": "none" } } }), "unknownLevel"),
        ("editor_start", json!({ "from": { "level": "00000000000000ab" } }), "noSuchLevel"),
        ("editor_start", json!({ "from": "opened" }), "noBoardOpen"),
        ("editor_measure", json!({}), "spareTiles"),
        ("new_game", test, "spareTiles"),
    ];
    for (command, args, code) in rejected {
        player.assert_rejected(command, args, code);
    }
    assert!((player.file(DRAFT), player.run("editor_current")) == before);
}

#[test]
fn a_test_play_deals_the_draft_and_leaves_its_history() {
    let player = Player::new();
    draw_row(&player, 1, 4, 6);
    draw_row(&player, 2, 8, 6);
    set(&player, "kinds", json!(2));
    let game = player.start(json!({ "workshop": "test" }));
    assert_eq!((list(&game["board"]).len(), list(&game["kindsLeft"]).len()), (12, 2));
    player.run("leave_game");
    assert_eq!(edit(&player, json!({ "type": "undo" }))["layers"], json!([6]));
}

#[test]
fn a_built_in_board_brings_its_settings_and_is_graded_in_its_band() {
    let player = Player::new();
    let view = start(&player, json!({ "builtIn": { "level": "code-1" } }));
    let details = json!({ "name": "", "kinds": 10, "difficulty": "easy", "faces": "code" });
    assert_eq!((count(&view), &view["details"], &view["changed"]), (150, &details, &json!(false)));
    let measure = player.run("editor_measure");
    assert_eq!(measure["revision"], view["revision"]);
    assert!(measure["grade"]["plainWinRate"].as_f64() >= Some(0.6), "{measure}");

    assert_eq!(set(&player, "name", json!("Mine"))["revision"], view["revision"]);
    set(&player, "kinds", json!(20));
    assert_ne!(set(&player, "difficulty", json!("medium"))["revision"], view["revision"]);
    assert_eq!(player.run("editor_measure")["grade"]["difficulty"], "medium");
}

#[test]
fn an_edit_during_the_measuring_of_3000_tiles_cancels_it() {
    let player = Player::new();
    for (layer, row) in (1..=5).flat_map(|layer| (0..2).map(move |row| (layer, row))) {
        draw_row(&player, layer, 8 * row + 4 * layer, 300);
    }
    assert_eq!(count(&player.run("editor_current")), 3000);
    let app = player.app();
    let measuring = std::thread::spawn(move || app.invoke("editor_measure", json!({})));
    let mut bands = ["hard", "fiendish"].into_iter().cycle();
    while !measuring.is_finished() {
        set(&player, "difficulty", json!(bands.next()));
    }
    assert_eq!(measuring.join().expect("it ends"), Err(json!({ "code": "cancelled" })));
}

#[test]
fn saving_adds_a_level_once_and_then_replaces_it() {
    let player = Player::new();
    draw_row(&player, 1, 4, 3);
    let saved = save(&player, "update");
    assert_eq!((&saved["changed"], &saved["canUndo"]), (&json!(false), &json!(true)));
    assert_eq!(draw_row(&player, 2, 4, 3)["changed"], true);
    assert_eq!(edit(&player, json!({ "type": "undo" }))["changed"], false);
    edit(&player, json!({ "type": "redo" }));
    assert_eq!(save(&player, "update")["level"], saved["level"]);

    draw_row(&player, 3, 4, 3);
    let other = save(&player, "asNew")["level"].take();
    for (id, tiles) in [(&saved["level"], 6), (&other, 9)] {
        let game = player.start(json!({ "workshop": { "level": id } }));
        assert_eq!(list(&game["board"]).len(), tiles);
    }
}

#[test]
fn best_scores_outlast_a_new_name_and_are_cleared_only_when_asked() {
    let (player, id) = with_faced_level(&[50, 50, 50], 7);
    player.start(json!({ "workshop": { "level": id } }));
    player.win();
    let scores = || list(&level_file(&player, &id)["scores"]["top"]).len();
    set(&player, "name", json!("Renamed"));
    save(&player, "update");
    assert_eq!((scores(), &level_file(&player, &id)["design"]["name"]), (1, &json!("Renamed")));

    draw_row(&player, 1, 40, 3);
    player.assert_rejected("editor_save", json!({ "how": "update" }), "scoresAtStake");
    assert_eq!(scores(), 1);
    save(&player, "overwrite");
    assert_eq!(scores(), 0);
}

#[test]
fn fixed_faces_that_cannot_be_won_get_no_grade_until_they_are_freed() {
    let (player, _) = with_faced_level(&[1, 2, 1, 2, 1, 2], 3);
    assert_eq!(player.run("editor_current")["fixedFaces"], 6);
    assert_eq!(player.run("editor_measure")["grade"], Value::Null);
    assert_eq!(edit(&player, json!({ "type": "freeFaces" }))["fixedFaces"], 0);
    assert_eq!(player.run("editor_measure")["grade"]["carefulWinRate"], 1.0);
}

#[test]
fn a_board_that_is_not_in_threes_waits_in_the_library_as_a_draft() {
    let player = Player::new();
    let drawn = draw_row(&player, 1, 4, 4);
    let id = save(&player, "update")["level"].take();
    assert_eq!(player.run("list_levels")["levels"][0]["draft"], true);
    assert_eq!(count(&start(&player, json!("blank"))), 0);
    assert_eq!(start(&player, json!({ "level": id }))["tiles"], drawn["tiles"]);
}

#[test]
fn an_opened_map_is_edited_with_its_faces() {
    let player = Player::new();
    let tiles = [0, 8, 16].map(|x| json!({ "x": x, "y": 0, "z": 5, "kind": 7 }));
    let text = json!({ "name": "Found", "tiles": tiles }).to_string();
    player.ok("workshop_read_text", json!({ "text": text }));
    player.ok("workshop_show", json!({ "board": { "map": 0 } }));
    let view = start(&player, json!("opened"));
    assert_eq!(view["tiles"][2], json!([16, 0, 1, 7, false, true]));
    assert_eq!((&view["details"]["name"], &view["level"]), (&json!("Found"), &Value::Null));
}

#[test]
fn saving_a_draft_does_not_undo_its_levels_new_name() {
    let player = Player::new();
    draw_row(&player, 1, 4, 3);
    let id = save(&player, "update")["level"].take();
    draw_row(&player, 2, 4, 3);
    player.ok("rename_level", json!({ "id": id, "name": "Renamed" }));
    save(&player, "update");
    assert_eq!(level_file(&player, &id)["design"]["name"], "Renamed");
}

#[test]
fn a_faced_level_is_judged_again_when_its_tiles_are_moved() {
    let (player, id) = with_faced_level(&[1, 2, 1, 2, 1, 2], 3);
    let grade = || level_file(&player, &id)["design"]["difficulty"].take();
    save(&player, "update");
    assert_eq!(grade(), "medium");
    player.ok("editor_edit", press("move", 6, 4, 4));
    edit(&player, json!({ "type": "drag", "through": [{ "x": 8, "y": 4 }] }));
    save(&player, "update");
    assert_eq!(grade(), "wild");
}
