//! Export, import, reset and restore. The last three are one act: a bundle is offered, the player
//! sees what it would replace, and on accepting it the present progress becomes a backup.

mod backups;
mod bundle;
mod comparison;
mod error;
mod export_file;
mod journal;

pub use backups::{Backup, Backups, TransferCause};
pub use bundle::{Bundle, Creations};
pub use comparison::{Comparison, ProgressSummary};
pub use error::TransferError;
pub use export_file::{BEGINNING_BYTES, check_size, is_progress, limit, read, write};
pub use journal::{InterruptedImport, Journal};
