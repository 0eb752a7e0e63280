//! A relaxed game of only the kinds with the fewest tiles. If it is lost, so is the real one.
//!
//! Leave every tile of the other, *common* kinds out of a winning line. The *scarce* tiles still
//! come after their blockers, and the tray holds no more than before.
//!
//! The common tiles still set one limit. While the scarce ones leave room for fewer than two more,
//! the tray is *crowded*, and no common triple can clear. So the common tiles picked in one crowded
//! stretch all stay in the tray, and there can be no more of them than the room at its fullest.
//! That counts every common tile that lies between two scarce picks of the stretch, from the one
//! that begins it to the one that ends it.
//!
//! A backward line is a forward one reversed, so the same holds for it. Twists only forbid lines.

use rustc_hash::FxHashMap;

use super::bits::Bits;
use super::counter::StepCounter;
use super::graph::CoverGraph;
use super::tray::{Direction, Tray};
use super::weights::URGENCY;

use crate::Kind;

pub const MAX_SCARCE_TILES: usize = u32::BITS as usize;
/// The relaxed game is given up if it has more states.
const MAX_STATES: usize = 1 << 14;
const STEPS_PER_EXPANSION: usize = 12;

/// The relaxed game, solved. Its states are sets of scarce tiles taken, one bit each.
pub struct ScarceKinds {
    /// By tile: its bit, or 0 if it is common.
    pub bits: Vec<u32>,
    /// By tile: a score for taking it, which is higher the sooner the relaxed wins need it gone.
    pub urgencies: Vec<i32>,
    /// Whether the start, and each state that is reached with the tray not crowded, wins.
    wins: FxHashMap<u32, bool>,
}

struct ScarceTile {
    kind: Kind,
    blockers: u32,
    /// The blockers with more than no common tile, and more than one, between them and this tile.
    further_than: [u32; 2],
}

struct RelaxedSearch {
    tiles: Vec<ScarceTile>,
    direction: Direction,
    capacity: u8,
    wins: FxHashMap<u32, bool>,
    expansions: usize,
}

impl ScarceKinds {
    /// Takes as many of the smallest kinds as have at most `max_tiles` in all.
    pub fn new<const WORDS: usize>(
        graph: &CoverGraph<WORDS>,
        max_tiles: usize,
        counter: &mut StepCounter,
    ) -> Option<Self> {
        let (mut scarce, mut tray) = (Bits::EMPTY, Tray::default());
        for size in 1..=max_tiles {
            for (kind, alike) in (0..).map(Kind).zip(&graph.of_kind) {
                if alike.len() == size && scarce.len() + size <= max_tiles {
                    scarce |= *alike;
                    for _ in 0..graph.start.tray.count(kind) {
                        tray = tray.after(kind, Direction::Forward);
                    }
                }
            }
        }

        // For each tile, the scarce ones that it blocks or is.
        let (mut bits, mut awaited_by) = (vec![0; graph.tiles.len()], vec![0; graph.tiles.len()]);
        let mut tiles = Vec::new();
        for (at, number) in scarce.iter().enumerate() {
            let node = &graph.tiles[number];
            let mut tile = ScarceTile { kind: node.kind, blockers: 0, further_than: [0; 2] };
            (bits[number], awaited_by[number]) = (1 << at, 1 << at);
            for blocker in node.blockers.iter() {
                awaited_by[blocker] |= 1 << at;
                tile.blockers |= bits[blocker];
                let between = ((graph.tiles[blocker].descendants & node.blockers) - scarce).len();
                tile.further_than.iter_mut().take(between).for_each(|set| *set |= bits[blocker]);
            }
            tiles.push(tile);
        }

        let (direction, capacity, wins) = (graph.direction, graph.capacity, FxHashMap::default());
        let mut search = RelaxedSearch { tiles, direction, capacity, wins, expansions: 0 };
        search.wins_from(0, tray);
        counter.spend(search.expansions * STEPS_PER_EXPANSION);
        let wins = search.wins;
        (wins.len() < MAX_STATES).then(|| Self {
            bits,
            urgencies: urgencies(&wins, &awaited_by),
            wins,
        })
    }

    /// Whether a state that has taken these scarce tiles is proved lost.
    pub fn loses(&self, taken: u32) -> bool {
        self.wins.get(&taken) == Some(&false)
    }

    /// Whether many states lose. If not, the order of the scarce tiles is not worth steering by.
    pub fn is_tight(&self) -> bool {
        8 * self.wins.values().filter(|&&wins| !wins).count() >= self.wins.len()
    }
}

impl RelaxedSearch {
    fn wins_from(&mut self, taken: u32, tray: Tray) -> bool {
        if let Some(&wins) = self.wins.get(&taken) {
            return wins;
        }
        if self.wins.len() >= MAX_STATES {
            return true;
        }
        let wins = self.expand(taken, tray, 0, 0);
        self.wins.insert(taken, wins);
        wins
    }

