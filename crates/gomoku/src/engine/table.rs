//! A fixed-size memory of positions, keyed by hash. A newcomer replaces whatever has its slot.

pub struct Table<T> {
    slots: Vec<(u64, T)>,
}

impl<T: Copy + Default> Table<T> {
    /// The largest table within `bytes`.
    pub fn new(bytes: usize) -> Self {
        let slots = (bytes / size_of::<(u64, T)>()).max(1);
        Self { slots: vec![(0, T::default()); 1 << slots.ilog2()] }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.slots.as_slice())
    }

    pub fn get(&self, hash: u64) -> Option<T> {
        let (key, value) = self.slots[self.slot(hash)];
        (key == hash).then_some(value)
    }

    pub fn put(&mut self, hash: u64, value: T) {
        let slot = self.slot(hash);
        self.slots[slot] = (hash, value);
    }

    fn slot(&self, hash: u64) -> usize {
        hash as usize & (self.slots.len() - 1)
    }
}

/// Enough for a search of `nodes` positions, and no more, since clearing a table takes time.
pub fn bytes_for(nodes: u64) -> usize {
    (nodes.clamp(1 << 8, 1 << 20) as usize).next_power_of_two() * 16
}
