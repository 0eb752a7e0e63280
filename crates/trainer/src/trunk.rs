//! The network's points and regions, in floating point, with their gradient.

use std::ops::Range;

use sheepfold_gomoku::engine::network::{
    CHANNELS, Features, Head, INPUTS, Line, REGION_CHANNELS, SIDE_CHANNELS, SUM_DIVISOR, Tiling,
};
use sheepfold_gomoku::{Color, Rule};

use crate::head::{Inputs, rectified, where_active};
use crate::math::{add, dot};

/// What one point or region counts for in a sum.
const SHARE: f32 = 1.0 / SUM_DIVISOR as f32;
const HALF: usize = REGION_CHANNELS / 2;

type Region = [f32; REGION_CHANNELS];

/// Black's view and then white's.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Channels(pub [f32; CHANNELS]);

/// Where a rule's lines are in a list that has the other rules' first and then renju's.
pub fn lines_of(rule: Rule) -> Range<usize> {
    let first = Line::COUNT * usize::from(rule == Rule::Renju);
    first..first + Line::COUNT
}

/// One position's way from its lines to the inputs of a head.
pub struct Trunk {
    tiling: Tiling,
    /// Clipped.
    points: Vec<Channels>,
    /// Each region's sum and its output, with the mover's view first.
    regions: Vec<[Region; 2]>,
    tiles: Vec<Region>,
}

/// What the policy adds to the gradient: a candidate's error times the weights of its channels.
pub struct PolicyErrors<'a> {
    pub weights: &'a Inputs,
    pub errors: &'a [f32],
}

impl Trunk {
    pub fn new(tiling: Tiling) -> Self {
        let tiles = vec![[0.0; _]; tiling.tiles()];
        Self { tiling, points: Vec::new(), regions: Vec::new(), tiles }
    }

    /// The sums of the points and of the regions.
    #[inline(always)]
    pub fn forward(&mut self, lines: &[Channels], head: &Head<f32>, features: &Features) -> Inputs {
        let lines = &lines[lines_of(features.rule)];
        let (mut points, mut regions) = ([0.0; CHANNELS], [0.0; REGION_CHANNELS]);
        self.points.clear();
        self.tiles.fill([0.0; _]);
        for empty in &features.points {
            let [a, b, c, d] = empty.lines.map(|line| &lines[line.index()].0);
            let mut point = [0.0; CHANNELS];
            for at in 0..CHANNELS {
                point[at] = (a[at] + b[at] + (c[at] + d[at])).clamp(0.0, 1.0);
            }
            add(&mut points, &point, SHARE);
            let mut regional = [0.0; REGION_CHANNELS];
            regional[..HALF].copy_from_slice(&point[HALF..SIDE_CHANNELS]);
            regional[HALF..].copy_from_slice(&point[SIDE_CHANNELS + HALF..]);
            add(&mut self.tiles[usize::from(empty.tile)], &regional, 1.0);
            self.points.push(Channels(point));
        }
        self.regions.clear();
        for first in 0..self.tiling.regions() {
            let mut sum = [0.0; REGION_CHANNELS];
            for corner in self.tiling.corners() {
                add(&mut sum, &self.tiles[first + corner], 1.0);
            }
            let sum = oriented_for(sum, features.mover);
            let mut region = head.region_bias;
            add(&mut region, &product(&head.region[0], &sum), 1.0);
            add(&mut region, &product(&head.region[1], &swapped(sum)), 1.0);
            let region = rectified(region);
            add(&mut regions, &region, SHARE);
            self.regions.push([sum, region]);
        }
        joined(oriented_for(points, features.mover), regions)
    }

    /// What the candidates' points and regions add to their logits.
    #[inline(always)]
    pub fn logits(&self, features: &Features, weights: &Inputs) -> Vec<f32> {
        let (of_point, of_region) = split(weights, features.mover);
        let mut tiles = vec![0.0; self.tiling.tiles()];
        for (first, [_, region]) in self.regions.iter().enumerate() {
            let logit = SHARE * dot(&of_region, region);
            self.tiling.corners().into_iter().for_each(|corner| tiles[first + corner] += logit);
        }
        let mut logits = vec![0.0; features.candidates.len()];
        for ((logit, point), empty) in logits.iter_mut().zip(&self.points).zip(&features.points) {
            *logit = dot(&of_point, &point.0) + tiles[usize::from(empty.tile)];
        }
        logits
    }

