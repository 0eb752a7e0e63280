use crate::{Place, TILE_SIZE};

pub const HALF_TILE: i32 = TILE_SIZE / 2;

/// `count` piled tiles from `foot` up, each a `step` further than the one beneath.
pub fn fan(foot: Place, count: i32, step: (i32, i32)) -> impl Iterator<Item = Place> {
    (0..count).map(move |up| Place {
        x: foot.x + up * step.0,
        y: foot.y + up * step.1,
        z: foot.z + up,
        ..foot
    })
}
