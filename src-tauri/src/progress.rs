use serde::{Deserialize, Serialize};

use crate::settings::Settings;
use crate::tiles::{Records, Table};

/// Raise this with any change that an earlier release would misread or drop, and migrate older
/// saves in `storage::format`.
pub const FORMAT_VERSION: u64 = 1;

/// Everything that is kept between runs.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Progress {
    pub settings: Settings,
    /// The tile games in progress.
    pub table: Table,
    /// What finished tile games have left behind.
    pub records: Records,
}
