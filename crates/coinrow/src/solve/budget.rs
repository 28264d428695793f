//! The limits on work and memory. Work is counted in steps, not seconds, so every machine refuses the same games.

use crate::message::{Job, Limit, Result};

/// A step is weighted to be about a nanosecond on a current desktop.
const MAX_STEPS: u64 = 12_000_000_000;
/// Smaller tables are not worth a trial.
const SURELY_FREE: u64 = 1 << 20;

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

/// Refuses a table that the system has no room for, since an allocation that fails ends the process.
pub(crate) fn check_memory(bytes: u64) -> Result<()> {
    let mut trial = Vec::<u8>::new();
    let fits = bytes < SURELY_FREE
        || usize::try_from(bytes).is_ok_and(|bytes| trial.try_reserve_exact(bytes).is_ok());
    // An allocation that is never used could be optimised away.
    std::hint::black_box(trial);
    if fits { Ok(()) } else { Err(Limit::Memory { megabytes: bytes.div_ceil(1_000_000) }.into()) }
}
