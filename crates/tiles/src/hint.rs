//! Hints that are known to win, and the warning that a position is lost.

use crate::solver::{Budget, Stop, Verdict, solve};
use crate::{Game, Move, Position, TileId, Tool};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    /// `line[0]` is the hint, and the whole line wins.
    Pick {
        line: Vec<TileId>,
    },
    /// No picks win. `helps` is a tool still in hand that was shown to change that.
    Unwinnable {
        helps: Option<Tool>,
    },
    Undecided,
}

/// A pick on a winning line. `known_line` is the last winning line that the caller was given.
pub fn advise(game: &Game, known_line: Option<&[TileId]>, stop: Stop) -> Advice {
    match judge(game, known_line, &Budget::about_ms(200).with_stop(stop)) {
        Verdict::Winnable(line) if !line.is_empty() => Advice::Pick { line },
        Verdict::Unwinnable => Advice::Unwinnable { helps: helpful_tool(game, stop) },
        _ => Advice::Undecided,
    }
}

/// A verdict cheap enough to ask for after every move.
pub fn check(game: &Game, known_line: Option<&[TileId]>, stop: Stop) -> Verdict {
    judge(game, known_line, &Budget::about_ms(30).with_stop(stop))
}

pub(crate) fn judge(game: &Game, known_line: Option<&[TileId]>, budget: &Budget) -> Verdict {
    let position = game.position();
    let mut lines = known_line.into_iter().chain(game.dealt_line());
    lines
        .find_map(|line| rest_of(line, position))
        .map_or_else(|| solve(position, budget), Verdict::Winnable)
}

/// The line without the tiles already picked, if that still wins.
fn rest_of(line: &[TileId], position: &Position) -> Option<Vec<TileId>> {
    let count = position.shape().tile_count();
    let unpicked = line.iter().filter(|id| {
        id.index() < count && position.is_on_board(**id) || position.held().contains(id)
    });
    let rest: Vec<TileId> = unpicked.copied().collect();
    position.is_won_by(&rest).then_some(rest)
}

fn helpful_tool(game: &Game, stop: Stop) -> Option<Tool> {
    [Move::Undo, Move::MoveOut, Move::MoreSlots].into_iter().find_map(|used| {
        let (mut game, tool) = (game.clone(), used.tool());
        game.apply(used).ok()?;
        tool.filter(|_| matches!(check(&game, None, stop), Verdict::Winnable(_)))
    })
}
