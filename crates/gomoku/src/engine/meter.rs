//! Counts positions and says when to stop.

/// Asked every fraction of a millisecond; slow work ends as soon as it returns `true`.
pub type Stop<'a> = &'a dyn Fn() -> bool;

const NODES_BETWEEN_POLLS: u64 = 256;

pub struct Meter<'a> {
    nodes: u64,
    limit: u64,
    stop: Stop<'a>,
}

/// The budget ran out or the caller said stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Interrupted;

impl<'a> Meter<'a> {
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
