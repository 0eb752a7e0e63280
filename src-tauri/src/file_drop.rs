//! Files dragged onto the window. The page is sent a `file-drag` event, and can then open the file
//! that is noted here, but no other.

use std::sync::Arc;

use sheepfold_app::api::App;
use tauri::{DragDropEvent, Emitter, Manager, Runtime, Window, WindowEvent};

pub fn on_window_event<R: Runtime>(window: &Window<R>, event: &WindowEvent) {
    let (WindowEvent::DragDrop(drag), Some(app)) = (event, window.try_state::<Arc<App>>()) else {
        return;
    };
    let state = match drag {
        DragDropEvent::Enter { paths, .. } if !paths.is_empty() => "over",
        DragDropEvent::Drop { paths, .. } if !paths.is_empty() => {
            app.note_dropped_file(paths[0].clone());
            "dropped"
        }
        DragDropEvent::Drop { .. } | DragDropEvent::Leave => "left",
        _ => return,
    };
    let _lost_if_closing = window.emit("file-drag", state);
}
