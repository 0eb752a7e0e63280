//! What a deal should measure, and how far a survey is from that.

use super::survey::{QUARTERS, Survey};
use crate::Difficulty;
use crate::players::CoverGraph;

/// The largest share of the losses that each quarter of the game should have.
const LOSS_SHARES: [f64; QUARTERS] = [0.55, 0.55, 0.55, 0.35];

/// An easy board of no more tiles than this may be all ready triples.
const FIRST_LESSONS: usize = 36;

pub(super) struct Aim {
    /// Narrower than the band, so that a new measurement falls in the band too.
    least_rate: f64,
    most_rate: f64,
    /// The mean pick by which the player should be left with no triple in reach.
    pub stall_by: usize,
    /// The share of the tuner's budget after which it stops caring about that.
    pub lively_until: f64,
    spread_losses: bool,
    /// The games that a change is judged by, and those that confirm the result.
    pub screening: u32,
    pub confirming: u32,
    tiles: usize,
}

/// How far a survey is from an [`Aim`]; all zero when it is met.
#[derive(Clone, Copy)]
pub(super) struct Miss {
    pub too_easy: f64,
    pub too_hard: f64,
    pub dull: f64,
    /// The losses beyond each quarter's share.
    pub bunched: [f64; QUARTERS],
}

impl Aim {
    pub fn of_deal(band: Difficulty, graph: &CoverGraph) -> Self {
        let (least_rate, most_rate, screening, confirming) = match band {
            Difficulty::Easy => (0.72, 1.0, 96, 320),
            Difficulty::Medium => (0.33, 0.51, 80, 480),
            Difficulty::Hard => (0.09, 0.19, 96, 640),
            Difficulty::Fiendish | Difficulty::Wild => (0.021, 0.034, 192, 2400),
        };
        let easy = band == Difficulty::Easy;
        // A wide top has ready triples whatever its faces.
        let lively = 22 + 3 * graph.free().count().saturating_sub(28);
        let tiles = graph.tiles.len();
        let (stall_by, lively_until) =
            if easy { (FIRST_LESSONS.max(tiles * 2 / 3), 0.2) } else { (lively, 0.75) };
        Self {
            least_rate,
            most_rate,
            stall_by,
            lively_until,
            spread_losses: !easy,
            screening,
            confirming,
            tiles,
        }
    }

    /// What is left of a game should hold only its share of the band's risk, and may hold less.
    pub fn of_shuffle(band: Difficulty, graph: &CoverGraph, tiles_dealt: usize) -> Self {
        let whole = Self::of_deal(band, graph);
        let done = 1.0 - whole.tiles as f64 / tiles_dealt as f64;
        let least_rate = whole.least_rate + (0.9 - whole.least_rate) * done;
        let most_rate = least_rate + 0.3;
        let confirming = whole.confirming.min(640);
        Self {
            least_rate,
            most_rate,
            stall_by: tiles_dealt,
            spread_losses: false,
            confirming,
            ..whole
        }
    }

    pub fn miss(&self, survey: &Survey) -> Miss {
        let rate = even_scale(survey.win_rate());
        // With no win to go by, getting further counts as progress.
        let unplayed = 1.0 - survey.mean_picks() / self.tiles as f64;
        let hopeless =
            if survey.wins == 0 && survey.plays >= self.screening { unplayed } else { 0.0 };
        let beyond_share = |quarter: usize| {
            let excess = (survey.loss_share(quarter) - LOSS_SHARES[quarter]).max(0.0);
            if self.spread_losses { excess * (1.0 - survey.win_rate()) } else { 0.0 }
        };
        let late = (survey.mean_first_stall() - self.stall_by as f64).max(0.0);
        Miss {
            too_easy: (rate - even_scale(self.most_rate.min(1.0))).max(0.0),
            too_hard: (even_scale(self.least_rate) - rate).max(0.0) + hopeless,
            dull: (late / self.tiles as f64).sqrt(),
            bunched: std::array::from_fn(beyond_share),
        }
    }

    /// How much of a miss may be bad luck that the rest of the screening would undo.
    pub fn doubt(&self, survey: &Survey) -> f64 {
        1.0 / f64::from(survey.plays).sqrt() - 1.0 / f64::from(self.screening).sqrt()
    }
}

impl Miss {
    pub fn total(self) -> f64 {
        self.too_easy + self.too_hard + self.dull + self.bunched.iter().sum::<f64>()
    }
}

/// Maps a win rate to a scale on which chance blurs every rate about equally. A square root,
/// unlike a logarithm, is rounded alike on all devices.
fn even_scale(rate: f64) -> f64 {
    rate.sqrt() - (1.0 - rate).sqrt()
}
