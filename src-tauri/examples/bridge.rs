//! Serves the real commands over standard input and output, so that browser tests can drive the UI
//! in Chromium. It is an example, and so no part of any build of the app.
//!
//! `bridge DATA_FOLDER` reads lines of `[command, args]` and answers each with a line of
//! `{ "Ok": reply }` or `{ "Err": error }`. `choose_file`, with a `path`, is the bridge's own: it
//! answers the next file dialog.

#[expect(dead_code, reason = "only the tests suspend the app")]
#[path = "../tests/app/harness.rs"]
mod harness;

use std::error::Error;
use std::path::PathBuf;

use serde_json::Value;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("usage: bridge DATA_FOLDER")?);
    sheepfold_app::start_log(&folder);
    let app = harness::Headless::launch(&folder);
    for line in std::io::stdin().lines() {
        let (command, args): (String, Value) = serde_json::from_str(&line?)?;
        let reply = match command.as_str() {
            "choose_file" => {
                app.choose_file(args["path"].as_str().ok_or("choose_file needs a path")?);
                Ok(Value::Null)
            }
            _ => app.invoke(&command, args),
        };
        println!("{}", serde_json::to_string(&reply)?);
    }
    Ok(())
}
