//! The app's commands, tested as the UI calls them. One binary, because each links all of Tauri.

mod bindings;
mod editor;
mod gomoku;
mod gomoku_study;
mod harness;
mod logbook;
mod modes;
mod play;
mod player;
mod review;
mod saving;
mod suspending;
mod transfer;
