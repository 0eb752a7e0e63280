//! The built-in boards. They are data, in the crate's `levels` folder; docs/levels.md explains it.
//!
//! ```
//! let level = sheepfold_tiles::levels::find("meadow-1").ok_or("no such level")?;
//! let dealt = level.deal(1)?;
//! assert_eq!(dealt.deal.solution().map(<[_]>::len), Some(18));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod catalog;
mod generator;
mod geometry;
mod level;
mod mirror;
mod picture;
mod steps;

use catalog::CATALOG;
pub use level::{Chapter, FaceSet, Lesson, Level, Pattern};

pub(crate) use catalog::daily_plan;

pub fn classics() -> &'static [Level] {
    &CATALOG.classics
}

pub fn campaign() -> &'static [Chapter] {
    &CATALOG.campaign
}

/// The classics, then the campaign in order.
pub fn all() -> impl Iterator<Item = &'static Level> {
    classics().iter().chain(campaign().iter().flat_map(|chapter| &chapter.levels))
}

pub fn find(id: &str) -> Option<&'static Level> {
    all().find(|level| level.id == id)
}

/// Every named layout, for free play: the generator's sizes, the pictures, the classic boards.
pub fn patterns() -> &'static [Pattern] {
    &CATALOG.patterns
}
