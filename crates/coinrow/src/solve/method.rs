//! What a method offers the solver.

use super::Budget;
use crate::game::{Change, Move, Position, Span};
use crate::message::Result;

/// Values the positions that can follow the one it was built for.
///
/// A *value* is the margin that the player to move gains from here on; in `last-coin` it is
/// 1 for a win and -1 for a loss.
pub(crate) trait Method {
    fn value(&mut self, at: &Position, budget: &mut Budget) -> Result<i128>;

    /// The value one move on. `at` is the position last given to `value`, so a method can
    /// reuse that work.
    fn value_after(&mut self, at: &Position, change: Change, budget: &mut Budget) -> Result<i128>;

    /// The best move, for a method that can find it without trying each. `at` is as above.
    fn best_move(&self, _at: &Position) -> Option<Move> {
        None
    }

    /// An optimal game, for a method that can find one faster than move by move.
    fn playout(&self, _at: &Position) -> Option<Vec<Move>> {
        None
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

    fn value_after(&mut self, _: &Position, change: Change, _: &mut Budget) -> Result<i128> {
        Ok(self.lookup(change.span, change.limit))
    }
}
