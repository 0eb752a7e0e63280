use super::KindSet;
use crate::Kind;

/// A tray as a count per kind, which is all that decides a win or a loss.
#[derive(Clone, Copy)]
pub(crate) struct Tray {
    kinds: KindSet,
    pairs: KindSet,
    room: u8,
}

impl Tray {
    pub fn empty(slots: usize) -> Self {
        Self { kinds: KindSet::default(), pairs: KindSet::default(), room: slots as u8 }
    }

    /// The kinds with one or two tiles here.
    pub fn kinds(&self) -> KindSet {
        self.kinds
    }

    pub fn pairs(&self) -> KindSet {
        self.pairs
    }

    pub fn count(&self, kind: Kind) -> u8 {
        u8::from(self.kinds.has(kind)) + u8::from(self.pairs.has(kind))
    }

    /// The empty slots.
    pub fn room(&self) -> u8 {
        self.room
    }

    pub fn is_full(&self) -> bool {
        self.room == 0
    }

    /// Whether the rest of a triple of this kind would fit.
    pub fn can_finish(&self, kind: Kind) -> bool {
        self.count(kind) + self.room >= 3
    }

    /// Adds a tile, and clears its triple if it is the third.
    pub fn add(&mut self, kind: Kind) {
        let held = self.count(kind);
        self.kinds.set(kind, held < 2);
        self.pairs.set(kind, held == 1);
        self.room = if held == 2 { self.room + 2 } else { self.room.saturating_sub(1) };
    }
}
