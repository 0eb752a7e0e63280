//! Makes a puzzle: drafts a deal, then swaps faces until the exact search gives it the rank.

use std::sync::Arc;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::analysis::{Analysis, Demands};
use super::board::Board;
use super::draft::Draft;
use super::rank::Rank;
use super::shapes;
use super::theme::Theme;
use crate::players::Rng;
use crate::solver::Stop;
use crate::{Deal, SMALL_TRAY, STANDARD_TRAY, Shape, TileId, TwistKind, Twists};

/// For each rank: the fewest tiles, the fewest free ones, and the fewest decisions.
const RECIPES: [(usize, usize, u8); 10] = [
    (15, 3, 1),
    (18, 4, 1),
    (18, 4, 2),
    (21, 4, 2),
    (24, 4, 2),
    (24, 4, 3),
    (27, 4, 3),
    (30, 4, 3),
    (33, 4, 4),
    (36, 4, 4),
];
/// From this rank on, one puzzle in so many has a twist unasked.
const FIRST_TWISTED_RANK: u8 = 5;
const TWISTED_ONE_IN: u32 = 4;
/// A deal with more positions is too loose to make a good puzzle.
const MOST_POSITIONS: usize = 1500;
/// A draft is given up after this many positions, for a new shape.
const DRAFT_NODES: usize = 60_000;
/// What a draft's distance from its aim grows by: for a chance that is off by a factor of two, and
/// for each other thing that it lacks.
const MISS: u64 = 1000;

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
/// With a theme, a rank outside [`Theme::ranks`] is taken for the nearest one inside.
pub fn generate(rank: Rank, seed: u64, theme: Option<Theme>, stop: Stop) -> Option<Puzzle> {
    let rank = theme.map_or(rank, |theme| rank.max(*theme.ranks().start()));
    let rng = &mut Rng::seed_from_u64(seed ^ (u64::from(rank.number()) << 56));
    let theme = theme.or_else(|| unasked_theme(rank, rng));
    let mut generator = Generator { rank, theme, analysis: Analysis::default() };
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
    rank: Rank,
    theme: Option<Theme>,
    analysis: Analysis,
}

impl Generator {
    fn attempt(&mut self, rng: &mut Rng) -> Option<Puzzle> {
        let (tiles, free, _) = RECIPES[self.rank.index()];
        let shape = Shape::new(shapes::grow(tiles, free, rng)).ok()?;
        let twist = self.theme.and_then(Theme::twist);
        let slots = if twist == Some(TwistKind::SmallTray) { SMALL_TRAY } else { STANDARD_TRAY };
        let least_doubled = usize::from(self.theme == Some(Theme::WhichThree));
        let doubled = rng.random_range(0..=(tiles - 15) / 6).max(least_doubled);
        let mut draft = Draft::new(&shape, slots, doubled, rng);
        if let Some(twist) = twist {
            draft = draft.twisted(&shape, twist, rng)?;
        }
        let board = Board::new(&shape, slots, &draft.kinds, &draft.twists);
        let untwisted = twist.map(|_| Board::new(&shape, STANDARD_TRAY, &draft.kinds, &[]));
        let (board, demands) = self.tune(board, untwisted, shape.tile_count(), rng)?;

        let route = self.analysis.route(&board);
        let solution = Vec::from_iter(route.into_iter().flat_map(|(_, dig)| board.picks(dig)));
        let numbers = shape.ids().map(|id| board.kind(id.index()) as i64).collect();
        let deal = Deal::new(Arc::new(shape), slots, numbers).ok()?;
        let deal = deal.with_twists(Twists::new(draft.twists).ok()?).ok()?;
        Some(Puzzle {
            deal: deal.with_solution(solution.clone()).ok()?,
            rank: self.rank,
            rating: self.rank.rating(),
            foresight: demands.foresight,
            themes: Theme::ALL.into_iter().filter(|&theme| self.has(theme, demands)).collect(),
            solution,
        })
    }

    /// Keeps each swap that brings the board no further from its aim. The last analysis is of the
    /// board returned.
    fn tune(
        &mut self,
        mut board: Board,
        mut untwisted: Option<Board>,
        tiles: usize,
        rng: &mut Rng,
    ) -> Option<(Board, Demands)> {
        let last_node = self.analysis.nodes + DRAFT_NODES;
        let mut demands = self.analysis.run(&board, MOST_POSITIONS)?;
        let mut distance = self.distance(demands);
        loop {
            if distance == 0 && untwisted.as_mut().is_none_or(|it| self.twist_matters(&board, it)) {
                return Some((board, demands));
            }
            (demands, distance) = loop {
                if self.analysis.nodes > last_node {
                    return None;
                }
                let (first, second) = (rng.random_range(0..tiles), rng.random_range(0..tiles));
                if board.swap(first, second) {
                    let tried = self.analysis.run(&board, MOST_POSITIONS);
                    match tried.map(|demands| (demands, self.distance(demands))) {
                        Some(nearer) if nearer.1 <= distance => break nearer,
                        _ => board.swap(first, second),
                    };
                }
            };
        }
    }

    /// Zero if the deal has the rank, the decisions and the theme that are wanted.
    fn distance(&self, demands: Demands) -> u64 {
        let ((least, most), chance) = (self.rank.chances(), demands.chance.max(1));
        let (greater, lesser) = (chance.max(least), chance.min(most));
        let foresight = self.rank.foresight();
        let lacks = foresight.saturating_sub(demands.foresight)
            + demands.foresight.saturating_sub(foresight + 1)
            + RECIPES[self.rank.index()].2.saturating_sub(demands.decisions)
            + u8::from(self.theme.is_some_and(|theme| !self.has(theme, demands)));
        MISS * u64::from(lacks) + (2 * MISS * (greater - lesser)).div_ceil(greater)
    }

    fn has(&self, theme: Theme, demands: Demands) -> bool {
        match theme {
            Theme::TemptingTriple => demands.tempts,
            Theme::WhichThree => demands.splits,
            _ => self.theme == Some(theme),
        }
    }

    /// Whether, on the way to the win, a dig loses that would win without the twist.
    fn twist_matters(&mut self, board: &Board, untwisted: &mut Board) -> bool {
        let mut without = Analysis::default();
        untwisted.copy_faces(board);
        let is_searched = without.run(untwisted, 2 * MOST_POSITIONS).is_some();
        self.analysis.nodes += without.nodes;
        is_searched
            && self.analysis.route(board).into_iter().any(|(left, _)| {
                let mut digs = Vec::new();
                board.digs(left, &mut digs);
                let mut afters = digs.iter().map(|dig| left & !dig.tiles);
                afters
                    .any(|it| self.analysis.demands(it).is_none() && without.demands(it).is_some())
            })
    }
}
