use serde::{Deserialize, Serialize};
use sheepfold_tiles::levels::FaceSet;
use ts_rs::TS;

/// The player's choices. `None` follows the system, or for faces the level.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct Settings {
    pub language: Option<Language>,
    pub theme: Option<Theme>,
    pub faces: Option<FaceSet>,
    pub sound: bool,
    pub haptics: bool,
    /// Even where the system does not ask for it.
    pub reduce_motion: bool,
    pub warn_when_lost: bool,
    /// On Gomoku stones.
    pub move_numbers: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: None,
            faces: None,
            sound: true,
            haptics: true,
            reduce_motion: false,
            warn_when_lost: false,
            move_numbers: false,
        }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Language {
    En,
    Zh,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Theme {
    Light,
    Dark,
}
