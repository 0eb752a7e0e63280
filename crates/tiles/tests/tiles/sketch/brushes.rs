use sheepfold_tiles::limits::{MAX_COORDINATE, MAX_LAYERS, MAX_TILES};
use sheepfold_tiles::sketch::Brush::{Draw, Erase, Move};
use sheepfold_tiles::sketch::*;

use super::hand::*;

fn stack(direction: Direction, length: u16) -> Brush {
    Brush::Stack { direction, length }
}

fn nudge(direction: Direction) -> Edit {
    Edit::Nudge { direction, mirror: Mirror::Off }
}

#[test]
fn a_tile_is_centred_on_the_press_as_nearly_as_the_grid_allows() {
    for (at, corner) in [(-3, -8), (-2, -4), (1, -4), (2, 0), (5, 0), (6, 4)] {
        assert_eq!(spots(&drawn(&[press(pen(Draw, 1), (at, at))])), [(corner, corner, 1)]);
    }
}

#[test]
fn a_press_close_beside_a_tile_lays_its_neighbour() {
    let editor = drawn(&[press(pen(Draw, 1), (4, 4)), press(pen(Draw, 1), (8, 4))]);
    assert_eq!(spots(&editor), [(0, 0, 1), (8, 0, 1)]);
}

#[test]
fn a_quick_wobbly_drag_paints_a_straight_row_and_is_one_step() {
    let mut editor = drawn(&[press(pen(Draw, 2), (4, 4)), drag(&[(18, 7)]), drag(&[(30, 1)])]);
    let row = [(0, 0, 2), (8, 0, 2), (16, 0, 2), (24, 0, 2)];
    assert_eq!(spots(&editor), row);
    assert_eq!(editor.apply(&Edit::Undo), Ok(EditOutcome { layers: Some((2, 2)) }));
    assert_eq!((spots(&editor), editor.can_undo()), (vec![], false));
    apply(&mut editor, &[Edit::Redo]);
    assert_eq!(spots(&editor), row);
}

#[test]
fn a_drag_from_a_nudged_tile_carries_on_in_line_with_it() {
    let start = [press(pen(Draw, 1), (4, 4)), press(pen(Move, 1), (4, 4)), nudge(Direction::Down)];
    let mut editor = drawn(&start);
    apply(&mut editor, &[press(pen(Draw, 1), (4, 4)), drag(&[(12, 4)])]);
    assert_eq!(spots(&editor), [(0, 1, 1), (8, 1, 1)]);
}

#[test]
fn erasing_keeps_to_its_layer() {
    let mut editor = drawn(&[press(pen(Draw, 1), (4, 4)), press(pen(Draw, 2), (4, 4))]);
    apply(&mut editor, &[press(pen(Erase, 1), (-20, 4)), drag(&[(20, 4)])]);
    assert_eq!(spots(&editor), [(0, 0, 2)]);
}

#[test]
fn mirrors_reflect_a_tile_and_leave_one_on_their_line_single() {
    let cases: [(_, _, &[_]); 4] = [
        (Mirror::LeftRight, (12, 4), &[(-16, 0, 1), (8, 0, 1)]),
        (Mirror::TopBottom, (12, 4), &[(8, -8, 1), (8, 0, 1)]),
        (Mirror::Both, (12, 4), &[(-16, -8, 1), (8, -8, 1), (-16, 0, 1), (8, 0, 1)]),
        (Mirror::Both, (0, 0), &[(-4, -4, 1)]),
    ];
    for (mirror, at, laid) in cases {
        let mut editor = drawn(&[press(Pen { mirror, ..pen(Draw, 1) }, at)]);
        assert_eq!(spots(&editor), laid);
        apply(&mut editor, &[press(Pen { mirror, ..pen(Erase, 1) }, at)]);
        assert_eq!(spots(&editor), []);
    }
}

#[test]
fn a_mirrored_twin_is_nudged_the_other_way() {
    let mirror = Mirror::LeftRight;
    let [draw, select] = [Draw, Move].map(|brush| press(Pen { brush, layer: 1, mirror }, (12, 4)));
    let editor = drawn(&[draw, select, Edit::Nudge { direction: Direction::Right, mirror }]);
    assert_eq!(spots(&editor), [(-17, 0, 1), (9, 0, 1)]);
}

#[test]
fn a_tile_dragged_past_the_reflection_of_another_leaves_that_one_be() {
    let mut editor = drawn(&[press(pen(Draw, 1), (-12, 20)), press(pen(Draw, 1), (12, 4))]);
    let mirrored = Pen { mirror: Mirror::LeftRight, ..pen(Move, 1) };
    apply(&mut editor, &[press(mirrored, (12, 4)), drag(&[(12, 36)])]);
    assert_eq!(spots(&editor), [(-16, 16, 1), (8, 32, 1)]);
}

