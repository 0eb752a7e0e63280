use sheepfold_tiles::Difficulty;
use tauri::{Runtime, Window, command};

use super::{App, off_thread};
use crate::error::Result;
use crate::tiles::review::Frame;
use crate::workshop::opened::{self, BoardView, Choice};
use crate::workshop::{LevelId, LevelName, Listing, MapCard, Piece, export, rename, verdict};

#[command]
pub async fn workshop_read_text(app: App<'_>, text: String) -> Result<Vec<MapCard>> {
    off_thread(app, move |app| app.workshop.read(text.as_bytes(), None)).await
}

#[command]
pub async fn workshop_open_file<R: Runtime>(
    app: App<'_>,
    window: Window<R>,
) -> Result<Option<Vec<MapCard>>> {
    off_thread(app, move |app| app.workshop.open_file(&window)).await
}

#[command]
pub async fn workshop_open_dropped(app: App<'_>) -> Result<Vec<MapCard>> {
    off_thread(app, |app| app.workshop.open_dropped()).await
}

#[command]
pub async fn workshop_show(app: App<'_>, board: Choice) -> Result<BoardView> {
    off_thread(app, move |app| opened::show(app, board)).await
}

#[command]
pub async fn workshop_deal(
    app: App<'_>,
    difficulty: Difficulty,
    seed: Option<u64>,
) -> Result<BoardView> {
    off_thread(app, move |app| verdict::deal(app, difficulty, seed)).await
}

#[command]
pub async fn workshop_restore(app: App<'_>) -> Result<BoardView> {
    off_thread(app, opened::restore).await
}

#[command]
pub async fn workshop_judge(app: App<'_>, ms: u64) -> Result<BoardView> {
    off_thread(app, move |app| verdict::judge(app, ms)).await
}

#[command]
pub async fn workshop_find_tools(app: App<'_>, ms: u64) -> Result<BoardView> {
    off_thread(app, move |app| verdict::find_tools(app, ms)).await
}

#[command]
pub fn workshop_cancel(app: App<'_>) {
    app.judging.advance();
}

#[command]
pub async fn workshop_frame(app: App<'_>, way: usize, step: usize) -> Result<Frame> {
    off_thread(app, move |app| verdict::frame(app, way, step)).await
}

#[command]
pub async fn workshop_keep(app: App<'_>, name: String) -> Result<BoardView> {
    off_thread(app, move |app| app.workshop.keep(&name)).await
}

#[command]
pub async fn workshop_share_code(app: App<'_>, of: Piece) -> Result<String> {
    off_thread(app, move |app| export::share_code(app, of)).await
}

#[command]
pub async fn workshop_save_file<R: Runtime>(
    app: App<'_>,
    window: Window<R>,
    of: Piece,
) -> Result<bool> {
    off_thread(app, move |app| export::save_file(app, &window, of)).await
}

#[command]
pub async fn list_levels(app: App<'_>) -> Result<Listing> {
    off_thread(app, |app| Ok(app.workshop.library.listing())).await
}

#[command]
pub async fn rename_level(app: App<'_>, id: LevelId, name: String) -> Result<()> {
    off_thread(app, move |app| rename(app, id, LevelName::new(&name)?)).await
}

/// `name` is cut to fit, since the UI makes it from the original's.
#[command]
pub async fn duplicate_level(app: App<'_>, id: LevelId, name: LevelName) -> Result<LevelId> {
    off_thread(app, move |app| app.workshop.library.duplicate(id, name)).await
}

#[command]
pub async fn delete_level(app: App<'_>, id: LevelId) -> Result<()> {
    off_thread(app, move |app| app.workshop.library.delete(id)).await
}

#[command]
pub async fn undelete_level(app: App<'_>, id: LevelId) -> Result<()> {
    off_thread(app, move |app| app.workshop.library.undelete(id)).await
}
