use serde_json::{Value, json};
use sheepfold_tiles::*;

use super::boards::*;

fn check(board: Value) -> Result<Deal, BoardError> {
    Deal::try_from(serde_json::from_value::<BoardFile>(board).expect("the JSON has the right form"))
}

fn column(kinds: &[i64]) -> Vec<Value> {
    (0..).zip(kinds).map(|(z, kind)| json!({ "x": 0, "y": 0, "z": z, "kind": kind })).collect()
}

#[test]
fn a_board_that_breaks_a_rule_is_refused_with_the_cause() {
    let at = |x: i32, z: i32| json!({ "x": x, "y": 0, "z": z, "kind": 0 });
    let many_kinds: Vec<i64> = (0..63).map(|at| at / 3).collect();
    let cases = [
        (json!({ "tiles": [] }), "noTiles"),
        (json!({ "tiles": column(&[0; 4098]) }), "tooManyTiles"),
        (json!({ "tiles": column(&[0; 513]) }), "tooManyLayers"),
        (json!({ "tiles": column(&many_kinds) }), "tooManyKinds"),
        (json!({ "tiles": column(&[0; 3]), "tray": 13 }), "badTray"),
        (json!({ "tiles": [at(0, 0), at(8, 0), at(i32::MIN, 0)] }), "outOfBounds"),
        (json!({ "tiles": [at(0, 0), at(7, 0), at(0, 1)] }), "overlap"),
        (json!({ "tiles": [{ "x": 0, "y": 0, "z": 0, "kind": null }] }), "undealt"),
        (json!({ "tiles": column(&[0, 0, 1]) }), "notInThrees"),
        (json!({ "tiles": column(&[0; 3]), "solution": [2, 0, 1] }), "badSolution"),
        (json!({ "tiles": column(&[0; 3]), "solution": [2, 1] }), "badSolution"),
    ];
    for (board, code) in cases {
        assert_eq!(json!(check(board).unwrap_err())["code"], code);
    }
}

#[test]
fn any_whole_numbers_serve_as_kinds() {
    let deal =
        check(json!({ "tiles": column(&[-5, -5, -5, i64::MAX, i64::MAX, i64::MAX]) })).unwrap();
    assert_eq!(deal.kinds(), [0, 0, 0, 1, 1, 1].map(Kind));
}

#[test]
fn ids_do_not_follow_the_order_of_the_deal() {
    let listed_as_solved = [(16, 0), (0, 0), (32, 0), (8, 1), (40, 1), (24, 1)];
    let deal = deal(listed_as_solved.map(|(x, kind)| (Place::new(x, 0, 1), kind)));
    let game =
        Game::new(&deal.with_solution((0..6).map(TileId).collect()).unwrap(), ToolCounts::STANDARD);
    assert!(game.view().board.iter().map(|tile| tile.x).is_sorted());
    assert_eq!(game.dealt_line().unwrap(), [2, 0, 4, 1, 5, 3].map(TileId));
}

#[test]
fn a_record_that_breaks_the_rules_does_not_load() {
    let saved = json!(lost_game(ToolCounts::STANDARD));
    for (field, value, cause) in
        [("moves", json!([0, 0]), "move 2"), ("rules", json!(2), "version 2")]
    {
        let mut record = saved.clone();
        record[field] = value;
        assert!(serde_json::from_value::<Game>(record).unwrap_err().to_string().contains(cause));
    }
}
