use super::Verdict;
use super::counter::StepCounter;
use super::front::{Front, Outcome};
use super::pile::Pile;
use super::tray::Direction;

use crate::{Position, TileId};

const FORWARD_LEVEL_BYTES: usize = 4 << 20;
const BACKWARD_LEVEL_BYTES: usize = 44 << 20;

#[derive(Clone, Copy)]
enum Method {
    Proof,
    Beam,
}

/// One of the four searches that take turns. The one that is furthest behind its share goes next.
struct Task {
    direction: Direction,
    method: Method,
    share: u64,
    /// Its steps so far. Those of a proof that is unlikely to end count several times.
    spent: u64,
}

pub fn search<const WORDS: usize>(position: &Position, counter: &mut StepCounter) -> Verdict {
    let piles =
        [Direction::Forward, Direction::Backward].map(|way| Pile::<WORDS>::new(position, way));
    let mut forward = Front::new(&piles[0], FORWARD_LEVEL_BYTES);
    let mut backward = Front::new(&piles[1], BACKWARD_LEVEL_BYTES);
    let task = |direction, method, share| Task { direction, method, share, spent: 0 };
    // Most lost deals die in the narrow bottom of the pile, which a backward search meets first.
    let mut tasks = vec![
        task(Direction::Forward, Method::Proof, 1),
        task(Direction::Backward, Method::Beam, 6),
        task(Direction::Forward, Method::Beam, 5),
        task(Direction::Backward, Method::Proof, 24),
    ];
    while !counter.is_out()
        && let Some((at, task)) =
            tasks.iter_mut().enumerate().min_by_key(|(_, task)| task.spent / task.share)
    {
        let front = match task.direction {
            Direction::Forward => &mut forward,
            Direction::Backward => &mut backward,
        };
        let before = counter.spent();
        let (price, outcome) = match task.method {
            Method::Proof => (front.doubt(), front.prove(counter)),
            Method::Beam => (1, front.beam(counter)),
        };
        match outcome {
            Outcome::Decided(verdict) => return verdict,
            Outcome::Open => task.spent += price * (counter.spent() - before),
            Outcome::Spent => drop(tasks.remove(at)),
        }
    }
    Verdict::Undecided
}

/// The picks with which a forward beam got furthest.
pub fn dig<const WORDS: usize>(
    position: &Position,
    width: usize,
    counter: &mut StepCounter,
) -> Vec<TileId> {
    let pile = Pile::<WORDS>::new(position, Direction::Forward);
    Front::new(&pile, FORWARD_LEVEL_BYTES).far_line(width, counter)
}
