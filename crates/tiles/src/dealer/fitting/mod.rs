//! Faces that fit around so many fixed ones that no plain draft wins.

mod beam;
mod hand;

use std::sync::Arc;

use super::draft::Draft;
use super::stock::Stock;
use crate::players::{CoverGraph, Rng, every_kind};
use crate::solver::{Budget, Search, Stop, Verdict};
use crate::{Deal, Kind, Layout, Position, Shape, TileId};
use beam::{Beam, BeamResult, Step};
use hand::{Clearing, Hand};

const STEPS: u64 = 20_000_000;

/// A winning draft, or `None` if there is none or none is found. `lost` are the faces of a draft
/// that did not win. Without a pool, the kinds get as many of the open places as the win needs.
pub(super) fn fit(
    layout: &Layout,
    graph: &CoverGraph,
    stock: &Stock,
    lost: Vec<Kind>,
    rng: &mut Rng,
    stop: Stop,
) -> Option<Draft> {
    let pooled = !layout.pool().is_empty();
    let first = Hand::new(graph.tray.room(), stock.fixed_counts(), stock.loose, pooled);
    let outcome = if !stock.fixed.contains(&None) {
        BeamResult::Undecided
    } else if pooled && is_lost_whatever_is_dealt(layout, stock, stop) {
        BeamResult::Hopeless
    } else {
        Beam { graph, fixed: &stock.fixed, first, steps_left: STEPS, stop }.widening(rng)
    };
    match outcome {
        BeamResult::Won(line) => {
            let faces = faces_for(&line, first, stock);
            Some(Draft { faces, line: Some(line.iter().map(|step| step.tile).collect()) })
        }
        BeamResult::Hopeless => None,
        // The solver is the stronger search, but it needs every face.
        BeamResult::Undecided => {
            let budget = Budget::about_ms(1_000).with_stop(stop);
            match verdict(Arc::clone(layout.shape()), layout.tray(), &lost, &budget) {
                Verdict::Winnable(line) => Some(Draft { faces: lost, line: Some(line) }),
                Verdict::Unwinnable | Verdict::Undecided => None,
            }
        }
    }
}

/// Whether the kinds that the pool adds nothing to would lose even with the board to themselves.
/// The beam could not show that without trying every order of all the other tiles.
fn is_lost_whatever_is_dealt(layout: &Layout, stock: &Stock, stop: Stop) -> bool {
    let tiles = layout.shape().places().iter().zip(&stock.fixed);
    let (places, faces): (Vec<_>, Vec<_>) = tiles
        .filter_map(|(&place, &fixed)| Some((place, fixed?)))
        .filter(|(_, kind)| stock.loose[kind.index()] == 0)
        .unzip();
    let budget = Budget::about_ms(20).with_stop(stop);
    Shape::new(places).is_ok_and(|shape| {
        verdict(Arc::new(shape), layout.tray(), &faces, &budget) == Verdict::Unwinnable
    })
}

fn verdict(shape: Arc<Shape>, tray: usize, faces: &[Kind], budget: &Budget) -> Verdict {
    let deal = Deal::new(shape, tray, faces.iter().map(|kind| kind.0.into()).collect());
    deal.map_or(Verdict::Undecided, |deal| Search::for_dealer(&Position::new(&deal)).run(budget))
}

fn faces_for(line: &[Step], first: Hand, stock: &Stock) -> Vec<Kind> {
    let mut faces = stock.fixed.clone();
    // How many more loose faces of each kind the stock has; below none only without a pool.
    let mut spare = stock.loose.map(|count| count as isize);
    let mut give = |tiles: &[TileId], kind: Option<Kind>| {
        let kind = kind.or_else(|| every_kind().max_by_key(|kind| spare[kind.index()]));
        tiles.iter().for_each(|tile| faces[tile.index()] = kind);
        kind.into_iter().for_each(|kind| spare[kind.index()] -= tiles.len() as isize);
    };
    let (mut blanks, mut any_kind, mut hand) = (Vec::new(), Vec::new(), first);
    for step in line {
        match stock.fixed[step.tile.index()] {
            Some(kind) => hand.in_tray[kind.index()] += 1,
            None => blanks.push(step.tile),
        }
        if let Some(clearing) = step.clearing {
            let tiles: Vec<_> = blanks.drain(..usize::from(hand.blanks_for(clearing))).collect();
            match clearing {
                Clearing::Of(kind) => give(&tiles, Some(kind)),
                Clearing::Blanks => any_kind.extend(tiles),
            }
        }
        hand = step.hand;
    }
    for kind in every_kind().filter(|kind| hand.in_tray[kind.index()] > 0) {
        let count = usize::from(hand.blanks_for(Clearing::Of(kind)));
        give(&Vec::from_iter(blanks.drain(..count)), Some(kind));
    }
    // Triples of blanks come last, when it is known what the fixed kinds have left over.
    any_kind.append(&mut blanks);
    any_kind.chunks(3).for_each(|triple| give(triple, None));
    faces.into_iter().flatten().collect()
}
