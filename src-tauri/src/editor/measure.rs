use serde::Serialize;
use sheepfold_tiles::Difficulty;
use sheepfold_tiles::dealer::{DealError, Grade};
use ts_rs::TS;

use crate::error::{Error, Result};
use crate::state::Sheepfold;

/// Always the same deal, so that the grade moves only when the draft does.
const SEED: u64 = 1;

/// How a deal of the draft plays.
#[derive(Debug, Serialize, TS)]
#[ts(rename = "DraftMeasure")]
pub struct Measure {
    /// The draft's, when it was measured.
    revision: u32,
    /// `None` if its fixed faces left no win to be found.
    grade: Option<Grade>,
}

/// Deals the draft and grades the deal, outside the lock. Any change to the draft cancels it.
pub fn measure(app: &Sheepfold) -> Result<Measure> {
    let (design, revision, watch) = {
        let work = app.workshop.desk.work();
        (work.design()?, work.revision, app.measuring.advance())
    };
    let grade = match design.deal(SEED, watch) {
        Ok(dealt) if design.is_fixed() && dealt.difficulty == Difficulty::Wild => None,
        Ok(dealt) => {
            Some(Grade { difficulty: dealt.difficulty, plain_win_rate: dealt.plain_win_rate })
        }
        Err(Error::CannotDeal { cause: DealError::NoWinFound }) => None,
        Err(error) => return Err(error),
    };
    watch.check().map(|()| Measure { revision, grade })
}
