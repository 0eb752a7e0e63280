//! Writes the app's log to its data folder.

use std::path::Path;

use sheepfold_app::api::logging;
use tauri::{AppHandle, Runtime};
use tauri_plugin_log::{Builder, RotationStrategy, Target, TargetKind, attach_logger};

/// A log that would pass this size takes the place of the older one.
const FILE_BYTES: u128 = 128 << 10;

/// The app runs without a log if the file cannot be opened. The plugin itself is not added, since
/// the page must not write to the log unredacted.
pub fn start<R: Runtime>(app: &AppHandle<R>, folder: &Path) {
    let file =
        TargetKind::Folder { path: folder.into(), file_name: Some(logging::FILE_STEM.into()) };
    let built = Builder::new()
        .targets([Target::new(file)])
        .level(log::LevelFilter::Info)
        .filter(logging::is_ours)
        .format(|out, _, record| out.finish(format_args!("{}", logging::format_line(record))))
        .max_file_size(FILE_BYTES)
        .rotation_strategy(RotationStrategy::KeepSome(1))
        .split(app);
    if built.is_ok_and(|(_, level, logger)| attach_logger(level, logger).is_ok()) {
        logging::start();
    }
}
