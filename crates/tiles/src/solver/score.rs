//! How promising a state is. Scores only order a beam, so no verdict rests on them.

use super::bits::Bits;
use super::pile::{Pile, State};
use super::tray::Direction;
use super::weights::Weights;
use crate::Kind;
use crate::limits::MAX_KINDS;

/// Depths are kept in rows of one byte for each kind, which compile to vector instructions.
const LANES: usize = 16;
type Row = [u8; LANES];
/// Deeper tiles all score alike.
const FAR: u8 = 15;
/// The depth of a tile that is gone, and of a cell with no tile.
const GONE: u8 = 128;
/// Only a tile's nearest blockers are counted, so that its depth fits a byte.
const COUNTED_BLOCKERS: usize = 120;

/// What scoring needs to know of a pile.
pub struct Survey {
    /// The kinds in play, in lane order; each [`LANES`] of them have a block of rows.
    kinds: Vec<Kind>,
    block_rows: usize,
    /// At the start, how many blockers each tile has.
    depths: Vec<Row>,
    /// For each tile, the rows that change when it is taken, and what is subtracted from them.
    effects: Vec<Vec<(usize, Row)>>,
    /// For each tile, the longest chain of tiles that wait for it, and how many wait in all.
    burdens: Vec<(usize, usize)>,
}

impl Survey {
    pub fn new<const WORDS: usize>(pile: &Pile<WORDS>) -> Self {
        let tiles_of = |kind: &Kind| &pile.of_kind[kind.index()];
        let kinds: Vec<Kind> =
            (0..MAX_KINDS as u8).map(Kind).filter(|kind| !tiles_of(kind).is_empty()).collect();
        let block_rows = kinds.iter().map(|kind| tiles_of(kind).len()).max().unwrap_or(1);
        let mut depths = vec![[GONE; LANES]; block_rows * kinds.len().div_ceil(LANES)];
        let mut effects = vec![Vec::<(usize, Row)>::new(); pile.tiles.len()];
        let mut burdens = vec![(0, 0); pile.tiles.len()];
        let mut cells = Vec::new();
        for (lane, kind) in kinds.iter().enumerate() {
            let rows = lane / LANES * block_rows..;
            cells.extend(
                rows.zip(tiles_of(kind).iter()).map(|(row, tile)| (row, lane % LANES, tile)),
            );
        }
        cells.sort_unstable();
        for (row, lane, tile) in cells {
            let mut subtract = |taken: usize, amount: u8| match effects[taken].last_mut() {
                Some((last, amounts)) if *last == row => amounts[lane] = amount,
                _ => effects[taken]
                    .push((row, std::array::from_fn(|at| if at == lane { amount } else { 0 }))),
            };
            let blockers = &pile.tiles[tile].blockers;
            let uncounted = blockers.len().saturating_sub(COUNTED_BLOCKERS);
            blockers.iter().skip(uncounted).for_each(|blocker| subtract(blocker, 1));
            subtract(tile, GONE);
            depths[row][lane] = (blockers.len() - uncounted) as u8;
            blockers.iter().for_each(|blocker| burdens[blocker].1 += 1);
        }
        for (number, tile) in pile.tiles.iter().enumerate().rev() {
            burdens[number].0 =
                tile.next.iter().map(|&next| burdens[next].0 + 1).max().unwrap_or(0);
        }
        Self { kinds, block_rows, depths, effects, burdens }
    }
}

/// Scores states. It moves its depths from each state to the next, so like states are cheap.
#[derive(Clone)]
pub struct Scorer<'a, const WORDS: usize> {
    survey: &'a Survey,
    direction: Direction,
    weights: Weights,
    /// `falloff` to the power of a tile's depth, and `joint_falloff` to that of a sum of three.
    nearness: [f32; 16],
    joint_nearness: [f32; 64],
    /// What taking each tile is worth.
    gains: Vec<i32>,
    left: Bits<WORDS>,
    depths: Vec<Row>,
    progress: i32,
    /// The rows read or written so far.
    pub work: usize,
}

