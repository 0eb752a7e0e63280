use rand::SeedableRng;
use rand::seq::SliceRandom;

use super::draft::{Draft, winning_draft};
use super::stock::Stock;
use super::tuner::{Monitor, tune};
use crate::players::{CoverGraph, Rng};
use crate::solver::{Budget, Search, Stop, Verdict};
use crate::{Difficulty, Kind, Position, Shuffled};

const RANDOM_SHUFFLES: usize = 64;
/// Fewer than a deal gets, since the player is waiting in the middle of a game.
const STEPS: u64 = 2_000_000;

/// Other faces for the board that leave the game winnable and, as far as the tray allows, fair and
/// no harder than `band`. `None` if none are found, or once `stop` answers `true`.
pub fn shuffle(position: &Position, band: Difficulty, seed: u64, stop: Stop) -> Option<Shuffled> {
    position.check_set_faces().ok()?;
    let mut rng = Rng::seed_from_u64(seed);
    let (graph, stock) = (CoverGraph::of_position(position), Stock::of_position(position));
    let differs =
        |faces: &[Kind]| position.board().any(|id| faces[id.index()] != position.kind(id));
    let first = winning_draft(&graph, &stock, &mut rng, differs);
    // A draft loses only if twists are in the way, or no triple in the tray has room to be finished.
    first.line.as_ref()?;
    let shuffled = if differs(&first.faces) {
        // The player has most likely met the deal's traps by its second half.
        let is_late = 2 * position.tiles_left() < position.shape().tile_count();
        let band =
            if is_late || band == Difficulty::Wild { band.min(Difficulty::Medium) } else { band };
        let monitor = Monitor::without_progress(stop);
        let tuned =
            tune(&graph, &stock, band, STEPS, &mut rng, monitor, |_, it| differs(&it.faces));
        let Draft { faces, line } = tuned.filter(|it| differs(&it.faces)).unwrap_or(first);
        Shuffled { faces: position.board().map(|id| faces[id.index()]).collect(), line: line? }
    } else {
        at_random(position, &mut rng, stop)?
    };
    (!stop()).then_some(shuffled)
}

/// For the last few tiles, where the only tidy way to deal them may be the way that they lie.
fn at_random(position: &Position, rng: &mut Rng, stop: Stop) -> Option<Shuffled> {
    let mut faces: Vec<Kind> = position.board().map(|id| position.kind(id)).collect();
    let keys = position.key_kinds();
    let mut loose = Vec::from_iter(faces.iter().copied().filter(|face| !keys.contains(face)));
    (0..RANDOM_SHUFFLES).find_map(|_| {
        loose.shuffle(rng);
        let places = faces.iter_mut().filter(|face| !keys.contains(face));
        places.zip(&loose).for_each(|(face, new)| *face = *new);
        let mut after = position.clone();
        after.set_faces(&faces).ok()?;
        match Search::for_dealer(&after).run(&Budget::about_ms(2).with_stop(stop)) {
            Verdict::Winnable(line) => Some(Shuffled { faces: faces.clone(), line }),
            Verdict::Unwinnable | Verdict::Undecided => None,
        }
    })
}
