//! Someone playing the app in a folder of their own.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::test_app::TestApp;

pub struct Player {
    app: TestApp,
    folder: TempDir,
}

impl Player {
    pub fn new() -> Self {
        Self::with_files(&[])
    }

    pub fn with_files(files: &[(&str, &[u8])]) -> Self {
        Self::with_owned_files(&Vec::from_iter(
            files.iter().map(|&(name, bytes)| (name.into(), bytes.into())),
        ))
    }

    pub fn with_owned_files(files: &[(String, Vec<u8>)]) -> Self {
        let folder = TempDir::new().expect("a temporary folder can be made");
        write_files(folder.path(), files);
        Self::in_folder(folder)
    }

    pub fn in_folder(folder: TempDir) -> Self {
        Self { app: TestApp::launch(folder.path()), folder }
    }

    pub fn playing(level: &str) -> Self {
        let player = Self::new();
        player.start(json!({ "level": level }));
        player
    }

    /// A fresh app on a copy of the data folder as it is now, as after a kill.
    pub fn relaunched(&self) -> Self {
        Self::with_owned_files(&self.files())
    }

    pub fn files(&self) -> Vec<(String, Vec<u8>)> {
        read_files(self.folder.path())
    }

    /// `progress.json`, which lacks the moves made since the game was started or left.
    pub fn save(&self) -> Value {
        serde_json::from_slice(&self.file("progress.json")).expect("the save is JSON")
    }

    /// For a command whose error is looked into, or that runs on another thread.
    pub fn app(&self) -> TestApp {
        self.app.clone()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn file(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    #[track_caller]
    pub fn ok(&self, command: &str, args: Value) -> Value {
        self.app.invoke(command, args).unwrap_or_else(|error| panic!("{command}: {error}"))
    }

    #[track_caller]
    pub fn run(&self, command: &str) -> Value {
        self.ok(command, json!({}))
    }

    /// Expects an error with this code, and the save byte for byte as it was.
    #[track_caller]
    pub fn assert_rejected(&self, command: &str, args: Value, code: &str) {
        let state = || (fs::read(self.path("progress.json")).ok(), self.view());
        let before = state();
        assert_eq!(self.app.invoke(command, args).expect_err("it is rejected")["code"], code);
        assert!(state() == before, "{command} was rejected, and yet changed something");
    }

    pub fn start(&self, source: Value) -> Value {
        self.ok("new_game", json!({ "source": source, "seed": 1 }))["view"].take()
    }

    /// The current game's view without its clock, or null.
    pub fn view(&self) -> Value {
        let mut view = self.run("current_game")["view"].clone();
        view.as_object_mut().map(|fields| fields.remove("timeMs"));
        view
    }

    pub fn overview(&self) -> Value {
        self.run("get_overview")
    }

    pub fn set(&self, setting: &str, value: Value) {
        let mut settings = self.overview()["settings"].take();
        settings[setting] = value;
        self.ok("set_settings", json!({ "settings": settings }));
    }

    /// Returns the last view.
    pub fn pick(&self, ids: &[Value]) -> Value {
        let views = ids.iter().map(|id| self.ok("pick", json!({ "id": id }))["view"].take());
        views.fold(Value::Null, |_, view| view)
    }

    /// From the save, since no command gives it.
    pub fn solution(&self) -> Vec<Value> {
        list(&self.save()["table"]["games"][0]["game"]["deal"]["solution"])
    }

    pub fn win(&self) -> Value {
        self.pick(&self.solution())
    }

    pub fn win_by_hints(&self) -> Value {
        loop {
            let view = self.pick(&[self.run("hint")["hint"]["id"].take()]);
            if view["status"] != "playing" {
                return view;
            }
        }
    }

    /// Picks whatever is least like the tray until it is full.
    pub fn lose(&self) -> Value {
        let mut view = self.view();
        while view["status"] == "playing" {
            let tray = list(&view["tray"]);
            let in_tray =
                |tile: &Value| tray.iter().filter(|held| held["kind"] == tile["kind"]).count();
            let free = list(&view["board"]).into_iter().filter(|tile| tile["free"] == true);
            view = self.pick(&[free.min_by_key(in_tray).expect("a tile is free")["id"].take()]);
        }
        assert_eq!(view["status"], "lost");
        view
    }

    /// Games finished and games won, over all difficulties.
    pub fn tally(&self) -> (u64, u64) {
        let bands = self.overview()["statistics"]["byDifficulty"].take();
        let bands = bands.as_object().expect("it is a map");
        let sum = |field| bands.values().filter_map(|tally| tally[field].as_u64()).sum();
        (sum("played"), sum("won"))
    }
}

/// Every file under a folder, by its path from there. A journal comes last, so that a copy of it is
/// not older than the save.
pub fn read_files(folder: &Path) -> Vec<(String, Vec<u8>)> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        let below = read_files(&entry.path()).into_iter();
        files.extend(below.map(|(path, bytes)| (format!("{name}/{path}"), bytes)));
        files.extend(fs::read(entry.path()).map(|bytes| (name, bytes)));
    }
    files.sort_by_key(|(name, _)| (name == "incoming.json", name.clone()));
    files
}

pub fn write_files(folder: &Path, files: &[(String, Vec<u8>)]) {
    for (name, bytes) in files {
        let path = folder.join(name);
        path.parent().map(fs::create_dir_all).transpose().expect("its folder can be made");
        fs::write(path, bytes).expect("the file can be written");
    }
}

#[track_caller]
pub fn list(value: &Value) -> Vec<Value> {
    value.as_array().expect("it is a list").clone()
}