const GAIN_UNIT: f32 = 1.0 / 1024.0;

impl<'a, const WORDS: usize> Scorer<'a, WORDS> {
    pub fn new(pile: &Pile<WORDS>, survey: &'a Survey, weights: Weights) -> Self {
        let gain = |&(chain, waiting): &(usize, usize)| {
            ((weights.chain * chain as f32 + weights.waiting * waiting as f32) / GAIN_UNIT) as i32
        };
        Self {
            survey,
            direction: pile.direction,
            weights,
            nearness: powers(weights.falloff),
            joint_nearness: powers(weights.joint_falloff),
            gains: survey.burdens.iter().map(gain).collect(),
            left: pile.start.left,
            depths: survey.depths.clone(),
            progress: 0,
            work: 0,
        }
    }

    pub fn score(&mut self, state: &State<WORDS>) -> f32 {
        self.shift(self.left - state.left, 1, u8::wrapping_sub);
        self.shift(state.left - self.left, -1, u8::wrapping_add);
        self.left = state.left;
        self.work += self.depths.len();
        let mut score =
            self.progress as f32 * GAIN_UNIT + self.weights.free * state.free.len() as f32;
        let blocks = self.depths.chunks(self.survey.block_rows);
        for (rows, kinds) in blocks.zip(self.survey.kinds.chunks(LANES)) {
            let (mut held, mut passed) = ([0; LANES], [0; LANES]);
            for (lane, &kind) in kinds.iter().enumerate() {
                held[lane] = state.tray.count(kind);
                // Backward, a fill that was passed over is not made later.
                passed[lane] = u8::from(held[lane] > 0 && self.direction == Direction::Backward);
            }
            let nearest = three_nearest(rows, &passed);
            for (lane, &held) in held[..kinds.len()].iter().enumerate() {
                score += self
                    .kind_score(held, nearest.each_ref().map(|row| usize::from(row[lane] & FAR)));
            }
        }
        score
    }

    fn kind_score(&self, held: u8, depths: [usize; 3]) -> f32 {
        let weights = &self.weights.by_held[usize::from(held)];
        let needed = match (self.direction, held) {
            (Direction::Backward, 1..) => held,
            _ => 3 - held,
        };
        let joint =
            depths[0] + depths[1] * usize::from(needed > 1) + depths[2] * usize::from(needed > 2);
        weights.base
            + weights.joint * self.joint_nearness[joint]
            + (0..3).map(|rank| weights.near[rank] * self.nearness[depths[rank]]).sum::<f32>()
    }

    fn shift(&mut self, tiles: Bits<WORDS>, sign: i32, apply: impl Fn(u8, u8) -> u8) {
        let depths = self.depths.as_mut_slice();
        for tile in tiles.iter() {
            let effects = &self.survey.effects[tile];
            for &(row, amounts) in effects {
                let old = depths[row];
                depths[row] = std::array::from_fn(|lane| apply(old[lane], amounts[lane]));
            }
            self.progress += sign * self.gains[tile];
            self.work += effects.len();
        }
    }
}

/// Each lane's three least depths, less `passed`; a depth below that is left out.
#[inline(never)]
fn three_nearest(rows: &[Row], passed: &Row) -> [Row; 3] {
    let [mut first, mut second, mut third] = [[FAR; LANES]; 3];
    for row in rows {
        for lane in 0..LANES {
            let depth = row[lane].wrapping_sub(passed[lane]);
            third[lane] = third[lane].min(second[lane].max(depth));
            second[lane] = second[lane].min(first[lane].max(depth));
            first[lane] = first[lane].min(depth);
        }
    }
    [first, second, third]
}

fn powers<const COUNT: usize>(base: f32) -> [f32; COUNT] {
    let mut next = 1.0;
    std::array::from_fn(|_| {
        let power = next;
        next *= base;
        power
    })
}
