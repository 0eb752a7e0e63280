//! Input at and past each limit, in each format.

use serde_json::json;
use sheepfold_tiles::BoardError::{self, *};
use sheepfold_tiles::limits::MAX_INPUT_BYTES;
use sheepfold_tiles::read::{self, ReadError};

use super::{DEAL, GNOME, MAP, board, refusal};

/// These places, in half tiles, in each format that writes coordinates out.
fn written(places: impl Iterator<Item = [i64; 3]> + Clone) -> [String; 4] {
    let own = places.clone().map(|[x, y, z]| json!({ "x": 4 * x, "y": 4 * y, "z": z }));
    let mut layers = std::collections::BTreeMap::<_, Vec<_>>::new();
    for [x, y, z] in places.clone() {
        layers.entry(z).or_default().push(json!({ "rolNum": 4 * x, "rowNum": 4 * y }));
    }
    let mah = places.clone().map(|[x, y, z]| json!([z, [[y, x]]]));
    let half = |halves: i64| halves as f64 / 2.0;
    let tag = |[x, y, z]: [i64; 3]| format!(r#"<tile x="{}" y="{}" z="{z}"/>"#, half(x), half(y));
    [
        json!({ "tiles": Vec::from_iter(own) }).to_string(),
        json!({ "levelData": layers }).to_string(),
        json!({ "map": Vec::from_iter(mah) }).to_string(),
        gnome(&String::from_iter(places.map(tag))),
    ]
}

fn gnome(elements: &str) -> String {
    format!("<map>{elements}</map>")
}

#[track_caller]
fn assert_limit(at: [String; 4], past: [String; 4], error: BoardError) {
    assert!(at.iter().all(|text| board(text) == board(&at[0])));
    past.iter().for_each(|text| assert_eq!(refusal(text), error.clone().into()));
}

#[test]
fn tiles_layers_and_coordinates_are_limited() {
    let flat = |tiles| written((0..tiles).map(|n| [n % 64 * 2, n / 64 * 2, 1]));
    assert_limit(flat(4096), flat(4097), TooManyTiles { count: 4097, limit: 4096 });
    let tower = |layers| written((0..layers).map(|z| [0, 0, z]));
    assert_limit(tower(512), tower(513), TooManyLayers { count: 513, limit: 512 });
    let lone = |place| written([place].into_iter());
    for past in [[1025, 0, 0], [0, -1025, 0], [0, 0, 4097], [1 << 60, 0, 0], [0, 0, -1 << 40]] {
        assert_limit(lone([1024, -1024, 4096]), lone(past), OutOfBounds { tile: 0, limit: 4096 });
    }
}

#[test]
fn kinds_and_the_tray_are_limited() {
    let pool = |kinds| {
        let pool =
            serde_json::Map::from_iter((1..=kinds).map(|kind: u8| (kind.to_string(), json!(1))));
        json!({ "blockTypeData": pool, "levelData": { "1": [{ "rolNum": 0, "rowNum": 0 }] } })
            .to_string()
    };
    assert_eq!(board(&pool(20)).kind_count(), 20);
    assert_eq!(refusal(&pool(21)), TooManyKinds { count: 21, limit: 20 }.into());
    for slots in [0, 2, 13] {
        let text = DEAL.replace(r#""name": "羊""#, &format!(r#""tray": {slots}"#));
        assert_eq!(refusal(&text), BadTray { slots, least: 3, most: 12 }.into());
    }
}

#[test]
fn a_small_file_cannot_describe_a_huge_board() {
    let block =
        |last: &str| gnome(&format!(r#"<block left="1" top="1" right="{last}" bottom="{last}"/>"#));
    assert_eq!(board(&block("64")).tiles.len(), 4096);
    assert_eq!(refusal(&block("60000")), TooManyTiles { count: 3_600_000_000, limit: 4096 }.into());
    assert_eq!(refusal(&block("1e300")), TooManyTiles { count: usize::MAX, limit: 4096 }.into());

    let run = refusal(r#"{ "map": [[0, [[0, [[0, 3000000000]]]]]] }"#);
    assert_eq!(run, TooManyTiles { count: 3_000_000_000, limit: 4096 }.into());

    let grid = |sizes: &str| refusal(&format!("kmahjongg-layout-v1.1\n{sizes}\n12\n43\n"));
    let cells = 1_000_000_000;
    assert_eq!(
        grid("w1000000000\nh2\nd1"),
        ReadError::GridTooLarge { line: 2, cells, limit: 1026 }
    );
    assert_eq!(grid("w2\nh2\nd1000000000"), TooManyLayers { count: cells, limit: 512 }.into());
    assert_eq!(grid("w2\nh1026\nd512"), ReadError::CutShort { line: 6 });
    let rows = format!("{}\n{}\n", "12".repeat(65), "43".repeat(65)).repeat(64);
    let full = format!("kmahjongg-layout-v1.1\nw130\nh128\nd1\n{rows}");
    assert_eq!(refusal(&full), TooManyTiles { count: 4160, limit: 4096 }.into());
}

#[test]
fn the_number_of_boards_is_limited() {
    let maps = |count| {
        String::from_iter((0..count).map(|z| gnome(&format!(r#"<tile x="0" y="0" z="{z}"/>"#))))
    };
    assert_eq!(read::boards(maps(256).as_bytes()).unwrap().len(), 256);
    assert_eq!(refusal(&maps(257)), ReadError::TooManyBoards { limit: 256 });
}

#[test]
fn size_and_nesting_are_limited() {
    assert_eq!(refusal(&" ".repeat(8 << 20)), ReadError::TooLarge { limit: 8 << 20 });
    let named = |name: String| DEAL.replace(r#""羊""#, &name);
    let nested = |depth| named(format!("\n{}{}", "[".repeat(depth), "]".repeat(depth)));
    assert_eq!(board(&nested(511)), board(DEAL));
    assert_eq!(refusal(&nested(512)), ReadError::TooDeep { line: 2, limit: 512 });
    assert_eq!(board(&named(format!(r#""\"{}""#, "[".repeat(2000)))), board(DEAL));
    for text in ["[".repeat(513), r#"{"a":"#.repeat(513), gnome(&"<layer>".repeat(512))] {
        assert_eq!(refusal(&text), ReadError::TooDeep { line: 1, limit: 512 });
    }
}

/// Quadratic work on any of these would take hours.
#[test]
fn the_largest_files_are_read_to_the_end() {
    let filled = |unit: &str| unit.repeat((MAX_INPUT_BYTES - 2048) / unit.len());
    for unit in [
        "{",
        "{/*",
        "{'",
        "[0,0}",
        " /* ",
        "<map ",
        "<!--",
        "\"{\\",
        "kmahjongg-layout-v",
        "Kyodai 6.0\n",
        "\"{\\n\" ",
    ] {
        assert!(read::board(filled(unit).as_bytes()).is_err(), "{unit}");
    }
    assert_eq!(board(&MAP.replacen('{', &format!("{{{}", filled(r#""a":[0],"#)), 1)), board(MAP));
    let attributes = GNOME.replace("scorename", &format!("{} scorename", filled(r#" a="""#)));
    assert_eq!(read::boards(attributes.as_bytes()), read::boards(GNOME.as_bytes()));
}
