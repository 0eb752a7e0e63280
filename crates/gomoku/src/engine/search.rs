//! Iterative-deepening principal-variation search, with wins by continuous fours at its leaves.

use super::Limits;
use super::cells::CellSet;
use super::effort::{self, Node, PLY};
use super::memory::{Entry, Finding};
use super::meter::{Interrupted, Meter};
use super::moves::Tactic;
use super::network::{Network, Sight};
use super::position::{Position, scramble};
use super::score::{DECIDED, DOUBT, HOPELESS, WIN, rebase};
use super::table::Table;
use super::vcf;
use crate::grid::{CELLS, Cell};

const MAX_PLY: usize = 128;
/// The unit in which the table keeps a depth.
const STORED_DEPTH: i32 = PLY / 4;
/// How far a round first looks on each side of the last one's score.
const FIRST_REACH: i32 = 41;
/// The most that being the killer, or a good history, adds to a move's promise.
const FAVOUR: i32 = 40;
const BEST_HISTORY: i32 = 1024;

/// The best move so far.
#[derive(Clone, Copy)]
pub struct Choice {
    pub cell: Cell,
    pub score: i32,
    pub depth: u8,
}

pub struct Search<'a> {
    position: Position,
    sight: Sight<'a>,
    table: &'a mut Table<Entry>,
    meter: Meter<'a>,
    limits: Limits,
    choice: Choice,
    /// For each ply, the last move that refuted a sibling.
    killers: [Cell; MAX_PLY],
    /// For each colour and point, how well a move there has lately done.
    history: [[i32; CELLS]; 2],
    /// Lists of moves that are out of use, kept for their memory.
    spare_lists: Vec<Vec<(i32, Cell)>>,
}

/// How the moves of a node have done so far.
struct Trial {
    node: Node,
    threatened: bool,
    tried: usize,
    best: i32,
    best_move: Cell,
    finding: Finding,
}

impl<'a> Search<'a> {
    pub fn new(
        position: Position,
        network: &'a Network,
        table: &'a mut Table<Entry>,
        meter: Meter<'a>,
        limits: Limits,
    ) -> Self {
        Self {
            sight: Sight::new(network, &position),
            position,
            table,
            meter,
            limits,
            choice: Choice { cell: Cell::default(), score: 0, depth: 0 },
            killers: [Cell::default(); MAX_PLY],
            history: [[0; CELLS]; 2],
            spare_lists: Vec::new(),
        }
    }

    pub fn nodes(&self) -> u64 {
        self.meter.nodes()
    }

    /// Searches `moves` ever deeper until the result is certain or a limit is reached.
    pub fn deepen(&mut self, moves: &[Cell]) -> Option<Choice> {
        let cells: CellSet = moves.iter().copied().collect();
        let likeliest = take_best(&mut self.promising(cells, 0))?.1;
        let remembered = self.table.get(self.position.hash()).map(|entry| entry.best);
        let cell = remembered.filter(|&cell| cells.has(cell)).unwrap_or(likeliest);
        self.choice = Choice { cell, score: self.evaluate(), depth: 0 };
        if let Tactic::Five(_) = self.position.tactic() {
            return Some(Choice { score: WIN - 1, ..self.choice });
        }
        let mut decided_rounds = 0;
        for depth in 1..=self.limits.depth {
            if self.round(cells, i32::from(depth) * PLY).is_err() {
                break;
            }
            // A few more rounds may find a shorter win or a longer defence.
            decided_rounds = if self.choice.score.abs() > DECIDED { decided_rounds + 1 } else { 0 };
            if decided_rounds > 2 {
                break;
            }
        }
        Some(self.choice)
    }

    /// Searches a window around the last round's score, and widens it until the score is inside.
    /// That round's best goes first, so any move that overtakes it can be trusted at once.
    fn round(&mut self, cells: CellSet, depth: i32) -> Result<(), Interrupted> {
        let expected = self.choice.score;
        let mut reach =
            if depth < 4 * PLY || expected.abs() > HOPELESS { 2 * WIN } else { FIRST_REACH };
        let (mut alpha, mut beta) = (expected - reach, expected + reach);
        loop {
            let node = Node { alpha: alpha.max(-WIN), beta: beta.min(WIN), depth, ply: 0 };
            let score =
                self.expand(node, cells, false, self.choice.cell).map(|trial| trial.best)?;
            reach = if score.abs() > HOPELESS { 2 * WIN } else { 3 * reach };
            if score <= alpha {
                alpha = score - reach;
            } else if score >= beta {
                beta = score + reach;
            } else {
                self.choice.score = score;
                return Ok(());
            }
        }
    }

