//! The figures of docs/tile-puzzles.md. It panics on a puzzle that is not what it claims to be.

#[path = "../tests/tiles/solver/puzzle_proof.rs"]
mod puzzle_proof;

use std::time::Duration;

use cpu_time::ThreadTime;
use sheepfold_tiles::Position;
use sheepfold_tiles::players::{CarefulPlayer, plain_picks, plain_win_rate};
use sheepfold_tiles::puzzle::{self, Puzzle, Rank, Theme};
use sheepfold_tiles::solver::NEVER;

const PER_RANK: u64 = 100;
const PER_THEME_AND_RANK: u64 = 6;
const PLAYS: u32 = 20;

fn main() {
    println!("rank, tiles, plain, one ahead, four ahead, tempting, making, explaining");
    for rank in Rank::all() {
        let (puzzles, making) = confirmed((0..PER_RANK).map(|seed| (rank, seed)), None);
        let mean = |figure: &dyn Fn(&Position) -> f64| {
            let sum: f64 = puzzles.iter().map(|it| figure(&Position::new(&it.deal))).sum();
            100.0 * sum / puzzles.len() as f64
        };
        let sizes = puzzles.iter().map(|it| it.solution.len());
        println!(
            "{}, {}–{}, {:.0}%, {:.0}%, {:.0}%, {}, {making}, {}",
            rank.number(),
            sizes.clone().min().unwrap_or(0),
            sizes.max().unwrap_or(0),
            mean(&|start| plain_win_rate(start, PLAYS, 0)),
            mean(&|start| CarefulPlayer::ONE_AHEAD.win_rate(start, PLAYS, 0)),
            mean(&|start| CarefulPlayer::FOUR_AHEAD.win_rate(start, PLAYS, 0)),
            puzzles.iter().filter(|it| it.themes.contains(&Theme::TemptingTriple)).count(),
            spread(puzzles.iter().filter_map(explaining).collect()),
        );
    }
    for theme in Theme::ALL {
        let ranks = Rank::all().filter(|rank| theme.ranks().contains(rank));
        let orders = ranks.flat_map(|rank| (0..PER_THEME_AND_RANK).map(move |seed| (rank, seed)));
        let (puzzles, making) = confirmed(orders, Some(theme));
        println!("{}: {} puzzles, {making}", theme.name(), puzzles.len());
    }
}

/// The puzzles of these ranks and seeds, and how long they took to make.
fn confirmed(
    orders: impl Iterator<Item = (Rank, u64)>,
    theme: Option<Theme>,
) -> (Vec<Puzzle>, String) {
    let make = |(rank, seed)| {
        let clock = ThreadTime::now();
        (puzzle::generate(rank, seed, theme, NEVER).expect("it is never stopped"), clock.elapsed())
    };
    let (puzzles, times): (Vec<_>, _) = orders.map(make).unzip();
    puzzles.iter().for_each(puzzle_proof::confirm);
    (puzzles, spread(times))
}

/// How long it takes to explain the plain player's game, if that is lost.
fn explaining(Puzzle { deal, .. }: &Puzzle) -> Option<Duration> {
    let start = Position::new(deal);
    let picks = Some(plain_picks(&start, 0)).filter(|picks| !start.is_won_by(picks))?;
    let clock = ThreadTime::now();
    assert!(puzzle::explain(deal, &picks).is_some());
    Some(clock.elapsed())
}

fn spread(mut times: Vec<Duration>) -> String {
    times.sort_unstable();
    let [median, p95, most] =
        [50, 95, 100].map(|percent| times[(times.len() * percent).div_ceil(100) - 1].as_millis());
    format!("median {median} ms p95 {p95} ms most {most} ms")
}
