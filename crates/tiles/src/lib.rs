//! The tile game.
