//! The kinds of thing that earn a sheep, and how far the player has come with each.

use jiff::civil::Date;
use serde::Serialize;
use sheepfold_gomoku::Opponent;
use sheepfold_tiles::levels::{self, Level};
use ts_rs::TS;

use crate::gomoku::GomokuProgress;
use crate::puzzles::PuzzleProgress;
use crate::tiles::Records;

const STARS_PER_LEVEL: u32 = 3;

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(tag = "type", content = "of", rename_all = "camelCase")]
pub enum Feat {
    Start,
    /// Winning the last level of the chapter with this id.
    Chapter(&'static str),
    EveryLevel,
    /// In the campaign.
    Stars(u32),
    FirstDaily,
    DailyStreak(u32),
    /// Of either game.
    Puzzles(u32),
    Beat(Opponent),
    BeatUnaided(Opponent),
    EveryClassic,
}

/// The part of the app in which a sheep is earned.
#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum SheepGroup {
    Campaign,
    Stars,
    Daily,
    Puzzles,
    Gomoku,
    Classics,
}

/// All that feats are counted from.
#[derive(Clone, Copy)]
pub struct Deeds<'a> {
    pub records: &'a Records,
    pub gomoku: &'a GomokuProgress,
    pub puzzles: &'a PuzzleProgress,
}

impl Deeds<'_> {
    pub fn campaign_stars(self) -> u32 {
        let stars = campaign_levels().map(|level| self.records.stars_on(&level.id));
        stars.map(u32::from).sum()
    }

    fn has_won(self, level: &Level) -> bool {
        self.records.stars_on(&level.id) > 0
    }

    fn won_of<'a>(self, levels: impl Iterator<Item = &'a Level>) -> (u32, u32) {
        levels.fold((0, 0), |(won, all), level| (won + u32::from(self.has_won(level)), all + 1))
    }
}

fn campaign_levels() -> impl Iterator<Item = &'static Level> {
    levels::campaign().iter().flat_map(|chapter| &chapter.levels)
}

impl Feat {
    pub fn group(self) -> SheepGroup {
        match self {
            Self::Start | Self::Chapter(_) | Self::EveryLevel => SheepGroup::Campaign,
            Self::Stars(_) => SheepGroup::Stars,
            Self::FirstDaily | Self::DailyStreak(_) => SheepGroup::Daily,
            Self::Puzzles(_) => SheepGroup::Puzzles,
            Self::Beat(_) | Self::BeatUnaided(_) => SheepGroup::Gomoku,
            Self::EveryClassic => SheepGroup::Classics,
        }
    }

    pub fn is_reached(self, deeds: Deeds) -> bool {
        let (best, needed) = self.best(deeds);
        best >= needed
    }

    /// How much is done and how much is needed. Of a streak, only the one that can still grow counts.
    pub fn progress(self, deeds: Deeds, today: Date) -> (u32, u32) {
        match self {
            Self::DailyStreak(days) => (deeds.records.daily.streak(today), days),
            _ => self.best(deeds),
        }
    }

    /// The fewest wins that make up for what is missing.
    pub fn wins_for(self, missing: u32) -> u32 {
        match self {
            Self::Stars(_) => missing.div_ceil(STARS_PER_LEVEL),
            _ => missing,
        }
    }

    /// The most that the player has ever done, and how much is needed.
    fn best(self, deeds: Deeds) -> (u32, u32) {
        let Deeds { records, gomoku, puzzles } = deeds;
        let against = |opponent| gomoku.results.get(&opponent).copied().unwrap_or_default();
        match self {
            Self::Start => (1, 1),
            Self::Chapter(id) => {
                // Levels may be skipped, so it is the furthest win that counts.
                let chapter = levels::campaign().iter().find(|chapter| chapter.id == id);
                chapter.map_or((0, 1), |chapter| {
                    let furthest = chapter.levels.iter().rposition(|level| deeds.has_won(level));
                    (furthest.map_or(0, |at| at as u32 + 1), chapter.levels.len() as u32)
                })
            }
            Self::EveryLevel => deeds.won_of(campaign_levels()),
            Self::Stars(stars) => (deeds.campaign_stars(), stars),
            Self::FirstDaily => (records.daily.wins(), 1),
            Self::DailyStreak(days) => (records.daily.best_streak(), days),
            Self::Puzzles(needed) => (puzzles.solved(gomoku), needed),
            Self::Beat(opponent) => (against(opponent).won, 1),
            Self::BeatUnaided(opponent) => (against(opponent).unaided, 1),
            Self::EveryClassic => deeds.won_of(levels::classics().iter()),
        }
    }
}
