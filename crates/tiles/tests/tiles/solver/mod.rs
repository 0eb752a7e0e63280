//! The solver, hints, review and puzzles, checked against the rules and against brute force.

mod boards;
mod hints;
mod puzzle_proof;
mod puzzles;
mod real_deals;
mod reviews;
mod twists;
mod verdicts;
