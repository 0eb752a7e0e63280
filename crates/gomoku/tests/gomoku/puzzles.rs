use std::collections::HashSet;

use sheepfold_gomoku::puzzle::{
    self, Answer, Flaw, Goal, LineError, Pattern, Puzzle, Refutation, ShorterWin, Theme,
};
use sheepfold_gomoku::{Color, Foul, Game, MoveError, Point, Rule, engine};

use crate::{NEVER, game, point};

/// Black has an open three on row 8 and a closed three in column a.
const OPEN_THREE: &str = "g8 o1 h8 o3 i8 o15 a1 m15 a2 o9 a3 d15";

fn released() -> &'static [Puzzle] {
    &puzzle::all()[..72]
}

/// Puzzles from all through the set, and the longest of each theme.
fn sample() -> impl Iterator<Item = &'static Puzzle> {
    let longest = |theme| {
        let of_theme = puzzle::all().iter().filter(|puzzle| puzzle.theme == theme);
        of_theme.max_by_key(|puzzle| puzzle.win_in)
    };
    puzzle::all().iter().step_by(41).chain(Theme::ALL.into_iter().filter_map(longest))
}

fn one(line: &str) -> Puzzle {
    puzzle::read(line).expect("a puzzle").remove(0)
}

fn answer(goal: Goal, game: &Game, tried: &str) -> Answer {
    let mut after = game.clone();
    let answer = puzzle::attempt(goal, &mut after, point(tried), NEVER).expect("an empty point");
    assert_eq!(after != *game, matches!(answer, Answer::Solved | Answer::OnTrack { .. }));
    answer
}

#[test]
fn every_line_of_the_file_is_a_puzzle_with_its_own_id() {
    let text = include_str!("../../data/puzzles.txt");
    assert_eq!(puzzle::read(text).unwrap(), puzzle::all());
    assert!(puzzle::all().iter().map(Puzzle::to_string).eq(text.lines()));
    let ids: HashSet<_> = puzzle::all().iter().map(|puzzle| &puzzle.id).collect();
    assert_eq!(ids.len(), puzzle::all().len());
    assert!(released().iter().all(|old| old.id.starts_with(&format!("win{}-", old.win_in))));
}

#[test]
fn the_set_has_plenty_of_each_theme_and_rating() {
    let count = |counts: &dyn Fn(&Puzzle) -> bool| {
        puzzle::all().iter().filter(|puzzle| counts(puzzle)).count()
    };
    assert!(puzzle::all().len() >= 1_500);
    for theme in Theme::ALL {
        assert!(count(&|puzzle| puzzle.theme == theme) >= 150, "{theme}");
    }
    assert_eq!(count(&|puzzle| !(600..=2_400).contains(&puzzle.rating)), 0);
    for from in (600..2_400).step_by(200) {
        assert!(count(&|puzzle| (from..=from + 200).contains(&puzzle.rating)) >= 10, "{from}");
    }
}

#[test]
fn no_two_puzzles_are_alike() {
    let patterns: Vec<Pattern> = puzzle::all().iter().map(Pattern::of).collect();
    for (index, pattern) in patterns.iter().enumerate() {
        let twin = patterns[..index].iter().position(|earlier| earlier.is_like(pattern));
        assert_eq!(twin, None, "{}", puzzle::all()[index].id);
    }
}

#[test]
fn a_line_that_is_no_puzzle_is_refused_by_its_number() {
    let read = |line| puzzle::read(&format!("a freestyle fours 2 600 {OPEN_THREE}\n\n{line}"));
    for line in ["b", "b go fours 2 600", "b renju fives 2 600", "b renju fours 2 600 h8 8h"] {
        assert_eq!(read(line), Err(LineError::Malformed(3)), "{line}");
    }
    for line in [
        "b renju fours 2 600 h8 h8",
        "b renju fours 2 600 z9",
        "b renju fours 1 600 a1 o1 a2 o2 a3 o3 a4 o4 a5",
    ] {
        assert_eq!(read(line), Err(LineError::Unplayable(3)), "{line}");
    }
}

