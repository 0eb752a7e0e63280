//! Makes the Gomoku engine's network and the puzzles. `docs/gomoku.md` and
//! `docs/gomoku-puzzles.md` have the methods.

mod fit;
mod games;
mod head;
mod math;
mod model;
mod play;
mod puzzles;
mod samples;
mod trunk;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use sheepfold_gomoku::Rule;
use sheepfold_gomoku::puzzle::{self, Puzzle, Theme};

use fit::Metrics;
use puzzles::Collector;

/// One game in this many is held out of training, to measure the fit.
const HELD_OUT_EVERY: usize = 50;

#[derive(Parser)]
#[command(about)]
enum Command {
    /// Play the engine against itself, and write the games to a new file.
    Play {
        file: PathBuf,
        #[arg(long, default_value_t = 10_000)]
        games: u32,
        #[arg(long, default_value_t, value_parser = parse_rule)]
        rule: Rule,
        /// The positions searched for each move.
        #[arg(long, default_value_t = 1_500)]
        nodes: u32,
        /// Chooses the openings and the random moves. Give each file its own.
        #[arg(long)]
        seed: u32,
    },
    /// Fit a network to games. The same games give the same weights, bit for bit.
    Fit {
        /// Where to write the weights.
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
        /// How many times to go through the games.
        #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u16).range(1..))]
        passes: u16,
        #[arg(required = true)]
        games: Vec<PathBuf>,
    },
    /// Find puzzles in games, and add them to the end of a file of puzzles.
    Puzzles {
        /// fours, threes, defence or forbidden.
        #[arg(value_parser = parse_theme)]
        theme: Theme,
        file: PathBuf,
        #[arg(required = true)]
        games: Vec<PathBuf>,
    },
    /// Estimate again the ratings in a file of puzzles, and print it with the new ones.
    Rate { file: PathBuf },
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Play { file, games, rule, nodes, seed } => {
            let mut out = File::create_new(&file).with_context(|| name(&file))?;
            let seeds = (u64::from(seed) << 32..).take(games as usize);
            for game in seeds.map(|seed| play::self_play(rule, nodes.into(), seed)) {
                out.write_all(&games::write(&game)).with_context(|| name(&file))?;
            }
            Ok(())
        }
        Command::Fit { out, passes, games } => fit_files(&games, passes.into(), &out),
        Command::Puzzles { theme, file, games } => add_puzzles(theme, &file, &games),
        Command::Rate { file } => read_puzzles(&file)?.into_iter().try_for_each(|mut puzzle| {
            puzzle.rating = puzzles::rate(&puzzle).with_context(|| puzzle.id.clone())?;
            Ok(writeln!(io::stdout(), "{puzzle}")?)
        }),
    }
}

fn parse_rule(name: &str) -> Result<Rule> {
    Rule::ALL.into_iter().find(|rule| rule.name() == name).context("there is no such rule")
}

fn parse_theme(name: &str) -> Result<Theme> {
    Theme::ALL.into_iter().find(|theme| theme.name() == name).context("there is no such theme")
}

fn read_puzzles(file: &Path) -> Result<Vec<Puzzle>> {
    let read = || anyhow::Ok(puzzle::read(&fs::read_to_string(file)?)?);
    read().with_context(|| name(file))
}

fn add_puzzles(theme: Theme, file: &Path, game_files: &[PathBuf]) -> Result<()> {
    let mut collector = Collector::new(theme, &read_puzzles(file)?);
    let mut out = File::options().append(true).open(file).with_context(|| name(file))?;
    for game_file in game_files {
        let read = || games::read(&fs::read(game_file)?);
        for game in read().with_context(|| name(game_file))? {
            if collector.is_full() {
                return Ok(());
            }
            if let Some(puzzle) = collector.take(&game.moves) {
                out.write_all(format!("{puzzle}\n").as_bytes()).with_context(|| name(file))?;
            }
        }
    }
    Ok(())
}

fn fit_files(files: &[PathBuf], passes: usize, out: &Path) -> Result<()> {
    let (mut training, mut held_out) = (Vec::new(), Vec::new());
    for file in files {
        let mut load = || {
            for (number, game) in (1..).zip(games::read(&fs::read(file)?)?) {
                let part = if number % HELD_OUT_EVERY == 0 { &mut held_out } else { &mut training };
                part.extend(samples::of(&game).with_context(|| format!("game {number}"))?);
            }
            anyhow::Ok(())
        };
        load().with_context(|| name(file))?;
    }
    ensure!(!held_out.is_empty(), "a fit needs a file of {HELD_OUT_EVERY} games or more");
    println!("{} positions, and {} held out", training.len(), held_out.len());
    let weights = fit::fit(&training, passes, |model| {
        for rule in Rule::ALL {
            let samples = Vec::from_iter(held_out.iter().filter(|it| it.features.rule == rule));
            if !samples.is_empty() {
                println!("held out, {rule}: {}", Metrics::of(model, samples));
            }
        }
    });
    fs::write(out, weights.into_bytes()).with_context(|| name(out))
}

fn name(file: &Path) -> String {
    file.display().to_string()
}
