//! What the menus show, and the settings.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::Serialize;
use sheepfold_tiles::Layout;
use ts_rs::TS;

use super::app::App;
use super::error::Result;
use super::saving::{SaveStatus, Saved};
use crate::fold::FoldView;
use crate::game::GameKind;
use crate::gomoku::GomokuSummary;
use crate::progress::{Goal, ProgressRecovery, Settings};
use crate::puzzles::PuzzleSummary;
use crate::scores::ScoreTable;
use crate::tiles::{self, Catalogue, DailyView, GameSummary, LayoutRef, Picture, Statistics};
use crate::transfer::InterruptedImport;

/// Layouts with random parts are always pictured from this seed.
const PICTURE_SEED: u64 = 1;

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Overview {
    settings: Settings,
    recovery: Option<ProgressRecovery>,
    interrupted_import: Option<InterruptedImport>,
    first_run: bool,
    #[ts(type = "string")]
    today: Date,
    /// The tile games that can be continued, last played first.
    games: Vec<GameSummary>,
    catalogue: Catalogue,
    daily: DailyView,
    scores: BTreeMap<String, ScoreTable>,
    statistics: Statistics,
    goals: Vec<Goal>,
    fold: FoldView,
    gomoku: GomokuSummary,
    puzzles: PuzzleSummary,
    last_played: GameKind,
}

impl App {
    pub(super) fn get_overview(&self) -> Result<Saved<Overview>> {
        let today = self.today();
        self.change(|state| {
            let progress = state.progress.get();
            let records = &progress.records;
            let unfinished = progress.games.saved().filter(|session| session.can_continue());
            let offered = unfinished.filter(|session| !self.is_of_deleted_level(session));
            Ok(Overview {
                settings: progress.settings.clone(),
                recovery: state.progress.recovery(),
                interrupted_import: state.interrupted_import,
                first_run: progress.games.is_untouched() && progress.gomoku.is_untouched(),
                today,
                games: offered.map(|session| session.summary()).collect(),
                catalogue: tiles::catalogue(records),
                daily: records.daily.view(today),
                scores: records.scores.clone(),
                statistics: records.statistics.clone(),
                goals: progress.goals(),
                fold: progress.fold(today),
                gomoku: progress.gomoku.summary(),
                puzzles: progress.puzzles.summary(&progress.gomoku, today),
                last_played: progress.last_played,
            })
        })
    }

    pub(super) fn get_picture(&self, of: LayoutRef) -> Result<Picture> {
        Ok(Picture::of(self.layout(&of)?.shape()))
    }

    pub(super) fn set_settings(&self, settings: Settings) -> Result<SaveStatus> {
        let set = self.change(|state| {
            state.progress.get_mut().settings = settings;
            Ok(())
        });
        set.map(SaveStatus::from)
    }

    pub(super) fn layout(&self, of: &LayoutRef) -> Result<Layout> {
        Ok(match of {
            LayoutRef::Level(id) => tiles::find_level(id)?.layout(PICTURE_SEED),
            LayoutRef::Pattern(id) => tiles::find_pattern(id)?.layout(PICTURE_SEED),
            LayoutRef::Custom(id) => self.library().get(*id)?.design.layout()?,
            LayoutRef::Map(index) => self.workshop().maps.get(*index)?.design.layout()?,
        })
    }
}
