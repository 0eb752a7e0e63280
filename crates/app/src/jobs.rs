//! Cancelling slow work, and suspending it while the app is in the background.

use std::sync::atomic::{AtomicBool, AtomicU8, AtomicU32, Ordering};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// Ignores poisoning: a panic in one command should not take the player's game down with it.
pub fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The work's subject changed, or the player left, before the answer came.
#[derive(Clone, Copy, Debug)]
pub struct Cancelled;

/// Cancels or suspends all slow work at once, through the [`CancelSource`]s made from it.
#[derive(Debug, Default)]
pub struct Jobs {
    cancellations: AtomicU32,
    /// Mirrors `suspension.since`, because searches ask too often to take its lock.
    suspended: AtomicBool,
    suspension: Mutex<Suspension>,
    resumed: Condvar,
}

#[derive(Debug, Default)]
struct Suspension {
    since: Option<Instant>,
    /// The length of all suspensions that have ended.
    total: Duration,
    waiting: usize,
}

impl Jobs {
    pub fn cancel_all(&self) {
        self.cancellations.fetch_add(1, Ordering::SeqCst);
        // Under the lock, so that a job cannot begin to wait between the two.
        let _suspension = lock(&self.suspension);
        self.resumed.notify_all();
    }

    /// Suspended work waits wherever it next asks whether to stop.
    pub fn set_suspended(&self, suspended: bool) {
        let mut suspension = lock(&self.suspension);
        let so_far = suspension.since.map_or(Duration::ZERO, |since| since.elapsed());
        suspension.total += so_far;
        suspension.since = suspended.then(Instant::now);
        self.suspended.store(suspended, Ordering::SeqCst);
        self.resumed.notify_all();
    }

    pub fn is_suspended(&self) -> bool {
        self.suspended.load(Ordering::SeqCst)
    }

    fn wait_while_suspended(&self, is_wanted: impl Fn() -> bool) {
        if self.is_suspended() {
            let mut suspension = lock(&self.suspension);
            suspension.waiting += 1;
            let resumed =
                self.resumed.wait_while(suspension, |it| it.since.is_some() && is_wanted());
            resumed.unwrap_or_else(PoisonError::into_inner).waiting -= 1;
        }
    }

    /// How many threads are waiting for the suspension to end.
    pub fn waiting(&self) -> usize {
        lock(&self.suspension).waiting
    }
}

/// Hands out tokens for the work on one subject, such as the position in play, and cancels them.
#[derive(Debug)]
pub struct CancelSource {
    cancellations: AtomicU32,
    percent_done: AtomicU8,
    jobs: Arc<Jobs>,
}

impl CancelSource {
    pub fn new(jobs: &Arc<Jobs>) -> Self {
        Self {
            cancellations: AtomicU32::new(0),
            percent_done: AtomicU8::new(0),
            jobs: Arc::clone(jobs),
        }
    }

    /// The most that its work has reported since the last cancellation.
    pub fn percent_done(&self) -> u8 {
        self.percent_done.load(Ordering::Relaxed)
    }

    /// Cancels every token so far.
    pub fn cancel(&self) {
        self.restart();
    }

    /// Cancels every token so far, and returns one for the work that takes their place.
    pub fn restart(&self) -> CancelToken<'_> {
        let own = self.cancellations.fetch_add(1, Ordering::SeqCst).wrapping_add(1);
        self.percent_done.store(0, Ordering::Relaxed);
        CancelToken { source: self, issued_at: self.count(own) }
    }

    pub fn token(&self) -> CancelToken<'_> {
        let own = self.cancellations.load(Ordering::SeqCst);
        CancelToken { source: self, issued_at: self.count(own) }
    }

    fn count(&self, own: u32) -> u32 {
        own.wrapping_add(self.jobs.cancellations.load(Ordering::SeqCst))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct CancelToken<'a> {
    source: &'a CancelSource,
    issued_at: u32,
}

impl CancelToken<'_> {
    /// The stop signal for slow work. It waits while suspended, so call it under no lock that
    /// anything but other slow work needs.
    pub fn should_stop(self) -> bool {
        self.source.jobs.wait_while_suspended(|| self.check().is_ok());
        self.check().is_err()
    }

    /// A stop signal that also fires after `timeout` by the clock `now`, not counting time spent
    /// suspended.
    pub fn with_timeout(self, timeout: Duration, now: impl Fn() -> Instant) -> impl Fn() -> bool {
        let suspended = move || lock(&self.source.jobs.suspension).total;
        self.should_stop();
        let (started, suspended_before) = (now(), suspended());
        move || self.should_stop() || now() - started >= timeout + (suspended() - suspended_before)
    }

    pub fn report(self, percent: u8) {
        if self.check().is_ok() {
            self.source.percent_done.fetch_max(percent, Ordering::Relaxed);
        }
    }

    /// Never waits, so it can be called under a lock.
    pub fn check(self) -> Result<(), Cancelled> {
        if self.source.token().issued_at == self.issued_at { Ok(()) } else { Err(Cancelled) }
    }
}

#[cfg(test)]
mod tests {
    use std::thread;

    use super::*;

    #[test]
    fn a_token_is_cancelled_by_its_own_source_or_with_all_work() {
        let jobs = Arc::default();
        let (one, other) = (CancelSource::new(&jobs), CancelSource::new(&jobs));
        let (stop, bystander) =
            (one.token().with_timeout(Duration::from_secs(60), Instant::now), other.token());
        assert!(!stop());
        let latest = one.restart();
        assert!(stop() && !latest.should_stop() && !bystander.should_stop());
        jobs.cancel_all();
        assert!(latest.should_stop() && bystander.should_stop() && !one.token().should_stop());
    }

    #[test]
    fn a_suspension_holds_work_up_and_does_not_count_towards_its_timeout() {
        let (jobs, timeout) = (Arc::default(), Duration::from_secs(60));
        let source = CancelSource::new(&jobs);
        let stop = source.token().with_timeout(Duration::ZERO, Instant::now);
        assert!(stop());
        // As if the suspension had lasted a minute, which is then added to the timeout.
        lock(&jobs.suspension).total += timeout;
        jobs.set_suspended(true);
        thread::scope(|scope| {
            let asking = scope.spawn(&stop);
            while jobs.waiting() == 0 && !asking.is_finished() {
                thread::yield_now();
            }
            let was_held_up = jobs.waiting() == 1;
            jobs.set_suspended(false);
            assert!(was_held_up && asking.join().is_ok_and(|stopped| !stopped));
        });
    }
}
