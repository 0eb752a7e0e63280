//! The searches move a whole triple at a time, and skip orders of picks that cannot be better.
//!
//! Forward, a pick that the next triple does not need can wait until that triple has cleared,
//! which only lightens the tray. So a move is one triple and whatever blocks it.
//!
//! Backward, the first tile of a triple *opens* it, bringing two tiles into the tray, and the
//! other two each *fill* a place, taking one out. A fill made sooner only lightens the tray, so a
//! move is one opening and any of the fills that it made possible.
//!
//! Either way, a move's tiles can be taken by rising number.

use super::bits::Bits;
use super::pile::{Pile, State};
use super::tray::Direction;
use crate::Kind;
use crate::limits::MAX_KINDS;

/// A tile with so few blockers that the tray could take them all.
#[derive(Clone, Copy)]
struct Near {
    kind: Kind,
    depth: u8,
    tile: u16,
}

impl Near {
    fn order(&self) -> u32 {
        u32::from(self.kind.0) << 24 | u32::from(self.depth) << 16 | u32::from(self.tile)
    }
}

/// The tiles with which a backward move may go on.
struct Fills<const WORDS: usize> {
    /// Those of the right kinds.
    allowed: Bits<WORDS>,
    /// Those that were free at first, or lay next to a tile of the move. Some are still blocked.
    exposed: Bits<WORDS>,
}

/// Lists the moves from a state.
pub struct Moves<'a, const WORDS: usize> {
    pile: &'a Pile<WORDS>,
    /// How many tiles are tried for each kind, since a flat board has billions of moves.
    quota: usize,
    tries: [usize; MAX_KINDS],
    /// Kept for its memory.
    near: Vec<Near>,
    /// The free tiles of the state whose moves are being listed.
    was_free: Bits<WORDS>,
    /// The states that the moves lead to.
    pub found: Vec<State<WORDS>>,
    /// No move was ever left out for the quota's sake.
    pub complete: bool,
    /// The tiles looked at so far.
    pub work: usize,
}

impl<'a, const WORDS: usize> Moves<'a, WORDS> {
    pub fn new(pile: &'a Pile<WORDS>, quota: usize) -> Self {
        Self {
            pile,
            quota,
            tries: [0; MAX_KINDS],
            near: Vec::new(),
            was_free: Bits::EMPTY,
            found: Vec::new(),
            complete: true,
            work: 0,
        }
    }

    /// Adds the state's moves to `found`, always in the same order.
    pub fn add(&mut self, state: &State<WORDS>, free: Bits<WORDS>) {
        self.tries = [0; MAX_KINDS];
        self.was_free = free;
        match self.pile.direction {
            Direction::Forward => self.add_clearings(state),
            Direction::Backward => self.add_openings(state),
        }
    }

    fn may_try(&mut self, kind: Kind) -> bool {
        self.tries[kind.index()] += 1;
        let allowed = self.tries[kind.index()] <= self.quota;
        self.complete &= allowed;
        allowed
    }

    /// Whether a tile that the move could have taken from the first is better than this one.
    fn is_outdone(&self, tile: usize, state: &State<WORDS>) -> bool {
        self.pile.tiles[tile].betters.meets(&(self.was_free & state.left))
    }

    fn add_clearings(&mut self, state: &State<WORDS>) {
        let pile = self.pile;
        let room = usize::from(pile.capacity - state.tray.load);
        let mut near = std::mem::take(&mut self.near);
        near.clear();
        let mut unreached = state.left;
        let mut reached = self.was_free;
        while !reached.is_empty() {
            unreached = unreached - reached;
            for number in std::mem::replace(&mut reached, Bits::EMPTY).iter() {
                let tile = &pile.tiles[number];
                let depth = (tile.blockers & state.left).len();
                self.work += 2;
                if depth <= room {
                    near.push(Near { kind: tile.kind, depth: depth as u8, tile: number as u16 });
                    reached |= tile.next;
                }
            }
            reached = reached & unreached;
        }
        near.sort_unstable_by_key(Near::order);
        for alike in near.chunk_by(|a, b| a.kind == b.kind) {
            self.clear_triple(state, alike);
        }
        self.near = near;
    }

