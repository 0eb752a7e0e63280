use serde::Deserialize;

use super::generator::Generator;
use super::picture::Picture;
use super::steps::Steps;
use crate::Layout;
use crate::sort::CompactSort;

/// The ways in which a level file can describe a board.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Board {
    Picture(Picture),
    #[serde(rename = "pile")]
    Generated(Generator),
    Steps(Steps),
}

impl Board {
    /// The layout, with its top left corner at the origin and its tiles in place order.
    pub fn layout(&self, seed: u64) -> Layout {
        let mut places = match self {
            Self::Picture(picture) => picture.places(),
            Self::Generated(generator) => generator.places(seed),
            Self::Steps(steps) => steps.places(seed),
        };
        let left = places.iter().map(|place| place.x).min().unwrap_or(0);
        let top = places.iter().map(|place| place.y).min().unwrap_or(0);
        for place in &mut places {
            (place.x, place.y) = (place.x - left, place.y - top);
        }
        places.compact_sort_by_key(|place| (place.z, place.y, place.x));
        Layout::blank(places).expect("built-in boards are valid for every seed")
    }
}
