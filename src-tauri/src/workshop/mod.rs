//! The level workshop: boards opened from elsewhere, and the player's own levels.

mod cards;
mod design;
mod drop;
mod error;
pub mod export;
mod level;
mod library;
mod maps;
pub mod opened;
mod play;
mod trial;
pub mod verdict;

use std::path::PathBuf;
use std::sync::Mutex;

pub use cards::Listing;
pub use design::{Design, LevelName};
pub use drop::notice_drops;
pub use error::WorkshopError;
pub use level::{Level, LevelId};
pub use library::{Library, MAX_LEVELS};
pub use maps::MapCard;
pub use play::{Piece, rename};

use crate::editor::Desk;
use crate::storage::Folder;

/// None of it is part of progress, so a move's save does not grow with it.
pub struct Workshop {
    pub library: Library,
    pub desk: Desk,
    /// The file last dropped on the window, until it is read.
    dropped: Mutex<Option<PathBuf>>,
    maps: Mutex<Vec<maps::Entry>>,
    opened: Mutex<Option<opened::Opened>>,
}

impl Workshop {
    pub fn new(folder: &Folder) -> Self {
        Self {
            library: Library::new(folder.child("levels")),
            desk: Desk::new(folder.clone()),
            dropped: Mutex::default(),
            maps: Mutex::default(),
            opened: Mutex::default(),
        }
    }
}
