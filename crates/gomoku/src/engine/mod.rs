//! The engine: a search that picks moves and a solver that proves wins.
//!
//! Both work on a `Position`, which classifies each line through an empty point (`shape`) and
//! from those the point itself (`threat`), and keeps a list of each side's fours. The search
//! evaluates positions and orders moves with a small `network`.

mod cells;
pub(crate) mod greedy;
mod limits;
mod movepick;
pub mod network;
mod opening;
mod ordering;
mod position;
mod pruning;
mod score;
mod scored_move;
mod search;
mod searcher;
mod shape;
pub(crate) mod solver;
pub mod swap2;
mod threat;
mod tt;
mod vcf;

pub use limits::{Interrupted, Limits, Stop};
pub use opening::{even_opening, rough_opening};
pub use score::Score;
pub use searcher::{Engine, PrincipalVariation, SearchResult};
pub use solver::{ForcedWin, forcing_moves, shortest_win, solve};
pub use threat::Threat;
