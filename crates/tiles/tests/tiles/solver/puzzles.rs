use std::collections::BTreeSet;

use rand::seq::IteratorRandom;
use serde_json::{Value, json};
use sheepfold_tiles::puzzle::{
    FailureReason, Puzzle, Rank, Theme, explain, explain_from, generate,
};
use sheepfold_tiles::solver::NEVER;
use sheepfold_tiles::{Deal, Kind, Position, TileId, TwistKind};

use super::boards::{can_be_won, dice};
use super::puzzle_proof::confirm;

fn puzzle(rank: Rank, seed: u64, theme: Option<Theme>) -> Puzzle {
    generate(rank, seed, theme, NEVER).expect("it is never stopped")
}

#[test]
fn an_exhaustive_search_confirms_every_rank() {
    for rank in Rank::all() {
        for seed in 0..3 {
            let puzzle = puzzle(rank, seed, None);
            assert_eq!((puzzle.rank, puzzle.rating), (rank, rank.rating()));
            confirm(&puzzle);
        }
    }
}

#[test]
fn a_theme_is_met_at_its_lowest_and_highest_rank() {
    for theme in Theme::ALL {
        for (asked, made) in
            [(Rank::LOWEST, *theme.ranks().start()), (Rank::HIGHEST, Rank::HIGHEST)]
        {
            let puzzle = puzzle(asked, 7, Some(theme));
            assert!(puzzle.rank == made && puzzle.themes.contains(&theme), "{theme:?}");
            assert_eq!(json!(theme), theme.name());
            confirm(&puzzle);
        }
    }
}

/// A daily puzzle is the same for everyone only while this holds.
#[test]
fn a_seed_gives_the_same_puzzle_everywhere() {
    let deals = Vec::from_iter(Rank::all().map(|rank| puzzle(rank, 1, None).deal));
    assert_eq!(crc32fast::hash(&serde_json::to_vec(&deals).unwrap()), 2_904_761_431);
}

#[test]
fn a_stopped_generator_gives_nothing() {
    assert_eq!(generate(Rank::HIGHEST, 1, None, &|| true), None);
}

#[test]
fn ranks_run_from_1_to_10_and_from_600_to_2400() {
    let read = |number: u8| serde_json::from_value::<Rank>(json!(number)).ok().map(Rank::rating);
    assert_eq!([0, 1, 10, 11].map(read), [None, Some(600), Some(2400), None]);
    assert_eq!([0, 1090, 1110, 9000].map(|rating| Rank::nearest(rating).number()), [1, 3, 4, 10]);
}

#[test]
fn the_losing_pick_equals_brute_force() {
    let mut blamed = BTreeSet::new();
    for (seed, theme) in (0..42).zip(Theme::ALL.into_iter().cycle()) {
        let Puzzle { deal, solution, .. } = puzzle(Rank::LOWEST, seed, Some(theme));
        assert_eq!(explain(&deal, &solution), None);
        let (mut picks, dice) = (solution[..seed as usize % 9].to_vec(), &mut dice(seed));
        let after = |picks: &[TileId]| {
            let mut position = Position::new(&deal);
            assert!(picks.iter().all(|&id| position.pick(id).is_ok()));
            position
        };
        while let Some(id) = after(&picks).pickable().choose(dice) {
            if after(&picks).pick(id).is_err() {
                break;
            }
            picks.push(id);
        }
        let Some(failure) = explain(&deal, &picks) else {
            assert_eq!(after(&picks).tiles_left(), 0, "seed {seed}");
            continue;
        };
        assert_eq!(failure.tile, picks[failure.pick]);
        assert!(after(&picks[..failure.pick]).is_won_by(&failure.line), "seed {seed}");
        assert!(!can_be_won(&after(&picks[..=failure.pick])), "seed {seed}");
        blamed.insert(failure.pick);
    }
    assert!(blamed.len() > 5, "{blamed:?}");
}

/// Piles side by side, each listed from the top. A tile is its kind, or its fields; ids run through
/// the first pile, then the second.
fn piles(tray: usize, piles: Value) -> Deal {
    let mut tiles = Vec::new();
    for (column, pile) in piles.as_array().into_iter().flatten().enumerate() {
        for (depth, given) in pile.as_array().into_iter().flatten().enumerate() {
            let mut tile = if given.is_object() { given.clone() } else { json!({ "kind": given }) };
            (tile["x"], tile["y"], tile["z"]) = (json!(10 * column), json!(0), json!(20 - depth));
            tiles.push(tile);
        }
    }
    serde_json::from_value(json!({ "tray": tray, "tiles": tiles })).expect("a valid deal")
}

fn verdict(deal: &Deal, picks: &[u16]) -> Option<(usize, FailureReason)> {
    let failure = explain(deal, &Vec::from_iter(picks.iter().copied().map(TileId)))?;
    Some((failure.pick, failure.reason))
}

#[test]
fn a_failure_says_why() {
    use FailureReason::*;
    let deal = piles(3, json!([[0, 0, 0, 1, 1], [1]]));
    assert_eq!(verdict(&deal, &[0, 1, 5]), Some((2, FilledTray)));
    assert_eq!(verdict(&deal, &[5, 0, 1]), Some((0, Buried { depth: 4 })));
    assert_eq!(verdict(&deal, &[0, 1]), None, "a win is left");
    assert_eq!(verdict(&deal, &[1]), None, "the rules refuse it");

    let deal = piles(3, json!([[0, 0, 0], [1, 1, 1]]));
    assert_eq!(verdict(&deal, &[0, 3, 1]), Some((1, Buried { depth: 1 })));

    let deal = piles(3, json!([[0, 0, 0], [1], [1], [{ "kind": 1, "ice": 1 }]]));
    assert_eq!(verdict(&deal, &[3]), Some((0, Held { twist: TwistKind::Ice })));

    let deal = piles(3, json!([[0, 0, 0], [1], [1], [1]]));
    assert_eq!(verdict(&deal, &[0, 3]), Some((1, Crowded)));

    let roped = |kind| json!({ "kind": kind, "rope": 1 });
    let deal = piles(3, json!([[0, 0, roped(0)], [roped(1), 1, 1]]));
    assert_eq!(verdict(&deal, &[0, 1, 3]), Some((2, FilledTray)));
    let deal = piles(3, json!([[0], [0], [roped(0)], [roped(1), 1, 1]]));
    assert_eq!(verdict(&deal, &[2]), Some((0, Roped { kind: Kind(1) })));
    assert_eq!(verdict(&deal, &[2, 3, 0]), verdict(&deal, &[2, 0]));

    let deal = piles(4, json!([[3, 0, 0, 0], [1, 2, 1, 1, 2, 2, 3, 3]]));
    assert_eq!(verdict(&deal, &[0, 1, 2, 3]), Some((0, Tempted { kind: Kind(0), stranded: 1 })));

    let deal = piles(4, json!([[0], [0], [0], [0, 1, 2, 1, 1, 2, 2, 0, 0]]));
    assert_eq!(verdict(&deal, &[0, 1, 2]), Some((2, WrongThree)));
}

#[test]
fn a_failure_is_found_from_the_middle_of_a_game() {
    let mut position = Position::new(&piles(3, json!([[2, 2, 2, 0, 0, 0, 1, 1], [1]])));
    assert!((0..3).all(|id| position.pick(TileId(id)).is_ok()));
    let failure = explain_from(&position, &[3, 8].map(TileId)).unwrap();
    assert_eq!((failure.pick, failure.tile, failure.kind), (1, TileId(8), Kind(1)));
    assert_eq!(failure.line[..2], [4, 5].map(TileId));
}
