//! A state that another of its level outdoes needs no moves.
//!
//! Say that one state took a tile and left one of its [betters](super::pile::Tile::betters), and
//! a rival differs only by having taken the better instead. Their trays are equal. The rival can
//! copy any win of the first, taking the worse tile where the win takes the better, since all
//! that waits for the worse tile waits for the better too.
//!
//! This agrees with the rules of [`moves`](super::moves). Rank the states of a level by their
//! count of tiles taken (backward more is better, forward fewer), then by the least sum of those
//! tiles' numbers; and rank winning lines by the last level at which they differ. Each rule skips
//! a line only if a higher one exists, so no rule skips the highest.

use super::bits::Bits;
use super::level::Level;
use super::pile::Pile;

/// A flat board could have millions.
const MOST_RIVALS: usize = 32;
const STEPS_TO_LIST_RIVALS: usize = 10;
const STEPS_PER_RIVAL: usize = 4;

/// Whether the level has a rival of the state with these tiles left and free. A rival that the
/// search has not reached may be out of reach, and counts for nothing.
pub fn is_outdone<const WORDS: usize>(
    pile: &Pile<WORDS>,
    left: Bits<WORDS>,
    free: Bits<WORDS>,
    level: &Level<WORDS>,
    work: &mut usize,
) -> bool {
    if !level.is_searchable() {
        return false;
    }
    *work += STEPS_TO_LIST_RIVALS;
    rivals(pile, left, free).any(|rival| {
        *work += STEPS_PER_RIVAL;
        level.has(&rival)
    })
}

/// What is left in each state that would outdo this one.
fn rivals<const WORDS: usize>(
    pile: &Pile<WORDS>,
    left: Bits<WORDS>,
    free: Bits<WORDS>,
) -> impl Iterator<Item = Bits<WORDS>> {
    let worse = free.iter().fold(Bits::EMPTY, |worse, tile| worse | pile.tiles[tile].worse);
    let swaps = (worse - left).iter().flat_map(move |taken| {
        let taken = &pile.tiles[taken];
        let betters = (taken.betters & free).iter();
        betters.map(move |better| (left | taken.alone) - pile.tiles[better].alone)
    });
    swaps.take(MOST_RIVALS)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::brute::{BruteForce, random_position};
    use crate::solver::pile::State;
    use crate::solver::tray::Direction;

    #[test]
    fn a_rival_wins_whenever_the_state_does() {
        let (mut both_win, mut only_rival_wins) = (0, 0);
        for seed in 0..1500 {
            for direction in [Direction::Forward, Direction::Backward] {
                let pile = Pile::new(&random_position(seed), direction);
                let mut brute = BruteForce::new(&pile);
                brute.wins(&pile.start);
                for (state, wins) in brute.seen() {
                    for left in rivals(&pile, state.left, pile.free(&state.left)) {
                        let rival_wins = brute.wins(&State { left, ..state });
                        assert!(rival_wins || !wins, "seed {seed} {direction:?}");
                        both_win += usize::from(wins);
                        only_rival_wins += usize::from(rival_wins && !wins);
                    }
                }
            }
        }
        assert!(both_win > 500 && only_rival_wins > 50, "{both_win} and {only_rival_wins}");
    }
}
