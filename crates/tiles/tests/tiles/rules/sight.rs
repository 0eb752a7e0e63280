//! What can be told of covered tiles.

use sheepfold_tiles::{Place, Position, TileId};

use super::boards::deal;

fn position(places: [Place; 3]) -> Position {
    Position::new(&deal(places.map(|place| (place, 0))))
}

#[test]
fn a_face_is_readable_from_a_quarter() {
    let under = |a: (i32, i32), b: (i32, i32)| {
        position([Place::new(0, 0, 1), Place::new(a.0, a.1, 2), Place::new(b.0, b.1, 3)])
            .is_readable(TileId(0))
    };
    assert!(under((4, 0), (0, 4)), "one corner shows");
    assert!(under((0, 2), (0, 4)), "two rows show");
    assert!(!under((3, 0), (0, 5)), "15 cells show");
    assert!(!under((0, 1), (0, 4)), "one row shows");
    assert!(!under((-4, 0), (4, 0)), "two halves are covered");
}

#[test]
fn a_blind_tile_is_readable_only_while_it_is_free() {
    let blind = Place { blind: true, ..Place::new(0, 0, 1) };
    let mut position = position([blind, Place::new(7, 7, 2), Place::new(40, 0, 1)]);
    assert!(!position.is_readable(TileId(0)));
    position.pick(TileId(1)).unwrap();
    assert!(position.is_readable(TileId(0)));
    assert!(!position.is_readable(TileId(1)), "it has left the board");
}

#[test]
fn freeing_a_tile_takes_the_tiles_on_its_covers_too() {
    let mut stairs = position([0, 1, 2].map(|step| Place::new(6 * step, 0, step)));
    let [bottom, middle, top] = [0, 1, 2].map(TileId);
    assert_eq!(stairs.blockers(bottom), [top, middle]);
    assert_eq!([bottom, middle, top].map(|id| stairs.picks_to_free(id, 3)), [2, 1, 0]);
    assert_eq!(stairs.picks_to_free(bottom, 1), 1);
    assert!(stairs.freed_by(top).eq([middle]));
    stairs.pick(top).unwrap();
    assert_eq!(stairs.blockers(bottom), [middle]);
}

#[test]
fn a_tile_that_covers_two_others_counts_once() {
    let stack = position([1, 2, 3].map(|z| Place::new(0, 0, z)));
    assert_eq!(stack.picks_to_free(TileId(0), 9), 2);
    assert!(stack.freed_by(TileId(2)).eq([TileId(1)]));
}
