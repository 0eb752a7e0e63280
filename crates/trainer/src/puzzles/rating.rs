//! Estimates how hard a puzzle is. No person's results lie behind the weights.

use sheepfold_gomoku::Game;
use sheepfold_gomoku::engine::{Engine, Limits, Threat, forcing_moves};
use sheepfold_gomoku::puzzle::{Proof, Theme};

use super::NEVER;
use super::first_moves::{DECIDED, FirstMoves};

const LOWEST: usize = 600;
const HIGHEST: usize = 2_400;
/// The searches that try each puzzle, in positions.
const SEARCHES: [u64; 5] = [10, 50, 250, 1_250, 6_250];

/// The winner's moves in a proof's line, by kind.
#[derive(Default)]
pub struct Effort {
    /// The five is counted with them.
    fours: usize,
    threes: usize,
    quiet: usize,
    /// Forced replies to the loser's fours.
    pub blocks: usize,
}

impl Effort {
    pub fn of(game: &Game, proof: &Proof) -> Self {
        let (mut game, mut effort, mut last) = (game.clone(), Self::default(), None);
        for (ply, &point) in proof.line.iter().enumerate() {
            let forcing = forcing_moves(game.board());
            let made = forcing.into_iter().find(|made| made.0 == point).map(|made| made.1);
            if (proof.line.len() - ply) % 2 == 1 {
                match made {
                    Some(threat) if threat >= Threat::Four => effort.fours += 1,
                    _ if last >= Some(Threat::Four) => effort.blocks += 1,
                    Some(_) => effort.threes += 1,
                    None => effort.quiet += 1,
                }
            }
            last = made;
            game.play(point).expect("a proof's line is legal");
        }
        effort
    }
}

pub fn estimate(game: &Game, proof: &Proof, first_moves: &FirstMoves) -> u16 {
    let Effort { fours, threes, quiet, blocks } = Effort::of(game, proof);
    // The last four and the five take no finding.
    let line = 160 * fours.saturating_sub(2) + 290 * threes + 390 * quiet + 60 * blocks;
    let foresight = match proof.theme {
        Theme::Fours | Theme::Threes => line,
        Theme::Forbidden => line + 150,
        // An open three has only two or three blocks to choose from.
        Theme::Defence if proof.win_in == 2 => line / 2 + 100,
        // A defender can choose well without seeing every line to its end.
        Theme::Defence => line * 3 / 4 + 250,
    };
    let rating = 480
        + foresight
        + 20 * first_moves.tempting.min(10)
        + 80 * (first_moves.preferred + 1).ilog2().min(3) as usize
        + 50 * failed_searches(game, proof)
        + 3 * game.moves().len();
    (rating.clamp(LOWEST, HIGHEST) / 10 * 10) as u16
}

/// How many of the searches miss the win or the defence, before one finds it.
fn failed_searches(game: &Game, proof: &Proof) -> usize {
    let fails = |&nodes: &u64| {
        let limits = Limits::nodes(nodes);
        Engine::for_limits(limits).search(game.board(), limits, NEVER).is_none_or(|result| {
            match proof.theme {
                Theme::Defence => result.best != proof.key,
                _ => result.score.logit() <= DECIDED,
            }
        })
    };
    SEARCHES.into_iter().take_while(fails).count()
}
