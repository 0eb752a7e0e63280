//! Whether a record is of the game in play, so that reviewing it is help with that game.

use sheepfold_gomoku::{Game, Point};

/// Fewer stones than this are the beginning of too many games.
const MIN_STONES: usize = 3;
/// A record copied a move or two ago still tells what the engine thinks of the game.
const RECENT_MOVES: usize = 2;

/// Whether `record` reaches a recent position of `game`, in any order of moves and however it is
/// turned, mirrored or moved about the board.
pub fn passes_through(record: &Game, game: &Game) -> bool {
    let (recorded, played) = (record.moves(), game.moves());
    let recent = played.len().saturating_sub(RECENT_MOVES).max(MIN_STONES)..=played.len();
    recent.filter(|&stones| stones <= recorded.len()).any(|stones| {
        let position = normalised(&played[..stones], 0);
        (0..8).any(|symmetry| normalised(&recorded[..stones], symmetry) == position)
    })
}

/// The stones as `(x, y, is_black)` under one of the eight symmetries, sorted, and counted from the
/// first of them.
fn normalised(moves: &[Point], symmetry: u8) -> Vec<(i32, i32, bool)> {
    let stone = |(number, point): (usize, &Point)| {
        let (x, y) = (i32::from(point.column()), i32::from(point.row()));
        let (x, y) = if symmetry & 1 == 0 { (x, y) } else { (y, x) };
        let flip = |value: i32, bit: u8| if symmetry & bit == 0 { value } else { -value };
        (flip(x, 2), flip(y, 4), number % 2 == 0)
    };
    let mut stones: Vec<_> = moves.iter().enumerate().map(stone).collect();
    stones.sort_unstable();
    let (left, top, _) = stones.first().copied().unwrap_or_default();
    stones.into_iter().map(|(x, y, is_black)| (x - left, y - top, is_black)).collect()
}
