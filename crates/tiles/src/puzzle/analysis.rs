//! The exact search: every position that whole triples lead to, and what lies ahead of each.

use rustc_hash::FxHashMap;

use super::board::{Board, Dig, TileSet};
use super::rank::CERTAIN;

/// A dig is this many times less likely to be chosen for each further pick that it takes.
const RELUCTANCE: u64 = 4;
/// The tray, and the second tile of a rope.
const MOST_PICKS: u32 = 8;

#[derive(Clone, Copy)]
pub(super) enum Outlook {
    /// No win is left, and at most this many more digs can be made.
    Lost {
        digs: u8,
    },
    Open(Demands),
}

/// What a win asks of the player. Each figure is that of the win that asks least.
#[derive(Clone, Copy)]
pub(super) struct Demands {
    /// That a player wins who draws each dig by lot, the shorter ones more often.
    pub chance: u64,
    /// How many triples ahead one must see to reject each losing dig that is as short as the one
    /// to take. A dig after which no other can be made needs 2.
    pub foresight: u8,
    /// The room that the tightest dig has to [spare](Dig::spare).
    pub spare: u32,
    /// A shortest dig must be passed up.
    pub tempts: bool,
    /// A dig must be chosen over a losing one of its kind.
    pub splits: bool,
}

impl Demands {
    const NONE: Self =
        Self { chance: CERTAIN, foresight: 1, spare: MOST_PICKS, tempts: false, splits: false };

    fn either(self, other: Self) -> Self {
        Self {
            chance: self.chance + other.chance,
            foresight: self.foresight.min(other.foresight),
            spare: self.spare.max(other.spare),
            tempts: self.tempts && other.tempts,
            splits: self.splits && other.splits,
        }
    }
}

/// A position on the way to a win.
pub(super) struct Step {
    /// The shortest dig that keeps the win.
    pub dig: Dig,
    /// How many digs there are to choose from.
    pub choices: usize,
    /// The positions that the losing ones lead to.
    pub traps: Vec<TileSet>,
}

/// One board's positions. Its buffers serve the next board too.
#[derive(Default)]
pub(super) struct Analysis {
    outlooks: FxHashMap<TileSet, Outlook>,
    digs: Vec<Dig>,
    results: Vec<Outlook>,
    /// The positions searched, on all boards.
    pub nodes: usize,
}

impl Analysis {
    /// `None` if the board cannot be won, or has more than `most` positions.
    pub fn run(&mut self, board: &Board, most: usize) -> Option<Demands> {
        self.outlooks.clear();
        self.digs.clear();
        self.results.clear();
        match self.search(board, board.start(), self.nodes + most)? {
            Outlook::Lost { .. } => None,
            Outlook::Open(demands) => Some(demands),
        }
    }

    /// Whether the last run came to this position, and found a win from it.
    pub fn is_open(&self, left: TileSet) -> bool {
        matches!(self.outlooks.get(&left), Some(Outlook::Open(_)))
    }

    /// The most natural win of the board that was last run.
    pub fn route(&self, board: &Board) -> Vec<Step> {
        let (mut route, mut digs, mut left) = (Vec::new(), Vec::new(), board.start());
        loop {
            digs.clear();
            board.digs(left, &mut digs);
            let wins = |dig: &&Dig| self.is_open(left & !dig.tiles);
            let Some(&dig) = digs.iter().filter(wins).min_by_key(|dig| dig.picks) else {
                return route;
            };
            let traps = digs.iter().filter(|dig| !wins(dig)).map(|dig| left & !dig.tiles).collect();
            route.push(Step { dig, choices: digs.len(), traps });
            left &= !dig.tiles;
        }
    }

    fn search(&mut self, board: &Board, left: TileSet, last_node: usize) -> Option<Outlook> {
        if let Some(&known) = self.outlooks.get(&left) {
            return Some(known);
        }
        if self.nodes == last_node {
            return None;
        }
        self.nodes += 1;
        let (first_dig, first_result) = (self.digs.len(), self.results.len());
        board.digs(left, &mut self.digs);
        for index in first_dig..self.digs.len() {
            let result = self.search(board, left & !self.digs[index].tiles, last_node)?;
            self.results.push(result);
        }
        let outlook = match left {
            0 => Outlook::Open(Demands::NONE),
            _ => combine(&self.digs[first_dig..], &self.results[first_result..]),
        };
        self.digs.truncate(first_dig);
        self.results.truncate(first_result);
        self.outlooks.insert(left, outlook);
        Some(outlook)
    }
}

/// A position's outlook, from those that its digs lead to.
fn combine(digs: &[Dig], results: &[Outlook]) -> Outlook {
    let weight = |dig: &Dig| RELUCTANCE.pow(MOST_PICKS - dig.picks);
    let losing = digs.iter().zip(results).filter_map(|(dig, result)| match *result {
        Outlook::Lost { digs } => Some((dig, digs)),
        Outlook::Open(_) => None,
    });
    let winning = digs.iter().zip(results).filter_map(|(dig, result)| {
        let Outlook::Open(mut after) = *result else { return None };
        after.chance *= weight(dig);
        after.spare = after.spare.min(dig.spare);
        after.tempts |= digs.iter().any(|other| other.picks < dig.picks);
        for (trap, length) in losing.clone() {
            after.splits |= trap.kind == dig.kind;
            if trap.picks <= dig.picks {
                after.foresight = after.foresight.max(length + 2);
            }
        }
        Some(after)
    });
    match winning.reduce(Demands::either) {
        Some(all) => {
            let chance = all.chance / digs.iter().map(weight).sum::<u64>();
            Outlook::Open(Demands { chance, ..all })
        }
        None => Outlook::Lost { digs: losing.map(|(_, length)| length + 1).max().unwrap_or(0) },
    }
}
