//! The engine's games against itself.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use sheepfold_gomoku::engine::network::Network;
use sheepfold_gomoku::engine::{Engine, Limits, rough_opening};
use sheepfold_gomoku::{Game, Point, Rule, Size};

use crate::games::{Move, ScoredGame};

/// A longer game is heading for a draw, and has little more to teach.
const MAX_MOVES: usize = 110;
/// A search meets far more mistakes than good play holds, so the games have some too.
const RANDOM_MOVE_CHANCE: f64 = 0.04;
/// A random move is drawn from this many moves with the highest policy scores.
const RANDOM_MOVE_CHOICES: usize = 12;

pub fn self_play(rule: Rule, nodes: u64, seed: u64) -> ScoredGame {
    let mut rng = Pcg64Mcg::seed_from_u64(seed);
    let mut game = rough_opening(rule, Size::STANDARD, rng.random());
    let mut moves: Vec<Move> = game.moves().iter().copied().map(Move::random).collect();
    let mut engine = Engine::for_limits(Limits::nodes(8 * nodes));
    while game.outcome().is_none() && moves.len() < MAX_MOVES {
        let played = if rng.random_bool(RANDOM_MOVE_CHANCE) {
            let mut choices = by_policy(&game);
            choices.truncate(RANDOM_MOVE_CHOICES);
            choices.choose(&mut rng).copied().map(Move::random)
        } else {
            let result = engine.search(game.board(), Limits::nodes(nodes), &|| false);
            result.map(|result| Move::searched(result.best, result.score))
        };
        let Some(played) = played.filter(|played| game.play(played.point).is_ok()) else { break };
        moves.push(played);
    }
    ScoredGame { rule, moves }
}

/// The legal moves near a stone, the network's favourite first.
pub fn by_policy(game: &Game) -> Vec<Point> {
    let is_near = |point: &Point| game.moves().iter().any(|stone| stone.distance(*point) <= 2);
    let points: Vec<Point> = game.board().legal_moves().filter(is_near).collect();
    let mut ranked: Vec<_> =
        Network::built_in(game.rule()).logits(game, &points).1.into_iter().zip(points).collect();
    ranked.sort_by(|(one, _), (other, _)| other.total_cmp(one));
    ranked.into_iter().map(|(_, point)| point).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{read, write};

    #[test]
    fn games_read_back_as_written_and_damaged_ones_are_refused() {
        let games = [Rule::Freestyle, Rule::Renju].map(|rule| self_play(rule, 200, 0));
        let bytes: Vec<u8> = games.iter().flat_map(write).collect();
        assert_eq!(read(&bytes).unwrap(), games);
        for damaged in
            [&[][..], &bytes[..bytes.len() - 1], &bytes[..4], &[225, 0, 255, 0], &[255, 99]]
        {
            assert!(read(damaged).is_err());
        }
    }
}
