//! Finds other people's boards and games, which are kept beside the checkout and not in it.
//! The crates' tests include this file by its path.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread;

/// A folder of `../shared/data`. If it is not there, this says that the test was skipped.
pub fn folder(name: &str) -> Option<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data").join(name);
    if folder.is_dir() {
        return Some(folder);
    }
    let test = thread::current().name().unwrap_or("a test").to_owned();
    // The harness would hide what `eprintln!` writes in a test that passes.
    let notice = format!("SKIPPED: the part of {test} that needs ../shared/data/{name}\n");
    io::stderr().write_all(notice.as_bytes()).ok();
    None
}
