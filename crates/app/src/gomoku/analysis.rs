use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::{io, thread};

use sheepfold_gomoku::Game;
use sheepfold_gomoku::review::{self, Step};

use crate::jobs::{Jobs, lock};

/// Analyses a game on a thread of its own. It keeps one position ahead of what has been fetched, so
/// it idles while nobody is looking, and it stops when dropped.
#[derive(Debug)]
pub struct BackgroundAnalysis {
    steps: Steps,
    /// The thread holds the other end weakly.
    _wanted: Arc<()>,
}

/// The results, which can be waited for without holding any lock.
#[derive(Clone, Debug)]
pub struct Steps(Arc<Mutex<Receiver<Step>>>);

impl BackgroundAnalysis {
    pub fn start(game: Game, jobs: Arc<Jobs>) -> io::Result<Self> {
        let (sender, receiver) = mpsc::sync_channel(0);
        let wanted = Arc::new(());
        let weak = Arc::downgrade(&wanted);
        let analyse = move || {
            let stop = || {
                jobs.wait_while_suspended();
                weak.strong_count() == 0
            };
            review::review(&game, &stop).try_for_each(|step| sender.send(step).ok())
        };
        thread::Builder::new().spawn(analyse)?;
        Ok(Self { steps: Steps(Arc::new(Mutex::new(receiver))), _wanted: wanted })
    }

    pub fn steps(&self) -> Steps {
        self.steps.clone()
    }
}

impl Steps {
    /// `None` after the last one, or once the analysis is dropped.
    pub fn wait(&self) -> Option<Step> {
        lock(&self.0).recv().ok()
    }
}
