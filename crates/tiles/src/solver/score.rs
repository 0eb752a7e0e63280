//! How promising a state is. Scores only order a beam, so no verdict rests on them.

use std::sync::Arc;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::bits::Bits;
use super::graph::{CoverGraph, State};
use super::guide::{DEAD, Guide};
use super::tray::Direction;
use super::weights::{FAR, KindScores, NOISE, Weights};

use crate::limits::MAX_KINDS;

/// Depths are kept in rows of one byte for each kind, which compile to vector instructions.
const LANES: usize = 16;
const BLOCKS: usize = MAX_KINDS.div_ceil(LANES);
type Row = [u8; LANES];

/// The depth of a tile that is gone, and of a cell with no tile.
const GONE: u8 = 128;
/// Only a tile's nearest blockers are counted, so that its depth fits a byte.
const COUNTED_BLOCKERS: usize = 120;
/// The work of a guide for one state, in rows.
const GUIDE_WORK: usize = 32;

/// Tables for scoring the states of one graph.
pub struct ScoreTables {
    direction: Direction,
    /// Each kind's lane, counted on across the blocks of rows.
    lanes: [usize; MAX_KINDS],
    block_rows: usize,
    /// At the start, how many blockers each tile has.
    depths: Vec<Row>,
    /// For each tile, the rows that change when it is taken, and what is subtracted from them.
    effects: Vec<Vec<(usize, Row)>>,
    /// What taking each tile scores.
    gains: Vec<i32>,
    free_score: i32,
    kind_scores: &'static KindScores,
}

impl ScoreTables {
    pub fn new<const WORDS: usize>(graph: &CoverGraph<WORDS>) -> Self {
        let block_rows = graph.of_kind.iter().map(Bits::len).max().unwrap_or(1);
        let (mut lanes, mut cells) = ([0; MAX_KINDS], Vec::new());
        let in_play = graph.of_kind.iter().enumerate().filter(|(_, tiles)| !tiles.is_empty());
        for (lane, (kind, tiles)) in in_play.clone().enumerate() {
            lanes[kind] = lane;
            let rows = lane / LANES * block_rows..;
            cells.extend(rows.zip(tiles.iter()).map(|(row, tile)| (row, lane % LANES, tile)));
        }
        cells.sort_unstable();

        let mut depths = vec![[GONE; LANES]; block_rows * in_play.count().div_ceil(LANES)];
        let mut effects = vec![Vec::<(usize, Row)>::new(); graph.tiles.len()];
        for (row, lane, tile) in cells {
            let blockers = &graph.tiles[tile].blockers;
            let uncounted = blockers.len().saturating_sub(COUNTED_BLOCKERS);
            depths[row][lane] = (blockers.len() - uncounted) as u8;
            let counted = blockers.iter().skip(uncounted).map(|blocker| (blocker, 1));
            for (taken, amount) in counted.chain([(tile, GONE)]) {
                let effects = &mut effects[taken];
                if effects.last().is_none_or(|&(last, _)| last != row) {
                    effects.push((row, [0; LANES]));
                }
                let last = effects.len() - 1;
                effects[last].1[lane] = amount;
            }
        }

        let (direction, weights) = (graph.direction, Weights::of(graph.direction));
        let (gains, free_score) = (gains(graph, weights), weights.free_score());
        let kind_scores = KindScores::of(direction);
        Self { direction, lanes, block_rows, depths, effects, gains, free_score, kind_scores }
    }
}

fn gains<const WORDS: usize>(graph: &CoverGraph<WORDS>, weights: &Weights) -> Vec<i32> {
    let (mut chains, mut waiting) = (vec![0; graph.tiles.len()], vec![0; graph.tiles.len()]);
    for (number, tile) in graph.tiles.iter().enumerate().rev() {
        chains[number] = tile.next.iter().map(|next| chains[next] + 1).max().unwrap_or(0);
        tile.blockers.iter().for_each(|blocker| waiting[blocker] += 1);
    }
    chains.into_iter().zip(waiting).map(|(chain, waiting)| weights.gain(chain, waiting)).collect()
}

