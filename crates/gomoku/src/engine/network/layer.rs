//! Products of integer vectors, in 128-bit instructions wherever the processor has them.

use std::array::from_fn;

use wide::{i16x8, i32x4};

#[inline(always)]
pub fn dot<const N: usize>(left: &[i16; N], right: &[i16; N]) -> i32 {
    let mut sums = i32x4::ZERO;
    for (&left, &right) in left.as_chunks().0.iter().zip(right.as_chunks().0) {
        sums += i16x8::from_array(left).dot(i16x8::from_array(right));
    }
    sums.reduce_add()
}

/// A matrix and a bias. The numbers of inputs and outputs are multiples of 2 and of 32.
pub struct Layer<const INPUTS: usize, const OUTPUTS: usize> {
    /// For each block of outputs and each two inputs, each output's two weights side by side.
    weights: Vec<[i16x8; VECTORS]>,
    biases: [i32; OUTPUTS],
}

/// The sums that are made at once, which leaves registers for the rest.
const VECTORS: usize = 8;
const BLOCK: usize = 4 * VECTORS;

impl<const INPUTS: usize, const OUTPUTS: usize> Layer<INPUTS, OUTPUTS> {
    /// `input_unit` is the value of an input of 1.
    pub fn new(rows: &[[i16; INPUTS]; OUTPUTS], biases: &[i16; OUTPUTS], input_unit: i32) -> Self {
        let mut weights = Vec::new();
        for block in rows.chunks(BLOCK) {
            weights.extend((0..INPUTS).step_by(2).map(|input| {
                from_fn(|at| {
                    i16x8::from_array(from_fn(|lane| block[4 * at + lane / 2][input + lane % 2]))
                })
            }));
        }
        Self { weights, biases: biases.map(|bias| i32::from(bias) * input_unit) }
    }

    /// The outputs, shifted right, and held within 16 bits.
    #[inline(always)]
    pub fn apply(&self, inputs: &[i16; INPUTS], shift: u32) -> [i16; OUTPUTS] {
        let mut outputs = [0; OUTPUTS];
        let blocks =
            outputs.as_chunks_mut::<BLOCK>().0.iter_mut().zip(self.biases.as_chunks::<BLOCK>().0);
        for ((outputs, biases), weights) in blocks.zip(self.weights.chunks_exact(INPUTS / 2)) {
            let mut sums: [i32x4; VECTORS] =
                from_fn(|at| i32x4::from_array(biases.as_chunks().0[at]));
            for (&[even, odd], weights) in inputs.as_chunks().0.iter().zip(weights) {
                let pair: i16x8 = wide::bytemuck::cast([[even, odd]; 4]);
                for at in 0..VECTORS {
                    sums[at] += pair.dot(weights[at]);
                }
            }
            for (outputs, &sums) in
                outputs.as_chunks_mut().0.iter_mut().zip(sums.as_chunks::<2>().0)
            {
                let sums: wide::i32x8 = wide::bytemuck::cast(sums);
                *outputs = i16x8::from_i32x8_saturate(sums >> shift).to_array();
            }
        }
        outputs
    }
}
