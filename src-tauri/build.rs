//! Builds the UI before Tauri embeds it, so that `cargo run` and `cargo install` need no other step.

use std::error::Error;
use std::fs;
use std::path::Path;
use std::process::Command;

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
    if packages_are_stale(root) {
        npm(root, &["ci", "--include=dev"])?;
    }
    npm(root, &["run", "build"])?;
    tauri_build::build();
    Ok(())
}

fn packages_are_stale(root: &Path) -> bool {
    let modified = |file| fs::metadata(root.join(file)).and_then(|meta| meta.modified()).ok();
    modified("node_modules/.package-lock.json") < modified("package-lock.json")
}

fn npm(root: &Path, args: &[&str]) -> Result<(), String> {
    let program = if cfg!(windows) { "npm.cmd" } else { "npm" };
    let status = Command::new(program).args(args).current_dir(root).status().map_err(|error| {
        format!("the UI is built with Node.js 20.19 or later, and npm did not start: {error}")
    })?;
    if status.success() { Ok(()) } else { Err(format!("`npm {}` failed", args.join(" "))) }
}
