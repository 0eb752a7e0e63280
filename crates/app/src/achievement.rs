use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// What each takes is in `progress::goals`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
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
