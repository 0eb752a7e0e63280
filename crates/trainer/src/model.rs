//! The network in floating point, with its gradient.

use std::array::from_fn;

use multiversion::multiversion;
use sheepfold_gomoku::Color;
use sheepfold_gomoku::engine::network::{
    CHANNELS, CLIP_MAX, HIDDEN, Line, SIDE_CHANNELS, SUM_DIVISOR, Weights,
};

use crate::math::{add, dot, sigmoid, softmax};
use crate::samples::Sample;

/// How much an error in the chance counts beside one in the choice of move.
const VALUE_WEIGHT: f32 = 4.0;

type Channels = [f32; CHANNELS];

/// The network's outputs for one sample.
#[derive(Default)]
pub struct Prediction {
    pub value: f32,
    /// One for each candidate, where the sample has a best move.
    pub logits: Vec<f32>,
}

pub struct Model {
    pub weights: Weights<f32>,
    pub gradient: Weights<f32>,
    /// Each line's features as the mover sees them, with black to move, and as the opponent does.
    features: Vec<[[usize; 5]; 2]>,
    /// For each line seen in this batch, its slot in `cached`.
    slots: Vec<Option<u16>>,
    cached: Vec<CachedLine>,
    /// The sample's points, clipped, and the slots of their lines.
    points: Vec<(Channels, [u16; 4])>,
}

#[repr(align(64))]
struct CachedLine {
    channels: Channels,
    gradient: Channels,
    line: Line,
}

impl Model {
    pub fn new(weights: Weights<f32>) -> Self {
        Self {
            weights,
            gradient: Weights::filled(0.0),
            features: Line::all()
                .map(|line| Color::BOTH.map(|color| line.features(color)))
                .collect(),
            slots: vec![None; Line::COUNT],
            cached: Vec::new(),
            points: Vec::new(),
        }
    }

    /// Runs the network on a sample and, when `with_gradient`, adds to the gradient of the batch.
    pub fn predict(&mut self, sample: &Sample, with_gradient: bool) -> Prediction {
        predict(self, sample, with_gradient)
    }

    /// Completes the gradient of a batch. The weights may change only after this.
    pub fn end_batch(&mut self) {
        end_batch(self);
    }

    #[inline(always)]
    fn cache_line(&mut self, line: Line) -> u16 {
        if let Some(slot) = self.slots[line.index()] {
            return slot;
        }
        let mut channels = [0.0; CHANNELS];
        for (view, features) in views(&mut channels).zip(self.features[line.index()]) {
            for at in features {
                add(view, &self.weights.embeddings[at], 1.0);
            }
        }
        // Rounded as the engine rounds them, so that the fit allows for it.
        for channel in &mut channels {
            *channel = (*channel * f32::from(CLIP_MAX)).round_ties_even() / f32::from(CLIP_MAX);
        }
        self.cached.push(CachedLine { channels, gradient: [0.0; CHANNELS], line });
        *self.slots[line.index()].insert(self.cached.len() as u16 - 1)
    }

    /// Fills in `points`, and gives their sum.
    #[inline(always)]
    fn accumulate(&mut self, sample: &Sample) -> Channels {
        let mut sum = [0.0; CHANNELS];
        self.points.clear();
        for &(lines, times) in &sample.features.points {
            let (mut point, mut slots) = ([0.0; CHANNELS], [0; 4]);
            for (slot, line) in slots.iter_mut().zip(lines) {
                *slot = self.cache_line(line);
            }
            for slot in slots {
                add(&mut point, &self.cached[usize::from(slot)].channels, 1.0);
            }
            for channel in &mut point {
                *channel = channel.clamp(0.0, 1.0);
            }
            add(&mut sum, &point, f32::from(times) / SUM_DIVISOR as f32);
            self.points.push((point, slots));
        }
        sum
    }

    /// Passes back to the lines the gradients of the sum and of the candidates' logits.
    #[inline(always)]
    fn backpropagate_lines(
        &mut self,
        sample: &Sample,
        sum: &Channels,
        policy_weights: &Channels,
        logits: &[f32],
    ) {
        let counts = sample.features.points.iter().map(|&(_, times)| f32::from(times));
        for (at, ((point, slots), times)) in self.points.iter().zip(counts).enumerate() {
            let (times, logit) = (times / SUM_DIVISOR as f32, logits.get(at).unwrap_or(&0.0));
            let mut gradient = [0.0; CHANNELS];
            for at in 0..CHANNELS {
                let passes = (point[at] > 0.0) & (point[at] < 1.0);
                gradient[at] =
                    if passes { times * sum[at] + logit * policy_weights[at] } else { 0.0 };
            }
            for &slot in slots {
                add(&mut self.cached[usize::from(slot)].gradient, &gradient, 1.0);
            }
        }
    }
}

