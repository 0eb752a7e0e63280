//! The level workshop: boards opened from elsewhere, and the player's own levels.

mod design;
mod error;
mod level;
mod library;
mod play;

pub use design::{Design, LevelName};
pub use error::WorkshopError;
pub use level::{Level, LevelId};
pub use library::Library;
pub use play::Piece;

use crate::editor::Desk;
use crate::storage::Folder;

/// None of it is part of progress, so a move's save does not grow with it.
pub struct Workshop {
    pub library: Library,
    pub desk: Desk,
}

impl Workshop {
    pub fn new(folder: &Folder) -> Self {
        Self { library: Library::new(folder.child("levels")), desk: Desk::new(folder.clone()) }
    }
}
