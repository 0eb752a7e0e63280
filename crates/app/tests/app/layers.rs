//! Dependencies run one way: between the app's modules, and between the files of any crate.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

type Graph = BTreeMap<String, BTreeSet<String>>;

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into()
}

/// A module's code, that of its children included, without comments or unit tests.
fn code(path: &Path) -> String {
    if path.is_dir() {
        return entries(path).map(|child| code(&child)).collect();
    }
    let text = fs::read_to_string(path).unwrap_or_default();
    let lines = text.lines().take_while(|line| *line != "#[cfg(test)]");
    lines.filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n")
}

/// The first name of each path that begins with `root`, as in `root::a::B` or `root::{a::B, c}`.
fn names_under(root: &str, code: &str) -> BTreeSet<String> {
    let name = |path: &str| -> String {
        path.trim_start().chars().take_while(|&c| c.is_alphanumeric() || c == '_').collect()
    };
    let mut names = BTreeSet::new();
    for path in code.split(&format!("{root}::")).skip(1) {
        let Some(group) = path.strip_prefix('{') else {
            names.insert(name(path));
            continue;
        };
        names.insert(name(group));
        let mut depth = 1;
        for (at, mark) in group.char_indices() {
            match mark {
                '{' => depth += 1,
                '}' if depth == 1 => break,
                '}' => depth -= 1,
                ',' if depth == 1 => _ = names.insert(name(&group[at + 1..])),
                _ => {}
            }
        }
    }
    names
}

/// Each use of a module that is not before its user in `order`.
fn uses_against(order: &[&str], code_of: impl Fn(&str) -> String) -> Vec<String> {
    let against = |(at, user): (usize, &&str)| {
        let used = names_under("crate", &code_of(user));
        let later = order[at + 1..].iter().filter(|later| used.contains(**later));
        later.map(|later| format!("{user} uses {later}")).collect::<Vec<_>>()
    };
    order.iter().enumerate().flat_map(against).collect()
}

/// The files that are in a circle, or that depend on one.
fn in_circles(mut graph: Graph) -> Vec<String> {
    loop {
        let left: BTreeSet<_> = graph.keys().cloned().collect();
        graph.retain(|user, used| used.iter().any(|used| used != user && left.contains(used)));
        if graph.len() == left.len() {
            return left.into_iter().collect();
        }
    }
}

/// What each child of a module uses of its siblings, by their names or through the parent's `use`.
fn siblings(folder: &Path, is_root: bool) -> Graph {
    let is_parent = |path: &PathBuf| ["mod", "lib", "main"].contains(&stem(path).as_str());
    let (parents, children): (Vec<_>, Vec<_>) = entries(folder).partition(is_parent);
    let parent: String = parents.iter().map(|path| code(path)).collect();
    let mut defined_in = BTreeMap::new();
    for child in children.iter().map(|path| stem(path)) {
        let exported = names_under(&format!("use {child}"), &parent);
        defined_in.extend(exported.into_iter().map(|name| (name, child.clone())));
    }
    let uses = |path: &PathBuf| {
        let code = code(path);
        let mut names = if path.is_dir() { BTreeSet::new() } else { names_under("super", &code) };
        let own_path = if is_root { "crate".into() } else { format!("crate::{}", stem(folder)) };
        names.extend(names_under(&own_path, &code));
        let module = |name: String| defined_in.get(&name).cloned().unwrap_or(name);
        (stem(path), names.into_iter().map(module).collect())
    };
    children.iter().map(uses).collect()
}

fn circles_under(folder: &Path, is_root: bool) -> Vec<String> {
    let own = in_circles(siblings(folder, is_root));
    let own = (!own.is_empty()).then(|| format!("{}: {}", folder.display(), own.join(", ")));
    let below = entries(folder).filter(|path| path.is_dir());
    own.into_iter().chain(below.flat_map(|path| circles_under(&path, false))).collect()
}

#[test]
fn a_module_uses_only_those_above_it_in_lib_rs() {
    let lib = code(Path::new("src/lib.rs"));
    let declared = lib.lines().filter_map(|line| line.split_once("mod ")?.1.strip_suffix(';'));
    let order: Vec<_> = declared.collect();
    assert_eq!(order.len() + 1, entries(Path::new("src")).count());
    let code_of = |module: &str| {
        let path = Path::new("src").join(module);
        code(&path) + &code(&path.with_extension("rs"))
    };
    assert_eq!(uses_against(&order, code_of), [""; 0]);
}

#[test]
fn no_files_of_any_crate_use_each_other_in_a_circle() {
    let sources =
        entries(Path::new("..")).chain(["../../src-tauri".into()]).map(|it| it.join("src"));
    assert_eq!(sources.flat_map(|src| circles_under(&src, true)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn both_checks_can_fail() {
    let code_of = |module: &str| match module {
        "low" => "use crate::{low::{A, high}, high::B};".into(),
        _ => "crate::low::f()".into(),
    };
    assert_eq!(uses_against(&["low", "high"], code_of), ["low uses high"]);

    let folder = tempfile::TempDir::new().unwrap();
    let files =
        [("mod", "pub use a::A;"), ("a", "use super::b::B;"), ("b", "use super::A;"), ("c", "")];
    for (name, code) in files {
        fs::write(folder.path().join(name).with_extension("rs"), code).unwrap();
    }
    assert_eq!(in_circles(siblings(folder.path(), false)), ["a", "b"]);
}
