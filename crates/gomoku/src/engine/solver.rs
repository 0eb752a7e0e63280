//! Proofs of forced wins. Unlike the search, the solver never prunes a defence.

use std::iter::once;

use serde::Serialize;
use ts_rs::TS;

use super::limits::{Interrupted, NodeBudget, Stop};
use super::movepick::Tactic;
use super::position::{Position, splitmix64};
use super::threat::Threat;
use super::tt::{self, TranspositionTable};
use crate::grid::Cell;
use crate::{Board, Color, Point};

/// The longest win looked for, in the winner's moves.
const LONGEST: u8 = 60;
/// The positions spent on shortening a win by fours with threes.
const SHORTENING_NODES: u64 = 30_000;

/// A proved win.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct ForcedWin {
    pub winner: Color,
    /// Both sides' moves, from the side to move to the five, with the most stubborn defence.
    pub line: Vec<Point>,
}

impl ForcedWin {
    /// The winner's moves, the five included.
    pub fn length(&self) -> usize {
        self.line.len().div_ceil(2)
    }
}

/// Looks for a forced win for the side to move, by fours and then by threats of any kind.
/// `None` proves nothing.
pub fn solve(board: &Board, nodes: u64, stop: Stop) -> Option<ForcedWin> {
    let mut solver = Solver::new(board, nodes, stop);
    let line = match solver.line(Attacks::Fours, LONGEST).ok()? {
        Some(fours) => {
            solver.budget.tighten(SHORTENING_NODES);
            solver.line(Attacks::Threats, (fours.len() / 2) as u8).ok().flatten().unwrap_or(fours)
        }
        None => solver.line(Attacks::Threats, LONGEST).ok()??,
    };
    Some(ForcedWin { winner: board.to_move(), line })
}

/// The fewest moves in which the side to move forces five, trying every move of both sides.
/// `None` if that takes more than `most` moves. Each move beyond four costs about a hundredfold.
pub fn shortest_win(
    board: &Board,
    most: u8,
    nodes: u64,
    stop: Stop,
) -> Result<Option<u8>, Interrupted> {
    Ok(Solver::new(board, nodes, stop).shortest(Attacks::All, most)?.map(|(moves, _)| moves))
}

/// The legal moves that make an open three or better, each with what it makes.
pub fn forcing_moves(board: &Board) -> Vec<(Point, Threat)> {
    let position = Position::new(board);
    let made = |cell: Cell| (cell.point(), position.class(cell, board.to_move()).threat);
    let moves = position.ranked(position.nearby()).into_iter().map(made);
    moves.filter(|&(_, threat)| threat >= Threat::OpenThree).collect()
}

/// The moves that the attacker may use. Fewer make a proof faster and no less sound.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Attacks {
    Fours,
    /// Fours, and threes that threaten a win by fours.
    Threats,
    /// As `Threats`, but any move at all in a win of up to four moves.
    ThreatsOrShort,
    All,
}

/// What is known of a position with the attacker to move.
#[derive(Clone, Copy, Default)]
struct SolverEntry {
    win: Option<(u8, Cell)>,
    /// There is no win within this many moves.
    safe_for: u8,
}

pub struct Solver<'a> {
    position: Position,
    tt: TranspositionTable<SolverEntry>,
    budget: NodeBudget<'a>,
    /// Counts the lines cut short by the move limit. If a search adds none, a higher limit cannot help.
    cut_short: u64,
}

impl<'a> Solver<'a> {
    pub fn new(board: &Board, nodes: u64, stop: Stop<'a>) -> Self {
        let tt = TranspositionTable::new(tt::bytes_for(nodes / 2));
        Self {
            position: Position::new(board),
            tt,
            budget: NodeBudget::new(nodes, stop),
            cut_short: 0,
        }
    }

    /// The positions visited so far.
    pub fn nodes(&self) -> u64 {
        self.budget.nodes()
    }

    /// The moves that do not lose at once to a threat on the board, the likeliest first.
    pub fn candidate_moves(&self) -> Vec<Point> {
        self.position.candidate_moves(self.position.empty()).into_iter().map(Cell::point).collect()
    }

    /// The length and first move of the shortest win within `most` moves.
    pub fn shortest(
        &mut self,
        attacks: Attacks,
        most: u8,
    ) -> Result<Option<(u8, Cell)>, Interrupted> {
        self.shortest_between(attacks, 1, most)
    }

    fn shortest_between(
        &mut self,
        attacks: Attacks,
        least: u8,
        most: u8,
    ) -> Result<Option<(u8, Cell)>, Interrupted> {
        for moves in least..=most {
            let cut_before = self.cut_short;
            let attacks = match attacks {
                Attacks::ThreatsOrShort if moves <= 4 => Attacks::All,
                Attacks::ThreatsOrShort => Attacks::Threats,
                other => other,
            };
            if let Some(cell) = self.attack(attacks, moves)? {
                return Ok(Some((moves, cell)));
            }
            if self.cut_short == cut_before {
                break;
            }
        }
        Ok(None)
    }

    /// The side to move's longest resistance to a win within `most` moves, and the moves that the
    /// attacker needs after it. `None` if some move holds, or there is none and the game is drawn.
    pub fn best_defence(
        &mut self,
        attacks: Attacks,
        most: u8,
    ) -> Result<Option<(Cell, u8)>, Interrupted> {
        let moves = self.position.candidate_moves(self.position.empty());
        let (Some(&first), false) =
            (moves.first(), matches!(self.position.tactic(), Tactic::Five(_)))
        else {
            return Ok(None);
        };
        let (mut best, mut longest) = (first, 1);
        for cell in moves {
            match self.after(cell, |solver| solver.shortest_between(attacks, longest, most))? {
                Some((moves, _)) if moves > longest => (best, longest) = (cell, moves),
                Some(_) => {}
                None => return Ok(None),
            }
        }
        Ok(Some((best, longest)))
    }