#[test]
fn a_turned_moved_or_continued_position_is_alike() {
    let pattern = |moves| Pattern::of(&one(&format!("a freestyle fours 2 600 {moves}")));
    let first = pattern("h8 i8 h9 k9 g6");
    for moves in ["g6 k9 h9 i8 h8", "c3 d3 c4 f4 b1", "h8 h9 g8 g11 j7", "h8 g8 h9 e9 i6 a1 a2"] {
        assert!(first.is_like(&pattern(moves)) && pattern(moves).is_like(&first), "{moves}");
    }
    for moves in ["h8 i8 h9 k9 g7", "h8 i8 k9 h9 g6"] {
        assert!(!first.is_like(&pattern(moves)), "{moves}");
    }
}

#[test]
fn a_sample_is_proved_and_following_the_hints_plays_out_each_solution() {
    for puzzle in sample() {
        let Puzzle { id, goal, .. } = puzzle;
        let proof = puzzle::check(puzzle).expect(id);
        let mut game = puzzle.game();
        let solution = puzzle::solution(*goal, &game, NEVER).unwrap();
        assert_eq!(puzzle::hint(*goal, &game, NEVER), Some(solution[0]), "{id}");
        assert_eq!(solution[0], proof.key, "{id}");
        let moves = if *goal == Goal::Win { puzzle.win_in } else { 1 };
        assert_eq!(solution.len(), 2 * usize::from(moves) - 1, "{id}");
        for left in (0..moves).rev() {
            let hint = puzzle::hint(*goal, &game, NEVER).unwrap();
            match puzzle::attempt(*goal, &mut game, hint, NEVER).unwrap() {
                Answer::OnTrack { win_in, shorter, .. } => {
                    assert_eq!((win_in, shorter), (left, None), "{id}");
                }
                answer => assert_eq!((answer, left), (Answer::Solved, 0), "{id}"),
            }
        }
        assert_eq!(game.winner(), (*goal == Goal::Win).then_some(puzzle.to_move), "{id}");
    }
}

#[test]
fn a_false_puzzle_fails_its_check() {
    let check = |line: &str| puzzle::check(&one(&format!("a freestyle {line}"))).map(drop);
    assert_eq!(check(&format!("fours 2 600 {OPEN_THREE}")), Ok(()));
    let truth = Err(Flaw::Mislabelled { theme: Theme::Fours, win_in: 2 });
    assert_eq!(check(&format!("fours 3 600 {OPEN_THREE}")), truth);
    assert_eq!(check(&format!("threes 2 600 {OPEN_THREE}")), truth);
    assert_eq!(check("fours 2 600 h8 h9"), Err(Flaw::NoWin));
    assert_eq!(check("defence 2 600 a1 o15"), Err(Flaw::NoThreat));
    assert_eq!(check("defence 1 600 g8 a1 h8 a15 i8 o1 j8"), Err(Flaw::NoDefence));
    assert!(matches!(check("defence 2 600 g8 a1 h8 a15 i8"), Err(Flaw::TwoDefences(..))));
}

#[test]
#[ignore = "slow: tries every line of five moves"]
fn no_released_puzzle_has_a_shorter_win() {
    for puzzle in released() {
        let shortest = engine::shortest_win(puzzle.game().board(), puzzle.win_in, u64::MAX, NEVER);
        assert_eq!(shortest, Ok(Some(puzzle.win_in)), "{}", puzzle.id);
    }
}

#[test]
fn a_slower_win_is_accepted_and_told_of_the_shorter_one() {
    let start = game(Rule::Freestyle, OPEN_THREE);
    let Answer::OnTrack { defence, win_in, shorter } = answer(Goal::Win, &start, "a4") else {
        panic!("a four keeps the win");
    };
    assert_eq!((defence, win_in), (point("a5"), 2));
    let open_fours = ["f8", "j8"].map(|end| Some(ShorterWin { point: point(end), win_in: 2 }));
    assert!(open_fours.contains(&shorter));
    for end in ["f8", "j8"] {
        let answer = answer(Goal::Win, &start, end);
        assert!(matches!(answer, Answer::OnTrack { win_in: 1, shorter: None, .. }));
    }
}

