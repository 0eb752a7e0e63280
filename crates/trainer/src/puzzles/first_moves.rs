//! The first moves that a player is likely to try, as short searches see them.

use sheepfold_gomoku::Game;
use sheepfold_gomoku::engine::{Engine, Limits, Threat, forcing_moves};
use sheepfold_gomoku::puzzle::{Goal, Proof};

use super::NEVER;
use crate::play::by_policy;

/// A lead, in logits, that leaves no doubt.
pub const DECIDED: f32 = 7.0;
/// How many of the network's favourite moves count as likely, beside all threes and fours.
const FAVOURITES: usize = 4;

/// The lead of the side to move, in logits.
pub fn lead(game: &Game, nodes: u64) -> f32 {
    let limits = Limits::nodes(nodes);
    let result = Engine::for_limits(limits).search(game.board(), limits, NEVER);
    result.map_or(0.0, |result| result.score.logit())
}

pub struct FirstMoves {
    /// Threes and fours that fail.
    pub tempting: usize,
    /// How many moves the network prefers to every right one.
    pub preferred: usize,
    /// Whether there is little but the solution that could win, or the defence leaves a game
    /// worth playing.
    pub are_clear: bool,
}

impl FirstMoves {
    pub fn of(game: &Game, proof: &Proof) -> Self {
        let lead_after = |point, nodes| {
            let mut game = game.clone();
            game.play(point).expect("a legal move");
            -lead(&game, nodes)
        };
        let (ranked, forcing) = (by_policy(game), forcing_moves(game.board()));
        let threat = |point| forcing.iter().find(|made| made.0 == point).map(|made| made.1);
        let mut preferred = ranked.iter().take_while(|&&point| point != proof.key).count();
        if proof.theme.goal() == Goal::Defend {
            let are_clear = (-2.0..DECIDED).contains(&lead_after(proof.key, 12_000));
            return Self { tempting: 0, preferred, are_clear };
        }
        let (mut other_wins, mut doubtful, mut tempting) = (0, 0, 0);
        for (rank, &point) in ranked.iter().enumerate() {
            if point == proof.key || (rank >= FAVOURITES && threat(point).is_none()) {
                continue;
            }
            match lead_after(point, 400) {
                lead if lead > DECIDED => {
                    // A four that wins has often only put the solution off.
                    other_wins += usize::from(threat(point) < Some(Threat::Four));
                    preferred = preferred.min(rank);
                }
                lead if lead > 0.5 => doubtful += 1,
                _ => tempting += usize::from(threat(point).is_some()),
            }
        }
        Self { tempting, preferred, are_clear: other_wins <= 1 && doubtful <= 1 }
    }
}
