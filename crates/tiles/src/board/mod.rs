//! What lies on the table before the first pick.

mod deal;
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
pub(crate) use shape::check_tile_count;
pub use tile::{Kind, Place, TILE_SIZE, TileId};

/// The slots of a tray, unless a board says otherwise.
pub const STANDARD_TRAY: usize = 7;
