//! KMahjongg, GNOME and Kyodai layouts. Only its seeds and dictionary differ from `map`.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| sheepfold_fuzz::check_boards(bytes));
