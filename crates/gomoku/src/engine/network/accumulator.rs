//! The network's first layer, updated incrementally along the line being searched. A move changes
//! only the points on its four lines, and is applied lazily, when a later position is evaluated.

use multiversion::multiversion;
use multiversion::target::match_target;
use wide::bytemuck::Pod;

use super::inference::{Channels, Network, RegionChannels, clip, point_score, region_score};
use super::layer::{MulAdd, portable_mul_add};
use super::line::{Line, REACH};
use super::tiling::Tiling;
use super::weights::{CHANNELS, HIDDEN, REGION_CHANNELS, SIDE_CHANNELS};
use crate::engine::position::{AROUND, Position};
use crate::engine::score::Evaluation;
use crate::engine::scored_move::ScoredMove;
use crate::grid::{CELLS, Cell, Content, Direction};
use crate::{Board, Color};

pub struct Accumulator<'a> {
    network: &'a Network,
    tiling: Tiling,
    tile_of: [u8; CELLS],
    /// The points' channels before clipping. A move adds new versions and leaves the old.
    versions: Vec<Channels>,
    /// Each empty point's place in `versions`.
    current: [u32; CELLS],
    /// For each version, its point and the version that it replaced.
    replaced: Vec<(Cell, u32)>,
    moves: Vec<Move>,
    /// One for the start, and one for each move that has been applied.
    totals: Vec<Total>,
    /// The sums of all the tiles, once for each of `totals`.
    tiles: Vec<RegionChannels>,
    /// The sum of an empty board's regions, for each colour to move.
    blank_regions: [[i32; REGION_CHANNELS]; 2],
    regions: Vec<RegionChannels>,
    /// The first hidden layer, while it and `regions` are those of the current position.
    hidden: Option<[i16; HIDDEN]>,
}

struct Move {
    cell: Cell,
    color: Color,
    /// Its lines before it was played.
    lines: [u64; 4],
}

struct Total {
    /// The clipped channels of all empty points, less those of an empty board. So the far parts of
    /// a board count for nothing, and one network serves every size.
    sum: Channels,
    versions: usize,
}

/// The four lines through an empty point.
pub fn lines_at(position: &Position, cell: Cell) -> [Line; 4] {
    position.lines_around(cell).map(|line| Line::new(line >> (2 * (AROUND - REACH))))
}

fn channels_at(network: &Network, position: &Position, cell: Cell) -> Channels {
    let mut point = Channels::ZERO;
    for line in lines_at(position, cell) {
        let added = point.0.iter_mut().zip(&network.lines[line.index()].0);
        added.for_each(|(channel, &line)| *channel = channel.wrapping_add(line));
    }
    point
}

impl<'a> Accumulator<'a> {
    pub fn new(network: &'a Network, position: &Position) -> Self {
        let blank = Position::new(&Board::new(position.rule(), position.size()));
        let (tiling, mut tile_of) = (Tiling::new(position.size()), [0; CELLS]);
        let mut tiles = vec![RegionChannels::ZERO; tiling.tiles()];
        let mut regions = vec![RegionChannels::ZERO; tiling.regions()];
        let (mut versions, mut current, mut sum) = (Vec::new(), [0; CELLS], Channels::ZERO);
        for cell in blank.empty() {
            let (tile, point) = (tiling.tile_of(cell.point()), channels_at(network, &blank, cell));
            replace(&mut sum, &mut tiles[usize::from(tile)], &Channels::ZERO, &point);
            (tile_of[cell.index()], current[cell.index()]) = (tile, versions.len() as u32);
            versions.push(point);
        }
        let blank_regions =
            network.heads.each_ref().map(|head| head.regions(tiling, &tiles, &mut regions));

        sum = Channels::ZERO;
        for (cell, point) in blank.empty().into_iter().zip(&mut versions) {
            let is_empty = position.empty().has(cell);
            let new = if is_empty { channels_at(network, position, cell) } else { Channels::ZERO };
            replace(&mut sum, &mut tiles[usize::from(tile_of[cell.index()])], point, &new);
            *point = new;
        }
        Self {
            network,
            tiling,
            tile_of,
            current,
            replaced: vec![Default::default(); versions.len()],
            moves: Vec::new(),
            totals: vec![Total { sum, versions: versions.len() }],
            versions,
            tiles,
            blank_regions,
            regions,
            hidden: None,
        }
    }

