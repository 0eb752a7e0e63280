//! The first labelling: triples in the order in which the pile peels.

use std::cmp::Reverse;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::stock::Stock;
use crate::limits::MAX_KINDS;
use crate::players::{CoverGraph, Rng, Tray, every_kind};
use crate::{Kind, TileId};

const ATTEMPTS: usize = 32;

/// A face for every tile, and picks that win with them if any are known.
#[derive(Clone)]
pub(super) struct Draft {
    pub faces: Vec<Kind>,
    pub line: Option<Vec<TileId>>,
}

/// The tiles left after these picks, as the pile peels: all free tiles, then all that this frees,
/// and so on. Within a wave the highest piles come first, as they do for a player.
pub(super) fn peel_order(graph: &CoverGraph, picks: &[TileId], rng: &mut Rng) -> Vec<TileId> {
    let mut covers = graph.covers_after(picks);
    let mut order = graph.free_under(&covers);
    let mut peeled = 0;
    while peeled < order.len() {
        let wave = peeled..order.len();
        order[wave.clone()].shuffle(rng);
        order[wave.clone()].sort_by_key(|id| Reverse(graph.heights[id.index()]));
        peeled = wave.end;
        for at in wave {
            graph.lift(order[at], &mut covers, |freed| order.push(freed));
        }
    }
    order
}

/// The first draft that wins and is `acceptable`, or else the last one tried.
pub(super) fn winning_draft(
    graph: &CoverGraph,
    stock: &Stock,
    rng: &mut Rng,
    acceptable: impl Fn(&[Kind]) -> bool,
) -> Draft {
    let mut drafts = (1..ATTEMPTS).map(|_| draft(graph, stock, 1, rng));
    let found = drafts.find(|draft| draft.line.is_some() && acceptable(&draft.faces));
    found.unwrap_or_else(|| draft(graph, stock, 1, rng))
}

/// Plays one game, giving each tile its face as it is picked. Unless fixed faces or a crowded
/// tray get in the way, it finishes one triple after another, and so wins. The triples come
/// `run` of a kind at a time.
pub(super) fn draft(graph: &CoverGraph, stock: &Stock, run: usize, rng: &mut Rng) -> Draft {
    let mut turn = vec![0; stock.fixed.len()];
    for (at, id) in peel_order(graph, &[], rng).into_iter().enumerate() {
        turn[id.index()] = at;
    }
    let mut drafter = Drafter {
        fixed: &stock.fixed,
        loose: stock.loose,
        fixed_left: stock.fixed_counts(),
        free: graph.free().collect(),
        tray: graph.tray,
        last: None,
        queue: kind_queue(stock, run, rng),
    };
    let (mut covers, mut faces) = (graph.covers.clone(), vec![Kind(0); turn.len()]);
    let (mut line, mut lost) = (Vec::new(), graph.tray.is_full());
    loop {
        // Tiles freed within a triple wait at the back, so that its three are free together.
        if drafter.last.is_none_or(|kind| drafter.tray.count(kind) == 0) {
            drafter.free.sort_by_key(|id| turn[id.index()]);
        }
        let Some((id, kind)) = drafter.pick(rng) else { break };
        graph.lift(id, &mut covers, |freed| drafter.free.push(freed));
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
    queue: Vec<Kind>,
}

impl Drafter<'_> {
    fn pick(&mut self, rng: &mut Rng) -> Option<(TileId, Kind)> {
        let (at, kind) = self.go_on(rng).or_else(|| self.begin())?;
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
    fn go_on(&self, rng: &mut Rng) -> Option<(usize, Kind)> {
        let first_with = |face| self.free.iter().position(|id| self.fixed[id.index()] == face);
        let tile_for = |kind: Kind| {
            let fixed = (self.fixed_left[kind.index()] > 0).then(|| first_with(Some(kind)));
            fixed.flatten().or_else(|| first_with(None).filter(|_| self.loose[kind.index()] > 0))
        };
        every_kind()
            .filter(|&kind| self.tray.count(kind) > 0)
            .filter_map(|kind| Some((tile_for(kind)?, kind)))
            .max_by_key(|&(_, kind)| {
                (self.tray.can_finish(kind), self.last == Some(kind), rng.random::<u32>())
            })
    }

    /// Opens a triple on the next tile. Two loose faces stay in hand for each fixed tile to come.
    fn begin(&mut self) -> Option<(usize, Kind)> {
        if let Some(kind) = self.fixed[self.free.first()?.index()] {
            return Some((0, kind));
        }
        let spare = |kind: &Kind| self.loose[kind.index()] > 2 * self.fixed_left[kind.index()];
        let kind = match self.queue.iter().position(spare) {
            Some(at) => self.queue.remove(at),
            None => every_kind().find(|kind| self.loose[kind.index()] > 0)?,
        };
        Some((0, kind))
    }
}

/// A kind for each loose triple, with the runs in random order.
fn kind_queue(stock: &Stock, run: usize, rng: &mut Rng) -> Vec<Kind> {
    let mut runs = Vec::new();
    for kind in every_kind() {
        let triples = vec![kind; stock.loose[kind.index()].div_ceil(3)];
        runs.extend(triples.chunks(run).map(<[_]>::to_vec));
    }
    runs.shuffle(rng);
    runs.concat()
}
