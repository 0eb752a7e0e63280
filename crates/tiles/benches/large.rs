//! What it costs to open, deal and play a board of 3,000 tiles, beside one of 300.

use std::error::Error;
use std::hint::black_box;
use std::process::Command;
use std::time::Duration;

use cpu_time::ThreadTime;
use serde_json::json;
use sheepfold_tiles::dealer::{self, Order};
use sheepfold_tiles::{Difficulty, Game, Layout, Move, Status, ToolCounts, read};

type Outcome<T> = Result<T, Box<dyn Error>>;

/// Tiles across and down, and layers.
const BOARDS: [[i32; 3]; 3] = [[5, 4, 15], [5, 4, 150], [10, 10, 30]];
const DEALS: u64 = 9;

fn main() -> Outcome<()> {
    if let Some(board) = std::env::args().find_map(|argument| argument.parse::<usize>().ok()) {
        return measure(*BOARDS.get(board).ok_or("there is no such board")?);
    }
    println!(
        "| tiles | shape | open, ms | deal, ms | start, ms | a pick and its view, µs | peak memory |"
    );
    println!("|---|---|---|---|---|---|---|");
    // A process each, so that the peak of memory is the board's own.
    for board in 0..BOARDS.len() {
        if !Command::new(std::env::current_exe()?).arg(board.to_string()).status()?.success() {
            return Err("a board failed".into());
        }
    }
    Ok(())
}

fn measure(size @ [across, down, layers]: [i32; 3]) -> Outcome<()> {
    let (file, tiles) = (sheep_map(size), across * down * layers);
    let mut times: [Vec<Duration>; 4] = Default::default();
    let [opening, dealing, starting, playing] = &mut times;
    for seed in 0..DEALS {
        let layout = timed(opening, || Ok(Layout::try_from(read::board(file.as_bytes())?)?))?;
        let order = Order { difficulty: Difficulty::Medium, kinds: None, seed };
        let deal = timed(dealing, || Ok(dealer::deal(&layout, &order)?.deal))?;
        let game = timed(starting, || Ok(Game::new(&deal, ToolCounts::STANDARD)))?;
        timed(playing, || play_out(game))?;
    }
    let [open, deal, start, play] = times.map(|mut times| {
        times.sort();
        1e3 * times[times.len() / 2].as_secs_f64()
    });
    let pick = 1e3 * play / f64::from(tiles);
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).map_or("–", str::trim);
    println!(
        "| {tiles} | {across} × {down} × {layers} | {open:.1} | {deal:.0} | {start:.2} | {pick:.1} | {peak} |"
    );
    Ok(())
}

fn timed<T>(times: &mut Vec<Duration>, work: impl FnOnce() -> Outcome<T>) -> Outcome<T> {
    let clock = ThreadTime::now();
    let done = work();
    times.push(clock.elapsed());
    done
}

fn play_out(mut game: Game) -> Outcome<()> {
    for id in game.dealt_line().ok_or("the deal has no line")?.to_vec() {
        game.apply(Move::Pick(id))?;
        black_box(game.view());
    }
    if game.status() == Status::Won { Ok(()) } else { Err("the line does not win".into()) }
}

/// A blank map, every other layer of which is moved by half a tile.
fn sheep_map([across, down, layers]: [i32; 3]) -> String {
    let layer = |z: i32| {
        let tile = |cell: i32| {
            let [x, y] = [cell % across, cell / across].map(|tiles| 8 * tiles + z % 2 * 4);
            let id = format!("{z}-{x}-{y}");
            json!({ "id": id, "type": 0, "rolNum": x, "rowNum": y, "layerNum": z, "moldType": 1 })
        };
        format!("\"{z}\": {}", json!(Vec::from_iter((0..across * down).map(tile))))
    };
    format!("{{ \"levelData\": {{ {} }} }}", Vec::from_iter((1..=layers).map(layer)).join(","))
}
