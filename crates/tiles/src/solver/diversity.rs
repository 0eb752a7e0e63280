//! Which states a beam keeps.
//!
//! The states that score highest all postpone the same awkward tiles, so a beam of only those fails
//! at the same place however wide it is. Instead each tile has two queues ordered by score, of the
//! states that took it and of those that left it, and a beam keeps the best of every queue. No
//! verdict depends on the choice.

use super::bits::Bits;
use super::graph::State;
use super::guide::DEAD;

/// One place in a queue weighs as much as this many ranks by score. So a narrow beam mostly
/// follows the score, and a wide one the queues.
const RANKS_PER_PLACE: u32 = 100;

/// The ascending indexes of the `width` states that stand nearest to the head of some queue.
/// There must be more states than that. Those that score [`DEAD`] come last.
pub fn choose<const WORDS: usize>(
    states: &[State<WORDS>],
    scores: &[i32],
    width: usize,
) -> Vec<u32> {
    // One number sorts much faster than a pair.
    let key = |(score, at): (i32, u32)| -i64::from(score) << 32 | i64::from(at);
    let mut order: Vec<i64> = scores.iter().copied().zip(0..).map(key).collect();
    order.sort_unstable();

    let mut left_by_some = Bits::EMPTY;
    states.iter().for_each(|state| left_by_some |= state.left);
    let left_by_all = states.iter().fold(left_by_some, |all, state| all & state.left);
    let undecided = left_by_some - left_by_all;
    // Places further back are hardly ever kept, and counting them is most of the work.
    let longest = width as u32 / 12 + 2;
    let [mut took, mut left] = [(); 2].map(|()| Queues::new(undecided, longest));

    let mut places: Vec<(u32, u32)> = Vec::with_capacity(states.len());
    for (rank, at) in (0..).zip(order.iter().map(|&key| key as u32)) {
        let state = &states[at as usize];
        let place = match scores[at as usize] {
            DEAD => longest,
            _ => took.join(undecided - state.left).min(left.join(state.left)),
        };
        places.push((place * RANKS_PER_PLACE + rank, rank));
    }
    places.select_nth_unstable(width);
    let mut kept: Vec<u32> =
        places[..width].iter().map(|&(_, rank)| order[rank as usize] as u32).collect();
    kept.sort_unstable();
    kept
}

/// A queue for each tile, of which only the length is kept.
struct Queues<const WORDS: usize> {
    lengths: Vec<u32>,
    longest: u32,
    /// The tiles whose queues have room.
    open: Bits<WORDS>,
}

impl<const WORDS: usize> Queues<WORDS> {
    fn new(tiles: Bits<WORDS>, longest: u32) -> Self {
        Self { lengths: vec![0; 64 * WORDS], longest, open: tiles }
    }

    /// Joins these tiles' queues, and gives the best place that it got.
    fn join(&mut self, tiles: Bits<WORDS>) -> u32 {
        let mut best = self.longest;
        for tile in (tiles & self.open).iter() {
            best = best.min(self.lengths[tile]);
            self.lengths[tile] += 1;
            if self.lengths[tile] == self.longest {
                self.open.remove(tile);
            }
        }
        best
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chosen(lefts: &[&[usize]], width: usize) -> Vec<u32> {
        let state = |left: &&[usize]| State::<4> {
            left: left.iter().copied().collect(),
            tray: Default::default(),
        };
        let falling_scores = &Vec::from_iter((0..lefts.len() as i32).rev());
        choose(&Vec::from_iter(lefts.iter().map(state)), falling_scores, width)
    }

    #[test]
    fn the_only_state_that_took_a_tile_is_kept_whatever_its_score() {
        assert_eq!(chosen(&[&[0, 1, 70], &[70], &[0, 70], &[1, 70], &[0, 1]], 3), [0, 1, 4]);
    }

    #[test]
    fn the_only_state_that_saved_a_tile_is_kept_whatever_its_score() {
        assert_eq!(chosen(&[&[0, 1], &[], &[0], &[1], &[70]], 3), [0, 1, 4]);
    }
}
