//! What a method offers the solver.

use std::ops::Deref;

use super::Budget;
use crate::game::{Board, Change, Move, Position, Span};
use crate::message::Result;

const STEPS_PER_MOVE_TRIED: u64 = 25;

/// Values the positions that can follow the one it was built for.
///
/// A *value* is the margin that the player to move gains from here on; in `last-coin` it is
/// 1 for a win and -1 for a loss.
pub(crate) trait Method {
    fn value(&mut self, at: &Position, budget: &mut Budget) -> Result<i128>;

    /// The same, for a position that differs from the latest by this change alone.
    fn value_onward(&mut self, at: &Position, _change: Change, budget: &mut Budget) -> Result<i128> {
        self.value(at, budget)
    }

    /// Hears that the positions along a legal line are about to be asked for.
    fn foresee(&mut self, _at: &Position, _line: &[Move]) {}

    /// The value one move on, from the work that `value` has just done.
    fn value_after(&mut self, at: Latest, change: Change, budget: &mut Budget) -> Result<i128>;

    /// The best move, for a method that can find it without trying each.
    fn best_move(&self, _at: Latest, _budget: &mut Budget) -> Result<Option<Move>> {
        Ok(None)
    }

    /// An optimal game, for a method that can find one faster than move by move.
    fn playout(&self, _at: &Position) -> Option<Vec<Move>> {
        None
    }
}

/// The position that a method has just valued. Only [`Valued`] makes one, and it borrows the
/// method, so no other position can come between.
#[derive(Clone, Copy)]
pub(crate) struct Latest<'a>(&'a Position);

impl Deref for Latest<'_> {
    type Target = Position;

    fn deref(&self) -> &Position {
        self.0
    }
}

/// A position with its value, and the way to score its moves.
pub(crate) struct Valued<'a> {
    /// The margin that the player to move gains from here on: 1 or -1 in `last-coin`.
    pub value: i128,
    at: Latest<'a>,
    board: &'a Board,
    method: &'a mut dyn Method,
    budget: &'a mut Budget,
}

impl<'a> Valued<'a> {
    pub(super) fn new(
        at: &'a Position,
        since_latest: Option<Change>,
        board: &'a Board,
        method: &'a mut dyn Method,
        budget: &'a mut Budget,
    ) -> Result<Self> {
        let value = match since_latest {
            Some(change) => method.value_onward(at, change, budget)?,
            None => method.value(at, budget)?,
        };
        Ok(Self { value, at: Latest(at), board, method, budget })
    }

    /// The value, if the player to move starts with `legal`.
    pub fn score(&mut self, legal: Move) -> Result<i128> {
        self.budget.spend(STEPS_PER_MOVE_TRIED)?;
        let reply = self.method.value_after(self.at, self.board.change(&self.at, legal), self.budget)?;
        Ok(self.board.gain(&self.at, legal) - reply)
    }

    /// `None` when the game is over.
    pub fn best_move(&mut self) -> Result<Option<Move>> {
        if let found @ Some(_) = self.method.best_move(self.at, self.budget)? {
            return Ok(found);
        }
        self.budget.spend(self.board.steps_to_list(&self.at))?;
        for legal in self.board.moves(self.at.0) {
            if self.score(legal)? == self.value {
                return Ok(Some(legal));
            }
        }
        Ok(None)
    }
}

/// A method for one row that knows each value at once.
pub(crate) trait Lookup {
    fn lookup(&self, span: Span, limit: u64) -> i128;
}

impl<T: Lookup> Method for T {
    fn value(&mut self, at: &Position, _: &mut Budget) -> Result<i128> {
        Ok(self.lookup(at.spans[0], at.limit))
    }

    fn value_after(&mut self, _: Latest, change: Change, _: &mut Budget) -> Result<i128> {
        Ok(self.lookup(change.span, change.limit))
    }
}
