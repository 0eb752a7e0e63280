use encoding_rs::{BIG5, EUC_KR, Encoding, GBK, KOI8_R, SHIFT_JIS, UTF_8, WINDOWS_1250};
use encoding_rs::{WINDOWS_1251, WINDOWS_1252};
use sheepfold_text::{DecodeError, FileKind, FileType, decode, decode_strict};

fn assert_decodes(name: &str, encoding: &'static Encoding, label: Option<&str>) {
    let text = format!("(;PB[{name}]SZ[15];B[hh])");
    assert_eq!(decode(&encoding.encode(&text).0, label), text, "{encoding:?} as {label:?}");
}

fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn a_right_label_decodes_even_one_short_name() {
    for (name, encoding) in [
        ("Café", WINDOWS_1252),
        ("Jiří", WINDOWS_1250),
        ("Игрок", WINDOWS_1251),
        ("Соперник", KOI8_R),
        ("王伟", GBK),
        ("黑方棋手", BIG5),
        ("黒番さん", SHIFT_JIS),
        ("김철수", EUC_KR),
    ] {
        assert_decodes(name, encoding, Some(encoding.name()));
    }
}

#[test]
fn a_wrong_or_missing_label_gives_way_to_the_bytes() {
    for label in [None, Some("gb2312"), Some("ISO-8859-1"), Some("nonsense")] {
        assert_decodes("王伟", UTF_8, label);
    }
    for label in [None, Some("UTF-8")] {
        assert_decodes("第二关的地图", GBK, label);
        assert_decodes("黒番さん", SHIFT_JIS, label);
        assert_decodes("Соперник", WINDOWS_1251, label);
        assert_decodes("oublié", WINDOWS_1252, label);
    }
}

#[test]
fn a_byte_order_mark_decides_and_is_dropped() {
    for bytes in [utf16("\u{feff}羊"), "\u{feff}羊".into()] {
        assert_eq!(decode(&bytes, Some("Big5")), "羊");
        assert_eq!(decode_strict(&bytes).as_deref(), Ok("羊"));
    }
}

#[test]
fn the_strict_form_never_guesses() {
    assert_eq!(decode_strict(&GBK.encode("第二关").0), Err(DecodeError));
    assert_eq!(decode_strict(&"羊".as_bytes()[..2]), Err(DecodeError));
}

#[test]
fn a_file_is_named_by_its_content() {
    for (bytes, kind) in [
        (&b"\xff\xd8\xff\xe0\0\x10JFIF\0"[..], FileKind::Picture),
        (b"PK\x03\x04\x14\0\0\0\x08\0(;", FileKind::Archive),
        (b"%PDF-1.7\n1 0 obj", FileKind::Document),
        (b"<!DOCTYPE html><p>", FileKind::WebPage),
        (b" {\"a\": 1}", FileKind::Json),
        (b"BM is a player\r\n\x1a", FileKind::Text),
        (&utf16("\u{feff}h8 i9"), FileKind::Text),
        (&utf16("h8 i9"), FileKind::Binary),
    ] {
        assert_eq!(FileType::of(bytes).kind, kind, "{bytes:?}");
    }
    assert_eq!(FileType::of(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR").to_string(), "a picture (png)");
}
