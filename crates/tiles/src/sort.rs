//! The standard sorts are compiled anew for every key closure, which is slow to build and large.

use std::cmp::Ordering;

pub trait CompactSort<T> {
    /// As `sort_by_cached_key`, with one copy of the algorithm for all callers. Not for inner loops.
    fn compact_sort_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> CompactSort<T> for [T] {
    fn compact_sort_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys = Vec::from_iter(self.iter().map(key));
        for (to, from) in swaps(keys.len(), &|a, b| keys[a].cmp(&keys[b])).into_iter().enumerate() {
            self.swap(to, from);
        }
    }
}

/// For each index in turn, the one to swap it with.
fn swaps(len: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources = Vec::from_iter(0..len);
    sources.sort_by(|&a, &b| compare(a, b));
    for to in 0..len {
        // An item from an earlier index has been swapped away since.
        while sources[to] < to {
            sources[to] = sources[sources[to]];
        }
    }
    sources
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_sorts_as_the_standard_stable_sort_does() {
        for len in 0..60_usize {
            let key = |item: &usize| (item * item + 5 * item * len) % 13;
            let (mut ours, mut standard) = (Vec::from_iter(0..len), Vec::from_iter(0..len));
            ours.compact_sort_by_key(key);
            standard.sort_by_key(key);
            assert_eq!(ours, standard);
        }
    }
}
