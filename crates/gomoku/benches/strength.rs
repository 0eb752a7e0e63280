//! The engine's speed, the balance of Swap2, and each opponent against the one below.
//!
//! `cargo bench -p sheepfold-gomoku --bench strength -- [speed] [swap2] [OPPONENT…] [FIRST..END]` picks parts and games;
//! by default it runs them all, with games `0..100`.

mod swap2;

use std::ops::Range;
use std::time::{Duration, Instant};

use sheepfold_gomoku::engine::{Engine, Limits};
use sheepfold_gomoku::{Color, Game, Opponent, Rule, Size, puzzle};

fn main() {
    let words: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with("--")).collect();
    let games = words.iter().find_map(|word| range(word)).unwrap_or(0..100);
    let parts: Vec<&String> = words.iter().filter(|word| range(word).is_none()).collect();
    let wanted =
        |name: &str| parts.is_empty() || parts.iter().any(|part| part.eq_ignore_ascii_case(name));

    if wanted("speed") {
        speed();
    }
    if wanted("swap2") {
        swap2::play(games.clone());
    }
    for pair in Opponent::ALL.windows(2).filter(|pair| wanted(&format!("{:?}", pair[1]))) {
        rung(pair[1], pair[0], games.clone());
    }
}

fn range(word: &str) -> Option<Range<u64>> {
    let (first, end) = word.split_once("..")?;
    Some(first.parse().ok()?..end.parse().ok()?)
}

/// Searches the position after eight moves of some of the games behind the puzzles.
fn speed() {
    let limits = Limits::nodes(300_000);
    let start = Instant::now();
    let games = puzzle::all()[..72].iter().step_by(6).map(|puzzle| puzzle.game().rewound(8));
    let results =
        games.filter_map(|game| Engine::for_limits(limits).search(game.board(), limits, &|| false));
    let nodes: u64 = results.map(|result| result.nodes).sum();
    println!(
        "search: {nodes} positions, {:.0} a second",
        nodes as f64 / start.elapsed().as_secs_f64()
    );
    println!("largest table: {} MiB", Engine::with_table_bytes(usize::MAX).table_bytes() >> 20);
}

/// Freestyle games from the empty board, with colours alternating.
fn rung(stronger: Opponent, weaker: Opponent, games: Range<u64>) {
    let (mut won, mut drawn, mut lost) = (0, 0, 0);
    let mut slowest = Duration::ZERO;
    for seed in games {
        let color = Color::after(seed as usize);
        let mut game = Game::new(Rule::Freestyle, Size::STANDARD);
        while game.outcome().is_none() {
            let start = Instant::now();
            let player = if game.to_move() == color { stronger } else { weaker };
            let point =
                player.choose(&game, seed, &|| false).expect("a move while the game goes on");
            slowest = slowest.max(start.elapsed());
            game.play(point).expect("a legal move");
        }
        match game.winner() {
            Some(winner) if winner == color => won += 1,
            Some(_) => lost += 1,
            None => drawn += 1,
        }
    }
    let score = 100.0 * (f64::from(won) + f64::from(drawn) / 2.0) / f64::from(won + drawn + lost);
    println!(
        "{stronger:?} against {weaker:?}: +{won} ={drawn} -{lost}, {score:.1}%, slowest move {slowest:.1?}"
    );
}
