use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

/// A stopwatch. It is saved as the milliseconds so far, and loads stopped.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(from = "u32", into = "u32")]
pub struct PlayTime {
    before: Duration,
    running_since: Option<Instant>,
}

impl PlayTime {
    pub fn set_running(&mut self, running: bool) {
        self.before = self.elapsed();
        self.running_since = running.then(Instant::now);
    }

    pub fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    pub fn millis(self) -> u32 {
        u32::try_from(self.elapsed().as_millis()).unwrap_or(u32::MAX)
    }

    fn elapsed(self) -> Duration {
        self.before + self.running_since.map_or(Duration::ZERO, |since| since.elapsed())
    }
}

impl From<u32> for PlayTime {
    fn from(millis: u32) -> Self {
        Self { before: Duration::from_millis(millis.into()), running_since: None }
    }
}

impl From<PlayTime> for u32 {
    fn from(time: PlayTime) -> Self {
        time.millis()
    }
}
