//! Left-right symmetry, which boards keep while tiles are added and taken away.

use std::cmp::Reverse;

use crate::Place;

/// The upright line through the middle of a board.
#[derive(Clone, Copy)]
pub struct Mirror {
    /// The sum of the `x` of any tile and of its twin.
    span: i32,
}

impl Mirror {
    pub fn of(places: &[Place]) -> Self {
        let xs = || places.iter().map(|place| place.x);
        Self { span: xs().min().unwrap_or(0) + xs().max().unwrap_or(0) }
    }

    pub fn twin(self, place: Place) -> Place {
        Place { x: self.span - place.x, ..place }
    }

    /// The same for a tile and its twin, and least in the middle.
    pub fn distance(self, place: Place) -> u32 {
        place.x.abs_diff(self.twin(place).x)
    }
}

/// Takes out the most deeply buried tiles, each with its twin, until the rest come in threes.
pub fn trim_to_threes(places: &mut Vec<Place>) {
    let mirror = Mirror::of(places);
    while !places.len().is_multiple_of(3) {
        let burial = |place: &&Place| {
            let covers = places.iter().filter(|other| other.covers(**place)).count();
            (Reverse(covers), place.z, mirror.distance(**place), place.y)
        };
        let Some(&buried) = places.iter().filter(|place| !place.blind).min_by_key(burial) else {
            return;
        };
        places.retain(|&place| place != buried && place != mirror.twin(buried));
    }
}
