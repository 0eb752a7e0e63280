use serde::Deserialize;

use super::picture::Picture;
use super::pile::Pile;
use super::steps::Steps;
use crate::{Layout, Place, TILE_SIZE};

pub const HALF_TILE: i32 = TILE_SIZE / 2;

/// The ways in which a level file can describe a board.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Board {
    Picture(Picture),
    Pile(Pile),
    Steps(Steps),
}

impl Board {
    /// The layout, with its top left corner at the origin and its tiles in place order.
    pub fn layout(&self, seed: u64) -> Layout {
        let mut places = match self {
            Self::Picture(picture) => picture.places(),
            Self::Pile(pile) => pile.places(seed),
            Self::Steps(steps) => steps.places(seed),
        };
        let left = places.iter().map(|place| place.x).min().unwrap_or(0);
        let top = places.iter().map(|place| place.y).min().unwrap_or(0);
        for place in &mut places {
            (place.x, place.y) = (place.x - left, place.y - top);
        }
        places.sort_by_key(|place| (place.z, place.y, place.x));
        Layout::blank(places).expect("built-in boards are valid for every seed")
    }
}

/// `count` piled tiles from `foot` up, each a `step` further than the one beneath.
pub fn fan(foot: Place, count: i32, step: (i32, i32)) -> impl Iterator<Item = Place> {
    (0..count).map(move |up| Place {
        x: foot.x + up * step.0,
        y: foot.y + up * step.1,
        z: foot.z + up,
        ..foot
    })
}
