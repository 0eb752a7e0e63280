//! The network in floating point, with the gradient of a batch of samples.

use multiversion::multiversion;
use sheepfold_gomoku::engine::network::{
    CHANNELS, CLIP_MAX, Features, Head, INPUTS, Line, ROLES, SIDE_CHANNELS, Tiling, Weights, role,
};
use sheepfold_gomoku::{Color, Rule, Size};

use crate::head::{Inputs, Pass};
use crate::math::{add, sigmoid, softmax};
use crate::samples::Sample;
use crate::trunk::{Channels, PolicyErrors, Trunk};

/// How much an error in the chance counts beside one in the choice of move.
const VALUE_WEIGHT: f32 = 4.0;
/// And an error in how far the search moves the score, which counts up to so many logits.
const SWING_WEIGHT: f32 = 0.15;
const MAX_SWING: f32 = 3.0;

/// The network's outputs for one sample.
pub struct Prediction {
    pub value: f32,
    /// One for each candidate, where the sample has a best move.
    pub logits: Vec<f32>,
}

pub struct Model {
    /// The features of black's and of white's view of each line, without renju and then with.
    features: Vec<[[usize; 5]; 2]>,
    lines: Vec<Channels>,
    line_gradients: Vec<Channels>,
    roles: Vec<Role>,
    trunk: Trunk,
}

struct Role {
    head: Head<f32>,
    gradient: Head<f32>,
    /// The empty board, its sums, and their errors.
    blank: Features,
    blank_sums: Inputs,
    blank_errors: Inputs,
}

impl Model {
    pub fn new(weights: &Weights<f32>, size: Size) -> Self {
        let of_rule =
            |rule| Line::all().map(move |line| Color::BOTH.map(|color| line.features(rule, color)));
        let features: Vec<_> = of_rule(Rule::Freestyle).chain(of_rule(Rule::Renju)).collect();
        let movers = [
            (Rule::Freestyle, Color::Black),
            (Rule::Renju, Color::Black),
            (Rule::Renju, Color::White),
        ];
        let mut model = Self {
            lines: vec![Channels([0.0; CHANNELS]); features.len()],
            line_gradients: vec![Channels([0.0; CHANNELS]); features.len()],
            features,
            roles: Vec::from_iter(movers.into_iter().map(|(rule, mover)| Role {
                head: Head::filled(0.0),
                gradient: Head::filled(0.0),
                blank: Features::blank(rule, size, mover),
                blank_sums: [0.0; INPUTS],
                blank_errors: [0.0; INPUTS],
            })),
            trunk: Trunk::new(Tiling::new(size)),
        };
        model.load(weights);
        model
    }

    pub fn load(&mut self, weights: &Weights<f32>) {
        load(self, weights);
    }

    /// Runs the network on a sample and, when `with_gradient`, adds to the gradient of the batch.
    pub fn predict(&mut self, sample: &Sample, with_gradient: bool) -> Prediction {
        predict(self, sample, with_gradient)
    }

    /// Ends a batch.
    pub fn take_gradient(&mut self) -> Weights<f32> {
        take_gradient(self)
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn load(model: &mut Model, weights: &Weights<f32>) {
    for (line, features) in model.lines.iter_mut().zip(&model.features) {
        for (view, features) in views(line).zip(features) {
            let mut sum = [0.0; SIDE_CHANNELS];
            for &at in features {
                add(&mut sum, &weights.embeddings[at], f32::from(CLIP_MAX));
            }
            // Rounded as the engine rounds them, so that the fit allows for it.
            for at in 0..SIDE_CHANNELS {
                view[at] = sum[at].round_ties_even() / f32::from(CLIP_MAX);
            }
        }
    }
    for (number, role) in model.roles.iter_mut().enumerate() {
        role.head = weights.head(number, |first, difference| first + difference);
        role.blank_sums = model.trunk.forward(&model.lines, &role.head, &role.blank);
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn predict(model: &mut Model, sample: &Sample, with_gradient: bool) -> Prediction {
    let (features, trunk) = (&sample.features, &mut model.trunk);
    let Role { head, gradient, blank_sums, blank_errors, .. } =
        &mut model.roles[role(features.rule, features.mover)];
    let mut inputs = trunk.forward(&model.lines, head, features);
    add(&mut inputs, blank_sums, -1.0);
    let pass = Pass::new(head, inputs);
    let [value, rise, fall] = pass.outputs;
    let mut logits = if sample.best.is_some() {
        trunk.logits(features, &pass.policy_weights)
    } else {
        Vec::new()
    };
    for (logit, candidate) in logits.iter_mut().zip(&features.candidates) {
        for (biases, offset) in head.distance_bias.iter().zip(candidate.offsets) {
            *logit += biases[usize::from(offset)];
        }
    }
    if !with_gradient {
        return Prediction { value, logits };
    }

    let mut errors = softmax(&logits);
    if let Some(best) = sample.best {
        errors[best] -= 1.0;
    }
    for (error, candidate) in errors.iter().zip(&features.candidates) {
        for (biases, offset) in gradient.distance_bias.iter_mut().zip(candidate.offsets) {
            biases[usize::from(offset)] += error;
        }
    }
    let swing = sample.searched - value;
    let output_errors = [
        VALUE_WEIGHT * (sigmoid(value) - sample.chance),
        SWING_WEIGHT * (rise - swing.clamp(0.0, MAX_SWING)),
        SWING_WEIGHT * (fall - (-swing).clamp(0.0, MAX_SWING)),
    ];
    let weight_errors = trunk.policy_weight_errors(features, &errors);
    let input_errors = pass.backpropagate(head, gradient, &output_errors, &weight_errors);
    add(blank_errors, &input_errors, -1.0);
    let policy = PolicyErrors { weights: &pass.policy_weights, errors: &errors };
    trunk.backpropagate(
        head,
        features,
        &input_errors,
        policy,
        (&mut model.line_gradients, gradient),
    );
    Prediction { value, logits }
}

#[multiversion(targets("x86_64+avx2"))]
fn take_gradient(model: &mut Model) -> Weights<f32> {
    let mut all = Weights::filled(0.0);
    for (number, role) in model.roles.iter_mut().enumerate() {
        let Role { head, gradient, blank, blank_errors, .. } = role;
        let errors = std::mem::replace(blank_errors, [0.0; INPUTS]);
        let policy = PolicyErrors { weights: &[0.0; INPUTS], errors: &[] };
        model.trunk.forward(&model.lines, head, blank);
        model.trunk.backpropagate(
            head,
            blank,
            &errors,
            policy,
            (&mut model.line_gradients, gradient),
        );
        all.heads[number] = std::mem::replace(gradient, Head::filled(0.0));
    }
    // Every role's head includes the first.
    for number in 1..ROLES {
        let of_role = all.heads[number].clone();
        all.heads[0].add(of_role, |one, other| one + other);
    }
    for (line, features) in model.line_gradients.iter_mut().zip(&model.features) {
        if line.0.iter().fold(0, |bits, slope| bits | slope.to_bits()) == 0 {
            continue;
        }
        for (view, features) in views(line).zip(features) {
            let view = std::mem::take(view);
            for &at in features {
                add(&mut all.embeddings[at], &view, 1.0);
            }
        }
    }
    all
}

fn views(channels: &mut Channels) -> impl Iterator<Item = &mut [f32; SIDE_CHANNELS]> {
    channels.0.as_chunks_mut().0.iter_mut()
}
