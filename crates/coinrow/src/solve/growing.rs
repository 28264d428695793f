//! `one-end` or `last-coin`, one row, a growing limit: a table over coins left and limit.
//!
//! Under `double-last` a take k leaves the limit 2k, so each higher limit adds candidates to a
//! running minimum. Under `double-max` takes up to half the limit keep it, and the rest double: two
//! sliding windows. Only limits that play can reach are kept: the opening's, and the even ones up to
//! twice the coins that are gone. Cost: O(n²) time, and n²/6 entries.

use super::budget::{check_length, check_memory};
use super::method::Lookup;
use super::stakes::Stakes;
use super::window::{WindowMin, stake_of, value_of};
use crate::game::{Board, Grow, Position, Span};
use crate::message::{Job, Result};

const MAX_ROW: u64 = 8_000;

pub(super) struct GrowingTable<'a> {
    board: &'a Board,
    opening: (usize, u64),
    /// By the coins left; then the opening's limit, and the limits 2, 4, 6 and so on.
    stakes: Vec<Stakes>,
}

impl<'a> GrowingTable<'a> {
    pub fn new(board: &'a Board, at: &Position) -> Result<Self> {
        let whole = at.spans[0];
        check_length(whole.len, MAX_ROW, Job::GrowingLimit)?;
        let (n, keeps_limit) = (whole.size(), board.rules.grow == Some(Grow::DoubleMax));
        let empty = Stakes::for_row(board, whole);
        let windows = (1..=n / 3).filter(|_| keeps_limit).map(WindowMin::most_bytes).sum::<u64>();
        check_memory(
            (0..=n).map(|len| last_slot(n, len) as u64 + 1).sum::<u64>() * empty.bytes_each() + windows,
        )?;

        let mut table = Self { board, opening: (n, at.limit), stakes: vec![empty.clone()] };
        table.stakes[0].push(board.value_when_stuck());
        let mut by_slot = vec![WindowMin::default(); n + 1];
        for len in 1..=n {
            let sum = board.sum(0, Span { start: whole.end() - len, len: len as u64 });
            let (mut row, mut doubling) = (empty.with_room(last_slot(n, len) + 1), WindowMin::default());
            for (slot, keeping) in by_slot.iter_mut().enumerate().take(last_slot(n, len) + 1) {
                let limit = if slot == 0 { at.limit } else { 2 * slot as u64 };
                let [most, half] = [limit, limit / 2].map(|take| take.min(len as u64) as usize);
                let kept_up_to = if keeps_limit { half } else { 0 };
                let doubled = doubling
                    .min(kept_up_to..=most - 1, |below| table.stake(len - below - 1, 2 * below as u64 + 2));
                let kept = keeping.min(len - kept_up_to..=len - 1, |kept| table.stake(kept, limit));
                row.push(stake_of(board.rules.score, sum, doubled.into_iter().chain(kept).min()));
                if slot == 0 {
                    // The even limits start again from the lowest.
                    doubling = WindowMin::default();
                }
            }
            table.stakes.push(row);
        }
        Ok(table)
    }

    #[inline]
    fn stake(&self, len: usize, limit: u64) -> i128 {
        let (n, opening_limit) = self.opening;
        let slot = if limit == opening_limit { 0 } else { (limit / 2).min(last_slot(n, len) as u64) };
        self.stakes[len].get(slot as usize)
    }
}

/// With `len` of `n` coins left. A limit above `len` plays like `len`.
fn last_slot(n: usize, len: usize) -> usize {
    len.div_ceil(2).min(n - len)
}

impl Lookup for GrowingTable<'_> {
    fn lookup(&self, span: Span, limit: u64) -> i128 {
        value_of(self.board, span, self.stake(span.size(), limit))
    }
}
