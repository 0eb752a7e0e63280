//! Fits the weights to samples with AdamW.

use std::fmt;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use sheepfold_gomoku::engine::network::{UNIT, Weights};

use crate::math::{sigmoid, softmax};
use crate::model::Model;
use crate::samples::Sample;

const BATCH: usize = 256;
/// The rate rises to this, and then falls evenly to nothing.
const PEAK_RATE: f32 = 0.004;
const DECAY: f32 = 0.03;
/// The decay rates of the running means of the gradient and of its square.
const BETAS: [f32; 2] = [0.9, 0.995];
const WARM_UP_STEPS: f32 = 200.0;
/// How far from zero each of [`Weights::parts`] starts.
const INITIAL_RANGES: [f32; 8] = [0.03, 0.15, 0.0, 0.2, 0.0, 0.05, 0.3, 0.0];

/// Calls `report` after each pass over the samples.
pub fn fit(samples: &[Sample], passes: usize, mut report: impl FnMut(&mut Model)) -> Weights<i16> {
    let mut rng = Pcg64Mcg::seed_from_u64(0);
    let mut model = Model::new(Weights::filled(0.0));
    for (part, spread) in model.weights.parts().into_iter().zip(INITIAL_RANGES) {
        part.fill_with(|| spread * rng.random_range(-1.0..1.0));
    }
    let mut moments = Weights::filled([0.0; 2]);
    let mut order: Vec<&Sample> = samples.iter().collect();
    let (mut step, steps) = (0.0, (passes * samples.len().div_ceil(BATCH)) as f32);
    for _ in 0..passes {
        order.shuffle(&mut rng);
        for batch in order.chunks(BATCH) {
            batch.iter().for_each(|sample| drop(model.predict(sample, true)));
            model.end_batch();
            step += 1.0;
            let rate = PEAK_RATE * (step / WARM_UP_STEPS).min(1.0 - step / steps);
            adamw_step(&mut model, &mut moments, rate);
        }
        report(&mut model);
    }
    rounded(model.weights)
}

fn adamw_step(model: &mut Model, moments: &mut Weights<[f32; 2]>, rate: f32) {
    /// Keeps the means of unused weights clear of subnormal numbers, which are slow.
    const TINY: f32 = 1e-12;
    /// Keeps the occasional gradients of a rare feature from counting as much as steady ones.
    const EPSILON: f32 = 0.02;
    let parts = model.weights.parts().into_iter().zip(model.gradient.parts()).zip(moments.parts());
    for ((weights, gradient), moments) in parts {
        for ((weight, slope), [mean, square]) in weights.iter_mut().zip(gradient).zip(moments) {
            let slope = std::mem::take(slope) + TINY;
            *mean += (1.0 - BETAS[0]) * (slope - *mean);
            *square += (1.0 - BETAS[1]) * (slope * slope - *square);
            *weight -= rate * (*mean / (square.sqrt() + EPSILON) + DECAY * *weight);
        }
    }
}

fn rounded(mut weights: Weights<f32>) -> Weights<i16> {
    let mut rounded = Weights::filled(0);
    for (whole, exact) in
        rounded.parts().into_iter().flatten().zip(weights.parts().into_iter().flatten())
    {
        *whole = (*exact * UNIT as f32).round() as i16;
    }
    rounded
}

/// How far a model is from some samples.
pub struct Metrics {
    /// The root mean square error in the chance of winning.
    pub chance: f64,
    /// The policy's mean cross-entropy against the search's best move.
    pub cross_entropy: f64,
    /// How often it ranked the best move first.
    pub accuracy: f64,
}

impl Metrics {
    pub fn of(model: &mut Model, samples: &[Sample]) -> Self {
        let (mut squares, mut cross_entropy, mut accuracy, mut choices) = (0.0, 0.0, 0.0, 0.0);
        for sample in samples {
            let prediction = model.predict(sample, false);
            squares += f64::from(sigmoid(prediction.value) - sample.chance).powi(2);
            if let Some(best) = sample.best {
                let shares = softmax(&prediction.logits);
                cross_entropy -= f64::from(shares[best]).ln();
                accuracy += f64::from(shares.iter().all(|&share| share <= shares[best]));
                choices += 1.0;
            }
        }
        model.end_batch();
        let chance = (squares / samples.len() as f64).sqrt();
        Self { chance, cross_entropy: cross_entropy / choices, accuracy: accuracy / choices }
    }
}

impl fmt::Display for Metrics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { chance, cross_entropy, accuracy } = self;
        let accuracy = 100.0 * accuracy;
        write!(
            f,
            "chance off by {chance:.4}, cross-entropy {cross_entropy:.4}, best move first {accuracy:.1}%"
        )
    }
}

#[cfg(test)]
mod tests {
    use sheepfold_gomoku::engine::network::{CLIP_MAX, Features, Network};
    use sheepfold_gomoku::{Game, Rule, Size};

    use super::*;
    use crate::play::self_play;
    use crate::samples;

    fn samples_of(seeds: std::ops::Range<u64>) -> Vec<Sample> {
        seeds.flat_map(|seed| samples::of(&self_play(200, seed)).unwrap()).collect()
    }

    fn exact(mut rounded: Weights<i16>) -> Model {
        let mut weights = Weights::filled(0.0);
        let wholes = rounded.parts().into_iter().flatten();
        for (exact, whole) in weights.parts().into_iter().flatten().zip(wholes) {
            *exact = f32::from(*whole) / UNIT as f32;
        }
        Model::new(weights)
    }

    #[test]
    fn a_fit_learns_what_holds_in_other_games_and_repeats_exactly() {
        let (training, held_out) = (samples_of(0..60), samples_of(60..70));
        let [before, after] = [0, 20].map(|passes| fit(&training, passes, |_| {}));
        assert!(after.clone().into_bytes() == fit(&training, 20, |_| {}).into_bytes());
        let [before, after] = [before, after].map(|fit| Metrics::of(&mut exact(fit), &held_out));
        assert!(after.accuracy > 3.0 * before.accuracy, "{before}, then {after}");
        assert!(after.chance < 0.9 * before.chance, "{before}, then {after}");
    }

    #[test]
    fn the_engine_works_out_move_by_move_what_the_model_does_at_once() {
        let mut weights =
            Weights::from_bytes(include_bytes!("../../gomoku/data/network.bin")).unwrap();
        // The two round a channel's halves differently, so leave none.
        let step = UNIT as i16 / CLIP_MAX;
        weights
            .embeddings
            .as_flattened_mut()
            .iter_mut()
            .for_each(|weight| *weight -= *weight % step);
        let (network, mut model) = (Network::new(weights.clone()), exact(weights));
        let mut compared = 0;
        for rule in Rule::ALL {
            let mut game =
                Game::new(rule, if rule == Rule::Standard { Size::LARGE } else { Size::STANDARD });
            for played in self_play(200, rule as u64) {
                if game.play(played.point).is_err() {
                    break;
                }
                let Some(features) = Features::of(&game) else { continue };
                let points: Vec<_> = features.candidates.iter().map(|other| other.point).collect();
                let (value, logits) = network.logits(&game, &points);
                let prediction =
                    model.predict(&Sample { features, chance: 0.5, best: Some(0) }, false);
                let pairs =
                    logits.into_iter().zip(prediction.logits).chain([(value, prediction.value)]);
                for (whole, exact) in pairs {
                    assert!((whole - exact).abs() < 0.2, "{whole} for {exact}\n{}", game.board());
                    compared += 1;
                }
            }
        }
        assert!(compared > 1_000);
    }
}
