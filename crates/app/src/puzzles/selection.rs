//! Chooses a puzzle of about a given rating.

use std::collections::{BTreeMap, VecDeque};
use std::ops::RangeInclusive;

use jiff::civil::Date;
use sheepfold_gomoku::puzzle::{self, Puzzle};
use sheepfold_tiles::daily;
use sheepfold_tiles::levels::FaceSet;
use sheepfold_tiles::puzzle::{self as tile_puzzle, Rank};
use sheepfold_tiles::solver::Stop;

use super::tile_puzzle::TilePuzzle;
use crate::gomoku::CLASSIC_PUZZLES;

/// The daily puzzle's rating on Monday, and what each later day of the week adds.
const MONDAY: u16 = 800;
const DAILY_STEP: u16 = 150;
/// An unseen puzzle this near the target is taken before any that was seen.
const FITS: u16 = 300;
/// Puzzles this near are all as good as each other.
const CLOSE: u16 = 50;
/// However far off they are, the choice is among at least this many.
const FEWEST_CANDIDATES: usize = 30;

/// A tile puzzle that is yet to be generated.
pub struct TileOrder {
    rank: Rank,
    seed: u64,
    theme: Option<tile_puzzle::Theme>,
    faces: FaceSet,
}

impl TileOrder {
    pub fn ratings() -> RangeInclusive<u16> {
        Rank::LOWEST.rating()..=Rank::HIGHEST.rating()
    }

    pub fn new(target: u16, theme: Option<tile_puzzle::Theme>, seed: u64, today: Date) -> Self {
        Self { rank: Rank::nearest(target), seed, theme, faces: daily::faces(today) }
    }

    pub fn daily(date: Date) -> Self {
        Self::new(daily_target(date), None, daily::seed(date), date)
    }

    /// It searches, so it is not to be called under a lock. `None` only if stopped.
    pub fn generate(self, stop: Stop) -> Option<TilePuzzle> {
        let made = tile_puzzle::generate(self.rank, self.seed, self.theme, stop)?;
        Some(TilePuzzle::new(made, self.faces))
    }
}

fn daily_target(date: Date) -> u16 {
    MONDAY + DAILY_STEP * u16::from(date.weekday().to_monday_zero_offset().unsigned_abs())
}

/// The classics are left out, since their list gives hints for nothing.
fn gomoku_set() -> impl Iterator<Item = &'static Puzzle> {
    puzzle::all().iter().skip(CLASSIC_PUZZLES)
}

pub fn gomoku_ratings() -> RangeInclusive<u16> {
    let ratings = || gomoku_set().map(|puzzle| puzzle.rating);
    ratings().min().unwrap_or(0)..=ratings().max().unwrap_or(0)
}

/// Those within `reach` of the target, or else the nearest few.
fn candidates(target: u16, theme: Option<puzzle::Theme>, reach: u16) -> Vec<&'static Puzzle> {
    let distance = |puzzle: &Puzzle| puzzle.rating.abs_diff(target);
    let mut near = Vec::from_iter(gomoku_set().filter(|it| theme.is_none_or(|t| it.theme == t)));
    near.sort_by_key(|puzzle| distance(puzzle));
    near.truncate(near.partition_point(|it| distance(it) <= reach).max(FEWEST_CANDIDATES));
    near
}

/// An unseen puzzle near the target, or once all that fit are seen, the one seen longest ago.
pub fn gomoku_near(
    target: u16,
    theme: Option<puzzle::Theme>,
    seen: &VecDeque<String>,
    seed: u64,
) -> Option<&'static Puzzle> {
    let seen_at: BTreeMap<&str, usize> = seen.iter().map(String::as_str).zip(0..).collect();
    let key = |it: &Puzzle| (seen_at.get(&*it.id).copied(), it.rating.abs_diff(target) / CLOSE);
    let mut best = candidates(target, theme, FITS);
    let least = best.iter().map(|puzzle| key(puzzle)).min()?;
    best.retain(|puzzle| key(puzzle) == least);
    in_turn(&best, seed)
}

/// Each day of the week has puzzles of its own, and goes through them all before it repeats one.
pub fn gomoku_daily(date: Date) -> Option<&'static Puzzle> {
    /// Neighbours in the set are alike, and a prime stride still comes to each in turn.
    const STRIDE: u64 = 7919;
    let band = candidates(daily_target(date), None, DAILY_STEP / 2 - 1);
    in_turn(&band, daily::seed(date) / 7 * STRIDE)
}

fn in_turn(puzzles: &[&'static Puzzle], turn: u64) -> Option<&'static Puzzle> {
    Some(puzzles[turn.checked_rem(puzzles.len() as u64)? as usize])
}
