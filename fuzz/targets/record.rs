//! Gomoku records in every format. A game that was read can be written and read again.

#![no_main]

use sheepfold_gomoku::record;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for record in record::read(bytes).unwrap_or_default() {
        for written in [record.to_sgf(), record.to_psq()] {
            let again = record::read(written.as_bytes()).expect("what was written can be read");
            assert_eq!(again.len(), 1);
            assert_eq!(again[0].game.moves(), record.game.moves());
        }
    }
});
