//! The one place where the bytes of a file become text.
//!
//! ```
//! assert_eq!(sheepfold_text::decode(b"Caf\xe9", Some("ISO-8859-1")), "Café");
//! assert!(sheepfold_text::decode_strict(b"Caf\xe9").is_err());
//! ```

mod file_type;

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
pub use file_type::{FileKind, FileType};
use thiserror::Error;

/// The detector reads this much after the first byte that is not ASCII. It manages only a few
/// megabytes a second.
const SAMPLE_BYTES: usize = 64 << 10;

/// Decodes someone else's file. `label` is the encoding that the file declares, if any. Labels
/// are often wrong, so the detector takes it as a hint; a byte order mark overrides both.
///
/// Line ends and control characters are left as they are.
pub fn decode<'a>(bytes: &'a [u8], label: Option<&str>) -> Cow<'a, str> {
    let sample = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == bytes.len());
    detector.guess(Some(country_hint(label).as_bytes()), Utf8Detection::Allow).decode(bytes).0
}

/// The detector takes its hint as the domain of a country that uses the encoding.
fn country_hint(label: Option<&str>) -> &'static str {
    // Windows' names for the East Asian code pages are not among the web's labels.
    let label = label.map(str::to_lowercase);
    let name = label
        .as_deref()
        .map(|it| Encoding::for_label(it.as_bytes()).map_or(it, |known| known.name()));
    match name {
        Some("GBK" | "gb18030" | "cp936") => "cn",
        Some("Big5" | "cp950") => "tw",
        Some("Shift_JIS" | "EUC-JP" | "cp932") => "jp",
        Some("EUC-KR" | "cp949") => "kr",
        Some("windows-1250") => "cz",
        Some("ISO-8859-2") => "pl",
        Some("windows-1251" | "KOI8-R" | "KOI8-U" | "IBM866" | "ISO-8859-5") => "ru",
        Some("windows-1252" | "ISO-8859-15") => "fr",
        Some("windows-1253" | "ISO-8859-7") => "gr",
        Some("windows-1254") => "tr",
        Some("windows-1257" | "ISO-8859-4" | "ISO-8859-13") => "lt",
        Some("windows-1258") => "vn",
        _ => "com",
    }
}

/// Bytes that are not text in the encoding that they must have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("it is not valid UTF-8 text")]
pub struct DecodeError;

/// Decodes one of the app's own files: UTF-8, or what a byte order mark says. Nothing is guessed.
pub fn decode_strict(bytes: &[u8]) -> Result<Cow<'_, str>, DecodeError> {
    match UTF_8.decode(bytes) {
        (text, _, false) => Ok(text),
        (_, _, true) => Err(DecodeError),
    }
}
