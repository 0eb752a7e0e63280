//! The engine's decisions under the Swap2 opening rule.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::limits::{Limits, Stop};
use super::searcher::Engine;
use crate::{Board, Game, Point, Rule, Size};

/// How many openings enter each round. The rounds share the budget equally, so each round
/// searches its fewer entrants more deeply.
const ENTRANTS: [usize; 4] = [192, 32, 8, 3];
/// How far the other two stones may lie from the first.
const SPREAD: u8 = 4;

/// What the player who picks a colour does. White is to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    TakeBlack,
    /// Takes white, and plays this move.
    TakeWhite(Point),
}

/// Three stones that leave the chooser as little to gain as `nodes` positions can find.
pub fn propose(rule: Rule, size: Size, seed: u64, nodes: u64, stop: Stop) -> Game {
    let mut rng = Pcg64Mcg::seed_from_u64(seed);
    let points: Vec<Point> = size.points().collect();
    let mut draw = || {
        let first = points[rng.random_range(0..points.len())];
        let near: Vec<Point> =
            size.points().filter(|point| point.distance(first) <= SPREAD).collect();
        let stones: Vec<Point> = near.sample(&mut rng, 3).copied().collect();
        Game::replay(rule, size, &stones).expect("three distinct points are a legal game")
    };
    let mut openings: Vec<Game> = (0..ENTRANTS[0]).map(|_| draw()).collect();
    for (round, entrants) in ENTRANTS.into_iter().enumerate() {
        let limits = Limits::nodes(nodes / (ENTRANTS.len() * entrants) as u64);
        let mut engine = Engine::for_limits(limits);
        let mut ranked = Vec::new();
        for game in openings.iter().take(entrants) {
            let result = engine.search(game.board(), limits, stop);
            if stop() {
                break;
            }
            ranked.push((result.map_or(i32::MAX, |result| result.score.0.abs()), game.clone()));
        }
        // Part of a later round knows less than the whole of the round before it.
        if ranked.is_empty() || (round > 0 && ranked.len() < entrants) {
            break;
        }
        ranked.sort_by_key(|(imbalance, _)| *imbalance);
        openings = ranked.into_iter().map(|(_, game)| game).collect();
    }
    openings.swap_remove(0)
}

/// Takes the colour that the search favours. Adding two stones instead would hand the choice to the
/// opponent, which at best gives an even game, so the engine never does.
pub fn choose(engine: &mut Engine, board: &Board, limits: Limits, stop: Stop) -> Choice {
    match engine.search(board, limits, stop) {
        Some(result) if result.score.0 >= 0 => Choice::TakeWhite(result.best),
        _ => Choice::TakeBlack,
    }
}
