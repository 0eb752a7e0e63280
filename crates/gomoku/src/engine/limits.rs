//! What bounds a search: node and depth limits, and the caller's stop signal.

/// Polled every fraction of a millisecond; slow work ends as soon as it returns `true`.
pub type Stop<'a> = &'a dyn Fn() -> bool;

/// The bounds of one search. A new engine given the same limits gives the same answer everywhere.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The most positions to visit.
    pub nodes: u64,
    /// The deepest iteration of the search, in plies.
    pub depth: u8,
    /// The largest error added to each evaluation, for variety or for weakness.
    pub noise: u16,
    /// Chooses those errors.
    pub seed: u64,
}

impl Limits {
    /// Search until told to stop.
    pub const NONE: Self = Self::nodes(u64::MAX);

    pub const fn nodes(nodes: u64) -> Self {
        Self { nodes, depth: 60, noise: 0, seed: 0 }
    }
}

const NODES_BETWEEN_POLLS: u64 = 256;

/// Counts nodes against a limit, and polls the stop signal.
pub struct NodeBudget<'a> {
    nodes: u64,
    limit: u64,
    stop: Stop<'a>,
}

/// The budget ran out or the caller said stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Interrupted;

impl<'a> NodeBudget<'a> {
    pub fn new(limit: u64, stop: Stop<'a>) -> Self {
        Self { nodes: 0, limit, stop }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    pub fn tick(&mut self) -> Result<(), Interrupted> {
        if self.nodes >= self.limit
            || (self.nodes.is_multiple_of(NODES_BETWEEN_POLLS) && (self.stop)())
        {
            return Err(Interrupted);
        }
        self.nodes += 1;
        Ok(())
    }

    /// Allows at most `nodes` more than have been counted.
    pub fn tighten(&mut self, nodes: u64) {
        self.limit = self.limit.min(self.nodes + nodes);
    }
}
