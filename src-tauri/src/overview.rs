use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::Serialize;
use ts_rs::TS;

use crate::achievements::{self, Goal};
use crate::gomoku;
use crate::progress::Pastime;
use crate::settings::Settings;
use crate::state::{Saved, Sheepfold, today};
use crate::storage::Recovery;
use crate::tiles::catalogue::{self, Catalogue};
use crate::tiles::{DailyView, GameSummary, ScoreTable, Statistics};

/// Everything that the menus show.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Overview {
    pub settings: Settings,
    pub recovery: Option<Recovery>,
    pub first_run: bool,
    #[ts(type = "string")]
    pub today: Date,
    /// The tile games that can be continued, last played first.
    pub games: Vec<GameSummary>,
    pub catalogue: Catalogue,
    pub daily: DailyView,
    pub scores: BTreeMap<String, ScoreTable>,
    pub statistics: Statistics,
    pub goals: Vec<Goal>,
    pub gomoku: gomoku::Summary,
    pub last_played: Pastime,
}

pub fn overview(app: &Sheepfold) -> Saved<Overview> {
    let (today, recovery) = (today(), app.recovery());
    let reply = app.read(|progress| {
        let records = &progress.records;
        let unfinished = progress.table.games().filter(|session| session.can_continue());
        let gomoku = progress.gomoku.summary();
        Overview {
            settings: progress.settings.clone(),
            recovery,
            first_run: progress.table.is_untouched() && progress.gomoku.is_untouched(),
            today,
            games: unfinished.map(|session| session.summary()).collect(),
            catalogue: catalogue::catalogue(records),
            daily: records.daily.view(today),
            scores: records.scores.clone(),
            statistics: records.statistics.clone(),
            goals: [achievements::goals(records), achievements::gomoku_goals(&gomoku)].concat(),
            gomoku,
            last_played: progress.last_played,
        }
    });
    Saved { reply, unsaved: app.unsaved() }
}
