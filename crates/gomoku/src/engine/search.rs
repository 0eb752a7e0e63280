//! Iterative-deepening principal-variation search, with wins by continuous fours at its leaves.

use super::cells::CellSet;
use super::limits::{Interrupted, Limits, NodeBudget};
use super::movepick::Tactic;
use super::network::{Accumulator, Network};
use super::position::{Position, splitmix64};
use super::pruning::{self, Node, PLY};
use super::score::{Evaluation, MAX_EVAL, MIN_WIN, UNPROVED_PENALTY, WIN, shift_win_distance};
use super::scored_move::{ScoredMove, best_below};
use super::threat::Threat;
use super::tt::{Bound, SharedTable, TtEntry};
use super::vcf;
use crate::grid::{CELLS, Cell};

const MAX_PLY: usize = 128;
/// The unit in which the table keeps a depth.
const STORED_DEPTH: i32 = PLY / 4;
/// The first half-width of the window around the last iteration's score.
const ASPIRATION_WINDOW: i32 = 41;
/// The most that the killer and the history heuristics add to a move's policy score.
const KILLER_BONUS: i32 = 30;
const HISTORY_BONUS: i32 = 45;
const MAX_HISTORY: i32 = 1024;

/// The best move so far.
#[derive(Clone, Copy)]
pub struct RootBest {
    pub cell: Cell,
    pub score: i32,
    pub depth: u8,
}

pub struct Search<'a> {
    position: Position,
    accumulator: Accumulator<'static>,
    tt: &'a SharedTable,
    /// Those at the root, by which the table tells old entries.
    stones: u64,
    budget: NodeBudget<'a>,
    limits: Limits,
    root_best: RootBest,
    /// For each ply, the last move that refuted a sibling.
    killers: [Cell; MAX_PLY],
    /// For each colour and point, how well a move there has lately done.
    history: [[i32; CELLS]; 2],
    /// Move lists kept for reuse, to save allocations.
    spare_lists: Vec<Vec<ScoredMove>>,
}

/// The state of the loop over a node's moves.
struct MoveLoop {
    node: Node,
    threatened: bool,
    tried: usize,
    best: i32,
    best_move: Cell,
    bound: Bound,
}

impl<'a> Search<'a> {
    pub fn new(
        position: Position,
        tt: &'a SharedTable,
        budget: NodeBudget<'a>,
        limits: Limits,
    ) -> Self {
        Self {
            accumulator: Accumulator::new(Network::built_in(position.rule()), &position),
            stones: position.stones() as u64,
            position,
            tt,
            budget,
            limits,
            root_best: RootBest { cell: Cell::default(), score: 0, depth: 0 },
            killers: [Cell::default(); MAX_PLY],
            history: [[0; CELLS]; 2],
            spare_lists: Vec::new(),
        }
    }

    pub fn nodes(&self) -> u64 {
        self.budget.nodes()
    }

    /// Searches `moves` ever deeper until the result is certain or a limit is reached.
    pub fn iterative_deepening(&mut self, moves: &[Cell]) -> Option<RootBest> {
        let all: CellSet = moves.iter().copied().collect();
        // As in `search_blocks`, Caro's second block waits until the first is seen to lose.
        let mut cells = match self.position.tactic() {
            Tactic::Block(first, Some(_)) if all.has(first) => CellSet::from_iter([first]),
            _ => all,
        };
        let top_policy = self.scored_moves(cells, 0).into_iter().max()?.cell();
        let tt_move = self.tt.get(self.position.hash()).map(|entry| entry.best);
        let cell = tt_move.filter(|&cell| cells.has(cell)).unwrap_or(top_policy);
        self.root_best = RootBest { cell, score: self.evaluate(), depth: 0 };
        if let Tactic::Five(_) = self.position.tactic() {
            return Some(RootBest { score: WIN - 1, ..self.root_best });
        }
        let mut decided_iterations = 0;
        for depth in 1..=self.limits.depth {
            if self.aspiration_search(cells, i32::from(depth) * PLY).is_err() {
                break;
            }
            if self.root_best.score < -MAX_EVAL {
                cells = all;
            }
            // A few more iterations may find a shorter win or a longer defence.
            decided_iterations =
                if self.root_best.score.abs() > MIN_WIN { decided_iterations + 1 } else { 0 };
            if decided_iterations > 2 {
                break;
            }
        }
        Some(self.root_best)
    }

    /// The line that starts with `first`, as far as forced moves and the table show it.
    pub fn principal_variation(&mut self, first: Cell, plies: usize) -> Vec<Cell> {
        let (mut line, mut next) = (Vec::new(), Some(first));
        while let Some(cell) = next.filter(|_| line.len() < plies) {
            let wins = self.position.class(cell, self.position.to_move()).threat == Threat::Five;
            line.push(cell);
            self.position.play(cell);
            next = if wins { None } else { self.expected_move() };
        }
        line.iter().for_each(|_| self.position.undo());
        line
    }

