//! Finds puzzles in self-play games. `docs/gomoku-puzzles.md` has the method.

mod candidates;
mod first_moves;
mod rating;

use std::collections::HashSet;

use sheepfold_gomoku::puzzle::{self, Flaw, Pattern, Puzzle, Theme};
use sheepfold_gomoku::{Game, Point, Stop};

use crate::games::Move;
use candidates::STONES;
use first_moves::FirstMoves;
use rating::Effort;

const NEVER: Stop = &|| false;
/// Far less than an attempt at a win is allowed, so that a slower win can be proved too.
const PROOF_NODES: u64 = 100_000;
/// A line with more replies to the defender's idle fours is only tedious.
const MOST_BLOCKS: usize = 2;

/// The least `win_in` of a puzzle.
const SHORTEST: usize = 2;

/// The most puzzles of a theme for each `win_in`, from the least up. The last number is for all
/// the longer ones.
fn quotas(theme: Theme) -> &'static [usize] {
    match theme {
        Theme::Fours => &[60, 130, 145, 115, 60, 40, 30, 30],
        Theme::Threes => &[0, 60, 100, 120, 110, 80, 50, 40],
        Theme::Defence => &[170, 130, 60, 40],
        Theme::Forbidden => &[30, 80, 80, 60, 45],
    }
}

/// Which of its theme's quotas a puzzle counts against.
fn quota_index(theme: Theme, win_in: u8) -> usize {
    usize::from(win_in).saturating_sub(SHORTEST).min(quotas(theme).len() - 1)
}

/// Adds puzzles of one theme to a set.
pub struct Collector {
    theme: Theme,
    patterns: Vec<Pattern>,
    /// How the games that have given a puzzle began.
    used_games: HashSet<Vec<Point>>,
    wanted: Vec<usize>,
    next_number: usize,
}

impl Collector {
    pub fn new(theme: Theme, set: &[Puzzle]) -> Self {
        let number = |puzzle: &Puzzle| puzzle.id.strip_prefix(&format!("{theme}-"))?.parse().ok();
        let beginning = |game: Game| game.moves().iter().copied().take(STONES.start).collect();
        let mut wanted = quotas(theme).to_vec();
        for puzzle in set.iter().filter(|puzzle| puzzle.theme == theme) {
            let count = &mut wanted[quota_index(theme, puzzle.win_in)];
            *count = count.saturating_sub(1);
        }
        Self {
            theme,
            patterns: set.iter().map(Pattern::of).collect(),
            used_games: set.iter().map(Puzzle::game).map(beginning).collect(),
            wanted,
            next_number: set.iter().filter_map(number).max().unwrap_or(0usize) + 1,
        }
    }

    pub fn is_full(&self) -> bool {
        self.wanted.iter().all(|&count| count == 0)
    }

    /// The first good puzzle in a game. No game gives two.
    pub fn take(&mut self, moves: &[Move]) -> Option<Puzzle> {
        let beginning: Vec<Point> = moves.get(..STONES.start)?.iter().map(|m| m.point).collect();
        if self.used_games.contains(&beginning) {
            return None;
        }
        let least = SHORTEST + self.wanted.iter().position(|&count| count > 0)?;
        let puzzle =
            candidates::of(self.theme, moves, least).find_map(|game| self.take_position(&game))?;
        self.used_games.insert(beginning);
        Some(puzzle)
    }

    fn take_position(&mut self, game: &Game) -> Option<Puzzle> {
        let proof = puzzle::prove(self.theme.goal(), game, PROOF_NODES).ok()?;
        let quota = quota_index(self.theme, proof.win_in);
        if proof.theme != self.theme
            || self.wanted[quota] == 0
            || Effort::of(game, &proof).blocks > MOST_BLOCKS
        {
            return None;
        }
        let first_moves = FirstMoves::of(game, &proof);
        if !first_moves.are_clear {
            return None;
        }
        let id = format!("{}-{:03}", self.theme, self.next_number);
        let rating = rating::estimate(game, &proof, &first_moves);
        let puzzle = Puzzle::new(id, game, proof.theme, proof.win_in, rating);
        let pattern = Pattern::of(&puzzle);
        // An attempt at a defence has a smaller budget, within which each wrong move must lose.
        let is_sound = self.theme != Theme::Defence || puzzle::check(&puzzle).is_ok();
        if !is_sound || self.patterns.iter().any(|other| other.is_like(&pattern)) {
            return None;
        }
        self.patterns.push(pattern);
        self.wanted[quota] -= 1;
        self.next_number += 1;
        Some(puzzle)
    }
}

/// A puzzle's rating, estimated afresh.
pub fn rate(puzzle: &Puzzle) -> Result<u16, Flaw> {
    let (game, proof) = (puzzle.game(), puzzle::check(puzzle)?);
    Ok(rating::estimate(&game, &proof, &FirstMoves::of(&game, &proof)))
}
