//! Sheep a Sheep maps and Sheepfold's own JSON. Its seeds and dictionary set it apart from `layout`.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| sheepfold_fuzz::check_boards(bytes));
