//! The rules of play, through the public interface.

mod boards;
mod faults;
mod properties;
mod sight;
mod tools;
mod twists;
mod validity;
