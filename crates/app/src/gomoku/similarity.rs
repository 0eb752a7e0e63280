//! Whether a record is of the game in play, so that reviewing it is help with that game.

use std::iter::successors;

use sheepfold_gomoku::{Board, Color, Game, Point};

/// Fewer stones than this are the beginning of too many games.
const MIN_STONES: usize = 3;
/// A record copied a move or two ago still tells what the engine thinks of the game.
const RECENT_MOVES: usize = 2;

/// Whether `record` reaches a recent position of `game`, in any order of moves and however it is
/// turned, mirrored or moved about the board.
pub fn passes_through(record: &Game, game: &Game) -> bool {
    let count = |board: &Board| board.stones().count();
    let recent = Vec::from_iter(boards_back_from(game).take(1 + RECENT_MOVES));
    boards_back_from(record).any(|recorded| {
        let stones = count(&recorded);
        recent.iter().filter(|board| stones >= MIN_STONES && count(board) == stones).any(|board| {
            (0..8).any(|symmetry| normalised(&recorded, symmetry) == normalised(board, 0))
        })
    })
}

fn boards_back_from(game: &Game) -> impl Iterator<Item = Board> {
    let mut game = game.rewound(usize::MAX);
    successors(Some(game.board().clone()), move |_| game.undo().then(|| game.board().clone()))
}

/// The stones as `(x, y, is_black)` under one of the eight symmetries, sorted, and counted from the
/// first of them.
fn normalised(board: &Board, symmetry: u8) -> Vec<(i32, i32, bool)> {
    let stone = |(point, color): (Point, Color)| {
        let (x, y) = (i32::from(point.column()), i32::from(point.row()));
        let (x, y) = if symmetry & 1 == 0 { (x, y) } else { (y, x) };
        let flip = |value: i32, bit: u8| if symmetry & bit == 0 { value } else { -value };
        (flip(x, 2), flip(y, 4), color == Color::Black)
    };
    let mut stones: Vec<_> = board.stones().map(stone).collect();
    stones.sort_unstable();
    let (left, top, _) = stones.first().copied().unwrap_or_default();
    stones.into_iter().map(|(x, y, is_black)| (x - left, y - top, is_black)).collect()
}
