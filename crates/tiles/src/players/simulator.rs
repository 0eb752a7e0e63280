//! Plays a careful player's games. Nothing is allocated once the buffers have grown.

use super::frontier::Frontier;
use super::search::Search;
use super::{CarefulPlayer, CoverGraph, Rng, Tray};
use crate::{Kind, TileId};

/// How one game by a careful player went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Playout {
    pub won: bool,
    pub picks: usize,
    /// The picks that were made with no triple in sight.
    pub guesses: usize,
    /// How many picks came before the first guess.
    pub first_guess: Option<usize>,
}

pub(crate) struct Simulator<'a> {
    graph: &'a CoverGraph,
    frontier: Frontier,
    search: Search<'a>,
    picks: Vec<TileId>,
}

impl<'a> Simulator<'a> {
    pub fn new(graph: &'a CoverGraph) -> Self {
        let (frontier, search) = (Frontier::new(graph), Search::new(graph));
        Self { graph, frontier, search, picks: Vec::new() }
    }

    /// The picks of the last game.
    pub fn picks(&self) -> &[TileId] {
        &self.picks
    }

    pub fn play(
        &mut self,
        player: &CarefulPlayer,
        (start, mut tray): (&Frontier, Tray),
        faces: &[Kind],
        rng: &mut Rng,
    ) -> Playout {
        let Self { graph, frontier, search, picks } = self;
        frontier.copy_from(start);
        picks.clear();
        let (mut guesses, mut first_guess) = (0, None);
        while !tray.is_full() && frontier.occupied() != 0 {
            search.look(frontier, faces, &player.taste, rng);
            let chosen = match search.run(frontier, tray, player) {
                Some(plan) => search.first_picks(plan),
                None => {
                    guesses += 1;
                    first_guess.get_or_insert(picks.len());
                    search.guess(frontier, tray)
                }
            };
            for id in search.in_order(frontier, chosen) {
                tray.add(faces[id.index()]);
                picks.push(id);
            }
            frontier.remove(graph, chosen);
        }
        Playout { won: !tray.is_full(), picks: picks.len(), guesses, first_guess }
    }
}
