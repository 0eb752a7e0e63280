//! What a beam knows of the rest of the game. Its own score sees only the next few triples.

use std::sync::Arc;

use super::counter::StepCounter;
use super::graph::CoverGraph;
use super::outlook::{Outlook, TakenCounts};
use super::scarce::{MAX_SCARCE_TILES, ScarceKinds};

/// The score of a state that is known to lose.
pub const DEAD: i32 = -i32::MAX;

/// Follows one state as its tiles are taken and put back, and scores it.
#[derive(Clone)]
pub struct Guide {
    outlook: Option<(Arc<Outlook>, TakenCounts)>,
    scarce: Option<Arc<ScarceKinds>>,
    scarce_taken: u32,
}

impl Guide {
    /// At the start of the graph's search.
    pub fn new<const WORDS: usize>(graph: &CoverGraph<WORDS>, counter: &mut StepCounter) -> Self {
        let scarce = ScarceKinds::new(graph, MAX_SCARCE_TILES, counter);
        let outlook = Outlook::new(graph, counter);
        Self {
            outlook: outlook.map(|outlook| (Arc::new(outlook), TakenCounts::default())),
            scarce: scarce.filter(ScarceKinds::is_tight).map(Arc::new),
            scarce_taken: 0,
        }
    }

    /// Whether the state is proved lost.
    pub fn is_lost(&self) -> bool {
        self.scarce.as_ref().is_some_and(|scarce| scarce.loses(self.scarce_taken))
    }

    /// Takes a tile if `sign` is 1, and puts it back if it is -1.
    #[inline]
    pub fn shift(&mut self, tile: usize, sign: i32) {
        if let Some((outlook, taken)) = &mut self.outlook {
            outlook.shift(taken, tile, sign);
        }
        if let Some(scarce) = &self.scarce {
            self.scarce_taken ^= scarce.bits[tile];
        }
    }

    /// What the state's remaining tiles are expected to cost.
    pub fn cost(&self) -> i32 {
        self.outlook.as_ref().map_or(0, |(outlook, taken)| outlook.cost(taken))
    }

    /// What taking each tile is worth to the scarce kinds. Empty if they need no help.
    pub fn urgencies(&self) -> &[i32] {
        self.scarce.as_ref().map_or(&[], |scarce| &scarce.urgencies)
    }
}
