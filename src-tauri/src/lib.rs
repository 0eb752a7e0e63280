//! The Sheepfold app: it owns the running games, answers the UI's commands and keeps progress.

mod achievements;
pub mod bindings;
mod commands;
mod editor;
mod epoch;
mod error;
mod files;
mod gomoku;
mod lifecycle;
mod logbook;
mod overview;
mod play_time;
mod progress;
mod settings;
mod state;
mod storage;
mod tiles;
mod transfer;
mod workshop;

use std::path::PathBuf;
use std::sync::Arc;

use tauri::{AppHandle, Builder, Manager, Runtime, WebviewWindowBuilder};

pub use files::Chooser;
pub use lifecycle::set_suspended;
pub use logbook::start_log;
use state::Sheepfold;
use storage::Folder;

/// Adds the commands and the store. Generic, so that tests run the same wiring with no display.
pub fn wire<R: Runtime>(builder: Builder<R>) -> Builder<R> {
    builder
        .plugin(tauri_plugin_fs::init())
        .plugin(tauri_plugin_store::Builder::new().build())
        .invoke_handler(commands::handler())
        .on_window_event(lifecycle::follow)
        .on_window_event(workshop::notice_drops)
}

/// Loads the progress kept in `folder`. No command works before this.
pub fn load_progress<R: Runtime>(app: &AppHandle<R>, folder: PathBuf) {
    let loaded = Sheepfold::new(&Folder::open(app.clone(), folder));
    transfer::finish_interrupted(&loaded);
    app.manage(Arc::new(loaded));
}

#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    let outcome = wire(platform_builder())
        .plugin(tauri_plugin_clipboard_manager::init())
        .plugin(tauri_plugin_dialog::init())
        .setup(|app| {
            let folder = app.path().app_data_dir()?;
            start_log(&folder);
            load_progress(app.handle(), folder);
            // Only now, so that the page's first command finds the progress loaded.
            for window in &app.config().app.windows {
                WebviewWindowBuilder::from_config(app, window)?.build()?;
            }
            Ok(())
        })
        .run(tauri::generate_context!());
    if let Err(error) = outcome {
        log::error!("could not start: {error}");
        eprintln!("Sheepfold could not start: {error}");
        std::process::exit(1);
    }
}

#[cfg(desktop)]
fn platform_builder() -> Builder<tauri::Wry> {
    let focus_first_window = |app: &AppHandle, _, _| {
        if let Some(window) = app.get_webview_window("main") {
            // A window manager may refuse either; the second launch has ended all the same.
            let _ = window.unminimize();
            let _ = window.set_focus();
        }
    };
    // Single-instance comes first, so that a second launch ends before it reads anything.
    Builder::default()
        .plugin(tauri_plugin_single_instance::init(focus_first_window))
        .plugin(tauri_plugin_window_state::Builder::new().build())
}

#[cfg(mobile)]
fn platform_builder() -> Builder<tauri::Wry> {
    Builder::default().plugin(tauri_plugin_haptics::init())
}
