use crate::Kind;
use crate::limits::MAX_KINDS;

/// A tray as counts per kind, which is all that decides a win or a loss.
#[derive(Clone, Copy)]
pub(crate) struct Tray {
    counts: [u8; MAX_KINDS],
    room: u8,
}

impl Tray {
    pub fn empty(slots: usize) -> Self {
        Self { counts: [0; MAX_KINDS], room: slots as u8 }
    }

    pub fn counts(&self) -> &[u8; MAX_KINDS] {
        &self.counts
    }

    pub fn count(&self, kind: Kind) -> u8 {
        self.counts[kind.index()]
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
        let count = &mut self.counts[kind.index()];
        (*count, self.room) = match *count {
            2 => (0, self.room + 2),
            held => (held + 1, self.room.saturating_sub(1)),
        };
    }
}