    fn search(&mut self, node: Node) -> Result<i32, Interrupted> {
        self.meter.tick()?;
        match self.position.tactic() {
            Tactic::Five(_) => return Ok(node.win_in(1)),
            Tactic::Lost => return Ok(-node.win_in(2)),
            Tactic::OpenFour(_) => return Ok(node.win_in(3)),
            Tactic::Block(cell) => return self.search_after(cell, node.child(0)),
            Tactic::Free => {}
        }
        if node.ply >= MAX_PLY as i32 {
            return Ok(self.evaluate());
        }
        // A win that is too late to beat one already found is not worth looking for.
        if node.win_in(3) <= node.alpha {
            return Ok(node.alpha);
        }

        let hash = self.position.hash();
        let mut entry = self.table.get(hash).unwrap_or_else(|| Entry {
            estimate: self.sight.evaluate(self.position.to_move()).clamp(-HOPELESS, HOPELESS)
                as i16,
            ..Entry::default()
        });
        let deep_enough = i32::from(entry.depth) >= node.depth / STORED_DEPTH;
        let bound = entry.bound(node.alpha, node.beta, node.ply);
        if let Some(score) = bound
            && (score.abs() > DECIDED || (deep_enough && !node.is_principal()))
        {
            return Ok(score);
        }
        let score = self.weigh(node, &mut entry, bound)?;
        self.table.put(hash, entry);
        Ok(score)
    }

    /// Scores a position that the table did not settle, and notes in `entry` what it learns.
    fn weigh(
        &mut self,
        node: Node,
        entry: &mut Entry,
        bound: Option<i32>,
    ) -> Result<i32, Interrupted> {
        let defences = self.position.defences();
        let threatened = defences.is_some();
        let estimate = self.blurred(entry.estimate.into());
        let estimate = bound.filter(|score| score.abs() <= HOPELESS).unwrap_or(estimate);
        if let Some(floor) = node.safe_lead(estimate, threatened) {
            return Ok(floor);
        }
        if entry.finding == Finding::Estimate {
            if let Some(plies) = vcf::quick_win(&mut self.position, &mut self.meter)? {
                (entry.score, entry.finding) = ((WIN - plies) as i16, Finding::AtLeast);
                return Ok(node.win_in(plies));
            }
            entry.finding = Finding::NoQuickWin;
        }
        if node.is_leaf(estimate, threatened) {
            return Ok(estimate);
        }
        let cells =
            defences.map_or(self.position.nearby(), |cells| self.position.with_fours(cells));
        let node = if cells.has(entry.best) { node } else { node.unexplored() };
        let trial = self.expand(node, cells, threatened, entry.best)?;
        *entry = Entry {
            best: trial.best_move,
            estimate: entry.estimate,
            score: rebase(trial.best, node.ply) as i16,
            depth: (node.depth / STORED_DEPTH).clamp(0, u8::MAX.into()) as u8,
            finding: trial.finding,
        };
        Ok(trial.best)
    }

    /// Tries `hint`, and then those of `cells` that are promising enough.
    fn expand(
        &mut self,
        node: Node,
        cells: CellSet,
        threatened: bool,
        hint: Cell,
    ) -> Result<Trial, Interrupted> {
        let best = if threatened { -node.win_in(4) } else { -WIN };
        let mut trial =
            Trial { node, threatened, tried: 0, best, best_move: hint, finding: Finding::AtMost };
        let mut others = cells;
        if cells.has(hint) && self.position.allows(hint, self.position.to_move()) {
            others.set(hint, false);
            self.try_move(&mut trial, hint, 0)?;
        }
        if trial.finding == Finding::AtLeast {
            return Ok(trial);
        }
        let mut moves = self.promising(cells, node.ply);
        let top = moves.iter().map(|&(promise, _)| promise).max().unwrap_or(0);
        let (least, count) = (top - node.widest_shortfall(true), moves.len());
        moves.retain(|&(promise, _)| promise >= least);
        let mut skipped = moves.len() < count;
        while trial.finding != Finding::AtLeast
            && let Some((promise, cell)) = take_best(&mut moves)
        {
            let losing = trial.best < -HOPELESS;
            if !node.is_worth_trying(top - promise, trial.tried, losing) {
                skipped = true;
                break;
            }
            if others.has(cell) {
                self.try_move(&mut trial, cell, top - promise)?;
            }
        }
        self.spare_lists.push(moves);
        if trial.tried == 0 && !threatened {
            (trial.best, trial.finding) = (0, Finding::Exact);
        } else if skipped && trial.best < -DECIDED {
            trial.best += DOUBT;
        }
        Ok(trial)
    }

