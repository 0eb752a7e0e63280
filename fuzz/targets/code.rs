//! Share codes: as pasted text, and as a payload in an intact frame, since chance would never get
//! one past the checksum.

#![no_main]

#[expect(dead_code, reason = "only `wrap` is needed")]
#[path = "../../crates/tiles/src/code/frame.rs"]
mod frame;

use sheepfold_tiles::code::{self, CodeError};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let payload = &bytes[..bytes.len().min(u16::MAX.into())];
    for text in [&*String::from_utf8_lossy(bytes), &frame::wrap(1, payload)] {
        if let Ok(deal) = code::decode(text) {
            assert_eq!(code::decode(&code::encode(&deal)), Ok(deal));
        }
    }
});
