use sheepfold_tiles::sketch::{Edit, Pen, Point, Spot};
use tauri::command;

use super::{App, off_thread};
use crate::editor::{self, Details, EditorView, Measure, Saving, Start};
use crate::error::Result;
use crate::state::Saved;

type Reply = Result<Saved<EditorView>>;

#[command]
pub async fn editor_current(app: App<'_>) -> Reply {
    off_thread(app, editor::current).await
}

#[command]
pub async fn editor_start(app: App<'_>, from: Start) -> Reply {
    off_thread(app, move |app| editor::start(app, &from)).await
}

#[command]
pub async fn editor_edit(app: App<'_>, edit: Edit) -> Reply {
    off_thread(app, move |app| editor::edit(app, &edit)).await
}

#[command]
pub async fn editor_aim(app: App<'_>, pen: Pen, at: Point) -> Result<Vec<Spot>> {
    off_thread(app, move |app| Ok(editor::aim(app, pen, at))).await
}

#[command]
pub async fn editor_set_details(app: App<'_>, details: Details) -> Reply {
    off_thread(app, move |app| editor::set_details(app, details)).await
}

#[command]
pub async fn editor_measure(app: App<'_>) -> Result<Measure> {
    off_thread(app, editor::measure).await
}

#[command]
pub fn editor_stop_measuring(app: App<'_>) {
    app.measuring.advance();
}

#[command]
pub async fn editor_save(app: App<'_>, how: Saving) -> Reply {
    off_thread(app, move |app| editor::save(app, how)).await
}
