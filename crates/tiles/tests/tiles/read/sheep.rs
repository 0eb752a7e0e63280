//! Sheep a Sheep maps.

use serde_json::{Value, json};
use sheepfold_tiles::read::{self, BoardFormat, ReadError};
use sheepfold_tiles::{BoardFile, Deal, TileId};

use super::{MAP, board, places, refusal};

fn edited(edit: impl FnOnce(&mut Value)) -> String {
    let mut map = serde_json::from_str(MAP).unwrap();
    edit(&mut map);
    map.to_string()
}

fn with_tiles(edit: impl Fn(&mut serde_json::Map<String, Value>)) -> String {
    edited(|map| {
        let layers = map["levelData"].as_object_mut().unwrap().values_mut();
        let tiles = layers.flat_map(|layer| layer.as_array_mut().unwrap());
        tiles.for_each(|tile| edit(tile.as_object_mut().unwrap()));
    })
}

#[test]
fn a_dealt_map_has_its_tiles_from_the_bottom_up_and_its_solution() {
    let found = read::named(MAP.as_bytes(), None).unwrap();
    assert_eq!((found.name.as_deref(), found.format), (Some("71"), BoardFormat::SheepASheep));
    let map = found.board.unwrap();
    let expected = [[0, 0, 1], [8, 0, 1], [16, 0, 1], [9, 1, 2], [4, 4, 10], [12, 4, 10]];
    assert_eq!(places(&map), expected);
    assert_eq!(
        Vec::from_iter(map.tiles.iter().map(|tile| u8::from(tile.blind))),
        [0, 1, 0, 0, 0, 0]
    );
    assert!(map.pool.is_empty());
    let deal = Deal::try_from(map).unwrap();
    assert_eq!(deal.numbers(), [4, 4, 9, 9, 9, 4]);
    assert_eq!(deal.solution().unwrap(), [4, 5, 3, 2, 1, 0].map(TileId));
}

