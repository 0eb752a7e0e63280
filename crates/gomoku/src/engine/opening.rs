//! Openings for matches. From the empty board black wins so often that results would say little.

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64Mcg;

use super::{Engine, Limits};
use crate::{Game, Point, Rule, Size};

const STONES: usize = 3;
const TRIES: usize = 12;
const JUDGE: Limits = Limits::nodes(4_000);

/// Three random stones near the centre: of a dozen tries, the one that the engine finds most even.
pub fn even_opening(rule: Rule, size: Size, seed: u64) -> Game {
    let mut rng = Pcg64Mcg::seed_from_u64(seed);
    let area: Vec<Point> =
        size.points().filter(|point| point.distance(size.centre()) <= 4).collect();
    let tries = (0..TRIES).filter_map(|_| {
        let game =
            Game::replay(rule, size, &area.sample(&mut rng, STONES).copied().collect::<Vec<_>>())
                .ok()?;
        let thought = Engine::for_limits(JUDGE).think(game.board(), JUDGE, &|| false)?;
        Some((thought.score.0.abs(), game))
    });
    tries
        .min_by_key(|(imbalance, _)| *imbalance)
        .map_or_else(|| Game::new(rule, size), |(_, game)| game)
}