    /// Digs out the rest of a triple from these tiles of one kind.
    fn clear_triple(&mut self, state: &State<WORDS>, alike: &[Near]) {
        let Some(&Near { kind, .. }) = alike.first() else { return };
        let pile = self.pile;
        let needed = 3 - state.tray.count(kind);
        let Some(spare) = (pile.capacity + 1 - state.tray.load).checked_sub(needed) else { return };
        if alike.len() < usize::from(needed) {
            return;
        }
        'candidates: for (at, near) in alike.iter().enumerate() {
            let tile = usize::from(near.tile);
            let in_the_way = pile.tiles[tile].blockers & state.left;
            self.work += 1;
            if in_the_way.meets(&pile.of_kind[kind.index()])
                || in_the_way.len() > usize::from(spare)
                || self.is_outdone(tile, state)
            {
                continue;
            }
            if !self.may_try(kind) {
                return;
            }
            let mut dug = *state;
            for blocker in in_the_way.iter() {
                if dug.tray.count(pile.tiles[blocker].kind) == 2 {
                    // Another triple would clear first, and that is a move of its own.
                    continue 'candidates;
                }
                self.work += 1;
                dug = pile.take(&dug, blocker);
            }
            dug = pile.take(&dug, tile);
            if needed == 1 {
                self.found.push(dug);
            } else {
                self.clear_triple(&dug, &alike[at + 1..]);
            }
        }
    }

    fn add_openings(&mut self, state: &State<WORDS>) {
        let (pile, free) = (self.pile, self.was_free);
        let mut of_tray_kinds = Bits::EMPTY;
        state.tray.kinds().for_each(|kind| of_tray_kinds |= pile.of_kind[kind.index()]);
        // A fill that is free already belonged in an earlier move.
        let new_fills = of_tray_kinds - free;
        // An opening alone must leave room for the next one, unless it is the last tile.
        let needs_no_fill = state.tray.load + 4 <= pile.capacity || state.left.len() == 1;
        // Most openings lead nowhere, and are weeded out first, without branches.
        let mut openings = Bits::EMPTY;
        for tile in (free - of_tray_kinds).iter().map(|number| &pile.tiles[number]) {
            let fills = (new_fills | pile.of_kind[tile.kind.index()]) & tile.later;
            let may_do = needs_no_fill | fills.meets(&(free | tile.next));
            openings |= tile.alone.only_if(may_do & !tile.betters.meets(&free));
            self.work += 2;
        }
        for opening in openings.iter() {
            let kind = pile.tiles[opening].kind;
            if self.may_try(kind) {
                let fills =
                    Fills { allowed: new_fills | pile.of_kind[kind.index()], exposed: free };
                self.put_back(state, opening, &fills, kind);
            }
        }
    }

    /// Takes a tile, then each choice of later tiles among `fills`.
    #[inline(always)]
    fn put_back(
        &mut self,
        state: &State<WORDS>,
        number: usize,
        fills: &Fills<WORDS>,
        opened: Kind,
    ) {
        let (pile, tile) = (self.pile, &self.pile.tiles[number]);
        let state = pile.take(state, number);
        let closed = pile.of_kind[tile.kind.index()].only_if(state.tray.count(tile.kind) == 0);
        let allowed = fills.allowed - closed;
        let exposed = (fills.exposed | tile.next) & tile.later & allowed;
        self.work += 1;
        if !exposed.is_empty() {
            self.fill(&state, &Fills { allowed, exposed }, opened);
        }
        // The next move needs room to open a triple.
        if state.tray.load + 2 <= pile.capacity || state.left.is_empty() {
            self.found.push(state);
        }
    }

    fn fill(&mut self, state: &State<WORDS>, fills: &Fills<WORDS>, opened: Kind) {
        for fill in fills.exposed.iter() {
            let tile = &self.pile.tiles[fill];
            let in_the_way = tile.blockers | tile.betters & self.was_free;
            if !in_the_way.meets(&state.left) && self.may_try(opened) {
                self.put_back(state, fill, fills, opened);
            }
        }
    }
}
