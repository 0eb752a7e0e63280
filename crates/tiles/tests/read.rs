//! Files as people save them, and files that must be refused.

use sheepfold_tiles::code::{self, CodeError};
use sheepfold_tiles::read::{self, ReadError};
use sheepfold_tiles::{BoardError, BoardFile, Deal, FileTile};

const JSON: &str = r#"{ "name": "羊", "tiles": [
  { "x": 0, "y": 0, "z": 1, "kind": 40 },
  { "x": 8, "y": 0, "z": 1, "kind": 40, "blind": true },
  { "x": 4, "y": -2, "z": 2, "kind": 40 } ] }"#;

fn expected() -> BoardFile {
    let tile = |x, y, z, blind| FileTile { x, y, z, kind: Some(40), blind };
    let tiles = vec![tile(0, 0, 1, false), tile(8, 0, 1, true), tile(4, -2, 2, false)];
    BoardFile { tray: 7, tiles, pool: [].into(), solution: None }
}

fn refusal(text: &str) -> ReadError {
    read::board(text.as_bytes()).expect_err("a bad file")
}

#[test]
fn json_and_codes_read_alike_however_they_are_saved() {
    let code = code::encode(&Deal::try_from(expected()).unwrap());
    for text in [JSON.to_owned(), format!("[12:03] 小明：\"tiles\"\n{code}\n")] {
        let marked = format!("\u{FEFF}{text}");
        let saved: [Vec<u8>; 6] = [
            format!("\n\t {}\r\n", text.replace('\n', "\r\n")).into(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            encoding_rs::GBK.encode(&text).0.into(),
            marked.into(),
            text.into(),
        ];
        for bytes in saved {
            assert_eq!(read::board(&bytes), Ok(expected()));
        }
    }
}

#[test]
fn json_from_a_script_or_a_chat_reads_like_the_clean_file() {
    for text in [
        format!("Try this:\n```json\n{JSON}\n```\n"),
        JSON.replace("40", "40.0").replace("-2", "-2.000"),
        JSON.replace(" }", ", }").replace(" ]", ",\n]"),
    ] {
        assert_eq!(read::board(text.as_bytes()), Ok(expected()), "{text}");
    }
    let fraction = refusal(&format!("```\n{}\n```", JSON.replace("-2", "-2.05"))).to_string();
    assert!(fraction.starts_with("line 5") && fraction.contains("a whole number"), "{fraction}");
}

#[test]
fn a_layout_keeps_its_open_places_and_its_pool() {
    let text = JSON.replace("40", "null").replace(r#""name": "羊""#, r#""pool": { "5": 1 }"#);
    let layout = read::board(text.as_bytes()).unwrap();
    assert!(layout.tiles.iter().all(|tile| tile.kind.is_none()));
    assert_eq!(layout.pool, [(5, 1)].into());
}

#[test]
fn errors_name_the_cause_and_the_place() {
    let missing = refusal(&JSON.replace(r#""x": 8, "#, ""));
    assert_eq!(missing.to_string(), "line 3, column 47: missing field `x`");
    let overlap = BoardError::Overlap { tile: 1, other: 0, layer: 1 };
    assert_eq!(refusal(&JSON.replace('8', "7")), ReadError::BadBoard { error: overlap });
    assert_eq!(refusal("SHPF-0402"), ReadError::BadCode { error: CodeError::CutShort });
    assert_eq!(refusal("\u{FEFF} \r\n"), ReadError::Empty);
    assert_eq!(refusal("x,y,z\n1,2,3"), ReadError::UnknownFormat);
}

#[test]
fn size_and_nesting_are_limited() {
    assert_eq!(refusal(&" ".repeat(8 << 20)), ReadError::TooLarge { limit: 8 << 20 });
    let named = |name: String| JSON.replace(r#""羊""#, &name);
    let nested = |depth| named(format!("\n{}{}", "[".repeat(depth), "]".repeat(depth)));
    assert_eq!(read::board(nested(999).as_bytes()), Ok(expected()));
    assert_eq!(refusal(&nested(1000)), ReadError::TooDeep { line: 2, limit: 1000 });
    let brackets_in_text = named(format!(r#""\"{}""#, "[".repeat(2000)));
    assert_eq!(read::board(brackets_in_text.as_bytes()), Ok(expected()));
}
