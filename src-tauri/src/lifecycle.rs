//! What the app does as it is closed, sent to the background or brought back.

use std::sync::Arc;

use tauri::{Manager, Runtime, Window, WindowEvent};

use crate::state::Sheepfold;
use crate::tiles;

pub fn follow<R: Runtime>(window: &Window<R>, event: &WindowEvent) {
    match event {
        WindowEvent::CloseRequested { .. } => save_clock(window),
        #[cfg(target_os = "android")]
        WindowEvent::Suspended => set_suspended(window, true),
        #[cfg(target_os = "android")]
        WindowEvent::Resumed => set_suspended(window, false),
        // iOS freezes a background app's threads itself. It also sends this for a glance at Control
        // Centre, with no `Resumed` to follow, so work or a clock that rested here might never wake.
        #[cfg(target_os = "ios")]
        WindowEvent::Suspended => {
            if let Some(app) = window.try_state::<Arc<Sheepfold>>() {
                let _saves_the_time = app.change(|_| Ok(()));
            }
        }
        _ => {}
    }
}

/// Suspending saves, and has all slow work wait until the app is back.
pub fn set_suspended<R: Runtime>(app: &impl Manager<R>, suspended: bool) {
    if let Some(app) = app.try_state::<Arc<Sheepfold>>() {
        app.foreman.set_resting(suspended);
    }
    if suspended {
        save_clock(app);
    }
}

/// Every move is saved already; this keeps the time played since the last one.
fn save_clock<R: Runtime>(app: &impl Manager<R>) {
    if let Some(app) = app.try_state::<Arc<Sheepfold>>() {
        tiles::play::set_clock(&app, false);
    }
}