    /// The errors of the policy weights, from those of the logits.
    #[inline(always)]
    pub fn policy_weight_errors(&self, features: &Features, errors: &[f32]) -> Inputs {
        let (mut points, mut regions) = ([0.0; CHANNELS], [0.0; REGION_CHANNELS]);
        for (point, &error) in self.points.iter().zip(errors) {
            add(&mut points, &point.0, error);
        }
        for ([_, region], error) in self.regions.iter().zip(self.region_errors(features, errors)) {
            add(&mut regions, region, SHARE * error);
        }
        joined(oriented_for(points, features.mover), regions)
    }

    /// The sum of the errors of each region's candidates.
    fn region_errors(&self, features: &Features, errors: &[f32]) -> Vec<f32> {
        let mut tiles = vec![0.0; self.tiling.tiles()];
        for (empty, error) in features.points.iter().zip(errors) {
            tiles[usize::from(empty.tile)] += error;
        }
        let corners = self.tiling.corners();
        let region = |first| corners.iter().map(|corner| tiles[first + corner]).sum::<f32>();
        (0..self.tiling.regions()).map(region).collect()
    }

    /// Adds to the gradients of the lines and of the regions' weights.
    #[inline(always)]
    pub fn backpropagate(
        &mut self,
        head: &Head<f32>,
        features: &Features,
        inputs: &Inputs,
        policy: PolicyErrors,
        (lines, gradient): (&mut [Channels], &mut Head<f32>),
    ) {
        let (point_sum, region_sum) = split(inputs, features.mover);
        let (of_point, of_region) = split(policy.weights, features.mover);
        let region_errors = self.region_errors(features, policy.errors);
        self.tiles.fill([0.0; _]);
        for (first, ([sum, region], &error)) in self.regions.iter().zip(&region_errors).enumerate()
        {
            let mut errors = [0.0; REGION_CHANNELS];
            add(&mut errors, &region_sum, SHARE);
            add(&mut errors, &of_region, SHARE * error);
            let errors = where_active(errors, region);
            add(&mut gradient.region_bias, &errors, 1.0);
            add(&mut gradient.region[0], &product(&errors, sum), 1.0);
            add(&mut gradient.region[1], &product(&errors, &swapped(*sum)), 1.0);
            let mut sum_errors = product(&errors, &head.region[0]);
            add(&mut sum_errors, &swapped(product(&errors, &head.region[1])), 1.0);
            let sum_errors = oriented_for(sum_errors, features.mover);
            for corner in self.tiling.corners() {
                add(&mut self.tiles[first + corner], &sum_errors, 1.0);
            }
        }
        let lines = &mut lines[lines_of(features.rule)];
        for (at, (Channels(point), empty)) in self.points.iter().zip(&features.points).enumerate() {
            let (mut errors, tile) = ([0.0; CHANNELS], &self.tiles[usize::from(empty.tile)]);
            errors[HALF..SIDE_CHANNELS].copy_from_slice(&tile[..HALF]);
            errors[SIDE_CHANNELS + HALF..].copy_from_slice(&tile[HALF..]);
            add(&mut errors, &point_sum, SHARE);
            add(&mut errors, &of_point, policy.errors.get(at).copied().unwrap_or(0.0));
            for at in 0..CHANNELS {
                errors[at] = if (point[at] > 0.0) & (point[at] < 1.0) { errors[at] } else { 0.0 };
            }
            for line in empty.lines {
                add(&mut lines[line.index()].0, &errors, 1.0);
            }
        }
    }
}

#[inline(always)]
fn joined(points: [f32; CHANNELS], regions: Region) -> Inputs {
    let mut inputs = [0.0; INPUTS];
    inputs[..CHANNELS].copy_from_slice(&points);
    inputs[CHANNELS..].copy_from_slice(&regions);
    inputs
}

/// The points' part, with black's view first, and the regions'.
#[inline(always)]
fn split(inputs: &Inputs, mover: Color) -> ([f32; CHANNELS], Region) {
    let (mut points, mut regions) = ([0.0; CHANNELS], [0.0; REGION_CHANNELS]);
    points.copy_from_slice(&inputs[..CHANNELS]);
    regions.copy_from_slice(&inputs[CHANNELS..]);
    (oriented_for(points, mover), regions)
}

#[inline(always)]
fn product(left: &Region, right: &Region) -> Region {
    let mut product = *left;
    product.iter_mut().zip(right).for_each(|(left, right)| *left *= right);
    product
}

#[inline(always)]
fn swapped<const N: usize>(views: [f32; N]) -> [f32; N] {
    let mut swapped = views;
    swapped[..N / 2].copy_from_slice(&views[N / 2..]);
    swapped[N / 2..].copy_from_slice(&views[..N / 2]);
    swapped
}

/// From black's view and then white's to the mover's and then the opponent's, or back.
#[inline(always)]
fn oriented_for<const N: usize>(views: [f32; N], mover: Color) -> [f32; N] {
    if mover == Color::White { swapped(views) } else { views }
}
