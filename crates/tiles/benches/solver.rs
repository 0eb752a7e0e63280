//! Prints the figures of `docs/solver.md`.
//!
//! `cargo bench -p sheepfold-tiles --bench solver [-- listed fresh tools hints wild] [COUNT]`
//!
//! A count takes that many deals for `fresh` and `wild`.

use std::error::Error;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{env, fs};

use cpu_time::ProcessTime;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use sheepfold_tiles::hint::{self, Advice};
use sheepfold_tiles::players::plain_picks;
use sheepfold_tiles::solver::{Budget, NEVER, Verdict, solve, solve_with_tools};
use sheepfold_tiles::{
    Deal, Difficulty, Game, Move, Position, Status, Tool, Tools, levels, review,
};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const SECOND: Duration = Duration::from_secs(1);
const FRESH_DEALS: u64 = 1000;
const WILD_GAMES: u64 = 320;

fn main() -> Outcome {
    let count = env::args().find_map(|word| word.parse::<u64>().ok());
    let asked: Vec<String> =
        env::args().skip(1).filter(|word| word.chars().all(char::is_alphabetic)).collect();
    let wants = |part: &str| asked.is_empty() || asked.iter().any(|word| word == part);
    if wants("hints") {
        hints_on_levels()?;
    }
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data/deals");
    if !folder.is_dir() {
        println!("skipped the real boards: no deals in {}", folder.display());
        return Ok(());
    }
    let deals = read_deals(&folder)?;
    let mut boards: Vec<&Deal> = Vec::new();
    for deal in &deals {
        if boards.iter().all(|board| board.shape() != deal.shape()) {
            boards.push(deal);
        }
    }
    let redeal = |seed: u64| reshuffled(boards[seed as usize % boards.len()], seed);
    if wants("listed") {
        verdicts("listed deals", &deals)?;
    }
    if wants("fresh") {
        let fresh: Vec<Deal> =
            (0..count.unwrap_or(FRESH_DEALS)).map(redeal).collect::<Outcome<_>>()?;
        verdicts(&format!("fresh deals of {} boards", boards.len()), &fresh)?;
    }
    if wants("tools") {
        rescues(&deals);
    }
    if wants("wild") {
        let wild: Vec<Deal> =
            (0..count.unwrap_or(WILD_GAMES)).map(redeal).collect::<Outcome<_>>()?;
        hints("wild deals", &wild)?;
    }
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    if let Some(peak) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
        println!("peak memory: {}", peak.trim());
    }
    Ok(())
}

fn read_deals(folder: &Path) -> Outcome<Vec<Deal>> {
    let table = fs::read_to_string(folder.join("PEER.tsv"))?;
    let names = table.lines().skip(1).filter_map(|row| row.split('\t').next());
    names.map(|name| Ok(serde_json::from_slice(&fs::read(folder.join(name))?)?)).collect()
}

fn reshuffled(deal: &Deal, seed: u64) -> Outcome<Deal> {
    let mut numbers = deal.numbers().to_vec();
    numbers.shuffle(&mut Pcg64::seed_from_u64(seed + 1_000_000));
    Ok(Deal::new(Arc::clone(deal.shape()), deal.tray(), numbers)?)
}

/// One thread gets a second of CPU time; what it leaves open, two threads get ten on the clock.
fn verdicts(title: &str, deals: &[Deal]) -> Outcome {
    let (mut times, mut won, mut lost, mut open) = (Vec::new(), 0, 0, Vec::new());
    for position in deals.iter().map(Position::new) {
        let start = ProcessTime::now();
        let verdict = solve(&position, &Budget::until(&|| start.elapsed() >= SECOND));
        times.push(start.elapsed());
        match verdict {
            Verdict::Winnable(line) if position.is_won_by(&line) => won += 1,
            Verdict::Winnable(_) => return Err("a line does not win".into()),
            Verdict::Unwinnable => lost += 1,
            Verdict::Undecided => open.push(position),
        }
    }
    let (count, decided) = (deals.len(), won + lost);
    println!(
        "{title}: {decided} of {count} decided in 1 s ({won} winnable, {lost} not); {}",
        spread(times)
    );
    if !open.is_empty() {
        let is_decided = |position: &&Position| {
            let start = Instant::now();
            let stop = || start.elapsed() >= 10 * SECOND;
            solve(position, &Budget::until(&stop).with_threads(2)) != Verdict::Undecided
        };
        let decided = decided + open.iter().filter(is_decided).count();
        println!("{title}: {decided} of {count} decided in 10 s on two threads");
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
    let mut won = 0;
    for deal in &deals {
        let (mut game, mut known) = (Game::new(deal, Tools::UNLIMITED), None::<Vec<_>>);
        while let Advice::Pick { line } = hint::advise(&game, known.as_deref(), NEVER) {
            game.apply(Move::Pick(line[0]))?;
            known = Some(line);
        }
        won += usize::from(game.status() == Status::Won);
    }
    println!("levels: following hints wins {won} of {}", deals.len());
    hints("levels", &deals.iter().cycle().take(5 * deals.len()).cloned().collect::<Vec<_>>())
}

/// The plain player plays each deal once. Hints are asked at three moments, and a loss is reviewed.
fn hints(title: &str, deals: &[Deal]) -> Outcome {
    let (mut advice, mut reviews) = (Vec::new(), Vec::new());
    for (seed, deal) in (0..).zip(deals) {
        let (mut game, mut dice) = (Game::new(deal, Tools::STANDARD), Pcg64::seed_from_u64(seed));
        for id in plain_picks(game.position(), seed) {
            game.apply(Move::Pick(id))?;
        }
        for _ in 0..3 {
            let moment = game.after(dice.random_range(0..game.moves().len()));
            advice.push(timed(|| hint::advise(&moment, None, NEVER)));
        }
        if game.status() == Status::Lost && seed % 3 == 0 {
            reviews.push(timed(|| review::last_winnable(&game, NEVER)));
        }
    }
    let (advice, times): (Vec<_>, Vec<_>) = advice.into_iter().unzip();
    let open = advice.iter().filter(|&advice| *advice == Advice::Undecided).count();
    println!("{title}: {open} of {} hints could not tell; {}", advice.len(), spread(times));
    let (turnings, times): (Vec<_>, Vec<_>) = reviews.into_iter().unzip();
    let (losses, found) = (turnings.len(), turnings.iter().flatten().count());
    let proved = turnings.iter().flatten().filter(|turning| turning.proved).count();
    println!(
        "{title}: of {losses} losses, {found} have a turning point, {proved} proved; {}",
        spread(times)
    );
    Ok(())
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
