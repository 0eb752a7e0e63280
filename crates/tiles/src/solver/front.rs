use std::cell::OnceCell;

use super::Verdict;
use super::counter::StepCounter;
use super::pile::{Pile, State};
use super::score::{Scorer, Survey};
use super::sweep::{Progress, Sweep};

use crate::TileId;

/// The memory for one level of a beam's states, before it is narrowed.
const BEAM_LEVEL_BYTES: usize = 10 << 20;
const BEAM_LINKS: usize = 1 << 20;
/// Divided by a bit set's words, the tiles that a proof may try for each kind in one state.
const PROOF_QUOTA: usize = 8192;
/// A beam has its nominal width where a state's moves take this many steps.
const USUAL_STEPS_PER_STATE: usize = 100;
const FEWEST_STEPS_PER_STATE: usize = 20;

/// What came of a turn of work.
pub enum Outcome {
    Decided(Verdict),
    Open,
    /// More turns of this sort would be of no use.
    Spent,
}

/// The search from one end of the game: an exhaustive sweep, which can prove a position lost,
/// and ever wider beams, which set out from wherever that sweep has got to.
pub struct Front<'a, const WORDS: usize> {
    pile: &'a Pile<WORDS>,
    proof: Sweep<'a, WORDS>,
    proof_states: usize,
    /// How many times larger the proof's frontier is than the one before, in tenths.
    growth: usize,
    survey: OnceCell<Survey>,
    /// The width of the next beam.
    width: usize,
}

impl<'a, const WORDS: usize> Front<'a, WORDS> {
    const BEAM_STATES: usize = BEAM_LEVEL_BYTES / size_of::<State<WORDS>>();

    /// `level_bytes` is the memory for each of the exhaustive sweep's two levels.
    pub fn new(pile: &'a Pile<WORDS>, level_bytes: usize) -> Self {
        Self {
            pile,
            proof: Sweep::new(pile, PROOF_QUOTA / WORDS),
            proof_states: level_bytes / size_of::<State<WORDS>>(),
            growth: 10,
            survey: OnceCell::new(),
            width: 1,
        }
    }

    /// Takes the exhaustive sweep one batch further.
    pub fn prove(&mut self, counter: &mut StepCounter) -> Outcome {
        let breadth = self.proof.breadth();
        let progress = self.proof.step(self.proof_states, counter);
        if let Progress::Advanced = progress {
            self.growth = 10 * self.proof.breadth() / breadth;
        }
        match progress {
            Progress::Won(line) => Outcome::Decided(Verdict::Winnable(line)),
            _ if !self.proof.is_exhaustive() => self.give_up_proof(),
            Progress::Dry => Outcome::Decided(Verdict::Unwinnable),
            Progress::Advanced if !self.proof.tidy(3 * self.proof_states) => self.give_up_proof(),
            Progress::Advanced | Progress::Working => Outcome::Open,
            Progress::Full => self.give_up_proof(),
        }
    }

    /// How unlikely the proof is to end, from 1 up. Levels that more than double rarely run dry
    /// before they outgrow the memory.
    pub fn doubt(&self) -> u64 {
        (self.growth.clamp(20, 50) as u64 - 10).pow(2) / 100
    }

    fn give_up_proof(&mut self) -> Outcome {
        self.proof.retire();
        Outcome::Spent
    }

    /// Runs one beam to its end, wider than the last.
    pub fn beam(&mut self, counter: &mut StepCounter) -> Outcome {
        let width = self.width;
        if width > Self::BEAM_STATES / 2 {
            return Outcome::Spent;
        }
        self.width *= 2;
        match self.run_beam(width, counter) {
            (_, Progress::Won(line)) => Outcome::Decided(Verdict::Winnable(line)),
            (beam, Progress::Dry) if beam.is_exhaustive() => Outcome::Decided(Verdict::Unwinnable),
            _ => Outcome::Open,
        }
    }

    /// The picks with which a beam of this width got furthest.
    pub fn far_line(&self, width: usize, counter: &mut StepCounter) -> Vec<TileId> {
        match self.run_beam(width, counter) {
            (_, Progress::Won(line)) => line,
            (beam, _) => beam.picks_to(0),
        }
    }

