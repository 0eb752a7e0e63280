//! The level editor: the one draft, kept on disk at every change, and its way into My levels.

mod draft;
mod error;
mod measure;
mod saving;
mod store;
mod view;

pub use draft::{Draft, EditorStart, LevelDetails};
pub use error::EditorError;
pub use measure::{DraftGrade, measure};
pub use saving::{SaveMode, save};
pub use store::DraftStore;
pub use view::EditorView;
