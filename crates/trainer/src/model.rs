//! The network in floating point, with its gradient.
//!
//! Sums run in a fixed order and `libm` does the rest, so every machine fits the same weights.

use std::array::from_fn;

use multiversion::multiversion;
use sheepfold_gomoku::Color;
use sheepfold_gomoku::engine::network::{CHANNELS, FULL, HIDDEN, Line, SUM_DIVISOR, VIEW, Weights};

use crate::samples::Sample;

/// How much an error in the chance counts beside one in the choice of move.
const VALUE_WEIGHT: f32 = 4.0;

type Channels = [f32; CHANNELS];

pub fn chance(logit: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-logit))
}

/// What the network made of one sample.
#[derive(Default)]
pub struct Answer {
    pub value: f32,
    /// One for each candidate, where the sample has a best move.
    pub logits: Vec<f32>,
}

pub struct Model {
    pub weights: Weights<f32>,
    pub gradient: Weights<f32>,
    /// Each line's traits as the mover sees them, with black to move, and as the opponent does.
    traits: Vec<[[usize; 5]; 2]>,
    /// For each line that this batch has met, its place in `met`.
    places: Vec<Option<u16>>,
    met: Vec<Met>,
    /// The sample's points, clipped, and the places of their lines.
    points: Vec<(Channels, [u16; 4])>,
}

#[repr(align(64))]
struct Met {
    channels: Channels,
    gradient: Channels,
    line: Line,
}

impl Model {
    pub fn new(weights: Weights<f32>) -> Self {
        Self {
            weights,
            gradient: Weights::filled(0.0),
            traits: Line::all().map(|line| Color::BOTH.map(|color| line.traits(color))).collect(),
            places: vec![None; Line::COUNT],
            met: Vec::new(),
            points: Vec::new(),
        }
    }

    /// Answers a sample and, when `learning`, adds to the gradient of the batch.
    pub fn answer(&mut self, sample: &Sample, learning: bool) -> Answer {
        answer(self, sample, learning)
    }

    /// Completes the gradient of a batch. The weights may change only after this.
    pub fn end_batch(&mut self) {
        end_batch(self);
    }

    #[inline(always)]
    fn meet(&mut self, line: Line) -> u16 {
        if let Some(place) = self.places[line.index()] {
            return place;
        }
        let mut channels = [0.0; CHANNELS];
        for (view, traits) in views(&mut channels).zip(self.traits[line.index()]) {
            for at in traits {
                add(view, &self.weights.traits[at], 1.0);
            }
        }
        // Rounded as the engine rounds them, so that the fit allows for it.
        for channel in &mut channels {
            *channel = (*channel * f32::from(FULL)).round_ties_even() / f32::from(FULL);
        }
        self.met.push(Met { channels, gradient: [0.0; CHANNELS], line });
        *self.places[line.index()].insert(self.met.len() as u16 - 1)
    }

    /// Fills in `points`, and gives their sum.
    #[inline(always)]
    fn look(&mut self, sample: &Sample) -> Channels {
        let mut sum = [0.0; CHANNELS];
        self.points.clear();
        for &(lines, times) in &sample.features.points {
            let (mut point, mut places) = ([0.0; CHANNELS], [0; 4]);
            for (place, line) in places.iter_mut().zip(lines) {
                *place = self.meet(line);
            }
            for place in places {
                add(&mut point, &self.met[usize::from(place)].channels, 1.0);
            }
            for channel in &mut point {
                *channel = channel.clamp(0.0, 1.0);
            }
            add(&mut sum, &point, f32::from(times) / SUM_DIVISOR as f32);
            self.points.push((point, places));
        }
        sum
    }

    /// Passes back to the lines the gradients of the sum and of the candidates' logits.
    #[inline(always)]
    fn blame_lines(&mut self, sample: &Sample, sum: &Channels, taste: &Channels, logits: &[f32]) {
        let counts = sample.features.points.iter().map(|&(_, times)| f32::from(times));
        for (at, ((point, places), times)) in self.points.iter().zip(counts).enumerate() {
            let (times, logit) = (times / SUM_DIVISOR as f32, logits.get(at).unwrap_or(&0.0));
            let mut gradient = [0.0; CHANNELS];
            for at in 0..CHANNELS {
                let passes = (point[at] > 0.0) & (point[at] < 1.0);
                gradient[at] = if passes { times * sum[at] + logit * taste[at] } else { 0.0 };
            }
            for &place in places {
                add(&mut self.met[usize::from(place)].gradient, &gradient, 1.0);
            }
        }
    }
}