    fn expected_move(&self) -> Option<Cell> {
        let moves = self.position.candidate_moves(self.position.nearby());
        if self.position.tactic() != Tactic::Free {
            return moves.first().copied();
        }
        self.tt
            .get(self.position.hash())
            .map(|entry| entry.best)
            .filter(|best| moves.contains(best))
    }

    /// Searches a window around the last score, and widens it until the score is inside. The last
    /// best move goes first, so a move that beats it is usable even if the search is cut short.
    fn aspiration_search(&mut self, cells: CellSet, depth: i32) -> Result<(), Interrupted> {
        let expected = self.root_best.score;
        let mut window =
            if depth < 4 * PLY || expected.abs() > MAX_EVAL { 2 * WIN } else { ASPIRATION_WINDOW };
        let (mut alpha, mut beta) = (expected - window, expected + window);
        loop {
            let node = Node { alpha: alpha.max(-WIN), beta: beta.min(WIN), depth, ply: 0 };
            let score = self
                .search_moves(node, cells, false, self.root_best.cell)
                .map(|state| state.best)?;
            window = if score.abs() > MAX_EVAL { 2 * WIN } else { 3 * window };
            if score <= alpha {
                alpha = score - window;
            } else if score >= beta {
                beta = score + window;
            } else {
                self.root_best.score = score;
                return Ok(());
            }
        }
    }

