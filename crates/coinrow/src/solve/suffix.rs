//! `one-end`, one row, any fixed take set: the value of each suffix, from the shortest up.
//!
//! Cost: O(n) for each range of takes, however wide.

use super::budget::{Budget, check_memory};
use super::method::Lookup;
use super::stakes::Stakes;
use super::window::{Reach, stake_of, value_of};
use crate::game::{Board, Position, Span};
use crate::message::Result;

/// Work per coin that counts as linear, and so has no limit.
const FREE_STEPS_PER_COIN: u64 = 20;

pub(super) struct SuffixTable<'a> {
    board: &'a Board,
    /// Indexed by the number of coins left.
    stakes: Stakes,
}

impl<'a> SuffixTable<'a> {
    pub fn new(board: &'a Board, at: &Position, budget: &mut Budget) -> Result<Self> {
        let coins = board.coins(0, at.spans[0]);
        let reach = Reach::new(&board.rules.take, coins.len());
        budget.spend(
            reach.steps_per_call().saturating_sub(FREE_STEPS_PER_COIN).saturating_mul(coins.len() as u64),
        )?;
        let mut windows = reach.windows();
        let empty = Stakes::for_row(board, at.spans[0]);
        check_memory(empty.bytes_each() * coins.len() as u64 + reach.bytes_of_windows())?;
        let mut stakes = empty.with_room(coins.len() + 1);
        stakes.push(0);
        let mut sum = 0;
        for (len, &coin) in (1..).zip(coins.iter().rev()) {
            sum += i128::from(coin);
            let least = reach.least(&mut windows, len, |kept| stakes.get(kept));
            stakes.push(stake_of(board.rules.score, sum, least));
        }
        Ok(Self { board, stakes })
    }
}

impl Lookup for SuffixTable<'_> {
    fn lookup(&self, span: Span, _: u64) -> i128 {
        value_of(self.board, span, self.stakes.get(span.size()))
    }
}
