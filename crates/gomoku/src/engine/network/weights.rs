//! The network's numbers, laid out alike for the engine, its trainer and its file.

use super::line::LINE_FEATURES;
use crate::grid::{CELLS, Cell, WIDTH};

/// The channels in which one colour sees a point.
pub const SIDE_CHANNELS: usize = 32;
/// The mover's view and then the opponent's.
pub const CHANNELS: usize = 2 * SIDE_CHANNELS;
pub const HIDDEN: usize = 32;
/// Moves further than this from an earlier one, across or up, all count as equally far.
const FAR: usize = 5;
/// How many ways a move can lie from an earlier one.
pub const OFFSETS: usize = (FAR + 1) * (FAR + 1);

/// The stored value of a weight of 1.
pub const UNIT: i32 = 1024;
/// A point's channels are rounded to, and clipped at, this many steps.
pub const CLIP_MAX: i16 = 128;
/// The sum of the points' channels is divided by this.
pub const SUM_DIVISOR: i32 = 4;

#[derive(Clone)]
pub struct Weights<T> {
    /// A point's view starts as the sum of these over the features of its four lines.
    pub embeddings: Vec<[T; SIDE_CHANNELS]>,
    pub hidden: [[T; CHANNELS]; HIDDEN],
    pub hidden_bias: [T; HIDDEN],
    pub value: [T; HIDDEN],
    pub value_bias: T,
    /// What each of a point's channels is worth to a move there depends on the whole board.
    pub policy: [[T; HIDDEN]; CHANNELS],
    pub policy_bias: [T; CHANNELS],
    /// For how a move lies from the last one, and from the one before.
    pub distance_bias: [[T; OFFSETS]; 2],
}

impl<T: Copy> Weights<T> {
    pub fn filled(value: T) -> Self {
        Self {
            embeddings: vec![[value; SIDE_CHANNELS]; LINE_FEATURES],
            hidden: [[value; CHANNELS]; HIDDEN],
            hidden_bias: [value; HIDDEN],
            value: [value; HIDDEN],
            value_bias: value,
            policy: [[value; HIDDEN]; CHANNELS],
            policy_bias: [value; CHANNELS],
            distance_bias: [[value; OFFSETS]; 2],
        }
    }

    /// Every weight, in the order of the file.
    pub fn parts(&mut self) -> [&mut [T]; 8] {
        [
            self.embeddings.as_flattened_mut(),
            self.hidden.as_flattened_mut(),
            &mut self.hidden_bias,
            &mut self.value,
            std::slice::from_mut(&mut self.value_bias),
            self.policy.as_flattened_mut(),
            &mut self.policy_bias,
            self.distance_bias.as_flattened_mut(),
        ]
    }
}

impl Weights<i16> {
    /// Reads little-endian 16-bit weights. `None` if there are too few or too many.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let mut weights = Self::filled(0);
        let (stored, odd_byte) = bytes.as_chunks();
        let mut stored = stored.iter();
        for weight in weights.parts().into_iter().flatten() {
            *weight = i16::from_le_bytes(*stored.next()?);
        }
        (stored.len() == 0 && odd_byte.is_empty()).then_some(weights)
    }

    pub fn into_bytes(mut self) -> Vec<u8> {
        self.parts().into_iter().flatten().flat_map(|weight| weight.to_le_bytes()).collect()
    }
}

/// The place in [`Weights::distance_bias`] for a move on `cell`. Without an earlier move it is 0.
pub(super) fn offset(cell: Cell, earlier: Option<Cell>) -> usize {
    const BY_DISTANCE: [[u8; WIDTH]; WIDTH] = {
        let mut offsets = [[0; WIDTH]; WIDTH];
        let mut at = 0;
        while at < CELLS {
            let (across, up) = (at % WIDTH, at / WIDTH);
            let (more, less) = if across > up { (across, up) } else { (up, across) };
            let (more, less) =
                (if more < FAR { more } else { FAR }, if less < FAR { less } else { FAR });
            offsets[up][across] = (more * (FAR + 1) + less) as u8;
            at += 1;
        }
        offsets
    };
    earlier.map_or(0, |earlier| {
        BY_DISTANCE[cell.y().abs_diff(earlier.y())][cell.x().abs_diff(earlier.x())].into()
    })
}
