use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use rand::RngExt;
use sheepfold_tiles::limits::{MAX_KINDS, MAX_TILES};
use sheepfold_tiles::solver::{Budget, Search, Verdict, solve, solve_with_tools};
use sheepfold_tiles::{Deal, Game, Move, Place, Position, Shape, Status, Tool, ToolCounts};

use super::boards::{can_be_won, dice, shuffled, small_deal, stack, wander};

const AMPLE: Budget = Budget::about_ms(5000);

fn is_winnable(position: &Position, budget: &Budget) -> Option<bool> {
    match solve(position, budget) {
        Verdict::Winnable(line) => {
            assert!(position.is_won_by(&line));
            Some(true)
        }
        Verdict::Unwinnable => Some(false),
        Verdict::Undecided => None,
    }
}

/// Layers of `side` by `side` tiles, every other one shifted by half a tile.
fn block(side: i32, tiles: usize) -> Vec<Place> {
    let place = |at: i32| {
        let z = at / (side * side);
        Place::new(at % side * 8 + z % 2 * 4, at / side % side * 8 + z % 2 * 4, z)
    };
    (0..tiles as i32).map(place).collect()
}

#[test]
fn verdicts_equal_brute_force() {
    let (mut won, mut lost, mut with_row) = (0, 0, 0);
    for seed in 0..6000 {
        let dice = &mut dice(seed);
        let moves = if seed % 2 == 0 { 0 } else { dice.random_range(1..12) };
        let game = wander(&small_deal(dice), moves, dice);
        let (position, truth) = (game.position(), can_be_won(game.position()));
        assert_eq!(is_winnable(position, &AMPLE), Some(truth), "seed {seed}");
        won += usize::from(truth);
        lost += usize::from(!truth && game.status() == Status::Playing);
        with_row += usize::from(!position.held().is_empty());
    }
    assert!(
        won > 1500 && lost > 1500 && with_row > 400,
        "{won} won, {lost} lost, {with_row} with a row"
    );
}

#[test]
fn a_pick_that_clears_may_take_the_last_slot() {
    let kinds = [0, 0, 1, 1, 2, 2, 0, 1, 2];
    assert_eq!(is_winnable(&Position::new(&stack(&kinds, 7)), &AMPLE), Some(true));
    assert_eq!(is_winnable(&Position::new(&stack(&kinds, 6)), &AMPLE), Some(false));
}

#[test]
fn the_largest_boards_are_solved() {
    for (side, kinds) in [(64, MAX_KINDS), (45, 2), (16, 12), (3, 4)] {
        let deal = shuffled(block(side, MAX_TILES - 1), kinds, 7, &mut dice(1));
        assert_eq!(is_winnable(&Position::new(&deal), &AMPLE), Some(true), "side {side}");
    }
}

#[test]
fn every_size_of_bit_set_is_used_to_its_end() {
    for tiles in [255, 258, 384, 387, 1023, 1026] {
        let deal = shuffled(block(6, tiles), 8, 7, &mut dice(2));
        assert_eq!(is_winnable(&Position::new(&deal), &AMPLE), Some(true), "{tiles} tiles");
    }
}

#[test]
fn a_search_ends_when_its_budget_or_its_caller_says_so() {
    let position = Position::new(&shuffled(block(5, 300), 14, 7, &mut dice(3)));
    assert_eq!(solve(&position, &Budget::steps(100)), Verdict::Undecided);
    let asked = AtomicUsize::new(0);
    let stop = || asked.fetch_add(1, Ordering::Relaxed) >= 5;
    assert_eq!(solve(&position, &Budget::until(&stop)), Verdict::Undecided);
    assert!(asked.into_inner() < 10);
}

#[test]
fn equal_budgets_give_equal_lines() {
    let position = Position::new(&shuffled(block(5, 150), 12, 7, &mut dice(4)));
    let verdict = solve(&position, &AMPLE);
    assert!(matches!(verdict, Verdict::Winnable(_)));
    assert_eq!(solve(&position, &AMPLE), verdict);
}

#[test]
fn many_short_runs_take_the_steps_of_one_long_one() {
    // Both take long enough for the beams to get their guides.
    for (seed, wins) in [(1, true), (10, false)] {
        let position = Position::new(&shuffled(block(5, 150), 17, 7, &mut dice(seed)));
        let (mut whole, mut parts) = (Search::new(&position), Search::new(&position));
        let verdict = whole.run(&AMPLE);
        assert_eq!(matches!(verdict, Verdict::Winnable(_)), wins);
        let mut runs = 0;
        while parts.run(&Budget::steps(5_000)) == Verdict::Undecided {
            assert!(!parts.has_ended() && parts.steps() < whole.steps(), "seed {seed}");
            runs += 1;
        }
        assert!(runs > 50 && parts.has_ended(), "{runs} runs");
        assert_eq!((parts.run(&Budget::steps(0)), parts.steps()), (verdict, whole.steps()));
    }
}

/// The wide block has far too many states to go through.
#[test]
fn a_loss_among_scarce_kinds_is_proved_whatever_lies_beside_them() {
    let column = (0..12).map(|z| Place::new(100, 100, z));
    let shape = Arc::new(Shape::new(block(6, 240).into_iter().chain(column).collect()).unwrap());
    let faces = (0..240).map(|at| at % 5).chain((0..12).map(|at| 5 + at % 4));
    let deal = |tray| Deal::new(Arc::clone(&shape), tray, faces.clone().collect()).unwrap();
    let verdict = |tray| is_winnable(&Position::new(&deal(tray)), &Budget::about_ms(100));
    assert_eq!((verdict(8), verdict(9)), (Some(false), Some(true)));
}

#[test]
fn move_out_is_tried_where_no_triple_is_in_reach() {
    let rounds = [0, 1, 2, 3].repeat(3);
    for kinds in [rounds.clone(), [&[4, 4, 4], &rounds[..]].concat()] {
        let rescues = solve_with_tools(&Position::new(&stack(&kinds, 7)), &AMPLE);
        let tools = Vec::from_iter(rescues.into_iter().map(|rescue| rescue.tools));
        assert_eq!(tools, [[Tool::MoveOut], [Tool::MoreSlots]], "{kinds:?}");
    }
}

#[test]
fn rescues_win_with_the_tools_that_they_name() {
    let mut found: Vec<Vec<Tool>> = Vec::new();
    for seed in 0..400 {
        let game = Game::new(&small_deal(&mut dice(seed)), ToolCounts::STANDARD);
        if can_be_won(game.position()) {
            continue;
        }
        let rescues = solve_with_tools(game.position(), &AMPLE);
        let mut roomy = game.position().clone();
        roomy.add_slots().unwrap();
        assert_eq!(
            rescues.iter().any(|rescue| rescue.tools == [Tool::MoreSlots]),
            can_be_won(&roomy)
        );
        for rescue in rescues {
            assert_eq!(
                rescue.moves.iter().filter_map(Move::tool).collect::<Vec<_>>(),
                rescue.tools
            );
            let mut game = game.clone();
            rescue.moves.into_iter().for_each(|next| drop(game.apply(next).unwrap()));
            assert_eq!(game.status(), Status::Won);
            found.push(rescue.tools);
        }
    }
    for tools in [vec![Tool::MoveOut], vec![Tool::MoreSlots], vec![Tool::MoreSlots, Tool::MoveOut]]
    {
        assert!(found.contains(&tools), "{tools:?}");
    }
}
