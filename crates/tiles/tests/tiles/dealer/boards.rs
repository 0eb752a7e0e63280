//! Boards for the dealer's tests and its benchmark.

use std::fs;

use sheepfold_tiles::{Deal, Layout};

use crate::shared_data;

/// The distinct shapes of the real deals beside the checkout; none if they are not there.
pub fn real_layouts() -> Vec<Layout> {
    let Some(folder) = shared_data::folder("deals") else { return Vec::new() };
    let entries = fs::read_dir(folder).expect("the folder can be listed");
    let mut files: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    files.retain(|file| file.extension().is_some_and(|extension| extension == "json"));
    files.sort();
    let mut layouts = Vec::new();
    for file in files {
        let text = fs::read(file).expect("a listed file can be read");
        let layout = serde_json::from_slice::<Deal>(&text).expect("it is a deal").blank_layout();
        if !layouts.contains(&layout) {
            layouts.push(layout);
        }
    }
    layouts
}
