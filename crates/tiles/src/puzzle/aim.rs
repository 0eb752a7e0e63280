//! What a puzzle of a rank and a theme must be like, and how far a board is from that.

use super::analysis::{Demands, Step};
use super::rank::Rank;
use super::theme::Theme;

/// What the puzzles of a rank have, at the least, besides what the rank demands.
#[derive(Clone, Copy)]
pub(super) struct Recipe {
    pub tiles: usize,
    /// The steps of the route at which some dig loses.
    decisions: usize,
    spare: u32,
}

const RECIPES: [Recipe; 10] = [
    Recipe { tiles: 15, decisions: 1, spare: 2 },
    Recipe { tiles: 18, decisions: 1, spare: 1 },
    Recipe { tiles: 18, decisions: 2, spare: 0 },
    Recipe { tiles: 21, decisions: 2, spare: 0 },
    Recipe { tiles: 24, decisions: 2, spare: 0 },
    Recipe { tiles: 24, decisions: 3, spare: 0 },
    Recipe { tiles: 27, decisions: 3, spare: 0 },
    Recipe { tiles: 30, decisions: 4, spare: 0 },
    Recipe { tiles: 33, decisions: 4, spare: 0 },
    Recipe { tiles: 36, decisions: 5, spare: 0 },
];
/// The most triples before the first decision, and after the last.
const LONGEST_OPENING: usize = 1;
const LONGEST_ENDING: usize = 6;
/// More digs than this are mostly variants of one triple, which lower the chance and add no idea.
const MOST_CHOICES: usize = 6;
/// A twist adds no more than about this many ranks, so that it is not the whole puzzle.
const TWIST_RANKS: u8 = 2;
/// The distance for each thing that a board lacks, and for a chance that is off by a factor of two.
const MISS: u64 = 1000;

#[derive(Clone, Copy)]
pub(super) struct Aim {
    pub rank: Rank,
    pub theme: Option<Theme>,
}

impl Aim {
    pub fn recipe(self) -> Recipe {
        RECIPES[self.rank.index()]
    }

    /// Whether a board that was made for this aim has a theme.
    pub fn shows(self, theme: Theme, demands: Demands) -> bool {
        match theme {
            Theme::TemptingTriple => demands.tempts,
            Theme::WhichThree => demands.splits,
            Theme::SmallTray => self.theme == Some(theme) && demands.spare == 0,
            Theme::Ice | Theme::Vine | Theme::Rope | Theme::Lock => self.theme == Some(theme),
        }
    }

    /// Zero if the board has the rank and the theme.
    pub fn distance(self, demands: Demands) -> u64 {
        let (least, most) = self.rank.foresights();
        let lacks = demands.foresight.abs_diff(demands.foresight.clamp(least, most))
            + u8::from(demands.spare < self.recipe().spare)
            + u8::from(self.theme.is_some_and(|theme| !self.shows(theme, demands)));
        MISS * u64::from(lacks) + off_by(demands.chance, self.rank.chances())
    }

    /// Zero if the route has enough decisions, well spread and clear.
    pub fn dullness(self, route: &[Step]) -> u64 {
        let is_safe = |step: &&Step| step.traps.is_empty();
        let decisions = route.len() - route.iter().filter(is_safe).count();
        let lacks = self.recipe().decisions.saturating_sub(decisions)
            + usize::from(route.iter().take_while(is_safe).count() > LONGEST_OPENING)
            + usize::from(route.iter().rev().take_while(is_safe).count() > LONGEST_ENDING)
            + usize::from(route.iter().any(|step| step.choices > MOST_CHOICES));
        MISS * lacks as u64
    }

    /// Zero if a twist turns a winning dig into a trap, on a board that is hard without it too.
    pub fn twist_distance(self, makes_a_trap: bool, untwisted: Demands) -> u64 {
        let most = self.rank.lowered(TWIST_RANKS).chances().1;
        // It is the rarest of the things wanted, so it is not given up for any other.
        3 * MISS * u64::from(!makes_a_trap) + off_by(untwisted.chance, (0, most))
    }
}

/// The distance of a chance from a range.
fn off_by(chance: u64, (least, most): (u64, u64)) -> u64 {
    let (greater, lesser) = (chance.max(least), chance.min(most));
    (2 * MISS * (greater - lesser)).div_ceil(greater.max(1))
}
