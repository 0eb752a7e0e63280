use tauri::{Runtime, Window, command};

use super::{App, off_thread};
use crate::error::Result;
use crate::{files, logbook};

/// `None` on a phone, where the player cannot reach the app's files.
#[command]
pub fn log_path() -> Option<String> {
    logbook::path().filter(|_| cfg!(desktop)).map(|path| path.display().to_string())
}

#[command]
pub async fn log_page_error(message: String) {
    logbook::note_page_error(&message);
}

#[command]
pub async fn save_log<R: Runtime>(app: App<'_>, window: Window<R>) -> Result<bool> {
    off_thread(app, move |_| files::save(&window, logbook::FILE_NAME, &logbook::copy())).await
}
