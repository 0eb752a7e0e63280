//! Whether a position can be won without tools.

mod budget;

use std::collections::HashSet;

pub use budget::{Budget, NEVER, Stop};

use crate::{Position, Status, TileId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These picks win.
    Winnable(Vec<TileId>),
    /// Proved: no order of picks wins.
    Unwinnable,
    /// The budget ran out, or the search was stopped.
    Undecided,
}

/// Searches for picks that win from here, the holding row and extra slots included.
pub fn solve(position: &Position, budget: &Budget) -> Verdict {
    let mut position = position.clone();
    let choices = |position: &Position| position.pickable().collect::<Vec<_>>();
    let mut taken = vec![false; position.shape().tile_count()];
    let steps = budget.steps.min((100 << 20) / (taken.len() as u64 + 64));
    let (mut seen, mut line, mut open) = (HashSet::new(), Vec::new(), vec![choices(&position)]);
    for _ in 0..steps {
        if position.status() == Status::Won {
            return Verdict::Winnable(line.iter().map(|made: &crate::Picked| made.id).collect());
        }
        if (budget.stop)() {
            break;
        }
        if let Some(picked) =
            open.last_mut().and_then(Vec::pop).and_then(|id| position.pick(id).ok())
        {
            taken[picked.id.index()] = true;
            line.push(picked);
            open.push(if seen.insert(taken.clone()) { choices(&position) } else { Vec::new() });
        } else if let Some(picked) = line.pop() {
            open.pop();
            taken[picked.id.index()] = false;
            position.unpick(picked);
        } else {
            return Verdict::Unwinnable;
        }
    }
    Verdict::Undecided
}
