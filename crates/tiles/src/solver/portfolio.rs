//! The four searches of one position, and whose turn it is.

use std::sync::Arc;

use super::Verdict;
use super::budget::Budget;
use super::counter::StepCounter;
use super::graph::CoverGraph;
use super::guide::Guide;
use super::one_way::{OneWaySearch, TurnResult};
use super::tray::Direction;

use crate::{Position, TileId};

const FORWARD_LEVEL_BYTES: usize = 4 << 20;
const BACKWARD_LEVEL_BYTES: usize = 44 << 20;
/// Most positions are decided in less time than it takes to make the guides.
const STEPS_BEFORE_GUIDES: u64 = 20 * Budget::STEPS_PER_MS;

/// A [`Portfolio`] with bit sets of any size.
pub trait Resumable: Send {
    /// `None` if the counter ran out first, and `Undecided` if no search can go further.
    fn resume(&mut self, counter: &mut StepCounter) -> Option<Verdict>;
}

#[derive(Clone, Copy)]
enum Method {
    Proof,
    Beam,
}

/// One of the four searches that take turns. The one that is furthest behind its share goes next.
struct Task {
    direction: Direction,
    method: Method,
    share: u64,
    /// Its steps so far. Those of a proof count for more or less, as it looks likely to end.
    spent: u64,
}

pub struct Portfolio<const WORDS: usize> {
    /// The position, if it has twists.
    twisted: Option<Position>,
    forward: OneWaySearch<WORDS>,
    backward: OneWaySearch<WORDS>,
    tasks: Vec<Task>,
    /// The task whose turn a counter cut short. It goes on first, so that a pause changes nothing.
    interrupted: Option<usize>,
    /// `None` once the beams have their guides, or if they are to have none.
    steps_to_guides: Option<u64>,
}

impl<const WORDS: usize> Portfolio<WORDS> {
    pub fn start(position: &Position, guided: bool) -> Box<dyn Resumable> {
        let [forward, backward] = [Direction::Forward, Direction::Backward]
            .map(|way| Arc::new(CoverGraph::<WORDS>::new(position, way)));
        let task = |direction, method, share| Task { direction, method, share, spent: 0 };
        Box::new(Self {
            twisted: forward.is_twisted().then(|| position.clone()),
            forward: OneWaySearch::new(forward, FORWARD_LEVEL_BYTES),
            backward: OneWaySearch::new(backward, BACKWARD_LEVEL_BYTES),
            // Most lost deals fail in the narrow bottom layers, which a backward search reaches first.
            tasks: vec![
                task(Direction::Forward, Method::Proof, 1),
                task(Direction::Backward, Method::Beam, 6),
                task(Direction::Forward, Method::Beam, 5),
                task(Direction::Backward, Method::Proof, 24),
            ],
            interrupted: None,
            steps_to_guides: guided.then_some(STEPS_BEFORE_GUIDES),
        })
    }

    /// The picks with which a forward beam got furthest.
    pub fn longest_line(
        position: &Position,
        width: usize,
        counter: &mut StepCounter,
    ) -> Vec<TileId> {
        let graph = Arc::new(CoverGraph::<WORDS>::new(position, Direction::Forward));
        OneWaySearch::new(graph, FORWARD_LEVEL_BYTES).longest_line(width, counter)
    }

    /// Gives the beams their guides, unless making those proves the position lost.
    fn add_guides(&mut self, counter: &mut StepCounter) -> Option<Verdict> {
        for search in [&mut self.forward, &mut self.backward] {
            let guide = Guide::new(&search.graph, counter);
            if guide.is_lost() {
                return Some(Verdict::Unwinnable);
            }
            search.guide = Some(guide);
        }
        None
    }

    fn take_turn(&mut self, at: usize, counter: &mut StepCounter) -> Option<Verdict> {
        let task = &mut self.tasks[at];
        let search = match task.direction {
            Direction::Forward => &mut self.forward,
            Direction::Backward => &mut self.backward,
        };
        let before = counter.spent();
        let (quarters, outcome) = match task.method {
            Method::Proof => (search.proof_cost(), search.prove(counter)),
            Method::Beam => (4, search.beam(counter)),
        };
        let steps = counter.spent() - before;
        task.spent += steps * quarters / 4;
        self.steps_to_guides = self.steps_to_guides.map(|left| left.saturating_sub(steps));
        match outcome {
            // The backward searches ignore twists. Those only forbid picks, so a loss still holds.
            TurnResult::Decided(Verdict::Winnable(line))
                if self.twisted.as_ref().is_some_and(|position| !position.is_won_by(&line)) =>
            {
                debug_assert_eq!(task.direction, Direction::Backward);
                let direction = task.direction;
                self.tasks.retain(|task| task.direction != direction);
            }
            TurnResult::Decided(verdict) => return Some(verdict),
            TurnResult::Undecided => {}
            TurnResult::Interrupted => self.interrupted = Some(at),
            TurnResult::Exhausted => drop(self.tasks.remove(at)),
        }
        None
    }

    fn furthest_behind(&self) -> Option<usize> {
        (0..self.tasks.len()).min_by_key(|&at| self.tasks[at].spent / self.tasks[at].share)
    }
}

impl<const WORDS: usize> Resumable for Portfolio<WORDS> {
    fn resume(&mut self, counter: &mut StepCounter) -> Option<Verdict> {
        let mut verdict = None;
        while verdict.is_none() && !counter.is_out() {
            verdict = if let Some(at) = self.interrupted.take() {
                self.take_turn(at, counter)
            } else if self.steps_to_guides.take_if(|left| *left == 0).is_some() {
                self.add_guides(counter)
            } else if let Some(at) = self.furthest_behind() {
                self.take_turn(at, counter)
            } else {
                Some(Verdict::Undecided)
            };
        }
        verdict
    }
}
