//! What the dealer aims for at each grade: well inside the grade's range, so that a new measurement
//! falls in the range too.

use std::ops::RangeInclusive;

use super::Grade;
use super::playtest::Panel;
use crate::Difficulty;

pub(super) struct Aim {
    pub difficulty: Difficulty,
    /// The players who must win with no guess.
    pub solvers: Panel,
    /// The weaker players, and how many of their games they should win.
    pub victims: Panel,
    pub win_percent: RangeInclusive<usize>,
    /// The traps to set while there is time, even if fewer would do. One alone lets some tastes by.
    pub traps: usize,
}

impl Aim {
    /// The aims to try in turn, each with its share of the budget in percent: the one ordered, then
    /// those that most boards can reach.
    pub fn with_fallbacks(ordered: Difficulty) -> impl Iterator<Item = (Self, u64)> {
        let hard = (ordered == Difficulty::Fiendish).then_some(Difficulty::Hard);
        let fallbacks = hard.into_iter().chain([Difficulty::Medium, Difficulty::Easy]);
        let fallbacks = fallbacks.filter(move |&other| other != ordered).map(|it| (it, 25));
        [(ordered, 100)].into_iter().chain(fallbacks).map(|(it, share)| (Self::of(it), share))
    }

    fn of(difficulty: Difficulty) -> Self {
        let (solvers, victims, win_percent, traps) = match difficulty {
            Difficulty::Easy => (Panel::ONE_AHEAD, Panel::Plain, 72..=100, 0),
            Difficulty::Medium | Difficulty::Wild => (Panel::ONE_AHEAD, Panel::Plain, 0..=30, 0),
            Difficulty::Hard => (Panel::Careful(2, 4), Panel::ONE_AHEAD, 0..=35, 2),
            Difficulty::Fiendish => (Panel::Careful(3, 4), Panel::ONE_AHEAD, 0..=18, usize::MAX),
        };
        Self { difficulty, solvers, victims, win_percent, traps }
    }

    /// How many of their games the weaker players may still win in a section with a trap.
    pub fn escape_percent(&self) -> usize {
        match self.difficulty {
            Difficulty::Easy | Difficulty::Medium | Difficulty::Wild => 60,
            Difficulty::Hard | Difficulty::Fiendish => 30,
        }
    }

    pub fn is_met_by(&self, grade: &Grade) -> bool {
        let Grade { plain_win_rate: plain, careful_win_rate: careful, .. } = *grade;
        grade.difficulty == self.difficulty
            && match self.difficulty {
                Difficulty::Easy => plain >= 0.65 && careful >= 0.98,
                Difficulty::Medium | Difficulty::Wild => plain <= 0.36 && careful >= 0.94,
                Difficulty::Hard => careful <= 0.5 && grade.planning_win_rate >= 0.9,
                Difficulty::Fiendish => careful <= 0.25 && grade.planning_win_rate >= 0.9,
            }
    }
}
