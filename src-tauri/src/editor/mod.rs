//! The level editor: the one draft, kept on disk at every change, and its way into My levels.

mod desk;
mod draft;
mod error;
mod measure;
mod saving;
mod start;
mod view;

pub use desk::{Desk, aim, current, edit, set_details};
pub use draft::{Details, Draft};
pub use error::EditorError;
pub use measure::{Measure, measure};
pub use saving::{Saving, save};
pub use start::{Start, start};
pub use view::EditorView;
