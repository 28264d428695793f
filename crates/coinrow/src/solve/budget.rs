//! The limit on work. It counts steps, not seconds, so every machine refuses the same games.

use crate::message::{Job, Limit, Result};

/// A step is weighted to be about a nanosecond on a current desktop.
const MAX_STEPS: u64 = 12_000_000_000;

#[derive(Default)]
pub(crate) struct Budget {
    spent: u64,
}

impl Budget {
    /// Call it before the work where its size is known, so that the refusal is quick.
    pub fn spend(&mut self, steps: u64) -> Result<()> {
        self.spent = self.spent.saturating_add(steps);
        if self.spent > MAX_STEPS { Err(Limit::Steps { most: MAX_STEPS }.into()) } else { Ok(()) }
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// Refuses now if this much more would be refused later.
    pub fn foresee(&self, steps: u64) -> Result<()> {
        Self { spent: self.spent }.spend(steps)
    }
}

/// Refuses a row that is too long for a method.
pub(crate) fn check_length(len: u64, most: u64, job: Job) -> Result<()> {
    if len <= most { Ok(()) } else { Err(Limit::Length { len, most, job }.into()) }
}
