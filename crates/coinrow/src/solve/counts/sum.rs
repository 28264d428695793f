//! `last-coin`, any number of rows, any fixed take set: the xor of the rows' Grundy values.
//!
//! The player to move loses when it is 0 (Sprague, Grundy). In misère play that changes only
//! when no value is above 1: then that player loses when it is 1 (Ferguson, 1974).

use super::values::{Values, take_to_reach};
use crate::game::{Change, Move, Position, Side};
use crate::message::Result;
use crate::solve::Budget;
use crate::solve::method::{Latest, Method};

const STEPS_PER_ROW: u64 = 8;

pub(crate) struct CountSum {
    values: Values,
    misere: bool,
    sum: Sum,
}

#[derive(Clone, Copy, Default)]
struct Sum {
    xor: u64,
    rows_above_one: usize,
}

impl Sum {
    fn with(self, value: u64) -> Self {
        Self { xor: self.xor ^ value, rows_above_one: self.rows_above_one + usize::from(value > 1) }
    }

    fn without(self, value: u64) -> Self {
        Self { xor: self.xor ^ value, rows_above_one: self.rows_above_one - usize::from(value > 1) }
    }
}

impl CountSum {
    pub fn new(values: Values, misere: bool) -> Self {
        Self { values, misere, sum: Sum::default() }
    }

    /// The one value that, beside these other rows, makes the player to move lose.
    fn losing_value(&self, others: Sum) -> u64 {
        others.xor ^ u64::from(self.misere && others.rows_above_one == 0)
    }

    fn value_of(&self, sum: Sum) -> i128 {
        if self.losing_value(sum) == 0 { -1 } else { 1 }
    }
}

impl Method for CountSum {
    fn value(&mut self, at: &Position, budget: &mut Budget) -> Result<i128> {
        budget.spend(STEPS_PER_ROW * at.spans.len() as u64)?;
        self.sum = at.spans.iter().fold(Sum::default(), |sum, span| sum.with(self.values.of(span.len)));
        Ok(self.value_of(self.sum))
    }

    fn value_after(&mut self, at: Latest, change: Change, _: &mut Budget) -> Result<i128> {
        let others = self.sum.without(self.values.of(at.spans[change.row].len));
        Ok(self.value_of(others.with(self.values.of(change.span.len))))
    }

    fn best_move(&self, at: Latest) -> Option<Move> {
        let Values::Formula { low, high } = self.values else { return None };
        if self.value_of(self.sum) < 0 {
            return None;
        }
        at.spans.iter().enumerate().find_map(|(row, span)| {
            let target = self.losing_value(self.sum.without(self.values.of(span.len)));
            take_to_reach(low, high, span.len, target).map(|take| Move::new(row, Side::Unnamed, take))
        })
    }
}
