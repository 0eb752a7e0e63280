//! The app's commands, tested as the UI calls them. One binary, because each links all of Tauri.

mod bindings;
