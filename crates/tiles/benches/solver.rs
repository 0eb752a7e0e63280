//! Prints the figures of `docs/solver.md`.
//!
//! `cargo bench -p sheepfold-tiles --bench solver [-- PART…] [COUNT]`
//!
//! | part | measures |
//! |---|---|
//! | `listed`, `fresh` | Verdicts within the steps of 1 s, and their CPU time |
//! | `long` | `fresh`, and then the steps of 10 s for the deals that it leaves open |
//! | `clock` | The fresh deals by the wall clock, which needs a quiet machine |
//! | `tools` | Rescues of the listed deals that are lost |
//! | `hints`, `wild` | Hints on levels, and on fresh deals |
//! | `reviews` | Reviews of losses on fresh deals |
//!
//! A count takes that many fresh deals.

#[path = "solver/real.rs"]
mod real;

use std::collections::BTreeMap;
use std::error::Error;
use std::time::{Duration, Instant};
use std::{env, fs};

use cpu_time::ProcessTime;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use real::Board;
use sheepfold_tiles::hint::{self, Advice, HintPlan};
use sheepfold_tiles::players::plain_picks;
use sheepfold_tiles::solver::{Budget, NEVER, Verdict, solve, solve_with_tools};
use sheepfold_tiles::{
    Deal, Difficulty, Game, Move, Position, Status, Tool, ToolCounts, levels, review,
};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const SECOND: Duration = Duration::from_secs(1);
const FRESH_DEALS: usize = 1000;
const WILD_GAMES: usize = 220;
const REVIEWED_GAMES: usize = 22;

fn main() -> Outcome {
    let count = env::args().find_map(|word| word.parse::<usize>().ok());
    let asked: Vec<String> =
        env::args().skip(1).filter(|word| word.chars().all(char::is_alphabetic)).collect();
    let wants = |part: &str| asked.is_empty() || asked.iter().any(|word| word == part);
    if wants("hints") {
        hints_on_levels()?;
    }
    if !real::folder().is_dir() {
        println!("skipped the real boards: there is no {}", real::folder().display());
        return Ok(());
    }
    let (listed, boards) = (real::listed_deals()?, real::boards()?);
    let fresh = |usual| real::fresh_deals(&boards, count.unwrap_or(usual));
    if wants("listed") {
        verdicts("listed deals", &listed, 1)?;
    }
    if wants("fresh") || wants("long") {
        let title = format!("fresh deals of {} boards", boards.len());
        let open = verdicts(&title, &fresh(FRESH_DEALS)?, 1)?;
        name_boards(&open, &boards);
        if wants("long") {
            name_boards(&verdicts("the open ones", &open, 10)?, &boards);
        }
    }
    if wants("clock") {
        by_the_clock(&fresh(FRESH_DEALS)?)?;
    }
    if wants("tools") {
        rescues(&listed);
    }
    if wants("wild") {
        hints("wild deals", &plain_games(&fresh(WILD_GAMES)?)?);
    }
    if wants("reviews") {
        reviews("wild deals", &plain_games(&fresh(REVIEWED_GAMES)?)?);
    }
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    if let Some(peak) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
        println!("peak memory: {}", peak.trim());
    }
    Ok(())
}

/// Whether the deal can be won, if the solver can tell. The rules check its line.
fn judge(deal: &Deal, budget: &Budget) -> Outcome<Option<bool>> {
    let position = Position::new(deal);
    match solve(&position, budget) {
        Verdict::Winnable(line) if position.is_won_by(&line) => Ok(Some(true)),
        Verdict::Winnable(_) => Err("a line does not win".into()),
        Verdict::Unwinnable => Ok(Some(false)),
        Verdict::Undecided => Ok(None),
    }
}

/// Gives each deal the steps of so many seconds, and returns the deals that stay open.
fn verdicts(title: &str, deals: &[Deal], seconds: u32) -> Outcome<Vec<Deal>> {
    let budget = Budget::about_ms(1000 * u64::from(seconds));
    let (mut times, mut won, mut in_time, mut open) = (Vec::new(), 0, 0, Vec::new());
    for deal in deals {
        let (verdict, time) = timed(|| judge(deal, &budget));
        times.push(time);
        match verdict? {
            Some(is_won) => {
                won += usize::from(is_won);
                in_time += usize::from(time <= seconds * SECOND);
            }
            None => open.push(deal.clone()),
        }
    }
    let (count, decided) = (deals.len(), deals.len() - open.len());
    println!(
        "{title}: {decided} of {count} decided in the steps of {seconds} s ({won} winnable), \
         {in_time} in as much CPU time; {}",
        spread(times)
    );
    Ok(open)
}

fn name_boards(open: &[Deal], boards: &[Board]) {
    let mut counts = BTreeMap::<&str, usize>::new();
    for board in open.iter().filter_map(|deal| boards.iter().find(|board| board.bears(deal))) {
        *counts.entry(&board.name).or_default() += 1;
    }
    counts.iter().for_each(|(name, count)| println!("  {count} open on {name}"));
}

