//! The limit on work. It counts steps, not seconds, so every machine refuses the same games.

use crate::message::{Error, Result};
use crate::words::grouped;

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
        if self.spent > MAX_STEPS { Err(exhausted()) } else { Ok(()) }
    }
}

#[cold]
fn exhausted() -> Error {
    Error::limit(
        format!("this needs more work than the limit of {} steps", grouped(MAX_STEPS)),
        "use fewer coins, fewer rows or a smaller take set",
    )
}

/// Refuses a row that is too long for a method.
pub(crate) fn check_length(len: u64, most: u64, what: &str) -> Result<()> {
    if len <= most {
        return Ok(());
    }
    let cause = format!("{} coins are past the limit of {} for {what}", grouped(len), grouped(most));
    Err(Error::limit(cause, "use fewer coins or simpler rules"))
}
