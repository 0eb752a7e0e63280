//! Every format as people really save it.

use sheepfold_tiles::read::{self, ReadError};

use super::{DEAL, GNOME, KMAHJONGG, KYODAI, MAH, MAP, samples};

fn encoded(text: &str) -> [Vec<u8>; 5] {
    let marked = format!("\u{FEFF}{text}");
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    [
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        encoding_rs::GBK.encode(text).0.into(),
        marked.into(),
        text.into(),
    ]
}

#[test]
fn encodings_line_ends_and_surroundings_change_nothing() {
    for clean in samples() {
        let expected = read::boards(clean.as_bytes()).unwrap();
        for text in [
            clean.replace('\n', "\r\n"),
            clean.replace('\n', "\r"),
            format!("\n\n{}\n\n", clean.replace('\n', "  \n\n\t")),
            format!("{clean}\r\n\u{1a}"),
            format!("今天的地图 {{第二关}}，it's hard [really]:\n```json\n{clean}\n```\n加油 :-]"),
            format!("// 第二关 {{ \"tiles\": [\n{clean}\n// the end }}"),
            format!("# 第二关 {{ \"levelData\": {{\n{clean}\n# the end"),
            format!("/* 第二关\n {{ \"tiles\": 3 }} */\n{clean}\n/* the end */"),
            format!("<!-- 第二关 -->\n{clean}\n<!-- the end -->"),
            format!("今天的地图\0\n{clean}"),
            format!("A <map> of mine:\n~~~\n{clean}\n~~~"),
        ] {
            for bytes in encoded(&text) {
                assert_eq!(read::boards(&bytes).as_ref(), Ok(&expected), "{text}");
            }
        }
    }
}

/// In GBK, the second byte of each of these is a backslash or a bracket.
#[test]
fn gbk_hides_no_punctuation() {
    let name = "一二三昞癧癩皗皚";
    let text = DEAL.replace('羊', name);
    let bytes = encoding_rs::GBK.encode(&text).0;
    assert!(bytes.contains(&b'\\'));
    assert_eq!(read::boards(&bytes).unwrap()[0].name.as_deref(), Some(name));
}

#[test]
fn a_file_cut_anywhere_gives_no_board_and_says_so() {
    let wrapped = serde_json::json!({ "data": { "map_data": MAP } }).to_string();
    let script = format!("const map_data = {MAP}");
    // Before these marks, too little is left to tell what the file was.
    for (whole, mark) in [
        (DEAL, "{"),
        (&script, "{"),
        (&wrapped, "{"),
        (KMAHJONGG, "v1.1"),
        (GNOME, "<mahjongg>"),
        (MAH, "{"),
    ] {
        let first = whole.find(mark).unwrap() + mark.len();
        for end in (first..whole.trim_end().len()).filter(|&end| whole.is_char_boundary(end)) {
            let cut = &whole[..end];
            let refusal = read::board(cut.as_bytes());
            assert!(matches!(refusal, Err(ReadError::CutShort { .. })), "{cut}\n{refusal:?}");
        }
    }
    for end in (KYODAI.find("000").unwrap()..KYODAI.trim_end().len()).step_by(97) {
        assert!(super::refusal(&KYODAI[..end]).to_string().contains("cut short"));
    }
    let fenced = format!("```\n{}\n```\n", &MAP[..MAP.find("\"3\"").unwrap()]);
    assert_eq!(read::board(fenced.as_bytes()), Err(ReadError::CutShort { line: 21 }));
}
