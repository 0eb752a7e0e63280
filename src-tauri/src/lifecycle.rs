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
        #[cfg(desktop)]
        WindowEvent::Resized(_) if cfg!(windows) => {
            if let Err(error) = hide_page_while_minimized(window) {
                log::warn!("the page was not told of the window's state: {error}");
            }
        }
        _ => {}
    }
}

/// WebView2 does not hear that its window is minimised, so music, clocks and searches would go on.
#[cfg(desktop)]
fn hide_page_while_minimized<R: Runtime>(window: &Window<R>) -> tauri::Result<()> {
    use std::sync::atomic::{AtomicBool, Ordering};

    static WAS_MINIMIZED: AtomicBool = AtomicBool::new(false);
    let minimized = window.is_minimized()?;
    if WAS_MINIMIZED.swap(minimized, Ordering::Relaxed) == minimized {
        return Ok(());
    }
    window.webviews().iter().try_for_each(|page| {
        // Hiding it took its keyboard focus.
        if minimized { page.hide() } else { page.show().and_then(|()| page.set_focus()) }
    })
}