    /// The legal moves among `cells`, each with its promise.
    fn promising(&mut self, cells: CellSet, ply: i32) -> Vec<(i32, Cell)> {
        let mover = self.position.to_move();
        let mut moves = self.spare_lists.pop().unwrap_or_default();
        moves.clear();
        cells.for_each(|cell| moves.push((0, cell)));
        if self.position.rule().restricts(mover) {
            moves.retain(|&(_, cell)| self.position.allows(cell, mover));
        }
        self.sight.rank(mover, &mut moves);
        let (killer, history) = (self.killers[ply as usize], &self.history[mover as usize]);
        for (promise, cell) in &mut moves {
            *promise += FAVOUR * i32::from(killer == *cell);
            *promise += FAVOUR * history[cell.index()] / BEST_HISTORY;
        }
        moves
    }

    /// The first move gets the full window. A later one must first beat it in a cheaper search,
    /// the cheaper the further its promise falls short of the best.
    fn try_move(
        &mut self,
        trial: &mut Trial,
        cell: Cell,
        shortfall: i32,
    ) -> Result<(), Interrupted> {
        let (node, mover) = (trial.node, self.position.to_move());
        let cost = effort::cost(self.position.prospect(cell, mover).threat, trial.threatened);
        let mut score = node.alpha;
        if trial.tried > 0 {
            let reduction = node.reduction(shortfall, trial.tried, cost);
            score = self.search_after(cell, node.scout(cost + reduction))?;
            if score > node.alpha && reduction > 0 {
                score = self.search_after(cell, node.scout(cost))?;
            }
        }
        if trial.tried == 0 || (score > node.alpha && score < node.beta) {
            score = self.search_after(cell, node.child(cost))?;
        }
        trial.tried += 1;
        trial.best = trial.best.max(score);
        if score > node.alpha {
            (trial.node.alpha, trial.best_move, trial.finding) = (score, cell, Finding::Exact);
            if node.ply == 0 {
                self.choice = Choice { cell, score, depth: (node.depth / PLY) as u8 };
            }
        }
        let history = &mut self.history[mover as usize][cell.index()];
        if score >= node.beta {
            self.killers[node.ply as usize] = cell;
            trial.finding = Finding::AtLeast;
            *history += (BEST_HISTORY - *history) / 8;
        } else {
            *history -= *history / 32;
        }
        Ok(())
    }

    fn search_after(&mut self, cell: Cell, child: Node) -> Result<i32, Interrupted> {
        self.sight.play(&self.position, cell);
        self.position.play(cell);
        let score = self.search(child);
        self.position.undo();
        self.sight.undo();
        Ok(-score?)
    }

    fn evaluate(&mut self) -> i32 {
        let estimate = self.sight.evaluate(self.position.to_move());
        self.blurred(estimate)
    }

    fn blurred(&self, estimate: i32) -> i32 {
        let Limits { noise, seed, .. } = self.limits;
        let spread = 2 * u64::from(noise) + 1;
        let error =
            if noise == 0 { 0 } else { (scramble(self.position.hash() ^ seed) % spread) as i32 };
        (estimate + error - i32::from(noise)).clamp(-HOPELESS, HOPELESS)
    }
}

fn take_best(moves: &mut Vec<(i32, Cell)>) -> Option<(i32, Cell)> {
    let (index, _) = moves.iter().enumerate().max_by_key(|(_, (promise, _))| promise)?;
    Some(moves.swap_remove(index))
}
