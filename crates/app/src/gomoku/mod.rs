//! Gomoku inside the app: the game in progress, My games, the classic puzzles, reviews and records.

mod analysis;
mod clock;
mod error;
mod ladder;
mod my_games;
mod opened_records;
mod opening;
mod progress;
mod puzzles;
mod record_ref;
mod session;
mod setup;
mod similarity;
mod view;

pub use analysis::{
    AnalysisBoard, BoardEdit, EngineLines, GomokuReview, LiveAnalysis, OpenReview, Origin,
    ReviewId, SearchId,
};
pub use error::GomokuError;
pub use my_games::{GameFilter, KeptGame, KeptId, MyGames, MyGamesPage, PlayerNames};
pub use opened_records::{OpenedRecords, RecordFormat, RecordPage};
pub use progress::{GomokuProgress, GomokuSummary};
pub use puzzles::{CLASSIC_PUZZLES, classic_puzzles};
pub use record_ref::RecordRef;
pub use session::GomokuSession;
pub use setup::GomokuSetup;
pub use view::{GameHint, GomokuPosition, GomokuView};
