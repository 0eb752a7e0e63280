//! The level editor's model.

mod brushes;
mod hand;
mod layouts;
mod properties;
