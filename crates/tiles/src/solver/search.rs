use super::Verdict;
use super::budget::Budget;
use super::counter::StepCounter;
use super::portfolio::{Portfolio, Resumable};

use crate::limits::MAX_TILES;
use crate::{Position, Status, TileId};

/// Calls a function of the [`Portfolio`] with the smallest bit sets that hold the position's tiles.
macro_rules! sized {
    ($function:ident($position:expr, $($argument:ident),*)) => {
        match $position.tiles_left() {
            ..=256 => Portfolio::<4>::$function($position, $($argument),*),
            257..=384 => Portfolio::<6>::$function($position, $($argument),*),
            385..=1024 => Portfolio::<16>::$function($position, $($argument),*),
            _ => Portfolio::<{ MAX_TILES / 64 }>::$function($position, $($argument),*),
        }
    };
}

/// A search of one position that can be given more time. Until it ends it holds its states, which
/// may take most of 256 MiB.
pub struct Search {
    /// The other end of a rope that is being picked, with which any line starts.
    pulled: Option<TileId>,
    stage: Stage,
    steps: u64,
}

enum Stage {
    Open(Box<dyn Resumable>),
    Ended(Verdict),
}

impl Search {
    pub fn new(position: &Position) -> Self {
        Self::start(position, true)
    }

    /// A search whose beams never get [guides](super::guide). What the dealer makes of a seed rests
    /// on its answers, so they must not change.
    pub(crate) fn for_dealer(position: &Position) -> Self {
        Self::start(position, false)
    }

    fn start(position: &Position, guided: bool) -> Self {
        if let Some(pulled) = position.pulled() {
            let mut after = position.clone();
            after.finish_rope();
            return Self { pulled: Some(pulled), ..Self::start(&after, guided) };
        }
        let stage = match position.status() {
            Status::Won => Stage::Ended(Verdict::Winnable(Vec::new())),
            Status::Lost => Stage::Ended(Verdict::Unwinnable),
            Status::Playing => Stage::Open(sized!(start(position, guided))),
        };
        Self { pulled: None, stage, steps: 0 }
    }

    /// Goes on from where the last run stopped. On one thread, several runs take the same steps to
    /// the same verdict as one long one.
    pub fn run(&mut self, budget: &Budget) -> Verdict {
        self.run_counted(&mut StepCounter::new(budget))
    }

    pub(crate) fn run_counted(&mut self, counter: &mut StepCounter) -> Verdict {
        if let Stage::Open(portfolio) = &mut self.stage {
            let before = counter.spent();
            if let Some(verdict) = portfolio.resume(counter) {
                self.stage = Stage::Ended(verdict);
            }
            self.steps += counter.spent() - before;
        }
        match &self.stage {
            Stage::Open(_) => Verdict::Undecided,
            Stage::Ended(Verdict::Winnable(line)) => {
                Verdict::Winnable([self.pulled.as_slice(), line].concat())
            }
            Stage::Ended(verdict) => verdict.clone(),
        }
    }

    /// Whether it has its verdict or has outgrown its limits, so that more time would not help.
    pub fn has_ended(&self) -> bool {
        matches!(self.stage, Stage::Ended(_))
    }

    /// The steps of all its runs.
    pub fn steps(&self) -> u64 {
        self.steps
    }
}

/// Picks without tools that get as far as a beam of this width can.
pub fn longest_line(position: &Position, width: usize, counter: &mut StepCounter) -> Vec<TileId> {
    match position.status() {
        Status::Playing => sized!(longest_line(position, width, counter)),
        Status::Won | Status::Lost => Vec::new(),
    }
}
