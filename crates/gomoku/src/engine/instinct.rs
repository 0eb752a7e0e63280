//! Play without lookahead, as a person plays before learning to read ahead.

use rand::{Rng, RngExt};

use super::moves::Tactic;
use super::position::Position;
use super::shape::Shape;
use crate::grid::Direction;
use crate::{Board, Point};

/// The player always makes a five and blocks a four. Its mistakes come from not looking: it takes
/// in only some directions of the opponent's lines, and misses diagonals most.
pub struct Instinct {
    /// The chance of noticing the opponent's rows and columns on a move.
    pub sees_straight: f64,
    /// The same for diagonals.
    pub sees_diagonal: f64,
    /// How much the opponent's plans count, in percent of its own.
    pub caution: i32,
    /// How far it may overrate a move, in percent.
    pub whim: i32,
    /// Whether it values two lines at once, or only the best line through a point.
    pub sees_forks: bool,
}

impl Instinct {
    pub fn choose(&self, board: &Board, rng: &mut impl Rng) -> Option<Point> {
        let position = Position::new(board);
        let forced = || position.sensible_moves(position.nearby()).first().copied();
        if matches!(position.tactic(), Tactic::Five(_) | Tactic::Block(_) | Tactic::Lost) {
            return forced().map(|cell| cell.point());
        }
        let mover = board.to_move();
        let noticed = Direction::ALL.map(|direction| {
            rng.random_bool(if direction.is_diagonal() {
                self.sees_diagonal
            } else {
                self.sees_straight
            })
        });
        let appeal = |cell, color, noticed: [bool; 4]| {
            let cross = position.cross(cell, color);
            let seen = |direction: &Direction| noticed[*direction as usize];
            let best = Direction::ALL
                .into_iter()
                .filter(seen)
                .max_by_key(|&direction| cross.shape(direction));
            let ignored = |direction: &Direction| {
                !seen(direction) || !(self.sees_forks || best == Some(*direction))
            };
            let cross = Direction::ALL
                .into_iter()
                .filter(ignored)
                .fold(cross, |c, line| c.with(line, Shape::Dead));
            i32::from(position.prospect_of(cross, color).appeal)
        };
        let rated = position.ranked(position.nearby()).into_iter().map(|cell| {
            let rating =
                100 * appeal(cell, mover, [true; 4]) + self.caution * appeal(cell, !mover, noticed);
            (rating * (100 + rng.random_range(0..=self.whim)), cell)
        });
        rated.max().map(|(_, cell)| cell).or_else(forced).map(|cell| cell.point())
    }
}
