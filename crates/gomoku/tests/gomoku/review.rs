//! What a review finds, and the lines of a live analysis.

use std::collections::HashSet;
use std::sync::atomic::{AtomicU32, Ordering};

use proptest::prelude::*;
use sheepfold_gomoku::engine::Engine;
use sheepfold_gomoku::review::{self, Blunder, Step};
use sheepfold_gomoku::{Color, Edit, Game, Point, Rule, Size};

use crate::{NEVER, game, point, points, seeded};

fn turning_point(game: &Game) -> Option<Step> {
    review::turning_point(game, &Vec::from_iter(review::review(game, NEVER)))
}

#[test]
fn the_turning_point_is_the_largest_fall_and_not_the_last_blunder() {
    let lost = game(Rule::Freestyle, "i8 j7 k7 j8 k9 j9 j6 k8 i5 h4 i10 i6 h5 i4 j5 j4 k5 g5 l5");
    assert_eq!(turning_point(&lost).map(|step| step.moves), Some(14));
}

#[test]
fn a_game_that_no_move_lost_has_no_turning_point() {
    let mut game = game(Rule::Freestyle, "h8");
    assert_eq!(turning_point(&game), None);
    game.resign(Color::Black).unwrap();
    assert_eq!(turning_point(&game), None);
}

#[test]
fn a_foul_is_named_with_the_stones_that_make_it() {
    let game = game(Rule::Renju, "f8 f10 g8 j11 h6 k7 h7 e5 m8 a1 h8");
    let last = review::review(&game, NEVER).next().unwrap();
    assert_eq!((last.blunder, last.fouled), (Some(Blunder::Foul), points("f8 g8 h6 h7 h8")));
}

#[test]
fn an_open_three_is_a_threat_and_two_stones_far_apart_are_none() {
    let threat = |moves| {
        let game = game(Rule::Freestyle, moves);
        review::review(&game, NEVER).next().unwrap().analysis.threat
    };
    let three = threat("h8 a1 i8 a15 j8").unwrap();
    assert_eq!((three.winner, three.length()), (Color::Black, 2));
    assert_eq!(threat("h8 a1 o15"), None);
}

#[test]
fn several_threads_find_the_same_defences_and_all_stop() {
    let (game, engine) =
        (game(Rule::Freestyle, "h8 h9 i8 i9 j8"), Engine::with_table_bytes(1 << 20));
    let lines = engine.analyse_to_depth(game.board(), 5, 6, 3, &|| false).unwrap();
    let firsts = HashSet::from_iter(lines.iter().map(|line| line.moves[0]));
    assert_eq!(firsts, HashSet::from([point("g8"), point("k8")]));

    let polls = AtomicU32::new(0);
    let stop = || polls.fetch_add(1, Ordering::Relaxed) > 20;
    assert_eq!(engine.analyse_to_depth(game.rewound(2).board(), 5, 60, 3, &stop), None);
}

proptest! {
    #![proptest_config(seeded(24))]

    /// No game could reach most of these: both sides may have fours, or one side all the stones.
    #[test]
    fn any_set_up_position_has_a_legal_best_move(
        stones in prop::collection::vec((0..7u8, 0..7u8, any::<bool>()), 0..40),
        to_move in prop::sample::select(&Color::BOTH[..]),
        rule in prop::sample::select(&Rule::ALL[..]),
    ) {
        let stone = |(x, y, is_white)| Some((Point::new(x, y)?, Some(Color::BOTH[usize::from(is_white)])));
        let points = stones.into_iter().filter_map(stone).collect();
        let game = Game::from_setup(rule, Size::try_from(13)?, Edit { points, to_move })?;
        prop_assume!(game.outcome().is_none());
        let best = review::review(&game, NEVER).next().and_then(|step| step.analysis.best);
        let lines = Engine::with_table_bytes(1 << 16).analyse_to_depth(game.board(), 3, 3, 2, &|| false);
        for point in [best, lines.and_then(|lines| Some(lines.first()?.moves[0]))] {
            prop_assert_eq!(point.map(|point| game.board().check(point)), Some(Ok(())));
        }
    }
}
