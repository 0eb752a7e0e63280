//! The save, a level and an export. Mutations get past the checksum in files of earlier versions,
//! and through salvage.

#![no_main]

use sheepfold_app::library::MyLevel;
use sheepfold_app::progress::Progress;
use sheepfold_app::storage::{self, Entries, Stored};
use sheepfold_app::transfer;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _refused_or_read = transfer::read(bytes);
    let Ok(entries) = storage::parse(bytes) else { return };
    load::<MyLevel>(&entries);
    if let Some(progress) = load::<Progress>(&entries) {
        // What the first screens work out from it.
        let _ = (progress.goals(), progress.gomoku.summary());
        for session in progress.games.saved() {
            let _ = (session.summary(), session.turn(Vec::new()), session.restarted());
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
