//! `one-end`, one row, any fixed take set: the value of each suffix, from the shortest up.
//!
//! Cost: O(n) for each range of takes, however wide.

use super::Budget;
use super::method::Lookup;
use super::window::{Reach, stake_of, value_of};
use crate::game::{Board, Position, Span};
use crate::message::Result;

/// Work per coin that counts as linear, and so has no limit.
const FREE_STEPS_PER_COIN: u64 = 20;

pub(super) struct SuffixTable<'a> {
    board: &'a Board,
    /// Indexed by the number of coins left.
    stakes: Vec<i128>,
}

impl<'a> SuffixTable<'a> {
    pub fn new(board: &'a Board, at: &Position, budget: &mut Budget) -> Result<Self> {
        let coins = board.coins(0, at.spans[0]);
        let reach = Reach::new(&board.rules.take, coins.len());
        budget.spend(
            reach.steps_per_call().saturating_sub(FREE_STEPS_PER_COIN).saturating_mul(coins.len() as u64),
        )?;
        let mut windows = reach.windows();
        let mut stakes = Vec::with_capacity(coins.len() + 1);
        stakes.push(0);
        let mut sum = 0;
        for &coin in coins.iter().rev() {
            sum += i128::from(coin);
            let least = reach.least(&mut windows, stakes.len(), |len| stakes[len]);
            stakes.push(stake_of(board.rules.score, sum, least));
        }
        Ok(Self { board, stakes })
    }
}

impl Lookup for SuffixTable<'_> {
    fn lookup(&self, span: Span, _: u64) -> i128 {
        value_of(self.board, span, self.stakes[span.size()])
    }
}
