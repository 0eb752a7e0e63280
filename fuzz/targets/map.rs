//! Boards in JSON: Sheep a Sheep's, Mah's and our own. Only its seeds and dictionary differ from `layout`.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| sheepfold_fuzz::check_boards(bytes));
