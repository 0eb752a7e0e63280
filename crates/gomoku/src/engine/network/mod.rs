//! The small network that evaluates positions and orders moves. `docs/gomoku.md` describes it.
//!
//! It uses integer arithmetic, so every processor gets the same answers. Sums wrap, so that no
//! position and no file of weights can make it panic.

mod accumulator;
mod features;
mod inference;
mod layer;
mod line;
mod role;
mod tiling;
mod weights;

pub(super) use accumulator::Accumulator;
pub use features::{Candidate, EmptyPoint, Features};
pub use inference::Network;
pub use line::Line;
pub use role::{ROLES, role};
pub use tiling::Tiling;
pub use weights::{
    CHANNELS, CLIP_MAX, HIDDEN, Head, INPUTS, OUTPUTS, REGION_CHANNELS, SECOND, SIDE_CHANNELS,
    SUM_DIVISOR, UNIT, Weights,
};
