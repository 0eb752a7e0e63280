//! What each achievement takes.

use std::collections::BTreeSet;

use serde::Serialize;
use sheepfold_gomoku::Opponent;
use sheepfold_tiles::Difficulty;
use sheepfold_tiles::levels::{self, Level};
use ts_rs::TS;

use crate::achievement::Achievement;
use crate::gomoku::{CLASSIC_PUZZLES, GomokuProgress, classic_puzzles};
use crate::tiles::Records;

/// How far the player is from an achievement. It is earned when `done` reaches `needed`.
#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct Goal {
    pub achievement: Achievement,
    pub done: u32,
    pub needed: u32,
}

pub fn goals(
    records: &Records,
    gomoku: &GomokuProgress,
    earned: &BTreeSet<Achievement>,
) -> Vec<Goal> {
    use Achievement::*;
    let statistics = &records.statistics;
    let campaign: Vec<&Level> = levels::campaign().iter().flat_map(|c| &c.levels).collect();
    let classics: Vec<&Level> = levels::classics().iter().collect();
    let first_chapter = &campaign[..levels::campaign().first().map_or(0, |c| c.levels.len())];
    let with_stars = |among: &[&Level], least| {
        among.iter().filter(|level| records.stars_on(&level.id) >= least).count() as u32
    };
    let won_at = |difficulty| records.difficulties_won.contains(&difficulty).into();
    let beaten = gomoku.results.values().filter(|results| results.won > 0).count() as u32;
    let master = gomoku.results.get(&Opponent::Master);
    let solved = classic_puzzles().iter().filter(|it| gomoku.solved.contains(&it.id)).count();
    let goals = [
        (FirstWin, statistics.wins(), 1),
        (FirstChapter, with_stars(first_chapter, 1), first_chapter.len()),
        (HalfCampaign, with_stars(&campaign, 1), campaign.len() / 2),
        (WholeCampaign, with_stars(&campaign, 1), campaign.len()),
        (ThreeStars, with_stars(&campaign, 3), 30),
        (AllClassics, with_stars(&classics, 1), classics.len()),
        (HanziRun, records.has_finished_run().into(), 1),
        (HardWin, won_at(Difficulty::Hard), 1),
        (FiendishWin, won_at(Difficulty::Fiendish), 1),
        (WildWin, won_at(Difficulty::Wild), 1),
        (WinStreak, statistics.best_win_streak, 10),
        (FirstDaily, records.daily.wins(), 1),
        (DailyWeek, records.daily.best_streak(), 7),
        (DailyMonth, records.daily.best_streak(), 30),
        (TilesCleared, statistics.tiles_cleared, 10_000),
        (GomokuWin, beaten, 1),
        (GomokuRivals, beaten, Opponent::ALL.len()),
        (GomokuMaster, master.map_or(0, |results| results.unaided), 1),
        (GomokuPuzzles, solved as u32, CLASSIC_PUZZLES),
    ];
    let goal = |(achievement, done, needed): (Achievement, u32, usize)| {
        let needed = needed as u32;
        let done = if earned.contains(&achievement) { needed } else { done.min(needed) };
        Goal { achievement, done, needed }
    };
    goals.map(goal).into()
}
