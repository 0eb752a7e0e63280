//! The app's commands, tested as the UI calls them. One binary, because each links all of Tauri.

mod any_save;
mod bindings;
mod boards;
mod editor;
mod gomoku;
mod gomoku_study;
mod harness;
mod logbook;
mod modes;
mod my_levels;
mod play;
mod player;
mod review;
mod saving;
mod suspending;
mod transfer;
mod workshop;
