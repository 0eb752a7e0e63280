//! Looking back over a game: who stood better, what was best, and where it went wrong.

use serde::Serialize;
use ts_rs::TS;

use crate::engine::{self, Engine, ForcedWin, Limits};
use crate::{Action, Color, Game, Point, Stop};

const SEARCH: Limits = Limits::nodes(40_000);
const SOLVER_NODES: u64 = 20_000;
/// The solver's budget once the search expects a win.
const CONFIRMING_NODES: u64 = 300_000;
/// A chance that only a win found by the search, or a crushing lead, reaches.
const WON: f32 = 0.99;
/// The share of the winning chance that a move must throw away to be a blunder.
const BLUNDER_LOSS: f32 = 0.25;
/// After a proved win, a smaller loss may only mean that the win has grown too long to see.
const MISSED_WIN_LOSS: f32 = 0.1;
/// With less than this the game was lost already, and no one move is to blame.
const FIGHTING_CHANCE: f32 = 0.05;

/// The engine's view of one position.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Analysis {
    /// Black's estimated chance of winning, from 0 to 1.
    pub black_chance: f32,
    /// `None` once the moves have decided the game.
    pub best: Option<Point>,
    /// A proved win for the side to move.
    pub forced_win: Option<ForcedWin>,
}

impl Analysis {
    fn chance(&self, color: Color) -> f32 {
        for_color(color, self.black_chance)
    }
}

/// Turns black's chance into `color`'s, and back.
fn for_color(color: Color, chance: f32) -> f32 {
    if color == Color::Black { chance } else { 1.0 - chance }
}

/// What was wrong with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Blunder {
    /// It let a proved win go.
    MissedWin,
    /// It gave the opponent a proved win.
    AllowedWin,
    /// It threw away much of the chance of winning, or all that was left.
    LostGround,
}

/// One position of a reviewed game.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ReviewStep")]
pub struct Step {
    /// The number of [actions](Game::actions) so far.
    pub moves: usize,
    pub analysis: Analysis,
    /// The fault of the move that led here. The position before it has the better move.
    pub blunder: Option<Blunder>,
}

/// `next` is the move that was played next, with the analysis of where it led.
fn analyse(
    engine: &mut Engine,
    game: &Game,
    next: Option<(Point, &Analysis)>,
    stop: Stop,
) -> Option<Analysis> {
    if let Some(outcome) = game.outcome().filter(|outcome| !outcome.is_declared()) {
        let black_chance = outcome.winner().map_or(0.5, |winner| for_color(winner, 1.0));
        return Some(Analysis { black_chance, best: None, forced_win: None });
    }
    let result = engine.search(game.board(), SEARCH, stop)?;
    let (mut best, mut chance) = (result.best, result.score.chance());
    // The move played may have won in a way too deep to see from here.
    if let Some((played, after)) = next
        && chance < WON
        && after.chance(game.to_move()) >= WON
    {
        (best, chance) = (played, after.chance(game.to_move()));
    }
    let forced_win = engine::solve(
        game.board(),
        if chance >= WON { CONFIRMING_NODES } else { SOLVER_NODES },
        stop,
    );
    if let Some(win) = &forced_win {
        (best, chance) = (win.line[0], 1.0);
    }
    (!stop()).then_some(Analysis {
        black_chance: for_color(game.to_move(), chance),
        best: Some(best),
        forced_win,
    })
}

/// Analyses every position, each when it is asked for, so that a graph can grow as they come.
/// It works from the last move back to the empty board, since knowing how the game went shows
/// which earlier move decided it. It ends early if stopped.
pub fn review<'a>(game: &'a Game, stop: Stop<'a>) -> impl Iterator<Item = Step> + 'a {
    let mut engine = Engine::for_limits(Limits::nodes(8 * SEARCH.nodes));
    let mut pending = None;
    (0..=game.actions().len()).rev().map_while(move |moves| {
        let analysis = pending.take().or_else(|| analyse(&mut engine, game, None, stop))?;
        let Some(earlier) = moves.checked_sub(1) else {
            return Some(Step { moves, analysis, blunder: None });
        };
        let (action, before) = (&game.actions()[earlier], game.rewound(earlier));
        let played = if let Action::Play(point) = action { Some(*point) } else { None };
        let next = played.map(|point| (point, &analysis));
        let expected = pending.insert(analyse(&mut engine, &before, next, stop)?);
        let blunder = match action {
            Action::Edit(_) => None,
            _ => blunder(expected, played, before.to_move(), &analysis),
        };
        Some(Step { moves, analysis, blunder })
    })
}

/// `played` is `None` for a pass.
fn blunder(
    before: &Analysis,
    played: Option<Point>,
    mover: Color,
    after: &Analysis,
) -> Option<Blunder> {
    let loss = before.chance(mover) - after.chance(mover);
    if before.best == played {
        None
    } else if before.forced_win.is_some() {
        (loss >= MISSED_WIN_LOSS).then_some(Blunder::MissedWin)
    } else if after.forced_win.is_some() {
        (loss >= FIGHTING_CHANCE).then_some(Blunder::AllowedWin)
    } else {
        let enough = if after.chance(!mover) >= WON { FIGHTING_CHANCE } else { BLUNDER_LOSS };
        (loss >= enough).then_some(Blunder::LostGround)
    }
}
