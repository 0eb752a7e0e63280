//! Layouts with many fixed faces, and dealing that is stopped.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use sheepfold_tiles::Difficulty::{Easy, Fiendish, Wild};
use sheepfold_tiles::dealer::{DealError, Dealt, Order, deal_until};
use sheepfold_tiles::{BoardFile, FileTile, Layout};

use super::{block, dealt, edited};

/// A deal that can be won, with about half of its faces taken off, and into a pool if `pooled`.
fn half_fixed(tray: usize, pooled: bool, seed: u64) -> Layout {
    let whole = edited(block(3, 2, 9), |file| file.tray = tray);
    let mut file = BoardFile::from(dealt(&whole, Easy, Some(5), seed).deal);
    let (mut rng, mut chosen) = (Pcg64Mcg::seed_from_u64(seed), BTreeMap::<_, Vec<_>>::new());
    for (index, tile) in file.tiles.iter().enumerate().filter(|_| rng.random_ratio(1, 2)) {
        chosen.entry(tile.kind.unwrap()).or_default().push(index);
    }
    for (kind, mut tiles) in chosen {
        if pooled {
            tiles.truncate(tiles.len() / 3 * 3);
            file.pool.insert(kind, tiles.len() / 3);
        }
        tiles.into_iter().for_each(|index| file.tiles[index].kind = None);
    }
    file.try_into().unwrap()
}

/// The answer, and how often the dealer asked whether to stop, which it is told to at `patience`.
fn asking(
    layout: &Layout,
    order: &Order,
    patience: usize,
) -> (Result<Option<Dealt>, DealError>, usize) {
    let asked = AtomicUsize::new(0);
    let answer = deal_until(layout, order, &|| asked.fetch_add(1, Ordering::Relaxed) >= patience);
    (answer, asked.into_inner())
}

#[test]
fn a_half_fixed_layout_that_can_be_won_is_dealt() {
    for seed in 0..12 {
        let layout = half_fixed(3 + seed as usize % 3 / 2, seed % 2 == 0, seed);
        let deal = dealt(&layout, Easy, Some(5), seed).deal;
        let mut open = BTreeMap::<i64, usize>::new();
        for (fixed, &kind) in layout.fixed().iter().zip(deal.numbers()) {
            assert!(fixed.is_none_or(|fixed| fixed == kind));
            *open.entry(kind).or_default() += usize::from(fixed.is_none());
        }
        assert!(layout.pool().iter().all(|(kind, triples)| open[kind] == 3 * triples));
    }
}

/// An even spread would give each kind six tiles, but with three slots kind 0 needs nine.
#[test]
fn without_a_pool_a_kind_gets_the_places_that_it_needs() {
    let layout = edited(block(1, 1, 12), |file| {
        file.tray = 3;
        for (tile, kind) in [(0, 0), (3, 0), (6, 1), (9, 0)] {
            file.tiles[tile].kind = Some(kind);
        }
    });
    let deal = dealt(&layout, Easy, Some(2), 1).deal;
    assert_eq!(deal.numbers(), [0, 0, 0, 0, 0, 0, 1, 1, 1, 0, 0, 0]);
}

#[test]
fn a_hopeless_layout_is_refused_without_a_long_search() {
    let order = Order { difficulty: Easy, kinds: None, seed: 1 };
    // A column of four kinds in turn, under a pile of open places or on top of it.
    for (bottom, pool) in [(-12, BTreeMap::from([(7, 30), (8, 34)])), (192, BTreeMap::new())] {
        let layout = edited(block(1, 1, 192), |file| {
            let column = (0..12).map(|n| FileTile {
                twist: None,
                z: bottom + n,
                kind: Some(i64::from(n % 4)),
                ..file.tiles[0]
            });
            file.tiles.extend(Vec::from_iter(column));
            file.pool = pool;
        });
        let (answer, asked) = asking(&layout, &order, usize::MAX);
        assert_eq!(answer, Err(DealError::NoWinFound));
        assert!(asked < 50, "{asked}");
    }
}

#[test]
fn dealing_stops_when_it_is_told_to_and_is_otherwise_the_same() {
    for layout in [block(4, 3, 16), half_fixed(3, false, 1)] {
        for difficulty in [Fiendish, Wild] {
            let order = Order { difficulty, kinds: None, seed: 1 };
            let (whole, asked) = asking(&layout, &order, usize::MAX);
            assert_eq!(whole, Ok(Some(dealt(&layout, difficulty, None, 1))));
            for patience in [0, 3, asked / 2] {
                let (answer, asked) = asking(&layout, &order, patience);
                assert_eq!(answer, Ok(None));
                assert!(asked < patience + 10);
            }
        }
    }
}
