use anyhow::{Context, Result, ensure};
use clap::Args;
use clap::builder::TypedValueParser;
use serde::Serialize;
use sheepfold_tiles::puzzle::{self, Puzzle, Rank, Theme};
use sheepfold_tiles::solver::NEVER;
use sheepfold_tiles::{BoardFile, code};

use super::deal::named;
use super::describe;
use crate::report::Report;

#[derive(Args)]
pub struct Options {
    /// How hard it is, from 1 to 10.
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=10).try_map(Rank::try_from))]
    rank: Rank,
    /// What it must turn on. [default: whatever the seed brings]
    #[arg(long, value_name = "T", value_parser = named::<Theme>(Theme::ALL.map(Theme::name)))]
    theme: Option<Theme>,
    /// The same seed gives the same puzzle. [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

#[derive(Serialize)]
struct Printed {
    #[serde(flatten)]
    board: BoardFile,
    code: String,
    seed: u64,
    rank: Rank,
    rating: u16,
    foresight: u8,
    themes: Vec<Theme>,
}

pub fn run(&Options { rank, theme, seed }: &Options) -> Result<Report> {
    if let Some(theme) = theme {
        let lowest = theme.ranks().start().number();
        ensure!(
            theme.ranks().contains(&rank),
            "the theme {} starts at rank {lowest}",
            theme.name()
        );
    }
    let seed = seed.unwrap_or_else(|| rand::random::<u32>().into());
    let Puzzle { deal, rating, foresight, themes, .. } =
        puzzle::generate(rank, seed, theme, NEVER).context("the search was stopped")?;
    let (code, board) = (code::encode(&deal), BoardFile::from(deal));
    let mut facts = vec![format!("rank {}, rating {rating}, foresight {foresight}", rank.number())];
    facts.extend(themes.iter().map(|theme| theme.name().to_owned()));
    let text = [
        describe::board(&board),
        facts.join(", "),
        format!("seed {seed}"),
        describe::tiles(&board),
        format!("Share code:\n{code}"),
    ];
    Report::new(&Printed { board, code, seed, rank, rating, foresight, themes }, text.join("\n\n"))
}
