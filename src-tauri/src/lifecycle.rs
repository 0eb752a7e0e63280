//! What the app does as it is closed, sent to the background or brought back.

use std::sync::Arc;

use sheepfold_app::api::App;
use tauri::{Manager, Runtime, Window, WindowEvent};

pub fn on_window_event<R: Runtime>(window: &Window<R>, event: &WindowEvent) {
    let Some(app) = window.try_state::<Arc<App>>() else { return };
    match event {
        WindowEvent::CloseRequested { .. } => app.stop_clock_and_save(),
        #[cfg(target_os = "android")]
        WindowEvent::Suspended => app.set_suspended(true),
        #[cfg(target_os = "android")]
        WindowEvent::Resumed => app.set_suspended(false),
        // iOS freezes a background app's threads itself. It also sends this for a glance at Control
        // Centre, with no `Resumed` to follow, so work or a clock that stopped here might never go on.
        #[cfg(target_os = "ios")]
        WindowEvent::Suspended => app.save_time_played(),
        _ => {}
    }
}
