//! Faults that other games of this kind have.

use sheepfold_tiles::*;

use super::boards::*;

fn tap(id: u16) -> Move {
    Move::Pick(TileId(id))
}

#[test]
fn a_tile_under_a_hole_is_still_covered_from_higher_up() {
    let places = [Place::new(0, 0, 1), Place::new(40, 0, 2), Place::new(7, 7, 3)];
    let mut game = Game::new(&deal(places.map(|place| (place, 0))), ToolCounts::STANDARD);
    assert_eq!(free(&game), [1, 2]);
    assert_refused(&mut game, tap(0), Refusal::TileCovered);
    pick(&mut game, [2]);
    assert_eq!(free(&game), [0, 1]);
}

#[test]
fn touching_edges_do_not_cover() {
    let places = [Place::new(0, 0, 1), Place::new(8, 0, 2), Place::new(0, 8, 2)];
    assert_eq!(free(&Game::new(&deal(places.map(|p| (p, 0))), ToolCounts::STANDARD)), [0, 1, 2]);
}

#[test]
fn a_tap_after_the_tray_fills_cannot_overfill_it() {
    let mut game = lost_game(ToolCounts::STANDARD);
    assert_eq!(game.status(), Status::Lost);
    assert_refused(&mut game, tap(8), Refusal::GameOver);
    assert_eq!(tray(&game).len(), 7);
}

#[test]
fn a_seventh_tile_that_makes_a_triple_is_safe() {
    let mut game = varied_row(ToolCounts::STANDARD);
    pick(&mut game, [0, 1, 2, 3, 4, 9, 17]);
    assert_eq!(
        (game.status(), tray(&game), game.score()),
        (Status::Playing, vec![0, 2, 3, 4], 100)
    );
}

#[test]
fn a_tile_in_the_tray_cannot_be_picked_again() {
    let mut game = varied_row(ToolCounts::STANDARD);
    pick(&mut game, [0, 8]);
    assert_refused(&mut game, tap(0), Refusal::TileGone);
    assert_refused(&mut game, tap(24), Refusal::UnknownTile);
}

#[test]
fn a_pick_goes_after_the_last_of_its_kind() {
    let mut game = varied_row(ToolCounts::STANDARD);
    let events = pick(&mut game, [0, 1, 2, 8]);
    assert_eq!(tray(&game), [0, 8, 1, 2]);
    assert_eq!(events, [Event::Picked { id: TileId(8), kind: Kind(0), slot: 1 }]);
}

#[test]
fn undo_before_the_first_pick_is_refused_and_not_spent() {
    assert_refused(&mut varied_row(ToolCounts::STANDARD), Move::Undo, Refusal::NothingToUndo);
}

#[test]
fn undo_of_a_triple_brings_back_its_tiles_their_order_and_the_score() {
    let mut game = varied_row(ToolCounts::STANDARD);
    pick(&mut game, [1, 0, 2, 8, 16]);
    game.apply(Move::Undo).unwrap();
    assert_eq!((tray(&game), game.score(), game.position().slots()), (vec![1, 0, 8, 2], 0, 7));
    assert!(free(&game).contains(&16));
}

#[test]
fn undo_after_a_triple_does_not_revive_it() {
    let mut game = varied_row(ToolCounts::STANDARD);
    pick(&mut game, [0, 8, 16, 1]);
    game.apply(Move::Undo).unwrap();
    assert_eq!((tray(&game), game.score(), game.position().tiles_left()), (vec![], 100, 21));
}

#[test]
fn undo_covers_again_and_turns_a_blind_tile_back() {
    let stack = (0..3).map(|z| (Place { blind: true, ..Place::new(z, 0, z) }, 5));
    let mut game = Game::new(&deal(stack), ToolCounts::STANDARD);
    let kinds = |game: &Game| game.view().board.iter().map(|tile| tile.kind).collect::<Vec<_>>();
    pick(&mut game, [2]);
    assert_eq!(kinds(&game), [None, Some(Kind(5))]);
    game.apply(Move::Undo).unwrap();
    assert_eq!((free(&game), kinds(&game)), (vec![2], vec![None, None, Some(Kind(5))]));
}

#[test]
fn shuffle_deals_only_the_board_again_and_side_stacks_with_it() {
    let level = levels::all().last().unwrap();
    let mut game = Game::new(&level.deal(1).unwrap().deal, ToolCounts::STANDARD);
    let opening: Vec<u16> = game.dealt_line().unwrap()[..20].iter().map(|id| id.0).collect();
    pick(&mut game, opening);
    let before = game.position().clone();
    let shuffled = dealer::shuffle(&before, level.difficulty, 1, &|| false).unwrap();
    game.apply(Move::Shuffle(shuffled)).unwrap();

    let after = game.position();
    assert!(after.board().eq(before.board()));
    assert_eq!(after.kind_counts(), before.kind_counts());
    assert_eq!(after.tray(), before.tray());
    assert!(after.tray().iter().all(|&id| after.kind(id) == before.kind(id)));
    let blind: Vec<TileId> = after.board().filter(|&id| after.shape().place(id).blind).collect();
    let changed = blind.iter().filter(|&&id| after.kind(id) != before.kind(id)).count();
    assert!(changed > blind.len() / 2, "{changed} of {} blind tiles changed", blind.len());
    assert!(after.is_won_by(game.dealt_line().unwrap()));
}

#[test]
fn restart_gives_the_same_deal_with_an_empty_tray_and_all_tools() {
    let mut game = lost_game(ToolCounts::STANDARD);
    game.apply(Move::MoveOut).unwrap();
    game.spend_hint().unwrap();
    assert_eq!(game.restarted(), varied_row(ToolCounts::STANDARD));
}

#[test]
fn an_empty_bottom_layer_is_not_a_win() {
    let tiles = (0..6).map(|at| (Place::new(8 * at, 0, at / 3), i64::from(at / 3)));
    let mut game = Game::new(&deal(tiles), ToolCounts::STANDARD);
    pick(&mut game, 0..3);
    assert_eq!(game.status(), Status::Playing);
}

#[test]
fn an_empty_board_is_not_a_win_while_tiles_are_held() {
    let mut game = row(&[0, 0, 0], ToolCounts::STANDARD);
    pick(&mut game, [0]);
    game.apply(Move::MoveOut).unwrap();
    pick(&mut game, [1, 2]);
    assert_eq!(game.status(), Status::Playing);
    pick(&mut game, [0]);
    assert_eq!(game.status(), Status::Won);
}
