//! Serves the real commands and the real store plugin over standard input and output, so that
//! browser tests can drive the UI in Chromium. It is an example, and so no part of the app.
//!
//! `bridge DATA_FOLDER` reads lines of `[command, args]` and answers each in turn with a line of
//! `{ "Ok": reply }` or `{ "Err": error }`. A line of `[call, command, args]`, where `call` is a
//! number, runs beside others and is answered `[call, { … }]` when it ends. `choose_file`, with a
//! `path`, is the bridge's own: it answers the next file dialog.

use std::error::Error;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, mpsc};

use serde_json::{Number, Value, json};
use sheepfold_shell::Chooser;
use tauri::ipc::{CallbackFn, InvokeBody, InvokeError, InvokeResponse};
use tauri::test::{INVOKE_KEY, MockRuntime, mock_builder, mock_context, noop_assets};
use tauri::webview::InvokeRequest;
use tauri::{WebviewWindow, WebviewWindowBuilder};

const PAGE_URL: &str = if cfg!(windows) { "http://tauri.localhost" } else { "tauri://localhost" };

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("usage: bridge DATA_FOLDER")?);
    let chosen = Arc::<Mutex<Option<PathBuf>>>::default();
    let answer = Arc::clone(&chosen);
    let chooser = Chooser(Box::new(move || answer.lock().ok()?.take()));
    let builder = sheepfold_shell::with_commands(mock_builder()).manage(chooser);
    let app = builder.build(mock_context(noop_assets()))?;
    sheepfold_shell::open_data(app.handle(), folder);
    let window = WebviewWindowBuilder::new(&app, "main", Default::default()).build()?;

    // Nothing is sent on these: a receiver returns once every call that holds its sender has ended.
    let (any_call, all_calls_ended) = mpsc::channel::<()>();
    for line in std::io::stdin().lines() {
        let (call, command, args) = parse(&line?)?;
        let (this_call, call_ended) = mpsc::channel::<()>();
        let (is_numbered, running) = (call.is_some(), (any_call.clone(), this_call));
        let answer = move |reply: Result<Value, Value>| {
            println!("{}", call.map_or_else(|| json!(reply), |call| json!([call, reply])));
            drop(running);
        };
        if command == "choose_file" {
            let path = args["path"].as_str().ok_or("choose_file needs a path")?;
            *chosen.lock().map_err(|error| error.to_string())? = Some(path.into());
            answer(Ok(Value::Null));
        } else {
            invoke(&window, command, args, answer)?;
        }
        if !is_numbered {
            let _ended = call_ended.recv();
        }
    }
    drop(any_call);
    let _ended = all_calls_ended.recv();
    Ok(())
}

fn parse(line: &str) -> serde_json::Result<(Option<Number>, String, Value)> {
    let plain = |_| serde_json::from_str(line).map(|(command, args)| (None, command, args));
    serde_json::from_str(line).or_else(plain)
}

/// Commands begin in the order sent, as they do from a page.
fn invoke(
    window: &WebviewWindow<MockRuntime>,
    command: String,
    args: Value,
    answer: impl FnOnce(Result<Value, Value>) + Send + 'static,
) -> Result<(), Box<dyn Error>> {
    let request = InvokeRequest {
        cmd: command,
        callback: CallbackFn(0),
        error: CallbackFn(1),
        url: PAGE_URL.parse()?,
        body: InvokeBody::Json(args),
        headers: Default::default(),
        invoke_key: INVOKE_KEY.into(),
    };
    let respond = move |_, _, response, _, _| {
        answer(match response {
            InvokeResponse::Ok(body) => {
                body.deserialize().map_err(|error| json!(error.to_string()))
            }
            InvokeResponse::Err(InvokeError(error)) => Err(error),
        });
    };
    window.clone().on_message(request, Box::new(respond));
    Ok(())
}
