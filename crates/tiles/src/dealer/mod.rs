//! Deals that can be won, at a measured difficulty.
//!
//! Work is bounded by counted steps and the arithmetic is portable, so a seed gives the same deal
//! on every device.

mod draft;
mod error;
mod grade;
mod stock;

use std::sync::Arc;

use rand::SeedableRng;

pub use error::DealError;
pub use grade::{Grade, grade};
pub use stock::fitting_kinds;

use crate::players::{Dice, Pile};
use crate::{Deal, Difficulty, Kind, Layout, Position, Shuffled};
use draft::{Draft, draft};
use stock::Stock;

/// Only fixed faces or a crowded tray make a draft fail.
const DRAFTS: usize = 64;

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

/// Gives a layout its faces.
pub fn deal(layout: &Layout, order: &Order) -> Result<Dealt, DealError> {
    let mut dice = Dice::seed_from_u64(order.seed);
    let (stock, numbers) = Stock::of_layout(layout, order.kinds, &mut dice)?;
    let wild = order.difficulty == Difficulty::Wild;
    let Draft { faces, line } = if wild {
        Draft { faces: stock.scatter(&mut dice), line: None }
    } else {
        let pile = Pile::of_shape(layout.shape(), layout.tray());
        let mut drafts = (0..DRAFTS).map(|_| draft(&pile, &stock, &mut dice));
        drafts.find(|draft| draft.line.is_some()).ok_or(DealError::NoWinFound)?
    };
    let numbers = faces.iter().map(|kind| numbers[kind.index()]).collect();
    let deal = Deal::new(Arc::clone(layout.shape()), layout.tray(), numbers);
    let deal = match line {
        Some(line) => deal.and_then(|deal| deal.with_solution(line)),
        None => deal,
    };
    let deal = deal.map_err(|_| DealError::NoWinFound)?;
    let Grade { difficulty, plain_win_rate } = grade(&deal);
    Ok(Dealt { deal, difficulty: if wild { Difficulty::Wild } else { difficulty }, plain_win_rate })
}

/// New faces for the board that leave the game winnable, or `None` if none are found or `stop`
/// says so.
pub fn shuffle(
    position: &Position,
    _band: Difficulty,
    seed: u64,
    stop: &(dyn Fn() -> bool + Sync),
) -> Option<Shuffled> {
    let mut dice = Dice::seed_from_u64(seed);
    let (pile, stock) = (Pile::of_position(position), Stock::of_position(position));
    let present: Vec<Kind> = position.board().map(|id| position.kind(id)).collect();
    (0..DRAFTS).take_while(|_| !stop()).find_map(|_| {
        let Draft { faces, line } = draft(&pile, &stock, &mut dice);
        let faces: Vec<Kind> = position.board().map(|id| faces[id.index()]).collect();
        (faces != present).then_some(Shuffled { faces, line: line? })
    })
}
