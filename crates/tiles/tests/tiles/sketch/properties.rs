//! What holds after every edit of random drawings.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use sheepfold_tiles::dealer::{self, Order};
use sheepfold_tiles::sketch::*;
use sheepfold_tiles::{Difficulty, Place, Shape, TILE_SIZE, levels};

use super::hand::*;

const MIRRORS: &[Mirror] = &[Mirror::Off, Mirror::LeftRight, Mirror::TopBottom, Mirror::Both];
const DIRECTIONS: &[Direction] =
    &[Direction::Left, Direction::Up, Direction::Down, Direction::Right];

const TWISTS: &[BrushTwist] =
    &[BrushTwist::Ice { triples: 2 }, BrushTwist::Vine, BrushTwist::Rope, BrushTwist::Lock];

fn point() -> impl Strategy<Value = Point> {
    (-24..24, -24..24).prop_map(|(x, y)| Point { x, y })
}

fn pens() -> impl Strategy<Value = Pen> {
    let stack = (select(DIRECTIONS), 0..5_u16);
    let brush = prop_oneof![
        4 => Just(Brush::Draw),
        1 => Just(Brush::Erase),
        2 => Just(Brush::Move),
        2 => select(TWISTS).prop_map(|twist| Brush::Twist { twist }),
        1 => stack.prop_map(|(direction, length)| Brush::Stack { direction, length }),
    ];
    (brush, 1..4, select(MIRRORS)).prop_map(|(brush, layer, mirror)| Pen { brush, layer, mirror })
}

/// A stroke, or one edit of another sort.
fn step() -> impl Strategy<Value = Vec<Edit>> {
    let stroke =
        (pens(), point(), prop::collection::vec(point(), 0..3)).prop_map(|(pen, at, on)| {
            let drags = on.into_iter().map(|point| Edit::Drag { through: vec![point] });
            [Edit::Press { pen, at }].into_iter().chain(drags).collect()
        });
    let nudge = (select(DIRECTIONS), select(MIRRORS));
    let other = prop_oneof![
        8 => nudge.prop_map(|(direction, mirror)| Edit::Nudge { direction, mirror }),
        1 => (0..4).prop_map(|layer| Edit::InsertLayer { layer }),
        1 => (0..4).prop_map(|layer| Edit::CopyLayer { layer }),
        1 => (0..4).prop_map(|layer| Edit::RemoveLayer { layer }),
        1 => select(&[Edit::Clear, Edit::FreeFaces, Edit::Deselect][..]),
    ];
    prop_oneof![2 => stroke, 1 => other.prop_map(|edit| vec![edit])]
}

fn edits() -> impl Strategy<Value = Vec<Edit>> {
    let taking_back = select(&[Edit::Undo, Edit::Redo, Edit::Cancel][..]).prop_map(|e| vec![e]);
    let steps = prop::collection::vec(prop_oneof![5 => step(), 1 => taking_back], 0..30);
    steps.prop_map(|steps| steps.concat())
}

/// Makes the edits that are not refused.
fn attempt(editor: &mut Editor, edits: &[Edit]) {
    edits.iter().for_each(|edit| _ = editor.apply(edit));
}

fn spot_set(editor: &Editor) -> BTreeSet<Spot> {
    editor.sketch().tiles().map(|(spot, _)| spot).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_rules_accept_every_sketch_and_agree_on_its_free_tiles(edits in edits()) {
        let mut editor = Editor::default();
        for edit in &edits {
            let before = editor.sketch().clone();
            let changed = editor.apply(edit).is_ok_and(|outcome| outcome.layers.is_some());
            prop_assert_eq!(changed, *editor.sketch() != before, "{:?}", edit);
            prop_assert!(editor.selected().is_subset(&spot_set(&editor)));
            let places: Vec<_> = spots(&editor).iter().map(|&(x, y, z)| Place::new(x, y, z)).collect();
            if !places.is_empty() {
                let shape = Shape::new(places)?;
                let free: Vec<_> = shape.ids().map(|id| shape.above(id).is_empty()).collect();
                prop_assert_eq!(editor.sketch().free(), free);
            }
        }
    }

    #[test]
    fn undo_and_redo_pass_through_the_sketch_after_each_step(
        steps in prop::collection::vec(step(), 0..30),
    ) {
        let mut editor = Editor::default();
        let mut sketches = vec![Sketch::default()];
        for step in &steps {
            attempt(&mut editor, step);
            sketches.push(editor.sketch().clone());
        }
        sketches.dedup();
        for earlier in sketches.iter().rev().skip(1) {
            editor.apply(&Edit::Undo)?;
            prop_assert_eq!(editor.sketch(), earlier);
        }
        prop_assert!(!editor.can_undo());
        for later in &sketches[1..] {
            editor.apply(&Edit::Redo)?;
            prop_assert_eq!(editor.sketch(), later);
        }
        prop_assert!(!editor.can_redo());
    }

    #[test]
    fn drawing_and_erasing_in_both_mirrors_keeps_a_board_symmetric(edits in edits()) {
        let mirrored = |edit| match edit {
            Edit::Press { pen, at } => {
                let brush = if pen.brush == Brush::Move { Brush::Erase } else { pen.brush };
                Edit::Press { pen: Pen { brush, mirror: Mirror::Both, ..pen }, at }
            }
            other => other,
        };
        let mut editor = Editor::default();
        attempt(&mut editor, &edits.into_iter().map(mirrored).collect::<Vec<_>>());
        let spots = spot_set(&editor);
        for &spot in &spots {
            let (x, y) = (-TILE_SIZE - spot.x, -TILE_SIZE - spot.y);
            let twins = [Spot { x, ..spot }, Spot { y, ..spot }];
            prop_assert!(twins.iter().all(|twin| spots.contains(twin)));
        }
    }

    #[test]
    fn the_aim_is_what_the_press_then_does(edits in edits(), pen in pens(), at in point()) {
        let mut editor = Editor::default();
        attempt(&mut editor, &edits);
        let (aim, before) = (editor.aim(pen, at), spot_set(&editor));
        let tiles_before = Vec::from_iter(editor.sketch().tiles());
        attempt(&mut editor, &[Edit::Press { pen, at }]);
        let done = match pen.brush {
            Brush::Move => editor.selected().clone(),
            Brush::Twist { .. } => {
                let changed = editor.sketch().tiles().filter(|tile| !tiles_before.contains(tile));
                changed.map(|(spot, _)| spot).collect()
            }
            _ => &before ^ &spot_set(&editor),
        };
        prop_assert_eq!(aim, Vec::from_iter(done));
    }

    #[test]
    fn a_dealt_board_however_edited_is_saved_whole_and_dealt_once_in_threes(edits in edits()) {
        let dealt = levels::find("mahjong-1").expect("it is built in").deal(1)?.deal;
        let layout = sheepfold_tiles::BoardFile::from(dealt).try_into()?;
        let mut editor = Editor::from(Sketch::from(&layout));
        attempt(&mut editor, &edits);
        let sketch = editor.sketch();
        prop_assert_eq!(&serde_json::from_str::<Sketch>(&serde_json::to_string(sketch)?)?, sketch);
        if sketch.tile_count() > 0 && sketch.spare() == 0 {
            let order = Order { difficulty: Difficulty::Wild, kinds: None, seed: 1 };
            dealer::deal(&sketch.layout()?, &order)?;
        }
    }
}
