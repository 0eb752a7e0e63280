//! Export, import, reset and restore.

use std::fs::{self, File};
use std::thread;

use serde_json::{Value, json};

use crate::player::{Player, list};
use crate::saving::{edited, holds};
use crate::test_app::TestApp;

const OLD_SAVE: &[u8] = include_bytes!("../fixtures/progress-1.json");

impl Player {
    pub fn export(&self) -> Vec<u8> {
        let elsewhere = tempfile::TempDir::new().expect("a temporary folder can be made");
        self.app().choose_file(elsewhere.path().join("export"));
        assert_eq!(self.run("export_progress"), true);
        fs::read(elsewhere.path().join("export")).expect("the export was written")
    }

    /// All that an export would hold.
    pub fn everything(&self) -> Value {
        contents(&self.export())
    }

    pub fn choose(&self, bytes: &[u8]) {
        fs::write(self.path("chosen"), bytes).expect("the file can be written");
        self.app().choose_file(self.path("chosen"));
    }

    /// Returns the comparison.
    pub fn import(&self, bytes: &[u8]) -> Value {
        self.choose(bytes);
        let comparison = self.run("offer_import");
        self.run("accept_offer");
        comparison
    }

    pub fn reset(&self, levels_too: bool) {
        self.ok("offer_reset", json!({ "levelsToo": levels_too }));
        self.run("accept_offer");
    }

    fn backups(&self) -> Vec<Value> {
        list(&self.run("list_backups"))
    }

    /// Puts a level of `tiles` tiles in My levels.
    fn add_level(&self, id: u64, tiles: i32) {
        let tile = |n| json!({ "x": n % 64 * 8, "y": n / 64 * 8, "z": 0, "kind": null });
        let board = json!({ "tiles": (0..tiles).map(tile).collect::<Value>() });
        let id = format!("{id:016x}");
        let level = json!({
            "version": 1, "id": id, "revision": 0, "changed": "2026-01-01T00:00:00Z",
            "design": { "name": "我的小羊圈", "board": board, "difficulty": "easy", "faces": "farm" },
            "scores": { "top": [] },
        });
        fs::create_dir_all(self.path("levels")).expect("the folder can be made");
        let path = self.path(&format!("levels/{id}.json"));
        fs::write(path, level.to_string()).expect("the level can be written");
    }
}

fn fixture() -> Vec<u8> {
    fs::read("tests/fixtures/export-1.json").expect("tests run in the package's folder")
}

fn contents(export: &[u8]) -> Value {
    let mut value: Value = serde_json::from_slice(export).expect("an export is JSON");
    value["exported"].take();
    value["checksum"].take();
    value
}

/// Someone with a win, a setting, a level of their own, a draft and a game under way.
fn seasoned() -> Player {
    let player = Player::playing("meadow-1");
    player.win();
    player.set("language", json!("zh"));
    player.add_level(7, 6);
    player.ok("editor_start", json!({ "from": { "level": "0000000000000007" } }));
    player.start(json!({ "level": "hanzi-2" }));
    player.pick(&player.solution()[..2]);
    player.run("leave_game");
    player
}

#[test]
fn an_export_moves_everything_to_another_device() {
    let (old, new) = (seasoned(), Player::new());
    new.add_level(1, 3);
    new.add_level(2, 3);
    let comparison = new.import(&old.export());
    assert!(holds(&comparison["now"], &json!({ "stars": 0, "unfinished": 0, "myLevels": 2 })));
    let after =
        json!({ "stars": 3, "gamesWon": 1, "unfinished": 1, "myLevels": 1, "draftTiles": 6 });
    assert!(holds(&comparison["after"], &after), "{comparison}");
    assert_eq!(new.everything(), old.everything());
    assert_eq!(new.file("draft.json"), old.file("draft.json"));
    assert_eq!(new.relaunched().view(), old.view());
    assert!(!new.path("incoming.json").exists());
}

#[test]
fn nothing_changes_until_an_offer_is_accepted() {
    let player = seasoned();
    let before = player.everything();
    assert_eq!(
        [player.run("export_progress"), player.run("offer_import")],
        [json!(false), json!(null)]
    );
    player.choose(&fixture());
    player.run("offer_import");
    player.run("decline_offer");
    player.assert_rejected("accept_offer", json!({}), "nothingOffered");
    assert_eq!((player.everything(), player.backups()), (before, vec![]));
}

