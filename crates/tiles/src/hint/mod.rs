//! Hints that are known to win, and the warning that a position is lost.

mod plan;

pub(crate) use plan::first_triple_first;
pub use plan::{HintPlan, HintReason};

use crate::players::{CarefulPlayer, Plan};
use crate::solver::{Budget, StepCounter, Stop, Verdict, solve_counted};
use crate::sort::CompactSort;
use crate::{Difficulty, Game, Move, Position, TileId, Tool, dealer};

/// Budgets, in the steps of about this many milliseconds. Few hints need much of theirs, and a
/// player who asked would rather wait a second than get no answer.
const HINT_MS: u64 = 1000;
const CHECK_MS: u64 = 60;
const TOOL_MS: u64 = 15;
const PLAN_MS: u64 = 8;
/// How many of the careful player's plans are checked before the hint peeks.
const PLANS_TRIED: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    /// The whole line wins, and its first triple is the hint: see [`HintPlan::of`].
    Pick { line: Vec<TileId> },
    /// No picks win. `helps` is a tool still in hand that, used now, was shown to change that.
    Unwinnable { helps: Option<Tool> },
    /// The search could not tell, or the game is already won.
    Undecided,
}

/// A winning line that begins with a triple in sight, where one is shown to keep the win.
/// `known_line` is the last winning line that the caller was given; passing it back is what makes
/// hints, followed one after another, sure to win.
pub fn advise(game: &Game, known_line: Option<&[TileId]>, stop: Stop) -> Advice {
    let position = game.position();
    let mut lines = known_line.into_iter().chain(game.dealt_line());
    let line = lines.find_map(|line| rest_of(line, position));
    match advise_position(position, line.as_deref(), stop) {
        Advice::Unwinnable { .. } => {
            Advice::Unwinnable { helps: helpful_tool(game, known_line, stop) }
        }
        advice => advice,
    }
}

/// As [`advise`], for a position that has no tools.
pub fn advise_position(position: &Position, known_line: Option<&[TileId]>, stop: Stop) -> Advice {
    let known = known_line.and_then(|line| rest_of(line, position));
    let line = line_in_sight(position, known.as_deref(), stop).or(known);
    match line
        .map_or_else(|| solve_counted(position, &mut counter(HINT_MS, stop)), Verdict::Winnable)
    {
        Verdict::Winnable(line) if !line.is_empty() => {
            Advice::Pick { line: first_triple_first(position, line) }
        }
        Verdict::Unwinnable => Advice::Unwinnable { helps: None },
        _ => Advice::Undecided,
    }
}

/// A verdict cheap enough to ask for after every move.
pub fn check(game: &Game, known_line: Option<&[TileId]>, stop: Stop) -> Verdict {
    judge(game, known_line, &mut counter(CHECK_MS, stop))
}

/// Searches only if neither the known line nor the dealt one still wins.
pub(crate) fn judge(
    game: &Game,
    known_line: Option<&[TileId]>,
    counter: &mut StepCounter,
) -> Verdict {
    let position = game.position();
    let mut lines = known_line.into_iter().chain(game.dealt_line());
    match lines.find_map(|line| rest_of(line, position)) {
        Some(line) => Verdict::Winnable(line),
        None => solve_counted(position, counter),
    }
}

fn counter(ms: u64, stop: Stop<'_>) -> StepCounter<'_> {
    StepCounter::new(&Budget::about_ms(ms).with_stop(stop))
}

/// The line without the tiles already picked, if that still wins.
pub(crate) fn rest_of(line: &[TileId], position: &Position) -> Option<Vec<TileId>> {
    let is_unpicked = |id: &TileId| {
        id.index() < position.shape().tile_count()
            && (position.is_on_board(*id) || position.held().contains(id))
    };
    let rest: Vec<TileId> = line.iter().copied().filter(is_unpicked).collect();
    position.is_won_by(&rest).then_some(rest)
}

/// One of the careful player's triples after which a win is found, and then that win. The simplest
/// is tried first, since it is the easiest to see the point of.
fn line_in_sight(position: &Position, known: Option<&[TileId]>, stop: Stop) -> Option<Vec<TileId>> {
    let player = CarefulPlayer::FOUR_AHEAD;
    let first_triple = |plan: Plan| {
        let (picks, mut after) = (plan.triples.into_iter().next()?.picks, position.clone());
        picks.iter().try_for_each(|&id| after.pick(id).map(drop)).ok()?;
        Some((picks, after))
    };
    let plans = player.plans(position, 0).into_iter().take(PLANS_TRIED);
    let mut triples: Vec<_> = plans.filter_map(first_triple).collect();
    triples.compact_sort_by_key(|(picks, _)| picks.len());
    let first_won = |win: &dyn Fn(&Position) -> Option<Vec<TileId>>| {
        let mut wanted = triples.iter().take_while(|_| !stop());
        wanted.find_map(|(picks, after)| Some([picks.clone(), win(after)?].concat()))
    };
    // A win that the player could go on to find comes before one that only the solver sees.
    let played_out =
        |after: &Position| Some(player.play(after, 0).1).filter(|rest| after.is_won_by(rest));
    let searched = |after: &Position| {
        known.and_then(|line| rest_of(line, after)).or_else(|| {
            match solve_counted(after, &mut counter(PLAN_MS, stop)) {
                Verdict::Winnable(rest) => Some(rest),
                _ => None,
            }
        })
    };
    first_won(&played_out).or_else(|| first_won(&searched))
}

/// A tool in hand that, alone or with another after it, is shown to make a lost game winnable.
pub fn rescuing_tool(game: &Game, known_line: Option<&[TileId]>, stop: Stop) -> Option<Tool> {
    let helps_after = |used: &Move| {
        let mut game = game.clone();
        game.apply(used.clone()).is_ok() && helpful_tool(&game, known_line, stop).is_some()
    };
    helpful_tool(game, known_line, stop).or_else(|| reviving_moves().find(helps_after)?.tool())
}

fn reviving_moves() -> impl Iterator<Item = Move> {
    Tool::ALL.into_iter().filter_map(Move::reviving)
}

fn helpful_tool(game: &Game, known_line: Option<&[TileId]>, stop: Stop) -> Option<Tool> {
    let wins_after = |used: &Move| {
        let mut game = game.clone();
        game.apply(used.clone()).is_ok()
            && matches!(judge(&game, known_line, &mut counter(TOOL_MS, stop)), Verdict::Winnable(_))
    };
    let shuffle_wins = || {
        game.check(Tool::Shuffle).is_ok()
            && dealer::shuffle(game.position(), Difficulty::Easy, 0, stop).is_some()
    };
    match reviving_moves().find(wins_after) {
        Some(used) => used.tool(),
        None => shuffle_wins().then_some(Tool::Shuffle),
    }
}
