use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;

use sheepfold_gomoku::Game;
use sheepfold_gomoku::review::{self, Step};

use crate::epoch::Foreman;
use crate::error::{Error, Result};

/// Analyses a game on a thread of its own. It keeps one position ahead of what has been fetched, so
/// it rests while nobody is looking, and it stops when dropped.
#[derive(Debug)]
pub struct Analyst {
    steps: Steps,
    /// The thread holds the other end weakly.
    _wanted: Arc<()>,
}

/// The analyst's findings, which can be waited for without holding on to the analyst.
#[derive(Clone, Debug)]
pub struct Steps(Arc<Mutex<Receiver<Step>>>);

impl Analyst {
    pub fn start(game: Game, foreman: Arc<Foreman>) -> Result<Self> {
        let (sender, receiver) = mpsc::sync_channel(0);
        let wanted = Arc::new(());
        let watch = Arc::downgrade(&wanted);
        let analyse = move || {
            let stop = || {
                foreman.wait_out_rest();
                watch.strong_count() == 0
            };
            review::review(&game, &stop).try_for_each(|step| sender.send(step).ok())
        };
        thread::Builder::new().spawn(analyse).map_err(|_| Error::TaskFailed)?;
        Ok(Self { steps: Steps(Arc::new(Mutex::new(receiver))), _wanted: wanted })
    }

    pub fn steps(&self) -> Steps {
        self.steps.clone()
    }
}

impl Steps {
    /// `None` after the last one, or once the analyst is dropped.
    pub fn wait(&self) -> Option<Step> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).recv().ok()
    }
}
