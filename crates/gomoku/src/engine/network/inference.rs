//! The forward pass, from the accumulated channels to a score and to each move's policy score.

use std::array::from_fn;
use std::sync::OnceLock;

use wide::bytemuck::Pod;

use super::layer::{Layer, MulAdd, dot};
use super::line::Line;
use super::role::role;
use super::tiling::Tiling;
use super::weights::{
    CHANNELS, CLIP_MAX, HIDDEN, Head, INPUTS, REGION_CHANNELS, SECOND, SIDE_CHANNELS, SUM_DIVISOR,
    UNIT, Weights, offset,
};
use crate::engine::score::{Evaluation, MAX_EVAL, POINTS_PER_LOGIT};
use crate::grid::{Cell, WIDTH};
use crate::{Color, Rule};

/// A move is e times as likely to be the best as one whose policy score is this much lower.
pub const POLICY_PER_LOGIT: i32 = 64;
/// The value of 1 in the first layer's inputs.
const SUM_UNIT: i32 = CLIP_MAX as i32 * SUM_DIVISOR;
/// The value of 1 in a region, in the hidden layers and in a move's weights.
const HIDDEN_UNIT: i32 = 256;
/// A region's weights fill 16 bits. Its sums are scaled so that a product's high half is the result.
const REGION_WEIGHT_UNIT: i32 = 1 << 15;
const REGION_SCALE: i16 = ((HIDDEN_UNIT << 16) / REGION_WEIGHT_UNIT) as i16 / CLIP_MAX;
/// The width of the table of distance biases, which has an earlier move in its middle.
const SPAN: usize = 2 * WIDTH;

/// Black's view and then white's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub(super) struct Views<const N: usize>(pub [i16; N]);

pub(super) type Channels = Views<CHANNELS>;
pub(super) type RegionChannels = Views<REGION_CHANNELS>;

impl<const N: usize> Views<N> {
    pub(super) const ZERO: Self = Self([0; N]);
}

pub struct Network {
    /// What each line adds to its point's channels.
    pub(super) lines: Vec<Channels>,
    /// For each colour to move.
    pub(super) heads: [FastHead; 2],
}

impl Network {
    pub fn new(weights: &Weights<i16>, rule: Rule) -> Self {
        let step = UNIT / i32::from(CLIP_MAX);
        let channels = |line: Line| {
            let mut sums = [[step / 2; SIDE_CHANNELS]; 2];
            for (sums, color) in sums.iter_mut().zip(Color::BOTH) {
                for feature in line.features(rule, color) {
                    let added = sums.iter_mut().zip(weights.embeddings[feature]);
                    added.for_each(|(sum, weight)| *sum += i32::from(weight));
                }
            }
            Views(from_fn(|at| sums.as_flattened()[at].div_euclid(step) as i16))
        };
        let head = |mover| FastHead::new(weights.head(role(rule, mover), i16::wrapping_add), mover);
        Self { lines: Line::all().map(channels).collect(), heads: Color::BOTH.map(head) }
    }

    /// The network that `sheepfold-trainer fit` makes.
    pub fn built_in(rule: Rule) -> &'static Self {
        static NETWORKS: [OnceLock<Box<Network>>; 2] = [const { OnceLock::new() }; 2];
        NETWORKS[usize::from(rule == Rule::Renju)].get_or_init(|| {
            let weights = Weights::from_bytes(include_bytes!("../../../data/network.bin"));
            Box::new(Self::new(&weights.expect("data/network.bin has every weight"), rule))
        })
    }
}

/// A head, laid out for speed, and turned so that it reads black's view first.
pub(super) struct FastHead {
    weights: Head<i16>,
    region: [RegionChannels; 2],
    region_bias: RegionChannels,
    hidden: Layer<INPUTS, HIDDEN>,
    second: Layer<HIDDEN, SECOND>,
    policy: Layer<HIDDEN, INPUTS>,
    distance_bias: Box<[[i16; SPAN * SPAN]; 2]>,
}

/// Exchanges the two views in each part of the inputs.
fn swap_views<T>(inputs: &mut [T; INPUTS]) {
    let (points, regions) = inputs.split_at_mut(CHANNELS);
    points.rotate_left(CHANNELS / 2);
    regions.rotate_left(REGION_CHANNELS / 2);
}

impl FastHead {
    fn new(mut head: Head<i16>, mover: Color) -> Self {
        if mover == Color::White {
            for weights in head.region.iter_mut().chain([&mut head.region_bias]) {
                weights.rotate_left(REGION_CHANNELS / 2);
            }
            head.hidden.iter_mut().for_each(swap_views);
            swap_views(&mut head.policy);
            swap_views(&mut head.policy_bias);
        }
        let scale = (REGION_WEIGHT_UNIT / UNIT) as i16;
        let distance_bias = head.distance_bias.map(|biases| {
            let offset =
                |at: usize| offset((at % SPAN).abs_diff(WIDTH), (at / SPAN).abs_diff(WIDTH));
            from_fn(|at| biases[offset(at)] / (UNIT / POLICY_PER_LOGIT) as i16)
        });
        Self {
            region: head.region.map(|weights| Views(weights.map(|it| it.saturating_mul(scale)))),
            // Each of the two products is rounded down, by half a step on average.
            region_bias: Views(head.region_bias.map(|bias| bias / (UNIT / HIDDEN_UNIT) as i16 + 1)),
            hidden: Layer::new(&head.hidden, &head.hidden_bias, SUM_UNIT),
            second: Layer::new(&head.second, &head.second_bias, HIDDEN_UNIT),
            policy: Layer::new(&head.policy, &head.policy_bias, HIDDEN_UNIT),
            distance_bias: Box::new(distance_bias),
            weights: head,
        }
    }