    /// Every level gets about the same work. So a beam is wide where moves are few and games are
    /// lost, and narrow where almost any move will do.
    fn level_width(width: usize, steps_per_state: usize) -> usize {
        (width * USUAL_STEPS_PER_STATE / steps_per_state.max(FEWEST_STEPS_PER_STATE) + 1)
            .min(Self::BEAM_STATES / 2)
    }

    fn run_beam(&self, width: usize, counter: &mut StepCounter) -> (Sweep<'a, WORDS>, Progress) {
        let survey = self.survey.get_or_init(|| Survey::new(self.pile));
        let mut scorer = Scorer::new(self.pile, survey, width as u64);
        let quota = (8 + width).min(PROOF_QUOTA / WORDS);
        let mut beam = self.proof.branch(width, quota, &mut scorer, counter);
        let (mut parents, mut before) = (beam.breadth(), counter.spent());
        while !counter.is_out() {
            let progress = match beam.step(Self::BEAM_STATES, counter) {
                Progress::Full => beam.advance(),
                progress => progress,
            };
            match progress {
                Progress::Working => {}
                Progress::Advanced => {
                    let cost = (counter.spent() - before) as usize / parents;
                    beam.narrow(Self::level_width(width, cost), &mut scorer, counter);
                    (parents, before) = (beam.breadth(), counter.spent());
                    if !beam.tidy(BEAM_LINKS) {
                        return (beam, Progress::Full);
                    }
                }
                end => return (beam, end),
            }
        }
        (beam, Progress::Working)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Position;
    use crate::solver::Budget;
    use crate::solver::brute::{BruteForce, random_position};
    use crate::solver::tray::Direction;

    fn is_winnable(position: &Position, direction: Direction) -> bool {
        let pile = Pile::<4>::new(position, direction);
        let mut front = Front::new(&pile, 64 << 20);
        let prove = || front.prove(&mut StepCounter::new(&Budget::steps(u64::MAX)));
        conclusion(position, std::iter::repeat_with(prove))
    }

    /// Whether the first outcome that is not open is a win.
    fn conclusion(position: &Position, mut outcomes: impl Iterator<Item = Outcome>) -> bool {
        match outcomes.find(|outcome| !matches!(outcome, Outcome::Open)) {
            Some(Outcome::Decided(Verdict::Winnable(line))) if position.is_won_by(&line) => true,
            Some(Outcome::Decided(Verdict::Unwinnable)) => false,
            _ => panic!("no sound verdict"),
        }
    }

    /// A beam that sets out from a sample, or drops a state, must not claim a proof.
    #[test]
    fn each_beam_alone_agrees_with_the_proofs() {
        for seed in 0..2000 {
            let position = random_position(seed);
            let truth = is_winnable(&position, Direction::Backward);
            for direction in [Direction::Forward, Direction::Backward] {
                let pile = Pile::<4>::new(&position, direction);
                let mut front = Front::new(&pile, 64 << 20);
                // The proof gets a head start of up to three batches.
                let outcomes = (0..).map(|turn| {
                    let counter = &mut StepCounter::new(&Budget::steps(u64::MAX));
                    if turn < seed % 4 { front.prove(counter) } else { front.beam(counter) }
                });
                assert_eq!(conclusion(&position, outcomes), truth, "seed {seed} {direction:?}");
            }
        }
    }

    /// In a whole search, a quick win from one end could hide a false proof from the other.
    #[test]
    fn each_proof_alone_equals_brute_force() {
        let mut won = 0;
        for seed in 0..5000 {
            let position = random_position(seed);
            let pile = Pile::new(&position, Direction::Forward);
            let truth = BruteForce::new(&pile).wins(&pile.start);
            for direction in [Direction::Forward, Direction::Backward] {
                assert_eq!(is_winnable(&position, direction), truth, "seed {seed} {direction:?}");
            }
            won += usize::from(truth);
        }
        assert!((1000..4000).contains(&won), "{won} won");
    }
}
