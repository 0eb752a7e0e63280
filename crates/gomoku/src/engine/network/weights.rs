//! The network's numbers, laid out alike for the engine, its trainer and its file.

use super::line::LINE_FEATURES;
use super::role::ROLES;

/// The channels in which one colour sees a point.
pub const SIDE_CHANNELS: usize = 32;
/// The mover's view and then the opponent's.
pub const CHANNELS: usize = 2 * SIDE_CHANNELS;
/// The second half of each view is also summed by region.
pub const REGION_CHANNELS: usize = CHANNELS / 2;
/// The sum of the points, and then that of the regions.
pub const INPUTS: usize = CHANNELS + REGION_CHANNELS;
pub const HIDDEN: usize = 64;
pub const SECOND: usize = 32;
/// The logit of winning, and how far a search is expected to raise it and to lower it.
pub const OUTPUTS: usize = 3;
/// Moves further than this from an earlier one, across or up, all count as equally far.
const FAR: usize = 5;
/// How many ways a move can lie from an earlier one.
pub const OFFSETS: usize = (FAR + 1) * (FAR + 1);

/// The stored value of a weight of 1.
pub const UNIT: i32 = 1024;
/// A point's channels are rounded to, and clipped at, this many steps.
pub const CLIP_MAX: i16 = 128;
/// The sums of points and of regions are divided by this.
pub const SUM_DIVISOR: i32 = 4;

#[derive(Clone)]
pub struct Weights<T> {
    /// A point's view starts as the sum of these over the features of its four lines.
    pub embeddings: Vec<[T; SIDE_CHANNELS]>,
    /// For each role of the mover. All but the first hold their difference from the first.
    pub heads: Vec<Head<T>>,
}

#[derive(Clone)]
pub struct Head<T> {
    /// A region's channel weighs its own sum and the other colour's, each by less than 1.
    pub region: [[T; REGION_CHANNELS]; 2],
    pub region_bias: [T; REGION_CHANNELS],
    pub hidden: [[T; INPUTS]; HIDDEN],
    pub hidden_bias: [T; HIDDEN],
    pub second: [[T; HIDDEN]; SECOND],
    pub second_bias: [T; SECOND],
    /// The outputs read both layers.
    pub hidden_outputs: [[T; HIDDEN]; OUTPUTS],
    pub second_outputs: [[T; SECOND]; OUTPUTS],
    pub output_bias: [T; OUTPUTS],
    /// What each channel of a point and of its regions is worth to a move there depends on the
    /// whole board.
    pub policy: [[T; HIDDEN]; INPUTS],
    pub policy_bias: [T; INPUTS],
    /// For how a move lies from the last one, and from the one before.
    pub distance_bias: [[T; OFFSETS]; 2],
}

impl<T: Copy> Head<T> {
    pub fn filled(value: T) -> Self {
        Self {
            region: [[value; _]; _],
            region_bias: [value; _],
            hidden: [[value; _]; _],
            hidden_bias: [value; _],
            second: [[value; _]; _],
            second_bias: [value; _],
            hidden_outputs: [[value; _]; _],
            second_outputs: [[value; _]; _],
            output_bias: [value; _],
            policy: [[value; _]; _],
            policy_bias: [value; _],
            distance_bias: [[value; _]; _],
        }
    }

    /// Every weight, in the order of the file.
    pub fn parts(&mut self) -> [&mut [T]; 12] {
        [
            self.region.as_flattened_mut(),
            &mut self.region_bias,
            self.hidden.as_flattened_mut(),
            &mut self.hidden_bias,
            self.second.as_flattened_mut(),
            &mut self.second_bias,
            self.hidden_outputs.as_flattened_mut(),
            self.second_outputs.as_flattened_mut(),
            &mut self.output_bias,
            self.policy.as_flattened_mut(),
            &mut self.policy_bias,
            self.distance_bias.as_flattened_mut(),
        ]
    }

    pub fn add(&mut self, mut other: Self, sum: impl Fn(T, T) -> T) {
        for (weights, others) in self.parts().into_iter().zip(other.parts()) {
            weights
                .iter_mut()
                .zip(others)
                .for_each(|(weight, other)| *weight = sum(*weight, *other));
        }
    }
}

impl<T: Copy> Weights<T> {
    pub fn filled(value: T) -> Self {
        Self {
            embeddings: vec![[value; SIDE_CHANNELS]; LINE_FEATURES],
            heads: vec![Head::filled(value); ROLES],
        }
    }

    /// The whole head of a role.
    pub fn head(&self, role: usize, sum: impl Fn(T, T) -> T) -> Head<T> {
        let mut head = self.heads[0].clone();
        if role != 0 {
            head.add(self.heads[role].clone(), sum);
        }
        head
    }

    /// Every weight, in the order of the file.
    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut T> {
        let heads = self.heads.iter_mut().flat_map(Head::parts).flatten();
        self.embeddings.as_flattened_mut().iter_mut().chain(heads)
    }
}

impl Weights<i16> {
    /// Reads little-endian 16-bit weights. `None` if there are too few or too many.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let mut weights = Self::filled(0);
        let (stored, odd_byte) = bytes.as_chunks();
        let mut stored = stored.iter();
        for weight in weights.iter_mut() {
            *weight = i16::from_le_bytes(*stored.next()?);
        }
        (stored.len() == 0 && odd_byte.is_empty()).then_some(weights)
    }

    pub fn into_bytes(mut self) -> Vec<u8> {
        self.iter_mut().flat_map(|weight| weight.to_le_bytes()).collect()
    }
}

/// The place in [`Head::distance_bias`] for a move so far across and up from an earlier one.
pub(super) fn offset(across: usize, up: usize) -> usize {
    across.max(up).min(FAR) * (FAR + 1) + across.min(up).min(FAR)
}
