//! The figures and the plot of docs/fair-deals.md.
//!
//! `cargo bench --bench dealer -- [PART…]` runs the parts named, or all of them. If `KEEP_DEALS`
//! names a folder, every 10th deal of each row is saved there, for checking by other programs.

#[path = "../tests/tiles/dealer/boards.rs"]
mod boards;
#[path = "../tests/tiles/dealer/effect.rs"]
mod effect;
#[path = "../tests/tiles/dealer/judge.rs"]
mod judge;
#[path = "dealer/plot.rs"]
mod plot;
#[path = "../../../tests/support/shared_data.rs"]
mod shared_data;
#[path = "dealer/tally.rs"]
mod tally;

use std::error::Error;
use std::path::Path;

use jiff::ToSpan;
use sheepfold_tiles::daily::{self, Stage};
use sheepfold_tiles::dealer::{self, Order};
use sheepfold_tiles::levels::{self, Level};
use sheepfold_tiles::{Difficulty, Layout, TwistKind};

use tally::{Sample, Table};

type BenchResult<T = ()> = Result<T, Box<dyn Error>>;
type Part = (&'static str, fn() -> BenchResult);

const PARTS: [Part; 6] = [
    ("campaign", campaign),
    ("twists", twists),
    ("dailies", dailies),
    ("classics", classics),
    ("generated", generated_boards),
    ("real", real_boards),
];
const DEALS_PER_LEVEL: u64 = 3;
const DEALS_PER_TWISTED_LEVEL: u64 = 6;

fn main() -> BenchResult {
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

fn campaign() -> BenchResult {
    let table = of_levels("campaign", levels::campaign().iter().flat_map(|it| &it.levels))?;
    table.print();
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/win-rates.svg");
    std::fs::write(file, plot::svg(Difficulty::BANDS.map(|band| table.outsider_rates(band))))?;
    println!("wrote docs/win-rates.svg");
    Ok(())
}

/// The campaign's levels with twists, on other seeds than those of [`campaign`].
fn twists() -> BenchResult {
    let (mut table, mut effects) = (Table::new("twists"), Vec::new());
    let twisted = || levels::all().filter(|level| !level.twists.is_empty());
    for (level, first_seed) in twisted().zip((500..).step_by(1_000)) {
        for seed in first_seed..first_seed + DEALS_PER_TWISTED_LEVEL {
            let sample = Sample::take(&level.id, level.difficulty, || level.deal(seed))?;
            for &twist in &level.twists {
                effects.push((twist, &level.id, effect::changes_play(sample.deal(), twist)));
            }
            table.add(sample)?;
        }
    }
    table.print();
    println!("\n| twist | levels | deals | changes a careful player's game |\n|---|---|---|---|");
    for twist in TwistKind::ALL {
        let levels = twisted().filter(|level| level.twists.contains(&twist)).count();
        let deals = || effects.iter().filter(|effect| effect.0 == twist);
        let changed = tally::share(deals().filter(|effect| effect.2).count(), deals().count());
        println!("| {} | {levels} | {} | {changed} |", twist.name(), deals().count());
    }
    for (twist, level, _) in effects.iter().filter(|effect| !effect.2) {
        println!("{level}: no change by {}", twist.name());
    }
    Ok(())
}

fn classics() -> BenchResult {
    of_levels("classics", levels::classics().iter()).map(|table| table.print())
}

fn of_levels<'a>(name: &str, levels: impl Iterator<Item = &'a Level>) -> BenchResult<Table> {
    let mut table = Table::new(name);
    for (level, first_seed) in levels.zip((0..).step_by(1_000)) {
        for seed in first_seed..first_seed + DEALS_PER_LEVEL {
            table.add(Sample::take(&level.id, level.difficulty, || level.deal(seed))?)?;
        }
    }
    Ok(table)
}

fn dailies() -> BenchResult {
    let mut table = Table::new("dailies");
    for date in jiff::civil::date(2027, 1, 1).series(1.day()).take(365) {
        let level = daily::level(date, Stage::Main);
        table.add(Sample::take(&level.id, level.difficulty, || daily::deal(date, Stage::Main))?)?;
    }
    table.print();
    Ok(())
}

/// Free play's four sizes, in a new shape for every deal.
fn generated_boards() -> BenchResult {
    let patterns = levels::patterns().iter().filter(|it| it.id.starts_with("surprise-"));
    let boards = patterns.flat_map(|it| (0..4).map(|seed| (it.id.clone(), it.layout(seed))));
    in_every_band("generated", &Vec::from_iter(boards))
}

fn real_boards() -> BenchResult {
    let named = |layout: Layout| (format!("{} tiles", layout.shape().tile_count()), layout);
    in_every_band("real", &Vec::from_iter(boards::real_layouts().into_iter().map(named)))
}

fn in_every_band(name: &str, boards: &[(String, Layout)]) -> BenchResult {
    let mut table = Table::new(name);
    for difficulty in Difficulty::BANDS {
        for ((board, layout), seed) in boards.iter().zip(0..) {
            let deal = || dealer::deal(layout, &Order { difficulty, kinds: None, seed });
            table.add(Sample::take(board, difficulty, deal)?)?;
        }
    }
    table.print();
    Ok(())
}
