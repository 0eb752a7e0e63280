//! Progress and the workshop's levels, through the app's own modules (see `build.rs`).

#![no_main]
#![allow(unused, private_interfaces, reason = "most of the app has no part in loading a save")]

include!(concat!(env!("OUT_DIR"), "/app.rs"));

use progress::Progress;
use storage::{Entries, Stored};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(entries) = storage::store::from_json_text(bytes) else { return };
    load::<workshop::Level>(&entries);
    if let Some(progress) = load::<Progress>(&entries) {
        // What the first screens work out from it.
        progress.gomoku.summary();
        for session in progress.table.games() {
            (session.summary(), session.turn(Vec::new()), session.restarted());
        }
    }
});

/// Whatever loads, whole or salvaged, can be saved and loaded again.
fn load<T: Stored>(entries: &Entries) -> Option<T> {
    let loaded = storage::decode(entries.clone()).ok().or_else(|| T::salvage(entries.clone()))?;
    let saved = storage::encode(&loaded).expect("what was loaded can be saved");
    storage::decode::<T>(saved).expect("what was saved can be loaded");
    Some(loaded)
}
