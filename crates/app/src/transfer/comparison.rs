use serde::Serialize;
use ts_rs::TS;

use super::backups::TransferCause;
use super::bundle::Creations;
use crate::progress::Progress;

/// The present progress beside what is offered in its place.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Comparison {
    pub cause: TransferCause,
    /// When the offered progress was exported, where it says.
    pub exported: Option<String>,
    pub now: ProgressSummary,
    pub after: ProgressSummary,
    pub keeps_levels: bool,
}

/// Progress in the figures by which a player would know it.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ProgressSummary {
    stars: usize,
    sheep: usize,
    games_won: usize,
    dailies_won: usize,
    gomoku_wins: usize,
    gomoku_games: usize,
    puzzles_solved: usize,
    unfinished: usize,
    my_levels: usize,
    draft_tiles: usize,
}

impl ProgressSummary {
    pub fn of(progress: &Progress, made: &Creations) -> Self {
        let Progress { records, games, gomoku, puzzles, .. } = progress;
        let gomoku_in_play = gomoku.session(None).is_ok_and(|it| it.game.outcome().is_none());
        Self {
            stars: total(records.stars.values().map(|&stars| stars.into())),
            sheep: progress.sheep_count(),
            games_won: records.statistics.wins() as usize,
            dailies_won: records.daily.wins() as usize,
            gomoku_wins: total(gomoku.results.values().map(|results| results.won)),
            gomoku_games: made.gomoku_games.len(),
            puzzles_solved: puzzles.solved(gomoku) as usize,
            unfinished: games.saved().filter(|game| game.can_continue()).count()
                + usize::from(gomoku_in_play),
            my_levels: made.levels.len(),
            draft_tiles: made.draft.sketch.tile_count(),
        }
    }
}

fn total(counts: impl Iterator<Item = u32>) -> usize {
    counts.fold(0, u32::saturating_add) as usize
}
