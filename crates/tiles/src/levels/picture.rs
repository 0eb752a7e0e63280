//! Boards drawn as text.
//!
//! A line is a tile high and a character half a tile wide. A digit or letter (`a` is 10) marks a
//! tile's top left and says how many layers rise there. Odd layers lie on the marks; even layers
//! lie across the joints between them, which ties the pile together. A sign may follow a mark:
//!
//! | sign | meaning |
//! |---|---|
//! | `:` | an open fan, each tile three units lower than the one beneath |
//! | `<` `>` | a blind stack, each tile one unit further that way |

use std::cmp::Reverse;

use serde::Deserialize;

use super::geometry::{HALF_TILE, fan};
use super::mirror::{Mirror, trim_to_threes};
use crate::sort::CompactSort;
use crate::{Place, TILE_SIZE};

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(try_from = "String")]
pub struct Picture {
    /// The marks that are woven together, each with its number of layers as `z`.
    marks: Vec<Place>,
    fans: Vec<Place>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line} of the picture has a stray {found:?}")]
pub struct StraySign {
    line: i32,
    found: char,
}

impl TryFrom<String> for Picture {
    type Error = StraySign;

    fn try_from(text: String) -> Result<Self, StraySign> {
        let mut picture = Self::default();
        for (row, line) in (0..).zip(text.lines()) {
            let stray = |found| StraySign { line: row + 1, found };
            let mut signs = (0..).zip(line.chars());
            while let Some((column, mark)) = signs.find(|&(_, sign)| sign != ' ') {
                let layers = mark.to_digit(36).filter(|&n| n > 0).ok_or(stray(mark))? as i32;
                let foot = Place::new(column * HALF_TILE, row * TILE_SIZE, 1);
                let blind = Place { blind: true, ..foot };
                match signs.next().map_or(' ', |(_, sign)| sign) {
                    ' ' => picture.marks.push(Place { z: layers, ..foot }),
                    ':' => picture.fans.extend(fan(foot, layers, (0, 3))),
                    '<' => picture.fans.extend(fan(blind, layers, (-1, 0))),
                    '>' => picture.fans.extend(fan(blind, layers, (1, 0))),
                    other => return Err(stray(other)),
                }
            }
        }
        Ok(picture)
    }
}

impl Picture {
    pub fn places(&self) -> Vec<Place> {
        let mirror = Mirror::of(&self.marks);
        let mut places = self.fans.clone();
        for z in 1..=self.marks.iter().map(|mark| mark.z).max().unwrap_or(0) {
            let reaching = self.marks.iter().filter(|mark| mark.z >= z);
            let layer: Vec<Place> = reaching.map(|&mark| Place { z, ..mark }).collect();
            places.extend(if z % 2 == 1 { layer } else { across_joints(&layer, mirror) });
        }
        trim_to_threes(&mut places);
        places
    }
}

/// Tiles that lie wholly on `tiles` and span two or more of them, those that span most first.
fn across_joints(tiles: &[Place], mirror: Mirror) -> Vec<Place> {
    let shifted = |place: Place, (right, down): (i32, i32)| Place {
        x: place.x + right * HALF_TILE,
        y: place.y + down * HALF_TILE,
        ..place
    };
    let quarters = [(0, 0), (1, 0), (0, 1), (1, 1)];
    let is_filled = |quarter: Place| {
        quarters.iter().any(|&(right, down)| tiles.contains(&shifted(quarter, (-right, -down))))
    };
    let spanned = |place: Place| tiles.iter().filter(|tile| tile.overlaps(place)).count();
    let mut joints: Vec<Place> = (tiles.iter())
        .flat_map(|&tile| quarters.map(|quarter| shifted(tile, quarter)))
        .filter(|&place| spanned(place) > 1)
        .filter(|&place| quarters.iter().all(|&quarter| is_filled(shifted(place, quarter))))
        .collect();
    joints.compact_sort_by_key(|&place| (Reverse(spanned(place)), mirror.distance(place), place.y));
    let mut laid: Vec<Place> = Vec::new();
    for &joint in &joints {
        let twin = mirror.twin(joint);
        let blocks_its_twin = twin != joint && twin.overlaps(joint) && joints.contains(&twin);
        if !blocks_its_twin && !laid.iter().any(|other| other.overlaps(joint)) {
            laid.push(joint);
        }
    }
    laid
}

#[cfg(test)]
mod tests {
    use super::*;

    fn places(text: &str) -> Vec<(i32, i32, i32, bool)> {
        let places = Picture::try_from(text.to_owned()).unwrap().places();
        places.iter().map(|place| (place.x, place.y, place.z, place.blind)).collect()
    }

    #[test]
    fn an_even_layer_lies_across_the_joint() {
        assert_eq!(places("2 2"), [(0, 0, 1, false), (8, 0, 1, false), (4, 0, 2, false)]);
        let block = places("3 3\n3 3");
        assert_eq!(Vec::from_iter(block.iter().filter(|tile| tile.2 == 2)), [&(4, 4, 2, false)]);
    }

    #[test]
    fn signs_fan_and_stack_tiles() {
        assert_eq!(places("3:"), [(0, 0, 1, false), (0, 3, 2, false), (0, 6, 3, false)]);
        assert_eq!(places("\n 3<"), [(4, 8, 1, true), (3, 8, 2, true), (2, 8, 3, true)]);
    }

    #[test]
    fn a_stray_sign_is_named_with_its_line() {
        let error = |text: &str| Picture::try_from(text.to_owned()).unwrap_err();
        assert_eq!(error("1\n11"), StraySign { line: 2, found: '1' });
        assert_eq!(error(" #"), StraySign { line: 1, found: '#' });
    }
}
