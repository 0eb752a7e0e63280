use std::cell::Cell;
use std::collections::HashSet;

use proptest::prelude::*;
use sheepfold_gomoku::engine::{self, Engine, Limits};
use sheepfold_gomoku::review::{self, Blunder};
use sheepfold_gomoku::{Board, Color, Game, Opponent, Rule, Size, hint};

use crate::rules::drawn_game;
use crate::{NEVER, any_game, assert_wins, board, game, point, points, seeded};

const MIDDLE_GAME: &str = "h8 h9 j10 i9 j9 j8 k7 g9";

/// Any change to the search or the evaluation moves these numbers. One meant only to be faster or
/// tidier must not; one meant to be stronger brings new numbers and the match that it won.
#[test]
fn node_count_signature() {
    let limits = Limits { depth: 8, ..Limits::nodes(1_000_000) };
    let think = |rule| {
        Engine::for_limits(limits).search(game(rule, MIDDLE_GAME).board(), limits, NEVER).unwrap()
    };
    assert_eq!(Rule::ALL.map(|rule| think(rule).nodes), [3_564, 3_562, 4_396, 4_518, 4_519]);
}

#[test]
fn a_first_stone_in_a_corner_is_answered_in_the_centre() {
    let limits = Limits::nodes(20_000);
    for (rule, moves) in [(Rule::Freestyle, "a1"), (Rule::Renju, "o15"), (Rule::Freestyle, "a1 o1")]
    {
        let best = Engine::for_limits(limits).choose(game(rule, moves).board(), limits, NEVER);
        assert_eq!(best, Some(point("h8")), "{rule}: {moves}");
    }
}

#[test]
fn the_node_limit_and_the_table_limit_hold() {
    let mut engine = Engine::with_table_bytes(usize::MAX);
    let result =
        engine.search(game(Rule::Freestyle, "h8 i9").board(), Limits::nodes(5_000), NEVER).unwrap();
    assert_eq!(result.nodes, 5_000);
    assert!(engine.table_bytes() <= 32 << 20);
}

#[test]
fn thinking_ends_at_the_first_stop() {
    let game = game(Rule::Freestyle, "h8 i9 j8 g7");
    let polls = Cell::new(0);
    let stop = || polls.replace(polls.get() + 1) >= 3;
    let reply = Opponent::Master.choose(&game, 1, &stop).unwrap();
    assert_eq!((polls.get(), game.board().check(reply)), (4, Ok(())));
    assert_eq!(review::review(&game, &|| true).count(), 0);
}

#[test]
fn all_but_the_random_opponent_block_a_four_and_prefer_their_own_five() {
    for (opponent, seed) in
        Opponent::ALL[1..].iter().flat_map(|opponent| (0..10).map(move |seed| (opponent, seed)))
    {
        for (moves, reply) in [
            ("a1 h8 b2 h9 c3 j5 d4", "e5"),
            ("o15 h8 o14 h9 o12 j5 o11", "o13"),
            ("a1 h8 b2 h9 c3 h10 h7 h11 d4", "h12"),
        ] {
            for stopped in [false, true] {
                let chosen = opponent.choose(&game(Rule::Renju, moves), seed, &|| stopped);
                assert_eq!(chosen, Some(point(reply)), "{opponent:?} after {moves}");
            }
        }
    }
}

#[test]
fn a_forbidden_block_still_gets_a_legal_move() {
    let game = game(Rule::Renju, "g8 d4 i8 e5 h7 f6 h9 a15 c3 g7");
    assert_eq!(game.board().forbidden_points(), points("h8"));
    for opponent in Opponent::ALL {
        assert_eq!(game.board().check(opponent.choose(&game, 0, NEVER).unwrap()), Ok(()));
    }
}

#[test]
fn a_board_that_is_full_or_nearly_gets_an_answer() {
    let full = drawn_game();
    for opponent in Opponent::ALL {
        assert_eq!(opponent.choose(&full, 0, NEVER), None);
        assert_eq!(opponent.choose(&full.rewound(224), 0, NEVER), full.moves().last().copied());
        assert!(opponent.choose(&full.rewound(221), 0, NEVER).is_some());
    }
    assert_eq!(hint(&full, NEVER), None);
    assert_eq!(Engine::with_table_bytes(0).search(full.board(), Limits::NONE, NEVER), None);
}

fn play_out(mut game: Game, players: [Opponent; 2], seed: u64, moves: usize) -> Game {
    while game.moves().len() < moves
        && let Some(point) = players[game.to_move() as usize].choose(&game, seed, NEVER)
    {
        game.play(point).expect("a legal move");
    }
    game
}

#[test]
fn openings_vary_with_the_seed_and_only_with_it() {
    for opponent in Opponent::ALL {
        let open = |seed| {
            play_out(Game::new(Rule::Freestyle, Size::STANDARD), [opponent; 2], seed, 3)
                .moves()
                .to_vec()
        };
        assert!((0..20).map(open).collect::<HashSet<_>>().len() >= 15);
        assert_eq!(open(3), open(3));
    }
}

#[test]
fn the_expert_beats_the_beginner_as_white_under_every_rule_and_size() {
    for (rule, size) in
        Rule::ALL.into_iter().flat_map(|rule| [(rule, Size::STANDARD), (rule, Size::LARGE)])
    {
        let game =
            play_out(Game::new(rule, size), [Opponent::Beginner, Opponent::Expert], 1, usize::MAX);
        assert_eq!(game.winner(), Some(Color::White));
    }
}

