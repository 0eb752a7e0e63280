//! Makes a puzzle: drafts a deal, then swaps faces until the exact search gives it the rank.

use std::sync::Arc;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::aim::Aim;
use super::analysis::{Analysis, Demands};
use super::board::Board;
use super::draft::Draft;
use super::rank::Rank;
use super::shapes;
use super::theme::Theme;
use crate::players::Rng;
use crate::solver::Stop;
use crate::{Deal, SMALL_TRAY, STANDARD_TRAY, Shape, TileId, TwistKind, Twists};

/// From this rank on, one puzzle in so many has a twist unasked.
const FIRST_TWISTED_RANK: u8 = 5;
const TWISTED_ONE_IN: u32 = 4;
/// With fewer kinds, hardly any order fills the tray.
const FEWEST_KINDS: usize = 5;
/// A deal with more positions is too loose to make a good puzzle.
const MOST_POSITIONS: usize = 600;
/// A draft is given up for a new one once this many positions have brought it no nearer.
const PATIENCE: usize = 6000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Its tiles are in place order, so a [`Game`](crate::Game) keeps their ids.
    pub deal: Deal,
    pub rank: Rank,
    pub rating: u16,
    /// How many triples ahead one must see.
    pub foresight: u8,
    /// Rising; perhaps none.
    pub themes: Vec<Theme>,
    /// The deal's solution, one triple at a time.
    pub solution: Vec<TileId>,
}

/// The puzzle of this rank and seed, the same on every device; `None` only if stopped.
///
/// With a theme, a rank below [`Theme::ranks`] is raised to the lowest of them.
pub fn generate(rank: Rank, seed: u64, theme: Option<Theme>, stop: Stop) -> Option<Puzzle> {
    let rank = theme.map_or(rank, |theme| rank.max(*theme.ranks().start()));
    let rng = &mut Rng::seed_from_u64(seed ^ (u64::from(rank.number()) << 56));
    let theme = theme.or_else(|| unasked_theme(rank, rng));
    let (analysis, untwisted) = Default::default();
    let mut generator = Generator { aim: Aim { rank, theme }, analysis, untwisted };
    while !stop() {
        if let Some(puzzle) = generator.attempt(rng) {
            return Some(puzzle);
        }
    }
    None
}

fn unasked_theme(rank: Rank, rng: &mut Rng) -> Option<Theme> {
    let twists = Vec::from_iter(Theme::ALL.into_iter().filter(|theme| theme.twist().is_some()));
    let is_twisted = rank.number() >= FIRST_TWISTED_RANK && rng.random_ratio(1, TWISTED_ONE_IN);
    twists.choose(rng).copied().filter(|_| is_twisted)
}

struct Generator {
    aim: Aim,
    analysis: Analysis,
    /// Of the same board without its twist.
    untwisted: Analysis,
}

impl Generator {
    fn attempt(&mut self, rng: &mut Rng) -> Option<Puzzle> {
        let (Aim { rank, theme }, tiles) = (self.aim, self.aim.recipe().tiles);
        let shape = Shape::new(shapes::grow(tiles, rng)).ok()?;
        let twist = theme.and_then(Theme::twist);
        let slots = if twist == Some(TwistKind::SmallTray) { SMALL_TRAY } else { STANDARD_TRAY };
        let least_doubled = usize::from(theme == Some(Theme::WhichThree));
        let doubled = rng.random_range(0..=(tiles / 3 - FEWEST_KINDS) / 2).max(least_doubled);
        let mut draft = Draft::new(&shape, slots, doubled, rng);
        if let Some(twist) = twist {
            draft = draft.twisted(&shape, twist, rng)?;
        }
        let board = Board::new(&shape, slots, &draft.kinds, &draft.twists);
        // A vine may wait for a tile that had to go first anyway.
        if draft.twists.iter().any(Option::is_some) {
            board.untwisted()?;
        }
        let (board, demands) = self.tune(board, shape.tile_count(), rng)?;

        let route = self.analysis.route(&board);
        let solution = Vec::from_iter(route.into_iter().flat_map(|step| board.picks(step.dig)));
        let numbers = shape.ids().map(|id| board.kind(id.index()) as i64).collect();
        let deal = Deal::new(Arc::new(shape), slots, numbers).ok()?;
        let deal = deal.with_twists(Twists::new(draft.twists).ok()?).ok()?;
        Some(Puzzle {
            deal: deal.with_solution(solution.clone()).ok()?,
            rank,
            rating: rank.rating(),
            foresight: demands.foresight,
            themes: Theme::ALL
                .into_iter()
                .filter(|&theme| self.aim.shows(theme, demands))
                .collect(),
            solution,
        })
    }

    /// Keeps each swap that brings the board no further from its aim. The last analysis is of the
    /// board returned.
    fn tune(&mut self, mut board: Board, tiles: usize, rng: &mut Rng) -> Option<(Board, Demands)> {
        let mut last_node = self.nodes() + PATIENCE;
        let (mut distance, mut demands) = self.judge(&board, u64::MAX)?;
        while distance > 0 {
            if self.nodes() > last_node {
                return None;
            }
            let (first, second) = (rng.random_range(0..tiles), rng.random_range(0..tiles));
            if let Some(swapped) = board.swapped(first, second)
                && let Some((nearer, found)) = self.judge(&swapped, distance)
            {
                if nearer < distance {
                    last_node = self.nodes() + PATIENCE;
                }
                (board, distance, demands) = (swapped, nearer, found);
            }
        }
        Some((board, demands))
    }

    fn nodes(&self) -> usize {
        self.analysis.nodes + self.untwisted.nodes
    }

    /// How far the board is from its aim, if no further than `limit`.
    fn judge(&mut self, board: &Board, limit: u64) -> Option<(u64, Demands)> {
        let demands = self.analysis.run(board, MOST_POSITIONS)?;
        let mut distance = self.aim.distance(demands);
        if distance > limit {
            return None;
        }
        let route = self.analysis.route(board);
        distance += self.aim.dullness(&route);
        if distance <= limit
            && let Some(untwisted) = board.untwisted()
        {
            let without = self.untwisted.run(&untwisted, MOST_POSITIONS)?;
            let mut traps = route.iter().flat_map(|step| &step.traps);
            let makes_a_trap = traps.any(|&trap| self.untwisted.is_open(trap));
            distance += self.aim.twist_distance(makes_a_trap, without);
        }
        (distance <= limit).then_some((distance, demands))
    }
}
