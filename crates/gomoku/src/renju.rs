//! Black's forbidden moves.

use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Color::Black;
use crate::grid::{Cell, Content, Direction, Grid};

/// Why a move is forbidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Foul {
    Overline,
    DoubleFour,
    DoubleThree,
}

impl fmt::Display for Foul {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Overline => "overline",
            Self::DoubleFour => "double four",
            Self::DoubleThree => "double three",
        })
    }
}

/// The foul that black would commit on the empty `cell`. The grid is left as it was found.
pub(crate) fn foul(grid: &mut Grid, cell: Cell) -> Option<Foul> {
    if makes_five(grid, cell) {
        return None;
    }
    if Direction::ALL.iter().any(|&direction| grid.run(cell, direction, Black).length > 5) {
        return Some(Foul::Overline);
    }
    with_stone(grid, cell, |grid| {
        let fours = Direction::ALL.map(|direction| count_fours(grid, cell, direction));
        if fours.iter().sum::<usize>() >= 2 {
            return Some(Foul::DoubleFour);
        }
        is_double_three(grid, cell).then_some(Foul::DoubleThree)
    })
}

fn with_stone<T>(grid: &mut Grid, cell: Cell, look: impl FnOnce(&mut Grid) -> T) -> T {
    grid[cell] = Content::Black;
    let seen = look(grid);
    grid[cell] = Content::Empty;
    seen
}

fn makes_five(grid: &Grid, cell: Cell) -> bool {
    Direction::ALL.iter().any(|&direction| grid.run(cell, direction, Black).length == 5)
}

/// The length of the row through `cell`, and at how many of its ends one more stone makes five.
fn length_and_completions(grid: &Grid, cell: Cell, direction: Direction) -> (usize, usize) {
    let run = grid.run(cell, direction, Black);
    let completes =
        |end: Cell| grid[end] == Content::Empty && grid.run(end, direction, Black).length == 5;
    (run.length, run.beyond.into_iter().filter(|&end| completes(end)).count())
}

const STRAIGHT_FOUR: (usize, usize) = (4, 2);

/// One line can hold two fours, as in `X.XXX.X`; the two ends of a straight four make only one.
fn count_fours(grid: &Grid, cell: Cell, direction: Direction) -> usize {
    match length_and_completions(grid, cell, direction) {
        STRAIGHT_FOUR => 1,
        (_, completions) => completions,
    }
}

fn is_double_three(grid: &mut Grid, cell: Cell) -> bool {
    let extensions = Direction::ALL.map(|direction| straight_four_moves(grid, cell, direction));
    // The recursion below is the costly part, and needs two likely threes to matter.
    if extensions.iter().filter(|moves| moves.iter().any(Option::is_some)).count() < 2 {
        return false;
    }
    let mut counts = |end: Cell| !makes_five(grid, end) && foul(grid, end).is_none();
    extensions
        .into_iter()
        .filter(|moves| moves.iter().flatten().any(|&end| counts(end)))
        .nth(1)
        .is_some()
}

/// The moves that would turn the row through `cell` into a straight four.
fn straight_four_moves(grid: &mut Grid, cell: Cell, direction: Direction) -> [Option<Cell>; 2] {
    grid.run(cell, direction, Black).beyond.map(|end| {
        let straight = grid[end] == Content::Empty
            && with_stone(grid, end, |grid| {
                length_and_completions(grid, cell, direction) == STRAIGHT_FOUR
            });
        straight.then_some(end)
    })
}
