//! Files in which a bit has flipped, or that are cut short.

use std::fs;

use serde_json::{Value, json};

use crate::boards::blank;
use crate::player::Player;

const FLIPS: usize = 250;

/// Someone with a little of everything, and a level named in Chinese.
fn seasoned() -> (Player, String) {
    let player = Player::at_gomoku(json!({ "opponent": "club" }));
    player.run("gomoku_resign");
    let id = player.keep("我的小羊圈", &blank(9, 3));
    player.play_level(&id);
    player.win();
    player.start(json!({ "level": "meadow-1" }));
    player.pick(&player.solution()[..2]);
    player.run("leave_game");
    let level = format!("levels/{}.json", id.as_str().expect("an id is text"));
    (player, level)
}

/// Spread evenly over the file, and over the bits of a byte.
fn flipped(bytes: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    (0..FLIPS).map(|flip| {
        let mut bytes = bytes.to_vec();
        let at = flip * bytes.len() / FLIPS;
        bytes[at] ^= 1 << (flip % 8);
        bytes
    })
}

fn backup_of(name: &str) -> String {
    name.replace(".json", ".backup.json")
}

#[test]
fn a_flipped_bit_in_the_save_is_noticed_and_costs_nothing() {
    let (source, _) = seasoned();
    let (good, view, mut overview) =
        (source.file("progress.json"), source.view(), source.overview());
    overview["recovery"] = json!("loadedBackup");
    // The level's game is won, so the overview needs no level.
    for damaged in flipped(&good) {
        let player =
            Player::with_files(&[("progress.json", &damaged), ("progress.backup.json", &good)]);
        assert!(player.overview() == overview, "{}", String::from_utf8_lossy(&damaged));
        assert_eq!(player.view(), view);
    }
}

#[test]
fn a_flipped_bit_in_a_level_is_noticed_and_costs_nothing() {
    let (source, name) = seasoned();
    let (good, levels) = (source.file(&name), source.levels());
    for damaged in flipped(&good) {
        let player = Player::with_files(&[(&name, &damaged), (&backup_of(&name), &good)]);
        let listing = player.run("list_levels");
        assert_eq!((&listing["levels"], &listing["troubles"]), (&levels, &json!(["loadedBackup"])));
    }
}

#[test]
fn a_flipped_bit_in_an_export_is_refused_unless_it_changes_nothing() {
    let (source, _) = seasoned();
    let (good, player) = (source.export(), Player::new());
    for damaged in flipped(&good) {
        player.choose(&damaged);
        if player.app().invoke("offer_import", json!({})).is_ok() {
            // A time's `T` and `Z` may be in either case.
            assert!(damaged.eq_ignore_ascii_case(&good), "{}", String::from_utf8_lossy(&damaged));
            player.run("accept_offer");
            assert_eq!(player.everything(), source.everything());
        }
    }
}

#[test]
fn a_damaged_key_in_a_save_without_a_checksum_is_noticed() {
    let good = include_bytes!("../fixtures/a5dfd70/folder/progress.json");
    let damaged = String::from_utf8_lossy(good).replace("\"gomoku\":", "\"gomoju\":");
    let player = Player::with_files(&[
        ("progress.json", damaged.as_bytes()),
        ("progress.backup.json", good),
    ]);
    assert_eq!(player.overview()["recovery"], "loadedBackup");
    assert_eq!(player.stones().len(), 5);
}

#[test]
fn bytes_that_do_not_decode_are_damage_in_an_export_without_a_checksum() {
    let mut export = fs::read("tests/fixtures/export-1.json").unwrap();
    let in_a_name = export.windows(8).position(|bytes| bytes == b"\"name\":\"").unwrap() + 8;
    export.insert(in_a_name, 0xe6);
    let player = Player::new();
    player.choose(&export);
    player.assert_rejected("offer_import", json!({}), "progressDamaged");
}

#[test]
fn a_level_saved_once_has_a_backup() {
    let player = Player::new();
    let name = format!("levels/{}.json", player.keep("Barn", &blank(9, 3)).as_str().unwrap());
    fs::write(player.path(&name), "").unwrap();
    assert_eq!(player.relaunched().levels()[0]["name"], "Barn");
}

#[test]
fn a_save_cut_short_keeps_all_that_came_before_the_cut() {
    let released = include_bytes!("../fixtures/a5dfd70/folder/progress.json");
    for good in [seasoned().0.file("progress.json"), released.to_vec()] {
        let whole = Player::with_files(&[("progress.json", &good)]).overview();
        for (cut, games) in [(20, &whole["games"]), (400, &Value::Null)] {
            let overview =
                Player::with_files(&[("progress.json", &good[..good.len() - cut])]).overview();
            assert_eq!(overview["recovery"], "salvaged");
            for part in ["settings", "scores", "statistics", "goals", "gomoku", "firstRun"] {
                assert_eq!(overview[part], whole[part], "{part}");
            }
            assert!(games.is_null() || overview["games"] == *games);
        }
    }
}

#[test]
fn damaged_moves_give_way_to_their_backup_or_are_reported_lost() {
    let player = Player::playing("hanzi-2");
    player.pick(&player.solution()[..3]);
    for (file, recovery, moves) in
        [("moves.json", "loadedBackup", 3), ("moves.backup.json", "lostMoves", 0)]
    {
        fs::write(player.path(file), "{").unwrap();
        let relaunched = player.relaunched();
        assert_eq!(
            (&relaunched.overview()["recovery"], &relaunched.view()["moves"]),
            (&json!(recovery), &json!(moves))
        );
    }
}

#[test]
fn an_export_past_a_limit_is_refused() {
    let player = Player::new();
    let export: Value =
        serde_json::from_slice(&fs::read("tests/fixtures/export-1.json").unwrap()).unwrap();
    let mut crowded = export.clone();
    let level = |id| {
        let mut level = export["levels"][0].clone();
        level["id"] = json!(format!("{id:016x}"));
        level
    };
    crowded["levels"] = (0..1001).map(level).collect();
    player.choose(crowded.to_string().as_bytes());
    player.assert_rejected("offer_import", json!({}), "tooManyToImport");

    // One part, which would be many times its size as a JSON tree.
    let padding = format!("\"table\":{{\"padding\":[{}0],", "0,".repeat(9 << 20));
    let text = format!(
        "{{\"format\":\"sheepfold-progress\",\"version\":1,\"exported\":{},\"levels\":[],\"progress\":{}}}",
        export["exported"], export["progress"]
    );
    player.choose(text.replace("\"table\":{", &padding).as_bytes());
    player.assert_rejected("offer_import", json!({}), "progressTooLarge");
}

#[test]
fn a_finished_game_of_gomoku_that_is_damaged_in_both_copies_is_reported() {
    let mut files = seasoned().0.files();
    files.retain(|(name, _)| name.starts_with("gomoku-games"));
    files.iter_mut().for_each(|(_, bytes)| bytes.truncate(20));
    let listed = Player::with_owned_files(&files).my_games(json!({}));
    assert_eq!([&listed["total"], &listed["missing"]], [0, 1]);
}