#[test]
fn the_hint_finds_a_four_with_a_three() {
    assert_eq!(
        hint(&game(Rule::Renju, "e8 d8 f8 a1 g8 a15 h6 o1 h7 o15"), NEVER),
        Some(point("h8"))
    );
}

#[test]
fn the_solver_wins_through_a_forbidden_point_only_under_renju() {
    let position = |rule| board(rule, "g8 i8 h7 h9 c3", "d4 e5 f6", Color::White);
    let win = engine::solve(&position(Rule::Renju), 10_000, NEVER).unwrap();
    assert_eq!((win.line[0], win.length()), (point("g7"), 2));
    assert_wins(&position(Rule::Renju), &win);
    assert_eq!(engine::solve(&position(Rule::Freestyle), 10_000, NEVER), None);
}

#[test]
fn under_caro_a_four_has_a_second_block_and_an_open_four_may_have_one() {
    let solve =
        |rule, white| engine::solve(&board(rule, "f8 g8 h8", white, Color::Black), 10_000, NEVER);
    assert!(solve(Rule::Standard, "d8 k8").is_some());
    assert_eq!(solve(Rule::Caro, "d8 k8"), None);

    // Blocking on i8 leaves white's three on the j column to become an open four; j8 stops both.
    let position = board(Rule::Caro, "d8 a1 a3 o1 o15", "e8 f8 g8 h8 j9 j10 j11", Color::Black);
    let limits = Limits::nodes(5_000);
    assert_eq!(Engine::for_limits(limits).choose(&position, limits, NEVER), Some(point("j8")));
}

#[test]
fn analysis_lists_distinct_moves_best_first_with_legal_lines() {
    let (game, limits) = (game(Rule::Renju, MIDDLE_GAME), Limits::nodes(20_000));
    let lines = Engine::for_limits(limits).analyse(game.board(), 3, limits, NEVER);
    assert_eq!(lines.iter().map(|line| line.moves[0]).collect::<HashSet<_>>().len(), 3);
    assert!(lines.is_sorted_by(|one, other| one.score >= other.score) && lines[0].moves.len() > 2);
    for line in lines {
        let mut game = game.clone();
        assert_eq!(line.moves.iter().try_for_each(|&point| game.play(point)), Ok(()));
    }
}

#[test]
fn a_counter_four_lengthens_a_win() {
    let shortest = |white| {
        engine::shortest_win(
            &board(Rule::Freestyle, "f8 g8 h6 h7", white, Color::Black),
            4,
            1 << 20,
            NEVER,
        )
    };
    assert_eq!(shortest(""), Ok(Some(3)));
    assert_eq!(shortest("a1 a2 a3"), Ok(Some(4)));
}

#[test]
fn review_marks_the_move_that_loses_and_the_one_that_lets_off() {
    let game = game(Rule::Freestyle, "h8 h9 i8 i9 j8 a1 a15");
    let mut steps: Vec<_> = review::review(&game, NEVER).collect();
    steps.reverse();
    assert_eq!(steps.iter().map(|step| step.moves).collect::<Vec<_>>(), [0, 1, 2, 3, 4, 5, 6, 7]);
    assert_eq!(
        [steps[6].blunder, steps[7].blunder],
        [Some(Blunder::AllowedWin), Some(Blunder::MissedWin)]
    );
    assert_eq!(steps[6].analysis.black_chance, 1.0);
    assert_wins(game.rewound(6).board(), steps[6].analysis.forced_win.as_ref().unwrap());
    assert!(points("g8 k8").contains(&steps[5].analysis.best.unwrap()));
}

/// Plain minimax on the rules alone.
fn wins_within(game: &mut Game, moves: u8) -> bool {
    let after = |game: &mut Game, point, look: &dyn Fn(&mut Game) -> bool| {
        game.play(point).expect("a legal move");
        let seen = look(game);
        game.undo();
        seen
    };
    let legal = |board: &Board| board.legal_moves().collect::<Vec<_>>();
    let is_lost = |game: &mut Game| match game.outcome() {
        Some(outcome) => outcome.winner().is_some(),
        None if moves == 1 => false,
        None => legal(game.board())
            .into_iter()
            .all(|point| after(game, point, &|game| wins_within(game, moves - 1))),
    };
    game.outcome().is_none()
        && legal(game.board()).into_iter().any(|point| after(game, point, &is_lost))
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn the_solver_agrees_with_minimax(game in any_game(&[7]), moves in 14..30usize) {
        let mut game = game.rewound(moves);
        prop_assume!(game.outcome().is_none());
        let expected = (1..=3).find(|&moves| wins_within(&mut game, moves));
        prop_assert_eq!(engine::shortest_win(game.board(), 3, u64::MAX, NEVER), Ok(expected), "\n{}", game.board());
    }

    #[test]
    fn any_position_gets_a_legal_move_and_only_real_wins(game in any_game(&[5, 9, 15, 22]), back in 1..12usize) {
        let game = game.rewound(game.moves().len().saturating_sub(back));
        for opponent in Opponent::ALL.into_iter().filter(|&it| it <= Opponent::Expert) {
            prop_assert_eq!(opponent.choose(&game, 0, NEVER).map(|point| game.board().check(point)), Some(Ok(())));
        }
        if let Some(win) = engine::solve(game.board(), 5_000, NEVER) {
            assert_wins(game.board(), &win);
        }
    }
}
