//! Checks a puzzle against docs/tile-puzzles.md by playing every order through the rules. It shares
//! no code with the generator.

use std::collections::{BTreeMap, HashMap, HashSet};

use sheepfold_tiles::puzzle::{Puzzle, Theme};
use sheepfold_tiles::{Deal, Kind, Place, Position, Status, TILE_SIZE};

const CERTAIN: u64 = 1_000_000_000;
const LEAST_FORESIGHT: [usize; 10] = [1, 2, 2, 2, 3, 3, 4, 4, 5, 5];
const MOST_THOUSANDTHS: [u64; 10] = [995, 850, 660, 480, 340, 250, 170, 110, 60, 25];

/// Panics unless the puzzle is all that it claims to be.
pub fn confirm(puzzle: &Puzzle) {
    let (deal, start) = (&puzzle.deal, Position::new(&puzzle.deal));
    let places = deal.shape().places();
    assert!(places.iter().all(|&place| !place.blind && cells_showing(place, places) >= 16));
    assert!(places.iter().all(|at| (0..=40).contains(&at.x) && (0..=40).contains(&at.y)));
    assert!(start.is_won_by(&puzzle.solution) && *deal == deal.in_place_order());

    let Worth::Open { chance, foresight, tempts, splits } = Prover::default().worth(&start) else {
        panic!("the search finds no win");
    };
    let meets = |&rank: &usize| {
        foresight >= LEAST_FORESIGHT[rank - 1]
            && chance <= MOST_THOUSANDTHS[rank - 1] * (CERTAIN / 1000)
    };
    assert_eq!((1..=10).rfind(meets), Some(usize::from(puzzle.rank.number())));
    assert_eq!(foresight, usize::from(puzzle.foresight));
    assert_eq!(tempts, puzzle.themes.contains(&Theme::TemptingTriple));
    // A rope can clear two kinds at once, and either may name the triple.
    if !puzzle.themes.contains(&Theme::Rope) {
        assert_eq!(splits, puzzle.themes.contains(&Theme::WhichThree));
    }
    for twist in deal.twist_kinds() {
        assert!(puzzle.themes.iter().any(|theme| theme.name() == twist.name()));
        assert!(deal.twists().is_empty() || makes_a_trap(puzzle, &deal.without(twist)));
    }
}

fn cells_showing(place: Place, places: &[Place]) -> usize {
    let hides = |upper: &Place, x, y| {
        upper.z > place.z && [x - upper.x, y - upper.y].iter().all(|at| (0..TILE_SIZE).contains(at))
    };
    let cells =
        (0..TILE_SIZE * TILE_SIZE).map(|n| (place.x + n % TILE_SIZE, place.y + n / TILE_SIZE));
    cells.filter(|&(x, y)| !places.iter().any(|upper| hides(upper, x, y))).count()
}

/// Whether some triple beside the solution's loses, which would not on the untwisted deal.
fn makes_a_trap(puzzle: &Puzzle, untwisted: &Deal) -> bool {
    let (mut prover, mut plain) = <(Prover, Prover)>::default();
    plain.worth(&Position::new(untwisted));
    let mut position = Position::new(&puzzle.deal);
    puzzle.solution.iter().any(|&id| {
        let is_a_trap = |triple: &Triple| {
            matches!(prover.worth(&triple.after), Worth::Lost { .. })
                && matches!(plain.worths.get(&on_board(&triple.after)), Some(Worth::Open { .. }))
        };
        let found = position.pulled().is_none() && triples(&position).iter().any(is_a_trap);
        assert!(position.pick(id).is_ok());
        found
    })
}

#[derive(Clone, Copy)]
enum Worth {
    Lost { triples: usize },
    Open { chance: u64, foresight: usize, tempts: bool, splits: bool },
}

#[derive(Default)]
struct Prover {
    worths: HashMap<u64, Worth>,
    lost: HashSet<u64>,
}

impl Prover {
    fn worth(&mut self, position: &Position) -> Worth {
        if position.status() == Status::Won {
            return Worth::Open { chance: CERTAIN, foresight: 1, tempts: false, splits: false };
        }
        if let Some(&known) = self.worths.get(&on_board(position)) {
            return known;
        }
        let options = triples(position);
        let worths = Vec::from_iter(options.iter().map(|triple| self.worth(&triple.after)));
        let traps = Vec::from_iter(options.iter().zip(&worths).filter_map(|it| match it {
            (trap, &Worth::Lost { triples }) => Some((trap, triples)),
            (_, Worth::Open { .. }) => None,
        }));
        let worth = if traps.len() == options.len() {
            self.assert_lost(position);
            Worth::Lost { triples: traps.iter().map(|trap| trap.1 + 1).max().unwrap_or(0) }
        } else {
            let weight = |triple: &Triple| 4_u64.pow(10 - triple.picks);
            let (mut sum, mut least, mut all_tempt, mut all_split) = (0, usize::MAX, true, true);
            for (triple, worth) in options.iter().zip(worths) {
                let Worth::Open { chance, foresight, tempts, splits } = worth else { continue };
                let as_short = traps.iter().filter(|(trap, _)| trap.picks <= triple.picks);
                sum += weight(triple) * chance;
                least = least.min(as_short.map(|trap| trap.1 + 2).fold(foresight, usize::max));
                all_tempt &= tempts || options.iter().any(|other| other.picks < triple.picks);
                all_split &= splits || traps.iter().any(|(trap, _)| trap.kind == triple.kind);
            }
            let chance = sum / options.iter().map(weight).sum::<u64>();
            Worth::Open { chance, foresight: least, tempts: all_tempt, splits: all_split }
        };
        self.worths.insert(on_board(position), worth);
        worth
    }

    /// Tries every order of picks, those that lead to no triple included.
    fn assert_lost(&mut self, position: &Position) {
        assert_ne!(position.status(), Status::Won, "a trap can be won");
        if self.lost.insert(on_board(position)) {
            taps(position).for_each(|(after, _)| self.assert_lost(&after));
        }
    }
}

struct Triple {
    after: Position,
    kind: Kind,
    picks: u32,
}

/// The sets of picks that clear a triple, and contain no smaller set that does.
fn triples(start: &Position) -> Vec<Triple> {
    let (mut open, mut seen, mut cleared) = (vec![start.clone()], HashSet::new(), BTreeMap::new());
    while let Some(position) = open.pop() {
        for (after, kind) in taps(&position) {
            let picked = on_board(start) ^ on_board(&after);
            match kind {
                _ if !seen.insert(picked) => {}
                Some(kind) => {
                    cleared.insert(picked, Triple { after, kind, picks: picked.count_ones() });
                }
                None => open.push(after),
            }
        }
    }
    let sets = Vec::from_iter(cleared.keys().copied());
    cleared.retain(|&set, _| sets.iter().all(|&other| other == set || other & !set != 0));
    cleared.into_values().collect()
}

/// The position after each tap that does not fill the tray, and the kind that it cleared.
fn taps(position: &Position) -> impl Iterator<Item = (Position, Option<Kind>)> {
    position.pickable().filter_map(|id| {
        let mut after = position.clone();
        let picked = [after.pick(id).ok(), after.finish_rope()];
        let cleared = picked.iter().flatten().find(|picked| picked.cleared.is_some());
        let kind = cleared.map(|picked| after.kind(picked.id));
        (after.tray().len() < after.slots()).then_some((after, kind))
    })
}

fn on_board(position: &Position) -> u64 {
    position.board().map(|id| 1 << id.0).sum()
}
