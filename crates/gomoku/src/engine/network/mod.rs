//! The small network that judges positions and ranks moves. `docs/gomoku.md` describes it.
//!
//! It works in whole numbers, so every processor gets the same answers. Sums wrap, so that no
//! position and no file of weights can make it panic.

mod features;
mod layer;
mod line;
mod sight;
mod weights;

use std::array::from_fn;
use std::sync::LazyLock;

pub use features::{Candidate, Features};
pub use line::Line;
pub(super) use sight::Sight;
pub use weights::{CHANNELS, FULL, HIDDEN, SUM_DIVISOR, UNIT, VIEW, Weights};

use layer::{Layer, dot};

use super::score::POINTS_PER_LOGIT;
use crate::Color;

/// A move is e times as likely to be the best as one whose promise is this much lower.
pub const PROMISE_PER_LOGIT: i32 = 64;
/// The value of 1 in the sum of the points' channels.
const SUM_UNIT: i32 = FULL as i32 * SUM_DIVISOR;
/// The value of 1 in the hidden layer and in a move's weights.
const HIDDEN_UNIT: i32 = 256;

/// Black's view and then white's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
struct Channels([i16; CHANNELS]);

impl Channels {
    const ZERO: Self = Self([0; CHANNELS]);

    /// Puts `mover`'s view first, or puts it back.
    #[inline(always)]
    fn turned_to(self, mover: Color) -> Self {
        let mut turned = self;
        if mover == Color::White {
            turned.0[..VIEW].copy_from_slice(&self.0[VIEW..]);
            turned.0[VIEW..].copy_from_slice(&self.0[..VIEW]);
        }
        turned
    }
}

pub struct Network {
    weights: Weights<i16>,
    /// What each line adds to its point's channels.
    lines: Vec<Channels>,
    hidden: Layer<CHANNELS, HIDDEN>,
    policy: Layer<HIDDEN, CHANNELS>,
}

impl Network {
    pub fn new(weights: Weights<i16>) -> Self {
        let step = UNIT / i32::from(FULL);
        let channels = |line: Line| {
            let traits = Color::BOTH.map(|color| line.traits(color));
            Channels(from_fn(|channel| {
                let weight = |at: usize| i32::from(weights.traits[at][channel % VIEW]);
                let sum: i32 = traits[channel / VIEW].map(weight).iter().sum();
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
    fn hidden(&self, sum: Channels, mover: Color) -> [i16; HIDDEN] {
        const SHIFT: u32 = (SUM_UNIT * UNIT / HIDDEN_UNIT).ilog2();
        let mut units = self.hidden.apply(&sum.turned_to(mover).0, SHIFT);
        units.iter_mut().for_each(|unit| *unit = (*unit).max(0));
        units
    }

    /// The score for the side to move.
    #[inline(always)]
    fn score(&self, hidden: &[i16; HIDDEN]) -> i32 {
        let Weights { value, value_bias, .. } = &self.weights;
        (dot(value, hidden) / HIDDEN_UNIT + i32::from(*value_bias)) * POINTS_PER_LOGIT / UNIT
    }

    /// What each of a point's channels adds to the promise of a move there.
    #[inline(always)]
    fn taste(&self, hidden: &[i16; HIDDEN], mover: Color) -> Channels {
        Channels(self.policy.apply(hidden, UNIT.ilog2())).turned_to(mover)
    }

    #[inline(always)]
    fn promise(&self, taste: &Channels, point: &Channels, offsets: [usize; 2]) -> i32 {
        const SHIFT: u32 = (FULL as i32 * HIDDEN_UNIT / PROMISE_PER_LOGIT).ilog2();
        let mut clipped = *point;
        clipped.0.iter_mut().for_each(|channel| *channel = clip(*channel));
        let [last, earlier] = &self.weights.nearness;
        let nearness = i32::from(last[offsets[0]]) + i32::from(earlier[offsets[1]]);
        (dot(&taste.0, &clipped.0) >> SHIFT) + (nearness >> (UNIT / PROMISE_PER_LOGIT).ilog2())
    }
}

#[inline(always)]
fn clip(channel: i16) -> i16 {
    channel.clamp(0, FULL)
}
