use std::collections::VecDeque;

use super::patch::Patch;
use super::{EditOutcome, Sketch};

/// How far back Undo reaches.
pub const UNDO_STEPS: usize = 200;

#[derive(Clone, Debug, Default)]
pub(super) struct History {
    done: VecDeque<Patch>,
    undone: Vec<Patch>,
}

impl History {
    /// A step that changed nothing is not recorded.
    pub fn record(&mut self, step: Patch) {
        if step.is_empty() {
            return;
        }
        if self.done.len() == UNDO_STEPS {
            self.done.pop_front();
        }
        self.done.push_back(step);
        self.undone.clear();
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self, sketch: &mut Sketch) -> EditOutcome {
        let Some(step) = self.done.pop_back() else { return EditOutcome::default() };
        let outcome = step.outcome();
        self.undone.push(step.apply(&mut sketch.tiles));
        outcome
    }

    pub fn redo(&mut self, sketch: &mut Sketch) -> EditOutcome {
        let Some(step) = self.undone.pop() else { return EditOutcome::default() };
        let outcome = step.outcome();
        self.done.push_back(step.apply(&mut sketch.tiles));
        outcome
    }
}
