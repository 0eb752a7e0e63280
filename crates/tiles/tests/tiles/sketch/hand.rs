//! Short ways to draw and to look.

use sheepfold_tiles::sketch::*;

pub fn pen(brush: Brush, layer: i32) -> Pen {
    Pen { brush, layer, mirror: Mirror::Off }
}

pub fn press(pen: Pen, (x, y): (i32, i32)) -> Edit {
    Edit::Press { pen, at: Point { x, y } }
}

pub fn drag(through: &[(i32, i32)]) -> Edit {
    Edit::Drag { through: through.iter().map(|&(x, y)| Point { x, y }).collect() }
}

#[track_caller]
pub fn apply(editor: &mut Editor, edits: &[Edit]) {
    for edit in edits {
        editor.apply(edit).unwrap_or_else(|error| panic!("{edit:?}: {error}"));
    }
}

#[track_caller]
pub fn drawn(edits: &[Edit]) -> Editor {
    let mut editor = Editor::default();
    apply(&mut editor, edits);
    editor
}

/// Each tile's `(x, y, z)`, bottom layer first, row by row.
pub fn spots(editor: &Editor) -> Vec<(i32, i32, i32)> {
    editor.sketch().tiles().map(|(Spot { x, y, z }, _)| (x, y, z)).collect()
}