#[multiversion(targets("x86_64+avx512f+avx512vl+avx512dq", "x86_64+avx2"))]
fn answer(model: &mut Model, sample: &Sample, learning: bool) -> Answer {
    let mover = sample.features.mover;
    let sum = turned_to(model.look(sample), mover);
    let Model { weights, gradient, points, .. } = model;
    let mut hidden = weights.hidden_bias;
    for (unit, weights) in hidden.iter_mut().zip(&weights.hidden) {
        *unit = (*unit + dot(weights, &sum)).max(0.0);
    }
    let value = dot(&weights.value, &hidden) + weights.value_bias;
    let mut taste = weights.policy_bias;
    for (channel, weights) in taste.iter_mut().zip(&weights.policy) {
        *channel += dot(weights, &hidden);
    }
    let taste = turned_to(taste, mover);
    let candidates = if sample.best.is_some() { &sample.features.candidates[..] } else { &[] };
    let mut logits = Vec::with_capacity(candidates.len());
    for (candidate, (point, _)) in candidates.iter().zip(points.iter()) {
        let [last, earlier] =
            from_fn(|back| weights.nearness[back][usize::from(candidate.offsets[back])]);
        logits.push(dot(&taste, point) + last + earlier);
    }
    if !learning {
        return Answer { value, logits };
    }

    let mut logit_errors = softmax(&logits);
    if let Some(best) = sample.best {
        logit_errors[best] -= 1.0;
    }
    let mut taste_error = [0.0; CHANNELS];
    for ((candidate, (point, _)), &error) in candidates.iter().zip(&*points).zip(&logit_errors) {
        add(&mut taste_error, point, error);
        for (nearness, offset) in gradient.nearness.iter_mut().zip(candidate.offsets) {
            nearness[usize::from(offset)] += error;
        }
    }
    let taste_error = turned_to(taste_error, mover);
    let value_error = VALUE_WEIGHT * (chance(value) - sample.chance);
    let mut hidden_error = [0.0; HIDDEN];
    add(&mut hidden_error, &weights.value, value_error);
    add(&mut gradient.value, &hidden, value_error);
    gradient.value_bias += value_error;
    add(&mut gradient.policy_bias, &taste_error, 1.0);
    for (channel, &error) in taste_error.iter().enumerate() {
        add(&mut gradient.policy[channel], &hidden, error);
        add(&mut hidden_error, &weights.policy[channel], error);
    }
    let mut sum_error = [0.0; CHANNELS];
    for unit in (0..HIDDEN).filter(|&unit| hidden[unit] > 0.0) {
        gradient.hidden_bias[unit] += hidden_error[unit];
        add(&mut gradient.hidden[unit], &sum, hidden_error[unit]);
        add(&mut sum_error, &weights.hidden[unit], hidden_error[unit]);
    }
    model.blame_lines(sample, &turned_to(sum_error, mover), &taste, &logit_errors);
    Answer { value, logits }
}

#[multiversion(targets("x86_64+avx512f+avx512vl+avx512dq", "x86_64+avx2"))]
fn end_batch(model: &mut Model) {
    for met in &mut model.met {
        model.places[met.line.index()] = None;
        for (view, traits) in views(&mut met.gradient).zip(model.traits[met.line.index()]) {
            for at in traits {
                add(&mut model.gradient.traits[at], view, 1.0);
            }
        }
    }
    model.met.clear();
}

pub fn softmax(logits: &[f32]) -> Vec<f32> {
    let top = logits.iter().copied().fold(f32::MIN, f32::max);
    // The floor keeps clear of subnormal numbers, which are slow.
    let mut shares: Vec<_> = logits.iter().map(|at| libm::expf((at - top).max(-20.0))).collect();
    let total: f32 = shares.iter().sum();
    shares.iter_mut().for_each(|share| *share /= total);
    shares
}

fn views(channels: &mut Channels) -> impl Iterator<Item = &mut [f32; VIEW]> {
    channels.as_chunks_mut().0.iter_mut()
}

/// From black's view and then white's to the mover's and then the opponent's, or back.
#[inline(always)]
fn turned_to(mut channels: Channels, mover: Color) -> Channels {
    if mover == Color::White {
        let (black, white) = channels.split_at_mut(VIEW);
        black.swap_with_slice(white);
    }
    channels
}

#[inline(always)]
fn add<const N: usize>(sum: &mut [f32; N], more: &[f32; N], times: f32) {
    for at in 0..N {
        sum[at] += times * more[at];
    }
}

#[inline(always)]
fn dot<const N: usize>(left: &[f32; N], right: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 16];
    for (left, right) in left.as_chunks::<16>().0.iter().zip(right.as_chunks::<16>().0) {
        for lane in 0..16 {
            lanes[lane] += left[lane] * right[lane];
        }
    }
    for width in [8, 4, 2, 1] {
        for lane in 0..width {
            lanes[lane] += lanes[lane + width];
        }
    }
    lanes[0]
}
