use std::sync::Arc;

use tauri::{Runtime, Window, command};

use super::{App, off_thread, spawn};
use crate::error::Result;
use crate::transfer::{self, Backup, Comparison};

#[command]
pub async fn export_progress<R: Runtime>(app: App<'_>, window: Window<R>) -> Result<bool> {
    off_thread(app, move |app| transfer::export(app, &window)).await
}

#[command]
pub async fn offer_import<R: Runtime>(
    app: App<'_>,
    window: Window<R>,
) -> Result<Option<Comparison>> {
    off_thread(app, move |app| transfer::offer_file(app, &window)).await
}

#[command]
pub async fn offer_backup(app: App<'_>, backup: Backup) -> Result<Comparison> {
    off_thread(app, move |app| transfer::offer_backup(app, backup)).await
}

#[command]
pub async fn offer_reset(app: App<'_>, levels_too: bool) -> Result<Comparison> {
    off_thread(app, move |app| transfer::offer_reset(app, levels_too)).await
}

#[command]
pub async fn accept_offer(app: App<'_>) -> Result<()> {
    let app = Arc::clone(&app);
    spawn(move || app.alone(transfer::accept)).await
}

#[command]
pub async fn decline_offer(app: App<'_>) -> Result<()> {
    off_thread(app, |app| {
        transfer::decline(app);
        Ok(())
    })
    .await
}

#[command]
pub async fn list_backups(app: App<'_>) -> Result<Vec<Backup>> {
    off_thread(app, |app| Ok(app.transfer.backups.list())).await
}

#[command]
pub async fn delete_backup(app: App<'_>, backup: Backup) -> Result<()> {
    off_thread(app, move |app| app.transfer.backups.delete(backup)).await
}
