//! Makes the puzzles from self-play:
//! `cargo run --release -p sheepfold-gomoku --example puzzles > puzzles.txt`, then move the file
//! to `data/`. Saved progress refers to puzzles by id, so add to that file rather than replace it.

use std::collections::BTreeMap;

use sheepfold_gomoku::engine::{shortest_win, solve};
use sheepfold_gomoku::{Game, Opponent, Point, Rule, Size};

/// How many puzzles to make of each length.
const WANTED: [(u8, usize); 5] = [(2, 6), (3, 16), (4, 18), (5, 18), (6, 14)];
/// Fewer stones hide nothing, and more are tiring to read.
const STONES: std::ops::RangeInclusive<usize> = 12..=46;
const NEVER: &dyn Fn() -> bool = &|| false;

fn main() {
    let mut found: BTreeMap<u8, Vec<Game>> =
        WANTED.iter().map(|&(length, _)| (length, Vec::new())).collect();
    for seed in 0.. {
        let open: Vec<u8> = WANTED
            .iter()
            .filter(|(length, count)| found[length].len() < *count)
            .map(|w| w.0)
            .collect();
        if open.is_empty() {
            break;
        }
        // One puzzle a game, so that none is the tail of another.
        if let Some((length, game)) = longest_puzzle(&self_play(seed), &open) {
            found.entry(length).or_default().push(game);
        }
    }
    for (length, mut games) in found {
        games.sort_by_key(|game| game.moves().len());
        for (number, game) in (1..).zip(games) {
            let moves: Vec<String> = game.moves().iter().map(Point::to_string).collect();
            println!("win{length}-{number:02} {length} {}", moves.join(" "));
        }
    }
}

fn self_play(seed: u64) -> Game {
    let mut game = Game::new(Rule::Freestyle, Size::STANDARD);
    // White gets the stronger player in most games, or black would win nearly all of them.
    let players = [
        [Opponent::Club, Opponent::Expert],
        [Opponent::Expert; 2],
        [Opponent::Casual, Opponent::Club],
    ];
    while let Some(point) =
        players[seed as usize % players.len()][game.to_move() as usize].choose(&game, seed, NEVER)
    {
        game.play(point).expect("a legal move");
    }
    game
}

fn longest_puzzle(game: &Game, lengths: &[u8]) -> Option<(u8, Game)> {
    STONES
        .take_while(|&moves| moves < game.moves().len())
        .map(|moves| game.rewound(moves))
        .find_map(|position| {
            let win = solve(position.board(), 20_000, NEVER)?;
            let length = *lengths.iter().find(|&&length| usize::from(length) == win.length())?;
            let sound = !answers_a_four(&position, win.line[0])
                && shortest_win(position.board(), length, 10_000_000, NEVER) == Ok(Some(length));
            sound.then_some((length, position))
        })
}

/// A first move that is forced leaves nothing to find.
fn answers_a_four(position: &Game, first: Point) -> bool {
    let mut game = position.clone();
    let elsewhere = position.board().legal_moves().find(|&point| point != first);
    elsewhere.is_some_and(|point| {
        game.play(point).is_ok() && game.play(first).is_ok() && game.winner().is_some()
    })
}
