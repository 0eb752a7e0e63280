//! The picks of a winning line's first triple, and the reason that a player is given for them.

use serde::Serialize;
use ts_rs::TS;

use crate::sort::CompactSort;
use crate::{Hold, Kind, Position, TileId};

/// The picks up to a triple, in order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct HintPlan {
    pub picks: Vec<TileId>,
    pub reason: HintReason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum HintReason {
    /// Every pick is of the triple's kind.
    Ready { kind: Kind },
    /// `tiles` tiles of other kinds are in the way, and the first of them is a `blocker`.
    Dig { kind: Kind, blocker: Kind, tiles: usize },
    /// Nothing is in the way, but a rope pulls another kind along.
    Roped { kind: Kind },
    /// It takes a tile whose face does not show.
    Peeked,
}

impl HintPlan {
    /// `None` if these picks clear no triple from here.
    pub fn of(position: &Position, line: &[TileId]) -> Option<Self> {
        let mut picks = line[..=first_triple_end(position, line)?].to_vec();
        let kind = position.kind(*picks.last()?);
        let other_end = |id: TileId| match position.hold(id) {
            Some(Hold::Rope { other }) => Some(other),
            _ => None,
        };
        picks.extend(other_end(*picks.last()?).filter(|other| !picks.contains(other)));
        let is_wanted = |id: TileId| position.kind(id) == kind;
        let none_is_in_the_way =
            picks.iter().all(|&id| is_wanted(id) || other_end(id).is_some_and(is_wanted));
        let shows = |id: &TileId| position.is_readable(*id) || position.held().contains(id);
        let others: Vec<_> =
            picks.iter().map(|&id| position.kind(id)).filter(|&other| other != kind).collect();
        let reason = match others.first() {
            _ if !picks.iter().all(shows) => HintReason::Peeked,
            Some(_) if none_is_in_the_way => HintReason::Roped { kind },
            Some(&blocker) => HintReason::Dig { kind, blocker, tiles: others.len() },
            None => HintReason::Ready { kind },
        };
        Some(Self { picks, reason })
    }

    pub fn is_in_sight(&self) -> bool {
        self.reason != HintReason::Peeked
    }
}

/// Puts off the picks that the line's first triple does not need, which only lightens the tray. A
/// line that a twist keeps from being sorted so stays as it is.
pub fn first_triple_first(position: &Position, line: Vec<TileId>) -> Vec<TileId> {
    let Some(last) = first_triple_end(position, &line) else { return line };
    let mut needed: Vec<TileId> = Vec::new();
    for &id in line[..=last].iter().rev() {
        let is_in_the_way = position.shape().below(id).iter().any(|under| needed.contains(under));
        if position.kind(id) == position.kind(line[last])
            || is_in_the_way && position.is_on_board(id)
        {
            needed.push(id);
        }
    }
    let mut sorted = line.clone();
    sorted[..=last].compact_sort_by_key(|id| !needed.contains(id));
    if !position.is_twisted() || position.is_won_by(&sorted) { sorted } else { line }
}

/// The index of the pick that clears the first triple. `None` if one before it cannot be made.
fn first_triple_end(position: &Position, line: &[TileId]) -> Option<usize> {
    let mut played = position.clone();
    line.iter().map_while(|&id| played.pick(id).ok()).position(|picked| picked.cleared.is_some())
}
