use std::collections::VecDeque;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use sheepfold_gomoku::puzzle::{self, Theme};
use sheepfold_tiles::puzzle::Theme as TileTheme;
use ts_rs::TS;

use super::attempt::PuzzleMode;
use super::gomoku_puzzle::GomokuPuzzle;
use super::lost_game::LostGame;
use super::selection::{self, TileOrder};
use super::tile_puzzle::TilePuzzle;
use super::track::{Track, push_bounded};
use super::view::TrackSummary;
use crate::game::GameError;
use crate::gomoku::{GomokuProgress, GomokuSession};

const LOST_GAMES_KEPT: usize = 5;

/// What the save holds of puzzles, but for the classics' ticks.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct PuzzleProgress {
    pub tiles: Track<TilePuzzle>,
    pub gomoku: Track<GomokuPuzzle>,
    /// The ids of the Gomoku puzzles that have been set, the latest last.
    seen: VecDeque<String>,
    /// Those that have not yet been searched for a turning point.
    lost_games: VecDeque<LostGame>,
}

#[derive(Debug, Serialize, TS)]
pub struct PuzzleSummary {
    tiles: TrackSummary,
    gomoku: TrackSummary,
}

impl PuzzleProgress {
    /// Of both games.
    pub fn solved(&self, gomoku: &GomokuProgress) -> u32 {
        self.tiles.solved.saturating_add(self.gomoku.solved).saturating_add(ticks(gomoku))
    }

    pub fn summary(&self, gomoku: &GomokuProgress, today: Date) -> PuzzleSummary {
        PuzzleSummary {
            tiles: self.tiles.summary(0, today),
            gomoku: self.gomoku.summary(ticks(gomoku), today),
        }
    }

    /// What to generate for a mode; `None` for one that plays no new puzzles.
    pub fn tile_order(
        &self,
        mode: PuzzleMode,
        theme: Option<TileTheme>,
        seed: u64,
        today: Date,
    ) -> Option<TileOrder> {
        let target = self.tiles.target(mode, TileOrder::ratings(), seed);
        match mode {
            PuzzleMode::Retry | PuzzleMode::Classic => None,
            PuzzleMode::Daily => Some(TileOrder::daily(today)),
            _ => Some(TileOrder::new(target, theme, seed, today)),
        }
    }

    /// A mode's next puzzle, which from now on counts as seen.
    pub fn next_gomoku(
        &mut self,
        mode: PuzzleMode,
        theme: Option<Theme>,
        seed: u64,
        today: Date,
    ) -> Result<GomokuPuzzle, GameError> {
        let target = self.gomoku.target(mode, selection::gomoku_ratings(), seed);
        let chosen = match mode {
            PuzzleMode::Retry => return self.gomoku.next_retry(),
            PuzzleMode::Classic => None,
            PuzzleMode::Daily => selection::gomoku_daily(today),
            _ => selection::gomoku_near(target, theme, &self.seen, seed),
        };
        let chosen = chosen.ok_or(GameError::NoGame)?;
        self.seen.retain(|id| *id != chosen.id);
        push_bounded(&mut self.seen, chosen.id.clone(), puzzle::all().len());
        Ok(chosen.into())
    }

    /// Keeps a game that has just ended for a search, if the player lost it.
    pub fn note_gomoku_game(&mut self, ended: &GomokuSession) {
        if let Some(lost) = LostGame::of(ended).filter(|lost| !self.lost_games.contains(lost)) {
            push_bounded(&mut self.lost_games, lost, LOST_GAMES_KEPT);
        }
    }

    pub fn next_lost_game(&self) -> Option<LostGame> {
        self.lost_games.front().cloned()
    }

    pub fn note_searched(&mut self, game: &LostGame, found: Option<GomokuPuzzle>) {
        self.lost_games.retain(|other| other != game);
        if let Some(puzzle) = found {
            self.gomoku.retry_later(puzzle);
        }
    }
}

fn ticks(gomoku: &GomokuProgress) -> u32 {
    gomoku.solved.len() as u32
}
