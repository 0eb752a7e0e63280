//! Boards to test on, and a solver that knows only the rules.

use std::collections::HashSet;
use std::sync::Arc;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use sheepfold_tiles::{Deal, Game, Move, Place, Position, Shape, Status, TileId, ToolCounts};

pub fn dice(seed: u64) -> Pcg64 {
    Pcg64::seed_from_u64(seed)
}

/// Shuffles `kinds` kinds, in turn a triple each, onto the places.
pub fn shuffled(places: Vec<Place>, kinds: usize, tray: usize, dice: &mut Pcg64) -> Deal {
    let mut numbers: Vec<i64> = (0..places.len()).map(|at| (at / 3 % kinds) as i64).collect();
    numbers.shuffle(dice);
    Deal::new(Arc::new(Shape::new(places).unwrap()), tray, numbers).unwrap()
}

/// One stack, its kinds listed from the top down.
pub fn stack(kinds: &[i64], tray: usize) -> Deal {
    let places = (0..kinds.len() as i32).map(|depth| Place::new(0, 0, -depth)).collect();
    Deal::new(Arc::new(Shape::new(places).unwrap()), tray, kinds.to_vec()).unwrap()
}

/// A heap narrow enough for brute force, with any tray and about enough kinds to fill it.
pub fn small_deal(dice: &mut Pcg64) -> Deal {
    let tray = dice.random_range(3..=12);
    let tiles = 3 * dice.random_range(tray / 2 + 1..=tray + 3) as i32;
    let (width, height) = (dice.random_range(6..=26), dice.random_range(1..=11));
    let place = |z| Place::new(dice.random_range(0..width), dice.random_range(0..height), z);
    let places = (0..tiles).map(place).collect();
    shuffled(places, dice.random_range(tray / 2 + 1..=tray + 3), tray, dice)
}

/// Up to `moves` moves at random, tools among them.
pub fn wander(deal: &Deal, moves: usize, dice: &mut Pcg64) -> Game {
    let mut game = Game::new(deal, ToolCounts::UNLIMITED);
    for _ in 0..moves {
        let picks: Vec<TileId> = game.position().pickable().collect();
        let next = match (dice.random_range(0..20), picks.choose(dice)) {
            (0 | 1, _) => Move::MoveOut,
            (2, _) => Move::MoreSlots,
            (3, _) | (_, None) => Move::Undo,
            (_, Some(&id)) => Move::Pick(id),
        };
        // A refused move changes nothing.
        let _ = game.apply(next);
    }
    game
}

/// Tries every order of picks.
pub fn can_be_won(position: &Position) -> bool {
    fn search(position: &Position, picked: u64, seen: &mut HashSet<u64>) -> bool {
        let wins_after = |id: TileId| {
            let picked = picked | 1 << id.0;
            seen.insert(picked) && {
                let mut next = position.clone();
                next.pick(id).is_ok() && search(&next, picked, seen)
            }
        };
        match position.status() {
            Status::Playing => position.pickable().any(wins_after),
            status => status == Status::Won,
        }
    }
    search(position, 0, &mut HashSet::new())
}
