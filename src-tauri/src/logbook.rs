//! The log file, for bug reports. It stays on the device and holds nothing private: no path, and
//! no name or text that came from the player or from a file.

use std::env::consts::{ARCH, OS};
use std::fs::{self, File};
use std::io::{self, Write};
use std::panic::{self, PanicHookInfo};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock, PoisonError};

use jiff::Timestamp;
use log::{LevelFilter, Log, Metadata, Record};
use serde_json::Value;

use crate::error::Error;

pub const FILE_NAME: &str = "sheepfold.log";
/// A log that would pass this size takes the place of the older one.
const FILE_BYTES: u64 = 128 << 10;
const LINE_CHARS: usize = 1000;

static LOGBOOK: OnceLock<Logbook> = OnceLock::new();

struct Logbook {
    path: PathBuf,
    /// The last message, which is not written twice running.
    last: Mutex<String>,
}

/// Sends this process's log messages and panics to a file in `folder`.
pub fn start_log(folder: &Path) {
    if log::set_logger(LOGBOOK.get_or_init(|| Logbook::new(folder))).is_err() {
        return;
    }
    log::set_max_level(LevelFilter::Info);
    let print = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        note_panic(panic);
        print(panic);
    }));
    log::info!("started {}", system());
}

pub fn path() -> Option<&'static Path> {
    LOGBOOK.get().map(|logbook| logbook.path.as_path())
}

/// All that is kept, oldest first.
pub fn copy() -> Vec<u8> {
    let files = LOGBOOK.get().into_iter().flat_map(|book| [book.older_path(), book.path.clone()]);
    let lines = files.flat_map(|path| fs::read(path).unwrap_or_default());
    // Not asked at the start, when Android has no web view yet to answer.
    let web_view = tauri::webview_version().unwrap_or_else(|_| "unknown".into());
    format!("{}, web view {web_view}\n", system()).bytes().chain(lines).collect()
}

/// Notes why a command was rejected, unless that is a part of ordinary play.
pub fn note_rejection(error: &Error) {
    use Error::{Cancelled, IllegalStone, NoGame, Refused, StaleGame};
    if !matches!(error, Cancelled | IllegalStone(_) | NoGame | Refused(_) | StaleGame) {
        log::warn!("rejected: {}", without_words(serde_json::to_value(error).unwrap_or_default()));
    }
}

pub fn note_page_error(message: &str) {
    log::error!("page: {}", without_quotations(message));
}

fn note_panic(panic: &PanicHookInfo) {
    let message = without_quotations(panic.payload_as_str().unwrap_or_default());
    // A dependency's path begins in the home folder of whoever built the app.
    let place = panic.location().map(|at| {
        let parts: Vec<_> = at.file().split(['/', '\\']).collect();
        format!("{}:{}", parts[parts.len().saturating_sub(3)..].join("/"), at.line())
    });
    log::error!("panic at {}: {message}", place.unwrap_or_default());
}

fn system() -> String {
    format!("Sheepfold {} on {OS} {ARCH}", env!("CARGO_PKG_VERSION"))
}

/// An error's codes and numbers. Its other strings may quote a file.
fn without_words(error: Value) -> Value {
    match error {
        Value::Object(fields) => {
            let keep = |(name, field): (String, Value)| match name.as_str() {
                "code" | "why" => (name, field),
                _ => (name, without_words(field)),
            };
            fields.into_iter().map(keep).collect()
        }
        Value::String(_) | Value::Array(_) => "…".into(),
        other => other,
    }
}

/// Messages put the data that they choke on in quotes, and that data may hold quotes of its own.
fn without_quotations(message: &str) -> String {
    const QUOTES: [char; 2] = ['"', '`'];
    match message.split_once(QUOTES) {
        None => message.into(),
        Some((before, rest)) => {
            format!("{before}…{}", rest.rsplit_once(QUOTES).map_or("", |(_, after)| after))
        }
    }
}

impl Logbook {
    fn new(folder: &Path) -> Self {
        Self { path: folder.join(FILE_NAME), last: Mutex::default() }
    }

    fn older_path(&self) -> PathBuf {
        self.path.with_extension("old.log")
    }

    fn append(&self, message: &str) -> io::Result<()> {
        let mut last = self.last.lock().unwrap_or_else(PoisonError::into_inner);
        if *last == message {
            return Ok(());
        }
        let one_line = message.chars().map(|c| if c.is_control() { ' ' } else { c });
        let line =
            format!("{:.0} {}\n", Timestamp::now(), String::from_iter(one_line.take(LINE_CHARS)));
        self.path.parent().map(fs::create_dir_all).transpose()?;
        if fs::metadata(&self.path).is_ok_and(|file| file.len() + line.len() as u64 > FILE_BYTES) {
            fs::rename(&self.path, self.older_path())?;
        }
        File::options().create(true).append(true).open(&self.path)?.write_all(line.as_bytes())?;
        *last = message.into();
        Ok(())
    }
}

impl Log for Logbook {
    /// Other crates' messages name files.
    fn enabled(&self, about: &Metadata) -> bool {
        about.target().starts_with(env!("CARGO_CRATE_NAME"))
    }

    fn log(&self, record: &Record) {
        if self.enabled(record.metadata()) {
            let _nowhere_to_say = self.append(&format!("{} {}", record.level(), record.args()));
        }
    }

    fn flush(&self) {}
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_log_keeps_its_latest_lines_in_two_files_of_bounded_size() -> io::Result<()> {
        let folder = tempfile::TempDir::new()?;
        let logbook = Logbook::new(folder.path());
        for number in 0..600 {
            let message = format!("line {number}\n{}", "long ".repeat(1000));
            logbook.append(&message)?;
            logbook.append(&message)?;
        }
        assert_eq!(fs::read_dir(folder.path())?.count(), 2);
        let kept = fs::read_to_string(logbook.older_path())? + &fs::read_to_string(&logbook.path)?;
        assert!((FILE_BYTES..=2 * FILE_BYTES).contains(&(kept.len() as u64)));
        assert_eq!(kept.matches("line 599 ").count(), 1);
        Ok(())
    }
}
