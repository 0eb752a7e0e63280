//! Move generation: forced moves, defences to a threat, and their order.

use std::cmp::Reverse;

use super::cells::CellSet;
use super::position::Position;
use super::shape::Shape;
use super::threat::{Forbidden, Threat};
use crate::Color;
use crate::grid::{Cell, Direction};

/// What the fours on the board force on the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tactic {
    Five(Cell),
    /// The opponent has a four, and this is the only reply.
    Block(Cell),
    /// The opponent makes five next: there are two points to block, or the one is forbidden.
    Lost,
    /// This move makes a four that cannot be stopped.
    OpenFour(Cell),
    Free,
}

impl Position {
    pub fn tactic(&self) -> Tactic {
        let mover = self.to_move();
        if let Some(five) = self.find(mover, Threat::Five) {
            return Tactic::Five(five);
        }
        if let Some(five) = self.find(!mover, Threat::Five) {
            let can_block = self.count(!mover, Threat::Five) == 1 && self.allows(five, mover);
            return if can_block { Tactic::Block(five) } else { Tactic::Lost };
        }
        self.find(mover, Threat::OpenFour).map_or(Tactic::Free, Tactic::OpenFour)
    }

    fn find(&self, color: Color, threat: Threat) -> Option<Cell> {
        if self.count(color, threat) == 0 {
            return None;
        }
        self.points_making(color, threat).find(|&cell| self.allows(cell, color))
    }

    fn points_making(&self, color: Color, threat: Threat) -> impl Iterator<Item = Cell> {
        self.fours(color).into_iter().filter(move |&cell| self.class(cell, color).threat == threat)
    }

    /// When the opponent threatens an unstoppable four, the moves that prevent it. The only other
    /// moves that do not lose at once are the mover's own fours.
    pub fn defences(&self) -> Option<CellSet> {
        let attacker = !self.to_move();
        if self.count(attacker, Threat::OpenFour) == 0 {
            return None;
        }
        self.points_making(attacker, Threat::OpenFour)
            .filter(|&cell| self.class(cell, attacker).forbidden == Forbidden::No)
            .map(|cell| self.blockers(cell, attacker))
            .fold(None, |common, blockers| {
                Some(blockers.intersection(&common.unwrap_or(self.empty())))
            })
    }

    /// The cells where a stone would leave `cell` short of an unstoppable four.
    fn blockers(&self, cell: Cell, attacker: Color) -> CellSet {
        let point_shapes = self.point_shapes(cell, attacker);
        let mut blockers = CellSet::default();
        blockers.set(cell, true);
        for direction in Direction::ALL
            .into_iter()
            .filter(|&direction| point_shapes.shape(direction) >= Shape::Four)
        {
            for steps in [-4, -3, -2, -1, 1, 2, 3, 4] {
                let blocked = point_shapes
                    .with(direction, self.shape_if_blocked(cell, attacker, direction, steps));
                if self.class_of(blocked, attacker).threat < Threat::OpenFour {
                    blockers.set(cell.step(direction, steps), true);
                }
            }
        }
        blockers
    }

    /// `defences` and the mover's fours, which delay the threat.
    pub fn with_fours(&self, mut defences: CellSet) -> CellSet {
        for cell in self.fours(self.to_move()) {
            defences.set(cell, true);
        }
        defences
    }

    /// The legal moves among `cells`, best first by their value to both sides.
    pub fn ranked(&self, cells: impl IntoIterator<Item = Cell>) -> Vec<Cell> {
        let mover = self.to_move();
        let order_score = |cell, color| i32::from(self.class(cell, color).order_score);
        let mut moves = Vec::with_capacity(128);
        let legal = cells.into_iter().filter(|&cell| self.allows(cell, mover));
        moves.extend(
            legal.map(|cell| (3 * order_score(cell, mover) + 2 * order_score(cell, !mover), cell)),
        );
        moves.sort_unstable_by_key(|&(score, cell)| (Reverse(score), cell));
        moves.into_iter().map(|(_, cell)| cell).collect()
    }

    /// The moves that the threats on the board allow, or with no threat those among `quiet`.
    /// A lost side still gets a move; the list is empty only when nothing is legal.
    pub fn candidate_moves(&self, quiet: CellSet) -> Vec<Cell> {
        let mut moves = match self.tactic() {
            Tactic::Five(cell) | Tactic::Block(cell) | Tactic::OpenFour(cell) => vec![cell],
            Tactic::Lost => self.ranked(self.points_making(!self.to_move(), Threat::Five)),
            Tactic::Free => {
                self.ranked(self.defences().map_or(quiet, |defences| self.with_fours(defences)))
            }
        };
        if moves.is_empty() {
            moves.extend(self.ranked(self.empty()).first());
        }
        moves
    }
}
