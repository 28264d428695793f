//! A whole optimal game from the fused rows: take the largest open value, and play out the
//! run of coins that it stands for. Cost: O(n log rows).

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use super::pool::pooled_len;
use super::push;
use crate::game::{Board, Kind, Move, Position, Side};

struct Runs {
    values: Vec<i128>,
    /// Where each value's run of coins ends.
    ends: Vec<usize>,
    /// The pooled values not yet taken.
    open: Range<usize>,
    coins_left: usize,
}

impl Runs {
    fn new(board: &Board, coins: &[i64]) -> Self {
        let (mut values, mut ends) = (Vec::new(), Vec::new());
        for (index, &coin) in coins.iter().enumerate() {
            push(&mut values, coin.into());
            ends.truncate(values.len() - 1);
            ends.push(index + 1);
        }
        Self { open: 0..pooled_len(board, &values), values, ends, coins_left: coins.len() }
    }

    /// The larger open value, and whether it is on the left.
    fn offer(&self, board: &Board) -> Option<(i128, bool)> {
        let open = &self.values[self.open.clone()];
        let (left, right) = (*open.first()?, *open.last()?);
        Some(if left >= right || board.rules.kind == Kind::OneEnd { (left, true) } else { (right, false) })
    }

    fn play(&mut self, line: &mut Vec<Move>, row: usize, side: Side, coins: usize) {
        for _ in 0..coins {
            self.coins_left -= 1;
            line.push(Move::new(row, if self.coins_left == 0 { Side::Left } else { side }, 1));
        }
    }
}

pub(super) fn playout(board: &Board, at: &Position) -> Vec<Move> {
    let mut rows: Vec<_> =
        at.spans.iter().enumerate().map(|(row, &span)| Runs::new(board, board.coins(row, span))).collect();
    let offer = |runs: &Runs, row: usize| runs.offer(board).map(|(value, left)| (value, Reverse(row), left));
    let mut offers: BinaryHeap<_> =
        rows.iter().enumerate().filter_map(|(row, runs)| offer(runs, row)).collect();
    let mut line = Vec::with_capacity(at.coin_count() as usize + 1);
    while let Some((_, Reverse(row), left)) = offers.pop() {
        let runs = &mut rows[row];
        let (side, index) =
            if left { (Side::Left, runs.open.next()) } else { (Side::Right, runs.open.next_back()) };
        let coins = index.map_or(0, |index| runs.ends[index] - runs.ends[..index].last().unwrap_or(&0));
        runs.play(&mut line, row, side, coins);
        offers.extend(offer(runs, row));
    }
    for (row, runs) in rows.iter_mut().enumerate() {
        runs.play(&mut line, row, Side::Left, runs.coins_left);
    }
    line
}
