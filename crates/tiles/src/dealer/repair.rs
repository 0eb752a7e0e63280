//! Mends a draft on a shape where fresh drafts are seldom fair.
//!
//! Players stray from a draft's order, and on such a shape they then run out of triples. So the
//! rest of the game is drafted again from shortly before one of them did, along that player's path.

use rand::RngExt;

use super::draft::{Draft, Style, redraft};
use super::playtest::{Panel, Playtester};
use super::stock::Stock;
use crate::players::{CoverGraph, Rng};
use crate::{Kind, TileId};

const GAMES: usize = 12;
/// How many picks before the trouble the new draft may begin.
const LONGEST_RETREAT: u32 = 72;
/// The score of faces on which every game goes well.
pub(super) const PERFECT: u64 = 10_000;

pub(super) struct Repairer<'a, 'g> {
    pub graph: &'g CoverGraph,
    pub stock: &'a Stock,
    /// Focused on the whole game.
    pub tester: &'a mut Playtester<'g>,
    /// Who plays the games, in turn.
    pub panels: &'a [Panel],
    pub style: Style,
    pub rng: &'a mut Rng,
}

/// A winning draft, and how it has played.
pub(super) struct Scored {
    pub draft: Draft,
    pub score: u64,
}

impl Repairer<'_, '_> {
    /// Tries one change, and keeps it unless it plays worse.
    pub fn improve(&mut self, best: &mut Scored) {
        // Measuring the best again and again wears off the luck that got it chosen.
        let (score, before_trouble) = self.measure(&best.draft.faces);
        best.score = (best.score + score).div_ceil(2);
        let Some(picks) = before_trouble else {
            best.score = PERFECT;
            return;
        };
        let retreat = self.rng.random_range(3..=LONGEST_RETREAT) as usize;
        let kept = &picks[..picks.len().saturating_sub(retreat)];
        let run = self.style.run * self.rng.random_range(1..=3_u32) as usize;
        let style = Style { run, ..self.style };
        let draft = redraft(self.graph, self.stock, style, kept, &best.draft.faces, self.rng);
        self.tester.count_draft();
        if draft.line.is_some() {
            let (score, _) = self.measure(&draft.faces);
            if score >= best.score {
                *best = Scored { draft, score };
            }
        }
    }

    /// Half of the score is for getting far, and half for getting through. It comes with the picks
    /// of the game that went wrong soonest, up to where it did.
    fn measure(&mut self, faces: &[Kind]) -> (u64, Option<Vec<TileId>>) {
        let (tiles, mut progress, mut soonest) = (self.graph.tiles.len(), 0, None::<Vec<TileId>>);
        for (game, &panel) in (0..GAMES).zip(self.panels.iter().cycle()) {
            let playout = self.tester.play(panel.trial(game / self.panels.len(), self.rng), faces);
            let trouble = match panel {
                Panel::Plain => (!playout.won).then_some(playout.picks),
                _ => playout.first_guess,
            };
            progress += trouble.unwrap_or(2 * tiles);
            if let Some(picks) = trouble
                && soonest.as_ref().is_none_or(|soonest| picks < soonest.len())
            {
                soonest = Some(self.tester.picks(panel)[..picks].to_vec());
            }
        }
        (PERFECT * progress as u64 / (2 * tiles * GAMES) as u64, soonest)
    }
}
