//! A disk that is really full, or read-only. Each test mounts a small tmpfs, and says that it was
//! skipped where it may not.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, SystemTime};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::boards::blank;
use crate::editor::draw_row;
use crate::player::{Player, list};

struct Disk(TempDir);

impl Disk {
    fn mount() -> Option<Self> {
        let disk = Self(TempDir::new().ok()?);
        if !run("mount", &["-t", "tmpfs", "-o", "size=1m", "tmpfs"], disk.0.path()) {
            // Not through `eprintln!`, which the test runner hides.
            let _ = writeln!(
                io::stderr(),
                "SKIPPED: a test of a full disk, since no tmpfs can be mounted"
            );
            return None;
        }
        Some(disk)
    }

    fn filler(&self) -> PathBuf {
        self.0.path().join("filler")
    }

    fn fill(&self) {
        let error = fs::write(self.filler(), vec![1; 2 << 20]).expect_err("the disk is small");
        assert_eq!(error.kind(), io::ErrorKind::StorageFull);
    }

    fn free(&self) {
        fs::remove_file(self.filler()).expect("the filler can be removed");
    }

    fn remount(&self, mode: &str) {
        assert!(run("mount", &["-o", &format!("remount,{mode}")], self.0.path()));
    }

    /// A data folder on this disk, in which no app is running yet.
    fn folder_with(&self, files: &[(String, Vec<u8>)]) -> TempDir {
        let folder = TempDir::new_in(self.0.path()).expect("a folder can be made");
        crate::player::write_files(folder.path(), files);
        folder
    }
}

impl Drop for Disk {
    fn drop(&mut self) {
        run("umount", &["-l"], self.0.path());
    }
}

fn run(program: &str, args: &[&str], path: &Path) -> bool {
    Command::new(program).args(args).arg(path).output().is_ok_and(|done| done.status.success())
}

/// The files of someone with the level "Old" who was killed during an import of the level "New",
/// after that was written and before "Old" was removed. And the export.
fn killed_during_import() -> (Vec<(String, Vec<u8>)>, Player) {
    let (old, new) = (Player::playing("meadow-1"), Player::playing("hanzi-2"));
    old.keep("Old", &blank(9, 3));
    new.keep("New", &blank(9, 3));
    new.keep("New too", &blank(9, 3));
    let one_new_level =
        new.files().into_iter().filter(|(name, _)| name.starts_with("levels")).take(2);
    let journal = ("incoming.json".into(), new.export());
    (old.files().into_iter().chain(one_new_level).chain([journal]).collect(), new)
}

#[test]
fn a_draft_drawn_on_a_full_disk_is_written_once_there_is_room() {
    let Some(disk) = Disk::mount() else { return };
    let player = Player::in_folder(disk.folder_with(&[]));
    player.start(json!({ "level": "meadow-1" }));
    draw_row(&player, 1, 4, 1);
    disk.fill();
    draw_row(&player, 1, 12, 29);
    assert_eq!(player.overview()["unsaved"], "cannotWrite", "the banner stays on the home screen");
    disk.free();
    assert_eq!(player.ok("pick", json!({ "id": player.solution()[0] }))["unsaved"], Value::Null);
    assert_eq!(list(&player.relaunched().run("editor_current")["tiles"]).len(), 30);
}

#[test]
fn a_best_score_and_a_gomoku_game_from_a_full_disk_are_written_once_there_is_room() {
    let Some(disk) = Disk::mount() else { return };
    let player = Player::in_folder(disk.folder_with(&[]));
    player.play_level(&player.keep("Barn", &blank(18, 3)));
    disk.fill();
    assert_eq!(player.win()["reward"]["place"], 1);
    player.start_gomoku(json!({ "opponent": null }));
    assert_eq!(player.run("gomoku_resign")["unsaved"], "cannotWrite");
    disk.free();
    assert_eq!(player.overview()["unsaved"], Value::Null);
    let relaunched = player.relaunched();
    assert_eq!(list(&relaunched.levels()[0]["scores"]["top"]).len(), 1);
    assert_eq!(relaunched.everything(), player.everything());
}

#[test]
fn an_interrupted_import_is_all_new_on_a_full_disk_and_is_finished_later() {
    let Some(disk) = Disk::mount() else { return };
    let (files, new) = killed_during_import();
    let folder = disk.folder_with(&files);
    disk.fill();
    let player = Player::in_folder(folder);
    assert_eq!((player.levels(), player.view()), (new.levels(), new.view()));
    let overview = player.overview();
    assert_eq!([&overview["interruptedImport"], &overview["unsaved"]], ["finished", "cannotWrite"]);
    assert_eq!(player.relaunched().levels(), new.levels(), "and so it is after another kill");

    player.pick(&new.solution()[..2]);
    disk.free();
    assert_eq!(player.overview()["unsaved"], Value::Null);
    let relaunched = player.relaunched();
    assert_eq!((relaunched.levels(), relaunched.view()), (new.levels(), player.view()));
    assert_eq!(relaunched.overview()["interruptedImport"], Value::Null);
}

#[test]
fn a_journal_from_a_read_only_launch_does_not_replace_later_play() {
    let Some(disk) = Disk::mount() else { return };
    let folder = disk.folder_with(&killed_during_import().0);
    disk.remount("ro");
    let player = Player::in_folder(folder);
    disk.remount("rw");
    player.start(json!({ "level": "hanzi-3" }));
    assert_eq!(player.relaunched().view(), player.view());
}

#[test]
fn a_journal_older_than_the_save_becomes_a_backup_and_the_player_is_told() {
    let (folder, (files, new)) = (TempDir::new().unwrap(), killed_during_import());
    crate::player::write_files(folder.path(), &files);
    let journal = File::options().write(true).open(folder.path().join("incoming.json")).unwrap();
    journal.set_modified(SystemTime::now() - Duration::from_secs(3600)).unwrap();
    let player = Player::in_folder(folder);
    assert_eq!(player.view()["title"]["origin"]["id"], "meadow-1");
    assert_eq!(player.overview()["interruptedImport"], "setAside");
    player.ok("offer_backup", json!({ "backup": player.run("list_backups")[0] }));
    player.run("accept_offer");
    assert_eq!(player.everything(), new.everything());
}

#[test]
fn what_is_salvaged_on_a_full_disk_is_there_at_the_next_launch_too() {
    let Some(disk) = Disk::mount() else { return };
    let source = Player::playing("meadow-1");
    source.win();
    let save = source.file("progress.json");
    let folder = disk.folder_with(&[("progress.json".into(), save[..save.len() - 20].into())]);
    disk.fill();
    let player = Player::in_folder(folder);
    assert_eq!(
        (player.overview()["unsaved"].take(), player.relaunched().tally()),
        (json!("cannotWrite"), (1, 1))
    );
    disk.free();
    player.overview();
    let relaunched = player.relaunched();
    assert_eq!(
        (relaunched.overview()["recovery"].take(), relaunched.tally()),
        (Value::Null, (1, 1))
    );
}
