//! A quick search for a victory by continuous fours (VCF), cheap enough for every leaf of the search.
//! What it finds is certain; the [solver](super::solver) also finds what it misses.

use super::limits::{Interrupted, NodeBudget};
use super::movepick::Tactic;
use super::position::{Four, Position};
use super::threat::Threat;
use crate::grid::Cell;

const MAX_FOURS: u8 = 12;

/// The length in plies of a win for the side to move, which must have no four to answer.
pub fn find_win(
    position: &mut Position,
    budget: &mut NodeBudget,
) -> Result<Option<i32>, Interrupted> {
    follow_up(position, budget, None, MAX_FOURS)
}

/// Tries the fours that build on another line and, after the first, on the previous four.
fn follow_up(
    position: &mut Position,
    budget: &mut NodeBudget,
    previous: Option<Cell>,
    fours_left: u8,
) -> Result<Option<i32>, Interrupted> {
    let attacker = position.to_move();
    // Even a bare four wins if its block is forbidden.
    let weakest =
        if position.rule().restricts(!attacker) { Threat::Four } else { Threat::FourPlus };
    if fours_left == 0
        || !(position.has(attacker, weakest) || position.has(attacker, Threat::FourPlus))
    {
        return Ok(None);
    }
    for at in (0..position.fours(attacker).len()).rev() {
        let Four { cell, threat, .. } = position.fours(attacker)[at];
        if threat >= weakest
            && previous.is_none_or(|previous| share_a_five(previous, cell))
            && position.allows(cell, attacker)
            && let Some(plies) = play_four(position, budget, cell, fours_left - 1)?
        {
            return Ok(Some(plies));
        }
    }
    Ok(None)
}

fn play_four(
    position: &mut Position,
    budget: &mut NodeBudget,
    four: Cell,
    left: u8,
) -> Result<Option<i32>, Interrupted> {
    budget.tick()?;
    position.play(four);
    let rest = match position.tactic() {
        Tactic::Lost => Ok(Some(1)),
        Tactic::Block(block, other) => {
            match (play_block(position, budget, four, block, left), other) {
                (Ok(Some(plies)), Some(other)) => play_block(position, budget, four, other, left)
                    .map(|rest| rest.map(|others| others.max(plies))),
                (rest, _) => rest,
            }
        }
        _ => Ok(None),
    };
    position.undo();
    Ok(rest?.map(|plies| plies + 2))
}

fn play_block(
    position: &mut Position,
    budget: &mut NodeBudget,
    four: Cell,
    block: Cell,
    left: u8,
) -> Result<Option<i32>, Interrupted> {
    position.play(block);
    let attacker = position.to_move();
    let rest = match position.tactic() {
        Tactic::Five(_) => Ok(Some(1)),
        Tactic::OpenFour(_) => Ok(Some(3)),
        Tactic::Free => follow_up(position, budget, Some(four), left),
        Tactic::Block(cell, _) if position.class(cell, attacker).threat >= Threat::Four => {
            play_four(position, budget, cell, left)
        }
        Tactic::Block(..) | Tactic::Lost => Ok(None),
    };
    position.undo();
    rest
}

fn share_a_five(a: Cell, b: Cell) -> bool {
    let (across, up) = (a.x().abs_diff(b.x()), a.y().abs_diff(b.y()));
    across.max(up) <= 4 && (across == 0 || up == 0 || across == up)
}
