//! Dealing and judging the open board. Each piece of work ends the one before it.

use std::num::NonZero;
use std::thread;
use std::time::Duration;

use sheepfold_tiles::dealer::{self, Order};
use sheepfold_tiles::solver::{self, Budget, Verdict};
use sheepfold_tiles::{Deal, Difficulty, Game, Position, Tools};

use super::WorkshopError;
use super::opened::{BoardView, Opened};
use super::trial::{Finding, Trial};
use crate::epoch::Watch;
use crate::error::{Error, Result};
use crate::state::Sheepfold;
use crate::tiles::review::{self, Frame};

const LONGEST_SEARCH: Duration = Duration::from_secs(600);
/// Each thread has tables of its own.
const MOST_THREADS: usize = 4;

/// Deals a blank board, or deals a faced one again with the same tiles.
pub fn deal(app: &Sheepfold, difficulty: Difficulty, seed: Option<u64>) -> Result<BoardView> {
    let ((layout, kinds), watch) =
        begin(app, |opened| Ok((opened.to_deal()?, opened.design.kinds)))?;
    let order = Order { difficulty, kinds, seed: seed.unwrap_or_else(rand::random) };
    let dealt = dealer::deal_until(&layout, &order, &|| watch.is_stale())?;
    let trial = Trial::of_dealer(dealt.ok_or(Error::Cancelled)?);
    finish(app, watch, |opened| {
        opened.show_deal(trial, difficulty);
        Ok(())
    })
}

/// Searches for a win by picks alone, for at most this long.
pub fn judge(app: &Sheepfold, ms: u64) -> Result<BoardView> {
    let (deal, watch) = begin(app, deal_shown)?;
    let verdict = match deal.solution() {
        Some(line) => Verdict::Winnable(line.to_vec()),
        None => {
            let stop = stop_after(ms, watch);
            solver::solve(&Position::new(&deal), &Budget::until(&stop).with_threads(threads()))
        }
    };
    watch.check()?;
    let (finding, deal) = match verdict {
        Verdict::Winnable(line) => {
            let solved = deal.with_solution(line).map_err(WorkshopError::from)?;
            (Finding::Winnable(dealer::grade_until(&solved, &|| watch.is_stale())), solved)
        }
        Verdict::Unwinnable => (Finding::Unwinnable, deal),
        Verdict::Undecided => (Finding::Undecided, deal),
    };
    finish(app, watch, |opened| {
        let trial = opened.trial()?;
        (trial.finding, trial.deal) = (Some(finding), deal);
        opened.tell(&app.workshop.library);
        Ok(())
    })
}

/// Searches for wins with tools, for at most this long.
pub fn find_tools(app: &Sheepfold, ms: u64) -> Result<BoardView> {
    let (deal, watch) = begin(app, deal_shown)?;
    let stop = stop_after(ms, watch);
    // The search shares its steps out among the tools, so it needs a count as well as the clock.
    let budget = Budget::about_ms(ms).with_stop(&stop);
    let rescues = solver::solve_with_tools(&Position::new(&deal), &budget);
    finish(app, watch, |opened| opened.trial().map(|trial| trial.rescues = Some(rescues)))
}

/// One of the ways to win, after `step` moves. Seeing it marks the deal as assisted.
pub fn frame(app: &Sheepfold, way: usize, step: usize) -> Result<Frame> {
    let (deal, win, seen_before) = app.workshop.with_opened(|opened| {
        let trial = opened.trial()?;
        let win = trial.wins().into_iter().flatten().nth(way).ok_or(Error::NoWinningLine)?;
        Ok((trial.deal.clone(), win, std::mem::replace(&mut trial.watched, true)))
    })?;
    if !seen_before {
        app.change(|progress| {
            progress.table.mark_assisted(&deal);
            Ok(())
        })?;
    }
    review::frame(Game::new(&deal, Tools::STANDARD), &win.moves, step)
}

fn deal_shown(opened: &mut Opened) -> Result<Deal> {
    Ok(opened.trial()?.deal.clone())
}

/// Copies what slow work needs, with a watch that goes stale when the board changes.
fn begin<T>(
    app: &Sheepfold,
    copy: impl FnOnce(&mut Opened) -> Result<T>,
) -> Result<(T, Watch<'_>)> {
    app.workshop.with_opened(|opened| Ok((copy(opened)?, app.judging.advance())))
}

fn finish(
    app: &Sheepfold,
    watch: Watch,
    note: impl FnOnce(&mut Opened) -> Result<()>,
) -> Result<BoardView> {
    app.workshop.with_opened(|opened| {
        watch.check()?;
        note(opened)?;
        Ok(opened.view())
    })
}

/// The clock and not a count of steps, so that the progress shown is true on any device.
fn stop_after(ms: u64, watch: Watch<'_>) -> impl Fn() -> bool + Sync {
    watch.stale_or_after(Duration::from_millis(ms).min(LONGEST_SEARCH))
}

/// One core is left for the window.
fn threads() -> usize {
    (thread::available_parallelism().map_or(1, NonZero::get) - 1).clamp(1, MOST_THREADS)
}
