use tauri::command;

use super::{App, off_thread};
use crate::error::Result;
use crate::overview::{self, Overview};
use crate::settings::Settings;
use crate::state::Saved;
use crate::tiles::catalogue::{Picture, Pictured};

#[command]
pub async fn get_overview(app: App<'_>) -> Result<Saved<Overview>> {
    off_thread(app, |app| Ok(overview::overview(app))).await
}

#[command]
pub async fn get_picture(app: App<'_>, of: Pictured) -> Result<Picture> {
    off_thread(app, move |app| Ok(Picture::of(of.layout(&app.workshop)?.shape()))).await
}

#[command]
pub async fn set_settings(app: App<'_>, settings: Settings) -> Result<Saved<()>> {
    off_thread(app, |app| {
        app.change(|progress| {
            progress.settings = settings;
            Ok(())
        })
    })
    .await
}
