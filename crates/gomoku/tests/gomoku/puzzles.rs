use std::collections::HashSet;

use sheepfold_gomoku::puzzle::{self, Answer};
use sheepfold_gomoku::{MoveError, Rule, engine};

use crate::{NEVER, game, point};

#[test]
fn every_line_of_the_file_is_a_puzzle_with_its_own_id() {
    let ids: HashSet<_> = puzzle::all().iter().map(|puzzle| &puzzle.id).collect();
    assert_eq!(ids.len(), include_str!("../../data/puzzles.txt").lines().count());
    assert!(ids.len() >= 60);
    assert!(puzzle::all().is_sorted_by_key(|puzzle| puzzle.win_in));
    assert_eq!(puzzle::find("win3-01").map(|puzzle| puzzle.win_in), Some(3));
}

#[test]
fn following_the_hints_wins_each_puzzle_in_its_length() {
    for puzzle in puzzle::all() {
        let mut game = puzzle.game();
        for left in (0..puzzle.win_in).rev() {
            let hint = puzzle::hint(&game, NEVER).unwrap();
            match puzzle::attempt(&mut game, hint, NEVER).unwrap() {
                Answer::OnTrack { win_in, .. } => assert_eq!(win_in, left, "{}", puzzle.id),
                answer => assert_eq!((answer, left), (Answer::Solved, 0), "{}", puzzle.id),
            }
        }
        assert_eq!(game.winner(), Some(puzzle.to_move));
    }
}

fn assert_no_shorter_win(lengths: std::ops::RangeInclusive<u8>) {
    for puzzle in puzzle::all().iter().filter(|puzzle| lengths.contains(&puzzle.win_in)) {
        let shortest = engine::shortest_win(puzzle.game().board(), puzzle.win_in, u64::MAX, NEVER);
        assert_eq!(shortest, Ok(Some(puzzle.win_in)), "{}", puzzle.id);
    }
}

#[test]
fn no_puzzle_of_up_to_five_moves_has_a_shorter_win() {
    assert_no_shorter_win(1..=5);
}

#[test]
#[ignore = "slow: tries every line of five moves"]
fn no_longer_puzzle_has_a_shorter_win() {
    assert_no_shorter_win(6..=u8::MAX);
}

#[test]
fn a_slower_win_is_accepted_and_a_lost_one_is_not() {
    // Black has an open three on row 8 and a closed three in column a.
    let start = game(Rule::Freestyle, "g8 o1 h8 o3 i8 o15 a1 m15 a2 o9 a3 d15");
    let mut game = start.clone();
    assert_eq!(
        puzzle::attempt(&mut game, point("h8"), NEVER),
        Err(MoveError::Occupied { point: point("h8") })
    );
    assert!(matches!(
        puzzle::attempt(&mut game, point("o12"), NEVER),
        Ok(Answer::Wrong { refutation: Some(_) })
    ));
    assert_eq!(puzzle::attempt(&mut game, point("a4"), &|| true), Ok(Answer::Stopped));
    assert_eq!(game, start);
    assert_eq!(
        puzzle::attempt(&mut game, point("a4"), NEVER),
        Ok(Answer::OnTrack { defence: point("a5"), win_in: 2 })
    );
    assert_eq!(game.moves().len(), start.moves().len() + 2);
}
