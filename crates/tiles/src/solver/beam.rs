use super::bfs::{Bfs, Progress};
use super::counter::StepCounter;
use super::graph::State;
use super::score::Scorer;

/// The memory for one level of states, before it is narrowed.
const LEVEL_BYTES: usize = 10 << 20;
const MAX_LINKS: usize = 1 << 20;
/// A beam has its nominal width where a state's moves take this many steps.
const USUAL_STEPS_PER_STATE: usize = 100;
const FEWEST_STEPS_PER_STATE: usize = 20;

/// A breadth-first search that keeps only some states of each level.
pub struct Beam<const WORDS: usize> {
    pub bfs: Bfs<WORDS>,
    scorer: Scorer<WORDS>,
    width: usize,
    /// The steps spent on the frontier's moves so far.
    level_steps: u64,
}

impl<const WORDS: usize> Beam<WORDS> {
    const MAX_STATES: usize = LEVEL_BYTES / size_of::<State<WORDS>>();
    pub const MAX_WIDTH: usize = Self::MAX_STATES / 2;

    pub fn new(bfs: Bfs<WORDS>, scorer: Scorer<WORDS>, width: usize) -> Self {
        Self { bfs, scorer, width, level_steps: 0 }
    }

    /// Goes on to its end, or gives `Working` if the counter runs out first.
    pub fn run(&mut self, counter: &mut StepCounter) -> Progress {
        while !counter.is_out() {
            let (parents, before) = (self.bfs.frontier_size(), counter.spent());
            let progress = match self.bfs.step(Self::MAX_STATES, counter) {
                Progress::OutOfMemory => self.bfs.advance(),
                progress => progress,
            };
            self.level_steps += counter.spent() - before;
            match progress {
                Progress::Working => {}
                Progress::Advanced => {
                    let cost = std::mem::take(&mut self.level_steps) as usize / parents;
                    self.bfs.narrow(self.level_width(cost), &mut self.scorer, counter);
                    if !self.bfs.prune_links(MAX_LINKS) {
                        return Progress::OutOfMemory;
                    }
                }
                end => return end,
            }
        }
        Progress::Working
    }

    /// Every level gets about the same work. So a beam is wide where moves are few and games are
    /// lost, and narrow where almost any move will do.
    fn level_width(&self, steps_per_state: usize) -> usize {
        (self.width * USUAL_STEPS_PER_STATE / steps_per_state.max(FEWEST_STEPS_PER_STATE) + 1)
            .min(Self::MAX_WIDTH)
    }
}