    /// Fills in `regions` from the sums of the tiles, and gives their sum.
    #[inline(always)]
    pub(super) fn regions(
        &self,
        tiling: Tiling,
        tiles: &[RegionChannels],
        regions: &mut [RegionChannels],
    ) -> [i32; REGION_CHANNELS] {
        const HALF: usize = REGION_CHANNELS / 2;
        let high =
            |sum: i16, weight: i16| (i32::from(sum).wrapping_mul(weight.into()) >> 16) as i16;
        let ([own, other], bias) = (self.region, self.region_bias);
        let above = &tiles[tiling.corners()[2]..];
        let mut total = [0; REGION_CHANNELS];
        for ((region, low), up) in regions.iter_mut().zip(tiles.windows(2)).zip(above.windows(2)) {
            let (mut sum, mut out) = (RegionChannels::ZERO, RegionChannels::ZERO);
            for at in 0..REGION_CHANNELS {
                let low = low[0].0[at].wrapping_add(low[1].0[at]);
                let up = up[0].0[at].wrapping_add(up[1].0[at]);
                sum.0[at] = low.wrapping_add(up).wrapping_mul(REGION_SCALE);
            }
            for at in 0..REGION_CHANNELS {
                let mixed = high(sum.0[at], own.0[at]).wrapping_add(bias.0[at]);
                out.0[at] = mixed.wrapping_add(high(sum.0[at ^ HALF], other.0[at])).max(0);
            }
            for (total, &channel) in total.iter_mut().zip(&out.0) {
                *total = i32::from(channel).wrapping_add(*total);
            }
            *region = out;
        }
        total
    }

    #[inline(always)]
    pub(super) fn hidden<V: Pod>(
        &self,
        mul_add: impl MulAdd<V>,
        points: &Channels,
        regions: &[i32; REGION_CHANNELS],
    ) -> [i16; HIDDEN] {
        const REGION_SHIFT: u32 = (HIDDEN_UNIT * SUM_DIVISOR / SUM_UNIT).ilog2();
        let mut inputs = [0; INPUTS];
        inputs[..CHANNELS].copy_from_slice(&points.0);
        for at in 0..REGION_CHANNELS {
            inputs[CHANNELS + at] =
                (regions[at] >> REGION_SHIFT).clamp(i16::MIN.into(), i16::MAX.into()) as i16;
        }
        self.hidden.apply(mul_add, &inputs, (SUM_UNIT * UNIT / HIDDEN_UNIT).ilog2(), 0)
    }

    #[inline(always)]
    pub(super) fn evaluation<V: Pod>(
        &self,
        mul_add: impl MulAdd<V>,
        hidden: &[i16; HIDDEN],
    ) -> Evaluation {
        let second = self.second.apply(mul_add, hidden, UNIT.ilog2(), 0);
        let mut outputs = self.weights.output_bias.map(i32::from);
        let rows = self.weights.hidden_outputs.iter().zip(&self.weights.second_outputs);
        for (output, (of_hidden, of_second)) in outputs.iter_mut().zip(rows) {
            let sum =
                dot(mul_add, of_hidden, hidden).wrapping_add(dot(mul_add, of_second, &second));
            *output += sum / HIDDEN_UNIT;
        }
        let [logit, rise, fall] = outputs;
        let steps = |logits: i32| {
            (logits * Evaluation::STEPS_PER_LOGIT / UNIT).clamp(0, Evaluation::MAX_STEPS) as u8
        };
        let score = (logit * POINTS_PER_LOGIT / UNIT).clamp(-MAX_EVAL, MAX_EVAL);
        Evaluation { score, rise: steps(rise), fall: steps(fall) }
    }

    /// What each channel of a point, and then of its regions, adds to the score of a move there.
    #[inline(always)]
    pub(super) fn policy_weights<V: Pod>(
        &self,
        mul_add: impl MulAdd<V>,
        hidden: &[i16; HIDDEN],
    ) -> [i16; INPUTS] {
        self.policy.apply(mul_add, hidden, UNIT.ilog2(), i16::MIN)
    }

    /// What a move on `cell` gains by how it lies from the last move and the one before.
    #[inline(always)]
    pub(super) fn distance_score(&self, cell: Cell, recent: [Cell; 2]) -> i32 {
        let place = |cell: Cell| cell.y() * SPAN + cell.x();
        let bias = |back: usize| {
            let at = place(cell) + (WIDTH * SPAN + WIDTH - place(recent[back]));
            i32::from(self.distance_bias[back][at % (SPAN * SPAN)])
        };
        bias(0) + bias(1)
    }
}

/// A point's share of the policy score of a move there.
#[inline(always)]
pub(super) fn point_score<V: Pod>(
    mul_add: impl MulAdd<V>,
    weights: &[i16; INPUTS],
    point: &Channels,
) -> i32 {
    let mut clipped = Channels::ZERO;
    for at in 0..CHANNELS {
        clipped.0[at] = clip(point.0[at]);
    }
    dot(mul_add, &weights[..CHANNELS], &clipped.0)
        >> (i32::from(CLIP_MAX) * HIDDEN_UNIT / POLICY_PER_LOGIT).ilog2()
}

/// A region's share of the policy score of a move in it.
#[inline(always)]
pub(super) fn region_score<V: Pod>(
    mul_add: impl MulAdd<V>,
    weights: &[i16; INPUTS],
    region: &RegionChannels,
) -> i32 {
    dot(mul_add, &weights[CHANNELS..], &region.0)
        >> (HIDDEN_UNIT * HIDDEN_UNIT * SUM_DIVISOR / POLICY_PER_LOGIT).ilog2()
}

#[inline(always)]
pub(super) fn clip(channel: i16) -> i16 {
    channel.clamp(0, CLIP_MAX)
}
