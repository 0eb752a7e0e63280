//! The pick that lost a puzzle, and why.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::hint::first_triple_first;
use crate::solver::{self, Budget, Verdict};
use crate::{Deal, Hold, Kind, Position, TileId, TwistKind};

const SOLVER_BUDGET: Budget = Budget::about_ms(300);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Failure {
    /// The index of the first pick after which no win was left; never the second of a rope.
    pub pick: usize,
    pub tile: TileId,
    pub kind: Kind,
    pub reason: FailureReason,
    /// Picks that win from just before it, one triple at a time.
    pub line: Vec<TileId>,
}

/// What is true of the losing pick: the first of these that is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum FailureReason {
    /// It filled the tray, itself or by its rope.
    FilledTray,
    /// It cleared a triple, but was needed for a triple with other tiles of its kind.
    WrongThree,
    /// It was a step towards the next triple that the player cleared, which was of this kind and
    /// left this many tiles in the tray.
    Tempted { kind: Kind, stranded: usize },
    /// Its rope brought a tile of this kind along.
    Roped { kind: Kind },
    /// Its triple needed a tile that ice, a vine or a lock still held.
    Held { twist: TwistKind },
    /// Its triple needed a tile that lay under at least this many, too many to dig for at once.
    Buried { depth: usize },
    /// It took a slot that every win needed for other tiles.
    Crowded,
}

/// [`explain_from`] the start of a deal.
pub fn explain(deal: &Deal, picks: &[TileId]) -> Option<Failure> {
    explain_from(&Position::new(deal), picks)
}

/// Finds the pick that gave the win away. The second tile of a rope may be listed or not; `pick`
/// counts in the list as given.
///
/// `None` if a win is still left, or none was at the start, or the rules refuse a pick, or the
/// board is too large for a short search to tell.
pub fn explain_from(start: &Position, picks: &[TileId]) -> Option<Failure> {
    let taps = replay(start, picks)?;
    let (mut won, mut lost) = (0, taps.len());
    let after = |count: usize| count.checked_sub(1).map_or(start, |last| &taps[last].after);
    let mut line = winning_line(start)??;
    if winning_line(after(lost))?.is_some() {
        return None;
    }
    while won + 1 < lost {
        let middle = won.midpoint(lost);
        match winning_line(after(middle))? {
            Some(found) => (won, line) = (middle, found),
            None => lost = middle,
        }
    }
    let (before, tap) = (after(won), &taps[won]);
    Some(Failure {
        pick: tap.pick,
        tile: tap.tile,
        kind: before.kind(tap.tile),
        reason: reason(before, &taps[won..]),
        line: by_triples(before.clone(), line),
    })
}

/// A pick, with the other tile of its rope.
struct Tap {
    pick: usize,
    tile: TileId,
    pulled: Option<TileId>,
    cleared: Option<[TileId; 3]>,
    after: Position,
}

fn replay(start: &Position, picks: &[TileId]) -> Option<Vec<Tap>> {
    let (mut taps, mut position) = (Vec::<Tap>::new(), start.clone());
    for (pick, &tile) in picks.iter().enumerate() {
        if taps.last().is_none_or(|last| last.pulled != Some(tile)) {
            let (first, second) = (position.pick(tile).ok()?, position.finish_rope());
            let cleared = first.cleared.or(second.and_then(|second| second.cleared));
            let pulled = second.map(|second| second.id);
            taps.push(Tap { pick, tile, pulled, cleared, after: position.clone() });
        }
    }
    Some(taps)
}

/// `None` if the search cannot tell whether there is one.
fn winning_line(position: &Position) -> Option<Option<Vec<TileId>>> {
    match solver::solve(position, &SOLVER_BUDGET) {
        Verdict::Winnable(line) => Some(Some(line)),
        Verdict::Unwinnable => Some(None),
        Verdict::Undecided => None,
    }
}

fn by_triples(mut position: Position, mut rest: Vec<TileId>) -> Vec<TileId> {
    let mut line = Vec::new();
    while !rest.is_empty() {
        rest = first_triple_first(&position, rest);
        let clears = |&id: &TileId| position.pick(id).is_ok_and(|it| it.cleared.is_some());
        let end = rest.iter().position(clears).map_or(rest.len(), |last| last + 1);
        line.extend(rest.drain(..end));
    }
    line
}

/// Why the first of these taps lost.
fn reason(before: &Position, taps: &[Tap]) -> FailureReason {
    let Tap { tile, pulled, cleared, ref after, .. } = taps[0];
    if after.tray().len() >= after.slots() {
        return FailureReason::FilledTray;
    }
    if cleared.is_some() && pulled.is_none() {
        return FailureReason::WrongThree;
    }
    let leads_to = |id: TileId| id == tile || before.blockers(id).contains(&tile);
    if let Some((triple, end)) = taps.iter().find_map(|tap| Some((tap.cleared?, &tap.after)))
        && triple.into_iter().any(leads_to)
    {
        return FailureReason::Tempted { kind: before.kind(triple[0]), stranded: end.tray().len() };
    }
    match pulled {
        Some(other) => FailureReason::Roped { kind: before.kind(other) },
        None => out_of_reach(after, before.kind(tile)).unwrap_or(FailureReason::Crowded),
    }
}

/// What keeps this kind, which is in the tray, from being cleared next.
fn out_of_reach(position: &Position, kind: Kind) -> Option<FailureReason> {
    let is_alike = |id: &TileId| position.kind(*id) == kind;
    let wanted = 3 - position.tray().iter().copied().filter(is_alike).count();
    let alike = position.board().chain(position.held().iter().copied()).filter(is_alike);
    let twist = |id: TileId| match position.hold(id)? {
        Hold::Ice { .. } => Some(TwistKind::Ice),
        Hold::Vine { .. } => Some(TwistKind::Vine),
        Hold::Lock { .. } => Some(TwistKind::Lock),
        Hold::Rope { .. } => None,
    };
    let (held, mut depths): (Vec<_>, Vec<_>) =
        alike.map(|id| (twist(id), position.blockers(id).len())).unzip();
    if held.iter().filter(|twist| twist.is_none()).count() < wanted {
        return held.into_iter().flatten().next().map(|twist| FailureReason::Held { twist });
    }
    depths.sort_unstable();
    let (depth, room) = (*depths.get(wanted - 1)?, position.slots() - position.tray().len());
    (depth > 0 && depth >= room).then_some(FailureReason::Buried { depth })
}
