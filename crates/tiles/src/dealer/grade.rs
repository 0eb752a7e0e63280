use rand::SeedableRng;
use serde::Serialize;
use ts_rs::TS;

use crate::limits::MAX_KINDS;
use crate::players::{CoverGraph, PlainPlayer, Rng};
use crate::solver::{NEVER, Stop};
use crate::{Deal, Difficulty, Kind};

const PLAYS: u32 = 2_000;
/// Only boards far larger than any level run into this before their plays are done.
const MOST_STEPS: u64 = 200_000_000;

/// How hard a deal is for the plain player.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Grade {
    pub difficulty: Difficulty,
    pub plain_win_rate: f64,
}

/// Measures a deal by 2,000 simulated games. They are always the same games, however the deal's
/// tiles and kinds are numbered.
pub fn grade(deal: &Deal) -> Grade {
    grade_until(deal, NEVER)
}

/// The grade by the games that were played before `stop` answered `true`, and at least one.
pub fn grade_until(deal: &Deal, stop: Stop) -> Grade {
    let deal = deal.in_place_order();
    let (graph, faces) =
        (CoverGraph::of_shape(deal.shape(), deal.tray()), by_first_appearance(&deal.kinds()));
    let (mut player, mut rng) = (PlainPlayer::new(&graph), Rng::seed_from_u64(0));
    let (mut plays, mut wins, mut steps) = (0, 0, 0);
    while plays == 0 || (plays < PLAYS && steps < MOST_STEPS && !stop()) {
        let play = player.play(&faces, &mut rng);
        plays += 1;
        wins += u32::from(play.won);
        steps += play.steps;
    }
    let plain_win_rate = f64::from(wins) / f64::from(plays);
    Grade { difficulty: Difficulty::of_win_rate(plain_win_rate), plain_win_rate }
}

fn by_first_appearance(faces: &[Kind]) -> Vec<Kind> {
    let (mut renamed, mut seen) = ([None; MAX_KINDS], 0);
    let rename = |face: &Kind| {
        *renamed[face.index()].get_or_insert_with(|| {
            seen += 1;
            Kind(seen - 1)
        })
    };
    faces.iter().map(rename).collect()
}