/// One thread gets a second; what it leaves open, two threads get ten.
fn by_the_clock(deals: &[Deal]) -> Outcome {
    let mut open = Vec::from_iter(deals);
    for (seconds, threads) in [(1, 1), (10, 2)] {
        for deal in std::mem::take(&mut open) {
            let start = Instant::now();
            let stop = || start.elapsed() >= seconds * SECOND;
            if judge(deal, &Budget::until(&stop).with_threads(threads))?.is_none() || stop() {
                open.push(deal);
            }
        }
        let (count, decided) = (deals.len(), deals.len() - open.len());
        println!("by the clock: {decided} of {count} decided in {seconds} s; threads: {threads}");
    }
    Ok(())
}

fn rescues(deals: &[Deal]) {
    let budget = Budget::about_ms(3000);
    let lost = deals
        .iter()
        .map(Position::new)
        .filter(|position| solve(position, &budget) == Verdict::Unwinnable);
    let (found, times): (Vec<_>, Vec<_>) =
        lost.map(|position| timed(|| solve_with_tools(&position, &budget))).unzip();
    let won_with =
        |tools: &[Tool]| found.iter().flatten().filter(|rescue| rescue.tools == tools).count();
    println!(
        "of {} lost deals, Move out wins {}, Three more slots {}, only both {}; {}",
        found.len(),
        won_with(&[Tool::MoveOut]),
        won_with(&[Tool::MoreSlots]),
        won_with(&[Tool::MoreSlots, Tool::MoveOut]),
        spread(times),
    );
}

fn hints_on_levels() -> Outcome {
    let fair = levels::all().filter(|level| level.difficulty != Difficulty::Wild);
    let deals: Vec<Deal> = fair.map(|level| Ok(level.deal(1)?.deal)).collect::<Outcome<_>>()?;
    let (mut won, mut in_sight, mut times) = (0, 0, Vec::new());
    for deal in &deals {
        let (mut game, mut known) = (Game::new(deal, ToolCounts::UNLIMITED), None::<Vec<_>>);
        while let (Advice::Pick { line }, time) =
            timed(|| hint::advise(&game, known.as_deref(), NEVER))
        {
            let plan = HintPlan::of(game.position(), &line).ok_or("a hint has a triple")?;
            in_sight += usize::from(plan.is_in_sight());
            times.push(time);
            for id in plan.picks {
                game.apply(Move::Pick(id))?;
            }
            known = Some(line);
        }
        won += usize::from(game.status() == Status::Won);
    }
    println!("levels: following hints wins {won} of {}", deals.len());
    println!("levels: {in_sight} of those {} hints are in sight; {}", times.len(), spread(times));
    let games = plain_games(&Vec::from_iter(deals.iter().cycle().take(5 * deals.len()).cloned()))?;
    hints("levels", &games);
    reviews("levels", &games);
    Ok(())
}

/// The plain player's game of each deal.
fn plain_games(deals: &[Deal]) -> Outcome<Vec<Game>> {
    let play = |(seed, deal)| {
        let mut game = Game::new(deal, ToolCounts::STANDARD);
        for id in plain_picks(game.position(), seed) {
            game.apply(Move::Pick(id))?;
        }
        Ok(game)
    };
    (0..).zip(deals).map(play).collect()
}

/// Asks for a hint at three moments of each game.
fn hints(title: &str, games: &[Game]) {
    let mut advice = Vec::new();
    for (seed, game) in (0..).zip(games) {
        let mut dice = Pcg64::seed_from_u64(seed);
        for _ in 0..3 {
            let moment = game.after(dice.random_range(0..game.moves().len()));
            advice.push(timed(|| hint::advise(&moment, None, NEVER)));
        }
    }
    let (advice, times): (Vec<_>, Vec<_>) = advice.into_iter().unzip();
    let open = advice.iter().filter(|&advice| *advice == Advice::Undecided).count();
    println!("{title}: {open} of {} hints could not tell; {}", advice.len(), spread(times));
}

fn reviews(title: &str, games: &[Game]) {
    let lost = games.iter().filter(|game| game.status() == Status::Lost);
    let (turnings, times): (Vec<_>, Vec<_>) =
        lost.map(|game| timed(|| review::last_winnable(game, NEVER))).unzip();
    let (losses, found) = (turnings.len(), turnings.iter().flatten().count());
    let proved = turnings.iter().flatten().filter(|turning| turning.proved).count();
    println!(
        "{title}: of {losses} losses, {found} have a turning point, {proved} proved; {}",
        spread(times)
    );
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = ProcessTime::now();
    (work(), start.elapsed())
}

fn spread(mut times: Vec<Duration>) -> String {
    times.sort_unstable();
    let ms = |percent: usize| {
        let at = (times.len() * percent).div_ceil(100).saturating_sub(1);
        times.get(at).map_or(0.0, |time| time.as_secs_f64() * 1e3)
    };
    format!("CPU ms: median {:.1}, p95 {:.1}, most {:.1}", ms(50), ms(95), ms(100))
}
