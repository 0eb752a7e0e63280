//! Players who know what the screen shows. Each reads every face of which a quarter shows, plans
//! whole triples through those tiles, plays the first triple of its best plan and looks again. With
//! no triple in sight it guesses.

use std::cmp::Reverse;

use rand::SeedableRng;

use super::frontier::{DEEPEST_DIG, Frontier, slots_of};
use super::search::Search;
use super::simulator::Simulator;
use super::{CoverGraph, Playout, Rng, Tray, faces_of};
use crate::{Kind, Position, Status, TileId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CarefulPlayer {
    /// How many triples it plans at a time.
    pub depth: u8,
    pub taste: Taste,
}

/// How a player chooses between plans. Scores are whole numbers, so that every device agrees.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Taste {
    /// What a plan loses for each tile that it leaves in the tray, and for each kind.
    pub tile_cost: i32,
    pub kind_cost: i32,
    /// A pick gains this many times the square root of the number of tiles beneath it.
    pub height_percent: i32,
    /// A pick gains a random amount below this.
    pub noise: i32,
    /// The most picks that it plans to get one tile: from 1 to 7.
    pub deepest_dig: u32,
    /// How many plans of each length it keeps.
    pub beam_width: usize,
}

/// Triples that can be cleared one after another with tiles in sight.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// At least one.
    pub triples: Vec<PlannedTriple>,
    /// The empty slots of the tray afterwards.
    pub room: usize,
    /// Higher is better. A tile left in the tray costs 1,000 by [`Taste::STANDARD`].
    pub score: i32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlannedTriple {
    pub kind: Kind,
    /// In order: the tiles that finish the triple, and those that are in their way.
    pub picks: Vec<TileId>,
}

impl Taste {
    /// The taste that grades are measured by.
    pub const STANDARD: Self = Self {
        tile_cost: 600,
        kind_cost: 400,
        height_percent: 100,
        noise: 270,
        deepest_dig: DEEPEST_DIG,
        beam_width: 8,
    };

    /// The tastes that deals are tuned to, so that none suits one player alone.
    pub const PANEL: [Self; 4] = [
        Self::STANDARD,
        // Ignores the height of piles.
        Self { height_percent: 0, noise: 400, ..Self::STANDARD },
        // Counts tiles in the tray, and cares little for pairs.
        Self { tile_cost: 900, kind_cost: 100, height_percent: 50, ..Self::STANDARD },
        // Likes pairs and high piles.
        Self { tile_cost: 400, kind_cost: 700, height_percent: 130, ..Self::STANDARD },
    ];

    pub(super) fn cost(&self, tray: Tray) -> i32 {
        let tiles = tray.kinds().len() + tray.pairs().len();
        self.tile_cost * tiles as i32 + self.kind_cost * tray.kinds().len() as i32
    }
}

impl CarefulPlayer {
    /// The player of `careful_win_rate`.
    pub const ONE_AHEAD: Self = Self { depth: 1, taste: Taste::STANDARD };
    /// The player of `planning_win_rate`.
    pub const FOUR_AHEAD: Self = Self { depth: 4, taste: Taste::STANDARD };

    /// Its best plan for each first triple that it weighs, its choice first. Empty if the game is
    /// over or it has to [guess](Self::guess).
    pub fn plans(&self, position: &Position, seed: u64) -> Vec<Plan> {
        if position.status() != Status::Playing {
            return Vec::new();
        }
        let graph = CoverGraph::of_position(position);
        let (frontier, mut search) = self.look(&graph, position, seed);
        search.run(&frontier, graph.tray, self);
        let mut nodes: Vec<usize> = (1..search.nodes.len()).collect();
        nodes.sort_by_key(|&node| Reverse(search.nodes[node].score));
        let mut plans: Vec<Plan> = Vec::new();
        for node in nodes {
            let plan = plan_of(&mut search, &frontier, node);
            if plans.iter().all(|better| better.triples[0] != plan.triples[0]) {
                plans.push(plan);
            }
        }
        plans
    }

    /// The tile that it takes when it has no plan. `None` if the game is over.
    pub fn guess(&self, position: &Position, seed: u64) -> Option<TileId> {
        let graph = CoverGraph::of_position(position);
        let (frontier, search) = self.look(&graph, position, seed);
        let slot = slots_of(search.guess(&frontier, graph.tray)).next()?;
        (position.status() == Status::Playing).then(|| frontier.tile(slot))
    }

    /// One game from here, to its win or loss: how it went, and its picks.
    pub fn play(&self, position: &Position, seed: u64) -> (Playout, Vec<TileId>) {
        let graph = CoverGraph::of_position(position);
        let (mut simulator, rng) = (Simulator::new(&graph), &mut Rng::seed_from_u64(seed));
        let start = (&Frontier::new(&graph), graph.tray);
        let playout = simulator.play(self, start, &faces_of(position), rng);
        (playout, simulator.picks().to_vec())
    }

    /// How each of `plays` games from here went.
    pub fn games(&self, position: &Position, plays: u32, seed: u64) -> Vec<Playout> {
        let (graph, faces) = (CoverGraph::of_position(position), faces_of(position));
        let (mut simulator, mut rng) = (Simulator::new(&graph), Rng::seed_from_u64(seed));
        let start = (&Frontier::new(&graph), graph.tray);
        (0..plays).map(|_| simulator.play(self, start, &faces, &mut rng)).collect()
    }

    /// The share of `plays` games that it wins from here.
    pub fn win_rate(&self, position: &Position, plays: u32, seed: u64) -> f64 {
        let games = self.games(position, plays, seed);
        super::share(games.iter().filter(|game| game.won).count(), plays)
    }

    fn look<'a>(
        &self,
        graph: &'a CoverGraph,
        position: &Position,
        seed: u64,
    ) -> (Frontier, Search<'a>) {
        let (frontier, mut search) = (Frontier::new(graph), Search::new(graph));
        search.look(&frontier, &faces_of(position), &self.taste, &mut Rng::seed_from_u64(seed));
        (frontier, search)
    }
}

fn plan_of(search: &mut Search, frontier: &Frontier, last: usize) -> Plan {
    let (mut triples, mut index) = (Vec::new(), last);
    while index != 0 {
        let node = search.nodes[index];
        let picks = node.taken & !search.nodes[node.parent].taken;
        let picks = search.in_order(frontier, picks).collect();
        triples.push(PlannedTriple { kind: node.kind, picks });
        index = node.parent;
    }
    triples.reverse();
    let last = search.nodes[last];
    Plan { triples, room: last.tray.room().into(), score: last.score }
}
