//! A second opinion on difficulty, which the dealer never uses: a player who also reads
//! half-covered tiles, and plans the picks that dig out a triple before it makes the first.

use std::cmp::Reverse;

use rand::seq::SliceRandom;

use super::{CoverGraph, Rng, Tray, every_kind};
use crate::{Kind, Position, TileId};

/// The most tiles that it will move to reach one beneath them.
const DEEPEST_DIG: usize = 3;

pub(super) struct Planner {
    position: Position,
    tray: Tray,
    /// The tiles yet to be picked, in an order drawn afresh for each game to break ties.
    left: Vec<TileId>,
    /// For each tile, how many lie over it on all layers.
    covers: Vec<usize>,
}

impl Planner {
    pub fn new(position: &Position, graph: &CoverGraph, rng: &mut Rng) -> Self {
        let mut left = graph.tiles.clone();
        left.shuffle(rng);
        let covers = position.shape().ids().map(|id| over(position, id).count()).collect();
        Self { position: position.clone(), tray: graph.tray, left, covers }
    }

    pub fn wins(mut self) -> bool {
        while !self.tray.is_full() && !self.left.is_empty() {
            for id in self.best_plan().unwrap_or_else(|| self.gamble().into_iter().collect()) {
                if !self.pick(id) {
                    return false;
                }
            }
        }
        !self.tray.is_full()
    }

    fn pick(&mut self, id: TileId) -> bool {
        if self.position.is_on_board(id) {
            self.position.shape().below(id).iter().for_each(|id| self.covers[id.index()] -= 1);
        }
        self.left.retain(|&other| other != id);
        self.tray.add(self.position.kind(id));
        self.position.pick(id).is_ok()
    }

    /// Of the triples that it can see a way to, the one that leaves most room, then digs deepest.
    fn best_plan(&self) -> Option<Vec<TileId>> {
        let mut digs: Vec<Vec<TileId>> = self.left.iter().filter_map(|&id| self.dig(id)).collect();
        digs.sort_by_key(|dig| (dig.len(), Reverse(self.height(dig))));
        let plans = every_kind().filter_map(|kind| self.plan(kind, &digs));
        let judged = plans.filter_map(|plan| Some((self.room_after(&plan)?, plan)));
        let best = judged.max_by_key(|(room, plan)| (*room, self.height(plan)));
        best.map(|(_, plan)| plan)
    }

    /// The picks that finish a triple of this kind, by its nearest tiles.
    fn plan(&self, kind: Kind, digs: &[Vec<TileId>]) -> Option<Vec<TileId>> {
        let ends_in_kind =
            |dig: &&Vec<TileId>| dig.last().is_some_and(|&id| self.position.kind(id) == kind);
        let mut nearest = digs.iter().filter(ends_in_kind);
        let mut plan = Vec::new();
        for _ in self.tray.count(kind)..3 {
            for id in nearest.next()? {
                if !plan.contains(id) {
                    plan.push(*id);
                }
            }
        }
        Some(plan)
    }

    /// The picks that end with this tile, if they are few and all their faces can be read.
    fn dig(&self, id: TileId) -> Option<Vec<TileId>> {
        let mut dig = vec![];
        let mut waiting = vec![id];
        while let Some(next) = waiting.pop() {
            if self.covers[next.index()] > DEEPEST_DIG || !self.position.is_readable(next) {
                return None;
            }
            if !dig.contains(&next) {
                dig.push(next);
                waiting.extend(over(&self.position, next));
            }
        }
        dig.sort_by_key(|&id| Reverse(self.position.shape().place(id).z));
        (dig.len() <= DEEPEST_DIG + 1).then_some(dig)
    }

    /// The empty slots after these picks, unless they lose.
    fn room_after(&self, picks: &[TileId]) -> Option<u8> {
        let mut tray = self.tray;
        let survives = picks.iter().all(|&id| {
            tray.add(self.position.kind(id));
            !tray.is_full()
        });
        survives.then_some(tray.room())
    }

    /// With no triple in sight: the free tile whose kind is nearest to one, on the highest pile.
    fn gamble(&self) -> Option<TileId> {
        let free = || self.left.iter().copied().filter(|id| self.covers[id.index()] == 0);
        free().max_by_key(|&id| {
            let kind = self.position.kind(id);
            let showing = free().filter(|&other| self.position.kind(other) == kind).count();
            (2 * usize::from(self.tray.count(kind)) + showing, self.height(&[id]))
        })
    }

    /// Roughly how many tiles lie beneath these, as the eye would judge it.
    fn height(&self, picks: &[TileId]) -> usize {
        picks.iter().map(|&id| self.position.shape().below(id).len().isqrt()).sum()
    }
}

/// The tiles on the board that cover this one.
fn over(position: &Position, id: TileId) -> impl Iterator<Item = TileId> {
    position.shape().above(id).iter().copied().filter(|&id| position.is_on_board(id))
}
