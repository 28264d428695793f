//! `either-end`, one row or a circle, any fixed take set: the textbook table of stretches.
//!
//! Cost: O(n²) time for each range of takes, and O(n²) memory.

use super::Budget;
use super::budget::check_length;
use super::method::{Latest, Method};
use super::window::{Reach, stake_of, value_of};
use crate::game::{Board, Change, Position, Score, Span};
use crate::message::{Job, Result};

const MAX_ROW: u64 = 7_000;
const MAX_CIRCLE: u64 = 5_000;

pub(super) struct IntervalTable<'a> {
    board: &'a Board,
    whole: Span,
    /// `stakes[len][start]`, with starts counted from the start of `whole`.
    stakes: Vec<Vec<i128>>,
}

impl<'a> IntervalTable<'a> {
    pub fn new(board: &'a Board, at: &Position, budget: &mut Budget) -> Result<Self> {
        let whole = at.spans[0];
        let (most, job) = match at.joined {
            true => (MAX_CIRCLE, Job::CircleWithTakes),
            false if board.rules.score == Score::Remaining => (MAX_ROW, Job::EitherEndRemaining),
            false => (MAX_ROW, Job::EitherEndWithTakes),
        };
        check_length(whole.len, most, job)?;
        let n = whole.size();
        let reach = Reach::new(&board.rules.take, n);
        budget.spend(whole.len * whole.len * reach.steps_per_call() * (1 + u64::from(at.joined)))?;

        let coins = &board.rows[0][whole.start..];
        let wrap = |start: usize| if at.joined && start >= n { start - n } else { start };
        let mut by_start = vec![reach.windows(); n + 1];
        let mut by_end = by_start.clone();
        let mut sums = vec![0; n];
        let mut stakes = vec![vec![0; n + 1]];
        for len in 1..=n {
            let stake_at = |start: usize| {
                let end = start + len;
                sums[start] += i128::from(coins[end - 1]);
                let from_right = reach.least(&mut by_start[start], len, |kept| stakes[kept][start]);
                let from_left =
                    reach.least(&mut by_end[wrap(end)], len, |kept| stakes[kept][wrap(end - kept)]);
                stake_of(board.rules.score, sums[start], from_left.min(from_right))
            };
            let starts = if at.joined { n } else { n - len + 1 };
            let diagonal = (0..starts).map(stake_at).collect();
            stakes.push(diagonal);
        }
        Ok(Self { board, whole, stakes })
    }

    fn lookup(&self, span: Span) -> i128 {
        let diagonal = &self.stakes[span.size()];
        value_of(self.board, span, diagonal[(span.start - self.whole.start) % diagonal.len()])
    }
}

impl Method for IntervalTable<'_> {
    fn value(&mut self, at: &Position, _: &mut Budget) -> Result<i128> {
        if !at.joined {
            return Ok(self.lookup(at.spans[0]));
        }
        let board = self.board;
        let scores = board
            .moves(at)
            .map(|opening| board.gain(at, opening) - self.lookup(board.change(at, opening).span));
        Ok(scores.max().unwrap_or(0))
    }

    fn value_after(&mut self, _: Latest, change: Change, _: &mut Budget) -> Result<i128> {
        Ok(self.lookup(change.span))
    }
}