/// Scores states. It updates its depths from one state to the next, so similar states are cheap.
#[derive(Clone)]
pub struct Scorer<const WORDS: usize> {
    tables: Arc<ScoreTables>,
    guide: Option<Guide>,
    left: Bits<WORDS>,
    depths: Vec<Row>,
    /// What taking each tile scores.
    gains: Vec<i32>,
    progress: i32,
    /// The rows read or written so far.
    pub work: usize,
}

impl<const WORDS: usize> Scorer<WORDS> {
    /// The seed, a beam's width, adds noise to each tile's score and sets the weight of its urgency,
    /// so that beams do not fail in the same place.
    pub fn new(
        graph: &CoverGraph<WORDS>,
        tables: Arc<ScoreTables>,
        guide: Option<Guide>,
        seed: u64,
    ) -> Self {
        let mut rng = Pcg32::seed_from_u64(seed);
        let mut gains: Vec<i32> =
            tables.gains.iter().map(|gain| gain + rng.random_range(-NOISE..=NOISE)).collect();
        let strength = 1 << (seed.trailing_zeros() % 3);
        for (gain, urgency) in gains.iter_mut().zip(guide.iter().flat_map(Guide::urgencies)) {
            *gain += strength * urgency;
        }
        let (left, depths) = (graph.start.left, tables.depths.clone());
        Self { tables, guide, left, depths, gains, progress: 0, work: 0 }
    }

    pub fn score(&mut self, state: &State<WORDS>) -> i32 {
        self.shift(self.left - state.left, 1, u8::wrapping_sub);
        self.shift(state.left - self.left, -1, u8::wrapping_add);
        self.left = state.left;
        let (tables, mut score) = (&*self.tables, self.progress);
        if let Some(guide) = &self.guide {
            self.work += GUIDE_WORK;
            if guide.is_lost() {
                return DEAD;
            }
            score -= guide.cost();
        }
        self.work += self.depths.len();
        let mut in_tray = [[0; LANES]; BLOCKS];
        for kind in state.tray.kinds() {
            in_tray.as_flattened_mut()[tables.lanes[kind.index()]] = state.tray.count(kind);
        }
        for (rows, in_tray) in self.depths.chunks(tables.block_rows).zip(&in_tray) {
            // Backward, a fill that was passed over is not made later.
            let passed = in_tray
                .map(|in_tray| in_tray.min(u8::from(tables.direction == Direction::Backward)));
            let [first, second, third, free] = nearest_and_free(rows, &passed);
            score += tables.free_score * free.into_iter().map(i32::from).sum::<i32>();
            for lane in 0..LANES {
                score +=
                    tables.kind_scores.get(in_tray[lane], [first[lane], second[lane], third[lane]]);
            }
        }
        score
    }

    fn shift(&mut self, tiles: Bits<WORDS>, sign: i32, apply: impl Fn(u8, u8) -> u8) {
        let (tables, depths) = (&*self.tables, self.depths.as_mut_slice());
        for tile in tiles.iter() {
            let effects = &tables.effects[tile];
            for &(row, amounts) in effects {
                let old = depths[row];
                depths[row] = std::array::from_fn(|lane| apply(old[lane], amounts[lane]));
            }
            self.progress += sign * self.gains[tile];
            self.work += effects.len();
            if let Some(guide) = &mut self.guide {
                guide.shift(tile, sign);
            }
        }
    }
}

/// Each lane's three least depths, less `passed`, leaving out a depth below that; then how many
/// of its tiles are free.
#[inline(never)]
fn nearest_and_free(rows: &[Row], passed: &Row) -> [Row; 4] {
    let mut free: Row = [0; LANES];
    let [mut first, mut second, mut third] = [[FAR; LANES]; 3];
    for row in rows {
        for lane in 0..LANES {
            let depth = row[lane].wrapping_sub(passed[lane]);
            third[lane] = third[lane].min(second[lane].max(depth));
            second[lane] = second[lane].min(first[lane].max(depth));
            first[lane] = first[lane].min(depth);
            free[lane] = free[lane].saturating_add(u8::from(row[lane] == 0));
        }
    }
    [first, second, third, free]
}
