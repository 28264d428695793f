//! Minima over the positions that a take set reaches, shared by the tables.
//!
//! The tables store each stretch's *stake*: its sum plus its value. A move leaves the
//! opponent a shorter stretch, and `stake = 2 × sum − (that stretch's stake)`, so the best
//! move is the one that leaves the least stake, whatever coins it takes. Where a move scores what
//! remains, the same holds of the value minus the sum.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use crate::game::{Board, Score, Span, TakeSet};

/// Up to this width, trying each take beats keeping a window.
const NARROW: u64 = 8;
const STEPS_PER_TAKE: u64 = 2;
const STEPS_PER_WINDOW: u64 = 20;

/// The stake of a stretch with this sum, given the least that a move leaves, if there is a move.
pub(super) fn stake_of(score: Score, sum: i128, least: Option<i128>) -> i128 {
    match score {
        Score::Taken => least.map_or(sum, |least| 2 * sum - least),
        Score::Remaining => -sum - least.unwrap_or(0),
    }
}

/// The value of a stretch with this stake.
pub(super) fn value_of(board: &Board, span: Span, stake: i128) -> i128 {
    stake - stake_of(board.rules.score, board.sum(0, span), None)
}

/// The minimum of a window that only moves forward, in constant amortised time.
#[derive(Clone, Default)]
pub(super) struct WindowMin {
    /// Ascending in both index and stake.
    candidates: VecDeque<usize>,
    next: usize,
}

impl WindowMin {
    pub fn most_bytes(width: usize) -> u64 {
        (width as u64 + 1).next_power_of_two() * size_of::<usize>() as u64
    }

    pub fn min(&mut self, window: RangeInclusive<usize>, stake: impl Fn(usize) -> i128) -> Option<i128> {
        let (first, last) = window.into_inner();
        self.next = self.next.max(first);
        while self.next <= last {
            let entering = stake(self.next);
            while self.candidates.back().is_some_and(|&index| stake(index) >= entering) {
                self.candidates.pop_back();
            }
            self.candidates.push_back(self.next);
            self.next += 1;
        }
        while self.candidates.front().is_some_and(|&index| index < first) {
            self.candidates.pop_front();
        }
        self.candidates.front().map(|&index| stake(index))
    }
}

/// A take set, split by how its takes are best tried.
pub(super) struct Reach {
    singles: Vec<usize>,
    wide: Vec<(usize, usize)>,
    longest: usize,
}

impl Reach {
    pub fn new(take: &TakeSet, longest: usize) -> Self {
        let mut reach = Self { singles: Vec::new(), wide: Vec::new(), longest };
        for (low, high) in take.ranges_within(longest as u64) {
            if high - low < NARROW {
                reach.singles.extend(low as usize..=high as usize);
            } else {
                reach.wide.push((low as usize, high as usize));
            }
        }
        reach
    }

    /// The state that `least` needs for one sequence of stretches.
    pub fn windows(&self) -> Vec<WindowMin> {
        vec![WindowMin::default(); self.wide.len()]
    }

    /// The most that one such state can grow to.
    pub fn bytes_of_windows(&self) -> u64 {
        let moving = self.wide.iter().filter(|&&(_, high)| high < self.longest);
        moving.map(|(low, high)| WindowMin::most_bytes(high - low + 1)).sum()
    }

    pub fn steps_per_call(&self) -> u64 {
        STEPS_PER_TAKE * self.singles.len() as u64 + STEPS_PER_WINDOW * self.wide.len() as u64
    }

    /// The least stake that a move can leave of `len` coins, given the stake of each shorter
    /// length. Calls with the same windows must come in ascending `len`.
    pub fn least(
        &self,
        windows: &mut [WindowMin],
        len: usize,
        stake: impl Fn(usize) -> i128,
    ) -> Option<i128> {
        let legal = self.singles.iter().take_while(|&&take| take <= len);
        let mut least = legal.map(|take| stake(len - take)).min();
        for (&(low, high), window) in self.wide.iter().zip(windows).filter(|(range, _)| range.0 <= len) {
            least = least.into_iter().chain(window.min(len.saturating_sub(high)..=len - low, &stake)).min();
            if high == self.longest {
                // Nothing will ever leave this window, so only its minimum matters.
                window.candidates.truncate(1);
            }
        }
        least
    }
}