#[test]
fn a_bare_save_of_an_old_format_imports_and_leaves_my_levels_alone() {
    let player = seasoned();
    let levels = player.everything()["levels"].take();
    assert_eq!(player.import(OLD_SAVE)["keepsLevels"], true);
    assert_eq!(player.overview(), Player::with_files(&[("progress.json", OLD_SAVE)]).overview());
    assert_eq!(player.everything()["levels"], levels);
}

#[test]
fn an_export_that_an_editor_has_saved_again_imports_the_same() {
    let export = seasoned().export();
    let text = format!("{:#}\n", serde_json::from_slice::<Value>(&export).unwrap());
    let marked = format!("\u{feff}{text}").replace('\n', "\r\n");
    let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let escape = |unit: u16| match u8::try_from(unit) {
        Ok(ascii) => char::from(ascii).to_string(),
        Err(_) => format!("\\u{unit:04x}"),
    };
    let escaped: String = text.encode_utf16().map(escape).collect();
    for bytes in [marked.as_bytes(), &utf16, escaped.as_bytes()] {
        let player = Player::new();
        player.import(bytes);
        assert_eq!(player.everything(), contents(&export));
    }
}

#[test]
fn a_bad_file_is_refused_and_changes_nothing() {
    let player = seasoned();
    let (good, save) = (player.export(), player.file("progress.json"));
    // Version 1 has no checksums, so each of these must be found out by what is wrong with it.
    let old = || serde_json::from_slice::<Value>(&fixture()).unwrap();
    let with = |pointer: &str, value: Value| {
        let mut export = old();
        *export.pointer_mut(pointer).unwrap() = value;
        export.to_string().into_bytes()
    };
    let level = old()["levels"][0].take();
    let tile = level["design"]["board"]["tiles"][0].clone();
    let refusals = [
        (Vec::new(), "notProgress"),
        (b"\x89PNG\r\n\x1a\n\0\xff".to_vec(), "notProgress"),
        (br#"{ "version": 1, "tiles": [] }"#.to_vec(), "notProgress"),
        ("[".repeat(100_000).into_bytes(), "notProgress"),
        (good[..good.len() / 2].to_vec(), "progressDamaged"),
        (save[..save.len() / 2].to_vec(), "progressDamaged"),
        (with("/progress/table/games/0/game/moves", json!([0, 0])), "progressDamaged"),
        (with("/levels/0/id", json!("../progress")), "progressDamaged"),
        (with("/levels/0/design/board/tiles/1", tile), "progressDamaged"),
        (with("/levels", json!([level, level])), "progressDamaged"),
        (
            String::from_utf8_lossy(&fixture()).replace("\"levels\"", "\"lewels\"").into(),
            "progressDamaged",
        ),
        (with("/draft/sketch", json!(1)), "progressDamaged"),
        (with("/version", json!(999)), "progressNewer"),
        (with("/progress/version", json!(999)), "progressNewer"),
        (with("/levels/0/version", json!(999)), "progressNewer"),
        (edited(&save, |save| save["version"] = json!(999)), "progressNewer"),
    ];
    for (bytes, code) in refusals {
        player.choose(&good);
        player.run("offer_import");
        player.choose(&bytes);
        player.assert_rejected("offer_import", json!({}), code);
        player.assert_rejected("accept_offer", json!({}), "nothingOffered");
    }
    player.choose(&save);
    File::options().write(true).open(player.path("chosen")).unwrap().set_len(1 << 32).unwrap();
    player.assert_rejected("offer_import", json!({}), "progressTooLarge");
    assert_eq!((player.everything(), player.backups()), (contents(&good), vec![]));
}

#[test]
fn an_export_may_be_larger_than_any_other_file() {
    let player = seasoned();
    let mut export = player.export();
    export.resize(17 << 20, b' ');
    assert_eq!(Player::new().import(&export)["after"]["myLevels"], 1);
}

#[test]
fn reset_keeps_settings_and_my_levels_unless_told_otherwise() {
    let player = seasoned();
    let levels = player.everything()["levels"].take();
    let fresh = Player::new();
    fresh.set("language", json!("zh"));
    player.reset(false);
    assert_eq!((player.overview(), &player.everything()["levels"]), (fresh.overview(), &levels));
    player.reset(true);
    assert_eq!(player.everything(), fresh.everything());
}

#[test]
fn a_backup_outlasts_later_play_and_later_backups_until_it_is_deleted() {
    let player = seasoned();
    let before = player.everything();
    player.reset(true);
    player.start(json!({ "level": "meadow-2" }));
    player.win();
    player.import(&fixture());
    let backups = player.backups();
    assert_eq!([&backups[0]["before"], &backups[1]["before"]], ["import", "reset"]);

    let first = json!({ "backup": backups[1] });
    player.ok("offer_backup", first.clone());
    player.run("accept_offer");
    assert_eq!(player.everything(), before);
    player.ok("delete_backup", first.clone());
    player.assert_rejected("offer_backup", first, "noSuchBackup");
    assert_eq!(player.backups().len(), 2);
}

#[test]
fn a_disk_that_refuses_at_any_step_leaves_all_of_the_old_or_all_of_the_new() {
    let other = Player::playing("meadow-2");
    other.add_level(1, 3);
    other.add_level(2, 3);
    for (obstacle, is_replaced) in [
        ("progress.next", false),
        ("incoming.json.part", false),
        ("levels/0000000000000002.next", true),
        ("draft.next", true),
    ] {
        let player = seasoned();
        let expected = if is_replaced { other.everything() } else { player.everything() };
        // Permissions do not stop a test that runs as root; a folder in the way does.
        fs::create_dir(player.path(obstacle)).unwrap();
        player.choose(&other.export());
        player.run("offer_import");
        assert_eq!(player.app().invoke("accept_offer", json!({})).is_ok(), is_replaced);
        assert_eq!(
            [player.everything(), player.relaunched().everything()],
            [expected.clone(), expected]
        );
        assert_eq!(player.backups().len(), usize::from(is_replaced));
        assert!(!is_replaced || player.overview()["unsaved"] == "cannotWrite");

        fs::remove_dir(player.path(obstacle)).unwrap();
        assert_eq!(player.run("retry_saving")["unsaved"], Value::Null);
        assert!(!player.path("incoming.json").exists());
    }
}

#[test]
fn a_save_that_is_not_this_apps_to_write_is_not_replaced() {
    let (first, newer) =
        (seasoned(), Player::with_files(&[("progress.json", b"{\"version\":999}")]));
    for (app, why) in
        [(TestApp::launch(&first.path("")), "otherInstance"), (newer.app(), "newerVersion")]
    {
        app.invoke("offer_reset", json!({ "levelsToo": true })).unwrap();
        let refusal = json!({ "code": "cannotReplace", "why": why });
        assert_eq!(app.invoke("accept_offer", json!({})), Err(refusal));
    }
    assert_eq!(list(&first.everything()["levels"]).len(), 1);
}

#[test]
fn an_import_that_was_cut_short_is_finished_at_the_next_start() {
    let export = seasoned().export();
    let player = Player::with_files(&[("progress.json", OLD_SAVE), ("incoming.json", &export)]);
    assert_eq!(player.everything(), contents(&export));
    assert!(!player.path("incoming.json").exists());
    assert_eq!(player.backups().len(), 0);
}

#[test]
fn a_save_that_did_not_open_is_not_exported_as_a_fresh_start() {
    let player = Player::with_files(&[("progress.json", br#"{ "version": 999 }"#)]);
    let refusal = player.app().invoke("export_progress", json!({}));
    assert_eq!(refusal, Err(json!({ "code": "saveNotLoaded" })));
}

#[test]
fn work_under_way_writes_nothing_back_after_a_reset() {
    let player = Player::playing("hanzi-3");
    player.start_gomoku(json!({ "opponent": "master" }));
    player.place("h8");
    player.ok("offer_reset", json!({ "levelsToo": true }));
    // Suspended, each command stays under way for as long as the test needs.
    player.app().set_suspended(true);
    thread::scope(|scope| {
        let (player, deal) = (&player, json!({ "source": { "level": "hanzi-4" } }));
        let commands = [("new_game", deal), ("shuffle", json!({})), ("gomoku_think", json!({}))];
        let work =
            commands.map(|(name, args)| scope.spawn(move || player.app().invoke(name, args)));
        assert!(crate::suspending::are_held_up(player, &work));
        player.run("accept_offer");
        player.app().set_suspended(false);
        for command in work {
            assert_eq!(command.join().unwrap(), Err(json!({ "code": "cancelled" })));
        }
    });
    assert_eq!(player.everything(), Player::new().everything());
}
