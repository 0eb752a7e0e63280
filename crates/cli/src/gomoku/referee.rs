//! `gomoku match`: plays two programs against each other and keeps the score.

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use indicatif::ProgressBar;
use serde_json::json;
use sheepfold_gomoku::record::Record;
use sheepfold_gomoku::{Color, Game, Outcome, Rule, Size, engine};

use super::elo::Tally;
use super::program::Program;
use crate::report::Report;

#[derive(clap::Args)]
pub struct Options {
    /// The program whose score is reported.
    #[arg(value_name = "ENGINE")]
    first: PathBuf,
    /// Its opponent.
    #[arg(value_name = "ENGINE")]
    second: PathBuf,
    /// Each opening is played twice, with colours swapped.
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// The time for each move.
    #[arg(long, default_value_t = 100)]
    time_ms: u32,
    /// How late a move may be before it loses the game.
    #[arg(long, default_value_t = 1_000)]
    grace_ms: u32,
    /// What counts as a win.
    #[arg(long, default_value = "freestyle", value_parser = rule_parser())]
    rule: Rule,
    /// The number of lines each way.
    #[arg(long, default_value_t)]
    size: Size,
    /// Chooses the openings.
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Save the games to this file.
    #[arg(long, value_name = "FILE")]
    sgf: Option<PathBuf>,
}

fn rule_parser() -> impl TypedValueParser<Value = Rule> {
    PossibleValuesParser::new(Rule::ALL.map(Rule::name))
        .map(|name| Rule::ALL.into_iter().find(|rule| rule.name() == name).unwrap_or_default())
}

pub fn run(options: &Options) -> Result<Report> {
    let create = |path: &PathBuf| File::create(path).with_context(|| path.display().to_string());
    let mut sgf = None;
    let (mut tally, mut forfeits) = (Tally::default(), Vec::new());
    let progress = ProgressBar::new(options.games.into());
    for index in progress.wrap_iter(0..options.games) {
        let first_color = Color::after(index as usize);
        let paths = Color::BOTH
            .map(|color| if color == first_color { &options.first } else { &options.second });
        let mut game = engine::even_opening(
            options.rule,
            options.size,
            options.seed.wrapping_add((index / 2).into()),
        );
        if let Some(forfeit) = play(&mut game, paths, options)? {
            forfeits.push(format!("game {}: {forfeit}", index + 1));
        }
        match game.winner() {
            Some(winner) if winner == first_color => tally.wins += 1,
            Some(_) => tally.losses += 1,
            None => tally.draws += 1,
        }
        // Only now, so that a match that cannot start leaves an earlier match's file alone.
        if index == 0 {
            sgf = options.sgf.as_ref().map(create).transpose()?;
        }
        if let Some(file) = &mut sgf {
            let [black, white] =
                paths.map(|path| path.file_name().map(|name| name.display().to_string()));
            file.write_all(Record { black, white, ..game.into() }.to_sgf().as_bytes())?;
        }
    }
    progress.finish_and_clear();
    report(options, tally, &forfeits)
}

/// Plays `game` out. A program that breaks a rule, stalls or crashes loses, and the reason is
/// returned; one that cannot even start is an error.
fn play(game: &mut Game, paths: [&PathBuf; 2], options: &Options) -> Result<Option<String>> {
    let [black, white] = paths.map(|path| {
        Program::start(path, game, options.time_ms)
            .with_context(|| format!("cannot start {}", path.display()))
    });
    let mut programs = [black?, white?];
    let time = Duration::from_millis(u64::from(options.time_ms) + u64::from(options.grace_ms));
    while game.outcome().is_none() {
        let mover = game.to_move();
        let played = programs[mover as usize]
            .choose(game, time)
            .and_then(|point| Ok(game.play_or_forfeit(point)?));
        let culprit = paths[mover as usize].display();
        if let Err(error) = played {
            game.resign(mover)?;
            return Ok(Some(format!("{culprit}: {error}")));
        }
        if let Some(Outcome::Foul { point, foul }) = game.outcome() {
            return Ok(Some(format!("{culprit}: {point} is forbidden ({foul})")));
        }
    }
    Ok(None)
}

fn report(options: &Options, tally: Tally, forfeits: &[String]) -> Result<Report> {
    let Tally { wins, draws, losses } = tally;
    let (score, elo) = (tally.score(), tally.elo());
    let mut lines = vec![
        format!("{} against {}", options.first.display(), options.second.display()),
        format!("{wins} won, {draws} drawn, {losses} lost: {:.1}%", 100.0 * score),
        elo.map_or("Elo difference: too one-sided to measure".to_owned(), |(elo, error)| {
            format!("Elo difference: {elo:+.0} ± {error:.0} (95%)")
        }),
    ];
    lines.extend_from_slice(forfeits);
    let (elo, elo_error) = elo.unzip();
    let json = json!({
        "games": tally.games(), "wins": wins, "draws": draws, "losses": losses,
        "score": score, "elo": elo, "elo_error": elo_error, "forfeits": forfeits,
    });
    Report::new(&json, lines.join("\n"))
}
