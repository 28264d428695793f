//! `last-coin`, any number of rows, any fixed take set: the xor of the rows' Grundy values.
//!
//! The player to move loses when it is 0 (Sprague, Grundy). In misère play that changes only
//! when no value is above 1: then that player loses when it is 1 (Ferguson, 1974). Cost: O(rows),
//! and then O(log rows) for each move of a line.

use super::rows::RowMarks;
use super::values::{Values, take_to_reach};
use crate::game::{Board, Change, Move, Position, Side};
use crate::message::Result;
use crate::solve::Budget;
use crate::solve::method::{Latest, Method};

const STEPS_PER_ROW: u64 = 8;
const STEPS_PER_MOVE_TRIED: u64 = 25;
// A row's marks are the bits of its value, and these.
const HAS_MOVE: u128 = 1 << 64;
const MAY_RISE: u128 = 1 << 65;

pub(crate) struct CountSum<'a> {
    board: &'a Board,
    values: Values,
    /// Of each row in the latest position.
    rows: Vec<u64>,
    sum: Sum,
    /// Made once a line is followed.
    marks: Option<RowMarks>,
    /// No row before this one has a move.
    first_open: usize,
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
        Self { board, values, rows: Vec::new(), sum: Sum::default(), marks: None, first_open: 0 }
    }

    /// The one value that, beside these other rows, makes the player to move lose.
    fn losing_value(&self, others: Sum) -> u64 {
        others.xor ^ u64::from(self.board.rules.misere && others.rows_above_one == 0)
    }

    fn value_of(&self, sum: Sum) -> i128 {
        if self.losing_value(sum) == 0 { -1 } else { 1 }
    }

    fn value_with(&self, change: Change) -> i128 {
        let others = self.sum.without(self.rows[change.row]);
        self.value_of(self.values.after(change).into_iter().fold(others, Sum::with))
    }

    fn marks_of(&self, at: &Position, row: usize) -> u128 {
        let (count, value) = (at.spans[row].len, self.rows[row]);
        // Within the formula's first period, values fall with the count.
        let falls = matches!(self.values, Values::Formula { low, high } if count.saturating_sub(low) < high);
        match self.board.rules.take.next_in_row(0, count).filter(|&take| take <= count) {
            None => 0,
            Some(_) => u128::from(value) | HAS_MOVE | if falls { 0 } else { MAY_RISE },
        }
    }

    fn first_marked(&self, at: &Position, from: usize, wanted: u128) -> Option<usize> {
        match &self.marks {
            Some(marks) => marks.first(from, wanted),
            None => (from..self.rows.len()).find(|&row| self.marks_of(at, row) & wanted != 0),
        }
    }

    fn winning_move(&self, at: &Position, row: usize, budget: &mut Budget) -> Result<Option<Move>> {
        let (count, target) = (at.spans[row].len, self.losing_value(self.sum.without(self.rows[row])));
        budget.spend(STEPS_PER_MOVE_TRIED + self.board.steps_to_list_row(at.spans[row]))?;
        match &self.values {
            &Values::Formula { low, high } => Ok(take_to_reach(low, high, count, target)
                .map(|take| Move::new(row, self.board.first_side(at), take))),
            Values::Splits(splits) if !at.joined => {
                let found = splits.move_to(&self.board.rules.take, count, target, budget)?;
                Ok(found.map(|(left, take)| Move::new(row, Side::At(left as usize), take)))
            }
            _ => {
                for legal in self.board.moves_in_row(at, row) {
                    budget.spend(STEPS_PER_MOVE_TRIED)?;
                    if self.value_with(self.board.change(at, legal)) < 0 {
                        return Ok(Some(legal));
                    }
                }
                Ok(None)
            }
        }
    }
}

impl Method for CountSum<'_> {
    fn value(&mut self, at: &Position, budget: &mut Budget) -> Result<i128> {
        budget.spend(STEPS_PER_ROW * at.spans.len() as u64)?;
        self.rows.clear();
        self.rows.extend((0..at.spans.len()).map(|row| self.values.of_row(&self.board.rules.take, at, row)));
        self.sum = self.rows.iter().copied().fold(Sum::default(), Sum::with);
        (self.marks, self.first_open) = (None, 0);
        Ok(self.value_of(self.sum))
    }

    fn value_onward(&mut self, at: &Position, change: Change, budget: &mut Budget) -> Result<i128> {
        let Some(mut marks) = self.marks.take().filter(|marks| at.spans.len() <= marks.width()) else {
            let value = self.value(at, budget);
            self.marks = Some(RowMarks::new((0..at.spans.len()).map(|row| self.marks_of(at, row))));
            return value;
        };
        let split_off = self.rows.len()..at.spans.len();
        self.rows.resize(at.spans.len(), 0);
        for row in [change.row].into_iter().chain(split_off) {
            let value = self.values.of_row(&self.board.rules.take, at, row);
            self.sum = self.sum.without(std::mem::replace(&mut self.rows[row], value)).with(value);
            marks.set(row, self.marks_of(at, row));
        }
        self.first_open = marks.first(self.first_open, HAS_MOVE).unwrap_or(0);
        self.marks = Some(marks);
        Ok(self.value_of(self.sum))
    }

    fn value_after(&mut self, _: Latest, change: Change, _: &mut Budget) -> Result<i128> {
        Ok(self.value_with(change))
    }

    fn best_move(&self, at: Latest, budget: &mut Budget) -> Result<Option<Move>> {
        if self.value_of(self.sum) < 0 {
            let row = self.first_marked(&at, self.first_open, HAS_MOVE);
            return Ok(row.and_then(|row| self.board.moves_in_row(&at, row).next()));
        }
        // A winning move that lowers a value lowers one that has the xor's top bit.
        let (wanted, mut from) = (MAY_RISE | 1 << self.sum.xor.max(1).ilog2(), self.first_open);
        while let Some(row) = self.first_marked(&at, from, wanted) {
            if let found @ Some(_) = self.winning_move(&at, row, budget)? {
                return Ok(found);
            }
            from = row + 1;
        }
        Ok(None)
    }
}
