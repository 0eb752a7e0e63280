//! The real commands and the real store plugin, with no display.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use serde_json::Value;
use sheepfold_app::Chooser;
use tauri::ipc::{CallbackFn, InvokeBody};
use tauri::test::{
    INVOKE_KEY, MockRuntime, get_ipc_response, mock_builder, mock_context, noop_assets,
};
use tauri::webview::InvokeRequest;
use tauri::{WebviewWindow, WebviewWindowBuilder};

const PAGE_URL: &str = if cfg!(windows) { "http://tauri.localhost" } else { "tauri://localhost" };

#[derive(Clone)]
pub struct Headless {
    window: WebviewWindow<MockRuntime>,
    chosen: Arc<Mutex<Option<PathBuf>>>,
}

impl Headless {
    pub fn launch(data_folder: &Path) -> Self {
        let chosen = Arc::<Mutex<Option<PathBuf>>>::default();
        let answer = Arc::clone(&chosen);
        let chooser = Chooser(Box::new(move || answer.lock().ok()?.take()));
        let builder = sheepfold_app::wire(mock_builder()).manage(chooser);
        let app = builder.build(mock_context(noop_assets()));
        let app = app.expect("the app builds");
        sheepfold_app::load_progress(app.handle(), data_folder.into());
        let window = WebviewWindowBuilder::new(&app, "main", Default::default()).build();
        Self { window: window.expect("the window opens"), chosen }
    }

    /// Answers the next file dialog. One that has no answer is cancelled.
    pub fn choose_file(&self, path: impl Into<PathBuf>) {
        *self.chosen.lock().expect("nothing panics under the lock") = Some(path.into());
    }

    /// As when a phone sends the app to the background, or brings it back.
    pub fn set_suspended(&self, suspended: bool) {
        sheepfold_app::set_suspended(&self.window, suspended);
    }

    pub fn invoke(&self, command: &str, args: Value) -> Result<Value, Value> {
        let request = InvokeRequest {
            cmd: command.into(),
            callback: CallbackFn(0),
            error: CallbackFn(1),
            url: PAGE_URL.parse().expect("the page's URL is valid"),
            body: InvokeBody::Json(args),
            headers: Default::default(),
            invoke_key: INVOKE_KEY.into(),
        };
        let reply = get_ipc_response(&self.window, request)?;
        Ok(reply.deserialize().expect("replies are JSON"))
    }
}
