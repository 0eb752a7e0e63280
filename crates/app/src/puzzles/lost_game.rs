//! Finds a puzzle in a game of Gomoku that the player lost.

use serde::{Deserialize, Serialize};
use sheepfold_gomoku::puzzle::{self, Answer, Goal};
use sheepfold_gomoku::{Action, Color, Game, Point, Stop};

use super::gomoku_puzzle::GomokuPuzzle;
use crate::gomoku::GomokuSession;

/// How many of the game's last actions are looked at.
const ACTIONS_BACK: usize = 24;
/// What takes the solver more positions or moves than these was not in plain sight.
const PROOF_NODES: u64 = 4_000;
const LONGEST_WIN: u8 = 6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LostGame {
    game: Game,
    player: Color,
}

impl LostGame {
    /// `None` unless the computer has won it.
    pub fn of(session: &GomokuSession) -> Option<Self> {
        let is_lost = session.opponent.is_some() && session.game.winner() == Some(!session.color);
        is_lost.then(|| Self { game: session.game.clone(), player: session.color })
    }

    /// The last position in which the player passed over a forced win, or the only defence.
    pub fn turning_point(&self, stop: Stop) -> Option<GomokuPuzzle> {
        let latest = self.game.actions().iter().enumerate().rev().take(ACTIONS_BACK);
        latest.take_while(|_| !stop()).find_map(|(before, action)| {
            let &Action::Play(played) = action else { return None };
            let game = Some(self.game.rewound(before)).filter(|it| it.to_move() == self.player)?;
            [Goal::Win, Goal::Defend].into_iter().find_map(|goal| missed(goal, &game, played, stop))
        })
    }
}

fn missed(goal: Goal, game: &Game, played: Point, stop: Stop) -> Option<GomokuPuzzle> {
    let proof = puzzle::prove(goal, game, PROOF_NODES).ok()?;
    // An attempt is judged with larger budgets than the proof had, and must agree with it.
    let answer = |point| puzzle::attempt(goal, &mut game.clone(), point, stop);
    let is_puzzle = proof.win_in <= LONGEST_WIN
        && matches!(answer(played), Ok(Answer::Wrong { .. }))
        && matches!(answer(proof.key), Ok(Answer::Solved | Answer::OnTrack { .. }));
    is_puzzle.then(|| GomokuPuzzle::unlisted(game.clone(), proof.theme, proof.win_in))
}
