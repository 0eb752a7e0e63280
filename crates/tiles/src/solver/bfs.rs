use std::sync::Arc;

use super::backlinks::{Backlinks, Link};
use super::counter::StepCounter;
use super::diversity;
use super::dominance::is_dominated;
use super::graph::{CoverGraph, State};
use super::moves::Moves;
use super::parallel::in_parallel;
use super::score::Scorer;
use super::state_set::StateSet;
use super::twisted;
use crate::TileId;

/// The states that one thread expands between checks of the budget. Several threads take more
/// each, to pay for starting them.
const BATCH: usize = 256;
const THREAD_BATCH: usize = 4096;
/// A thread's batch ends early when its moves fill this much memory.
const BATCH_BYTES: usize = 3 << 20;
/// A beam starts from a sample, since scoring a very large frontier would cost more than the beam.
const SAMPLED_PER_KEPT: usize = 64;
const SAMPLE_BYTES: usize = 10 << 20;

pub enum Progress {
    /// The frontier moved on by one level.
    Advanced,
    /// Part of a level is done.
    Working,
    /// The next level does not fit in memory.
    OutOfMemory,
    /// No state of the frontier has a move.
    NoMoves,
    Won(Vec<TileId>),
}

/// A breadth-first search, which holds two levels at a time. Narrowed at each level, it is a beam.
pub struct Bfs<const WORDS: usize> {
    graph: Arc<CoverGraph<WORDS>>,
    quota: usize,
    frontier: StateSet<WORDS>,
    /// How many states of the frontier have their moves in `next`.
    expanded: usize,
    next: StateSet<WORDS>,
    backlinks: Backlinks,
    exhaustive: bool,
}

impl<const WORDS: usize> Bfs<WORDS> {
    pub fn new(graph: Arc<CoverGraph<WORDS>>, quota: usize) -> Self {
        let (next, backlinks) = Default::default();
        let frontier = StateSet::unindexed(vec![graph.start]);
        Self { graph, quota, frontier, expanded: 0, next, backlinks, exhaustive: true }
    }

    /// How many states the frontier has.
    pub fn frontier_size(&self) -> usize {
        self.frontier.states.len()
    }

    /// Whether no state was ever dropped, so that running out of moves proves a loss.
    pub fn is_exhaustive(&self) -> bool {
        self.exhaustive
    }

    /// Drops the links of dead ends once there are too many, and says whether the rest fit.
    pub fn prune_links(&mut self, max_links: usize) -> bool {
        if self.backlinks.link_count() > max_links {
            self.backlinks = self.backlinks.leading_to((0..self.frontier_size() as u32).collect());
        }
        self.backlinks.link_count() <= max_links
    }

    /// Expands a batch of the frontier into a next level of at most `most_states`.
    pub fn step(&mut self, max_states: usize, counter: &mut StepCounter) -> Progress {
        let waiting = &self.frontier.states[self.expanded..];
        let threads = counter.threads().min(waiting.len() / BATCH).max(1);
        let taken = waiting.len().min(if threads == 1 { BATCH } else { THREAD_BATCH * threads });
        let (graph, quota, level) = (&*self.graph, self.quota, &self.frontier);
        let batches = in_parallel(&waiting[..taken], threads, |parents| {
            Batch::expand(graph, quota, parents, level)
        });
        for Batch { moves, counts, finished } in batches {
            counter.spend(moves.work * WORDS.div_ceil(8) + moves.found.len() * 4);
            if self.next.states.len() + moves.found.len() > max_states {
                return Progress::OutOfMemory;
            }
            self.exhaustive &= moves.complete;
            let parents = (self.expanded as u32..).zip(&counts);
            let links = parents
                .flat_map(|(parent, &count)| (0..count).map(move |choice| Link { parent, choice }));
            self.next.extend(&moves.found, links);
            self.expanded += counts.len();
            if !finished {
                break;
            }
        }
        if self.expanded < self.frontier_size() { Progress::Working } else { self.advance() }
    }

    /// Makes the next level the frontier, whether or not it is whole.
    pub fn advance(&mut self) -> Progress {
        self.exhaustive &= self.expanded == self.frontier_size();
        if self.next.states.is_empty() {
            return Progress::NoMoves;
        }
        std::mem::swap(&mut self.frontier, &mut self.next);
        self.backlinks.push(self.quota, std::mem::take(&mut self.frontier.links));
        self.next.reset(self.frontier_size());
        self.expanded = 0;
        match self.frontier.states.iter().position(|state| state.left.is_empty()) {
            Some(won) => Progress::Won(self.picks_to(won)),
            None => Progress::Advanced,
        }
    }

