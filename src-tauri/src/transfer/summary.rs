use serde::Serialize;
use ts_rs::TS;

use super::bundle::Creations;
use crate::progress::Progress;

/// Progress in the figures by which a player would know it.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ProgressSummary")]
pub struct Summary {
    stars: usize,
    games_won: usize,
    dailies_won: usize,
    gomoku_wins: usize,
    puzzles_solved: usize,
    unfinished: usize,
    my_levels: usize,
    draft_tiles: usize,
}

impl Summary {
    pub fn of(Progress { records, table, gomoku, .. }: &Progress, made: &Creations) -> Self {
        let gomoku = gomoku.summary();
        let gomoku_in_play = gomoku.game.is_some_and(|game| game.position.outcome.is_none());
        Self {
            stars: total(records.stars.values().map(|&stars| stars.into())),
            games_won: total(records.statistics.by_difficulty.values().map(|tally| tally.won)),
            dailies_won: records.daily.wins() as usize,
            gomoku_wins: total(gomoku.results.values().map(|results| results.won)),
            puzzles_solved: gomoku.puzzles.iter().filter(|puzzle| puzzle.solved).count(),
            unfinished: table.games().filter(|game| game.can_continue()).count()
                + usize::from(gomoku_in_play),
            my_levels: made.levels.len(),
            draft_tiles: made.draft.sketch.tile_count(),
        }
    }
}

fn total(counts: impl Iterator<Item = u32>) -> usize {
    counts.fold(0, u32::saturating_add) as usize
}
