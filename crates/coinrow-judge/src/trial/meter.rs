//! The processor time that code has used.
//!
//! Every search has its budget in steps, so that a file gets the same report on any machine. This only
//! stops code so slow that those steps would take minutes, and the report then says so.

use std::cell::Cell;
use std::time::Duration;

#[derive(Default)]
pub(crate) struct Meter {
    spent: Cell<Duration>,
    has_run_out: Cell<bool>,
}

/// The most that one search may use.
#[derive(Clone, Copy)]
pub(crate) struct Allowance<'m> {
    meter: &'m Meter,
    end: Duration,
}

impl Meter {
    pub(super) fn add(&self, took: Duration) {
        self.spent.set(self.spent.get() + took);
    }

    pub fn allow(&self, seconds: u64) -> Allowance<'_> {
        Allowance { meter: self, end: self.spent.get() + Duration::from_secs(seconds) }
    }

    /// Whether any search has left out a step for want of time.
    pub fn has_run_out(&self) -> bool {
        self.has_run_out.get()
    }
}

impl Allowance<'_> {
    /// To be asked only before a step that will be left out if so.
    pub fn is_spent(&self) -> bool {
        self.affords(1, Duration::ZERO) == 0
    }

    /// How many of the `planned` steps there is time for, if `each` takes so long.
    pub fn affords(&self, planned: usize, each: Duration) -> usize {
        let afforded = match self.end.checked_sub(self.meter.spent.get()) {
            Some(left) => (left.as_nanos() / each.as_nanos().max(1) + 1).min(planned as u128) as usize,
            None => 0,
        };
        if afforded < planned {
            self.meter.has_run_out.set(true);
        }
        afforded
    }
}
