use std::collections::BTreeSet;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use sheepfold_tiles::Status;

use super::goals::{Goal, goals};
use super::settings::Settings;
use super::{migration, salvage};
use crate::achievement::Achievement;
use crate::fold::{Deeds, Flock, FoldView};
use crate::game::{GameError, GameKind};
use crate::gomoku::GomokuProgress;
use crate::library::Library;
use crate::puzzles::PuzzleProgress;
use crate::storage::{Entries, Stored};
use crate::tiles::{ActiveGames, Records};

/// The save. An unknown key is one that has been damaged, and taking it for a missing one would
/// silently drop all that it holds.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Progress {
    pub settings: Settings,
    #[serde(rename = "table")]
    pub games: ActiveGames,
    pub records: Records,
    #[serde(default)]
    pub gomoku: GomokuProgress,
    #[serde(default)]
    pub puzzles: PuzzleProgress,
    #[serde(default)]
    pub last_played: GameKind,
    /// Kept once earned, whatever levels or puzzles are added.
    achievements: BTreeSet<Achievement>,
    #[serde(default)]
    flock: Flock,
    /// Set by the migration, until [`Self::count_earlier_games`] has done the rest of it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub from_version_2: bool,
}

/// Loading replays every saved game, so a save that breaks the rules counts as damaged.
impl Stored for Progress {
    const VERSION: u64 = 3;
    const LAST_WITHOUT_CHECKSUM: u64 = 2;

    fn migrate(entries: &mut Entries, version: u64) {
        if version <= 2 {
            migration::from_version_2(entries);
        }
    }

    fn salvage(mut damaged: Entries) -> Option<Self> {
        // The migration's mark is no part of the player's that could be kept.
        let from_version_2 = damaged.remove(migration::MARK).is_some();
        Some(Self { from_version_2, ..salvage::salvage(damaged)? })
    }
}

impl Progress {
    pub fn with_settings(settings: Settings) -> Self {
        Self { settings, ..Self::default() }
    }

    pub fn goals(&self) -> Vec<Goal> {
        goals(&self.records, &self.gomoku, &self.achievements)
    }

    pub fn fold(&self, today: Date) -> FoldView {
        FoldView::of(&self.flock, self.deeds(), today)
    }

    pub fn sheep_count(&self) -> usize {
        self.flock.members(self.deeds()).len()
    }

    fn deeds(&self) -> Deeds<'_> {
        Deeds { records: &self.records, gomoku: &self.gomoku, puzzles: &self.puzzles }
    }

    /// The flock, and what its sheep are earned by.
    pub fn flock_mut(&mut self) -> (&mut Flock, Deeds<'_>) {
        let Self { flock, records, gomoku, puzzles, .. } = self;
        (flock, Deeds { records, gomoku, puzzles })
    }

    /// Stores the sheep and achievements that have been reached, and returns the new achievements.
    pub fn award(&mut self) -> Vec<Achievement> {
        let (flock, deeds) = self.flock_mut();
        flock.award(deeds);
        let reached = self.goals().into_iter().filter(|goal| goal.done == goal.needed);
        reached.map(|goal| goal.achievement).filter(|&new| self.achievements.insert(new)).collect()
    }

    /// Counts the active tile game's win, loss or revival.
    pub fn count_result(&mut self, library: &mut Library, today: Date) -> Result<(), GameError> {
        let attempt = self.games.attempt();
        let session = self.games.active_mut(None)?;
        match session.game.status() {
            Status::Won => self.records.add_win(session, attempt, library, today),
            Status::Lost => self.records.add_loss(session, today),
            Status::Playing => self.records.take_back_loss(session),
        }
        self.records.streak_breaks.prune(|game| self.games.is_lost(game));
        let earned = self.award();
        if let Some(reward) = &mut self.games.active_mut(None)?.reward {
            reward.achievements = earned;
        }
        Ok(())
    }

    /// The part of migrating from version 2 that needs the games replayed: it counted a loss only
    /// when the game was left, and did not note which deals were won.
    pub fn count_earlier_games(&mut self, today: Date) {
        self.from_version_2 = false;
        self.games.note_help_given();
        for session in self.games.all_mut() {
            match session.game.status() {
                Status::Lost if session.reward.is_none() => self.records.add_loss(session, today),
                Status::Won if session.origin.sets_records() => {
                    self.records.won_deals.insert(session.deal_id());
                }
                _ => {}
            }
        }
    }
}
