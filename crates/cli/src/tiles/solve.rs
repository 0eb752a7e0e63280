use std::num::NonZeroUsize;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use clap::Args;
use indicatif::{ProgressBar, ProgressFinish};
use serde_json::json;
use sheepfold_tiles::solver::{self, Budget, Verdict};
use sheepfold_tiles::{Deal, Position, Tool};

use super::describe;
use super::source::Source;
use crate::report::Report;

const DEFAULT_TIME_MS: u64 = 10_000;
/// For the search for tools, which shares the time limit too.
const RESCUE_WORK: Budget = Budget::about_ms(1_000);

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    search: Search,
    /// With --json too, look for the tools that win an unwinnable deal.
    #[arg(long)]
    tools: bool,
}

#[derive(Args)]
pub struct Search {
    /// Answer "undecided" after this long.
    #[arg(long, value_name = "N", default_value_t = DEFAULT_TIME_MS)]
    time_ms: u64,
    /// At most one for each core. [default: all cores]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

impl Default for Search {
    fn default() -> Self {
        Self { time_ms: DEFAULT_TIME_MS, threads: None }
    }
}

impl Search {
    pub fn solve(&self, position: &Position) -> Verdict {
        self.within(|budget| solver::solve(position, budget))
    }

    /// Runs `work` against the clock, with a bar of the time used if there is a terminal.
    fn within<T>(&self, work: impl FnOnce(&Budget) -> T) -> T {
        let (start, limit) = (Instant::now(), Duration::from_millis(self.time_ms));
        let bar = ProgressBar::new(self.time_ms).with_finish(ProgressFinish::AndClear);
        let stop = || {
            let elapsed = start.elapsed();
            bar.set_position(elapsed.as_millis() as u64);
            elapsed >= limit
        };
        let cores = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        let threads = self.threads.map_or(cores, |asked| asked.min(cores));
        work(&Budget::until(&stop).with_threads(threads.get()))
    }
}

pub fn run(Options { source, search, tools }: &Options, json: bool) -> Result<Report> {
    let deal = source.deal()?;
    let (json, text) = search.within(|budget| match verdict(&deal, budget) {
        Verdict::Winnable(picks) => (
            json!({ "verdict": "winnable", "solution": picks }),
            format!("winnable without tools\n\n{}", describe::solution(&picks)),
        ),
        // A script that wants only the verdict should not wait for a second search.
        Verdict::Unwinnable if json && !tools => {
            (json!({ "verdict": "unwinnable" }), String::new())
        }
        Verdict::Unwinnable => {
            let budget = RESCUE_WORK.with_stop(budget.stop);
            let rescues = solver::solve_with_tools(&Position::new(&deal), &budget);
            let tools = Vec::from_iter(rescues.into_iter().map(|rescue| rescue.tools));
            let mut text = vec!["unwinnable: no order of picks wins without tools".to_owned()];
            text.extend(tools.iter().map(|tools| format!("It can be won with {}.", named(tools))));
            (json!({ "verdict": "unwinnable", "wins_with": tools }), text.join("\n"))
        }
        Verdict::Undecided if (budget.stop)() => (
            json!({ "verdict": "undecided" }),
            format!("undecided within {} ms; a larger --time-ms may settle it", search.time_ms),
        ),
        Verdict::Undecided => (
            json!({ "verdict": "undecided" }),
            "undecided: the search outgrew its limits, so more time would not help".into(),
        ),
    });
    Report::new(&json, text)
}

/// A solution in the file has been replayed, so it settles what the search leaves open.
fn verdict(deal: &Deal, budget: &Budget) -> Verdict {
    match (solver::solve(&Position::new(deal), budget), deal.solution()) {
        (Verdict::Undecided, Some(picks)) => Verdict::Winnable(picks.to_vec()),
        (verdict, _) => verdict,
    }
}

fn named(tools: &[Tool]) -> String {
    let name = |tool: &Tool| match tool {
        Tool::Undo => "Undo",
        Tool::Shuffle => "Shuffle",
        Tool::MoveOut => "Move out",
        Tool::MoreSlots => "Three more slots",
        Tool::Hint => "Hint",
    };
    Vec::from_iter(tools.iter().map(name)).join(" and ")
}
