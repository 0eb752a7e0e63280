//! Move generation: forced moves, defences to a threat, and their order.

use std::cmp::Reverse;

use super::cells::CellSet;
use super::position::{Four, Position};
use super::shape::Shape;
use super::threat::{Forbidden, Threat};
use crate::Color;
use crate::grid::{Cell, Direction};

/// What the fours on the board force on the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tactic {
    Five(Cell),
    /// The opponent has a four, and these are the only replies. Only Caro has a second: the point
    /// at the five's open end.
    Block(Cell, Option<Cell>),
    /// The opponent makes five next: no legal move stops it.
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
            if self.rule().is_caro() {
                return self.caro_block();
            }
            let can_block =
                self.points_making(!mover, Threat::Five).count() == 1 && self.allows(five, mover);
            return if can_block { Tactic::Block(five, None) } else { Tactic::Lost };
        }
        self.find(mover, Threat::OpenFour).map_or(Tactic::Free, Tactic::OpenFour)
    }

    fn caro_block(&self) -> Tactic {
        let mut blocks = self.moves_preventing(Threat::Five).into_iter().flatten();
        match (blocks.next(), blocks.next()) {
            (Some(end), Some(five)) if self.class(five, !self.to_move()).threat == Threat::Five => {
                Tactic::Block(five, Some(end))
            }
            (Some(five), end) => Tactic::Block(five, end),
            (None, _) => Tactic::Lost,
        }
    }

    #[inline(always)]
    fn find(&self, color: Color, threat: Threat) -> Option<Cell> {
        if !self.has(color, threat) {
            return None;
        }
        self.points_making(color, threat).filter(|&cell| self.allows(cell, color)).min()
    }

    fn points_making(&self, color: Color, threat: Threat) -> impl Iterator<Item = Cell> {
        self.fours(color).iter().filter(move |four| four.threat == threat).map(|four| four.cell)
    }

    /// The opponent's points for `threat` that are surely not forbidden.
    fn dangers(&self, threat: Threat) -> impl Iterator<Item = &Four> {
        let is_danger =
            move |four: &&Four| four.threat == threat && four.forbidden == Forbidden::No;
        self.fours(!self.to_move()).iter().filter(is_danger)
    }

    /// Whether the opponent threatens an unstoppable four.
    pub fn is_threatened(&self) -> bool {
        self.has(!self.to_move(), Threat::OpenFour)
            && self.dangers(Threat::OpenFour).next().is_some()
    }

    /// When the opponent threatens an unstoppable four, the moves that prevent it. The only other
    /// moves that do not lose at once are the mover's own fours.
    pub fn defences(&self) -> Option<CellSet> {
        self.moves_preventing(Threat::OpenFour)
    }

    /// The moves that leave the opponent no point for `threat`. `None` if it has none now.
    fn moves_preventing(&self, threat: Threat) -> Option<CellSet> {
        self.dangers(threat).map(|four| self.blockers(four)).fold(None, |common, blockers| {
            Some(blockers.intersection(&common.unwrap_or(self.empty())))
        })
    }

    /// The cells where a stone would leave the opponent's four short of its threat.
    fn blockers(&self, &Four { cell, shapes, threat, .. }: &Four) -> CellSet {
        let attacker = !self.to_move();
        let reach = if self.rule().is_caro() { 5 } else { 4 };
        let mut blockers = CellSet::default();
        blockers.set(cell, true);
        for direction in
            Direction::ALL.into_iter().filter(|&line| shapes.shape(line) >= Shape::Four)
        {
            for steps in (-reach..0).chain(1..reach + 1) {
                let blocked =
                    shapes.with(direction, self.shape_if_blocked(cell, attacker, direction, steps));
                if self.class_of(blocked, attacker).threat < threat {
                    blockers.set(cell.step(direction, steps), true);
                }
            }
        }
        blockers
    }

    /// `defences` and the mover's fours, which delay the threat.
    pub fn with_fours(&self, mut defences: CellSet) -> CellSet {
        for cell in self.four_cells(self.to_move()) {
            defences.set(cell, true);
        }
        defences
    }

    /// The moves that a search chooses from, legal or not, when no four decides the move.
    pub fn free_moves(&self) -> CellSet {
        match self.is_threatened().then(|| self.defences()).flatten() {
            Some(defences) => self.with_fours(defences),
            None => self.nearby(),
        }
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
            Tactic::Five(cell) | Tactic::Block(cell, None) | Tactic::OpenFour(cell) => vec![cell],
            Tactic::Block(one, Some(other)) => vec![one, other],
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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::{Board, Rule, Size};

    fn after(board: &Board, cell: Cell) -> Board {
        let mut board = board.clone();
        board.put(cell);
        board
    }

    fn has_five(board: &Board) -> bool {
        board.legal_moves().any(|point| after(board, point.into()).winning_line(point).is_some())
    }

    /// By the rules alone, the moves after which the opponent cannot make five.
    fn safe_moves(board: &Board) -> CellSet {
        board.legal_moves().map(Cell::from).filter(|&cell| !has_five(&after(board, cell))).collect()
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(5), ..ProptestConfig::default() })]

        #[test]
        fn forced_moves_agree_with_the_rules(
            rule in prop::sample::select(&[Rule::Standard, Rule::Caro, Rule::FreestyleCaro][..]),
            choices in prop::collection::vec(0..6usize, 40),
        ) {
            let mut board = Board::new(rule, Size::try_from(9)?);
            board.put(board.size().centre().into());
            for choice in choices {
                let position = Position::new(&board);
                match position.tactic() {
                    Tactic::Five(_) => break,
                    Tactic::Block(one, other) => {
                        prop_assert_eq!(safe_moves(&board), other.into_iter().chain([one]).collect(), "{}", board);
                    }
                    Tactic::Lost => prop_assert_eq!(safe_moves(&board), CellSet::default(), "{}", board),
                    Tactic::OpenFour(cell) => {
                        prop_assert_eq!(safe_moves(&after(&board, cell)), CellSet::default(), "{}", board);
                    }
                    Tactic::Free => {
                        let Some(defences) = position.defences() else {
                            let moves = position.ranked(position.nearby());
                            board.put(moves[choice % moves.len()]);
                            continue;
                        };
                        let defences = position.with_fours(defences);
                        for cell in position.empty().into_iter().filter(|&cell| !defences.has(cell)) {
                            let reply = Position::new(&after(&board, cell)).tactic();
                            prop_assert!(matches!(reply, Tactic::OpenFour(_)), "{}\n{}", cell.point(), board);
                        }
                    }
                }
                let moves = position.candidate_moves(position.nearby());
                board.put(moves[choice % moves.len()]);
            }
        }
    }
}
