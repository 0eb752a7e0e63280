//! What is kept between runs, but for My levels, the draft and finished games of Gomoku.

mod goals;
mod migration;
mod move_log;
mod salvage;
mod save;
mod settings;
mod store;

pub use goals::Goal;
pub use save::Progress;
pub use settings::Settings;
pub use store::{ProgressRecovery, ProgressStore};
