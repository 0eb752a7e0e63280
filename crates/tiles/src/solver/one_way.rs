use std::sync::Arc;

use super::Verdict;
use super::beam::Beam;
use super::bfs::{Bfs, Progress};
use super::counter::StepCounter;
use super::graph::{CoverGraph, State};
use super::guide::Guide;
use super::score::{ScoreTables, Scorer};

use crate::TileId;

/// A proof tries at most `PROOF_QUOTA / WORDS` tiles for each kind in one state.
const PROOF_QUOTA: usize = 8192;

/// The result of one turn of work.
pub enum TurnResult {
    Decided(Verdict),
    Undecided,
    /// The counter ran out before the turn's end.
    Interrupted,
    /// This method can do no more.
    Exhausted,
}

/// The search from one end of the game: an exhaustive breadth-first search, which can prove a
/// position lost, and beams of growing width, which start from its frontier.
pub struct OneWaySearch<const WORDS: usize> {
    pub graph: Arc<CoverGraph<WORDS>>,
    /// For the beams that start from now on.
    pub guide: Option<Guide>,
    proof: Bfs<WORDS>,
    proof_states: usize,
    /// How many times larger the proof's frontier is than the one before, in tenths.
    growth: usize,
    tables: Option<Arc<ScoreTables>>,
    /// The width of the next beam.
    width: usize,
    interrupted: Option<Beam<WORDS>>,
}

impl<const WORDS: usize> OneWaySearch<WORDS> {
    /// `level_bytes` is the memory for each of the exhaustive search's two levels.
    pub fn new(graph: Arc<CoverGraph<WORDS>>, level_bytes: usize) -> Self {
        Self {
            proof: Bfs::new(Arc::clone(&graph), PROOF_QUOTA / WORDS),
            graph,
            guide: None,
            proof_states: level_bytes / size_of::<State<WORDS>>(),
            growth: 10,
            tables: None,
            width: 1,
            interrupted: None,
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

    /// What each of the proof's steps counts against its share, in quarters. A proof whose levels
    /// more than double usually runs out of memory before it ends. One whose levels hardly grow is
    /// near its end, and goes ahead once the beams have had their guides to no avail.
    pub fn proof_cost(&self) -> u64 {
        match self.growth {
            ..=14 if self.guide.is_some() => 1,
            growth => 4 * ((growth.clamp(20, 50) as u64 - 10).pow(2) / 100),
        }
    }

    fn give_up_proof(&mut self) -> TurnResult {
        self.proof.release_memory();
        TurnResult::Exhausted
    }

    /// Runs one beam to its end: the one that was interrupted, or else one wider than the last.
    pub fn beam(&mut self, counter: &mut StepCounter) -> TurnResult {
        let mut beam = match self.interrupted.take() {
            Some(beam) => beam,
            None if self.width > Beam::<WORDS>::MAX_WIDTH => return TurnResult::Exhausted,
            None => {
                let width = self.width;
                self.width *= 2;
                self.start_beam(width, counter)
            }
        };
        match beam.run(counter) {
            Progress::Won(line) => TurnResult::Decided(Verdict::Winnable(line)),
            Progress::NoMoves if beam.bfs.is_exhaustive() => {
                TurnResult::Decided(Verdict::Unwinnable)
            }
            Progress::Working => {
                self.interrupted = Some(beam);
                TurnResult::Interrupted
            }
            _ => TurnResult::Undecided,
        }
    }

    /// The picks with which a beam of this width got furthest.
    pub fn longest_line(&mut self, width: usize, counter: &mut StepCounter) -> Vec<TileId> {
        let mut beam = self.start_beam(width, counter);
        match beam.run(counter) {
            Progress::Won(line) => line,
            _ => beam.bfs.picks_to(0),
        }
    }

    fn start_beam(&mut self, width: usize, counter: &mut StepCounter) -> Beam<WORDS> {
        let graph = &*self.graph;
        let tables = self.tables.get_or_insert_with(|| Arc::new(ScoreTables::new(graph)));
        let mut scorer = Scorer::new(graph, Arc::clone(tables), self.guide.clone(), width as u64);
        let quota = (8 + width).min(PROOF_QUOTA / WORDS);
        Beam::new(self.proof.branch(width, quota, &mut scorer, counter), scorer, width)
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
        let graph = Arc::new(CoverGraph::<4>::new(position, direction));
        let mut search = OneWaySearch::new(graph, 64 << 20);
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
                let graph = Arc::new(CoverGraph::<4>::new(&position, direction));
                let counter = &mut StepCounter::new(&Budget::steps(u64::MAX));
                let guide = (seed % 3 == 0).then(|| Guide::new(&graph, counter));
                let mut search = OneWaySearch { guide, ..OneWaySearch::new(graph, 64 << 20) };
                // The proof gets a head start of up to three batches.
                let outcomes = (0..).map(|turn| {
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
