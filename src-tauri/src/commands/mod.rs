//! Every command that the UI can invoke. Each only delegates.

mod editor;
mod gomoku;
mod logbook;
mod menus;
mod tiles;
mod transfer;
mod workshop;

use std::sync::Arc;

use tauri::ipc::Invoke;
use tauri::{Runtime, State};

use crate::error::{Error, Result};
use crate::state::Sheepfold;

type App<'a> = State<'a, Arc<Sheepfold>>;

pub fn handler<R: Runtime>() -> impl Fn(Invoke<R>) -> bool + Send + Sync + 'static {
    tauri::generate_handler![
        logbook::log_path,
        logbook::log_page_error,
        logbook::save_log,
        transfer::export_progress,
        transfer::offer_import,
        transfer::offer_backup,
        transfer::offer_reset,
        transfer::accept_offer,
        transfer::decline_offer,
        transfer::list_backups,
        transfer::delete_backup,
        menus::get_overview,
        menus::get_picture,
        menus::set_settings,
        tiles::new_game,
        tiles::cancel_deal,
        tiles::current_game,
        tiles::resume_game,
        tiles::restart_game,
        tiles::leave_game,
        tiles::set_clock,
        tiles::pick,
        tiles::undo,
        tiles::shuffle,
        tiles::move_out,
        tiles::more_slots,
        tiles::hint,
        tiles::check_lost,
        tiles::share_code,
        tiles::review_game,
        tiles::review_played,
        tiles::review_winning,
        tiles::take_over,
        editor::editor_current,
        editor::editor_start,
        editor::editor_edit,
        editor::editor_aim,
        editor::editor_set_details,
        editor::editor_measure,
        editor::editor_stop_measuring,
        editor::editor_save,
        workshop::workshop_read_text,
        workshop::workshop_open_file,
        workshop::workshop_open_dropped,
        workshop::workshop_show,
        workshop::workshop_deal,
        workshop::workshop_restore,
        workshop::workshop_judge,
        workshop::workshop_find_tools,
        workshop::workshop_cancel,
        workshop::workshop_frame,
        workshop::workshop_keep,
        workshop::workshop_share_code,
        workshop::workshop_save_file,
        workshop::list_levels,
        workshop::rename_level,
        workshop::duplicate_level,
        workshop::delete_level,
        workshop::undelete_level,
        gomoku::gomoku_new_game,
        gomoku::gomoku_current,
        gomoku::gomoku_resume,
        gomoku::gomoku_pause,
        gomoku::gomoku_place,
        gomoku::gomoku_think,
        gomoku::gomoku_undo,
        gomoku::gomoku_redo,
        gomoku::gomoku_resign,
        gomoku::gomoku_hint,
        gomoku::gomoku_start_puzzle,
        gomoku::gomoku_try_move,
        gomoku::gomoku_puzzle_hint,
        gomoku::gomoku_open_review,
        gomoku::gomoku_analyse,
        gomoku::gomoku_close_review,
        gomoku::gomoku_play_on,
        gomoku::gomoku_read_text,
        gomoku::gomoku_list_games,
        gomoku::gomoku_write_text,
        gomoku::gomoku_open_file,
        gomoku::gomoku_save_file,
    ]
}

/// Runs work that may think or wait for the disk on a thread of its own, so that neither the
/// window nor another command waits for it.
async fn off_thread<T: Send + 'static>(
    app: App<'_>,
    work: impl FnOnce(&Sheepfold) -> Result<T> + Send + 'static,
) -> Result<T> {
    let app = Arc::clone(&app);
    spawn(move || app.among_others(work)).await
}

async fn spawn<T: Send + 'static>(work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
    let task = move || work().inspect_err(crate::logbook::note_rejection);
    tauri::async_runtime::spawn_blocking(task).await.map_err(|_| Error::TaskFailed)?
}
