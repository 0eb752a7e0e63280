//! Boards before play: shapes, layouts and deals, and their limits.

mod checks;
mod deal;
mod deepen;
mod error;
mod file;
mod layout;
pub mod limits;
mod shape;
mod tile;

pub use deal::Deal;
pub use error::BoardError;
pub use file::{BoardFile, FileTile};
pub use layout::Layout;
pub use shape::Shape;
pub(crate) use shape::{check_tile_count, check_tile_limit};
pub use tile::{Kind, Place, TILE_SIZE, TileId};

/// The slots of a tray, unless a board says otherwise.
pub const STANDARD_TRAY: usize = 7;
