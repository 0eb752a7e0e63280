//! Programs of different strengths play rated puzzles, as the app chooses and rates them.
//!
//! `puzzle_ratings [tiles | gomoku] [RUNS]`. Each run starts from a new save.

use std::env;

use jiff::civil::{Date, date};
use sheepfold_app::puzzles::{
    Attempt, GomokuPuzzle, Puzzle, PuzzleMode, PuzzleProgress, TilePuzzle, Track,
};
use sheepfold_gomoku::Opponent;
use sheepfold_gomoku::puzzle::Answer;
use sheepfold_tiles::players::{CarefulPlayer, Taste};
use sheepfold_tiles::solver::NEVER;

const DAY: Date = date(2026, 1, 1);
/// The puzzles in which a rating is to settle, and those that are played after them.
const SETTLING: u64 = 30;
const SETTLED: u64 = 50;
/// After this many moves that are neither right nor wrong, a player gives up.
const MOST_UNPROVED: u64 = 3;

/// Plays one rated puzzle, and gives whether it was solved and the rating afterwards.
type Play<'a> = &'a dyn Fn(&mut PuzzleProgress, u64) -> (bool, u16);

fn count<P: Puzzle>(track: &mut Track<P>, puzzle: P, solved: bool) -> (bool, u16) {
    let (id, mode) = (Default::default(), PuzzleMode::Rated);
    track.activate(Attempt { id, mode, day: DAY, puzzle, result: None });
    track.decide(solved);
    (solved, track.rating())
}

fn play_tiles(player: CarefulPlayer, progress: &mut PuzzleProgress, seed: u64) -> (bool, u16) {
    let order = progress.tile_order(PuzzleMode::Rated, None, seed, DAY);
    let puzzle: TilePuzzle = order.and_then(|it| it.generate(NEVER)).expect("it is not stopped");
    let solved = player.play(puzzle.position(), seed).0.won;
    count(&mut progress.tiles, puzzle, solved)
}

fn play_gomoku(player: Opponent, progress: &mut PuzzleProgress, seed: u64) -> (bool, u16) {
    let next = progress.next_gomoku(PuzzleMode::Rated, None, seed, DAY);
    let (mut puzzle, mut unproved): (GomokuPuzzle, _) = (next.expect("the set is not empty"), 0);
    while !puzzle.is_solved() && unproved < MOST_UNPROVED {
        let point = player.choose(puzzle.game(), seed ^ unproved, NEVER).expect("it goes on");
        match puzzle.try_move(point, NEVER).expect("the move is legal") {
            Answer::Wrong { .. } => break,
            Answer::Unproved => unproved += 1,
            _ => {}
        }
    }
    let solved = puzzle.is_solved();
    count(&mut progress.gomoku, puzzle, solved)
}

fn report(name: &str, runs: u64, play: Play) {
    let (mut early, mut late, mut shares) = (Vec::new(), Vec::new(), Vec::new());
    for run in 0..runs {
        let mut progress = PuzzleProgress::default();
        let seed = |number: u64| (run << 32 | number).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let games = Vec::from_iter((0..SETTLING + SETTLED).map(|n| play(&mut progress, seed(n))));
        let (settling, settled) = games.split_at(SETTLING as usize);
        early.extend(settling.last().map(|&(_, rating)| rating));
        late.extend(settled.last().map(|&(_, rating)| rating));
        shares.push(settled.iter().filter(|(solved, _)| *solved).count() as u64 * 100 / SETTLED);
    }
    println!("{name}: rated {early:?} after {SETTLING} puzzles");
    println!("  then solved {shares:?}% of {SETTLED} more, and ended at {late:?}");
}

fn main() {
    let arguments = Vec::from_iter(env::args().skip(1));
    let runs = arguments.iter().find_map(|argument| argument.parse().ok()).unwrap_or(5);
    let is_left_out = |other: &str| arguments.iter().any(|argument| argument == other);
    if !is_left_out("gomoku") {
        for depth in [1, 2, 4] {
            let player = CarefulPlayer { depth, taste: Taste::STANDARD };
            let name = format!("tiles, {depth} ahead");
            report(&name, runs, &|progress, seed| play_tiles(player, progress, seed));
        }
    }
    if !is_left_out("tiles") {
        for player in [Opponent::Beginner, Opponent::Casual, Opponent::Regular, Opponent::Veteran] {
            let name = format!("Gomoku, {player:?}");
            report(&name, runs, &|progress, seed| play_gomoku(player, progress, seed));
        }
    }
}
