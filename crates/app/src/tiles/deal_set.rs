use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::scores::DealId;

/// Years of play, in about 50 KB of the save.
const DEALS_KEPT: usize = 5000;

/// The latest deals that something is known of, oldest first.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct DealSet(VecDeque<DealId>);

impl DealSet {
    pub fn contains(&self, deal: DealId) -> bool {
        self.0.contains(&deal)
    }

    pub fn insert(&mut self, deal: DealId) {
        if !self.contains(deal) {
            self.0.push_back(deal);
            self.0.drain(..self.0.len().saturating_sub(DEALS_KEPT));
        }
    }
}