    fn search(&mut self, node: Node) -> Result<i32, Interrupted> {
        self.budget.tick()?;
        match self.position.tactic() {
            Tactic::Five(_) => return Ok(node.win_in(1)),
            Tactic::Lost => return Ok(-node.win_in(2)),
            Tactic::OpenFour(_) => return Ok(node.win_in(3)),
            Tactic::Block(cell, other) => return self.search_blocks(node, cell, other),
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
        let mut entry = self.tt.get(hash).unwrap_or_else(|| TtEntry {
            eval: self.accumulator.evaluate(self.position.to_move()),
            ..TtEntry::default()
        });
        let deep_enough = i32::from(entry.depth) >= node.depth / STORED_DEPTH;
        let tt_score = entry.usable_score(node.alpha, node.beta, node.ply);
        if let Some(score) = tt_score
            && (score.abs() > MIN_WIN || (deep_enough && !node.is_pv()))
        {
            return Ok(score);
        }
        let score = self.search_uncached(node, &mut entry, tt_score)?;
        self.tt.put(hash, entry, self.stones);
        Ok(score)
    }

    /// A forced reply costs no depth. Caro's second block leaves a dead four on the board, which the
    /// network would take for a live one, so it is tried only if the first block loses.
    fn search_blocks(
        &mut self,
        node: Node,
        cell: Cell,
        other: Option<Cell>,
    ) -> Result<i32, Interrupted> {
        let score = self.search_after(cell, node.child(0))?;
        let Some(other) = other.filter(|_| score < node.beta.min(-MAX_EVAL)) else {
            return Ok(score);
        };
        let node = Node { alpha: node.alpha.max(score), ..node };
        Ok(score.max(self.search_after(other, node.child(0))?))
    }

    /// Scores a position that the table did not settle, and notes in `entry` what it learns.
    fn search_uncached(
        &mut self,
        node: Node,
        entry: &mut TtEntry,
        tt_score: Option<i32>,
    ) -> Result<i32, Interrupted> {
        let threatened = self.position.is_threatened();
        let score = tt_score.filter(|score| score.abs() <= MAX_EVAL);
        let score = score.unwrap_or_else(|| self.with_noise(entry.eval.score));
        let eval = Evaluation { score, ..entry.eval };
        if let Some(floor) = node.reverse_futility_score(eval, threatened) {
            return Ok(floor);
        }
        if entry.bound == Bound::EvalOnly {
            if let Some(plies) = vcf::find_win(&mut self.position, &mut self.budget)? {
                (entry.score, entry.bound) = ((WIN - plies) as i16, Bound::Lower);
                return Ok(node.win_in(plies));
            }
            entry.bound = Bound::NoVcf;
        }
        if node.is_leaf(eval, threatened) {
            return Ok(eval.score);
        }
        let cells = self.position.free_moves();
        let node = if cells.has(entry.best) { node } else { node.reduced_without_tt_move() };
        let mut state = self.search_moves(node, cells, threatened, entry.best)?;
        // A score above beta comes from a pruned search, so only half of the excess is trusted.
        if state.bound == Bound::Lower && state.best < MAX_EVAL && node.beta > -MAX_EVAL {
            state.best -= (state.best - node.beta) / 2;
        }
        *entry = TtEntry {
            best: state.best_move,
            eval: entry.eval,
            score: shift_win_distance(state.best, node.ply) as i16,
            depth: (node.depth / STORED_DEPTH).clamp(0, u8::MAX.into()) as u8,
            bound: state.bound,
        };
        Ok(state.best)
    }

    /// Tries `tt_move`, and then those of `cells` that are not pruned.
    fn search_moves(
        &mut self,
        node: Node,
        cells: CellSet,
        threatened: bool,
        tt_move: Cell,
    ) -> Result<MoveLoop, Interrupted> {
        let best = if threatened { -node.win_in(4) } else { -WIN };
        let mut state =
            MoveLoop { node, threatened, tried: 0, best, best_move: tt_move, bound: Bound::Upper };
        let mover = self.position.to_move();
        if cells.has(tt_move) && self.position.allows(tt_move, mover) {
            self.try_move(&mut state, tt_move, 0)?;
        }
        if state.bound == Bound::Lower {
            return Ok(state);
        }
        let moves = self.scored_moves(cells, node.ply);
        let (mut last, mut top, mut skipped) = (ScoredMove::MAX, None, false);
        while state.bound != Bound::Lower
            && let Some(next) = best_below(&moves, last)
        {
            last = next;
            if !self.position.allows(next.cell(), mover) {
                continue;
            }
            let policy_gap = *top.get_or_insert(next.score()) - next.score();
            if !node.is_worth_trying(policy_gap, state.tried, state.best < -MAX_EVAL) {
                skipped = true;
                break;
            }
            if next.cell() != tt_move {
                self.try_move(&mut state, next.cell(), policy_gap)?;
            }
        }
        self.spare_lists.push(moves);
        if state.tried == 0 && !threatened {
            (state.best, state.bound) = (0, Bound::Exact);
        } else if skipped && state.best < -MIN_WIN {
            state.best += UNPROVED_PENALTY;
        }
        Ok(state)
    }

    /// The moves on `cells`, legal or not, each with its ordering score.
    fn scored_moves(&mut self, cells: CellSet, ply: i32) -> Vec<ScoredMove> {
        let mover = self.position.to_move();
        let mut moves = self.spare_lists.pop().unwrap_or_default();
        moves.clear();
        let (killer, history) = (self.killers[ply as usize], &self.history[mover as usize]);
        cells.for_each(|cell| {
            let bonus = KILLER_BONUS * i32::from(killer == cell)
                + HISTORY_BONUS * history[cell.index()] / MAX_HISTORY;
            moves.push(ScoredMove::new(cell, bonus));
        });
        self.accumulator.rank(mover, &mut moves);
        moves
    }

    /// The first move gets the full window. A later one must first beat it in a reduced
    /// null-window search.
    fn try_move(
        &mut self,
        state: &mut MoveLoop,
        cell: Cell,
        policy_gap: i32,
    ) -> Result<(), Interrupted> {
        self.tt.prefetch(self.position.hash_after(cell));
        let (node, mover) = (state.node, self.position.to_move());
        let cost = pruning::cost(self.position.class(cell, mover).threat, state.threatened);
        let mut score = node.alpha;
        if state.tried > 0 {
            let reduction = node.reduction(policy_gap, state.tried, cost);
            score = self.search_after(cell, node.null_window_child(cost + reduction))?;
            if score > node.alpha && reduction > 0 {
                score = self.search_after(cell, node.null_window_child(cost))?;
            }
        }
        if state.tried == 0 || (score > node.alpha && score < node.beta) {
            score = self.search_after(cell, node.child(cost))?;
        }
        state.tried += 1;
        state.best = state.best.max(score);
        if score > node.alpha {
            (state.node.alpha, state.best_move, state.bound) = (score, cell, Bound::Exact);
            if node.ply == 0 {
                self.root_best = RootBest { cell, score, depth: (node.depth / PLY) as u8 };
            }
        }
        let history = &mut self.history[mover as usize][cell.index()];
        if score >= node.beta {
            self.killers[node.ply as usize] = cell;
            state.bound = Bound::Lower;
            *history += (MAX_HISTORY - *history) / 8;
        } else {
            *history -= *history / 32;
        }
        Ok(())
    }

    fn search_after(&mut self, cell: Cell, child: Node) -> Result<i32, Interrupted> {
        self.accumulator.play(&self.position, cell);
        self.position.play(cell);
        let score = self.search(child);
        self.position.undo();
        self.accumulator.undo();
        Ok(-score?)
    }

    fn evaluate(&mut self) -> i32 {
        let eval = self.accumulator.evaluate(self.position.to_move());
        self.with_noise(eval.score)
    }

    fn with_noise(&self, eval: i32) -> i32 {
        let Limits { noise, seed, .. } = self.limits;
        let spread = 2 * u64::from(noise) + 1;
        let error =
            if noise == 0 { 0 } else { (splitmix64(self.position.hash() ^ seed) % spread) as i32 };
        (eval + error - i32::from(noise)).clamp(-MAX_EVAL, MAX_EVAL)
    }
}
