//! The crate's tests, in one program: each further one would optimise the same generic code again.

#![allow(clippy::unwrap_used, reason = "the helpers here are test code too")]

mod dealer;
mod levels;
mod read;
mod rules;
#[path = "../../../../tests/support/shared_data.rs"]
mod shared_data;
mod sketch;
mod solver;
