//! `either-end`, a circle, take 1.
//!
//! Opening at a coin leaves the suffix after it, then the prefix before it. Every prefix and
//! suffix is fused once, and one pair is joined for each coin. Cost: near O(n) on ordinary
//! rows, O(n²) on sorted ones.

use super::playout::playout;
use super::{RowFusion, push, take_ends};
use crate::game::{Board, Change, Move, Position};
use crate::message::{Job, Result};
use crate::solve::Budget;
use crate::solve::budget::{check_length, check_memory};
use crate::solve::method::{Latest, Method};

const MAX_CIRCLE: u64 = 10_000_000;
/// Its suffix and its reply.
const BYTES_PER_COIN: u64 = 48;
const STEPS_PER_JOINED_VALUE: u64 = 6;

pub(crate) struct CircleFusion<'a> {
    board: &'a Board,
    /// The value of the row that opening at each coin leaves.
    replies: Vec<i128>,
    opened: RowFusion<'a>,
}

impl<'a> CircleFusion<'a> {
    pub fn new(board: &'a Board, at: &Position, budget: &mut Budget) -> Result<Self> {
        check_length(at.spans[0].len, MAX_CIRCLE, Job::Circle)?;
        let coins = board.coins(0, at.spans[0]);
        let joined_values = fused_lengths(coins.iter()) + fused_lengths(coins.iter().rev());
        budget.spend(STEPS_PER_JOINED_VALUE * joined_values)?;
        check_memory(BYTES_PER_COIN * coins.len() as u64)?;
        Ok(Self { board, replies: replies(coins), opened: RowFusion::new(board) })
    }
}

/// The summed lengths of every fused prefix.
fn fused_lengths<'a>(coins: impl Iterator<Item = &'a i64>) -> u64 {
    let mut fused = Vec::new();
    let push_and_measure = |&coin: &i64| {
        push(&mut fused, coin.into());
        fused.len() as u64
    };
    coins.map(push_and_measure).sum()
}

fn replies(coins: &[i64]) -> Vec<i128> {
    let n = coins.len();
    // The fused suffix from coin i is the value `suffixes[i].0`, then the suffix `suffixes[i].1`.
    let mut suffixes = vec![(0, n); n];
    for start in (0..n).rev() {
        let (mut value, mut next) = (i128::from(coins[start]), start + 1);
        while let Some(&(peak, after_peak)) = suffixes.get(next)
            && let Some(&(inner, after_inner)) = suffixes.get(after_peak)
            && peak >= value
            && peak >= inner
        {
            (value, next) = (value - peak + inner, after_inner);
        }
        suffixes[start] = (value, next);
    }

    let (mut prefix, mut joined) = (Vec::new(), Vec::new());
    let reply_to = |opening: usize| {
        let suffix = std::iter::successors(suffixes.get(opening + 1), |link| suffixes.get(link.1));
        joined.clear();
        joined.extend(suffix.map(|link| link.0));
        prefix.iter().for_each(|&value| push(&mut joined, value));
        push(&mut prefix, coins[opening].into());
        take_ends(&mut &joined[..], i128::MIN).0
    };
    (0..n).map(reply_to).collect()
}

impl Method for CircleFusion<'_> {
    fn value(&mut self, at: &Position, budget: &mut Budget) -> Result<i128> {
        if !at.joined {
            return self.opened.margin(at.spans[0], budget);
        }
        let scores =
            self.board.rows[0].iter().zip(&self.replies).map(|(&coin, reply)| i128::from(coin) - reply);
        Ok(scores.max().unwrap_or(0))
    }

    fn value_after(&mut self, at: Latest, change: Change, budget: &mut Budget) -> Result<i128> {
        if !at.joined {
            return self.opened.margin(change.span, budget);
        }
        let n = self.replies.len();
        Ok(self.replies[(change.span.start + n - 1) % n])
    }

    fn foresee(&mut self, at: &Position, line: &[Move]) {
        let mut opened = at.clone();
        let openings = usize::from(at.joined).min(line.len());
        line[..openings].iter().for_each(|&opening| _ = opened.apply(self.board.change(at, opening)));
        self.opened.foresee(&opened, &line[openings..]);
    }

    fn best_move(&self, at: Latest, budget: &mut Budget) -> Result<Option<Move>> {
        if at.joined { Ok(None) } else { self.opened.best_move(at, budget) }
    }

    fn playout(&self, at: &Position) -> Option<Vec<Move>> {
        Some(playout(self.board, at))
    }
}
