//! Gomoku inside the app: the game in progress, puzzles, reviews and game records.

mod analyst;
mod error;
pub mod files;
pub mod play;
pub mod puzzles;
pub mod review;
mod session;
pub mod shelf;
mod table;
mod view;

pub use error::GomokuError;
pub use session::{GameId, Session, Setup};
pub use table::{Summary, Table};
pub use view::GameView;
