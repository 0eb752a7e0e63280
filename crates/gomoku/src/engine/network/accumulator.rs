//! The network's first layer, updated incrementally along the line being searched. A move changes
//! only the points on its four lines, and is applied lazily, when a later position is evaluated.

use multiversion::multiversion;

use super::inference::{Channels, Network, clip};
use super::line::{Line, REACH};
use super::weights::{CHANNELS, HIDDEN, offset};
use crate::engine::position::{AROUND, Position};
use crate::grid::{CELLS, Cell, Content, Direction};
use crate::{Board, Color};

pub struct Accumulator<'a> {
    network: &'a Network,
    /// The points' channels before clipping. A move adds new versions and leaves the old.
    versions: Vec<Channels>,
    /// Each empty point's place in `versions`.
    current: [u32; CELLS],
    /// For each version, its point and the version that it replaced.
    replaced: Vec<(Cell, u32)>,
    moves: Vec<Move>,
    /// One for the start, and one for each move that has been applied.
    totals: Vec<Total>,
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

impl<'a> Accumulator<'a> {
    pub fn new(network: &'a Network, position: &Position) -> Self {
        let channels = |position, cell| {
            let mut point = Channels::ZERO;
            for line in lines_at(position, cell) {
                let added = point.0.iter_mut().zip(network.lines[line.index()].0);
                added.for_each(|(channel, line)| *channel = channel.wrapping_add(line));
            }
            point
        };
        let (mut versions, mut current, mut sum) = (Vec::new(), [0; CELLS], Channels::ZERO);
        for cell in position.empty() {
            let point = channels(position, cell);
            replace_in_sum(&mut sum, &Channels::ZERO, &point);
            current[cell.index()] = versions.len() as u32;
            versions.push(point);
        }
        let blank = Position::new(&Board::new(position.rule(), position.size()));
        for cell in blank.empty() {
            replace_in_sum(&mut sum, &channels(&blank, cell), &Channels::ZERO);
        }
        let totals = vec![Total { sum, versions: versions.len() }];
        let replaced = vec![Default::default(); versions.len()];
        Self { network, versions, current, replaced, moves: Vec::new(), totals }
    }

    /// Notes a move that `position` is about to play.
    pub fn play(&mut self, position: &Position, cell: Cell) {
        let (color, lines) = (position.to_move(), position.lines_around(cell));
        self.moves.push(Move { cell, color, lines });
    }

    pub fn undo(&mut self) {
        self.moves.pop();
        self.totals.truncate(self.moves.len() + 1);
        let kept = self.totals[self.totals.len() - 1].versions;
        self.versions.truncate(kept);
        for (cell, version) in self.replaced.drain(kept..) {
            self.current[cell.index()] = version;
        }
    }

    /// The score for the side to move.
    pub fn evaluate(&mut self, mover: Color) -> i32 {
        evaluate(self, mover)
    }

    /// Gives each move its policy score.
    pub fn rank(&mut self, mover: Color, moves: &mut [(i32, Cell)]) {
        rank(self, mover, moves);
    }

    #[inline(always)]
    fn hidden(&mut self, mover: Color) -> [i16; HIDDEN] {
        let mut sum = self.totals[self.totals.len() - 1].sum;
        for number in self.totals.len() - 1..self.moves.len() {
            self.apply_move(number, &mut sum);
            self.totals.push(Total { sum, versions: self.versions.len() });
        }
        self.network.hidden(sum, mover)
    }

    #[inline(always)]
    fn apply_move(&mut self, number: usize, sum: &mut Channels) {
        let Move { cell, color, lines } = self.moves[number];
        replace_in_sum(sum, &self.versions[self.current[cell.index()] as usize], &Channels::ZERO);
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
                replace_in_sum(sum, &old, &new);
                self.replaced.push((neighbour, *version));
                *version = self.versions.len() as u32;
                self.versions.push(new);
            }
        }
    }
}

/// The low bit of each cell within reach of the middle of a line.
const NEIGHBOURS: u64 = 0x1_5555 << (2 * (AROUND - REACH));

#[inline(always)]
fn replace_in_sum(sum: &mut Channels, old: &Channels, new: &Channels) {
    for at in 0..CHANNELS {
        sum.0[at] = sum.0[at].wrapping_add(clip(new.0[at]) - clip(old.0[at]));
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2"))]
fn evaluate(accumulator: &mut Accumulator, mover: Color) -> i32 {
    accumulator.network.score(&accumulator.hidden(mover))
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2"))]
fn rank(accumulator: &mut Accumulator, mover: Color, moves: &mut [(i32, Cell)]) {
    let policy_weights = accumulator.network.policy_weights(&accumulator.hidden(mover), mover);
    // A board does not say which stones came last, so the root goes without.
    let recent =
        [0, 1].map(|back| accumulator.moves.iter().nth_back(back).map(|played| played.cell));
    for (policy_score, cell) in moves {
        let point = &accumulator.versions[accumulator.current[cell.index()] as usize];
        let offsets = [offset(*cell, recent[0]), offset(*cell, recent[1])];
        *policy_score = accumulator.network.policy_score(&policy_weights, point, offsets);
    }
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
            lines in prop::sample::select(&[5, 9, 15, 22][..]),
            steps in prop::collection::vec((0..500usize, 0..6), 1..80),
        ) {
            let network = Network::built_in();
            let mut position = Position::new(&Board::new(Rule::Freestyle, Size::try_from(lines)?));
            let mut accumulator = Accumulator::new(network, &position);
            for (choice, action) in steps {
                let (open, mover): (Vec<Cell>, _) = (position.empty().into_iter().collect(), position.to_move());
                if action == 0 || open.is_empty() {
                    accumulator.undo();
                    position.undo();
                } else if action == 1 {
                    let fresh = network.score(&Accumulator::new(network, &position).hidden(mover));
                    prop_assert_eq!(fresh, accumulator.evaluate(mover));
                } else {
                    accumulator.play(&position, open[choice % open.len()]);
                    position.play(open[choice % open.len()]);
                }
            }
        }
    }
}
