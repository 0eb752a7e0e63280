//! `gomoku match`: plays two programs against each other and keeps the score.

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use indicatif::ProgressBar;
use serde_json::json;
use sheepfold_gomoku::record::Record;
use sheepfold_gomoku::{Color, Game, Outcome, Rule, Size, engine};

use super::elo::Tally;
use super::openings;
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
    /// Another time for the second program, to allow for what it keeps in reserve.
    #[arg(long, value_name = "TIME_MS")]
    second_time_ms: Option<u32>,
    /// How late a move may be before it loses the game.
    #[arg(long, default_value_t = 1_000)]
    grace_ms: u32,
    /// What counts as a win.
    #[arg(long, default_value = "freestyle", value_parser = rule_parser())]
    rule: Rule,
    /// The number of lines each way; by default 15, or what the openings need.
    #[arg(long)]
    size: Option<Size>,
    /// Chooses the openings.
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Take the openings in turn from this record or Gomocup opening list.
    #[arg(long, value_name = "FILE", conflicts_with = "seed")]
    openings: Option<PathBuf>,
    /// Save the games to this file.
    #[arg(long, value_name = "FILE")]
    sgf: Option<PathBuf>,
}

/// One of the two programs, and the time that it has taken.
struct Player<'a> {
    path: &'a PathBuf,
    time_ms: u32,
    thinking: Duration,
    moves: u32,
}

impl Player<'_> {
    fn mean_ms(&self) -> f64 {
        1e3 * self.thinking.as_secs_f64() / f64::from(self.moves.max(1))
    }
}

fn rule_parser() -> impl TypedValueParser<Value = Rule> {
    PossibleValuesParser::new(Rule::ALL.map(Rule::name))
        .map(|name| Rule::ALL.into_iter().find(|rule| rule.name() == name).unwrap_or_default())
}

pub fn run(options: &Options) -> Result<Report> {
    let create = |path: &PathBuf| File::create(path).with_context(|| path.display().to_string());
    let listed = options
        .openings
        .as_deref()
        .map(|file| openings::load(file, options.rule, options.size))
        .transpose()?;
    let mut sgf = None;
    let (mut tally, mut forfeits) = (Tally::default(), Vec::new());
    let player = |path, time_ms| Player { path, time_ms, thinking: Duration::ZERO, moves: 0 };
    let mut first = player(&options.first, options.time_ms);
    let mut second = player(&options.second, options.second_time_ms.unwrap_or(options.time_ms));
    let progress = ProgressBar::new(options.games.into());
    for index in progress.wrap_iter(0..options.games) {
        let first_color = Color::after(index as usize);
        let mut players = [&mut first, &mut second];
        players.rotate_left(first_color as usize);
        let pair = index / 2;
        let mut game = match &listed {
            Some(listed) => listed[pair as usize % listed.len()].clone(),
            None => {
                let seed = options.seed.wrapping_add(pair.into());
                engine::even_opening(options.rule, options.size.unwrap_or_default(), seed)
            }
        };
        if let Some(forfeit) = play(&mut game, &mut players, options.grace_ms)? {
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
            let [black, white] = players
                .map(|player| player.path.file_name().map(|name| name.display().to_string()));
            file.write_all(Record { black, white, ..game.into() }.to_sgf().as_bytes())?;
        }
    }
    progress.finish_and_clear();
    report([first, second], tally, &forfeits)
}

/// Plays `game` out. A program that breaks a rule, stalls or crashes loses, and the reason is
/// returned; one that cannot even start is an error.
fn play(game: &mut Game, players: &mut [&mut Player; 2], grace_ms: u32) -> Result<Option<String>> {
    let [black, white] = players.each_ref().map(|Player { path, time_ms, .. }| {
        Program::start(path, game, *time_ms)
            .with_context(|| format!("cannot start {}", path.display()))
    });
    let mut programs = [black?, white?];
    while game.outcome().is_none() {
        let mover = game.to_move();
        let player = &mut players[mover as usize];
        let time = Duration::from_millis(u64::from(player.time_ms) + u64::from(grace_ms));
        let asked = Instant::now();
        let chosen = programs[mover as usize].choose(game, time);
        player.thinking += asked.elapsed();
        player.moves += 1;
        let played = chosen.and_then(|point| Ok(game.play_or_forfeit(point)?));
        let culprit = player.path.display();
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

fn report(players: [Player; 2], tally: Tally, forfeits: &[String]) -> Result<Report> {
    let Tally { wins, draws, losses } = tally;
    let (score, elo) = (tally.score(), tally.elo());
    let mean_ms = players.each_ref().map(Player::mean_ms);
    let mut lines = vec![
        format!("{} against {}", players[0].path.display(), players[1].path.display()),
        format!("{wins} won, {draws} drawn, {losses} lost: {:.1}%", 100.0 * score),
        elo.map_or("Elo difference: too one-sided to measure".to_owned(), |(elo, error)| {
            format!("Elo difference: {elo:+.0} ± {error:.0} (95%)")
        }),
        format!("Mean time a move: {:.0} ms against {:.0}", mean_ms[0], mean_ms[1]),
    ];
    lines.extend_from_slice(forfeits);
    let (elo, elo_error) = elo.unzip();
    let json = json!({
        "games": tally.games(), "wins": wins, "draws": draws, "losses": losses,
        "score": score, "elo": elo, "elo_error": elo_error, "forfeits": forfeits,
        "mean_ms": mean_ms,
    });
    Report::new(&json, lines.join("\n"))
}
