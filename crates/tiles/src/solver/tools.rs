use super::search::longest_line;
use super::{Budget, StepCounter, Verdict, solve_counted};
use crate::{Move, Position, TileId, Tool};

/// The widths of the beams whose lines are tried for a moment to use Move out.
const BEAM_WIDTHS: [usize; 4] = [8, 32, 128, 512];
/// What the search after each such moment may spend, for each unit of the beam's width.
const STEPS_PER_WIDTH: u64 = Budget::STEPS_PER_MS / 16;

/// A way to win with tools.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ToolSolution {
    /// Each is used once.
    pub tools: Vec<Tool>,
    /// Picks and tools, from the position to the win.
    pub moves: Vec<Move>,
}

/// Finds which tools win a position that picks alone do not: Move out, Three more slots, or
/// failing each of those, the two together. A tool that is not listed may still be enough, since
/// only some of the moments for Move out are tried.
pub fn solve_with_tools(position: &Position, budget: &Budget) -> Vec<ToolSolution> {
    let counter = &mut StepCounter::new(budget);
    let mut with_slots = position.clone();
    if with_slots.add_slots().is_err() {
        return Vec::from_iter(with_move_out(position, counter));
    }
    let after_slots = |ToolSolution { tools, moves }| ToolSolution {
        tools: [vec![Tool::MoreSlots], tools].concat(),
        moves: [vec![Move::MoreSlots], moves].concat(),
    };
    let verdict = counter.lend(budget.steps / 2, |counter| solve_counted(&with_slots, counter));
    // The holding row is worth at most three slots, so it cannot win what they lose.
    let mut solutions = match verdict {
        Verdict::Unwinnable => Vec::new(),
        _ => Vec::from_iter(with_move_out(position, counter)),
    };
    if let Verdict::Winnable(line) = verdict {
        solutions.push(after_slots(ToolSolution {
            tools: Vec::new(),
            moves: position.moves_for(&line),
        }));
    }
    if solutions.is_empty() {
        solutions.extend(with_move_out(&with_slots, counter).map(after_slots));
    }
    solutions
}

/// Plays as far as picks alone go, and tries Move out along the way, latest first; then while
/// further picks fill the tray.
fn with_move_out(start: &Position, counter: &mut StepCounter) -> Option<ToolSolution> {
    for width in BEAM_WIDTHS {
        let mut line = longest_line(start, width, counter);
        let (fullest, stuck) = (fullest_moments(start, &line), line.len());
        line.extend(filling_picks(start, &line));
        for made in fullest.into_iter().rev().chain(stuck + 1..=line.len()) {
            if counter.is_out() {
                return None;
            }
            let mut position = start.clone();
            let reached = line[..made].iter().all(|&id| position.pick(id).is_ok());
            if reached
                && position.move_out().is_ok()
                && let Verdict::Winnable(rest) = counter
                    .lend(width as u64 * STEPS_PER_WIDTH, |counter| {
                        solve_counted(&position, counter)
                    })
            {
                let moves = [
                    start.moves_for(&line[..made]),
                    vec![Move::MoveOut],
                    position.moves_for(&rest),
                ];
                return Some(ToolSolution { tools: vec![Tool::MoveOut], moves: moves.concat() });
            }
        }
    }
    None
}

/// How many picks of the line are made when the next one clears a triple, or there is no next.
fn fullest_moments(start: &Position, line: &[TileId]) -> Vec<usize> {
    let mut position = start.clone();
    let mut clears = |id| position.pick(id).is_ok_and(|picked| picked.cleared.is_some());
    (0..line.len()).filter(|&made| clears(line[made])).chain([line.len()]).collect()
}

/// Enough picks to fill the tray, to follow the line. A beam's line ends on a triple, which may leave nothing
/// to move out.
fn filling_picks(start: &Position, line: &[TileId]) -> Vec<TileId> {
    let mut position = start.clone();
    if !line.iter().all(|&id| position.pick(id).is_ok()) {
        return Vec::new();
    }
    let pick = |_| {
        let id = position.pickable().next()?;
        position.pick(id).ok().map(|picked| picked.id)
    };
    (0..start.slots()).map_while(pick).collect()
}
