//! The forward pass, from the accumulated channels to a score and to each move's policy score.

use std::array::from_fn;
use std::sync::LazyLock;

use super::layer::{Layer, dot};
use super::line::Line;
use super::weights::{CHANNELS, CLIP_MAX, HIDDEN, SIDE_CHANNELS, SUM_DIVISOR, UNIT, Weights};
use crate::Color;
use crate::engine::score::POINTS_PER_LOGIT;

/// A move is e times as likely to be the best as one whose policy score is this much lower.
pub const POLICY_PER_LOGIT: i32 = 64;
/// The value of 1 in the sum of the points' channels.
const SUM_UNIT: i32 = CLIP_MAX as i32 * SUM_DIVISOR;
/// The value of 1 in the hidden layer and in a move's weights.
const HIDDEN_UNIT: i32 = 256;

/// Black's view and then white's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub(super) struct Channels(pub [i16; CHANNELS]);

impl Channels {
    pub(super) const ZERO: Self = Self([0; CHANNELS]);

    /// Puts `mover`'s view first, or puts it back.
    #[inline(always)]
    fn oriented_for(self, mover: Color) -> Self {
        let mut turned = self;
        if mover == Color::White {
            turned.0[..SIDE_CHANNELS].copy_from_slice(&self.0[SIDE_CHANNELS..]);
            turned.0[SIDE_CHANNELS..].copy_from_slice(&self.0[..SIDE_CHANNELS]);
        }
        turned
    }
}

pub struct Network {
    weights: Weights<i16>,
    /// What each line adds to its point's channels.
    pub(super) lines: Vec<Channels>,
    hidden: Layer<CHANNELS, HIDDEN>,
    policy: Layer<HIDDEN, CHANNELS>,
}

impl Network {
    pub fn new(weights: Weights<i16>) -> Self {
        let step = UNIT / i32::from(CLIP_MAX);
        let channels = |line: Line| {
            let features = Color::BOTH.map(|color| line.features(color));
            Channels(from_fn(|channel| {
                let weight = |at: usize| i32::from(weights.embeddings[at][channel % SIDE_CHANNELS]);
                let sum: i32 = features[channel / SIDE_CHANNELS].map(weight).iter().sum();
                (sum + step / 2).div_euclid(step) as i16
            }))
        };
        Self {
            lines: Line::all().map(channels).collect(),
            hidden: Layer::new(&weights.hidden, &weights.hidden_bias, SUM_UNIT),
            policy: Layer::new(&weights.policy, &weights.policy_bias, HIDDEN_UNIT),
            weights,
        }
    }

    /// The network that `sheepfold-trainer fit` makes.
    pub fn built_in() -> &'static Self {
        static NETWORK: LazyLock<Network> = LazyLock::new(|| {
            let weights = Weights::from_bytes(include_bytes!("../../../data/network.bin"));
            Network::new(weights.expect("data/network.bin has every weight"))
        });
        &NETWORK
    }

    #[inline(always)]
    pub(super) fn hidden(&self, sum: Channels, mover: Color) -> [i16; HIDDEN] {
        const SHIFT: u32 = (SUM_UNIT * UNIT / HIDDEN_UNIT).ilog2();
        let mut units = self.hidden.apply(&sum.oriented_for(mover).0, SHIFT);
        units.iter_mut().for_each(|unit| *unit = (*unit).max(0));
        units
    }

    /// The score for the side to move.
    #[inline(always)]
    pub(super) fn score(&self, hidden: &[i16; HIDDEN]) -> i32 {
        let Weights { value, value_bias, .. } = &self.weights;
        (dot(value, hidden) / HIDDEN_UNIT + i32::from(*value_bias)) * POINTS_PER_LOGIT / UNIT
    }

    /// What each of a point's channels adds to the policy score of a move there.
    #[inline(always)]
    pub(super) fn policy_weights(&self, hidden: &[i16; HIDDEN], mover: Color) -> Channels {
        Channels(self.policy.apply(hidden, UNIT.ilog2())).oriented_for(mover)
    }

    #[inline(always)]
    pub(super) fn policy_score(
        &self,
        policy_weights: &Channels,
        point: &Channels,
        offsets: [usize; 2],
    ) -> i32 {
        const SHIFT: u32 = (CLIP_MAX as i32 * HIDDEN_UNIT / POLICY_PER_LOGIT).ilog2();
        let mut clipped = *point;
        clipped.0.iter_mut().for_each(|channel| *channel = clip(*channel));
        let [last, earlier] = &self.weights.distance_bias;
        let distance_bias = i32::from(last[offsets[0]]) + i32::from(earlier[offsets[1]]);
        (dot(&policy_weights.0, &clipped.0) >> SHIFT)
            + (distance_bias >> (UNIT / POLICY_PER_LOGIT).ilog2())
    }
}

#[inline(always)]
pub(super) fn clip(channel: i16) -> i16 {
    channel.clamp(0, CLIP_MAX)
}
