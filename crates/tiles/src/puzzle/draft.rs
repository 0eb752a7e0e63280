//! A first deal for a shape: faces and a twist that fit one order of picks, with the tray kept full.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::limits::MAX_KINDS;
use crate::players::Rng;
use crate::sort::CompactSort;
use crate::{Shape, TileId, Twist, TwistKind};

/// How many tiles get ice or a lock.
const BOUND_TILES: usize = 2;
/// Ice or a lock holds for at most this many triples.
const LATEST_RELEASE: usize = 6;
/// A rope spans at most this much, across and down together.
const LONGEST_ROPE: u32 = 20;

pub(super) struct Draft {
    /// By tile.
    pub kinds: Vec<usize>,
    pub twists: Vec<Option<Twist>>,
    order: Vec<TileId>,
}

impl Draft {
    /// A deal that can be won, in which `doubled` kinds have six tiles and the others three.
    pub fn new(shape: &Shape, slots: usize, doubled: usize, rng: &mut Rng) -> Self {
        let (order, triples) = (random_order(shape, rng), shape.tile_count() / 3);
        let mut faces = Vec::from_iter(0..triples - doubled);
        faces.shuffle(rng);
        faces.extend_from_within(..doubled);
        faces.shuffle(rng);
        let mut kinds = vec![0; order.len()];
        for (id, triple) in order.iter().zip(interleaved(triples, slots, rng)) {
            kinds[id.index()] = faces[triple];
        }
        Self { twists: vec![None; kinds.len()], kinds, order }
    }

    /// Adds a twist that the draft's win obeys. `None` if there is no place for it.
    pub fn twisted(mut self, shape: &Shape, twist: TwistKind, rng: &mut Rng) -> Option<Self> {
        let early = &self.order[..2 * self.order.len() / 3];
        let placed = match twist {
            TwistKind::SmallTray => Vec::new(),
            TwistKind::Ice | TwistKind::Lock => {
                let cleared = self.clearings();
                let triples = rng.random_range(2..=cleared.len().min(LATEST_RELEASE + 3) - 3);
                let (moment, key) = cleared[triples - 1];
                let twist = match twist {
                    TwistKind::Ice => Twist::Ice(triples as u16),
                    _ if self.kinds.iter().filter(|&&kind| kind == key).count() > 3 => return None,
                    _ => Twist::Lock(key as i64),
                };
                // The tiles that are picked later, but would be within reach sooner.
                let mut later = self.order[moment + 1..].to_vec();
                later.compact_sort_by_key(|&id| self.freed_at(shape, id));
                later.into_iter().take(BOUND_TILES).map(|id| (id, twist)).collect()
            }
            TwistKind::Vine => {
                let follows_its_neighbour = |&&id: &&TileId| {
                    let beside = Vec::from_iter(shape.beside(id));
                    matches!(beside[..], [other] if self.moment(other) < self.moment(id))
                };
                let sites = Vec::from_iter(early.iter().filter(follows_its_neighbour));
                vec![(**sites.choose(rng)?, Twist::Vine)]
            }
            TwistKind::Rope => {
                let can_be_tied = |pair: &&[TileId]| {
                    let (a, b) = (shape.place(pair[0]), shape.place(pair[1]));
                    !a.overlaps(b)
                        && a.x.abs_diff(b.x) + a.y.abs_diff(b.y) <= LONGEST_ROPE
                        && self.kinds[pair[0].index()] != self.kinds[pair[1].index()]
                };
                let sites = Vec::from_iter(early.windows(2).filter(can_be_tied));
                sites.choose(rng)?.iter().map(|&id| (id, Twist::Rope(1))).collect()
            }
        };
        placed.into_iter().for_each(|(id, twist)| self.twists[id.index()] = Some(twist));
        Some(self)
    }

    /// The moment and the kind of each triple.
    fn clearings(&self) -> Vec<(usize, usize)> {
        let mut picked = [0; MAX_KINDS];
        let clears = |&(_, kind): &(usize, usize)| {
            picked[kind] += 1;
            picked[kind] % 3 == 0
        };
        self.order.iter().map(|id| self.kinds[id.index()]).enumerate().filter(clears).collect()
    }

    fn moment(&self, id: TileId) -> usize {
        self.order.iter().take_while(|&&other| other != id).count()
    }

    fn freed_at(&self, shape: &Shape, id: TileId) -> Option<usize> {
        shape.above(id).iter().map(|&upper| self.moment(upper)).max()
    }
}

fn random_order(shape: &Shape, rng: &mut Rng) -> Vec<TileId> {
    let mut covers = Vec::from_iter(shape.ids().map(|id| shape.above(id).len()));
    let mut free = Vec::from_iter(shape.ids().filter(|id| covers[id.index()] == 0));
    let mut order = Vec::new();
    while !free.is_empty() {
        let id = free.swap_remove(rng.random_range(0..free.len()));
        order.push(id);
        for &lower in shape.below(id) {
            covers[lower.index()] -= 1;
            free.extend((covers[lower.index()] == 0).then_some(lower));
        }
    }
    order
}

/// For each pick, the triple that it belongs to. A new one is begun whenever the tray allows.
fn interleaved(triples: usize, slots: usize, rng: &mut Rng) -> Vec<usize> {
    let (mut picked, mut picks) = (vec![0; triples], Vec::new());
    loop {
        let held = picked.iter().map(|count| count % 3);
        let (in_tray, most) = (held.clone().sum::<usize>(), held.max().unwrap_or(0));
        let leaves_a_way = |&triple: &usize| match picked[triple] {
            count @ 0..2 => in_tray + 3 - most.max(count + 1) < slots,
            count => count == 2,
        };
        let allowed = Vec::from_iter((0..triples).filter(leaves_a_way));
        let Some(&triple) = allowed.choose(rng) else { return picks };
        picked[triple] += 1;
        picks.push(triple);
    }
}
