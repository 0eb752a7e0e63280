use super::graph::{CoverGraph, State};
use super::moves::Moves;

/// How a state was reached: by which move of which state in the level before.
#[derive(Clone, Copy)]
pub struct Link {
    pub parent: u32,
    pub choice: u32,
}

/// The way back from every state of a search's frontier to the start.
#[derive(Default)]
pub struct Backlinks {
    stages: Vec<Stage>,
    link_count: usize,
}

struct Stage {
    /// The quota under which the moves were listed.
    quota: usize,
    /// In order of their parents.
    links: Vec<Link>,
}

impl Backlinks {
    pub fn push(&mut self, quota: usize, links: Vec<Link>) {
        self.link_count += links.len();
        self.stages.push(Stage { quota, links });
    }

    pub fn link_count(&self) -> usize {
        self.link_count
    }

    /// Follows a frontier that keeps only these states, given by ascending index.
    pub fn keep(&mut self, kept: &[u32]) {
        if let Some(Stage { links, .. }) = self.stages.last_mut() {
            self.link_count -= links.len() - kept.len();
            *links = kept.iter().map(|&at| links[at as usize]).collect();
        }
    }

    /// The links of only these states of the frontier, given by ascending index, without dead ends.
    pub fn leading_to(&self, mut wanted: Vec<u32>) -> Self {
        let mut backlinks = Self::default();
        for stage in self.stages.iter().rev() {
            let mut links: Vec<Link> =
                wanted.drain(..).map(|at| stage.links[at as usize]).collect();
            for link in &mut links {
                if wanted.last() != Some(&link.parent) {
                    wanted.push(link.parent);
                }
                link.parent = wanted.len() as u32 - 1;
            }
            backlinks.push(stage.quota, links);
        }
        backlinks.stages.reverse();
        backlinks
    }

    /// The states from the start to this one of the frontier, found by making the moves again.
    pub fn path<const WORDS: usize>(
        &self,
        graph: &CoverGraph<WORDS>,
        end: usize,
    ) -> Vec<State<WORDS>> {
        let mut path = vec![graph.start];
        for stage in self.leading_to(vec![end as u32]).stages {
            let mut moves = Moves::new(graph, stage.quota);
            let last = &path[path.len() - 1];
            moves.add(last, graph.free(&last.left));
            path.push(moves.found[stage.links[0].choice as usize]);
        }
        path
    }
}
