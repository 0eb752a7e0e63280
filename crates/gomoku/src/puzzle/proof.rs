//! Proves that a position is a puzzle, and that a puzzle is what its line says.

use thiserror::Error;

use super::set::{Goal, Puzzle, Theme};
use super::wins::{
    LONGEST, REFUTATION_NODES, WIN_NODES, Win, after, refutations, threats_run_out, widest_attacks,
};
use crate::engine::solver::{Attacks, Solver};
use crate::{Board, Color, Game, Point, Rule, Stop};

const NEVER: Stop = &|| false;

/// What the solver established about a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    pub theme: Theme,
    /// As in [`Puzzle::win_in`].
    pub win_in: u8,
    /// The first move of the solution.
    pub key: Point,
    /// What has to be foreseen: the win up to its five, or in a defence the wrong move that is
    /// hardest to refute and the win that follows it.
    pub line: Vec<Point>,
}

/// Why a position is not a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Flaw {
    #[error("no forced win was found")]
    NoWin,
    #[error("the main line does not end in the winner's five")]
    FalseLine,
    #[error("the opponent threatens no forced win")]
    NoThreat,
    #[error("every move loses")]
    NoDefence,
    #[error("neither {0} nor {1} was found to lose")]
    TwoDefences(Point, Point),
    #[error("{0} was not proved to stop every win by threats")]
    UnprovedDefence(Point),
    #[error("its theme is {theme} and its length {win_in}")]
    Mislabelled { theme: Theme, win_in: u8 },
}

/// Proves a puzzle with the budgets that answer an attempt at it.
pub fn check(puzzle: &Puzzle) -> Result<Proof, Flaw> {
    let nodes = match puzzle.goal {
        Goal::Win => WIN_NODES,
        Goal::Defend => REFUTATION_NODES,
    };
    let proof @ Proof { theme, win_in, .. } = prove(puzzle.goal, &puzzle.game(), nodes)?;
    let labelled = (theme, win_in) == (puzzle.theme, puzzle.win_in);
    labelled.then_some(proof).ok_or(Flaw::Mislabelled { theme, win_in })
}

/// Proves `goal` for the side to move, with at most `nodes` positions for each win.
pub fn prove(goal: Goal, game: &Game, nodes: u64) -> Result<Proof, Flaw> {
    match goal {
        Goal::Win => prove_win(game, nodes),
        Goal::Defend => prove_defence(game, nodes),
    }
}

fn prove_win(game: &Game, nodes: u64) -> Result<Proof, Flaw> {
    let board = game.board();
    let win =
        Win::find(board, widest_attacks(board.rule()), LONGEST, nodes, NEVER).ok_or(Flaw::NoWin)?;
    let line = played_out(game, win)?;
    let wins_as_soon =
        |board: &Board, attacks| Solver::new(board, nodes, NEVER).shortest(attacks, win.moves);
    let theme = if board.rule().restricts(Color::Black)
        && board.to_move() == Color::White
        && wins_as_soon(&board.clone().with_rule(Rule::Freestyle), Attacks::Threats) == Ok(None)
    {
        Theme::Forbidden
    } else if matches!(wins_as_soon(board, Attacks::Fours), Ok(Some(_))) {
        Theme::Fours
    } else {
        Theme::Threes
    };
    Ok(Proof { theme, win_in: win.moves, key: win.first, line })
}

fn prove_defence(game: &Game, nodes: u64) -> Result<Proof, Flaw> {
    let mut passed = game.board().clone();
    passed.pass();
    let threat =
        Win::find(&passed, Attacks::Threats, LONGEST, nodes, NEVER).ok_or(Flaw::NoThreat)?;
    let (mut key, mut refuted) = (None, Vec::new());
    for (point, win) in refutations(game.board(), nodes, NEVER) {
        match (win, key) {
            (Some(win), _) => refuted.push((point, win)),
            (None, None) => key = Some(point),
            (None, Some(other)) => return Err(Flaw::TwoDefences(other, point)),
        }
    }
    let key = key.ok_or(Flaw::NoDefence)?;
    let hardest = refuted.into_iter().max_by_key(|(_, win)| win.nodes);
    let (wrong, win) = hardest.ok_or(Flaw::NoThreat)?;
    if !threats_run_out(&after(game.board(), key), NEVER) {
        return Err(Flaw::UnprovedDefence(key));
    }
    let mut lost = game.clone();
    lost.play(wrong).map_err(|_| Flaw::FalseLine)?;
    let line = [vec![wrong], played_out(&lost, win)?].concat();
    Ok(Proof { theme: Theme::Defence, win_in: threat.moves, key, line })
}

/// The main line of `win`, once the rules have confirmed it.
fn played_out(game: &Game, win: Win) -> Result<Vec<Point>, Flaw> {
    let line = win.line(game.board(), NEVER).ok_or(Flaw::FalseLine)?;
    let mut end = game.clone();
    let confirmed = line.iter().all(|&point| end.play(point).is_ok())
        && end.winner() == Some(game.to_move())
        && line.len().div_ceil(2) == usize::from(win.moves);
    confirmed.then_some(line).ok_or(Flaw::FalseLine)
}