#[test]
fn a_blind_stack_rises_a_layer_a_tile_and_is_moved_and_erased_whole() {
    let mut editor = drawn(&[press(pen(stack(Direction::Left, 3), 2), (4, 4))]);
    assert_eq!(spots(&editor), [(0, 0, 2), (-1, 0, 3), (-2, 0, 4)]);
    assert!(editor.sketch().tiles().all(|(_, tile)| tile.blind));
    apply(&mut editor, &[press(pen(Move, 3), (4, 4)), drag(&[(4, 9)])]);
    assert_eq!(spots(&editor), [(0, 4, 2), (-1, 4, 3), (-2, 4, 4)]);
    apply(&mut editor, &[press(pen(Erase, 1), (-2, 6))]);
    assert_eq!(spots(&editor).len(), 3, "it has no tile on layer 1");
    apply(&mut editor, &[press(pen(Erase, 2), (-2, 6))]);
    assert_eq!(spots(&editor), []);
}

#[test]
fn a_stack_or_a_nudge_into_a_tile_is_refused_whole() {
    let mut editor = drawn(&[press(pen(Draw, 3), (12, 4)), drag(&[(20, 4)])]);
    let in_the_way = Err(SketchError::InTheWay { layer: 3 });
    assert_eq!(editor.apply(&press(pen(stack(Direction::Right, 5), 1), (4, 4))), in_the_way);
    assert_eq!(editor.apply(&nudge(Direction::Right)), Err(SketchError::NothingSelected));
    apply(&mut editor, &[press(pen(Move, 3), (12, 4))]);
    assert_eq!(editor.apply(&nudge(Direction::Right)), in_the_way);
    assert_eq!(spots(&editor), [(8, 0, 3), (16, 0, 3)]);
}

#[test]
fn a_cancelled_stroke_leaves_even_redo_as_it_was() {
    let mut editor = drawn(&[press(pen(Draw, 1), (4, 4)), Edit::Undo]);
    apply(&mut editor, &[press(pen(Draw, 1), (40, 4)), drag(&[(60, 4)]), Edit::Cancel, Edit::Redo]);
    assert_eq!(spots(&editor), [(0, 0, 1)]);
}

#[test]
fn layers_are_inserted_copied_and_removed() {
    let mut editor = drawn(&[press(pen(Draw, 1), (4, 4)), press(pen(Draw, 2), (8, 4))]);
    apply(&mut editor, &[Edit::CopyLayer { layer: 1 }]);
    assert_eq!(spots(&editor), [(0, 0, 1), (0, 0, 2), (4, 0, 3)]);
    apply(&mut editor, &[Edit::InsertLayer { layer: 2 }]);
    assert_eq!(spots(&editor), [(0, 0, 1), (0, 0, 3), (4, 0, 4)]);
    apply(&mut editor, &[Edit::RemoveLayer { layer: 3 }]);
    assert_eq!(spots(&editor), [(0, 0, 1), (4, 0, 3)]);
}

#[test]
fn undo_reaches_back_its_stated_number_of_steps() {
    let presses = (0..UNDO_STEPS as i32 + 5).map(|n| press(pen(Draw, 1), (8 * n, 0)));
    let mut editor = drawn(&presses.collect::<Vec<_>>());
    while editor.can_undo() {
        apply(&mut editor, &[Edit::Undo]);
    }
    assert_eq!(editor.sketch().tile_count(), 5);
}

#[test]
fn each_limit_is_reached_and_not_passed() {
    let top = MAX_LAYERS as i32;
    let too_high = Err(SketchError::NoSuchLayer { limit: MAX_LAYERS });
    let mut editor = drawn(&[press(pen(stack(Direction::Up, 2), top - 1), (4, 4))]);
    for layer in [i32::MIN, 0, top + 1, i32::MAX] {
        assert_eq!(editor.apply(&press(pen(Draw, layer), (40, 4))), too_high);
    }
    assert_eq!(editor.apply(&press(pen(stack(Direction::Up, 3), top - 1), (40, 4))), too_high);
    assert_eq!(editor.apply(&Edit::InsertLayer { layer: 1 }), too_high);

    let too_far = Err(SketchError::OffTheBoard { limit: MAX_COORDINATE });
    let edge = (MAX_COORDINATE + 4, 4);
    apply(&mut editor, &[press(pen(Draw, 1), edge), press(pen(Move, 1), edge)]);
    assert_eq!(editor.apply(&drag(&[(i32::MAX, i32::MIN)])), too_far);
    assert_eq!(editor.apply(&nudge(Direction::Right)), too_far);

    let rows = (1..=5).flat_map(|row| [(-4000, 16 * row), (4000, 16 * row)]).collect::<Vec<_>>();
    apply(&mut editor, &[press(pen(Draw, 1), rows[0]), drag(&rows)]);
    assert_eq!(editor.sketch().tile_count(), MAX_TILES);
    let full = Err(SketchError::BoardFull { limit: MAX_TILES });
    assert_eq!(editor.apply(&drag(&[(0, -80)])), full);
    assert_eq!(editor.apply(&press(pen(Draw, 2), (4, 4))), full);
}