#[test]
fn a_quiet_move_that_leaves_the_player_far_ahead_is_not_wrong() {
    // White's stones are in the corners, so black wins whatever it plays.
    let start = game(Rule::Freestyle, OPEN_THREE);
    for quiet in ["h9", "o12"] {
        let answer = answer(Goal::Win, &start, quiet);
        assert!(matches!(answer, Answer::OnTrack { .. } | Answer::Unproved), "{quiet}: {answer:?}");
    }
}

#[test]
fn a_win_too_long_to_prove_is_not_wrong_though_the_game_looks_even() {
    // It takes a search of a million positions to see that k7 wins, in about twenty moves.
    let moves = "k1 n3 j7 h6 i8 i5 f8 i6 h7 g6 j6 i7 j8 j9 h9 i4 i3 k6 h8 g8 h10 h11";
    assert_eq!(answer(Goal::Win, &game(Rule::Freestyle, moves), "k7"), Answer::Unproved);
}

#[test]
fn every_move_but_the_defence_is_shown_to_lose() {
    for puzzle in puzzle::all().iter().filter(|puzzle| puzzle.goal == Goal::Defend).step_by(100) {
        let game = puzzle.game();
        let holds = |&tried: &Point| match answer(Goal::Defend, &game, &tried.to_string()) {
            Answer::Wrong { refutation: Refutation::ForcedWin { win_in, line } } => {
                let moves = [game.moves(), &[tried], &line].concat();
                let end = Game::replay(game.rule(), game.size(), &moves).unwrap();
                assert_eq!(end.winner(), Some(!puzzle.to_move), "{} {tried}", puzzle.id);
                assert_eq!(line.len().div_ceil(2), usize::from(win_in));
                false
            }
            answer => {
                assert_eq!(answer, Answer::Solved, "{} {tried}", puzzle.id);
                true
            }
        };
        let defences: Vec<Point> = game.board().legal_moves().filter(holds).collect();
        assert_eq!(Some(defences), puzzle::solution(Goal::Defend, &game, NEVER), "{}", puzzle.id);
    }
}

#[test]
fn a_wrong_move_is_told_what_it_allowed() {
    let refutation = |goal, rule, moves, tried| match answer(goal, &game(rule, moves), tried) {
        Answer::Wrong { refutation } => refutation,
        other => panic!("{moves} {tried}: {other:?}"),
    };
    for goal in [Goal::Win, Goal::Defend] {
        assert_eq!(
            refutation(goal, Rule::Freestyle, "g8 k2 h8 k3 i8 k4 k1 k5", "j8"),
            Refutation::Five { point: point("k6") }
        );
        let Refutation::ForcedWin { win_in: 2, line } =
            refutation(goal, Rule::Freestyle, "g8 k2 h8 k3 i8 k4", "a1")
        else {
            panic!("white has an open three");
        };
        let end = game(
            Rule::Freestyle,
            &format!("g8 k2 h8 k3 i8 k4 a1 {} {} {}", line[0], line[1], line[2]),
        );
        assert_eq!(end.winner(), Some(Color::White));
        assert_eq!(
            refutation(goal, Rule::Renju, "g8 a1 i8 a15 h7 o1 h9 o15", "h8"),
            Refutation::Forbidden { foul: Foul::DoubleThree }
        );
    }
    // The four has a gap, and white's stone in it leaves black with nothing.
    assert_eq!(
        refutation(Goal::Win, Rule::Freestyle, "c1 h8 d1 i9 e1 o15", "g1"),
        Refutation::Defended { point: point("f1") }
    );
}

#[test]
fn a_refused_or_stopped_attempt_changes_nothing() {
    let start = game(Rule::Freestyle, OPEN_THREE);
    for goal in [Goal::Win, Goal::Defend] {
        let mut game = start.clone();
        assert_eq!(
            puzzle::attempt(goal, &mut game, point("h8"), NEVER),
            Err(MoveError::Occupied { point: point("h8") })
        );
        assert_eq!(puzzle::attempt(goal, &mut game, point("a4"), &|| true), Ok(Answer::Stopped));
        assert_eq!(puzzle::hint(goal, &game, &|| true), None);
        assert_eq!(game, start);
    }
}
