//! Iterative-deepening principal-variation search, with wins by continuous fours at its leaves.

use super::Limits;
use super::cells::CellSet;
use super::meter::{Interrupted, Meter};
use super::moves::Tactic;
use super::position::{Position, scramble};
use super::score::{DECIDED, HOPELESS, WIN, rebase};
use super::table::Table;
use super::threat::Threat;
use super::vcf;
use crate::grid::Cell;

/// Depth is counted in half plies, so that a reply to a three can cost less than a free move.
const PLY: i32 = 2;
const MAX_PLY: usize = 128;
/// How far the evaluation is trusted to stay put over one half ply.
const FUTILITY_MARGIN: i32 = 55;
const KILLER_BONUS: i32 = 150;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Bound {
    #[default]
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy, Default)]
pub struct Entry {
    best: Option<Cell>,
    score: i16,
    depth: u8,
    bound: Bound,
}

/// The scores that matter at a node, and where the node stands in the tree.
#[derive(Clone, Copy)]
struct Node {
    alpha: i32,
    beta: i32,
    depth: i32,
    ply: i32,
}

impl Node {
    fn child(self, cost: i32) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha, depth: self.depth - cost, ply: self.ply + 1 }
    }

    /// A child that only has to tell whether it beats `alpha`.
    fn scout(self, cost: i32) -> Self {
        Self { beta: self.alpha + 1, ..self }.child(cost)
    }

    fn is_principal(self) -> bool {
        self.beta - self.alpha > 1
    }

    fn win_in(self, plies: i32) -> i32 {
        WIN - self.ply - plies
    }
}

/// The best move so far.
#[derive(Clone, Copy)]
pub struct Choice {
    pub cell: Cell,
    pub score: i32,
    pub depth: u8,
}

pub struct Search<'a> {
    position: Position,
    table: &'a mut Table<Entry>,
    meter: Meter<'a>,
    limits: Limits,
    /// For each ply, the last move that refuted a sibling.
    killers: [Option<Cell>; MAX_PLY],
}

impl<'a> Search<'a> {
    pub fn new(
        position: Position,
        table: &'a mut Table<Entry>,
        meter: Meter<'a>,
        limits: Limits,
    ) -> Self {
        Self { position, table, meter, limits, killers: [None; MAX_PLY] }
    }

    pub fn nodes(&self) -> u64 {
        self.meter.nodes()
    }

    /// Searches `moves` ever deeper until the result is certain or a limit is reached.
    pub fn deepen(&mut self, mut moves: Vec<Cell>) -> Option<Choice> {
        let mut choice = Choice { cell: *moves.first()?, score: self.evaluate(), depth: 0 };
        if let Tactic::Five(_) = self.position.tactic() {
            return Some(Choice { score: WIN - 1, ..choice });
        }
        let mut decided_rounds = 0;
        for depth in 1..=self.limits.depth {
            if self.root(&mut moves, depth, &mut choice).is_err() {
                break;
            }
            // A few more rounds may find a shorter win or a longer defence.
            decided_rounds = if choice.score.abs() > DECIDED { decided_rounds + 1 } else { 0 };
            if decided_rounds > 2 {
                break;
            }
        }
        Some(choice)
    }

    /// The last round's best goes first, so any move that overtakes it can be trusted at once.
    fn root(
        &mut self,
        moves: &mut [Cell],
        depth: u8,
        choice: &mut Choice,
    ) -> Result<(), Interrupted> {
        let mut node = Node { alpha: -WIN, beta: WIN, depth: i32::from(depth) * PLY, ply: 0 };
        for tried in 0..moves.len() {
            let cell = moves[tried];
            let score = self.try_move(node, cell, tried, PLY)?;
            if score > node.alpha {
                node.alpha = score;
                *choice = Choice { cell, score, depth };
                moves[..=tried].rotate_right(1);
            }
        }
        Ok(())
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

        let known = self.table.get(self.position.hash());
        if let Some(score) = known.and_then(|entry| settled_by(entry, node)) {
            return Ok(score);
        }
        let defences = self.position.defences();
        let estimate = self.evaluate();
        let margin = FUTILITY_MARGIN * node.depth.max(0);
        let may_prune = defences.is_none() && (node.depth <= 0 || !node.is_principal());
        if may_prune && estimate - margin >= node.beta && node.beta > -DECIDED {
            return Ok(estimate - margin);
        }
        if known.is_none()
            && let Some(plies) = vcf::quick_win(&mut self.position, &mut self.meter)?
        {
            self.remember(
                Node { depth: u8::MAX.into(), ..node },
                node.win_in(plies),
                None,
                Bound::AtLeast,
            );
            return Ok(node.win_in(plies));
        }
        if may_prune
            && (node.depth <= 0 || (node.depth <= PLY && estimate + 3 * margin <= node.alpha))
        {
            return Ok(estimate);
        }
        self.expand(node, defences, known.and_then(|entry| entry.best))
    }

