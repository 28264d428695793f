//! `either-end`, one row or a circle, any fixed take set: the textbook table of stretches.
//!
//! Cost: O(n²) time for each range of takes, and O(n²) memory. For the opening alone,
//! only as many diagonals are kept as the largest take reaches.

use super::budget::{Budget, check_length, check_memory};
use super::choose::Reaching;
use super::method::{Latest, Method};
use super::stakes::Stakes;
use super::window::{Reach, stake_of, value_of};
use crate::game::{Board, Change, Position, Score, Span};
use crate::message::{Job, Result};

const MAX_ROW: u64 = 7_000;
const MAX_CIRCLE: u64 = 5_000;

pub(super) struct IntervalTable<'a> {
    board: &'a Board,
    whole: Span,
    /// `stakes[len][start]`, with starts counted from the start of `whole`.
    stakes: Vec<Stakes>,
    is_circle: bool,
}

impl<'a> IntervalTable<'a> {
    pub fn new(board: &'a Board, at: &Position, reaching: Reaching, budget: &mut Budget) -> Result<Self> {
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

        let largest_take = board.rules.take.largest_within(whole.len).unwrap_or(0);
        let kept = if reaching == Reaching::Opening { (largest_take + 1).min(whole.len) } else { whole.len };
        let entries = if at.joined { kept * whole.len } else { kept * (2 * whole.len - kept + 1) / 2 };
        let empty = Stakes::for_row(board, whole);
        check_memory(entries * empty.bytes_each() + 2 * whole.len * reach.bytes_of_windows())?;

        let coins = &board.rows[0][whole.start..];
        let wrap = |start: usize| if at.joined && start >= n { start - n } else { start };
        let mut by_start = vec![reach.windows(); n + 1];
        let mut by_end = by_start.clone();
        let mut sums = vec![0; n];
        let mut stakes = vec![empty.with_room(n + 1)];
        (0..=n).for_each(|_| stakes[0].push(0));
        for len in 1..=n {
            let starts = if at.joined { n } else { n - len + 1 };
            let mut diagonal = empty.with_room(starts);
            for start in 0..starts {
                let end = start + len;
                sums[start] += i128::from(coins[end - 1]);
                let from_right = reach.least(&mut by_start[start], len, |kept| stakes[kept].get(start));
                let from_left =
                    reach.least(&mut by_end[wrap(end)], len, |kept| stakes[kept].get(wrap(end - kept)));
                diagonal.push(stake_of(board.rules.score, sums[start], from_left.min(from_right)));
            }
            stakes.push(diagonal);
            // A window looks once more at the diagonal that it is about to drop.
            if let Some(passed) = len.checked_sub(kept as usize + 1) {
                stakes[passed] = empty.clone();
            }
        }
        Ok(Self { board, whole, stakes, is_circle: at.joined })
    }

    fn lookup(&self, span: Span) -> i128 {
        let start = span.start - self.whole.start;
        let start = if self.is_circle { start % self.whole.size().max(1) } else { start };
        value_of(self.board, span, self.stakes[span.size()].get(start))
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
