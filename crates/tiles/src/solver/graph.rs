use std::cmp::Reverse;

use super::bits::Bits;
use super::tray::{Direction, Tray};
use crate::limits::MAX_KINDS;
use crate::sort::CompactSort;
use crate::{Hold, Kind, Position, Shape, TileId};

/// A tile as a search in one direction sees it.
pub struct Node<const WORDS: usize> {
    pub id: TileId,
    pub kind: Kind,
    /// The set of this tile alone.
    pub bit: Bits<WORDS>,
    /// The tiles with higher numbers.
    pub later: Bits<WORDS>,
    /// Every tile that must be taken before this one, directly or not.
    pub blockers: Bits<WORDS>,
    /// This tile and every tile that waits for it, directly or not.
    pub descendants: Bits<WORDS>,
    /// The tiles that wait for this one with no other tile in between.
    pub next: Bits<WORDS>,
    /// Earlier tiles of its kind that block every tile that it blocks. Once free, one can trade
    /// places with this one in any winning line.
    pub dominators: Bits<WORDS>,
    /// The tiles that have this one among their dominators.
    pub dominated: Bits<WORDS>,
}

/// The tiles still to be picked, as a partial order, numbered so that blockers come first.
///
/// Both directions pose the same problem: take every tile after its blockers while the tray's
/// load stays within `capacity`. A tile in the holding row blocks nothing and has no blocker.
pub struct CoverGraph<const WORDS: usize> {
    pub direction: Direction,
    pub tiles: Vec<Node<WORDS>>,
    pub of_kind: [Bits<WORDS>; MAX_KINDS],
    /// The most that the tray may hold between picks.
    pub capacity: u8,
    pub start: State<WORDS>,
    /// By tile id: its number here.
    pub numbers: Vec<usize>,
    /// By tile id. Empty without twists, and in a backward search, which ignores them.
    holds: Vec<Option<Hold>>,
}

/// A position in a search. The tray follows from `left`, and is stored to save work.
#[derive(Clone, Copy)]
pub struct State<const WORDS: usize> {
    pub left: Bits<WORDS>,
    pub tray: Tray,
}

impl<const WORDS: usize> CoverGraph<WORDS> {
    pub fn new(position: &Position, direction: Direction) -> Self {
        let ids = blockers_first(position, direction);
        let mut tray = Tray::default();
        if direction == Direction::Forward {
            tray = position
                .tray()
                .iter()
                .fold(tray, |tray, &id| tray.after(position.kind(id), direction));
        }
        let mut tiles = link(position, &ids, direction);
        let mut of_kind = [Bits::EMPTY; MAX_KINDS];
        tiles.iter().for_each(|tile| of_kind[tile.kind.index()] |= tile.bit);
        let holds =
            if direction == Direction::Forward { position.holds_left() } else { Vec::new() };
        for tile in (0..tiles.len()).filter(|_| holds.is_empty()) {
            tiles[tile].dominators = dominators(&tiles, tile, &of_kind[tiles[tile].kind.index()]);
            tiles[tile]
                .dominators
                .iter()
                .for_each(|dominator| tiles[dominator].dominated.insert(tile));
        }
        let left = (0..tiles.len()).collect();
        let capacity = position.slots() as u8 - 1;
        let mut numbers = vec![0; position.shape().tile_count()];
        ids.iter().enumerate().for_each(|(number, id)| numbers[id.index()] = number);
        Self { direction, tiles, of_kind, capacity, start: State { left, tray }, numbers, holds }
    }

    pub fn is_twisted(&self) -> bool {
        !self.holds.is_empty()
    }

    pub fn hold(&self, tile: usize) -> Option<&Hold> {
        self.holds.get(self.tiles[tile].id.index())?.as_ref()
    }

    /// The tiles of `left` that have no blocker there. Blockers come first, so the first tile
    /// that waits for none of the free ones found so far is free too.
    #[inline(always)]
    pub fn free(&self, left: &Bits<WORDS>) -> Bits<WORDS> {
        left.without_successors(|tile| &self.tiles[tile].descendants)
    }

    /// The state after taking a free tile.
    #[inline(always)]
    pub fn take(&self, state: &State<WORDS>, tile: usize) -> State<WORDS> {
        let tile = &self.tiles[tile];
        State { left: state.left - tile.bit, tray: state.tray.after(tile.kind, self.direction) }
    }