    fn expand(
        &mut self,
        mut node: Node,
        defences: Option<CellSet>,
        hint: Option<Cell>,
    ) -> Result<i32, Interrupted> {
        let mover = self.position.to_move();
        let (cells, cost, mut best) = match defences {
            None => (self.position.nearby(), PLY, -WIN),
            Some(defences) if node.depth > 0 => {
                (self.position.with_fours(defences), PLY / 2, -node.win_in(4))
            }
            // Past the horizon counter-fours go unsearched, so having one leaves a doubt.
            Some(defences) if self.position.fours(mover) != CellSet::default() => {
                (defences, PLY / 2, -HOPELESS)
            }
            Some(defences) => (defences, PLY / 2, -node.win_in(4)),
        };
        let mut moves = self.position.scored(cells);
        if moves.is_empty() && defences.is_none() {
            return Ok(0);
        }
        let killer = self.killers[node.ply as usize];
        for (promise, cell) in &mut moves {
            *promise += if hint == Some(*cell) {
                WIN
            } else {
                KILLER_BONUS * i32::from(killer == Some(*cell))
            };
        }

        let enough = if defences.is_some() { usize::MAX } else { moves_worth_trying(node) };
        let (mut best_move, mut bound, mut tried) = (hint, Bound::AtMost, 0);
        // While everything tried loses, every move gets its turn, so that a loss is a real one.
        while (tried < enough || best < -DECIDED)
            && let Some(cell) = take_best(&mut moves)
        {
            let score = self.try_move(node, cell, tried, cost)?;
            tried += 1;
            best = best.max(score);
            if score > node.alpha {
                (node.alpha, best_move, bound) = (score, Some(cell), Bound::Exact);
            }
            if score >= node.beta {
                self.killers[node.ply as usize] = Some(cell);
                bound = Bound::AtLeast;
                break;
            }
        }
        self.remember(node, best, best_move, bound);
        Ok(best)
    }

    /// The first move gets the full window. A later one must first beat it in a cheaper search.
    fn try_move(
        &mut self,
        node: Node,
        cell: Cell,
        tried: usize,
        cost: i32,
    ) -> Result<i32, Interrupted> {
        if tried == 0 {
            return self.search_after(cell, node.child(cost));
        }
        let forcing =
            self.position.prospect(cell, self.position.to_move()).threat >= Threat::OpenThree;
        let reduction = late_move_reduction(node, tried, forcing);
        let mut score = self.search_after(cell, node.scout(cost + reduction))?;
        if score > node.alpha && reduction > 0 {
            score = self.search_after(cell, node.scout(cost))?;
        }
        if score > node.alpha && score < node.beta {
            score = self.search_after(cell, node.child(cost))?;
        }
        Ok(score)
    }

    fn search_after(&mut self, cell: Cell, child: Node) -> Result<i32, Interrupted> {
        self.position.play(cell);
        let score = self.search(child);
        self.position.undo();
        Ok(-score?)
    }

    fn evaluate(&self) -> i32 {
        let Limits { noise, seed, .. } = self.limits;
        let spread = 2 * u64::from(noise) + 1;
        let error =
            if noise == 0 { 0 } else { (scramble(self.position.hash() ^ seed) % spread) as i32 };
        (self.position.evaluate() + error - i32::from(noise)).clamp(-HOPELESS, HOPELESS)
    }

    fn remember(&mut self, node: Node, score: i32, best: Option<Cell>, bound: Bound) {
        let depth = node.depth.clamp(0, u8::MAX.into()) as u8;
        self.table.put(
            self.position.hash(),
            Entry { best, score: rebase(score, node.ply) as i16, depth, bound },
        );
    }
}

/// The stored score, if it answers what `node` asks.
fn settled_by(entry: Entry, node: Node) -> Option<i32> {
    let score = rebase(entry.score.into(), -node.ply);
    let won = score > DECIDED && entry.bound != Bound::AtMost;
    let lost = score < -DECIDED && entry.bound != Bound::AtLeast;
    let deep_enough = i32::from(entry.depth) >= node.depth && !node.is_principal();
    let conclusive = match entry.bound {
        Bound::Exact => true,
        Bound::AtLeast => score >= node.beta,
        Bound::AtMost => score <= node.alpha,
    };
    (won || lost || (deep_enough && conclusive)).then_some(score)
}

fn take_best(moves: &mut Vec<(i32, Cell)>) -> Option<Cell> {
    let (index, _) = moves.iter().enumerate().max_by_key(|(_, (promise, _))| promise)?;
    Some(moves.swap_remove(index).1)
}

fn moves_worth_trying(node: Node) -> usize {
    (if node.is_principal() { 10 } else { 4 } + node.depth * 3 / 2) as usize
}

/// Grows with the logarithms of both the depth and the number of moves already tried.
fn late_move_reduction(node: Node, tried: usize, forcing: bool) -> i32 {
    if node.depth < 2 * PLY {
        return 0;
    }
    let reduction = (node.depth.ilog2() * (tried + 1).ilog2()) as i32 / 2;
    (reduction - i32::from(forcing) - i32::from(node.is_principal())).clamp(0, node.depth - PLY - 1)
}
