//! `last-coin`, any number of rows, any fixed take set: the xor of the rows' Grundy values.
//!
//! The player to move loses when it is 0 (Sprague, Grundy). In misère play that changes only
//! when no value is above 1: then that player loses when it is 1 (Ferguson, 1974).

use super::values::{Values, take_to_reach};
use crate::game::{Board, Change, Move, Position, Side};
use crate::message::Result;
use crate::solve::Budget;
use crate::solve::method::{Latest, Method};

const STEPS_PER_ROW: u64 = 8;

pub(crate) struct CountSum<'a> {
    board: &'a Board,
    values: Values,
    /// Of each row in the latest position.
    rows: Vec<u64>,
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

impl<'a> CountSum<'a> {
    pub fn new(board: &'a Board, values: Values) -> Self {
        Self { board, values, rows: Vec::new(), sum: Sum::default() }
    }

    /// The one value that, beside these other rows, makes the player to move lose.
    fn losing_value(&self, others: Sum) -> u64 {
        others.xor ^ u64::from(self.board.rules.misere && others.rows_above_one == 0)
    }

    fn value_of(&self, sum: Sum) -> i128 {
        if self.losing_value(sum) == 0 { -1 } else { 1 }
    }
}

impl Method for CountSum<'_> {
    fn value(&mut self, at: &Position, budget: &mut Budget) -> Result<i128> {
        budget.spend(STEPS_PER_ROW * at.spans.len() as u64)?;
        self.rows.clear();
        self.rows.extend((0..at.spans.len()).map(|row| self.values.of_row(&self.board.rules.take, at, row)));
        self.sum = self.rows.iter().copied().fold(Sum::default(), Sum::with);
        Ok(self.value_of(self.sum))
    }

    fn value_after(&mut self, _: Latest, change: Change, _: &mut Budget) -> Result<i128> {
        let others = self.sum.without(self.rows[change.row]);
        Ok(self.value_of(self.values.after(change).into_iter().fold(others, Sum::with)))
    }

    fn best_move(&self, at: Latest, budget: &mut Budget) -> Result<Option<Move>> {
        if self.value_of(self.sum) < 0 {
            return Ok(None);
        }
        for (row, span) in at.spans.iter().enumerate() {
            let target = self.losing_value(self.sum.without(self.rows[row]));
            let found = match &self.values {
                &Values::Formula { low, high } => {
                    take_to_reach(low, high, span.len, target).map(|take| (self.board.first_side(&at), take))
                }
                Values::Splits(splits) if !at.joined => splits
                    .move_to(&self.board.rules.take, span.len, target, budget)?
                    .map(|(left, take)| (Side::At(left as usize), take)),
                _ => break,
            };
            if let Some((side, take)) = found {
                return Ok(Some(Move::new(row, side, take)));
            }
        }
        Ok(None)
    }
}
