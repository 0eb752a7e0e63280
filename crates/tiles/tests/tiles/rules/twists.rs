//! Each twist's rule, on a row of tiles whose ids are their places.

use serde_json::{Value, json};
use sheepfold_tiles::{
    BoardError, BoardFile, Deal, Event, Game, Hold, Kind, Move, Position, Refusal, Shuffled,
    Status, TileId, Tool, ToolCounts,
};

use super::boards::{assert_refused, pick, tray};

/// Tile `n` has kind `n / 3`, and then the fields given for it.
fn row(tiles: usize, slots: usize, fields: &[(usize, Value)]) -> Value {
    let tile = |n| json!({ "x": 8 * n, "y": 0, "z": 1, "kind": n / 3 });
    let mut tiles = Vec::from_iter((0..tiles).map(tile));
    for (n, fields) in fields {
        tiles[*n].as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    }
    json!({ "tray": slots, "tiles": tiles })
}

fn game(tiles: usize, slots: usize, fields: &[(usize, Value)]) -> Game {
    Game::new(&serde_json::from_value(row(tiles, slots, fields)).unwrap(), ToolCounts::UNLIMITED)
}

fn tap(id: u16) -> Move {
    Move::Pick(TileId(id))
}

#[test]
fn ice_counts_triples_and_comes_back_with_undo() {
    let mut game = game(9, 7, &[(8, json!({ "ice": 2 }))]);
    pick(&mut game, 0..5);
    assert_refused(&mut game, tap(8), Refusal::TileFrozen { triples: 1 });
    assert!(pick(&mut game, [5]).contains(&Event::Released { ids: vec![TileId(8)] }));
    game.apply(Move::Undo).unwrap();
    assert_eq!(game.position().hold(TileId(8)), Some(Hold::Ice { triples: 1 }));
    pick(&mut game, [5, 8]);
}

#[test]
fn a_vine_waits_for_a_side_and_not_a_corner_or_another_layer() {
    let beside = [(3, json!({ "x": 16, "y": 8 })), (4, json!({ "x": 0, "y": 0, "z": 2 }))];
    let apart =
        [(0, json!({ "x": -80 })), (2, json!({ "x": 16, "y": -4 })), (1, json!({ "vine": true }))];
    let deal: Deal = serde_json::from_value(row(6, 7, &[&beside[..], &apart].concat())).unwrap();
    let mut position = Position::new(&deal);
    for id in [3, 4] {
        position.pick(TileId(id)).unwrap();
    }
    assert_eq!(position.pick(TileId(1)), Err(Refusal::TileTangled));
    position.pick(TileId(2)).unwrap();
    position.pick(TileId(1)).unwrap();
}

#[test]
fn a_rope_takes_the_tapped_tile_first_and_is_undone_whole() {
    let mut game = game(9, 4, &[(2, json!({ "rope": 7 })), (3, json!({ "rope": 7 }))]);
    pick(&mut game, [0, 1, 6]);
    let before = game.position().clone();
    pick(&mut game, [3]);
    assert_eq!((game.status(), tray(&game)), (Status::Lost, vec![0, 1, 6, 3]));
    game.apply(Move::Undo).unwrap();
    pick(&mut game, [2]);
    assert_eq!((game.status(), tray(&game)), (Status::Playing, vec![6, 3]));
    game.apply(Move::Undo).unwrap();
    assert_eq!(*game.position(), before);
}

#[test]
fn a_rope_waits_for_its_covered_end() {
    let fields =
        [(0, json!({ "rope": 1 })), (1, json!({ "rope": 1 })), (2, json!({ "x": 8, "z": 2 }))];
    let mut game = game(3, 7, &fields);
    assert_refused(&mut game, tap(0), Refusal::RopeCaught);
    assert_eq!(game.view().board[1].twist, None, "a hidden tile shows no twist");
    pick(&mut game, [2, 0]);
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn a_lock_waits_for_its_keys_which_no_shuffle_moves() {
    let mut game = game(9, 7, &[(8, json!({ "lock": 0 }))]);
    let shuffle =
        |faces: [u8; 9]| Move::Shuffle(Shuffled { faces: faces.map(Kind).into(), line: vec![] });
    assert_refused(&mut game, shuffle([1, 0, 0, 0, 1, 1, 2, 2, 2]), Refusal::BadShuffle);
    game.apply(shuffle([0, 0, 0, 2, 2, 2, 1, 1, 1])).unwrap();
    pick(&mut game, [3, 4, 5, 0, 1]);
    assert_refused(&mut game, tap(8), Refusal::TileLocked);
    pick(&mut game, [2, 8]);
}

#[test]
fn a_game_with_no_tile_to_pick_is_lost_and_only_undo_is_offered() {
    let mut game = game(3, 7, &[(2, json!({ "ice": 1 }))]);
    assert_eq!(pick(&mut game, 0..2).last(), Some(&Event::Lost));
    let view = game.view();
    assert_eq!((view.status, view.stuck, view.usable), (Status::Lost, true, vec![Tool::Undo]));
}

#[test]
fn twists_that_cannot_work_are_refused() {
    let error = |fields: &[_]| {
        Deal::try_from(serde_json::from_value::<BoardFile>(row(6, 7, fields)).unwrap()).unwrap_err()
    };
    assert_eq!(error(&[(1, json!({ "rope": 1 }))]), BoardError::BadRope { tile: 1, count: 1 });
    assert_eq!(error(&[(1, json!({ "lock": 9 }))]), BoardError::BadKeys { kind: 9, count: 0 });
    assert_eq!(
        error(&[(1, json!({ "ice": 5000 }))]),
        BoardError::IceTooThick { tile: 1, limit: 1365 }
    );
    let both = row(3, 7, &[(0, json!({ "ice": 1, "vine": true }))]);
    assert!(serde_json::from_value::<BoardFile>(both).is_err());
}
