//! Looking back over a game: who stood better, what was best, and where it went wrong.

use serde::Serialize;
use ts_rs::TS;

use crate::engine::{self, Engine, ForcedWin, Limits};
use crate::{Color, Game, Outcome, Point, Stop};

const SEARCH: Limits = Limits::nodes(80_000);
const SOLVER_NODES: u64 = 20_000;
/// The solver's budget once the search expects a win.
const CONFIRMING_NODES: u64 = 300_000;
/// The share of the winning chance that a move must throw away to be a blunder.
const BLUNDER_LOSS: f32 = 0.3;

/// The engine's view of one position.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Analysis {
    /// Black's estimated chance of winning, from 0 to 1.
    pub black_chance: f32,
    /// `None` once the game is over.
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
    /// It threw away much of the chance of winning.
    LostGround,
}

/// One position of a reviewed game.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ReviewStep")]
pub struct Step {
    /// The number of moves played so far.
    pub moves: usize,
    pub analysis: Analysis,
    /// The fault of the move that led here. The step before has the better move.
    pub blunder: Option<Blunder>,
}

/// Analyses the position that `game` has reached. `None` if stopped.
pub fn analyse(game: &Game, stop: Stop) -> Option<Analysis> {
    if let Some(outcome) =
        game.outcome().filter(|outcome| !matches!(outcome, Outcome::Resignation { .. }))
    {
        let black_chance = outcome.winner().map_or(0.5, |winner| for_color(winner, 1.0));
        return Some(Analysis { black_chance, best: None, forced_win: None });
    }
    let thought = Engine::for_limits(SEARCH).think(game.board(), SEARCH, stop)?;
    let estimate = thought.score.chance();
    let forced_win = engine::solve(
        game.board(),
        if estimate > 0.95 { CONFIRMING_NODES } else { SOLVER_NODES },
        stop,
    );
    let (chance, best) =
        forced_win.as_ref().map_or((estimate, thought.best), |win| (1.0, win.line[0]));
    (!stop()).then_some(Analysis {
        black_chance: for_color(game.to_move(), chance),
        best: Some(best),
        forced_win,
    })
}

/// Analyses every position in turn, from the empty board to the last move, each when it is asked
/// for, so that a graph can grow as they come. It ends early if stopped.
pub fn review<'a>(game: &'a Game, stop: Stop<'a>) -> impl Iterator<Item = Step> + 'a {
    let mut previous: Option<Analysis> = None;
    (0..=game.moves().len()).map_while(move |moves| {
        let analysis = analyse(&game.rewound(moves), stop)?;
        let before = previous.replace(analysis.clone());
        let blunder = before.and_then(|before| {
            blunder(&before, game.moves()[moves - 1], !Color::after(moves), &analysis)
        });
        Some(Step { moves, analysis, blunder })
    })
}

fn blunder(before: &Analysis, played: Point, mover: Color, after: &Analysis) -> Option<Blunder> {
    if before.best == Some(played) || before.chance(mover) - after.chance(mover) < BLUNDER_LOSS {
        None
    } else if before.forced_win.is_some() {
        Some(Blunder::MissedWin)
    } else if after.forced_win.is_some() {
        Some(Blunder::AllowedWin)
    } else {
        Some(Blunder::LostGround)
    }
}
