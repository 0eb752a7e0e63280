//! The tile game inside the app: its modes, its games in progress and its records.

pub mod advice;
pub mod catalogue;
mod daily_log;
mod origin;
pub mod play;
mod records;
pub mod review;
mod scores;
mod session;
mod source;
mod statistics;
mod table;
mod turn;

pub use daily_log::DailyView;
pub use origin::{Mode, Origin};
pub use records::{Records, Reward};
pub use scores::{Score, ScoreTable};
pub use session::{GameId, Session};
pub use source::{Circumstances, Source, assess};
pub use statistics::Statistics;
pub use table::Table;
pub use turn::{GameSummary, Turn};