    /// Frees all but the frontier of a search that will go no further.
    pub fn release_memory(&mut self) {
        (self.next, self.expanded) = (StateSet::default(), 0);
        self.frontier = StateSet::unindexed(std::mem::take(&mut self.frontier.states));
    }

    /// The picks between the start and this state of the frontier.
    pub fn picks_to(&self, state: usize) -> Vec<TileId> {
        let (graph, path) = (&*self.graph, self.backlinks.path(&self.graph, state));
        if graph.is_twisted() { twisted::picks(graph, &path) } else { graph.picks(&path) }
    }

    /// A new search from `width` good states of this one's frontier.
    pub fn branch(
        &self,
        width: usize,
        quota: usize,
        scorer: &mut Scorer<WORDS>,
        counter: &mut StepCounter,
    ) -> Self {
        let most = (SAMPLED_PER_KEPT * width).min(SAMPLE_BYTES / size_of::<State<WORDS>>());
        let stride = self.frontier_size().div_ceil(most);
        let sample: Vec<_> = self.frontier.states.iter().step_by(stride).copied().collect();
        let mut kept = best(&sample, width, scorer, counter);
        kept.iter_mut().for_each(|at| *at *= stride as u32);
        let states = kept.iter().map(|&at| self.frontier.states[at as usize]).collect();
        Self {
            frontier: StateSet::unindexed(states),
            exhaustive: self.exhaustive && kept.len() == self.frontier_size(),
            backlinks: self.backlinks.leading_to(kept),
            ..Self::new(Arc::clone(&self.graph), quota)
        }
    }

    /// Keeps `width` states of a frontier that was just reached.
    pub fn narrow(&mut self, width: usize, scorer: &mut Scorer<WORDS>, counter: &mut StepCounter) {
        if self.frontier_size() <= width {
            return;
        }
        let kept = best(&self.frontier.states, width, scorer, counter);
        self.frontier.keep(&kept);
        self.backlinks.keep(&kept);
        self.exhaustive = false;
    }
}

/// The moves of a run of states.
struct Batch<'a, const WORDS: usize> {
    moves: Moves<'a, WORDS>,
    /// How many moves each state has.
    counts: Vec<u32>,
    /// Every state of the run was expanded.
    finished: bool,
}

impl<'a, const WORDS: usize> Batch<'a, WORDS> {
    /// Skips a parent that another state of its `level` dominates.
    fn expand(
        graph: &'a CoverGraph<WORDS>,
        quota: usize,
        parents: &[State<WORDS>],
        level: &StateSet<WORDS>,
    ) -> Self {
        let (mut moves, mut counts) = (Moves::new(graph, quota), Vec::with_capacity(parents.len()));
        for parent in parents {
            let before = moves.found.len();
            let free = graph.free(&parent.left);
            if !is_dominated(graph, parent.left, free, level, &mut moves.work) {
                moves.add(parent, free);
            }
            counts.push((moves.found.len() - before) as u32);
            if size_of_val(moves.found.as_slice()) > BATCH_BYTES {
                break;
            }
        }
        Self { moves, finished: counts.len() == parents.len(), counts }
    }
}

/// The ascending indexes of the `width` states that a beam keeps.
fn best<const WORDS: usize>(
    states: &[State<WORDS>],
    width: usize,
    scorer: &mut Scorer<WORDS>,
    counter: &mut StepCounter,
) -> Vec<u32> {
    if states.len() <= width {
        return (0..states.len() as u32).collect();
    }
    let score_all = |scorer: &mut Scorer<WORDS>, states: &[State<WORDS>]| {
        let scores: Vec<i32> = states.iter().map(|state| scorer.score(state)).collect();
        (scores, std::mem::take(&mut scorer.work))
    };
    let scored = match counter.threads().min(states.len() / THREAD_BATCH) {
        0 | 1 => vec![score_all(scorer, states)],
        threads => in_parallel(states, threads, |states| score_all(&mut scorer.clone(), states)),
    };
    counter.spend(scored.iter().map(|(scores, work)| scores.len() * 11 + work / 8).sum());
    let scores: Vec<i32> = scored.into_iter().flat_map(|(scores, _)| scores).collect();
    diversity::choose(states, &scores, width)
}
