use std::collections::{BTreeMap, VecDeque};

use super::{Outcome, Sketch, Spot, Tile};

/// How far back Undo reaches.
pub const UNDO_STEPS: usize = 200;

/// What some spots held before a change.
#[derive(Clone, Debug, Default)]
pub(super) struct Patch(BTreeMap<Spot, Option<Tile>>);

impl Patch {
    /// Only the first note about a spot counts: that is what it held before.
    pub fn note(&mut self, spot: Spot, held: Option<Tile>) {
        self.0.entry(spot).or_insert(held);
    }

    pub fn extend(&mut self, later: Self) {
        later.0.into_iter().for_each(|(spot, held)| self.note(spot, held));
    }

    /// Without the spots that hold the same again.
    pub fn still_differing(mut self, sketch: &Sketch) -> Self {
        self.0.retain(|spot, held| sketch.tiles.get(spot) != held.as_ref());
        self
    }

    /// Puts back what was held, and returns the patch that reverses that.
    pub fn apply(self, sketch: &mut Sketch) -> Self {
        let swap = |(spot, held)| match held {
            Some(tile) => (spot, sketch.tiles.insert(spot, tile)),
            None => (spot, sketch.tiles.remove(&spot)),
        };
        Self(self.0.into_iter().map(swap).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn spots(&self) -> impl DoubleEndedIterator<Item = Spot> {
        self.0.keys().copied()
    }

    pub fn outcome(&self) -> Outcome {
        let layers = || self.spots().map(|spot| spot.z);
        Outcome { layers: layers().next().zip(layers().next_back()) }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct History {
    done: VecDeque<Patch>,
    undone: Vec<Patch>,
}

impl History {
    /// A step that changed nothing is no step.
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

    pub fn undo(&mut self, sketch: &mut Sketch) -> Outcome {
        let Some(step) = self.done.pop_back() else { return Outcome::default() };
        let outcome = step.outcome();
        self.undone.push(step.apply(sketch));
        outcome
    }

    pub fn redo(&mut self, sketch: &mut Sketch) -> Outcome {
        let Some(step) = self.undone.pop() else { return Outcome::default() };
        let outcome = step.outcome();
        self.done.push_back(step.apply(sketch));
        outcome
    }
}
