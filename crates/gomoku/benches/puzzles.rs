//! The puzzles' answers: how they fall, how long they take, and whether a far larger budget
//! overturns those that are not proofs.
//!
//! `cargo bench -p sheepfold-gomoku --bench puzzles -- [answers] [wrong] [defences] [COUNT]` picks
//! parts and how many cases each takes; by default it runs them all, with 50.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use sheepfold_gomoku::engine::{Engine, Limits, forcing_moves, solve};
use sheepfold_gomoku::puzzle::{self, Answer, Goal, Puzzle, Refutation};
use sheepfold_gomoku::{Game, Point, Stop};

const NEVER: Stop = &|| false;
/// Twenty times the search behind an answer.
const DEEP_NODES: u64 = 1_200_000;
/// A lead, in logits, that leaves no doubt.
const DECIDED: f32 = 7.0;

fn main() {
    let words: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with("--")).collect();
    let count = words.iter().find_map(|word| word.parse().ok()).unwrap_or(50);
    let parts: Vec<&String> = words.iter().filter(|word| word.parse::<usize>().is_err()).collect();
    let wanted = |name: &str| parts.is_empty() || parts.iter().any(|part| *part == name);

    if wanted("answers") {
        answers(count);
    }
    if wanted("wrong") {
        wrong(count);
    }
    if wanted("defences") {
        defences(count);
    }
}

/// The puzzles with a goal, in an order that mixes themes and lengths.
fn mixed(goal: Goal) -> impl Iterator<Item = &'static Puzzle> {
    const PRIME: usize = 7_919;
    let all = puzzle::all();
    let mixed = (0..all.len()).map(|index| &all[index * PRIME % all.len()]);
    mixed.filter(move |puzzle| puzzle.goal == goal)
}

fn after(game: &Game, point: Point) -> Game {
    let mut game = game.clone();
    game.play(point).expect("a legal move");
    game
}

fn answer(game: &Game, point: Point) -> Answer {
    puzzle::attempt(Goal::Win, &mut game.clone(), point, NEVER).expect("a legal move")
}

/// The lead of the side to move, in logits.
fn lead(game: &Game, nodes: u64) -> f32 {
    let limits = Limits::nodes(nodes);
    let result = Engine::for_limits(limits).search(game.board(), limits, NEVER);
    result.map_or(0.0, |result| result.score.logit())
}

/// Every three and four, and the three moves that a glance likes best.
fn likely_moves(game: &Game) -> Vec<Point> {
    let limits = Limits { depth: 1, ..Limits::nodes(1_000) };
    let lines = Engine::for_limits(limits).analyse(game.board(), 3, limits, NEVER);
    let forcing = forcing_moves(game.board()).into_iter().map(|(point, _)| point);
    let mut moves: Vec<Point> = forcing.chain(lines.iter().map(|line| line.moves[0])).collect();
    moves.sort();
    moves.dedup();
    moves
}

/// Tries the likely first moves of `count` wins.
fn answers(count: usize) {
    let (mut tally, mut times) = (BTreeMap::<&str, usize>::new(), Vec::<Duration>::new());
    for game in mixed(Goal::Win).take(count).map(Puzzle::game) {
        for point in likely_moves(&game) {
            let start = Instant::now();
            let kind = match answer(&game, point) {
                Answer::Solved | Answer::OnTrack { shorter: None, .. } => "shortest win",
                Answer::OnTrack { .. } => "slower win",
                Answer::Wrong { refutation: Refutation::Defended { .. } } => "defended",
                Answer::Wrong { .. } => "proved loss",
                Answer::Unproved | Answer::Stopped => "unproved",
            };
            times.push(start.elapsed());
            *tally.entry(kind).or_default() += 1;
        }
    }
    times.sort();
    let [median, slowest] = [times.len() / 2, times.len() - 1].map(|index| times[index]);
    println!("{} first moves: {tally:?}; median {median:.0?}, slowest {slowest:.0?}", times.len());
}

/// Searches deeply after `count` moves, from anywhere in a solution, that were answered `Defended`
/// though a short search finds the game nearly even.
fn wrong(count: usize) {
    let close_call = |puzzle: &'static Puzzle| {
        let line = puzzle::solution(Goal::Win, &puzzle.game(), NEVER).expect("a solution");
        let mut game = puzzle.game();
        for turn in line.chunks_exact(2) {
            let found = likely_moves(&game).into_iter().find(|&point| {
                (-1.0..2.0).contains(&lead(&after(&game, point), 2_000))
                    && matches!(
                        answer(&game, point),
                        Answer::Wrong { refutation: Refutation::Defended { .. } }
                    )
            });
            if let Some(point) = found {
                return Some((puzzle, after(&game, point)));
            }
            game = after(&after(&game, turn[0]), turn[1]);
        }
        None
    };
    let mut leads = Vec::new();
    for (puzzle, game) in mixed(Goal::Win).filter_map(close_call).take(count) {
        let player = -lead(&game, DEEP_NODES);
        if player > DECIDED {
            println!("{}: the last of {:?} wins", puzzle.id, game.moves());
        }
        leads.push(player);
    }
    let wins = leads.iter().filter(|&&lead| lead > DECIDED).count();
    let best = leads.iter().copied().fold(f32::MIN, f32::max);
    println!("{} close calls: {wins} win; the player's best lead is {best:.1} logits", leads.len());
}

/// Looks deeply for a win against the solutions of `count` defences.
fn defences(count: usize) {
    let falls = |puzzle: &&Puzzle| {
        let key = puzzle::hint(Goal::Defend, &puzzle.game(), NEVER).expect("a defence");
        let game = after(&puzzle.game(), key);
        lead(&game, DEEP_NODES) > DECIDED || solve(game.board(), DEEP_NODES, NEVER).is_some()
    };
    let sample: Vec<&Puzzle> = mixed(Goal::Defend).take(count).collect();
    let fallen: Vec<_> = sample.iter().copied().filter(falls).map(|puzzle| &puzzle.id).collect();
    println!("{} defences: {} lose by force {fallen:?}", sample.len(), fallen.len());
}
