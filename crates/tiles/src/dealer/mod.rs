//! Deals that can be won from what the screen shows, at a measured grade.
//!
//! Work is bounded by counted steps and the arithmetic is portable, so a seed gives the same deal
//! on every device.

mod aim;
mod choice;
mod draft;
mod error;
mod fitting;
mod grade;
mod placing;
mod playtest;
mod repair;
mod schedule;
mod section;
mod shuffle;
mod stock;
mod tuner;

use std::sync::Arc;

use rand::SeedableRng;

pub use error::DealError;
pub use grade::{Grade, grade, grade_until};
pub use placing::with_twists;
pub use shuffle::shuffle;
pub use stock::fitting_kinds;

use crate::players::{CoverGraph, Rng};
use crate::solver::{Budget, NEVER, Search, Stop, Verdict};
use crate::{Deal, Difficulty, Kind, Layout, Position};
use choice::Choice;
use draft::{Draft, winning_draft};
use stock::Stock;
pub use tuner::Monitor;
use tuner::tune;

/// The steps allowed for the difficulty ordered. Most deals need a tenth of them.
const STEPS_PER_TILE: u64 = 80_000;
const MOST_STEPS: u64 = 15_000_000;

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
    /// Its tiles are in the layout's order. It has a solution unless it was ordered wild.
    pub deal: Deal,
    /// As measured, so another if the board cannot reach the one ordered. A deal that was
    /// ordered wild keeps that name.
    pub grade: Grade,
}

/// Whether a layout's count, fixed faces and pool make triples. It may still be impossible to win.
pub fn makes_triples(layout: &Layout, kinds: Option<usize>) -> bool {
    let kinds = kinds.unwrap_or(fitting_kinds(layout.shape().tile_count(), Difficulty::Medium));
    Stock::of_layout(layout, kinds, &mut Rng::seed_from_u64(0)).is_ok()
}

/// Gives a layout its faces, around its twists.
pub fn deal(layout: &Layout, order: &Order) -> Result<Dealt, DealError> {
    deal_until(layout, order, NEVER)?.ok_or(DealError::NoWinFound)
}

/// The same as [`deal`], or `None` once `stop` answers `true`.
pub fn deal_until(layout: &Layout, order: &Order, stop: Stop) -> Result<Option<Dealt>, DealError> {
    deal_monitored(layout, order, Monitor::without_progress(stop))
}

/// The same as [`deal_until`], and says how far it has come.
pub fn deal_monitored(
    layout: &Layout,
    order: &Order,
    monitor: Monitor,
) -> Result<Option<Dealt>, DealError> {
    let dealt = attempt(layout, order, monitor);
    if (monitor.stop)() { Ok(None) } else { dealt.map(Some) }
}

/// Once it is stopped, its answer means nothing.
fn attempt(layout: &Layout, order: &Order, monitor: Monitor) -> Result<Dealt, DealError> {
    let (mut rng, stop) = (Rng::seed_from_u64(order.seed), monitor.stop);
    let kinds = order.kinds.unwrap_or(fitting_kinds(layout.shape().tile_count(), order.difficulty));
    let (stock, numbers) = Stock::of_layout(layout, kinds, &mut rng)?;
    let deal_of = |faces: &[Kind]| {
        let numbers = faces.iter().map(|kind| numbers[kind.index()]).collect();
        Deal::new(Arc::clone(layout.shape()), layout.tray(), numbers)?
            .with_twists(layout.twists().clone())
    };
    if order.difficulty == Difficulty::Wild {
        let deal = deal_of(&stock.scatter(&mut rng)).map_err(|_| DealError::NoWinFound)?;
        let grade = Grade { difficulty: Difficulty::Wild, ..grade_until(&deal, stop) };
        return Ok(Dealt { deal, grade });
    }
    // The rules have the last word on the line.
    let proved =
        |Draft { faces, line }: &Draft| deal_of(faces).ok()?.with_solution(line.clone()?).ok();
    let graded = |deal| Dealt { grade: grade_until(&deal, stop), deal };
    let graph = CoverGraph::of_layout(layout, &numbers);
    let (first, mut choice) =
        (winning_draft(&graph, &stock, &mut rng, |_| true), Choice::default());
    let draft = if first.line.is_some() {
        let budget = MOST_STEPS.min(STEPS_PER_TILE * graph.tiles.len() as u64);
        let tuned =
            tune(&graph, &stock, order.difficulty, budget, &mut rng, monitor, |aim, draft| {
                let if_met = |deal| Some(graded(deal)).filter(|dealt| aim.is_met_by(&dealt.grade));
                proved(draft).is_some_and(|deal| choice.offer(aim.difficulty, deal, if_met))
            });
        tuned.or(Some(first))
    } else if graph.is_twisted() {
        // The search around fixed faces knows no twists, so the solver gets one try.
        let faces = stock.scatter(&mut rng);
        let position = Position::new(&deal_of(&faces).map_err(|_| DealError::NoWinFound)?);
        match Search::for_dealer(&position).run(&Budget::about_ms(1_000).with_stop(stop)) {
            Verdict::Winnable(line) => Some(Draft { faces, line: Some(line) }),
            Verdict::Unwinnable | Verdict::Undecided => None,
        }
    } else {
        fitting::fit(layout, &graph, &stock, first.faces, &mut rng, stop)
    };
    choice.best().or_else(|| proved(&draft?).map(graded)).ok_or(DealError::NoWinFound)
}