    /// `stretch` has the picks of the crowded stretch so far, and `peak` its highest load. Every
    /// pick is tried even after one wins, so that a beam finds all of its states judged.
    fn expand(&mut self, taken: u32, tray: Tray, stretch: u32, peak: u8) -> bool {
        self.expansions += 1;
        let mut wins = taken.count_ones() as usize == self.tiles.len();
        for at in 0..self.tiles.len() {
            let (tile, bit) = (&self.tiles[at], 1 << at);
            if taken & bit != 0 || tile.blockers & !taken != 0 {
                continue;
            }
            let tray = tray.after(tile.kind, self.direction);
            let peak = peak.max(tray.load);
            let Some(room) = self.capacity.checked_sub(peak) else { continue };
            if tile.further_than.get(usize::from(room)).is_some_and(|far| far & stretch != 0) {
                continue;
            }
            wins |= if tray.load + 2 > self.capacity {
                self.expand(taken | bit, tray, stretch | bit, peak)
            } else {
                self.wins_from(taken | bit, tray)
            };
        }
        wins
    }
}

/// Each count of scarce picks adds to a tile's urgency, by the share of its winning states that
/// have taken the tile or one that waits for it.
fn urgencies(wins: &FxHashMap<u32, bool>, awaited_by: &[u32]) -> Vec<i32> {
    let mut levels = vec![Vec::new(); MAX_SCARCE_TILES + 1];
    for (&taken, _) in wins.iter().filter(|(_, wins)| **wins) {
        levels[taken.count_ones() as usize].push(taken);
    }
    levels.retain(|level| !level.is_empty());
    let urgency = |awaited_by: &u32| {
        let share = |level: &Vec<u32>| {
            let needing = level.iter().filter(|&taken| taken & awaited_by != 0).count();
            URGENCY * needing as i32 / level.len() as i32
        };
        levels.iter().map(share).sum()
    };
    awaited_by.iter().map(urgency).collect()
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::solver::Budget;
    use crate::solver::brute::{BruteForce, random_position};
    use crate::{Deal, Place, Position, Shape};

    const DIRECTIONS: [Direction; 2] = [Direction::Forward, Direction::Backward];

    fn relaxed(graph: &CoverGraph<4>, max_tiles: usize) -> Option<ScarceKinds> {
        ScarceKinds::new(graph, max_tiles, &mut StepCounter::new(&Budget::steps(u64::MAX)))
    }

    #[test]
    fn a_state_that_loses_the_relaxed_game_loses_by_brute_force() {
        let (mut lost_starts, mut lost_states, mut unproved) = (0, 0, 0);
        for seed in 0..2000 {
            for direction in DIRECTIONS {
                let graph = CoverGraph::new(&random_position(seed), direction);
                let max_tiles = (graph.tiles.len() * (2 + seed as usize % 3) / 4).min(24);
                let Some(scarce) = relaxed(&graph, max_tiles) else { continue };
                let mut brute = BruteForce::new(&graph);
                brute.wins(&graph.start);
                for (state, wins) in brute.seen() {
                    let taken = (graph.start.left - state.left).iter();
                    let loses = scarce.loses(taken.map(|tile| scarce.bits[tile]).sum());
                    assert!(!(loses && wins), "seed {seed} {direction:?}");
                    lost_states += usize::from(loses);
                    unproved += usize::from(!loses && !wins);
                }
                lost_starts += usize::from(scarce.loses(0));
            }
        }
        assert!(
            lost_starts > 300 && lost_states > 3000 && unproved > 3000,
            "{lost_starts}, {lost_states} and {unproved}"
        );
    }

    /// Kinds 1, 2 and 3 are scarce, in one stack.
    #[test]
    fn a_crowded_tray_has_room_for_one_common_tile_or_none() {
        let stacks: [(&[i64], bool); 5] = [
            (&[1, 1, 2, 2, 3, 0, 1, 0, 0, 2, 3, 3, 0, 0, 0], true),
            (&[1, 1, 2, 2, 3, 0, 0, 1, 0, 2, 3, 3, 0, 0, 0], false),
            (&[1, 1, 2, 2, 0, 0, 0, 3, 3, 1, 2, 3, 0, 0, 0], true),
            (&[1, 1, 2, 2, 3, 0, 3, 1, 2, 3, 0, 0, 0, 0, 0], false),
            (&[1, 1, 2, 2, 3, 3, 0, 1, 2, 3, 0, 0, 0, 0, 0], false),
        ];
        for (top_down, wins) in stacks {
            let places = (0..top_down.len() as i32).rev().map(|z| Place::new(0, 0, z));
            let shape = Arc::new(Shape::new(places.collect()).unwrap());
            let position = Position::new(&Deal::new(shape, 7, top_down.to_vec()).unwrap());
            for direction in DIRECTIONS {
                let graph = CoverGraph::new(&position, direction);
                assert_eq!(BruteForce::new(&graph).wins(&graph.start), wins, "{top_down:?}");
                assert_eq!(relaxed(&graph, 9).unwrap().loses(0), !wins, "{top_down:?}");
            }
        }
    }
}
