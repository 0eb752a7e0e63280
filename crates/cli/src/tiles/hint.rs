use anyhow::{Context, Result, bail};
use clap::Args;
use serde_json::json;
use sheepfold_tiles::hint::{self, Advice, HintPlan};
use sheepfold_tiles::solver::NEVER;
use sheepfold_tiles::{Position, Status, TileId};

use super::source::Source;
use crate::report::Report;

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    source: Source,
    /// The picks made so far, as indexes into the tiles.
    #[arg(long, value_name = "3,17,…", value_delimiter = ',')]
    after: Vec<u16>,
}

pub fn run(Options { source, after }: &Options) -> Result<Report> {
    let deal = source.deal()?;
    let mut position = Position::new(&deal);
    for &id in after {
        position.pick(TileId(id)).with_context(|| format!("tile {id} cannot be picked"))?;
    }
    if position.status() != Status::Playing {
        bail!("the game is over after these picks");
    }
    let line = match hint::advise_position(&position, deal.solution(), NEVER) {
        Advice::Pick { line } => line,
        Advice::Unwinnable { .. } => {
            return no_plan("unwinnable", "no order of picks wins from here");
        }
        Advice::Undecided => return no_plan("undecided", "the search could not tell"),
    };
    let plan = HintPlan::of(&position, &line).context("a winning line has a triple")?;
    let picks = Vec::from_iter(plan.picks.iter().map(|id| id.0.to_string())).join(", ");
    let sight = if plan.is_in_sight() { "every face shows" } else { "some faces are hidden" };
    let json = json!({ "plan": plan.picks, "in_sight": plan.is_in_sight(), "verdict": "winnable" });
    Report::new(&json, format!("pick {picks} ({sight})"))
}

fn no_plan(verdict: &str, why: &str) -> Result<Report> {
    Report::new(
        &json!({ "plan": [], "in_sight": false, "verdict": verdict }),
        format!("{verdict}: {why}"),
    )
}
