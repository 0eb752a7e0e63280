use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::error::{LibraryError, Result};

/// One line of any text, which may be empty. It is only ever shown: no path is made of it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(from = "String")]
pub struct LevelName(String);

impl LevelName {
    pub const MAX_CHARS: usize = 40;

    pub fn new(text: &str) -> Result<Self> {
        if text.trim().chars().count() > Self::MAX_CHARS {
            return Err(LibraryError::NameTooLong { limit: Self::MAX_CHARS });
        }
        Ok(Self::truncated(text))
    }

    /// As much of the text as fits, for a name that the player did not type.
    pub fn truncated(text: &str) -> Self {
        let printable = text.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
        Self(printable.take(Self::MAX_CHARS).collect::<String>().trim().into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<String> for LevelName {
    fn from(text: String) -> Self {
        Self::truncated(&text)
    }
}
