//! The puzzles, and the text that holds them.

use std::fmt;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use thiserror::Error;
use ts_rs::TS;

use crate::{Color, Game, Point, Rule, Size};

/// What the side to move must do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "GomokuGoal")]
pub enum Goal {
    /// Force five. It is played out to the five.
    Win,
    /// Find the only move that stops the opponent's forced win. It is that one move.
    Defend,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "GomokuTheme")]
pub enum Theme {
    /// Fours alone give the shortest win.
    Fours,
    /// The shortest win needs a three, or a quieter move.
    Threes,
    /// Every move but one loses by force.
    Defence,
    /// White's win under renju is slower or gone if black has no forbidden points.
    Forbidden,
}

impl Theme {
    pub const ALL: [Self; 4] = [Self::Fours, Self::Threes, Self::Defence, Self::Forbidden];

    pub fn goal(self) -> Goal {
        if self == Self::Defence { Goal::Defend } else { Goal::Win }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Fours => "fours",
            Self::Threes => "threes",
            Self::Defence => "defence",
            Self::Forbidden => "forbidden",
        }
    }
}

impl fmt::Display for Theme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A position on 15×15, with something to find for the side to move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "GomokuPuzzle")]
pub struct Puzzle {
    /// Such as `win3-07` or `defence-012`.
    pub id: String,
    pub goal: Goal,
    pub rule: Rule,
    pub to_move: Color,
    /// The moves of the shortest win against the best defence, the five included. In a defence,
    /// those of the win that the opponent threatens.
    pub win_in: u8,
    /// Estimated by a program, from 600 to 2400.
    pub rating: u16,
    pub theme: Theme,
    #[serde(skip)]
    moves: Vec<Point>,
}

impl Puzzle {
    /// The position at the end of `game`, which [is plain](Game::is_plain) and on 15×15.
    pub fn new(id: String, game: &Game, theme: Theme, win_in: u8, rating: u16) -> Self {
        assert!(game.is_plain() && game.size() == Size::STANDARD);
        let (goal, rule, to_move) = (theme.goal(), game.rule(), game.to_move());
        Self { id, goal, rule, to_move, win_in, rating, theme, moves: game.moves().to_vec() }
    }

    /// The game so far. An attempt plays on from it through [`attempt`](super::attempt).
    pub fn game(&self) -> Game {
        Game::replay(self.rule, Size::STANDARD, &self.moves).expect("a puzzle's moves are legal")
    }

    /// The stones of one side, in the order played.
    pub fn stones(&self, color: Color) -> impl Iterator<Item = Point> {
        self.moves.iter().copied().skip(color as usize).step_by(2)
    }

    /// Reads a line without replaying its moves, which keeps loading the set quick.
    fn parse(line: &str) -> Option<Self> {
        let mut words = line.split_whitespace();
        let (id, rule, theme) = (words.next()?.to_owned(), words.next()?, words.next()?);
        let rule = Rule::ALL.into_iter().find(|known| known.name() == rule)?;
        let theme = Theme::ALL.into_iter().find(|known| known.name() == theme)?;
        let (win_in, rating) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
        let moves = words.map(str::parse).collect::<Result<Vec<Point>, _>>().ok()?;
        let to_move = Color::after(moves.len());
        Some(Self { id, goal: theme.goal(), rule, to_move, win_in, rating, theme, moves })
    }
}

/// Its line in a file of puzzles.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { id, rule, theme, win_in, rating, .. } = self;
        write!(f, "{id} {rule} {theme} {win_in} {rating}")?;
        self.moves.iter().try_for_each(|point| write!(f, " {point}"))
    }
}

/// A line of a file that is not a puzzle, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum LineError {
    #[error("line {0} is not an id, a rule, a theme, a length, a rating and moves")]
    Malformed(usize),
    #[error("the moves on line {0} are not those of a game in progress")]
    Unplayable(usize),
}

/// Reads a file of puzzles, one a line.
pub fn read(text: &str) -> Result<Vec<Puzzle>, LineError> {
    let read_line = |(number, line)| {
        let puzzle = Puzzle::parse(line).ok_or(LineError::Malformed(number))?;
        let game = Game::replay(puzzle.rule, Size::STANDARD, &puzzle.moves);
        let playable = game.is_ok_and(|game| game.outcome().is_none());
        playable.then_some(puzzle).ok_or(LineError::Unplayable(number))
    };
    (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()).map(read_line).collect()
}

/// Every puzzle. New ones go at the end, so the first 72 are those of version 0.1.0.
pub fn all() -> &'static [Puzzle] {
    static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
        let lines = include_str!("../../data/puzzles.txt").lines();
        lines.map(|line| Puzzle::parse(line).expect("each line is a puzzle")).collect()
    });
    &PUZZLES
}

pub fn find(id: &str) -> Option<&'static Puzzle> {
    all().iter().find(|puzzle| puzzle.id == id)
}
