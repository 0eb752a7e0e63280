//! Tauri's commands: one for each row of the table in `sheepfold_app`, with the [`App`] as their
//! managed state.

use std::sync::Arc;

use serde_json::Value;
use sheepfold_app::api::{App, CommandError};
use tauri::ipc::{Invoke, InvokeBody, Request, Response};
use tauri::{Runtime, State};

type Managed<'a> = State<'a, Arc<App>>;
type Reply = Result<Response, CommandError>;

macro_rules! command {
    (run_immediate $name:ident) => {
        #[tauri::command]
        fn $name(app: Managed<'_>, request: Request<'_>) -> Reply {
            app.invoke(stringify!($name), &arguments(&request)).map(Response::new)
        }
    };
    ($run:ident $name:ident) => {
        #[tauri::command]
        async fn $name(app: Managed<'_>, request: Request<'_>) -> Reply {
            off_thread(Arc::clone(&app), stringify!($name), arguments(&request)).await
        }
    };
}

macro_rules! commands {
    ($($(#[$doc:meta])* $run:ident $name:ident $arguments:tt -> $reply:ty;)*) => {
        $(command!($run $name);)*

        pub fn handler<R: Runtime>() -> impl Fn(Invoke<R>) -> bool + Send + Sync + 'static {
            tauri::generate_handler![$($name),*]
        }
    };
}

sheepfold_app::with_commands!(commands);

fn arguments(request: &Request) -> Value {
    match request.body() {
        InvokeBody::Json(arguments) => arguments.clone(),
        InvokeBody::Raw(_) => Value::Null,
    }
}

/// A command may think or wait for the disk, and neither the window nor another command should
/// wait with it.
async fn off_thread(app: Arc<App>, name: &'static str, arguments: Value) -> Reply {
    let task = tauri::async_runtime::spawn_blocking(move || app.invoke(name, &arguments));
    task.await.map_err(|_| CommandError::TaskFailed)?.map(Response::new)
}
