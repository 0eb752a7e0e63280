//! Turns games into what the network should learn from them.

use anyhow::Result;
use sheepfold_gomoku::engine::network::Features;
use sheepfold_gomoku::{Game, Size};

use crate::games::{Move, ScoredGame};
use crate::math::sigmoid;

/// How much of a position's target is the next position's, and not its own search's. Later
/// positions are better informed than a short search, but noisier.
const TD_LAMBDA: f32 = 0.75;

pub struct Sample {
    pub features: Features,
    /// The mover's chance of winning.
    pub chance: f32,
    /// The search's own score, as a logit.
    pub searched: f32,
    /// The candidate that the search chose. In a lost game the choice says little.
    pub best: Option<usize>,
}

pub fn of(ScoredGame { rule, moves }: &ScoredGame) -> Result<Vec<Sample>> {
    let mut game = Game::new(*rule, Size::STANDARD);
    let mut samples = Vec::new();
    for (played, target) in moves.iter().zip(targets(moves)) {
        if let Some((chance, searched)) = target.zip(played.logit())
            && let Some(features) = Features::of(&game)
        {
            let is_lost = played.is_decided() && chance < 0.5;
            let best = features.candidates.iter().position(|other| other.point == played.point);
            samples.push(Sample { features, chance, searched, best: best.filter(|_| !is_lost) });
        }
        game.play(played.point)?;
    }
    Ok(samples)
}

/// TD(λ) targets. The blend stops at a random move, since the mover did not choose what follows.
fn targets(moves: &[Move]) -> Vec<Option<f32>> {
    let mut next = None;
    let target = |played: &Move| {
        next = played.logit().map(sigmoid).map(|own| match next {
            Some(next) if !played.is_decided() => own + TD_LAMBDA * (1.0 - next - own),
            _ => own,
        });
        next
    };
    let mut targets: Vec<_> = moves.iter().rev().map(target).collect();
    targets.reverse();
    targets
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_win_reaches_back_as_far_as_the_last_random_move() {
        let games = crate::games::read(&[0, 0, 1, 128, 2, 0, 3, 0, 4, 127, 255, 0]).unwrap();
        let percent = |target: Option<f32>| target.map(|chance| (100.0 * chance).round() as u8);
        let targets: Vec<_> = targets(&games[0].moves).into_iter().map(percent).collect();
        assert_eq!(targets, [Some(50), None, Some(78), Some(13), Some(100)]);
    }
}
