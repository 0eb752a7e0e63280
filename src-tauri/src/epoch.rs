//! How slow work learns that it is out of date, or that it must rest.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::error::{Error, Result};

/// Governs all of an app's slow work, through the epochs made from it.
#[derive(Debug, Default)]
pub struct Foreman {
    /// How often all work has been called off.
    dismissals: AtomicU32,
    /// Whether `rests` has one under way. Searches ask too often to take its lock.
    resting: AtomicBool,
    rests: Mutex<Rests>,
    woken: Condvar,
}

#[derive(Debug, Default)]
struct Rests {
    since: Option<Instant>,
    ended: Duration,
}

impl Foreman {
    /// Makes every [`Watch`] of every epoch stale.
    pub fn call_off(&self) {
        self.dismissals.fetch_add(1, Ordering::SeqCst);
    }

    /// While work rests, it waits wherever it next asks whether to stop.
    pub fn set_resting(&self, resting: bool) {
        let mut rests = self.rests();
        let so_far = rests.since.map_or(Duration::ZERO, |since| since.elapsed());
        *rests = Rests { since: resting.then(Instant::now), ended: rests.ended + so_far };
        self.resting.store(resting, Ordering::SeqCst);
        self.woken.notify_all();
    }

    pub fn wait_out_rest(&self) {
        if self.resting.load(Ordering::SeqCst) {
            drop(self.woken.wait_while(self.rests(), |rests| rests.since.is_some()));
        }
    }

    fn rests(&self) -> MutexGuard<'_, Rests> {
        self.rests.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Counts changes to something, so that slow work about it can tell when it is out of date.
#[derive(Debug)]
#[cfg_attr(test, derive(Default))]
pub struct Epoch {
    changes: AtomicU32,
    foreman: Arc<Foreman>,
}

impl Epoch {
    pub fn under(foreman: &Arc<Foreman>) -> Self {
        Self { changes: AtomicU32::new(0), foreman: Arc::clone(foreman) }
    }

    /// Makes every earlier [`Watch`] stale.
    pub fn advance(&self) -> Watch<'_> {
        let changes = self.changes.fetch_add(1, Ordering::SeqCst).wrapping_add(1);
        Watch { epoch: self, seen: self.count(changes) }
    }

    pub fn watch(&self) -> Watch<'_> {
        Watch { epoch: self, seen: self.count(self.changes.load(Ordering::SeqCst)) }
    }

    fn count(&self, changes: u32) -> u32 {
        changes.wrapping_add(self.foreman.dismissals.load(Ordering::SeqCst))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Watch<'a> {
    epoch: &'a Epoch,
    seen: u32,
}

impl Watch<'_> {
    /// The stop signal for slow work. It waits while work rests, so never ask it under a lock.
    pub fn is_stale(self) -> bool {
        self.epoch.foreman.wait_out_rest();
        self.check().is_err()
    }

    /// A stop signal that also fires after `patience`. Time spent resting does not count.
    pub fn stale_or_after(self, patience: Duration) -> impl Fn() -> bool {
        let rested = move || self.epoch.foreman.rests().ended;
        self.epoch.foreman.wait_out_rest();
        let (started, rested_before) = (Instant::now(), rested());
        move || self.is_stale() || started.elapsed() >= patience + (rested() - rested_before)
    }

    /// Never waits.
    pub fn check(self) -> Result<()> {
        if self.epoch.watch().seen == self.seen { Ok(()) } else { Err(Error::Cancelled) }
    }
}

#[cfg(test)]
mod tests {
    use std::thread;

    use super::*;

    #[test]
    fn a_watch_goes_stale_with_its_own_epoch_or_when_all_work_is_called_off() {
        let foreman = Arc::default();
        let (one, other) = (Epoch::under(&foreman), Epoch::under(&foreman));
        let (stop, bystander) =
            (one.watch().stale_or_after(Duration::from_secs(60)), other.watch());
        assert!(!stop());
        let latest = one.advance();
        assert!(stop() && !latest.is_stale() && !bystander.is_stale());
        foreman.call_off();
        assert!(latest.is_stale() && bystander.is_stale() && !one.watch().is_stale());
    }

    #[test]
    fn a_rest_holds_work_up_and_costs_it_none_of_its_time() {
        let (epoch, patience) = (Epoch::default(), Duration::from_millis(500));
        let stop = epoch.watch().stale_or_after(patience);
        epoch.foreman.set_resting(true);
        assert!(epoch.watch().check().is_ok());
        thread::scope(|scope| {
            let asking = scope.spawn(&stop);
            thread::sleep(patience);
            let was_held_up = !asking.is_finished();
            epoch.foreman.set_resting(false);
            assert!(was_held_up && asking.join().is_ok_and(|stopped| !stopped));
        });
    }
}
