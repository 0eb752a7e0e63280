use std::{fs, thread};

use serde_json::json;

use crate::player::Player;

/// A process has one log, so this is the only test that starts it.
#[test]
fn the_log_tells_what_went_wrong_and_nothing_private() {
    let player = Player::new();
    sheepfold_app::start_log(&player.path(""));
    Player::with_files(&[("progress.json", b"secret")]).overview();
    player.assert_rejected("new_game", json!({ "source": { "level": "secret" } }), "unknownLevel");
    player.assert_rejected("gomoku_read_text", json!({ "text": "secret" }), "badRecord");
    player.window().choose_file(player.path("secret.sgf"));
    player.assert_rejected("gomoku_open_file", json!({}), "cannotReadFile");
    player.ok("log_page_error", json!({ "message": "SyntaxError: \"a \"secret\"\" is not JSON" }));
    let name = "secret";
    assert!(thread::spawn(move || panic!("no such {name:?}")).join().is_err());

    player.window().choose_file(player.path("copy.log"));
    assert_eq!(player.run("save_log"), true);
    let log = fs::read_to_string(player.path("copy.log")).unwrap();
    for told in [
        concat!("started Sheepfold ", env!("CARGO_PKG_VERSION")),
        std::env::consts::OS,
        "Progress could not be loaded from its json: Damaged",
        "unknownLevel",
        "badRecord",
        "could not be read: entity not found",
        "page: SyntaxError: … is not JSON",
        "logbook.rs:",
        ": no such …",
    ] {
        assert!(log.contains(told), "{told} is not in {log}");
    }
    let folder = player.path("").display().to_string();
    assert!(!log.contains("secret") && !log.contains(&folder), "{log}");
    assert_eq!(player.run("log_path"), json!(player.path("sheepfold.log")));
}
