//! KMahjongg and GNOME Mahjongg layouts. Its seeds and dictionary set it apart from `map`.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| sheepfold_fuzz::check_boards(bytes));
