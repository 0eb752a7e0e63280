//! Floating-point helpers. Sums run in a fixed order and `libm` does the rest, so every machine
//! fits the same weights.

pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-logit))
}

pub fn softmax(logits: &[f32]) -> Vec<f32> {
    let top = logits.iter().copied().fold(f32::MIN, f32::max);
    // The floor keeps clear of subnormal numbers, which are slow.
    let mut shares: Vec<_> = logits.iter().map(|at| libm::expf((at - top).max(-20.0))).collect();
    let total: f32 = shares.iter().sum();
    shares.iter_mut().for_each(|share| *share /= total);
    shares
}

#[inline(always)]
pub fn add<const N: usize>(sum: &mut [f32; N], more: &[f32; N], times: f32) {
    // Working on copies spares the compiler its doubt whether the two overlap.
    let (mut new, more) = (*sum, *more);
    for at in 0..N {
        new[at] += times * more[at];
    }
    *sum = new;
}

#[inline(always)]
pub fn dot<const N: usize>(left: &[f32; N], right: &[f32; N]) -> f32 {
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
