//! Dominance pruning: a state is not expanded if another of its level is at least as good.
//!
//! Suppose that a state took a tile and left one of its
//! [dominators](super::graph::Node::dominators), and another differs only by having taken the
//! dominator instead. Their trays are equal. The second can copy any win of the first, taking the
//! dominated tile where the win takes the dominator, since every tile that waits for the dominated
//! one waits for the dominator too.
//!
//! This agrees with the rules of [`moves`](super::moves). Rank the states of a level by their
//! count of tiles taken (backward more is better, forward fewer), then by the least sum of those
//! tiles' numbers; and rank winning lines by the last level at which they differ. Each rule skips
//! a line only if a higher one exists, so no rule skips the highest.

use super::bits::Bits;
use super::graph::CoverGraph;
use super::state_set::StateSet;

/// On a flat board, millions of states could dominate one.
const MAX_LOOKUPS: usize = 32;
const STEPS_TO_LIST: usize = 10;
const STEPS_PER_LOOKUP: usize = 4;

/// Whether the level holds a state that dominates the one with these tiles left and free. Only
/// states that the search has reached count, since any other may be unreachable.
pub fn is_dominated<const WORDS: usize>(
    graph: &CoverGraph<WORDS>,
    left: Bits<WORDS>,
    free: Bits<WORDS>,
    level: &StateSet<WORDS>,
    work: &mut usize,
) -> bool {
    if !level.is_indexed() {
        return false;
    }
    *work += STEPS_TO_LIST;
    dominating_states(graph, left, free).any(|other| {
        *work += STEPS_PER_LOOKUP;
        level.has(&other)
    })
}

/// The tiles left in each state that would dominate this one.
fn dominating_states<const WORDS: usize>(
    graph: &CoverGraph<WORDS>,
    left: Bits<WORDS>,
    free: Bits<WORDS>,
) -> impl Iterator<Item = Bits<WORDS>> {
    let dominated =
        free.iter().fold(Bits::EMPTY, |dominated, tile| dominated | graph.tiles[tile].dominated);
    let swaps = (dominated - left).iter().flat_map(move |taken| {
        let taken = &graph.tiles[taken];
        let dominators = (taken.dominators & free).iter();
        dominators.map(move |dominator| (left | taken.bit) - graph.tiles[dominator].bit)
    });
    swaps.take(MAX_LOOKUPS)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::brute::{BruteForce, random_position};
    use crate::solver::graph::State;
    use crate::solver::tray::Direction;

    #[test]
    fn a_dominating_state_wins_whenever_the_state_does() {
        let (mut both_win, mut only_other_wins) = (0, 0);
        for seed in 0..1500 {
            for direction in [Direction::Forward, Direction::Backward] {
                let graph = CoverGraph::new(&random_position(seed), direction);
                let mut brute = BruteForce::new(&graph);
                brute.wins(&graph.start);
                for (state, wins) in brute.seen() {
                    for left in dominating_states(&graph, state.left, graph.free(&state.left)) {
                        let other_wins = brute.wins(&State { left, ..state });
                        assert!(other_wins || !wins, "seed {seed} {direction:?}");
                        both_win += usize::from(wins);
                        only_other_wins += usize::from(other_wins && !wins);
                    }
                }
            }
        }
        assert!(both_win > 500 && only_other_wins > 50, "{both_win} and {only_other_wins}");
    }
}