#[multiversion(targets("x86_64+avx512f+avx512vl+avx512dq", "x86_64+avx2"))]
fn predict(model: &mut Model, sample: &Sample, with_gradient: bool) -> Prediction {
    let mover = sample.features.mover;
    let sum = oriented_for(model.accumulate(sample), mover);
    let Model { weights, gradient, points, .. } = model;
    let mut hidden = weights.hidden_bias;
    for (unit, weights) in hidden.iter_mut().zip(&weights.hidden) {
        *unit = (*unit + dot(weights, &sum)).max(0.0);
    }
    let value = dot(&weights.value, &hidden) + weights.value_bias;
    let mut policy_weights = weights.policy_bias;
    for (channel, weights) in policy_weights.iter_mut().zip(&weights.policy) {
        *channel += dot(weights, &hidden);
    }
    let policy_weights = oriented_for(policy_weights, mover);
    let candidates = if sample.best.is_some() { &sample.features.candidates[..] } else { &[] };
    let mut logits = Vec::with_capacity(candidates.len());
    for (candidate, (point, _)) in candidates.iter().zip(points.iter()) {
        let [last, earlier] =
            from_fn(|back| weights.distance_bias[back][usize::from(candidate.offsets[back])]);
        logits.push(dot(&policy_weights, point) + last + earlier);
    }
    if !with_gradient {
        return Prediction { value, logits };
    }

    let mut logit_errors = softmax(&logits);
    if let Some(best) = sample.best {
        logit_errors[best] -= 1.0;
    }
    let mut policy_error = [0.0; CHANNELS];
    for ((candidate, (point, _)), &error) in candidates.iter().zip(&*points).zip(&logit_errors) {
        add(&mut policy_error, point, error);
        for (distance_bias, offset) in gradient.distance_bias.iter_mut().zip(candidate.offsets) {
            distance_bias[usize::from(offset)] += error;
        }
    }
    let policy_error = oriented_for(policy_error, mover);
    let value_error = VALUE_WEIGHT * (sigmoid(value) - sample.chance);
    let mut hidden_error = [0.0; HIDDEN];
    add(&mut hidden_error, &weights.value, value_error);
    add(&mut gradient.value, &hidden, value_error);
    gradient.value_bias += value_error;
    add(&mut gradient.policy_bias, &policy_error, 1.0);
    for (channel, &error) in policy_error.iter().enumerate() {
        add(&mut gradient.policy[channel], &hidden, error);
        add(&mut hidden_error, &weights.policy[channel], error);
    }
    let mut sum_error = [0.0; CHANNELS];
    for unit in (0..HIDDEN).filter(|&unit| hidden[unit] > 0.0) {
        gradient.hidden_bias[unit] += hidden_error[unit];
        add(&mut gradient.hidden[unit], &sum, hidden_error[unit]);
        add(&mut sum_error, &weights.hidden[unit], hidden_error[unit]);
    }
    model.backpropagate_lines(
        sample,
        &oriented_for(sum_error, mover),
        &policy_weights,
        &logit_errors,
    );
    Prediction { value, logits }
}

#[multiversion(targets("x86_64+avx512f+avx512vl+avx512dq", "x86_64+avx2"))]
fn end_batch(model: &mut Model) {
    for cached in &mut model.cached {
        model.slots[cached.line.index()] = None;
        for (view, features) in views(&mut cached.gradient).zip(model.features[cached.line.index()])
        {
            for at in features {
                add(&mut model.gradient.embeddings[at], view, 1.0);
            }
        }
    }
    model.cached.clear();
}

fn views(channels: &mut Channels) -> impl Iterator<Item = &mut [f32; SIDE_CHANNELS]> {
    channels.as_chunks_mut().0.iter_mut()
}

/// From black's view and then white's to the mover's and then the opponent's, or back.
#[inline(always)]
fn oriented_for(mut channels: Channels, mover: Color) -> Channels {
    if mover == Color::White {
        let (black, white) = channels.split_at_mut(SIDE_CHANNELS);
        black.swap_with_slice(white);
    }
    channels
}
