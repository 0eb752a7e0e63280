//! The Gomocup protocol, through the modules of `pbrain-sheepfold` itself.

#![no_main]

#[path = "../../crates/cli/src/bin/pbrain-sheepfold/brain.rs"]
mod brain;
#[path = "../../crates/cli/src/bin/pbrain-sheepfold/clock.rs"]
mod clock;

/// Said first, and again after any line that may undo it, so that the time goes to the parser and
/// not to the engine.
const HURRY: &[u8] = b"\nINFO timeout_turn 0\nINFO max_memory 1\n";

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut said = HURRY.to_vec();
    for line in bytes.split_inclusive(|&byte| byte == b'\n') {
        said.extend(line);
        let line = String::from_utf8_lossy(line).to_ascii_lowercase();
        if line.contains("timeout_turn") || line.contains("max_memory") {
            said.extend(HURRY);
        }
    }
    let mut replies = Vec::new();
    brain::run(&said[..], &mut replies).expect("memory can be read and written");
    for reply in String::from_utf8(replies).expect("replies are text").lines() {
        let is_point = |word: &str| word.split(',').map(|n| n.parse::<u8>().is_ok()).eq([true; 2]);
        let is_move = reply == "SWAP" || reply.split(' ').all(is_point);
        let is_worded = ["OK", "ERROR ", "UNKNOWN ", "name="].iter().any(|w| reply.starts_with(w));
        assert!(is_move || is_worded, "{reply}");
    }
});
