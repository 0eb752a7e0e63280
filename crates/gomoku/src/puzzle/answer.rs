//! Judges a move in a puzzle, and gives hints and solutions.

use serde::Serialize;
use ts_rs::TS;

use super::set::Goal;
use super::wins::{
    LONGEST, REFUTATION_NODES, WIN_NODES, Win, after, refutations, threats_run_out, widest_attacks,
};
use crate::engine::solver::{Attacks, Solver};
use crate::engine::{Engine, Limits};
use crate::{Board, Foul, Game, MoveError, Point, Stop};

/// The search for the opponent's best reply to a move that is not proved to win or to lose.
const REPLY_SEARCH: Limits = Limits::nodes(60_000);
/// A lead, in logits, that leaves no doubt.
const DECIDED: f32 = 7.0;

/// What came of a move in a puzzle. Only `solved` and `onTrack` change the game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[ts(rename = "PuzzleAnswer")]
pub enum Answer {
    /// The move made five, or it was the defence.
    Solved,
    /// The move keeps the win. `defence` holds out longest, and `win_in` more moves beat it.
    OnTrack { defence: Point, win_in: u8, shorter: Option<ShorterWin> },
    /// The move fails the puzzle.
    Wrong { refutation: Refutation },
    /// The move may still win, but no forced win was proved after it. It is not a failure: the
    /// player should look for a more direct one. A defence never gets this answer.
    Unproved,
    /// The caller stopped the solver before it could tell.
    Stopped,
}

/// A quicker win that the player passed over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ShorterWin {
    pub point: Point,
    /// Its moves, from `point` to the five.
    pub win_in: u8,
}

/// What a wrong move allowed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[ts(rename = "PuzzleRefutation")]
pub enum Refutation {
    /// The opponent makes five on `point`.
    Five { point: Point },
    /// The opponent wins by force in `win_in` moves. `line` has both sides' moves, the opponent's
    /// first, and is never empty.
    ForcedWin { win_in: u8, line: Vec<Point> },
    /// The opponent replies on `point`, and the win is gone: the player's threats are proved to run
    /// out and the search does not put the player ahead, or it sees the opponent win.
    Defended { point: Point },
    /// The move itself is forbidden to black.
    Forbidden { foul: Foul },
}

/// Tries `point` for the side to move. A right move is played, with the best defence if the win
/// goes on; after any other answer `game` is as it was.
pub fn attempt(goal: Goal, game: &mut Game, point: Point, stop: Stop) -> Result<Answer, MoveError> {
    let mut tried = game.clone();
    match tried.play(point) {
        Err(MoveError::Forbidden { foul, .. }) => {
            return Ok(Answer::Wrong { refutation: Refutation::Forbidden { foul } });
        }
        played => played?,
    }
    let answer = match goal {
        _ if tried.winner().is_some() => Answer::Solved,
        Goal::Win => judge_attack(game.board(), point, stop),
        Goal::Defend => opponents_win(tried.board(), stop)
            .map_or(Answer::Solved, |refutation| Answer::Wrong { refutation }),
    };
    match answer {
        _ if stop() => return Ok(Answer::Stopped),
        Answer::OnTrack { defence, .. } => tried.play(defence)?,
        Answer::Solved => {}
        _ => return Ok(answer),
    }
    *game = tried;
    Ok(answer)
}

/// The next move of the shortest win, or the defence. `None` if none is found, or it was stopped.
pub fn hint(goal: Goal, game: &Game, stop: Stop) -> Option<Point> {
    if game.outcome().is_some() {
        return None;
    }
    match goal {
        Goal::Win => Some(Win::shortest(game.board(), stop)?.first),
        Goal::Defend => refutations(game.board(), REFUTATION_NODES, stop)
            .find_map(|(point, win)| win.is_none().then_some(point))
            .filter(|_| !stop()),
    }
}

/// The main line from here, starting with the hint: both sides' moves up to the five, or the one
/// move of a defence.
pub fn solution(goal: Goal, game: &Game, stop: Stop) -> Option<Vec<Point>> {
    match goal {
        _ if game.outcome().is_some() => None,
        Goal::Win => Win::shortest(game.board(), stop)?.line(game.board(), stop),
        Goal::Defend => Some(vec![hint(goal, game, stop)?]),
    }
}

fn judge_attack(before: &Board, point: Point, stop: Stop) -> Answer {
    let board = after(before, point);
    let best = Win::shortest(before, stop);
    let wins_with = |attacks, most, nodes| {
        let (defence, win_in) =
            Solver::new(&board, nodes, stop).best_defence(attacks, most).ok()??;
        let shorter = best.filter(|best| best.moves <= win_in);
        let shorter = shorter.map(|best| ShorterWin { point: best.first, win_in: best.moves });
        Some(Answer::OnTrack { defence: defence.point(), win_in, shorter })
    };
    let wrong = |refutation| Answer::Wrong { refutation };
    best.and_then(|best| wins_with(best.attacks, best.moves - 1, best.ample_nodes()))
        .or_else(|| opponents_win(&board, stop).map(wrong))
        .or_else(|| sufficient_defence(&board, stop).map(wrong))
        .or_else(|| wins_with(widest_attacks(board.rule()), LONGEST, WIN_NODES))
        .or_else(|| wins_with(Attacks::Fours, LONGEST, REFUTATION_NODES))
        .unwrap_or(Answer::Unproved)
}

fn opponents_win(board: &Board, stop: Stop) -> Option<Refutation> {
    let win = Win::plainest(board, REFUTATION_NODES, stop)?;
    if win.moves == 1 {
        return Some(Refutation::Five { point: win.first });
    }
    let line = win.line(board, stop).unwrap_or_else(|| vec![win.first]);
    Some(Refutation::ForcedWin { win_in: win.moves, line })
}

/// Neither is enough alone: the solver tries few quiet moves, and the search can miss a long win
/// in a game that it finds even.
fn sufficient_defence(board: &Board, stop: Stop) -> Option<Refutation> {
    let reply = Engine::for_limits(REPLY_SEARCH).search(board, REPLY_SEARCH, stop)?;
    let lead = reply.score.logit();
    let holds = lead > DECIDED || (lead >= 0.0 && threats_run_out(&after(board, reply.best), stop));
    holds.then_some(Refutation::Defended { point: reply.best })
}
