//! Hints that are known to win, and the warning that a position is lost.

use crate::solver::{Budget, StepCounter, Stop, Verdict, solve_counted};
use crate::{Difficulty, Game, Kind, Move, Position, TileId, Tool, dealer};

/// Budgets, in the steps of about this many milliseconds. Few hints need much of theirs, and a
/// player who asked would rather wait a second than get no answer.
const HINT_MS: u64 = 1000;
const CHECK_MS: u64 = 60;
const TOOL_MS: u64 = 15;
const READY_TRIPLE_MS: u64 = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    /// `line[0]` is the hint, and the whole line wins.
    Pick { line: Vec<TileId> },
    /// No picks win. `helps` is a tool still in hand that, used now, was shown to change that.
    Unwinnable { helps: Option<Tool> },
    /// The search could not tell, or the game is already won.
    Undecided,
}

/// A pick on a winning line. `known_line` is the last winning line that the caller was given;
/// passing it back is what makes hints, followed one after another, sure to win.
pub fn advise(game: &Game, known_line: Option<&[TileId]>, stop: Stop) -> Advice {
    match judge(game, known_line, &mut counter(HINT_MS, stop)) {
        Verdict::Winnable(line) if !line.is_empty() => {
            Advice::Pick { line: sensible(game.position(), line, stop) }
        }
        Verdict::Unwinnable => Advice::Unwinnable { helps: helpful_tool(game, known_line, stop) },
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
fn rest_of(line: &[TileId], position: &Position) -> Option<Vec<TileId>> {
    let is_unpicked = |id: &TileId| {
        id.index() < position.shape().tile_count()
            && (position.is_on_board(*id) || position.held().contains(id))
    };
    let rest: Vec<TileId> = line.iter().copied().filter(is_unpicked).collect();
    position.is_won_by(&rest).then_some(rest)
}

/// A winning line whose first pick has a visible purpose: it takes a triple that lies ready if
/// that is safe, and otherwise digs for the line's first triple.
fn sensible(position: &Position, line: Vec<TileId>, stop: Stop) -> Vec<TileId> {
    let ready = ready_triples(position, &line);
    let after = |triple: &[TileId]| {
        let mut after = position.clone();
        triple.iter().all(|&id| after.pick(id).is_ok()).then_some(after)
    };
    let reordered =
        |triple: &Vec<TileId>| Some([triple.clone(), rest_of(&line, &after(triple)?)?].concat());
    let searched = |triple: &Vec<TileId>| match solve_counted(
        &after(triple)?,
        &mut counter(READY_TRIPLE_MS, stop),
    ) {
        Verdict::Winnable(rest) => Some([triple.clone(), rest].concat()),
        _ => None,
    };
    let with_ready =
        ready.iter().find_map(reordered).or_else(|| ready.iter().take(2).find_map(searched));
    with_ready.unwrap_or_else(|| first_triple_first(position, line))
}

/// For each kind whose triple the pickable tiles complete, those picks; the fewest picks first,
/// and otherwise in the line's order.
fn ready_triples(position: &Position, line: &[TileId]) -> Vec<Vec<TileId>> {
    let pickable: Vec<TileId> = line
        .iter()
        .copied()
        .filter(|id| position.is_free(*id) || position.held().contains(id))
        .collect();
    let (mut seen, mut triples) = (Vec::<Kind>::new(), Vec::new());
    for kind in pickable.iter().map(|&id| position.kind(id)) {
        if seen.contains(&kind) {
            continue;
        }
        seen.push(kind);
        let is_alike = |id: &TileId| position.kind(*id) == kind;
        let needed = 3 - position.tray().iter().copied().filter(is_alike).count();
        let picks: Vec<TileId> = pickable.iter().copied().filter(is_alike).take(needed).collect();
        if picks.len() == needed && position.tray().len() + needed <= position.slots() {
            triples.push(picks);
        }
    }
    triples.sort_by_key(Vec::len);
    triples
}

/// Puts off the picks that the line's first triple does not need, which only lightens the tray.
fn first_triple_first(position: &Position, mut line: Vec<TileId>) -> Vec<TileId> {
    let mut played = position.clone();
    let clears = |&id: &TileId| played.pick(id).is_ok_and(|picked| picked.cleared.is_some());
    let Some(last) = line.iter().position(clears) else { return line };
    let mut needed: Vec<TileId> = Vec::new();
    for &id in line[..=last].iter().rev() {
        let is_in_the_way = position.shape().below(id).iter().any(|under| needed.contains(under));
        if position.kind(id) == position.kind(line[last])
            || is_in_the_way && position.is_on_board(id)
        {
            needed.push(id);
        }
    }
    line[..=last].sort_by_key(|id| !needed.contains(id));
    line
}

/// Whether one of the tools in hand, or one and then another, is shown to make a lost game winnable.
pub fn can_be_rescued(game: &Game, known_line: Option<&[TileId]>, stop: Stop) -> bool {
    let helps_after = |used: Move| {
        let mut game = game.clone();
        game.apply(used).is_ok() && helpful_tool(&game, known_line, stop).is_some()
    };
    helpful_tool(game, known_line, stop).is_some() || reviving_moves().any(helps_after)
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
