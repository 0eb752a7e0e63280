//! The first labelling: triples in the order in which the pile peels.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::stock::Stock;
use crate::limits::MAX_KINDS;
use crate::players::{Dice, Pile, Tray};
use crate::{Kind, TileId};

/// A face for every tile, and picks that win with them if any are known.
#[derive(Clone)]
pub(super) struct Draft {
    pub faces: Vec<Kind>,
    pub line: Option<Vec<TileId>>,
}

/// All free tiles, then all that this frees, and so on; each wave in random order.
pub(super) fn peel_order(pile: &Pile, dice: &mut Dice) -> Vec<TileId> {
    let mut covers = pile.covers.clone();
    let mut order: Vec<TileId> = pile.free().collect();
    let mut peeled = 0;
    while peeled < order.len() {
        let wave = peeled..order.len();
        order[wave.clone()].shuffle(dice);
        peeled = wave.end;
        for at in wave {
            pile.lift(order[at], &mut covers, |freed| order.push(freed));
        }
    }
    order
}

/// Plays one game, giving each tile its face as it is picked. Unless fixed faces or a crowded
/// tray get in the way, it finishes one triple after another, and so wins.
pub(super) fn draft(pile: &Pile, stock: &Stock, dice: &mut Dice) -> Draft {
    let mut turn = vec![0; stock.fixed.len()];
    for (at, id) in peel_order(pile, dice).into_iter().enumerate() {
        turn[id.index()] = at;
    }
    let mut drafter = Drafter {
        fixed: &stock.fixed,
        loose: stock.loose,
        fixed_left: stock.fixed_counts(),
        free: pile.free().collect(),
        tray: pile.tray,
        last: None,
    };
    let (mut covers, mut faces) = (pile.covers.clone(), vec![Kind(0); turn.len()]);
    let (mut line, mut lost) = (Vec::new(), pile.tray.is_full());
    loop {
        drafter.free.sort_by_key(|id| turn[id.index()]);
        let Some((id, kind)) = drafter.pick(dice) else { break };
        pile.lift(id, &mut covers, |freed| drafter.free.push(freed));
        faces[id.index()] = kind;
        line.push(id);
        lost |= drafter.tray.is_full();
    }
    Draft { faces, line: (!lost).then_some(line) }
}

struct Drafter<'a> {
    fixed: &'a [Option<Kind>],
    loose: [usize; MAX_KINDS],
    fixed_left: [usize; MAX_KINDS],
    /// In peel order.
    free: Vec<TileId>,
    tray: Tray,
    last: Option<Kind>,
}

impl Drafter<'_> {
    fn pick(&mut self, dice: &mut Dice) -> Option<(TileId, Kind)> {
        let (at, kind) = self.go_on(dice).or_else(|| self.begin(dice))?;
        let id = self.free.remove(at);
        match self.fixed[id.index()] {
            Some(_) => self.fixed_left[kind.index()] -= 1,
            None => self.loose[kind.index()] -= 1,
        }
        self.tray.add(kind);
        self.last = Some(kind);
        Some((id, kind))
    }

    /// Adds to a kind in the tray: by choice one that can be finished, and the one last picked.
    fn go_on(&self, dice: &mut Dice) -> Option<(usize, Kind)> {
        let first_with = |face| self.free.iter().position(|id| self.fixed[id.index()] == face);
        let tile_for = |kind: Kind| {
            let fixed = (self.fixed_left[kind.index()] > 0).then(|| first_with(Some(kind)));
            fixed.flatten().or_else(|| first_with(None).filter(|_| self.loose[kind.index()] > 0))
        };
        kinds()
            .filter(|&kind| self.tray.count(kind) > 0)
            .filter_map(|kind| Some((tile_for(kind)?, kind)))
            .max_by_key(|&(_, kind)| {
                (self.tray.can_finish(kind), self.last == Some(kind), dice.random::<u32>())
            })
    }

    /// Opens a triple on the next tile. Two loose faces stay in hand for each fixed tile to come.
    fn begin(&self, dice: &mut Dice) -> Option<(usize, Kind)> {
        if let Some(kind) = self.fixed[self.free.first()?.index()] {
            return Some((0, kind));
        }
        let all: Vec<Kind> = kinds().collect();
        let loose = |kind: &Kind| self.loose[kind.index()] as u32;
        let spare =
            |kind: &Kind| loose(kind).saturating_sub(2 * self.fixed_left[kind.index()] as u32);
        let kind = all.choose_weighted(dice, spare).or_else(|_| all.choose_weighted(dice, loose));
        Some((0, *kind.ok()?))
    }
}

fn kinds() -> impl Iterator<Item = Kind> {
    (0..MAX_KINDS as u8).map(Kind)
}
