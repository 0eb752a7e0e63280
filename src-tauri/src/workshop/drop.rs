//! Files dragged onto the window. The page is told what happened, but never a path: it can ask
//! only for the file that was dropped.

use std::sync::Arc;

use tauri::{DragDropEvent, Manager, Runtime, Window, WindowEvent};

use crate::state::{Sheepfold, lock};

pub fn notice_drops<R: Runtime>(window: &Window<R>, event: &WindowEvent) {
    let (WindowEvent::DragDrop(drag), Some(app)) = (event, window.try_state::<Arc<Sheepfold>>())
    else {
        return;
    };
    let news = match drag {
        DragDropEvent::Enter { paths, .. } if !paths.is_empty() => "file-over",
        DragDropEvent::Drop { paths, .. } if !paths.is_empty() => {
            *lock(&app.workshop.dropped) = paths.first().cloned();
            "file-dropped"
        }
        DragDropEvent::Drop { .. } | DragDropEvent::Leave => "file-left",
        _ => return,
    };
    if let Some(page) = window.get_webview_window(window.label()) {
        let _lost_if_closing = page.eval(format!("dispatchEvent(new Event('{news}'))"));
    }
}