    /// Notes a move that `position` is about to play.
    pub fn play(&mut self, position: &Position, cell: Cell) {
        let (color, lines) = (position.to_move(), position.lines_around(cell));
        self.moves.push(Move { cell, color, lines });
        self.hidden = None;
    }

    pub fn undo(&mut self) {
        self.moves.pop();
        self.hidden = None;
        self.totals.truncate(self.moves.len() + 1);
        self.tiles.truncate(self.totals.len() * self.tiling.tiles());
        let kept = self.totals[self.totals.len() - 1].versions;
        self.versions.truncate(kept);
        for (cell, version) in self.replaced.drain(kept..) {
            self.current[cell.index()] = version;
        }
    }

    pub fn evaluate(&mut self, mover: Color) -> Evaluation {
        run(self, mover, None).unwrap_or_default()
    }

    /// Adds to each move its policy score.
    pub fn rank(&mut self, mover: Color, moves: &mut [ScoredMove]) {
        run(self, mover, Some(moves));
    }

    /// Ranks `moves`, or with none evaluates the position.
    #[inline(always)]
    fn run_with<V: Pod>(
        &mut self,
        mul_add: impl MulAdd<V>,
        mover: Color,
        moves: Option<&mut [ScoredMove]>,
    ) -> Option<Evaluation> {
        let head = &self.network.heads[mover as usize];
        let hidden = match self.hidden {
            Some(hidden) => hidden,
            None => self.forward(mul_add, mover),
        };
        self.hidden = Some(hidden);
        let Some(moves) = moves else { return Some(head.evaluation(mul_add, &hidden)) };

        let (weights, corners) = (head.policy_weights(mul_add, &hidden), self.tiling.corners());
        let mut tile_scores = [0; MAX_TILES];
        for (first, region) in self.regions.iter().enumerate() {
            let score = region_score(mul_add, &weights, region);
            for corner in corners {
                tile_scores[(first + corner) % MAX_TILES] += score;
            }
        }
        // A board does not say which stones came last, so the root has them far off, in the wall.
        let recent = [0, 1].map(|back| {
            self.moves.iter().nth_back(back).map_or(Cell::default(), |played| played.cell)
        });
        for scored in moves {
            let cell = scored.cell();
            let point = &self.versions[self.current[cell.index()] as usize];
            *scored = scored.plus(
                point_score(mul_add, &weights, point)
                    + tile_scores[usize::from(self.tile_of[cell.index()]) % MAX_TILES]
                    + head.distance_score(cell, recent),
            );
        }
        None
    }

    /// Applies the moves that are waiting, and gives the first hidden layer.
    #[inline(always)]
    fn forward<V: Pod>(&mut self, mul_add: impl MulAdd<V>, mover: Color) -> [i16; HIDDEN] {
        let mut sum = self.totals[self.totals.len() - 1].sum;
        for number in self.totals.len() - 1..self.moves.len() {
            self.apply_move(number, &mut sum);
            self.totals.push(Total { sum, versions: self.versions.len() });
        }
        let head = &self.network.heads[mover as usize];
        let tiles = &self.tiles[self.tiles.len() - self.tiling.tiles()..];
        let mut regions = head.regions(self.tiling, tiles, &mut self.regions);
        for (sum, blank) in regions.iter_mut().zip(self.blank_regions[mover as usize]) {
            *sum = sum.wrapping_sub(blank);
        }
        head.hidden(mul_add, &sum, &regions)
    }

