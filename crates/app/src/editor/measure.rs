use serde::Serialize;
use sheepfold_tiles::dealer::{DealError, Grade};
use ts_rs::TS;

use crate::jobs::CancelToken;
use crate::library::Design;
use crate::tiles::{DealContext, TilesError, deal_design};

/// Always the same deal, so that the grade moves only when the draft does.
const SEED: u64 = 1;

/// How a deal of the draft plays.
#[derive(Debug, Serialize, TS)]
pub struct DraftGrade {
    /// The draft's, when it was measured.
    revision: u32,
    /// `None` if its fixed faces left no win to be found.
    grade: Option<Grade>,
}

/// Deals the draft and grades the deal. It is slow, and runs outside every lock.
pub fn measure(
    design: &Design,
    revision: u32,
    token: CancelToken,
) -> Result<DraftGrade, TilesError> {
    let grade = match deal_design(design, DealContext { seed: SEED, token }) {
        Ok(dealt) if design.is_fixed() && dealt.deal.solution().is_none() => None,
        Ok(dealt) => Some(dealt.grade),
        Err(TilesError::CannotDeal { cause: DealError::NoWinFound }) => None,
        Err(error) => return Err(error),
    };
    token.check()?;
    Ok(DraftGrade { revision, grade })
}
