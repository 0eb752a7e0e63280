//! What a layout and an order ask for is what is dealt.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sheepfold_tiles::Difficulty::{self, Easy, Hard, Medium, Wild};
use sheepfold_tiles::dealer::{DealError, Order, deal, fitting_kinds};
use sheepfold_tiles::{BoardFile, Deal, Layout, limits};

use super::{block, dealt, edited};

fn counts(deal: &Deal) -> BTreeMap<i64, usize> {
    let mut counts = BTreeMap::new();
    deal.numbers().iter().for_each(|&kind| *counts.entry(kind).or_default() += 1);
    counts
}

fn refusal(layout: &Layout, kinds: Option<usize>) -> DealError {
    deal(layout, &Order { difficulty: Easy, kinds, seed: 0 }).unwrap_err()
}

fn fix(file: &mut BoardFile, kinds: &[i64]) {
    file.tiles.iter_mut().zip(kinds).for_each(|(tile, &kind)| tile.kind = Some(kind));
}

/// A change here changes every daily. It must never differ between devices.
#[test]
fn a_seed_gives_the_same_deal_on_every_device() {
    let checksum = |difficulty| {
        let deal = dealt(&block(4, 3, 16), difficulty, None, 2027).deal;
        crc32fast::hash(&serde_json::to_vec(&deal).unwrap())
    };
    assert_eq!(
        Difficulty::ALL.map(checksum),
        [384590671, 1192446617, 3754166324, 2388338281, 2658159279]
    );
}

#[test]
fn seeds_differ() {
    let deal = |seed| dealt(&block(3, 2, 4), Easy, None, seed).deal;
    assert_ne!(deal(1), deal(2));
}

#[test]
fn triples_are_spread_evenly_over_the_kinds() {
    for difficulty in [Medium, Wild] {
        let even = dealt(&block(5, 3, 10), difficulty, Some(10), 1).deal;
        assert_eq!(counts(&even), (0..10).map(|kind| (kind, 15)).collect());
    }
    let uneven = counts(&dealt(&block(3, 2, 6), Easy, Some(7), 1).deal);
    assert!(uneven.len() == 7 && uneven.values().all(|count| [3, 6].contains(count)));
}

#[test]
fn the_number_of_kinds_fits_the_board() {
    let sizes = || (3..=limits::MAX_TILES).step_by(3);
    for difficulty in [Easy, Hard] {
        let kinds = |tiles| fitting_kinds(tiles, difficulty);
        assert!(sizes().map(kinds).is_sorted());
        assert!(
            sizes().all(|tiles| (1..=limits::MAX_KINDS.min(tiles / 3)).contains(&kinds(tiles)))
        );
    }
    assert!(sizes().skip(59).all(|tiles| (12..=16).contains(&fitting_kinds(tiles, Easy))));
    assert_eq!(
        counts(&dealt(&block(4, 3, 15), Easy, None, 1).deal).len(),
        fitting_kinds(180, Easy)
    );
    assert_eq!(counts(&dealt(&block(3, 2, 1), Easy, Some(20), 1).deal).len(), 2);
}

#[test]
fn the_smallest_and_the_largest_boards_are_dealt() {
    for difficulty in Difficulty::ALL {
        assert_eq!(dealt(&block(1, 1, 3), difficulty, None, 1).grade.plain_win_rate, 1.0);
    }
    assert_eq!(dealt(&block(4, 3, 341), Easy, None, 1).grade.difficulty, Easy);
    assert_eq!(dealt(&block(21, 15, 13), Easy, None, 1).deal.numbers().len(), 4_095);
}

#[test]
fn every_tray_size_is_honoured() {
    for tray in limits::TRAY_SIZES {
        let layout = edited(block(3, 2, 12), |file| file.tray = tray);
        let dealt = dealt(&layout, Easy, Some(10), 1);
        assert_eq!((dealt.deal.tray(), dealt.grade.difficulty), (tray, Easy));
    }
}

#[test]
fn a_pool_is_dealt_beside_the_fixed_tiles() {
    let layout = edited(block(3, 2, 6), |file| {
        fix(file, &[-5, -5, -5, 70, 70, 70]);
        file.pool = BTreeMap::from([(70, 1), (2, 5), (900, 4)]);
    });
    for difficulty in [Hard, Wild] {
        let deal = dealt(&layout, difficulty, Some(9), 1).deal;
        assert_eq!(deal.numbers()[..6], [-5, -5, -5, 70, 70, 70]);
        assert_eq!(counts(&deal), BTreeMap::from([(-5, 3), (2, 15), (70, 6), (900, 12)]));
    }
}

#[test]
fn a_layout_with_every_kind_fixed_is_solved_or_refused() {
    let hard = dealt(&block(3, 3, 10), Difficulty::Fiendish, Some(12), 1).deal;
    let fixed = edited(hard.blank_layout(), |file| fix(file, hard.numbers()));
    assert_eq!(dealt(&fixed, Easy, None, 1).deal.numbers(), hard.numbers());
    let hopeless = edited(block(1, 1, 12), |file| fix(file, &[0, 1, 2, 3].repeat(3)));
    assert_eq!(refusal(&hopeless, None), DealError::NoWinFound);
}

#[test]
fn impossible_orders_are_refused_with_the_reason() {
    assert_eq!(refusal(&block(2, 2, 1), None), DealError::TilesNotInThrees { count: 4 });
    for count in [0, 21] {
        let error = DealError::BadKindCount { count, limit: 20 };
        assert_eq!(refusal(&block(3, 1, 1), Some(count)), error);
    }
    for triples in [1, 3, usize::MAX] {
        let layout = edited(block(3, 2, 1), |file| file.pool = BTreeMap::from([(1, triples)]));
        assert_eq!(refusal(&layout, None), DealError::PoolMismatch { triples, places: 6 });
    }
    let three_kinds = edited(block(3, 2, 1), |file| fix(file, &[4, 5, 6]));
    assert_eq!(refusal(&three_kinds, None), DealError::UnfinishedKind { kind: 5, count: 1 });
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn fixed_tiles_keep_their_kinds(
        fixed in prop::collection::btree_map(0..54_usize, 3..9_i64, 0..12),
        band in prop::sample::select(&[Easy, Medium, Wild][..]),
        seed: u64,
    ) {
        let layout = edited(block(3, 2, 9), |file| {
            fixed.iter().for_each(|(&tile, &kind)| file.tiles[tile].kind = Some(kind));
        });
        let deal = dealt(&layout, band, Some(9), seed).deal;
        prop_assert!(fixed.iter().all(|(&tile, &kind)| deal.numbers()[tile] == kind));
        prop_assert_eq!(counts(&deal).len(), 9);
    }
}
