use std::sync::atomic::{AtomicU32, Ordering};

use crate::error::{Error, Result};

/// Counts changes to something, so that slow work about it can tell when it is out of date.
#[derive(Debug, Default)]
pub struct Epoch(AtomicU32);

impl Epoch {
    /// Makes every earlier [`Watch`] stale.
    pub fn advance(&self) -> Watch<'_> {
        Watch { epoch: self, seen: self.0.fetch_add(1, Ordering::SeqCst).wrapping_add(1) }
    }

    pub fn watch(&self) -> Watch<'_> {
        Watch { epoch: self, seen: self.0.load(Ordering::SeqCst) }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Watch<'a> {
    epoch: &'a Epoch,
    seen: u32,
}

impl Watch<'_> {
    pub fn is_stale(self) -> bool {
        self.epoch.0.load(Ordering::SeqCst) != self.seen
    }

    pub fn check(self) -> Result<()> {
        if self.is_stale() { Err(Error::Cancelled) } else { Ok(()) }
    }
}
