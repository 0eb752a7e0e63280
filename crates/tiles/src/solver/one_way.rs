use std::cell::OnceCell;

use super::Verdict;
use super::bfs::{Bfs, Progress};
use super::counter::StepCounter;
use super::graph::{CoverGraph, State};
use super::score::{ScoreTables, Scorer};

use crate::TileId;

/// The memory for one level of a beam's states, before it is narrowed.
const BEAM_LEVEL_BYTES: usize = 10 << 20;
const BEAM_LINKS: usize = 1 << 20;
/// A proof tries at most `PROOF_QUOTA / WORDS` tiles for each kind in one state.
const PROOF_QUOTA: usize = 8192;
/// A beam has its nominal width where a state's moves take this many steps.
const USUAL_STEPS_PER_STATE: usize = 100;
const FEWEST_STEPS_PER_STATE: usize = 20;

/// The result of one turn of work.
pub enum TurnResult {
    Decided(Verdict),
    Undecided,
    /// This method can do no more.
    Exhausted,
}

/// The search from one end of the game: an exhaustive breadth-first search, which can prove a
/// position lost, and beams of growing width, which start from its frontier.
pub struct OneWaySearch<'a, const WORDS: usize> {
    graph: &'a CoverGraph<WORDS>,
    proof: Bfs<'a, WORDS>,
    proof_states: usize,
    /// How many times larger the proof's frontier is than the one before, in tenths.
    growth: usize,
    tables: OnceCell<ScoreTables>,
    /// The width of the next beam.
    width: usize,
}

impl<'a, const WORDS: usize> OneWaySearch<'a, WORDS> {
    const BEAM_STATES: usize = BEAM_LEVEL_BYTES / size_of::<State<WORDS>>();

    /// `level_bytes` is the memory for each of the exhaustive search's two levels.
    pub fn new(graph: &'a CoverGraph<WORDS>, level_bytes: usize) -> Self {
        Self {
            graph,
            proof: Bfs::new(graph, PROOF_QUOTA / WORDS),
            proof_states: level_bytes / size_of::<State<WORDS>>(),
            growth: 10,
            tables: OnceCell::new(),
            width: 1,
        }
    }

    /// Takes the exhaustive search one batch further.
    pub fn prove(&mut self, counter: &mut StepCounter) -> TurnResult {
        let frontier_size = self.proof.frontier_size();
        let progress = self.proof.step(self.proof_states, counter);
        if let Progress::Advanced = progress {
            self.growth = 10 * self.proof.frontier_size() / frontier_size;
        }
        match progress {
            Progress::Won(line) => TurnResult::Decided(Verdict::Winnable(line)),
            _ if !self.proof.is_exhaustive() => self.give_up_proof(),
            Progress::NoMoves => TurnResult::Decided(Verdict::Unwinnable),
            Progress::Advanced if !self.proof.prune_links(3 * self.proof_states) => {
                self.give_up_proof()
            }
            Progress::Advanced | Progress::Working => TurnResult::Undecided,
            Progress::OutOfMemory => self.give_up_proof(),
        }
    }

    /// How many times the proof's steps count against its share, from 1 to 16. A proof whose levels
    /// more than double usually runs out of memory before it ends.
    pub fn cost_factor(&self) -> u64 {
        (self.growth.clamp(20, 50) as u64 - 10).pow(2) / 100
    }

    fn give_up_proof(&mut self) -> TurnResult {
        self.proof.release_memory();
        TurnResult::Exhausted
    }

    /// Runs one beam to its end, wider than the last.
    pub fn beam(&mut self, counter: &mut StepCounter) -> TurnResult {
        let width = self.width;
        if width > Self::BEAM_STATES / 2 {
            return TurnResult::Exhausted;
        }
        self.width *= 2;
        match self.run_beam(width, counter) {
            (_, Progress::Won(line)) => TurnResult::Decided(Verdict::Winnable(line)),
            (beam, Progress::NoMoves) if beam.is_exhaustive() => {
                TurnResult::Decided(Verdict::Unwinnable)
            }
            _ => TurnResult::Undecided,
        }
    }

    /// The picks with which a beam of this width got furthest.
    pub fn longest_line(&self, width: usize, counter: &mut StepCounter) -> Vec<TileId> {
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

    fn run_beam(&self, width: usize, counter: &mut StepCounter) -> (Bfs<'a, WORDS>, Progress) {
        let tables = self.tables.get_or_init(|| ScoreTables::new(self.graph));
        let mut scorer = Scorer::new(self.graph, tables, width as u64);
        let quota = (8 + width).min(PROOF_QUOTA / WORDS);
        let mut beam = self.proof.branch(width, quota, &mut scorer, counter);
        let (mut parents, mut before) = (beam.frontier_size(), counter.spent());
        while !counter.is_out() {
            let progress = match beam.step(Self::BEAM_STATES, counter) {
                Progress::OutOfMemory => beam.advance(),
                progress => progress,
            };
            match progress {
                Progress::Working => {}
                Progress::Advanced => {
                    let cost = (counter.spent() - before) as usize / parents;
                    beam.narrow(Self::level_width(width, cost), &mut scorer, counter);
                    (parents, before) = (beam.frontier_size(), counter.spent());
                    if !beam.prune_links(BEAM_LINKS) {
                        return (beam, Progress::OutOfMemory);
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
        let graph = CoverGraph::<4>::new(position, direction);
        let mut search = OneWaySearch::new(&graph, 64 << 20);
        let prove = || search.prove(&mut StepCounter::new(&Budget::steps(u64::MAX)));
        conclusion(position, std::iter::repeat_with(prove))
    }

    /// Whether the first outcome that is not open is a win.
    fn conclusion(position: &Position, mut outcomes: impl Iterator<Item = TurnResult>) -> bool {
        match outcomes.find(|outcome| !matches!(outcome, TurnResult::Undecided)) {
            Some(TurnResult::Decided(Verdict::Winnable(line))) if position.is_won_by(&line) => true,
            Some(TurnResult::Decided(Verdict::Unwinnable)) => false,
            _ => panic!("no sound verdict"),
        }
    }

    /// A beam that starts from a sample, or drops a state, must not claim a proof.
    #[test]
    fn each_beam_alone_agrees_with_the_proofs() {
        for seed in 0..2000 {
            let position = random_position(seed);
            let truth = is_winnable(&position, Direction::Backward);
            for direction in [Direction::Forward, Direction::Backward] {
                let graph = CoverGraph::<4>::new(&position, direction);
                let mut search = OneWaySearch::new(&graph, 64 << 20);
                // The proof gets a head start of up to three batches.
                let outcomes = (0..).map(|turn| {
                    let counter = &mut StepCounter::new(&Budget::steps(u64::MAX));
                    if turn < seed % 4 { search.prove(counter) } else { search.beam(counter) }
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
            let graph = CoverGraph::new(&position, Direction::Forward);
            let truth = BruteForce::new(&graph).wins(&graph.start);
            for direction in [Direction::Forward, Direction::Backward] {
                assert_eq!(is_winnable(&position, direction), truth, "seed {seed} {direction:?}");
            }
            won += usize::from(truth);
        }
        assert!((1000..4000).contains(&won), "{won} won");
    }
}