    /// The picks of a search that went through these states, from the start to the end.
    pub fn picks(&self, path: &[State<WORDS>]) -> Vec<TileId> {
        let mut picks = Vec::with_capacity(self.tiles.len());
        for step in path.windows(2) {
            picks.extend((step[0].left - step[1].left).iter().map(|tile| self.tiles[tile].id));
        }
        if self.direction == Direction::Backward {
            picks.reverse();
        }
        picks
    }
}

fn link<const WORDS: usize>(
    position: &Position,
    ids: &[TileId],
    direction: Direction,
) -> Vec<Node<WORDS>> {
    let shape = position.shape();
    let mut later: Bits<WORDS> = (0..ids.len()).collect();
    let mut numbers = vec![None; shape.tile_count()];
    let mut tiles: Vec<Node<WORDS>> = Vec::with_capacity(ids.len());
    for (number, &id) in ids.iter().enumerate() {
        let (kind, mut blockers) = (position.kind(id), Bits::EMPTY);
        if position.is_on_board(id) {
            numbers[id.index()] = Some(number);
            let overlapping = direct_blockers(shape, id, direction);
            let mut direct: Vec<usize> =
                overlapping.iter().filter_map(|id| numbers[id.index()]).collect();
            direct.sort_unstable();
            for &nearest in direct.iter().rev() {
                let blocker = &mut tiles[nearest];
                if !blockers.has(nearest) {
                    blockers |= blocker.bit;
                    blockers |= blocker.blockers;
                    blocker.next.insert(number);
                }
            }
        }
        let bit = Bits::from_iter([number]);
        later = later - bit;
        tiles.push(Node {
            id,
            kind,
            bit,
            later,
            blockers,
            descendants: bit,
            next: Bits::EMPTY,
            dominators: Bits::EMPTY,
            dominated: Bits::EMPTY,
        });
    }
    for number in (0..tiles.len()).rev() {
        let Node { bit, next, .. } = tiles[number];
        tiles[number].descendants =
            next.iter().fold(bit, |descendants, next| descendants | tiles[next].descendants);
    }
    tiles
}

fn dominators<const WORDS: usize>(
    tiles: &[Node<WORDS>],
    tile: usize,
    alike: &Bits<WORDS>,
) -> Bits<WORDS> {
    let earlier: Bits<WORDS> = alike.iter().take_while(|&other| other < tile).collect();
    tiles[tile].next.iter().fold(earlier, |dominators, next| dominators & tiles[next].blockers)
}

fn blockers_first(position: &Position, direction: Direction) -> Vec<TileId> {
    let mut ids: Vec<TileId> = position.board().chain(position.held().iter().copied()).collect();
    // Sorting by chain length also puts a tile's dominators before it.
    let chains = chain_lengths(position, direction);
    ids.compact_sort_by_key(|id| Reverse(chains[id.index()]));
    ids
}

/// For each place, the number of tiles in the longest chain that waits for it.
fn chain_lengths(position: &Position, direction: Direction) -> Vec<usize> {
    let shape = position.shape();
    let mut last_first: Vec<TileId> = position.board().collect();
    last_first.compact_sort_by_key(|&id| shape.place(id).z);
    if direction == Direction::Backward {
        last_first.reverse();
    }
    let mut lengths = vec![0; shape.tile_count()];
    for id in last_first {
        for blocker in direct_blockers(shape, id, direction) {
            lengths[blocker.index()] = lengths[blocker.index()].max(lengths[id.index()] + 1);
        }
    }
    lengths
}

fn direct_blockers(shape: &Shape, id: TileId, direction: Direction) -> &[TileId] {
    match direction {
        Direction::Forward => shape.above(id),
        Direction::Backward => shape.below(id),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::levels;

    #[test]
    fn the_free_tiles_are_those_with_no_blocker_left_in_any_word() {
        let deal = levels::find("summit-12").unwrap().deal(1).unwrap().deal;
        for direction in [Direction::Forward, Direction::Backward] {
            let graph = CoverGraph::<6>::new(&Position::new(&deal), direction);
            assert!(graph.tiles.len() > 128);
            let mut state = graph.start;
            for turn in 0..graph.tiles.len() {
                let is_free = |&tile: &usize| !graph.tiles[tile].blockers.intersects(&state.left);
                let free: Vec<usize> = state.left.iter().filter(is_free).collect();
                assert_eq!(Vec::from_iter(graph.free(&state.left).iter()), free);
                state = graph.take(&state, free[turn * 7 % free.len()]);
            }
        }
    }
}
