use serde_json::{Value, json};
use sheepfold_tiles::dealer::{Order, deal};
use sheepfold_tiles::sketch::Brush::{Draw, Erase};
use sheepfold_tiles::sketch::*;
use sheepfold_tiles::{BoardFile, Difficulty, Layout, levels};

use super::hand::*;

const ORDER: Order = Order { difficulty: Difficulty::Easy, kinds: None, seed: 1 };

/// One row of tiles with these kinds, the first under `(4, 4)`.
fn row(kinds: &[Option<i64>], pool: Value) -> Editor {
    let tile = |(n, kind)| json!({ "x": 8 * n, "y": 0, "z": 7, "kind": kind });
    let tiles: Vec<_> = kinds.iter().enumerate().map(tile).collect();
    let file = json!({ "tray": 5, "tiles": tiles, "pool": pool }).to_string();
    let file: BoardFile = serde_json::from_str(&file).expect("it is a board file");
    Sketch::from(&Layout::try_from(file).expect("it is a layout")).into()
}

fn layout(editor: &Editor) -> Layout {
    editor.sketch().layout().expect("it is in threes")
}

#[test]
fn every_built_in_board_keeps_its_cover_and_its_blind_tiles() {
    let signature = |layout: &Layout| {
        let shape = layout.shape();
        let mut ids: Vec<_> = shape.ids().collect();
        ids.sort_by_key(|&id| (shape.place(id).z, shape.place(id).y, shape.place(id).x));
        let of = |id| (shape.above(id).len(), shape.below(id).len(), shape.place(id).blind);
        ids.into_iter().map(of).collect::<Vec<_>>()
    };
    for level in levels::all() {
        let original = level.layout(1);
        let editor = Editor::from(Sketch::from(&original));
        assert_eq!(signature(&layout(&editor)), signature(&original), "{}", level.id);
    }
}

#[test]
fn the_mirrors_stand_at_the_middle_of_a_board_that_is_opened() {
    let mut editor = row(&[None; 6], json!({}));
    apply(&mut editor, &[press(Pen { mirror: Mirror::LeftRight, ..pen(Erase, 1) }, (4, 4))]);
    assert_eq!(spots(&editor), [(8, 0, 1), (16, 0, 1), (24, 0, 1), (32, 0, 1)]);
}

#[test]
fn a_sketch_says_why_it_is_not_yet_a_layout() {
    assert_eq!(Sketch::default().layout(), Err(SketchError::NothingDrawn));
    let editor = drawn(&[press(pen(Draw, 1), (4, 4)), drag(&[(36, 4)])]);
    assert_eq!(editor.sketch().layout(), Err(SketchError::SpareTiles { spare: 2 }));
}

#[test]
fn fixed_faces_and_the_tray_are_kept_until_the_faces_are_freed() {
    let kinds = [4, 4, 4, 9, 9, 9].map(Some);
    let mut editor = row(&kinds, json!({}));
    assert_eq!((layout(&editor).fixed(), layout(&editor).tray()), (&kinds[..], 5));
    apply(&mut editor, &[Edit::FreeFaces]);
    assert_eq!(layout(&editor).fixed(), [None; 6]);
    apply(&mut editor, &[Edit::Undo]);
    assert_eq!(layout(&editor).fixed(), kinds);
}

#[test]
fn triples_broken_by_erasing_are_dealt_afresh() {
    let mut editor = row(&[1, 2, 3, 1, 2, 3, 1, 2, 3, 4, 4, 4].map(Some), json!({}));
    apply(&mut editor, &[press(pen(Erase, 1), (4, 4)), drag(&[(20, 4)])]);
    assert_eq!(layout(&editor).fixed().iter().flatten().collect::<Vec<_>>(), [&4; 3]);
    assert!(deal(&layout(&editor), &ORDER).is_ok());
}

#[test]
fn a_pool_counts_while_it_fills_the_blank_tiles() {
    let mut editor = row(&[None; 6], json!({ "500": 1, "-3": 1 }));
    assert_eq!(Vec::from_iter(layout(&editor).pool().clone()), [(0, 1), (1, 1)]);
    apply(&mut editor, &[press(pen(Draw, 2), (4, 4)), drag(&[(20, 4)])]);
    assert!(layout(&editor).pool().is_empty());
    assert!(deal(&layout(&editor), &ORDER).is_ok());
}

#[test]
fn a_saved_sketch_that_breaks_a_rule_is_not_read() {
    let whole = json!({
        "tiles": [[0, 0, 1, 19, false]], "axes": { "x": 0, "y": 0 }, "tray": 7, "pool": [],
    });
    assert!(serde_json::from_value::<Sketch>(whole.clone()).is_ok());
    let faults = [
        ("tiles", json!([[0, 0, 1, null, false], [7, 7, 1, null, false]])),
        ("tiles", json!([[0, 0, 0, null, false]])),
        ("tiles", json!([[i32::MAX, 0, 1, null, false]])),
        ("tiles", json!([[0, 0, 1, 20, false]])),
        ("axes", json!({ "x": i32::MIN, "y": 0 })),
        ("tray", json!(2)),
        ("pool", json!([[20, 1]])),
    ];
    for (field, value) in faults {
        let mut damaged = whole.clone();
        damaged[field] = value;
        assert!(serde_json::from_value::<Sketch>(damaged.clone()).is_err(), "{damaged}");
    }
}
