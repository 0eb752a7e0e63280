//! All that the Sheepfold app knows and decides: the games in progress, the player's levels and
//! progress, and the commands that the UI calls. It has no Tauri; `src-tauri` is its shell.
//!
//! A module uses only those listed above it. `tests/app/layers.rs` reads the order from here.

mod jobs;

pub mod storage;

mod game;

mod achievement;

mod scores;

pub mod library;

mod tiles;

mod gomoku;

pub mod puzzles;

mod fold;

mod editor;

mod workshop;

pub mod progress;

pub mod transfer;

pub mod api;
