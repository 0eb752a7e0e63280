//! The workshop: boards opened from elsewhere, dealt and judged. None of it is saved.

mod analysed_deal;
mod error;
mod export;
mod judge;
mod maps;
mod opened;

pub use analysed_deal::AnalysedDeal;
pub use error::WorkshopError;
pub use export::export;
pub use judge::{find_tools, judge};
pub use maps::{MapCard, OpenedMaps};
pub use opened::{BoardChoice, BoardView, OpenedBoard};
