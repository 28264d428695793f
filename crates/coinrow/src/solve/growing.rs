//! `one-end` or `last-coin`, one row, a growing limit: a table over coins left and limit.
//!
//! Under `double-last` a take k leaves the limit 2k, so each higher limit adds one candidate
//! to a running minimum. Under `double-max` takes up to half the limit keep it, and the rest
//! double: two sliding windows. Cost: O(n²) time and memory.

use super::budget::check_length;
use super::method::Lookup;
use super::window::{WindowMin, stake_of, value_of};
use crate::game::{Board, Grow, Position, Span};
use crate::message::{Job, Result};

const MAX_ROW: u64 = 8_000;

pub(super) struct GrowingTable<'a> {
    board: &'a Board,
    /// `stakes[len][limit]`. A limit above `len` plays like `len`.
    stakes: Vec<Vec<i128>>,
}

impl<'a> GrowingTable<'a> {
    pub fn new(board: &'a Board, at: &Position) -> Result<Self> {
        let whole = at.spans[0];
        check_length(whole.len, MAX_ROW, Job::GrowingLimit)?;
        let keeps_limit = board.rules.grow == Some(Grow::DoubleMax);
        let mut by_limit = vec![WindowMin::default(); whole.size() + 1];
        let mut stakes = vec![vec![board.value_when_stuck()]];
        for len in 1..=whole.size() {
            let sum = board.sum(0, Span { start: whole.end() - len, len: len as u64 });
            let stake = |kept: usize, limit: usize| stakes[kept][limit.min(kept)];
            let mut doubling = WindowMin::default();
            let mut row = vec![0; len + 1];
            for limit in 1..=len {
                let kept_up_to = if keeps_limit { limit / 2 } else { 0 };
                let doubled =
                    doubling.min(kept_up_to..=limit - 1, |below| stake(len - below - 1, 2 * below + 2));
                let kept = (kept_up_to > 0)
                    .then(|| by_limit[limit].min(len - kept_up_to..=len - 1, |kept| stake(kept, limit)));
                row[limit] =
                    stake_of(board.rules.score, sum, doubled.into_iter().chain(kept.flatten()).min());
            }
            stakes.push(row);
        }
        Ok(Self { board, stakes })
    }
}

impl Lookup for GrowingTable<'_> {
    fn lookup(&self, span: Span, limit: u64) -> i128 {
        value_of(self.board, span, self.stakes[span.size()][limit.min(span.len) as usize])
    }
}
