//! An estimate of how long each kind will yet sit in the tray. No verdict rests on it.
//!
//! The *core* is the tiles that block or wait for many others, such as those of a tower. They come
//! in a nearly fixed order, so the number of them taken serves as a clock. The *loose* tiles can
//! be taken at almost any time, to finish a triple whose other core tiles are far off, and a beam
//! that spends them too early is stuck later. For each kind alone, dynamic programming finds the
//! cheapest way to take its core tiles on time with the loose ones that it has left.

use super::bits::Bits;
use super::counter::StepCounter;
use super::graph::CoverGraph;
use super::weights::{HOLDING_COST, LOOSE_TILE_COST};

use crate::Kind;
use crate::limits::MAX_KINDS;

/// A core tile blocks or waits for at least this share of the most that any tile does.
const CORE_PERCENT: usize = 35;
/// A tile is expected in this middle part of the times at which it could be taken.
const WINDOW_PERCENT: usize = 30;
/// A board that would need a larger table has no outlook.
const MAX_CELLS: usize = 1 << 20;

pub struct Outlook {
    tiles: Vec<Role>,
    kinds: Vec<KindCosts>,
}

struct Role {
    /// Its kind's index in [`Outlook::kinds`].
    kind: usize,
    is_core: bool,
}

/// How many tiles a state has taken.
#[derive(Clone, Default)]
pub struct TakenCounts {
    time: i32,
    /// For each kind, its counts of core and loose tiles as an index into a row of its costs.
    cells: [i32; MAX_KINDS],
}

/// The least cost of one kind's remaining tiles.
struct KindCosts {
    /// The first and the last time of each core tile.
    windows: Vec<(usize, usize)>,
    loose: usize,
    /// The cells for one time.
    row: usize,
    /// By time, then core tiles taken, then loose tiles taken.
    costs: Vec<i32>,
}

impl Outlook {
    pub fn new<const WORDS: usize>(
        graph: &CoverGraph<WORDS>,
        counter: &mut StepCounter,
    ) -> Option<Self> {
        let tiles = &graph.tiles;
        let related = |tile: usize| tiles[tile].blockers.len() + tiles[tile].descendants.len();
        let least = (0..tiles.len()).map(related).max()? * CORE_PERCENT;
        let core: Bits<WORDS> =
            (0..tiles.len()).filter(|&tile| 100 * related(tile) >= least).collect();
        let end = core.len();

        let (mut kinds, mut indexes) = (Vec::new(), [0; MAX_KINDS]);
        for (kind, alike) in graph.of_kind.iter().enumerate().filter(|(_, it)| !it.is_empty()) {
            let window = |tile: usize| {
                let first = (tiles[tile].blockers & core).len();
                let last = end - (tiles[tile].descendants & core).len();
                let margin = (last - first) * (100 - WINDOW_PERCENT) / 200;
                (first + margin, last - margin)
            };
            let windows = Vec::from_iter((*alike & core).iter().map(window));
            let loose = alike.len() - windows.len();
            let row = (windows.len() + 1) * (loose + 1);
            indexes[kind] = kinds.len();
            kinds.push(KindCosts { windows, loose, row, costs: Vec::new() });
        }
        let cells = (end + 1) * kinds.iter().map(|kind| kind.row).sum::<usize>();
        if cells > MAX_CELLS {
            return None;
        }
        counter.spend(cells / 2);

        for (kind, _) in (0..).map(Kind).zip(&graph.of_kind).filter(|(_, it)| !it.is_empty()) {
            let held = graph.start.tray.count(kind);
            let loads = [0, 1, 2].map(|taken| graph.direction.count_after(held, taken));
            kinds[indexes[kind.index()]].fill(loads, end);
        }
        let role =
            |tile: usize| Role { kind: indexes[tiles[tile].kind.index()], is_core: core.has(tile) };
        Some(Self { tiles: (0..tiles.len()).map(role).collect(), kinds })
    }

    #[inline]
    pub fn shift(&self, taken: &mut TakenCounts, tile: usize, sign: i32) {
        let Role { kind, is_core } = self.tiles[tile];
        let stride = if is_core { self.kinds[kind].loose as i32 + 1 } else { 1 };
        taken.cells[kind] += sign * stride;
        taken.time += sign * i32::from(is_core);
    }

    pub fn cost(&self, taken: &TakenCounts) -> i32 {
        let cost = |(kind, cell): (&KindCosts, i32)| {
            kind.costs[taken.time as usize * kind.row + cell as usize]
        };
        self.kinds.iter().zip(taken.cells).map(cost).sum()
    }
}

impl KindCosts {
    /// `loads` is how many of the kind the tray holds, by the tiles taken modulo 3.
    fn fill(&mut self, loads: [u8; 3], end: usize) {
        let (row, stride) = (self.row, self.loose + 1);
        let mut costs = vec![0; (end + 1) * row];
        for time in (0..end).rev() {
            let ready = self.windows.iter().filter(|&&(first, _)| first <= time).count();
            let due = self.windows.iter().filter(|&&(_, last)| last <= time).count();
            for core in (0..=self.windows.len()).rev() {
                for loose in (0..stride).rev() {
                    let at = time * row + core * stride + loose;
                    let mut best = i32::MAX;
                    if core >= due {
                        best =
                            HOLDING_COST * i32::from(loads[(core + loose) % 3]) + costs[at + row];
                    }
                    if core < ready {
                        best = best.min(costs[at + stride]);
                    }
                    if loose < self.loose {
                        // The last ones lie deepest, and cost up to twice as much.
                        let dearer = LOOSE_TILE_COST * loose as i32 / self.loose as i32;
                        best = best.min(LOOSE_TILE_COST + dearer + costs[at + 1]);
                    }
                    costs[at] = best;
                }
            }
        }
        self.costs = costs;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The cost of a kind whose core tiles come at these times, from the start.
    fn cost(times: &[usize], loose: usize) -> i32 {
        let windows = Vec::from_iter(times.iter().map(|&time| (time, time)));
        let row = (windows.len() + 1) * (loose + 1);
        let mut kind = KindCosts { windows, loose, row, costs: Vec::new() };
        kind.fill([0, 1, 2], 100);
        kind.costs[0]
    }

    #[test]
    fn loose_tiles_are_spent_only_where_they_save_a_long_wait() {
        assert_eq!(cost(&[10, 11, 13], 3), (1 + 2 * 2) * HOLDING_COST);
        assert_eq!(cost(&[10, 11, 60], 0), (1 + 2 * 49) * HOLDING_COST);
        assert_eq!(cost(&[10, 11, 60], 3), HOLDING_COST + 4 * LOOSE_TILE_COST);
    }
}
