//! Products of integer vectors, sixteen numbers at a time.

use std::array::from_fn;

use wide::bytemuck::{Pod, cast};
use wide::{i16x16, i32x8};

/// Multiplies sixteen 16-bit numbers by sixteen others, and adds each two neighbouring products to
/// one of eight 32-bit sums, which come first. Compilers do not find this instruction by themselves.
pub trait MulAdd<V: Pod>: Fn(V, V, V) -> V + Copy {}

impl<V: Pod, F: Fn(V, V, V) -> V + Copy> MulAdd<V> for F {}

/// In the instructions that every processor of its kind has.
#[inline(always)]
pub fn portable_mul_add(sums: i32x8, left: i32x8, right: i32x8) -> i32x8 {
    sums + cast::<_, i16x16>(left).dot(cast(right))
}

#[inline(always)]
pub fn dot<V: Pod>(mul_add: impl MulAdd<V>, left: &[i16], right: &[i16]) -> i32 {
    let mut sums = V::zeroed();
    for (&left, &right) in left.as_chunks::<16>().0.iter().zip(right.as_chunks::<16>().0) {
        sums = mul_add(sums, cast(left), cast(right));
    }
    cast::<_, [i32; 8]>(sums).into_iter().fold(0, i32::wrapping_add)
}

/// A matrix and a bias. The numbers of inputs and outputs are multiples of 2 and of 32.
pub struct Layer<const INPUTS: usize, const OUTPUTS: usize> {
    /// For each block of outputs and each two inputs, each output's two weights side by side.
    weights: Vec<[i16x16; VECTORS]>,
    biases: [i32; OUTPUTS],
}

/// The sums that are made at once, which leaves registers for the rest.
const VECTORS: usize = 4;
const BLOCK: usize = 8 * VECTORS;

impl<const INPUTS: usize, const OUTPUTS: usize> Layer<INPUTS, OUTPUTS> {
    /// `input_unit` is the value of an input of 1.
    pub fn new(rows: &[[i16; INPUTS]; OUTPUTS], biases: &[i16; OUTPUTS], input_unit: i32) -> Self {
        let mut weights = Vec::new();
        for block in rows.chunks(BLOCK) {
            weights.extend((0..INPUTS).step_by(2).map(|input| {
                from_fn(|at| {
                    i16x16::from_array(from_fn(|lane| block[8 * at + lane / 2][input + lane % 2]))
                })
            }));
        }
        Self { weights, biases: biases.map(|bias| i32::from(bias) * input_unit) }
    }

    /// The outputs, shifted right, and held between `least` and the most that 16 bits hold.
    #[inline(always)]
    pub fn apply<V: Pod>(
        &self,
        mul_add: impl MulAdd<V>,
        inputs: &[i16; INPUTS],
        shift: u32,
        least: i16,
    ) -> [i16; OUTPUTS] {
        let mut totals = self.biases;
        let blocks = totals.as_chunks_mut::<BLOCK>().0.iter_mut();
        for (totals, weights) in blocks.zip(self.weights.chunks_exact(INPUTS / 2)) {
            let mut sums: [V; VECTORS] = cast(*totals);
            for (&pair, weights) in inputs.as_chunks::<2>().0.iter().zip(weights) {
                let pairs = cast([cast::<_, i32>(pair); 8]);
                for at in 0..VECTORS {
                    sums[at] = mul_add(sums[at], pairs, cast(weights[at]));
                }
            }
            *totals = cast(sums);
        }
        let mut outputs = [0; OUTPUTS];
        for at in 0..OUTPUTS {
            outputs[at] =
                ((totals[at] >> shift).clamp(i16::MIN.into(), i16::MAX.into()) as i16).max(least);
        }
        outputs
    }
}
