//! The layered triple-tile game.
//!
//! A [`Layout`] says where tiles lie, a [`Deal`] gives each its face, a [`Position`] is one moment
//! of play, and a [`Game`] is a deal plus its moves. Nothing here touches a file or a clock.
//!
//! ```
//! use sheepfold_tiles::{Deal, Game, Move, Status, TileId, ToolCounts};
//!
//! let deal: Deal = serde_json::from_str(
//!     r#"{ "tiles": [{ "x": 0, "y": 0, "z": 1, "kind": 4 },
//!                    { "x": 8, "y": 0, "z": 1, "kind": 4 },
//!                    { "x": 4, "y": 0, "z": 2, "kind": 4 }] }"#,
//! )?;
//! let mut game = Game::new(&deal, ToolCounts::UNLIMITED);
//! assert!(game.apply(Move::Pick(TileId(0))).is_err(), "the top tile covers it");
//! for id in [2, 0, 1] {
//!     game.apply(Move::Pick(TileId(id)))?;
//! }
//! assert_eq!((game.status(), game.score()), (Status::Won, 100));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
pub mod code;
pub mod daily;
pub mod dealer;
mod difficulty;
pub mod hint;
pub mod levels;
pub mod players;
pub mod puzzle;
pub mod read;
pub mod review;
mod rules;
pub mod sketch;
pub mod solver;
mod sort;

pub use board::*;
pub use difficulty::Difficulty;
pub use rules::*;
