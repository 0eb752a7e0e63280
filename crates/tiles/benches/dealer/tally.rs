//! Checks deals with games that the dealer has not seen, and sums them up as table rows.

use std::error::Error;
use std::path::Path;
use std::time::Duration;

use cpu_time::ThreadTime;
use sheepfold_tiles::dealer::{DealError, Dealt};
use sheepfold_tiles::players::{plain_games, planning_win_rate};
use sheepfold_tiles::{Difficulty, Position};

const PLAYS: u32 = 1_000;
/// Its games on one deal mostly end alike, so more deals tell more than more games.
const PLANNING_PLAYS: u32 = 4;
const KEEP_EVERY: usize = 30;

#[derive(Default)]
pub struct Tally {
    name: String,
    times: Vec<Duration>,
    in_band: usize,
    plain_rates: Vec<f64>,
    planning_rates: Vec<f64>,
    /// Of the deals that should make the player hold a tile by pick 30, whether each does.
    lively: Vec<bool>,
    /// By the quarter of the game.
    losses: [usize; 4],
}

impl Tally {
    pub fn new(name: &str) -> Self {
        Self { name: name.to_owned(), ..Self::default() }
    }

    /// Makes a deal and says whether it is in its band. It is an error if its line does not win.
    pub fn deal(
        &mut self,
        band: Difficulty,
        deal: impl FnOnce() -> Result<Dealt, DealError>,
    ) -> Result<bool, Box<dyn Error>> {
        let clock = ThreadTime::now();
        let Dealt { deal, .. } = deal()?;
        self.times.push(clock.elapsed());
        let (number, position) = (self.times.len(), Position::new(&deal));
        if !deal.solution().is_some_and(|line| position.is_won_by(line)) {
            return Err(format!("{}: deal {number} has no winning line", self.name).into());
        }
        if let Some(folder) = std::env::var_os("KEEP_DEALS").filter(|_| number % KEEP_EVERY == 0) {
            let name = format!("{}-{number}-{}.json", self.name.replace(' ', "-"), band.name());
            std::fs::write(Path::new(&folder).join(name), serde_json::to_vec(&deal)?)?;
        }
        Ok(self.measure(&position, band, number as u64))
    }

    fn measure(&mut self, position: &Position, band: Difficulty, seed: u64) -> bool {
        let games = plain_games(position, PLAYS, !seed);
        for lost in games.iter().filter(|game| !game.won) {
            self.losses[(lost.picks - 1) * 4 / position.tiles_left()] += 1;
        }
        if band != Difficulty::Easy && position.pickable().count() <= 28 {
            let early = games.iter().filter(|game| game.first_stall < 30).count();
            self.lively.push(2 * early > games.len());
        }
        let rate = games.iter().filter(|game| game.won).count() as f64 / f64::from(PLAYS);
        self.plain_rates.push(rate);
        self.planning_rates.push(planning_win_rate(position, PLANNING_PLAYS, seed));
        let in_band = Difficulty::of_win_rate(rate) == band && rate >= 0.01;
        self.in_band += usize::from(in_band);
        in_band
    }

    fn row(&self) -> String {
        let mut times = self.times.clone();
        times.sort_unstable();
        let ms = |percent: usize| times[(times.len() - 1) * percent / 100].as_millis();
        let lively = self.lively.iter().filter(|&&lively| lively).count();
        let all_losses = self.losses.iter().sum::<usize>().max(1) as f64;
        let losses = self.losses.map(|count| format!("{:.0}", 100.0 * count as f64 / all_losses));
        let cells = [
            self.name.clone(),
            times.len().to_string(),
            share(self.in_band, times.len()),
            share(lively, self.lively.len()),
            losses.join(" / "),
            mean_and_error(&self.plain_rates),
            mean_and_error(&self.planning_rates),
            format!("{} / {}", ms(50), ms(95)),
        ];
        format!("| {} |", cells.join(" | "))
    }
}

pub fn print(rows: &[Tally]) {
    println!(
        "| boards | deals | in band | lively | losses by quarter, % | plain wins, % | planning wins, % | median / p95, ms |"
    );
    println!("|---|---|---|---|---|---|---|---|");
    rows.iter().filter(|row| !row.times.is_empty()).for_each(|row| println!("{}", row.row()));
}

fn share(part: usize, whole: usize) -> String {
    if whole == 0 {
        "–".to_owned()
    } else {
        format!("{:.1}%", 100.0 * part as f64 / whole as f64)
    }
}

/// In percent, with the standard error.
fn mean_and_error(rates: &[f64]) -> String {
    let count = rates.len() as f64;
    let mean = rates.iter().sum::<f64>() / count;
    let error = rates.iter().map(|rate| (rate - mean).powi(2)).sum::<f64>().sqrt() / count;
    format!("{:.1} ± {:.1}", 100.0 * mean, 100.0 * error)
}
