//! Fits the weights to samples with AdamW.

use std::fmt;

use multiversion::multiversion;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use sheepfold_gomoku::Size;
use sheepfold_gomoku::engine::network::{UNIT, Weights};

use crate::math::{sigmoid, softmax};
use crate::model::Model;
use crate::samples::Sample;

const BATCH: usize = 512;
/// The rate rises to this, and then falls evenly to nothing.
const PEAK_RATE: f32 = 0.008;
const DECAY: f32 = 0.03;
/// The decay rates of the running means of the gradient and of its square.
const BETAS: [f32; 2] = [0.9, 0.995];
const WARM_UP_STEPS: f32 = 100.0;
/// Renju has fewer games, so its heads move from the first this much more slowly.
const RENJU_RATE: f32 = 0.25;
const RENJU_DECAY: f32 = 0.3;
/// How far from zero the embeddings start, and each part of the first head.
const INITIAL_EMBEDDINGS: f32 = 0.03;
const INITIAL_RANGES: [f32; 12] = [0.12, 0.1, 0.15, 0.0, 0.25, 0.0, 0.1, 0.1, 0.0, 0.05, 0.3, 0.0];
/// A region's channels start near this share of their own sums.
const INITIAL_REGION_SHARE: f32 = 0.25;

/// Calls `report` after each pass over the samples.
pub fn fit(samples: &[Sample], passes: usize, mut report: impl FnMut(&mut Model)) -> Weights<i16> {
    let mut rng = Pcg64Mcg::seed_from_u64(0);
    let mut weights = initial_weights(&mut rng);
    let mut model = Model::new(&weights, Size::STANDARD);
    let mut moments = [Weights::filled(0.0), Weights::filled(0.0)];
    let mut order: Vec<&Sample> = samples.iter().collect();
    let (mut step, steps) = (0.0, (passes * samples.len().div_ceil(BATCH)) as f32);
    for _ in 0..passes {
        order.shuffle(&mut rng);
        for batch in order.chunks(BATCH) {
            batch.iter().for_each(|sample| drop(model.predict(sample, true)));
            step += 1.0;
            let rate = PEAK_RATE * (step / WARM_UP_STEPS).min(1.0 - step / steps);
            adamw_step(&mut weights, model.take_gradient(), &mut moments, rate);
            model.load(&weights);
        }
        report(&mut model);
    }
    rounded(weights)
}

fn initial_weights(rng: &mut Pcg64Mcg) -> Weights<f32> {
    let mut weights = Weights::filled(0.0);
    let embeddings = (weights.embeddings.as_flattened_mut(), INITIAL_EMBEDDINGS);
    for (part, spread) in
        weights.heads[0].parts().into_iter().zip(INITIAL_RANGES).chain([embeddings])
    {
        part.fill_with(|| spread * rng.random_range(-1.0..1.0));
    }
    weights.heads[0].region[0].iter_mut().for_each(|weight| *weight += INITIAL_REGION_SHARE);
    weights
}

fn adamw_step(
    weights: &mut Weights<f32>,
    mut gradient: Weights<f32>,
    [means, squares]: &mut [Weights<f32>; 2],
    rate: f32,
) {
    let all = [&mut *weights, &mut gradient, means, squares];
    adamw(all.map(|all| all.embeddings.as_flattened_mut()), rate, DECAY);
    for (role, head) in weights.heads.iter_mut().enumerate() {
        let (rate, decay) =
            if role == 0 { (rate, DECAY) } else { (rate * RENJU_RATE, RENJU_DECAY) };
        let moments = means.heads[role].parts().into_iter().zip(squares.heads[role].parts());
        let parts = head.parts().into_iter().zip(gradient.heads[role].parts()).zip(moments);
        for ((weights, gradient), (means, squares)) in parts {
            adamw([weights, gradient, means, squares], rate, decay);
        }
        // The first head and a difference must come to less than 1.
        let most = if role == 0 { 0.8 } else { 0.19 };
        head.region.as_flattened_mut().iter_mut().for_each(|it| *it = it.clamp(-most, most));
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn adamw([weights, gradient, means, squares]: [&mut [f32]; 4], rate: f32, decay: f32) {
    /// Keeps the means of unused weights clear of subnormal numbers, which are slow.
    const TINY: f32 = 1e-12;
    /// Keeps the occasional gradients of a rare feature from counting as much as steady ones.
    const EPSILON: f32 = 0.02;
    for ((weight, slope), (mean, square)) in
        weights.iter_mut().zip(gradient).zip(means.iter_mut().zip(squares))
    {
        let slope = *slope + TINY;
        *mean += (1.0 - BETAS[0]) * (slope - *mean);
        *square += (1.0 - BETAS[1]) * (slope * slope - *square);
        *weight -= rate * (*mean / (square.sqrt() + EPSILON) + decay * *weight);
    }
}

fn rounded(mut weights: Weights<f32>) -> Weights<i16> {
    let mut rounded = Weights::filled(0);
    for (whole, exact) in rounded.iter_mut().zip(weights.iter_mut()) {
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
    pub fn of(model: &mut Model, samples: Vec<&Sample>) -> Self {
        let (mut squares, mut cross_entropy, mut accuracy, mut choices) = (0.0, 0.0, 0.0, 0.0);
        for sample in &samples {
            let prediction = model.predict(sample, false);
            squares += f64::from(sigmoid(prediction.value) - sample.chance).powi(2);
            if let Some(best) = sample.best {
                let shares = softmax(&prediction.logits);
                cross_entropy -= f64::from(shares[best]).ln();
                accuracy += f64::from(shares.iter().all(|&share| share <= shares[best]));
                choices += 1.0;
            }
        }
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
    use crate::{games, samples};

    /// From kept games, which a new network does not change.
    fn samples_of(numbers: std::ops::Range<usize>) -> Vec<Sample> {
        let games = games::read(include_bytes!("../games/3.games")).unwrap();
        games[numbers].iter().flat_map(|game| samples::of(game).unwrap()).collect()
    }

    fn exact(mut rounded: Weights<i16>, size: Size) -> Model {
        let mut weights = Weights::filled(0.0);
        for (exact, whole) in weights.iter_mut().zip(rounded.iter_mut()) {
            *exact = f32::from(*whole) / UNIT as f32;
        }
        Model::new(&weights, size)
    }

    #[test]
    fn a_fit_learns_what_holds_in_other_games_and_repeats_exactly() {
        let (training, held_out) = (samples_of(0..300), samples_of(300..400));
        let [before, after] = [0, 5].map(|passes| fit(&training, passes, |_| {}));
        assert!(after.clone().into_bytes() == fit(&training, 5, |_| {}).into_bytes());
        let [before, after] = [before, after]
            .map(|fit| Metrics::of(&mut exact(fit, Size::STANDARD), held_out.iter().collect()));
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
        let mut compared = 0;
        for rule in Rule::ALL {
            let size = if rule == Rule::Standard { Size::LARGE } else { Size::STANDARD };
            let (network, mut model) = (Network::new(&weights, rule), exact(weights.clone(), size));
            let mut game = Game::new(rule, size);
            for played in self_play(rule, 200, rule as u64).moves {
                if game.play(played.point).is_err() {
                    break;
                }
                let Some(features) = Features::of(&game) else { continue };
                let points: Vec<_> = features.candidates.iter().map(|other| other.point).collect();
                let (value, logits) = network.logits(&game, &points);
                let prediction = model.predict(
                    &Sample { features, chance: 0.5, searched: 0.0, best: Some(0) },
                    false,
                );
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
