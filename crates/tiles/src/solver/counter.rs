use super::budget::Budget;

/// Counts a search's steps against its budget.
pub struct StepCounter<'a> {
    budget: Budget<'a>,
    spent: u64,
}

impl<'a> StepCounter<'a> {
    pub fn new(budget: &Budget<'a>) -> Self {
        Self { budget: *budget, spent: 0 }
    }

    pub fn spend(&mut self, steps: usize) {
        self.spent = self.spent.saturating_add(steps as u64);
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    fn left(&self) -> u64 {
        self.budget.steps.saturating_sub(self.spent)
    }

    pub fn is_out(&self) -> bool {
        self.left() == 0 || (self.budget.stop)()
    }

    /// Runs a search on at most this many of the steps that are left.
    pub fn lend<T>(&mut self, steps: u64, search: impl FnOnce(&mut Self) -> T) -> T {
        let mut part = Self::new(&Budget { steps: steps.min(self.left()), ..self.budget });
        let found = search(&mut part);
        self.spent = self.spent.saturating_add(part.spent);
        found
    }

    pub fn threads(&self) -> usize {
        self.budget.threads.clamp(1, MAX_THREADS)
    }
}

/// Merging what threads find is serial, so more would only cost memory.
const MAX_THREADS: usize = 8;
