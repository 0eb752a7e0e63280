//! Deals that can be won, at a measured difficulty.
//!
//! Work is bounded by counted steps and the arithmetic is portable, so a seed gives the same deal
//! on every device.

mod aim;
mod draft;
mod edit;
mod error;
mod fitting;
mod grade;
mod shuffle;
mod stock;
mod survey;
mod tuner;

use std::sync::Arc;

use rand::SeedableRng;

pub use error::DealError;
pub use grade::{Grade, grade, grade_until};
pub use shuffle::shuffle;
pub use stock::fitting_kinds;

use crate::players::{CoverGraph, Rng};
use crate::solver::{NEVER, Stop};
use crate::{Deal, Difficulty, Kind, Layout};
use aim::Aim;
use draft::{Draft, winning_draft};
use stock::Stock;
use tuner::Tuner;

/// What to deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    pub difficulty: Difficulty,
    /// `None` is [`fitting_kinds`]. A layout's pool overrules it, and no kind gets under a triple.
    pub kinds: Option<usize>,
    pub seed: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Dealt {
    /// Its tiles are in the layout's order. It has a solution unless it is wild.
    pub deal: Deal,
    /// As measured, which is the nearest band if the board cannot reach the one ordered; or wild.
    pub difficulty: Difficulty,
    pub plain_win_rate: f64,
}

/// Whether a layout's count, fixed faces and pool make triples. It may still be impossible to win.
pub fn makes_triples(layout: &Layout, kinds: Option<usize>) -> bool {
    Stock::of_layout(layout, kinds, &mut Rng::seed_from_u64(0)).is_ok()
}

/// Gives a layout its faces.
pub fn deal(layout: &Layout, order: &Order) -> Result<Dealt, DealError> {
    deal_until(layout, order, NEVER)?.ok_or(DealError::NoWinFound)
}

/// The same as [`deal`], or `None` once `stop` answers `true`.
pub fn deal_until(layout: &Layout, order: &Order, stop: Stop) -> Result<Option<Dealt>, DealError> {
    let dealt = attempt(layout, order, stop);
    if stop() { Ok(None) } else { dealt.map(Some) }
}

/// Once it is stopped, its answer means nothing.
fn attempt(layout: &Layout, order: &Order, stop: Stop) -> Result<Dealt, DealError> {
    let mut rng = Rng::seed_from_u64(order.seed);
    let (mut stock, numbers) = Stock::of_layout(layout, order.kinds, &mut rng)?;
    let deal_of = |faces: &[Kind]| {
        let numbers = faces.iter().map(|kind| numbers[kind.index()]).collect();
        Deal::new(Arc::clone(layout.shape()), layout.tray(), numbers)
    };
    if order.difficulty == Difficulty::Wild {
        let deal = deal_of(&stock.scatter(&mut rng)).map_err(|_| DealError::NoWinFound)?;
        let Grade { plain_win_rate, .. } = grade_until(&deal, stop);
        return Ok(Dealt { deal, difficulty: Difficulty::Wild, plain_win_rate });
    }
    let graph = CoverGraph::of_shape(layout.shape(), layout.tray());
    let mut first = winning_draft(&graph, &stock, &mut rng, |_| true);
    if first.line.is_none() {
        let found = fitting::fit(layout, &graph, &mut stock, first.faces, &mut rng, stop);
        first = found.ok_or(DealError::NoWinFound)?;
    }
    let aim = Aim::of_deal(order.difficulty, &graph);
    let mut tuner = Tuner::new(&graph, &stock, aim, rng);
    let first = tuner.steadied(first, stop);
    let Draft { faces, line } = tuner.tune(first, stop);
    // The rules have the last word on the line.
    let deal =
        deal_of(&faces).ok().zip(line).and_then(|(deal, line)| deal.with_solution(line).ok());
    let deal = deal.ok_or(DealError::NoWinFound)?;
    let Grade { difficulty, plain_win_rate } = grade_until(&deal, stop);
    Ok(Dealt { deal, difficulty, plain_win_rate })
}
