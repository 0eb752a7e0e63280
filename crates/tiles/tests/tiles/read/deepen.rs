//! Flat layouts restacked into boards with few free tiles.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sheepfold_tiles::dealer::{self, Order};
use sheepfold_tiles::{Difficulty, Layout, Place};

fn block(columns: i32, rows: i32) -> Layout {
    let place = |at| Place::new(at % columns * 8 - 20, at / columns * 8 + 4, 0);
    Layout::blank((0..columns * rows).map(place).collect()).unwrap()
}

/// The corner of each quarter of a tile.
fn quarters(place: &Place) -> [(i32, i32); 4] {
    [(0, 0), (4, 0), (0, 4), (4, 4)].map(|(x, y)| (place.x + x, place.y + y))
}

pub fn outline(layout: &Layout) -> BTreeSet<(i32, i32)> {
    layout.shape().places().iter().flat_map(quarters).collect()
}

fn free_count(layout: &Layout) -> usize {
    layout.shape().ids().filter(|&id| layout.shape().above(id).is_empty()).count()
}

fn hidden_count(layout: &Layout) -> usize {
    let shape = layout.shape();
    let is_hidden = |&id: &_| {
        let above = shape.above(id).iter().flat_map(|&upper| quarters(&shape.place(upper)));
        BTreeSet::from_iter(above).is_superset(&quarters(&shape.place(id)).into())
    };
    shape.ids().filter(is_hidden).count()
}

#[test]
fn a_flat_block_gets_eight_free_tiles_and_its_other_faces_show() {
    for flat in [block(8, 6), block(15, 9)] {
        let deep = flat.deepened().unwrap();
        assert_eq!(free_count(&deep), 8);
        assert!(hidden_count(&deep) <= 2, "only the tiles that make up a triple lie hidden");
        assert_eq!(outline(&deep), outline(&flat));
    }
}

#[test]
fn a_block_that_only_deals_easy_deals_medium_once_deepened() {
    let order = Order { difficulty: Difficulty::Medium, kinds: None, seed: 1 };
    let reached = |layout: &Layout| dealer::deal(layout, &order).unwrap().grade.difficulty;
    assert_eq!(reached(&block(8, 6)), Difficulty::Easy);
    assert_eq!(reached(&block(8, 6).deepened().unwrap()), Difficulty::Medium);
}

#[test]
fn a_board_that_would_pass_a_limit_is_not_deepened() {
    assert_eq!(block(64, 64).deepened(), None);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 64, ..ProptestConfig::default() })]

    #[test]
    fn any_layout_keeps_its_outline_and_comes_in_threes(given in super::properties::any_places()) {
        let flat = Layout::blank(given.iter().map(|&[x, y, z]| Place::new(x, y, z)).collect()).unwrap();
        let deep = flat.deepened().unwrap();
        let tiles = deep.shape().tile_count();
        prop_assert_eq!(outline(&deep), outline(&flat));
        prop_assert!(tiles >= given.len() && tiles.is_multiple_of(3));
    }
}
