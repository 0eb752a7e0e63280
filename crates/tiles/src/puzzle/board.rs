//! A puzzle as bit sets, played a whole triple at a time. A position is the set of tiles left.

use std::iter::successors;
use std::rc::Rc;

use crate::{Shape, TileId, Twist};

const MOST_KINDS: usize = 16;

pub(super) type TileSet = u64;

pub(super) fn bit(tile: usize) -> TileSet {
    1 << tile
}

pub(super) fn tiles_of(set: TileSet) -> impl Iterator<Item = usize> {
    let rests = successors(Some(set), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}

/// The picks that clear a triple, with none to spare. Any win can be reordered into such steps,
/// since a pick that is put off only leaves more room.
#[derive(Clone, Copy)]
pub(super) struct Dig {
    pub kind: usize,
    pub tiles: TileSet,
    pub picks: u32,
    /// How many more picks the tray would have had room for.
    pub spare: u32,
}

#[derive(Clone)]
pub(super) struct Board {
    slots: u32,
    of_kind: [TileSet; MOST_KINDS],
    /// For each tile, itself and all that must be picked before it or with it.
    needs: Rc<[TileSet]>,
    /// The same, by covering alone.
    under: Rc<[TileSet]>,
    rope: TileSet,
    /// The tiles with ice or a lock.
    waiting: Rc<[(usize, Twist)]>,
}

impl Board {
    /// At most 48 tiles and one rope. A vine must have exactly one tile beside it.
    pub fn new(shape: &Shape, slots: usize, kinds: &[usize], twists: &[Option<Twist>]) -> Self {
        let mut of_kind = [0; MOST_KINDS];
        kinds.iter().enumerate().for_each(|(tile, &kind)| of_kind[kind] |= bit(tile));
        let with = |set: TileSet, id: &TileId| set | bit(id.index());
        let covered = |id: TileId| shape.above(id).iter().fold(bit(id.index()), with);
        let mut needs = Vec::from_iter(shape.ids().map(covered));
        let under = closed(needs.clone());
        let (mut rope, mut waiting) = (0, Vec::new());
        for (id, twist) in shape.ids().zip(twists) {
            match *twist {
                Some(Twist::Vine) => shape.beside(id).for_each(|other| {
                    needs[id.index()] |= bit(other.index());
                }),
                Some(Twist::Rope(_)) => rope |= bit(id.index()),
                Some(twist) => waiting.push((id.index(), twist)),
                None => {}
            }
        }
        tiles_of(rope).for_each(|end| needs[end] |= rope);
        Self {
            slots: slots as u32,
            of_kind,
            needs: closed(needs),
            under,
            rope,
            waiting: waiting.into(),
        }
    }

    pub fn start(&self) -> TileSet {
        bit(self.needs.len()) - 1
    }

    pub fn kind(&self, tile: usize) -> usize {
        self.of_kind.iter().take_while(|&&tiles| tiles & bit(tile) == 0).count()
    }

    /// The board with two faces swapped. `None` if they are alike, or a rope's would be.
    pub fn swapped(&self, first: usize, second: usize) -> Option<Self> {
        let (kinds, mut board) = ([self.kind(first), self.kind(second)], self.clone());
        kinds.iter().for_each(|&kind| board.of_kind[kind] ^= bit(first) | bit(second));
        let is_tied_alike = |&kind: &usize| (board.of_kind[kind] & self.rope).count_ones() > 1;
        (kinds[0] != kinds[1] && !kinds.iter().any(is_tied_alike)).then_some(board)
    }

    /// The board without the twists of its tiles, if they have any.
    pub fn untwisted(&self) -> Option<Self> {
        (self.needs != self.under || !self.waiting.is_empty()).then(|| Self {
            needs: Rc::clone(&self.under),
            rope: 0,
            waiting: Rc::default(),
            ..self.clone()
        })
    }

    /// Appends every dig that can be made with these tiles left.
    pub fn digs(&self, left: TileSet, digs: &mut Vec<Dig>) {
        let held = self.of_kind.map(|tiles| (tiles & !left).count_ones() % 3);
        let in_tray: u32 = held.iter().sum();
        let (room, bound) = (self.slots - in_tray, self.bound(left, in_tray));
        let most = room + u32::from(self.rope & left != 0);
        let first = digs.len();
        for (kind, &tiles) in self.of_kind.iter().enumerate() {
            if tiles & left == 0 {
                continue;
            }
            let mut found = |tiles: TileSet| {
                let picks = tiles.count_ones();
                if tiles & bound == 0 && (picks <= room || self.ends_with_rope(tiles)) {
                    add_if_minimal(
                        digs,
                        first,
                        Dig { kind, tiles, picks, spare: room.saturating_sub(picks) },
                    );
                }
            };
            self.choose(tiles & left, 3 - held[kind], 0, (left, most), &mut found);
        }
    }

    /// Finds all that is needed for each choice of `count` of these tiles, within `most` picks.
    fn choose(
        &self,
        mut among: TileSet,
        count: u32,
        taken: TileSet,
        (left, most): (TileSet, u32),
        found: &mut impl FnMut(TileSet),
    ) {
        for tile in tiles_of(among) {
            among &= !bit(tile);
            let taken = taken | self.needs[tile] & left;
            match count {
                _ if taken.count_ones() > most => {}
                1 => found(taken),
                _ => self.choose(among, count - 1, taken, (left, most), found),
            }
        }
    }

    /// The tiles that ice or a lock still holds.
    fn bound(&self, left: TileSet, in_tray: u32) -> TileSet {
        let holds = |&&(_, twist): &&(usize, Twist)| match twist {
            Twist::Ice(triples) => {
                (self.start() & !left).count_ones() - in_tray < 3 * u32::from(triples)
            }
            Twist::Lock(key) => self.of_kind[key as usize] & left != 0,
            Twist::Vine | Twist::Rope(_) => false,
        };
        self.waiting.iter().filter(holds).fold(0, |set, &(tile, _)| set | bit(tile)) & left
    }

    /// Whether the rope can go last, so that its second tile follows the triple and needs no slot.
    fn ends_with_rope(&self, tiles: TileSet) -> bool {
        tiles & self.rope != 0
            && tiles_of(tiles & !self.rope).all(|tile| self.needs[tile] & self.rope == 0)
    }

    /// A dig's picks in an order that the rules accept.
    pub fn picks(&self, dig: Dig) -> Vec<TileId> {
        let mut tiles = Vec::from_iter(tiles_of(dig.tiles));
        tiles.sort_by_key(|&tile| {
            let needs = self.needs[tile] & dig.tiles;
            (needs & self.rope != 0, needs.count_ones(), self.kind(tile) != dig.kind)
        });
        tiles.into_iter().map(|tile| TileId(tile as u16)).collect()
    }
}

/// Adds to each tile's needs those of the tiles that it needs.
fn closed(mut needs: Vec<TileSet>) -> Rc<[TileSet]> {
    for between in 0..needs.len() {
        let further = needs[between];
        needs.iter_mut().filter(|set| **set & bit(between) != 0).for_each(|set| *set |= further);
    }
    needs.into()
}

/// Keeps `digs[first..]` free of any dig that contains another.
fn add_if_minimal(digs: &mut Vec<Dig>, first: usize, dig: Dig) {
    if digs[first..].iter().all(|other| other.tiles & !dig.tiles != 0) {
        digs.extract_if(first.., |other| dig.tiles & !other.tiles == 0).for_each(drop);
        digs.push(dig);
    }
}
