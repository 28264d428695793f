//! `last-coin`, one row, `double-last`: Fibonacci nim (Whinihan, 1963).
//!
//! The smallest winning take is the smallest term of the count's Zeckendorf sum. Misère play
//! is normal play with one coin fewer. Cost: O(log n).

use crate::game::{Change, Move, Position, Side, fibonacci_numbers};
use crate::message::Result;
use crate::solve::Budget;
use crate::solve::method::{Latest, Method};

const STEPS_PER_VALUE: u64 = 100;

pub(crate) struct Fibonacci {
    misere: bool,
    /// Every Fibonacci number from 1, 2 on that fits a `u64`.
    terms: Vec<u64>,
}

impl Fibonacci {
    pub fn new(misere: bool) -> Self {
        Self { misere, terms: fibonacci_numbers().collect() }
    }

    fn winning_take(&self, count: u64, limit: u64) -> Option<u64> {
        let mut rest = count.saturating_sub(self.misere.into());
        for &term in self.terms.iter().rev() {
            if term == rest {
                return (term <= limit).then_some(term);
            }
            rest = rest.checked_sub(term).unwrap_or(rest);
        }
        None
    }

    fn value_of(&self, count: u64, limit: u64, budget: &mut Budget) -> Result<i128> {
        budget.spend(STEPS_PER_VALUE)?;
        let wins = (self.misere && count == 0) || self.winning_take(count, limit).is_some();
        Ok(if wins { 1 } else { -1 })
    }
}

impl Method for Fibonacci {
    fn value(&mut self, at: &Position, budget: &mut Budget) -> Result<i128> {
        self.value_of(at.spans[0].len, at.limit, budget)
    }

    fn value_after(&mut self, _: Latest, change: Change, budget: &mut Budget) -> Result<i128> {
        self.value_of(change.span.len, change.limit, budget)
    }

    fn best_move(&self, at: Latest, _: &mut Budget) -> Result<Option<Move>> {
        Ok(self.winning_take(at.spans[0].len, at.limit).map(|take| Move::new(0, Side::Unnamed, take)))
    }
}
