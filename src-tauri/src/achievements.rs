//! Achievements are read off the records, which only grow, so none is stored and none can be lost.

use serde::{Deserialize, Serialize};
use sheepfold_gomoku::Opponent;
use sheepfold_tiles::Difficulty;
use sheepfold_tiles::levels::{self, Level};
use ts_rs::TS;

use crate::gomoku::Summary;
use crate::tiles::Records;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Achievement {
    FirstWin,
    FirstChapter,
    HalfCampaign,
    WholeCampaign,
    ThreeStars,
    AllClassics,
    HanziRun,
    HardWin,
    FiendishWin,
    WildWin,
    WinStreak,
    FirstDaily,
    DailyWeek,
    DailyMonth,
    TilesCleared,
    GomokuWin,
    GomokuRivals,
    GomokuMaster,
    GomokuPuzzles,
}

/// How far the player is from an achievement. It is earned when `done` reaches `needed`.
#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct Goal {
    pub achievement: Achievement,
    pub done: u32,
    pub needed: u32,
}

pub fn goals(records: &Records) -> Vec<Goal> {
    use Achievement::*;
    let statistics = &records.statistics;
    let campaign: Vec<&Level> = levels::campaign().iter().flat_map(|c| &c.levels).collect();
    let classics: Vec<&Level> = levels::classics().iter().collect();
    let first_chapter = &campaign[..levels::campaign().first().map_or(0, |c| c.levels.len())];
    let with_stars = |among: &[&Level], least| {
        among.iter().filter(|level| records.stars_on(&level.id) >= least).count() as u32
    };
    let wins = Difficulty::ALL.map(|band| statistics.wins(band)).into_iter().max();
    [
        (FirstWin, wins.unwrap_or(0), 1),
        (FirstChapter, with_stars(first_chapter, 1), first_chapter.len()),
        (HalfCampaign, with_stars(&campaign, 1), campaign.len() / 2),
        (WholeCampaign, with_stars(&campaign, 1), campaign.len()),
        (ThreeStars, with_stars(&campaign, 3), 30),
        (AllClassics, with_stars(&classics, 1), classics.len()),
        (HanziRun, records.has_finished_run().into(), 1),
        (HardWin, statistics.wins(Difficulty::Hard), 1),
        (FiendishWin, statistics.wins(Difficulty::Fiendish), 1),
        (WildWin, statistics.wins(Difficulty::Wild), 1),
        (WinStreak, statistics.best_win_streak, 10),
        (FirstDaily, records.daily.wins(), 1),
        (DailyWeek, records.daily.best_streak(), 7),
        (DailyMonth, records.daily.best_streak(), 30),
        (TilesCleared, statistics.tiles_cleared, 10_000),
    ]
    .into_iter()
    .map(goal)
    .collect()
}

pub fn gomoku_goals(Summary { results, puzzles, .. }: &Summary) -> Vec<Goal> {
    use Achievement::*;
    let beaten = results.values().filter(|results| results.won > 0).count() as u32;
    let solved = puzzles.iter().filter(|puzzle| puzzle.solved).count() as u32;
    let goals = [
        (GomokuWin, beaten, 1),
        (GomokuRivals, beaten, Opponent::ALL.len()),
        (GomokuMaster, results.get(&Opponent::Master).map_or(0, |results| results.unaided), 1),
        (GomokuPuzzles, solved, puzzles.len()),
    ];
    goals.map(goal).into()
}

fn goal((achievement, done, needed): (Achievement, u32, usize)) -> Goal {
    let needed = needed as u32;
    Goal { achievement, done: done.min(needed), needed }
}

pub fn earned(records: &Records) -> Vec<Achievement> {
    let reached = goals(records).into_iter().filter(|goal| goal.done == goal.needed);
    reached.map(|goal| goal.achievement).collect()
}
