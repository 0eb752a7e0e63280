//! `tiles grade`, and the grade that `tiles deal` prints.

use anyhow::Result;
use serde::Serialize;
use sheepfold_tiles::Difficulty;
use sheepfold_tiles::dealer::{self, Grade};

use super::source::Source;
use crate::report::Report;

/// A [`Grade`] under the command line's field names.
#[derive(Serialize)]
pub struct PrintedGrade {
    difficulty: Difficulty,
    fair: bool,
    plain_win_rate: f64,
    careful_win_rate: f64,
    planning_win_rate: f64,
}

impl From<Grade> for PrintedGrade {
    fn from(grade: Grade) -> Self {
        let Grade { difficulty, fair, plain_win_rate, careful_win_rate, planning_win_rate } = grade;
        Self { difficulty, fair, plain_win_rate, careful_win_rate, planning_win_rate }
    }
}

pub fn run(source: &Source) -> Result<Report> {
    let grade = dealer::grade(&source.deal()?);
    Report::new(&PrintedGrade::from(grade), describe(&grade))
}

pub fn describe(grade: &Grade) -> String {
    let needs = match grade.difficulty {
        Difficulty::Easy => "match what is on top",
        Difficulty::Medium => "read the covered tiles",
        Difficulty::Hard => "think about the order",
        Difficulty::Fiendish => "plan several triples",
        Difficulty::Wild if grade.fair => "shuffled at random, but it turned out fair",
        Difficulty::Wild => "needs luck",
    };
    let [plain, careful, planning] =
        [grade.plain_win_rate, grade.careful_win_rate, grade.planning_win_rate].map(|r| 100.0 * r);
    format!(
        "{}: {needs}\nSimulated players win {plain:.1}% from the free tiles alone, {careful:.1}% \
         one triple ahead and {planning:.1}% four ahead.",
        grade.difficulty.name()
    )
}
