//! The layers after the sums, in floating point, with their gradient.

use sheepfold_gomoku::engine::network::{HIDDEN, Head, INPUTS, OUTPUTS, SECOND};

use crate::math::{add, dot};

pub type Inputs = [f32; INPUTS];

/// One sample's way through a head.
pub struct Pass {
    inputs: Inputs,
    hidden: [f32; HIDDEN],
    second: [f32; SECOND],
    pub outputs: [f32; OUTPUTS],
    pub policy_weights: Inputs,
}

impl Pass {
    #[inline(always)]
    pub fn new(head: &Head<f32>, inputs: Inputs) -> Self {
        let hidden = rectified(layer(&head.hidden, head.hidden_bias, &inputs));
        let second = rectified(layer(&head.second, head.second_bias, &hidden));
        let outputs = layer(&head.hidden_outputs, head.output_bias, &hidden);
        let outputs = layer(&head.second_outputs, outputs, &second);
        let policy_weights = layer(&head.policy, head.policy_bias, &hidden);
        Self { inputs, hidden, second, outputs, policy_weights }
    }

    /// Adds to `gradient`, and gives the errors of the inputs.
    #[inline(always)]
    pub fn backpropagate(
        &self,
        head: &Head<f32>,
        gradient: &mut Head<f32>,
        outputs: &[f32; OUTPUTS],
        policy: &Inputs,
    ) -> Inputs {
        let (mut second, mut hidden, mut inputs) = ([0.0; SECOND], [0.0; HIDDEN], [0.0; INPUTS]);
        back(
            &head.second_outputs,
            &mut gradient.second_outputs,
            &self.second,
            outputs,
            &mut second,
        );
        let second = where_active(second, &self.second);
        back(
            &head.hidden_outputs,
            &mut gradient.hidden_outputs,
            &self.hidden,
            outputs,
            &mut hidden,
        );
        back(&head.second, &mut gradient.second, &self.hidden, &second, &mut hidden);
        back(&head.policy, &mut gradient.policy, &self.hidden, policy, &mut hidden);
        let hidden = where_active(hidden, &self.hidden);
        back(&head.hidden, &mut gradient.hidden, &self.inputs, &hidden, &mut inputs);
        add(&mut gradient.output_bias, outputs, 1.0);
        add(&mut gradient.second_bias, &second, 1.0);
        add(&mut gradient.policy_bias, policy, 1.0);
        add(&mut gradient.hidden_bias, &hidden, 1.0);
        inputs
    }
}

#[inline(always)]
fn layer<const IN: usize, const OUT: usize>(
    rows: &[[f32; IN]; OUT],
    mut outputs: [f32; OUT],
    inputs: &[f32; IN],
) -> [f32; OUT] {
    for (output, row) in outputs.iter_mut().zip(rows) {
        *output += dot(row, inputs);
    }
    outputs
}

/// Passes the errors of a layer's outputs to its weights and its inputs.
#[inline(always)]
fn back<const IN: usize, const OUT: usize>(
    rows: &[[f32; IN]; OUT],
    gradient: &mut [[f32; IN]; OUT],
    inputs: &[f32; IN],
    errors: &[f32; OUT],
    input_errors: &mut [f32; IN],
) {
    for ((row, gradient), &error) in rows.iter().zip(gradient).zip(errors) {
        if error != 0.0 {
            add(gradient, inputs, error);
            add(input_errors, row, error);
        }
    }
}

#[inline(always)]
pub fn rectified<const N: usize>(units: [f32; N]) -> [f32; N] {
    where_active(units, &units)
}

#[inline(always)]
pub fn where_active<const N: usize>(mut values: [f32; N], units: &[f32; N]) -> [f32; N] {
    for at in 0..N {
        values[at] = if units[at] > 0.0 { values[at] } else { 0.0 };
    }
    values
}
