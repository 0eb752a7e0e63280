use sheepfold_tiles::*;

use super::boards::*;

fn shuffle(faces: &[u8]) -> Move {
    Move::Shuffle(Shuffled { faces: faces.iter().copied().map(Kind).collect(), line: Vec::new() })
}

#[test]
fn only_undo_move_out_and_more_slots_work_when_lost_and_each_revives() {
    assert_eq!(
        lost_game(ToolCounts::STANDARD).view().usable,
        [Tool::Undo, Tool::MoveOut, Tool::MoreSlots]
    );
    for (tool, tray_after) in [(Move::Undo, 6), (Move::MoveOut, 4), (Move::MoreSlots, 7)] {
        let mut game = lost_game(ToolCounts::STANDARD);
        assert_eq!(game.apply(tool).unwrap().last(), Some(&Event::Revived));
        assert_eq!((game.status(), tray(&game).len()), (Status::Playing, tray_after));
    }
    assert_eq!(lost_game(ToolCounts::STANDARD).spend_hint(), Err(Refusal::GameOver));
}

#[test]
fn nothing_works_after_a_win() {
    let mut game = row(&[0, 0, 0], ToolCounts::UNLIMITED);
    pick(&mut game, 0..3);
    for attempt in [Move::Pick(TileId(0)), Move::Undo, Move::MoveOut, Move::MoreSlots, shuffle(&[])]
    {
        assert_refused(&mut game, attempt, Refusal::GameOver);
    }
}

#[test]
fn a_win_adds_200_for_each_tool_or_hint_left() {
    let mut game = row(&[0, 0, 0], ToolCounts::STANDARD);
    game.spend_hint().unwrap();
    game.apply(Move::MoreSlots).unwrap();
    assert_eq!(pick(&mut game, 0..3).last(), Some(&Event::Won { bonus: 1000 }));
    assert_eq!(game.score(), 1100);
}

#[test]
fn a_spent_tool_is_refused() {
    let mut game = varied_row(ToolCounts::STANDARD);
    pick(&mut game, [0, 1]);
    game.apply(Move::Undo).unwrap();
    assert_refused(&mut game, Move::Undo, Refusal::ToolSpent { tool: Tool::Undo });
}

#[test]
fn move_out_takes_the_leftmost_three_which_match_only_back_in_the_tray() {
    let mut game = varied_row(ToolCounts::UNLIMITED);
    assert_refused(&mut game, Move::MoveOut, Refusal::TrayEmpty);
    pick(&mut game, [0, 1, 8, 2]);
    game.apply(Move::MoveOut).unwrap();
    assert_eq!(game.position().held(), [0, 8, 1].map(TileId));
    assert_refused(&mut game, Move::MoveOut, Refusal::HoldingRowNotEmpty);
    pick(&mut game, [16, 8]);
    assert_eq!((tray(&game), game.score()), (vec![2, 16, 8], 0));
    pick(&mut game, [0]);
    assert_eq!((tray(&game), game.score()), (vec![2], 100));
}

#[test]
fn three_more_slots_makes_ten_once() {
    let mut game = lost_game(ToolCounts::UNLIMITED);
    game.apply(Move::MoreSlots).unwrap();
    assert_refused(&mut game, Move::MoreSlots, Refusal::AlreadyExtended);
    pick(&mut game, [7, 8]);
    assert_eq!(game.status(), Status::Playing);
    assert_eq!(pick(&mut game, [9]).last(), Some(&Event::Lost));
}

#[test]
fn undo_reaches_back_past_any_tool_but_move_out() {
    for tool in [Move::MoveOut, Move::MoreSlots, shuffle(&[1, 1, 1, 0, 0])] {
        let mut game = row(&[0, 0, 0, 1, 1, 1], ToolCounts::UNLIMITED);
        pick(&mut game, [0]);
        game.apply(tool.clone()).unwrap();
        if tool == Move::MoveOut {
            assert_refused(&mut game, Move::Undo, Refusal::UndoPastMoveOut);
        } else {
            game.apply(Move::Undo).unwrap();
            assert!(game.position().is_free(TileId(0)) && game.position().tray().is_empty());
        }
    }
}

#[test]
fn unlimited_shuffles_in_a_row_merge_unless_they_cancel_out() {
    let mut game = row(&[0, 0, 0, 1, 1, 1], ToolCounts::UNLIMITED);
    let faces = [[1, 1, 1, 0, 0, 0], [1, 0, 1, 0, 1, 0], [0, 0, 0, 1, 1, 1]];
    for (faces, moves) in faces.iter().zip([1, 1, 2]) {
        game.apply(shuffle(faces)).unwrap();
        game.merge_shuffles(0);
        assert_eq!((game.moves().len(), game.after(moves).position()), (moves, game.position()));
    }
}

#[test]
fn a_shuffle_must_rearrange_the_faces_that_are_there() {
    let mut game = row(&[0, 0, 0, 1, 1, 1], ToolCounts::STANDARD);
    assert_refused(&mut game, shuffle(&[0, 0, 0, 1, 1, 1]), Refusal::NothingToShuffle);
    assert_refused(&mut game, shuffle(&[0; 6]), Refusal::BadShuffle);
    assert_refused(&mut game, shuffle(&[1, 0]), Refusal::BadShuffle);
    pick(&mut game, 0..3);
    assert_eq!(game.check(Tool::Shuffle), Err(Refusal::NothingToShuffle));
}

#[test]
fn a_counter_missing_from_a_save_has_no_uses_and_a_null_one_is_unlimited() {
    let saved = r#"{ "undo": null, "shuffle": 2, "moveOut": 1, "moreSlots": 1 }"#;
    let tools: ToolCounts = serde_json::from_str(saved).unwrap();
    assert_eq!((tools.undo, tools.shuffle, tools.hint), (None, Some(2), Some(0)));
    assert_eq!(serde_json::from_str::<ToolCounts>("{}").unwrap(), ToolCounts::zero());
    let unlimited = serde_json::to_string(&ToolCounts::UNLIMITED).unwrap();
    assert_eq!(serde_json::from_str::<ToolCounts>(&unlimited).unwrap(), ToolCounts::UNLIMITED);
}
