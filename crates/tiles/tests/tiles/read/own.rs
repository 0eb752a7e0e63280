//! Sheepfold's own JSON and codes.

use sheepfold_tiles::code::{self, CodeError};
use sheepfold_tiles::levels::FaceSet;
use sheepfold_tiles::read::{self, BoardFormat, ReadError};
use sheepfold_tiles::{BoardError, BoardFile, Deal, Difficulty, FileTile};

use super::{DEAL, MAP, board, refusal};

fn expected() -> BoardFile {
    let tile = |x, y, z, blind| FileTile { x, y, z, kind: Some(40), blind, twist: None };
    let tiles = vec![tile(0, 0, 1, false), tile(8, 0, 1, true), tile(4, -2, 2, false)];
    BoardFile { tray: 7, tiles, pool: [].into(), solution: None }
}

#[test]
fn json_and_codes_give_the_same_deal() {
    let code = code::encode(&Deal::try_from(expected()).unwrap());
    for (text, name, format) in [
        (DEAL.to_owned(), Some("羊"), BoardFormat::Sheepfold),
        (format!("[12:03] 小明：\"tiles\"\n{code}\n"), None, BoardFormat::Code),
        (format!(r#"{{ "code": "{code}" }}"#), None, BoardFormat::Code),
    ] {
        let found = read::named(text.as_bytes(), None).unwrap();
        assert_eq!((found.name.as_deref(), found.format), (name, format));
        assert_eq!(found.board, Ok(expected()));
    }
}

#[test]
fn json_from_a_script_reads_like_the_clean_file() {
    for text in [
        DEAL.replace("40", "40.0").replace("-2", "-2.000"),
        DEAL.replace("40", "4e1").replace("-2", r#""-2""#),
        DEAL.replace(" }", ", }").replace(" ]", ",\n]"),
        DEAL.replace(r#""x""#, "/* } */ x").replace("[\n", "[ // it's {\n"),
        DEAL.replace('"', "'").replace("true", "True, 'pool': None"),
    ] {
        assert_eq!(read::board(text.as_bytes()), Ok(expected()), "{text}");
    }
}

#[test]
fn kinds_keep_every_digit() {
    for kind in [i64::MIN, i64::MAX - 1] {
        assert_eq!(board(&DEAL.replace("40", &kind.to_string())).tiles[0].kind, Some(kind));
        let rounded = refusal(&DEAL.replace("40", &format!("{kind}.0")));
        assert!(matches!(rounded, ReadError::BadValue { .. }));
    }
}

#[test]
fn a_layout_keeps_its_open_places_and_its_pool() {
    let layout =
        board(&DEAL.replace("40", "null").replace(r#""name": "羊""#, r#""pool": {"5": 1}"#));
    assert!(layout.tiles.iter().all(|tile| tile.kind.is_none()));
    assert_eq!(layout.pool, [(5, 1)].into());
}

#[test]
fn a_name_is_one_short_line_of_text() {
    let name =
        |name: &str| read::boards(DEAL.replace('羊', name).as_bytes()).unwrap().remove(0).name;
    let markup = "<img src=x onerror=alert(1)> ../../x";
    assert_eq!(name(markup).unwrap(), markup);
    assert_eq!(name(r"a\u001b[2J\nb").unwrap(), "a [2J b");
    assert_eq!(name(&"羊".repeat(500)).unwrap(), "羊".repeat(80));
    assert_eq!(name(" "), None);
}

#[test]
fn errors_name_the_cause_and_the_place() {
    for (from, to, message) in [
        (r#""x": 8, "#, "", "line 3, column 3: missing field `x`"),
        ("-2", "-2.05", "line 4, column 18: expected a whole number in `y`"),
        ("true", "7", "line 3, column 50: expected true or false in `blind`"),
        (r#""name": "羊""#, r#""tray": -1"#, "line 1, column 11: expected a whole number from 0"),
        (r#""x": 8"#, r#""x": 8, "x": 9"#, "line 3, column 3: `x` is given twice"),
        ("true },", "true }", "line 3, column 56: the JSON is broken: expected comma"),
        (r#""羊""#, "羊", "line 1, column 11: the JSON is broken"),
        ("8", "7", "tiles 1 and 0 overlap on layer 1"),
    ] {
        let refusal = refusal(&DEAL.replace(from, to)).to_string();
        assert!(refusal.starts_with(message), "{refusal}");
    }
    let error = BoardError::NotInThrees { kind: 40, count: 2 };
    assert_eq!(refusal(&DEAL.replacen("40", "41", 1)), error.into());
    assert_eq!(refusal("SHPF-0402"), ReadError::BadCode { error: CodeError::CutShort });
    assert_eq!(refusal("\u{FEFF} \r\n"), ReadError::Empty);
}

#[test]
fn an_exported_levels_preferences_are_read_however_it_was_saved() {
    let level = DEAL.replacen('{', r#"{"kinds": 12, "difficulty": "hard", "faces": "hanzi","#, 1);
    let found = read::named(format!("\u{feff}```json\n{level}\n```").as_bytes(), None).unwrap();
    let read::DealPreferences { kinds, difficulty, faces } = found.preferences;
    assert_eq!(
        (kinds, difficulty, faces),
        (Some(12), Some(Difficulty::Hard), Some(FaceSet::Hanzi))
    );
}

#[test]
fn two_different_codes_are_two_boards() {
    let [first, second] =
        [DEAL, MAP].map(|file| code::encode(&Deal::try_from(board(file)).unwrap()));
    let found = read::boards(format!("{first} or {second}, or {first}").as_bytes()).unwrap();
    assert_eq!(found.len(), 2);
}
