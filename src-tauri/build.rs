//! Builds the UI before Tauri embeds it, so that `cargo run` and `cargo install` need no other step.

use std::error::Error;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::SystemTime;

/// The Chinese font is cut to fit the levels' names, and the notices follow the crates in the lock.
const UI_SOURCES: &[&str] = &[
    "Cargo.lock",
    "crates/tiles/levels",
    "ui/index.html",
    "ui/vite.config.ts",
    "ui/src",
    "ui/build",
    "package.json",
    "package-lock.json",
];

fn main() -> Result<(), Box<dyn Error>> {
    // Cargo runs a build script in its package's folder.
    let root = Path::new("..");
    for source in UI_SOURCES {
        println!("cargo:rerun-if-changed={}", root.join(source).display());
    }
    let is_stale = |product: &str, sources: &[&str]| {
        let built = last_modified(&root.join(product));
        sources.iter().any(|source| last_modified(&root.join(source)) > built)
    };
    if is_stale("node_modules/.package-lock.json", &["package-lock.json"]) {
        npm(root, &["ci", "--include=dev"])?;
    }
    // Clippy and each target run this script too. A needless build of the UI would make Cargo compile
    // the app again, and take the files from under any browser test.
    if is_stale("ui/dist/index.html", UI_SOURCES) {
        npm(root, &["run", "build"])?;
    }
    tauri_build::build();
    Ok(())
}

/// The latest change to a file, or to anything in a folder.
fn last_modified(path: &Path) -> Option<SystemTime> {
    let entries = fs::read_dir(path).into_iter().flatten().flatten();
    let own = fs::metadata(path).and_then(|meta| meta.modified()).ok();
    entries.filter_map(|entry| last_modified(&entry.path())).chain(own).max()
}

fn npm(root: &Path, args: &[&str]) -> Result<(), String> {
    let program = if cfg!(windows) { "npm.cmd" } else { "npm" };
    let status = Command::new(program).args(args).current_dir(root).status().map_err(|error| {
        format!("the UI is built with Node.js 20.19 or later, and npm did not start: {error}")
    })?;
    if status.success() { Ok(()) } else { Err(format!("`npm {}` failed", args.join(" "))) }
}
