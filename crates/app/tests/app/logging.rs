use std::sync::Mutex;
use std::{fs, thread};

use log::{Log, Metadata, Record};
use serde_json::json;
use sheepfold_app::api::logging;

use crate::player::Player;

/// Stands in for the shell's log file.
struct Lines(Mutex<String>);

impl Log for Lines {
    fn enabled(&self, about: &Metadata) -> bool {
        logging::is_ours(about)
    }

    fn log(&self, record: &Record) {
        if let (true, Ok(mut lines)) = (self.enabled(record.metadata()), self.0.lock()) {
            *lines += &(logging::format_line(record) + "\n");
        }
    }

    fn flush(&self) {}
}

static LINES: Lines = Lines(Mutex::new(String::new()));

/// A process has one log, so this is the only test that starts it.
#[test]
fn the_log_tells_what_went_wrong_and_nothing_private() {
    log::set_logger(&LINES).unwrap();
    log::set_max_level(log::LevelFilter::Info);
    logging::start();
    let player = Player::new();
    Player::with_files(&[("progress.json", b"secret")]).overview();
    player.assert_rejected("new_game", json!({ "source": { "level": "secret" } }), "unknownLevel");
    player.assert_rejected("new_game", json!({ "source": "secret" }), "badCall");
    player.assert_rejected("gomoku_read_text", json!({ "text": "secret" }), "badRecord");
    player.app().choose_file(player.path("secret.sgf"));
    player.assert_rejected("gomoku_open_file", json!({}), "cannotReadFile");
    player.ok("log_page_error", json!({ "message": "SyntaxError: \"a \"secret\"\" is not JSON" }));
    player.ok("log_page_error", json!({ "message": "long\n".repeat(1000) }));
    log::warn!(target: "another_crate", "secret");
    let name = "secret";
    assert!(thread::spawn(move || panic!("no such {name:?}")).join().is_err());

    let log = LINES.0.lock().unwrap().clone();
    for told in [
        concat!("started Sheepfold ", env!("CARGO_PKG_VERSION")),
        std::env::consts::OS,
        "Progress could not be loaded from its json: Damaged",
        "unknownLevel",
        "badRecord",
        "could not be read: entity not found",
        "page: SyntaxError: … is not JSON",
        "logging.rs:",
        ": no such …",
    ] {
        assert!(log.contains(told), "{told} is not in {log}");
    }
    let folder = player.path("").display().to_string();
    assert!(!log.contains("secret") && !log.contains(&folder), "{log}");
    assert!(log.lines().all(|line| line.chars().count() < 1100 && line != "long"));
}

#[test]
fn a_copy_of_the_log_has_its_older_file_too() {
    let player =
        Player::with_files(&[("sheepfold_1.log", b"older\n"), ("sheepfold.log", b"newer\n")]);
    let older = fs::File::options().write(true).open(player.path("sheepfold_1.log")).unwrap();
    older.set_modified(std::time::UNIX_EPOCH).unwrap();
    player.app().choose_file(player.path("copy"));
    assert_eq!(player.run("save_log"), true);
    assert!(player.file("copy").ends_with(b"\nolder\nnewer\n"));
    assert_eq!(player.run("log_path"), json!(player.path("sheepfold.log")));
}
