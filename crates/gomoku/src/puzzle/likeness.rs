//! Tells whether two puzzles are one position, or one leads to the other.

use super::set::Puzzle;
use crate::{Color, Size};

const LINES: usize = Size::STANDARD.lines() as usize;

type Stone = (i8, i8, Color);

/// A puzzle's stones, ready to be compared with many others.
pub struct Pattern {
    grid: [[Option<Color>; LINES]; LINES],
    black: Vec<(i8, i8)>,
    /// The stones in each of the eight symmetries, as offsets from the first black one.
    images: [Vec<Stone>; 8],
}

impl Pattern {
    pub fn of(puzzle: &Puzzle) -> Self {
        let mut grid = [[None; LINES]; LINES];
        let mut stones: Vec<Stone> = Vec::new();
        for color in Color::BOTH {
            for point in puzzle.stones(color) {
                grid[usize::from(point.column())][usize::from(point.row())] = Some(color);
                stones.push((point.column() as i8, point.row() as i8, color));
            }
        }
        let images = std::array::from_fn(|symmetry| {
            let image = |&(x, y, color): &Stone| {
                let (x, y) = (x - stones[0].0, y - stones[0].1);
                let (x, y) = if symmetry & 4 == 0 { (x, y) } else { (y, x) };
                let flip = |offset: i8, bit| if symmetry & bit == 0 { offset } else { -offset };
                (flip(x, 1), flip(y, 2), color)
            };
            stones.iter().map(image).collect()
        });
        let black = stones.iter().filter(|stone| stone.2 == Color::Black);
        Self { grid, black: black.map(|&(x, y, _)| (x, y)).collect(), images }
    }

    /// Whether either has all the stones of the other, in any rotation, reflection and place.
    pub fn is_like(&self, other: &Self) -> bool {
        let is_larger = self.images[0].len() >= other.images[0].len();
        if is_larger { self.contains(other) } else { other.contains(self) }
    }

    fn contains(&self, part: &Self) -> bool {
        let stone = |x: i8, y: i8| *self.grid.get(x as usize)?.get(y as usize)?;
        part.images.iter().any(|image| {
            self.black.iter().any(|&(left, bottom)| {
                image.iter().rev().all(|&(x, y, color)| stone(left + x, bottom + y) == Some(color))
            })
        })
    }
}
