//! The figures and the plot of docs/fair-deals.md.
//!
//! `cargo bench --bench dealer -- [PART…]` runs the parts named, or all of them. If `KEEP_DEALS`
//! names a folder, every 30th deal is saved there, for checking by other programs.

#[path = "../tests/dealer/boards.rs"]
mod boards;
#[path = "dealer/plot.rs"]
mod plot;
#[path = "dealer/tally.rs"]
mod tally;

use std::error::Error;
use std::path::Path;

use jiff::ToSpan;
use sheepfold_tiles::daily::{self, Stage};
use sheepfold_tiles::dealer::{self, DealError, Dealt, Order};
use sheepfold_tiles::levels::{self, Level};
use sheepfold_tiles::players::{plain_win_rate, planning_win_rate};
use sheepfold_tiles::{Difficulty, Position};

use boards::{deep_levels, real_layouts};
use tally::Tally;

type Outcome = Result<(), Box<dyn Error>>;
type Part = (&'static str, fn() -> Outcome);

const PARTS: [Part; 6] = [
    ("levels", levels_as_stated),
    ("dailies", dailies),
    ("deep", deep_boards),
    ("real", real_boards),
    ("small", small_boards),
    ("plot", campaign_plot),
];

fn main() -> Outcome {
    let named: Vec<String> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    if let Some(name) = named.iter().find(|name| PARTS.iter().all(|part| part.0 != *name)) {
        return Err(format!("no part {name}; there are {:?}", PARTS.map(|part| part.0)).into());
    }
    for (name, run) in PARTS {
        if named.is_empty() || named.iter().any(|wanted| wanted == name) {
            println!("\n{name}");
            run()?;
        }
    }
    Ok(())
}

fn levels_as_stated() -> Outcome {
    let mut all = Tally::new("levels");
    for (level, first_seed) in levels::all().zip((0..).step_by(1_000)) {
        let seeds = first_seed..first_seed + 36;
        let mut in_band = 0;
        for seed in seeds.clone() {
            in_band += usize::from(all.deal(level.difficulty, || level.deal(seed))?);
        }
        if in_band * 20 < seeds.clone().count() * 19 {
            println!("{}: {in_band} of {} in band", level.id, seeds.count());
        }
    }
    tally::print(&[all]);
    Ok(())
}

fn dailies() -> Outcome {
    let mut rows = [Tally::new("warm-up"), Tally::new("big board")];
    for date in jiff::civil::date(2027, 1, 1).series(1.day()).take(730) {
        for (row, stage) in rows.iter_mut().zip([Stage::WarmUp, Stage::Main]) {
            row.deal(daily::level(date, stage).difficulty, || daily::deal(date, stage))?;
        }
    }
    tally::print(&rows);
    Ok(())
}

fn deep_boards() -> Outcome {
    let levels: Vec<_> = deep_levels().collect();
    in_every_band("deep", &levels, 16, |level, band, seed| deal_level(level, band, seed))
}

fn real_boards() -> Outcome {
    in_every_band("real", &real_layouts(), 20, |layout, difficulty, seed| {
        dealer::deal(layout, &Order { difficulty, kinds: None, seed })
    })
}

/// Many of these cannot reach the harder bands.
fn small_boards() -> Outcome {
    let is_deep = |level: &Level| deep_levels().any(|deep| deep.id == level.id);
    let levels: Vec<_> = levels::all().filter(|level| !is_deep(level)).collect();
    in_every_band("small", &levels, 2, |level, band, seed| deal_level(level, band, seed))
}

fn in_every_band<B>(
    name: &str,
    boards: &[B],
    deals_each: usize,
    deal: impl Fn(&B, Difficulty, u64) -> Result<Dealt, DealError>,
) -> Outcome {
    let mut rows = Difficulty::BANDS.map(|band| Tally::new(&format!("{name} {}", band.name())));
    for (row, band) in rows.iter_mut().zip(Difficulty::BANDS) {
        for (board, seed) in boards.iter().cycle().take(boards.len() * deals_each).zip(0..) {
            row.deal(band, || deal(board, band, seed))?;
        }
    }
    tally::print(&rows);
    Ok(())
}

fn deal_level(level: &Level, difficulty: Difficulty, seed: u64) -> Result<Dealt, DealError> {
    dealer::deal(&level.layout(seed), &Order { difficulty, kinds: Some(level.kinds), seed })
}

fn campaign_plot() -> Outcome {
    let mut chapters = Vec::new();
    for chapter in levels::campaign() {
        let rates = |level: &Level| mean_win_rates((0..8).map(|seed| level.deal(seed)));
        let rates = chapter.levels.iter().map(rates).collect::<Result<_, _>>()?;
        chapters.push(plot::Chapter { name: &chapter.id, rates });
    }
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/campaign-win-rates.svg");
    std::fs::write(file, plot::svg(&chapters))?;
    println!("wrote docs/campaign-win-rates.svg");
    Ok(())
}

/// The plain player's, then the planning player's.
fn mean_win_rates(
    deals: impl Iterator<Item = Result<Dealt, DealError>>,
) -> Result<[f64; 2], DealError> {
    let (mut plain, mut planning, mut count) = (0.0, 0.0, 0_u32);
    for dealt in deals {
        let position = Position::new(&dealt?.deal);
        count += 1;
        plain += plain_win_rate(&position, 200, count.into());
        planning += planning_win_rate(&position, 10, count.into());
    }
    Ok([plain, planning].map(|sum| sum / f64::from(count)))
}
