use serde::{Deserialize, Deserializer, Serialize, de};
use sheepfold_tiles::levels::FaceSet;
use ts_rs::TS;

/// The player's choices. `None` follows the system, or for faces the level.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct Settings {
    pub language: Option<Language>,
    pub theme: Option<Theme>,
    pub high_contrast: Option<bool>,
    pub faces: Option<FaceSet>,
    pub sound: bool,
    pub music_volume: Volume,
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
            high_contrast: None,
            faces: None,
            sound: true,
            music_volume: Volume(50),
            haptics: true,
            reduce_motion: false,
            warn_when_lost: false,
            move_numbers: false,
        }
    }
}

/// In percent.
#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct Volume(u8);

impl<'de> Deserialize<'de> for Volume {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match u8::deserialize(deserializer)? {
            percent @ 0..=100 => Ok(Self(percent)),
            _ => Err(de::Error::custom("a volume is at most 100")),
        }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Language {
    En,
    /// In Simplified characters.
    Zh,
    #[serde(rename = "zh-Hant")]
    ZhHant,
    Ja,
    Ko,
    Es,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Theme {
    Light,
    Dark,
}