#[test]
fn every_form_gives_the_same_map() {
    let reply = |map: Value| json!({ "err_code": 0, "data": { "map_data": map } }).to_string();
    for text in [
        reply(MAP.into()),
        reply(serde_json::from_str(MAP).unwrap()),
        json!(reply(MAP.into())).to_string(),
        json!(MAP).to_string(),
        format!("[{MAP}]"),
        format!("const map_data = {MAP};"),
        format!("var map_data={MAP}\nif (window) {{ show(map_data[0]); }}"),
        format!("import {{ x }} from './x.js';\nexport default {MAP};"),
        format!("module.exports = JSON.parse({});", json!(MAP)),
        format!("<script>function f() {{ let map = {MAP}; }}</script>"),
        format!("// old = {};\nlet map = {MAP}", edited(|_| ()).replace("16", "24")),
        format!("#羊了个羊 {}", edited(|_| ())),
        format!("#羊了个羊 {MAP}"),
        format!("see https://example.org/ {}", edited(|_| ())),
        format!("{MAP}\n{MAP}"),
        MAP.replace("rolNum", "colNum"),
        MAP.replace("operations", "oprations"),
        with_tiles(|tile| _ = tile.insert("colNum".into(), tile["rolNum"].clone())),
        with_tiles(|tile| tile.retain(|_, value| *value != 0)),
        with_tiles(|tile| tile.retain(|key, _| key != "layerNum" && key != "id")),
        with_tiles(|tile| {
            let numbers = tile.values_mut().filter(|value| value.is_number());
            numbers.for_each(|number| *number = number.to_string().into());
        }),
        with_tiles(|tile| tile.extend([("blockNode".into(), json!({ "tiles": [null] }))])),
        edited(|map| map["blockTypeData"] = json!({ "1": 50 })),
        edited(|map| map["levelData"]["3"] = Value::Null),
    ] {
        assert_eq!(read::board(text.as_bytes()), Ok(board(MAP)), "{text}");
    }
    let layers = edited(|map| *map = map["levelData"].take());
    for text in [format!(r#""levelData": {layers}"#), layers] {
        assert_eq!(board(&text), BoardFile { solution: None, ..board(MAP) });
    }
}

#[test]
fn fixed_tiles_come_in_addition_to_the_pool() {
    let map = board(&MAP.replace(r#""type": 4"#, r#""type": 0"#).replace(r#""9": 1"#, r#""9": 0"#));
    let kinds = Vec::from_iter(map.tiles.iter().map(|tile| tile.kind));
    assert_eq!(kinds, [None, None, Some(9), Some(9), Some(9), None]);
    assert_eq!((map.pool, map.solution), ([(4, 1)].into(), None));
}

#[test]
fn operations_that_do_not_win_are_left_out_and_reported() {
    for (operations, ignored) in [
        (json!(["10-4-4"]), true),
        (json!(["1-0-0", "1-8-0", "1-16-0", "2-9-1", "10-4-4", "10-12-4"]), true),
        (json!(["7-7-7"]), true),
        (json!("none"), true),
        (json!([]), false),
    ] {
        let text = edited(|map| map["operations"] = operations);
        let found = read::named(text.as_bytes(), None).unwrap();
        assert_eq!((found.board.unwrap().solution, found.solution_ignored), (None, ignored));
    }
}

#[test]
fn what_is_ambiguous_is_named() {
    let both = format!("var a = {MAP};\nvar b = {};", MAP.replace("16", "24").replace("71", "72"));
    assert_eq!(refusal(&both), ReadError::SeveralBoards { names: vec!["71".into(), "72".into()] });
    assert_eq!(read::named(both.as_bytes(), Some("72")).unwrap().board.unwrap().tiles[2].x, 24);
    assert_eq!(
        refusal(&MAP.replace(r#""layerNum": 2"#, r#""layerNum": 5"#)),
        ReadError::LayerConflict { x: 9, y: 1, layer: 5, listed: 2 }
    );
    assert_eq!(
        refusal(&MAP.replace(r#""3": []"#, r#""2": []"#)),
        ReadError::RepeatedField { line: 6, column: 16, field: "2".into() }
    );
}

#[test]
fn a_broken_map_is_never_read_as_its_layers_alone() {
    for text in [MAP.replacen('{', "{ oops", 1), format!("x({})", MAP.replacen('{', "{ ?", 1))] {
        assert!(matches!(refusal(&text), ReadError::BadJson { .. }), "{text}");
    }
}

#[test]
fn a_map_that_has_lost_its_opening_brace_is_not_read_without_its_pool() {
    let text = r#""blockTypeData": {"4": 1},
        "levelData": {"1": [{"rowNum": 0}, {"rolNum": 8}, {"rolNum": 16}]}}"#;
    assert!(matches!(refusal(text), ReadError::BadJson { line: 2, .. }));
    assert_eq!(board(&format!("#羊了个羊 {{\n{text}")).pool, [(4, 1)].into());
}

#[test]
fn a_coordinate_that_no_tile_has_is_not_taken_for_zero() {
    for field in ["rolNum", "rowNum"] {
        let missing = ReadError::MissingField { line: 1, column: 1, field: field.into() };
        assert_eq!(refusal(&MAP.replace(field, "position")), missing);
    }
    let both = with_tiles(|tile| _ = tile.insert("colNum".into(), 3.into()));
    assert!(matches!(refusal(&both), ReadError::RepeatedField { .. }));
}

#[test]
fn a_map_with_broken_syntax_does_not_spoil_the_next() {
    let text = format!("[{}, {MAP}]", MAP.replacen("\"type\":", "\"type\"", 1));
    let maps = read::boards(text.as_bytes()).unwrap();
    assert!(matches!(maps[0].board, Err(ReadError::BadJson { line: 8, .. })));
    assert_eq!(maps[1].board, Ok(board(MAP)));
}