    #[inline(always)]
    fn apply_move(&mut self, number: usize, sum: &mut Channels) {
        let Move { cell, color, lines } = self.moves[number];
        let first_tile = self.tiles.len();
        self.tiles.extend_from_within(first_tile - self.tiling.tiles()..);
        let (tiles, tile_of) = (&mut self.tiles[first_tile..], &self.tile_of);
        let taken = &self.versions[self.current[cell.index()] as usize];
        replace(sum, &mut tiles[usize::from(tile_of[cell.index()])], taken, &Channels::ZERO);
        for (direction, before) in Direction::ALL.into_iter().zip(lines) {
            let after = before | (Content::from(color) as u64) << (2 * AROUND);
            let mut empty = !(after | after >> 1) & NEIGHBOURS;
            while empty != 0 {
                let place = empty.trailing_zeros() as usize / 2;
                empty &= empty - 1;
                let line = |cells: u64| Line::new(cells >> (2 * (place - REACH))).index();
                let (removed, added) =
                    (&self.network.lines[line(before)], &self.network.lines[line(after)]);
                let neighbour = cell.step(direction, place as i16 - AROUND as i16);
                let version = &mut self.current[neighbour.index()];
                let old = self.versions[*version as usize];
                let mut new = Channels::ZERO;
                for at in 0..CHANNELS {
                    new.0[at] = old.0[at].wrapping_sub(removed.0[at]).wrapping_add(added.0[at]);
                }
                replace(sum, &mut tiles[usize::from(tile_of[neighbour.index()])], &old, &new);
                self.replaced.push((neighbour, *version));
                *version = self.versions.len() as u32;
                self.versions.push(new);
            }
        }
    }
}

/// More than the largest board has.
const MAX_TILES: usize = 128;
/// The low bit of each cell within reach of the middle of a line.
const NEIGHBOURS: u64 = 0x1_5555 << (2 * (AROUND - REACH));

/// Changes a point in the board's sum and in its tile's.
#[inline(always)]
fn replace(sum: &mut Channels, tile: &mut RegionChannels, old: &Channels, new: &Channels) {
    const HALF: usize = REGION_CHANNELS / 2;
    let (mut change, mut new_tile) = (Channels::ZERO, *tile);
    for at in 0..CHANNELS {
        change.0[at] = clip(new.0[at]).wrapping_sub(clip(old.0[at]));
        sum.0[at] = sum.0[at].wrapping_add(change.0[at]);
    }
    for at in 0..HALF {
        let [black, white] = [change.0[HALF + at], change.0[SIDE_CHANNELS + HALF + at]];
        new_tile.0[at] = new_tile.0[at].wrapping_add(black);
        new_tile.0[HALF + at] = new_tile.0[HALF + at].wrapping_add(white);
    }
    *tile = new_tile;
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2"))]
fn run(
    accumulator: &mut Accumulator,
    mover: Color,
    moves: Option<&mut [ScoredMove]>,
) -> Option<Evaluation> {
    let mul_add = match_target! {
        "x86_64+avx2" => |sums, left, right| {
            use std::arch::x86_64::{_mm256_add_epi32, _mm256_madd_epi16};
            _mm256_add_epi32(sums, _mm256_madd_epi16(left, right))
        },
        _ => portable_mul_add,
    };
    accumulator.run_with(mul_add, mover, moves)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::{Rule, Size};

    proptest! {
        #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(5), ..ProptestConfig::default() })]

        /// The first is built for the portable instructions, and the second for this processor's.
        #[test]
        fn an_accumulator_that_followed_play_agrees_with_a_fresh_one(
            rule in prop::sample::select(&[Rule::Freestyle, Rule::Renju][..]),
            lines in prop::sample::select(&[5, 9, 15, 22][..]),
            steps in prop::collection::vec((0..500usize, 0..6), 1..80),
        ) {
            let network = Network::built_in(rule);
            let mut position = Position::new(&Board::new(rule, Size::try_from(lines)?));
            let mut accumulator = Accumulator::new(network, &position);
            for (choice, action) in steps {
                let (open, mover): (Vec<Cell>, _) = (position.empty().into_iter().collect(), position.to_move());
                if action == 0 || open.is_empty() {
                    accumulator.undo();
                    position.undo();
                } else if action == 1 {
                    let fresh = Accumulator::new(network, &position).run_with(portable_mul_add, mover, None);
                    prop_assert_eq!(fresh, Some(accumulator.evaluate(mover)));
                } else {
                    accumulator.play(&position, open[choice % open.len()]);
                    position.play(open[choice % open.len()]);
                }
            }
        }
    }
}
