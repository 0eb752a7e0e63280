//! Copies the app's source for the `save` target, less every item that names Tauri.
//!
//! Loading a save reaches most of the app's modules, and none of their Tauri code. Linking the app
//! itself would mean building Tauri, GTK's bindings and the UI with coverage counters. Items are
//! found by rustfmt's indentation and replaced by blank lines, so a panic's line is the real one.

use std::collections::BTreeSet;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

const SOURCE: &str = "../src-tauri/src";
/// These only connect the rest to the window, and nothing calls them.
const LEFT_OUT: [&str; 3] = ["bindings", "commands", "lifecycle"];
const INDENT: &str = "    ";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={SOURCE}");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let (mut files, mut removed) = (Vec::new(), BTreeSet::new());
    read_all(Path::new(SOURCE), &mut files)?;
    let mut modules = String::new();
    for (_, text) in &mut files {
        *text = without_tauri(text, &mut removed);
    }
    for (path, text) in files {
        let relative = path.strip_prefix(SOURCE)?;
        let copy = out.join(relative);
        fs::create_dir_all(copy.parent().ok_or("a file has a folder")?)?;
        fs::write(&copy, String::from_iter(text.lines().map(|line| opened(line, &removed))))?;
        let module = relative.with_extension("").to_string_lossy().replace('\\', "/");
        let module = module.trim_end_matches("/mod");
        if !module.contains('/')
            && !["lib", "main"].contains(&module)
            && !LEFT_OUT.contains(&module)
        {
            modules += &format!("#[path = {copy:?}] mod {module};\n");
        }
    }
    Ok(fs::write(out.join("app.rs"), modules)?)
}

fn read_all(folder: &Path, files: &mut Vec<(PathBuf, String)>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        match entry?.path() {
            path if path.is_dir() => read_all(&path, files)?,
            path => files.push((path.clone(), fs::read_to_string(path)?)),
        }
    }
    Ok(())
}

/// Notes the names of the public functions that it removes.
fn without_tauri(text: &str, removed: &mut BTreeSet<String>) -> String {
    let imports = items(text, "").into_iter().filter(|item| item.trim().starts_with("use tauri"));
    let imported = imports.flat_map(words).filter(|word| word.starts_with(char::is_uppercase));
    // `Error` is imported under another name, since the app has its own.
    let imported = BTreeSet::from_iter(imported.filter(|&word| word != "Error"));
    let names_tauri =
        |item: &str| words(item).any(|word| word.starts_with("tauri") || imported.contains(word));
    let mut kept = String::new();
    for item in items(text, "") {
        let head = item.find("\nimpl ").and_then(|at| Some(at + item[at..].find("{\n")? + 2));
        let parts = match head {
            Some(end) => [vec![&item[..end]], items(&item[end..], INDENT)].concat(),
            None => vec![item],
        };
        for part in parts {
            if names_tauri(part) {
                let name = part.split_once("\npub fn ").and_then(|(_, rest)| words(rest).next());
                removed.extend(name.map(str::to_owned));
                kept.extend(part.matches('\n'));
            } else {
                kept += part;
            }
        }
    }
    kept
}

/// Each item at this indentation, with the comments and attributes before it.
fn items<'a>(text: &'a str, indent: &str) -> Vec<&'a str> {
    let (mut items, mut start, mut end) = (Vec::new(), 0, 0);
    for line in text.split_inclusive('\n') {
        end += line.len();
        let own = line.strip_prefix(indent).filter(|rest| !rest.starts_with([' ', '/']));
        if end == text.len() || own.is_some_and(|rest| rest.trim_end().ends_with([';', '}'])) {
            items.push(&text[std::mem::replace(&mut start, end)..end]);
        }
    }
    items
}

/// The words of the code, without those of its comments.
fn words(code: &str) -> impl Iterator<Item = &str> {
    let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
    lines.flat_map(|line| line.split(|letter: char| !letter.is_alphanumeric() && letter != '_'))
}

/// Makes modules and functions public for the target, and drops re-exports of what was removed.
fn opened(line: &str, removed: &BTreeSet<String>) -> String {
    let exported = line.strip_prefix("pub use ").and_then(|path| path.rsplit_once("::"));
    if exported.is_some_and(|(_, name)| removed.contains(name.trim_end_matches(';'))) {
        "\n".to_owned()
    } else if line.starts_with("mod ") || line.starts_with("fn ") {
        format!("pub {line}\n")
    } else {
        format!("{line}\n")
    }
}
