/// Asked now and then during a search, which gives up once it answers `true`.
pub type Stop<'a> = &'a (dyn Fn() -> bool + Sync);

/// The stop signal of a search that only its budget ends.
pub const NEVER: Stop<'static> = &|| false;

/// How much work a search may do.
#[derive(Clone, Copy)]
pub struct Budget<'a> {
    /// The work of all threads together. On one thread, equal steps give equal verdicts and lines.
    pub steps: u64,
    pub threads: usize,
    pub stop: Stop<'a>,
}

impl<'a> Budget<'a> {
    /// About what one desktop core does in a millisecond.
    pub const STEPS_PER_MS: u64 = 80_000;

    /// This many steps on the calling thread.
    pub const fn steps(steps: u64) -> Self {
        Self { steps, threads: 1, stop: NEVER }
    }

    /// The steps that take a desktop core about this long. No clock is read.
    pub const fn about_ms(ms: u64) -> Self {
        Self::steps(ms.saturating_mul(Self::STEPS_PER_MS))
    }

    /// No limit but the stop signal.
    pub const fn until(stop: Stop<'a>) -> Self {
        Self::steps(u64::MAX).with_stop(stop)
    }

    pub const fn with_threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    pub const fn with_stop(self, stop: Stop<'a>) -> Self {
        Self { stop, ..self }
    }
}
