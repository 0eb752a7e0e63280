//! Searching for a way to win a deal. It is slow, and holds no lock but that of the kept search.

use std::num::NonZero;
use std::thread;
use std::time::{Duration, Instant};

use sheepfold_tiles::solver::{self, Budget, Search, ToolSolution, Verdict};
use sheepfold_tiles::{Deal, Position, dealer};

use super::analysed_deal::Finding;
use super::error::Result;
use crate::jobs::CancelToken;

const LONGEST_SEARCH: Duration = Duration::from_secs(600);
/// Each thread has tables of its own.
const MAX_THREADS: usize = 4;

/// Searches for a win by picks alone for at most this long, going on with the deal's `kept` search.
/// A win that is found is put in the deal.
pub fn judge(
    deal: Deal,
    kept: &mut Option<Search>,
    ms: u64,
    token: CancelToken,
) -> Result<(Finding, Deal)> {
    let verdict = match deal.solution() {
        Some(line) => Verdict::Winnable(line.to_vec()),
        None => {
            // Taken out, so that a search which panics is never resumed.
            let mut search = kept.take().unwrap_or_else(|| Search::new(&Position::new(&deal)));
            let stop = stop_after(ms, token);
            let verdict = search.run(&Budget::until(&stop).with_threads(threads()));
            *kept = Some(search);
            verdict
        }
    };
    Ok(match verdict {
        Verdict::Winnable(line) => {
            let solved = deal.with_solution(line)?;
            (Finding::Winnable(dealer::grade_until(&solved, &|| token.should_stop())), solved)
        }
        Verdict::Unwinnable => (Finding::Unwinnable, deal),
        Verdict::Undecided => {
            (Finding::Undecided { exhausted: kept.as_ref().is_some_and(Search::has_ended) }, deal)
        }
    })
}

/// Searches for wins with tools, for at most this long.
pub fn find_tools(deal: &Deal, ms: u64, token: CancelToken) -> Vec<ToolSolution> {
    let stop = stop_after(ms, token);
    // The search shares its steps out among the tools, so it needs a count as well as the clock.
    solver::solve_with_tools(&Position::new(deal), &Budget::about_ms(ms).with_stop(&stop))
}

/// The clock and not a count of steps, so that the progress shown is true on any device.
fn stop_after(ms: u64, token: CancelToken<'_>) -> impl Fn() -> bool + Sync {
    token.with_timeout(Duration::from_millis(ms).min(LONGEST_SEARCH), Instant::now)
}

/// One core is left for the window.
fn threads() -> usize {
    (thread::available_parallelism().map_or(1, NonZero::get) - 1).clamp(1, MAX_THREADS)
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use sheepfold_tiles::{Place, Shape};

    use super::*;
    use crate::jobs::CancelSource;

    #[test]
    fn a_search_that_runs_out_of_time_is_kept_unfinished_and_then_ends() {
        let pile = Shape::new((1..=6).map(|z| Place::new(0, 0, z)).collect()).unwrap();
        let deal = Deal::new(Arc::new(pile), 3, vec![1, 2, 1, 2, 1, 2]).unwrap();
        let (source, mut kept) = (CancelSource::new(&Arc::default()), None);
        let mut search_for = |ms| {
            let (finding, _) = judge(deal.clone(), &mut kept, ms, source.token()).unwrap();
            (finding, kept.as_ref().map(Search::has_ended))
        };
        assert!(matches!(search_for(0), (Finding::Undecided { exhausted: false }, Some(false))));
        assert!(matches!(search_for(600_000), (Finding::Unwinnable, Some(true))));
    }
}
