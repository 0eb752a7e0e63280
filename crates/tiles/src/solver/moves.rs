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
use super::tray::{Direction, Kinds, only};
use crate::Kind;
use crate::limits::MAX_KINDS;

/// Lists the moves from a state.
pub struct Moves<'a, const WORDS: usize> {
    pile: &'a Pile<WORDS>,
    /// How many tiles are tried for each kind, since a flat board has billions of moves.
    quota: usize,
    tries: [usize; MAX_KINDS],
    candidates: Vec<usize>,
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
        let (candidates, found) = (Vec::new(), Vec::new());
        Self {
            pile,
            quota,
            tries: [0; MAX_KINDS],
            candidates,
            was_free: Bits::EMPTY,
            found,
            complete: true,
            work: 0,
        }
    }

    /// Adds the state's moves to `found`, always in the same order.
    pub fn add(&mut self, state: &State<WORDS>) {
        self.tries = [0; MAX_KINDS];
        self.was_free = state.free;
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
        let mut near = Vec::new();
        let mut unreached = state.left;
        let mut reached = state.free;
        while !reached.is_empty() {
            unreached = unreached - reached;
            for number in std::mem::replace(&mut reached, Bits::EMPTY).iter() {
                let tile = &pile.tiles[number];
                let depth = (tile.blockers & state.left).len();
                self.work += 2;
                if depth <= room {
                    near.push((tile.kind, depth, number));
                    tile.next.iter().for_each(|&next| reached.insert(next));
                }
            }
            reached = reached & unreached;
        }
        near.sort_unstable();
        for alike in near.chunk_by(|a, b| a.0 == b.0) {
            self.candidates.clear();
            self.candidates.extend(alike.iter().map(|&(_, _, number)| number));
            self.clear_triple(state, alike[0].0, 0);
        }
    }

    /// Digs out the rest of a triple from the candidates at `from` and beyond.
    fn clear_triple(&mut self, state: &State<WORDS>, kind: Kind, from: usize) {
        let pile = self.pile;
        let needed = 3 - state.tray.count(kind);
        let Some(spare) = (pile.capacity + 1 - state.tray.load).checked_sub(needed) else { return };
        'candidates: for at in from..self.candidates.len() {
            let tile = self.candidates[at];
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
                dug = pile.take(&dug, blocker, |_| {});
            }
            dug = pile.take(&dug, tile, |_| {});
            if needed == 1 {
                self.found.push(dug);
            } else {
                self.clear_triple(&dug, kind, at + 1);
            }
        }
    }

    fn add_openings(&mut self, state: &State<WORDS>) {
        let pile = self.pile;
        let in_tray = state.tray.kinds();
        let needs_a_fill = state.tray.load + 4 > pile.capacity;
        for number in state.free.iter() {
            let tile = &pile.tiles[number];
            self.work += 1;
            if in_tray & only(tile.kind) != 0 || self.is_outdone(number, state) {
                continue;
            }
            let fillable = in_tray | only(tile.kind);
            let alike = (state.free & pile.of_kind[tile.kind.index()]) - tile.alone;
            if needs_a_fill
                && tile.next_kinds & fillable == 0
                && alike.is_empty()
                && state.left != tile.alone
            {
                continue;
            }
            if self.may_try(tile.kind) {
                self.candidates.clear();
                // Of free tiles alike, the first opens and the later ones fill.
                self.candidates.extend(alike.iter().filter(|&other| other > number));
                self.put_back(state, number, fillable, tile.kind, 0);
            }
        }
    }

    /// Takes a tile, then each choice of fills from the candidates at `from` and beyond.
    fn put_back(
        &mut self,
        state: &State<WORDS>,
        tile: usize,
        fillable: Kinds,
        opened: Kind,
        from: usize,
    ) {
        let (pile, listed) = (self.pile, self.candidates.len());
        let is_among = |kinds: Kinds, tile: usize| kinds & only(pile.tiles[tile].kind) != 0;
        let state = pile.take(state, tile, |freed| {
            if is_among(fillable, freed) {
                self.candidates.push(freed);
            }
        });
        self.work += 2;
        for at in from..self.candidates.len() {
            let fill = self.candidates[at];
            if is_among(state.tray.kinds(), fill)
                && !self.is_outdone(fill, &state)
                && self.may_try(opened)
            {
                self.put_back(&state, fill, fillable, opened, at + 1);
            }
        }
        self.candidates.truncate(listed);
        // The next move needs room to open a triple.
        if state.tray.load + 2 <= pile.capacity || state.left.is_empty() {
            self.found.push(state);
        }
    }
}
