use sheepfold_tiles::hint::{Advice, HintPlan, HintReason, advise, check};
use sheepfold_tiles::solver::{NEVER, Verdict};
use sheepfold_tiles::{Difficulty, Game, Move, Status, TileId, Tool, ToolCounts, levels};

use super::boards::{can_be_won, dice, shuffled, small_deal, stack, wander};

#[test]
fn following_hints_wins() {
    let fair = levels::all().filter(|level| level.difficulty != Difficulty::Wild);
    for level in fair.step_by(12) {
        let mut game = Game::new(&level.deal(1).unwrap().deal, ToolCounts::UNLIMITED);
        let mut known = None::<Vec<TileId>>;
        while game.status() != Status::Won {
            let Advice::Pick { line } = advise(&game, known.as_deref(), NEVER) else {
                panic!("{}", level.id)
            };
            for id in HintPlan::of(game.position(), &line).unwrap().picks {
                game.apply(Move::Pick(id)).unwrap();
            }
            known = Some(line);
        }
    }
}

#[test]
fn advice_equals_brute_force_and_its_tool_helps() {
    let mut helped = Vec::new();
    for seed in 0..800 {
        let dice = &mut dice(seed);
        let game = wander(&small_deal(dice), seed as usize % 9, dice);
        let wins_after = |used| {
            let mut game = game.clone();
            game.apply(used).is_ok() && can_be_won(game.position())
        };
        match advise(&game, None, NEVER) {
            Advice::Pick { line } => assert!(game.position().is_won_by(&line), "seed {seed}"),
            Advice::Unwinnable { helps } => {
                assert!(!can_be_won(game.position()), "seed {seed}");
                let first = [Move::Undo, Move::MoveOut, Move::MoreSlots]
                    .into_iter()
                    .find(|used| wins_after(used.clone()));
                assert_eq!(
                    helps.filter(|&tool| tool != Tool::Shuffle),
                    first.and_then(|used| used.tool()),
                    "seed {seed}"
                );
                helped.extend(helps);
            }
            Advice::Undecided => assert_eq!(game.status(), Status::Won, "seed {seed}"),
        }
    }
    for tool in [Tool::Undo, Tool::MoveOut, Tool::MoreSlots, Tool::Shuffle] {
        assert!(helped.contains(&tool), "{tool:?}");
    }
}

#[test]
fn a_spent_tool_is_not_suggested() {
    let deal = stack(&[0, 1, 0, 1, 0, 1], 3);
    let helps = |tools| advise(&Game::new(&deal, tools), None, NEVER);
    assert_eq!(helps(ToolCounts::STANDARD), Advice::Unwinnable { helps: Some(Tool::MoreSlots) });
    assert_eq!(helps(ToolCounts::each(Some(0))), Advice::Unwinnable { helps: None });
}

#[test]
fn a_hint_completes_a_ready_triple() {
    let row = (0..9).map(|at| sheepfold_tiles::Place::new(at * 8, 0, 0)).collect();
    let mut game = Game::new(&shuffled(row, 3, 7, &mut dice(1)), ToolCounts::STANDARD);
    let mut line: Vec<TileId> = game.position().board().collect();
    line.sort_by_key(|&id| game.position().kind(id));
    game.apply(Move::Pick(line[7])).unwrap();
    game.apply(Move::Pick(line[8])).unwrap();
    let Advice::Pick { line: hinted } = advise(&game, Some(&line), NEVER) else {
        panic!("no hint")
    };
    assert_eq!(hinted[0], line[6]);
}

#[test]
fn a_hint_says_what_is_in_the_way_or_that_it_peeked() {
    use sheepfold_tiles::{Deal, Kind};
    // A kind 1 lies on half of the third kind 0, or on all of it.
    let hint = |shift: i32| {
        let tiles =
            [(0, 0, 0), (8, 0, 0), (16, 0, 0), (16 + shift, 1, 1), (16, -1, 1), (16, -2, 1)];
        let tiles = tiles
            .map(|(x, z, kind)| serde_json::json!({ "x": x, "y": 0, "z": z + 3, "kind": kind }));
        let deal: Deal = serde_json::from_value(serde_json::json!({ "tiles": tiles })).unwrap();
        let game = Game::new(&deal, ToolCounts::STANDARD);
        let Advice::Pick { line } = advise(&game, None, NEVER) else { panic!("no hint") };
        let plan = HintPlan::of(game.position(), &line).unwrap();
        (plan.picks.len(), plan.reason)
    };
    assert_eq!(hint(4), (4, HintReason::Dig { kind: Kind(0), blocker: Kind(1), tiles: 1 }));
    assert_eq!(hint(0), (4, HintReason::Peeked));
}

#[test]
fn a_known_line_needs_no_search_and_a_stale_one_is_ignored() {
    let game = Game::new(&stack(&[0, 1, 0, 1, 0, 1], 7), ToolCounts::STANDARD);
    let line: Vec<TileId> = (0..6).rev().map(TileId).collect();
    assert_eq!(check(&game, Some(&line), &|| true), Verdict::Winnable(line.clone()));
    let stale = [TileId(0), TileId(900)];
    assert_eq!(check(&game, Some(&stale), &|| true), Verdict::Undecided);
    assert_eq!(check(&game, Some(&stale), NEVER), Verdict::Winnable(line));
}