    /// The shortest win within `most` moves, played out to the five.
    pub fn line(&mut self, attacks: Attacks, most: u8) -> Result<Option<Vec<Point>>, Interrupted> {
        let Some((moves, attack)) = self.shortest(attacks, most)? else { return Ok(None) };
        if moves == 1 {
            return Ok(Some(vec![attack.point()]));
        }
        self.after(attack, |solver| {
            let Some((defence, left)) = solver.best_defence(attacks, moves - 1)? else {
                return Ok(None);
            };
            let rest = solver.after(defence, |solver| solver.line(attacks, left))?;
            Ok(rest.map(|rest| [attack.point(), defence.point()].into_iter().chain(rest).collect()))
        })
    }

    /// A move with which the side to move makes five within `moves` of its own.
    fn attack(&mut self, attacks: Attacks, moves: u8) -> Result<Option<Cell>, Interrupted> {
        self.budget.tick()?;
        let tactic = self.position.tactic();
        // Against renju's black a bare four can win, so two moves are still worth a look.
        let fewest = if self.position.rule().restricts(!self.position.to_move()) { 2 } else { 3 };
        match tactic {
            Tactic::Five(cell) => return Ok(Some(cell)),
            Tactic::Lost => return Ok(None),
            Tactic::OpenFour(cell) if moves >= 2 => return Ok(Some(cell)),
            Tactic::Block(..) if moves >= 2 => {}
            _ if moves >= fewest => {}
            _ => {
                self.cut_short += 1;
                return Ok(None);
            }
        }

        let hash = self.position.hash() ^ splitmix64(!(attacks as u64));
        let mut known = self.tt.get(hash).unwrap_or_default();
        if let Some((_, cell)) = known.win.filter(|&(needed, _)| needed <= moves) {
            return Ok(Some(cell));
        }
        if known.safe_for >= moves {
            self.cut_short += u64::from(known.safe_for != u8::MAX);
            return Ok(None);
        }
        let cut_before = self.cut_short;
        let win = self.try_attacks(attacks, moves, tactic)?;
        match win {
            Some(cell) => known.win = Some((moves, cell)),
            None => known.safe_for = if self.cut_short == cut_before { u8::MAX } else { moves },
        }
        self.tt.put(hash, known);
        Ok(win)
    }

    fn try_attacks(
        &mut self,
        attacks: Attacks,
        moves: u8,
        tactic: Tactic,
    ) -> Result<Option<Cell>, Interrupted> {
        if attacks != Attacks::Fours {
            let narrower =
                if attacks == Attacks::Threats { Attacks::Fours } else { Attacks::Threats };
            if let Some(cell) = self.attack(narrower, moves)? {
                return Ok(Some(cell));
            }
            // A win in three starts with a threat, unless it turns on which points are forbidden.
            if attacks == Attacks::All
                && moves <= 3
                && !self.position.rule().restricts(Color::Black)
            {
                self.cut_short += 1;
                return Ok(None);
            }
        }
        for cell in self.candidates(attacks, tactic) {
            if self.after(cell, |solver| solver.is_lost(attacks, moves - 1))? {
                return Ok(Some(cell));
            }
        }
        Ok(None)
    }

    fn candidates(&self, attacks: Attacks, tactic: Tactic) -> Vec<Cell> {
        let position = &self.position;
        let attacker = position.to_move();
        match (tactic, attacks) {
            (Tactic::Block(cell, other), _) => once(cell).chain(other).collect(),
            (_, Attacks::Fours) => position.ranked(position.four_cells(attacker)),
            (_, Attacks::All) => position.candidate_moves(position.empty()),
            _ => match position.defences() {
                Some(defences) => position.ranked(position.with_fours(defences)),
                None => {
                    let builds =
                        |&cell: &Cell| position.class(cell, attacker).threat >= Threat::ClosedThree;
                    position.ranked(position.nearby().into_iter().filter(builds))
                }
            },
        }
    }

    /// Whether every move of the side to move lets the attacker make five within `moves`.
    fn is_lost(&mut self, attacks: Attacks, moves: u8) -> Result<bool, Interrupted> {
        self.budget.tick()?;
        match self.position.tactic() {
            Tactic::Five(_) | Tactic::OpenFour(_) => return Ok(false),
            Tactic::Lost => return Ok(true),
            Tactic::Block(cell, other) => {
                return self.all_lose(once(cell).chain(other), attacks, moves);
            }
            Tactic::Free if attacks == Attacks::Fours => return Ok(false),
            Tactic::Free => {}
        }
        // An attack that would fail even against a pass needs no further look.
        self.position.pass();
        let threat =
            self.attack(if attacks == Attacks::All { attacks } else { Attacks::Fours }, moves);
        self.position.pass();
        if threat?.is_none() {
            return Ok(false);
        }
        let defences = self.position.candidate_moves(self.position.empty());
        Ok(!defences.is_empty() && self.all_lose(defences, attacks, moves)?)
    }

    fn all_lose(
        &mut self,
        defences: impl IntoIterator<Item = Cell>,
        attacks: Attacks,
        moves: u8,
    ) -> Result<bool, Interrupted> {
        for cell in defences {
            if self.after(cell, |solver| solver.attack(attacks, moves))?.is_none() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn after<T>(&mut self, cell: Cell, look: impl FnOnce(&mut Self) -> T) -> T {
        self.position.play(cell);
        let seen = look(self);
        self.position.undo();
        seen
    }
}
