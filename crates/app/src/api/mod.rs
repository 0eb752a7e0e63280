//! The one [`App`] and its commands. Only this module takes locks, saves, and joins features.

mod app;
pub mod bindings;
mod commands;
mod daily_picture;
mod editor;
mod error;
mod fold;
mod gomoku;
mod gomoku_analysis;
mod gomoku_puzzles;
mod gomoku_records;
mod levels;
pub mod logging;
mod menus;
mod my_games;
mod platform;
mod prepared_deals;
mod puzzles;
mod saving;
mod signature;
mod tile_advice;
mod tile_puzzles;
mod tiles;
mod transfer;
mod workshop;

pub use app::App;
pub use error::CommandError;
pub use platform::{ChosenFile, Platform, media_type};

pub use crate::transfer::is_progress;
