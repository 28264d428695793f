//! Several rows with values, take 1 (the contest problem Termites, 2010).
//!
//! Each row is fused, and all values are pooled and taken in descending order. At a closed
//! end, a value at least as large as its neighbour makes the neighbour bait: such pairs are
//! left to the last. Cost: O(n log n), with every move scored.

use super::playout::playout;
use super::ranking::Ranking;
use super::{push, turn_sign};
use crate::game::{Board, Change, Kind, Move, Position, Span};
use crate::message::Result;
use crate::solve::Budget;
use crate::solve::method::{Latest, Method};

const STEPS_PER_COIN: u64 = 10;
const STEPS_PER_POOLED_VALUE: u64 = 20;

pub(crate) struct PooledFusion<'a> {
    board: &'a Board,
    rows: Vec<FusedRow>,
    pool: Ranking,
    bait: i128,
}

struct FusedRow {
    span: Span,
    values: Vec<i128>,
    /// The margin of whoever must take the bait.
    bait: i128,
}

impl FusedRow {
    fn new(board: &Board, row: usize, span: Span, budget: &mut Budget) -> Result<Self> {
        budget.spend(STEPS_PER_COIN * span.len)?;
        let mut values = Vec::new();
        board.coins(row, span).iter().for_each(|&coin| push(&mut values, coin.into()));
        let pooled = pooled_len(board, &values);
        let bait = values.split_off(pooled).chunks(2).map(|pair| pair[0] - pair[1]).sum();
        Ok(Self { span, values, bait })
    }
}

/// How many of a fused row's values join the pool. The rest are pairs of bait and prize.
pub(super) fn pooled_len(board: &Board, mut values: &[i128]) -> usize {
    while board.rules.kind == Kind::OneEnd
        && let [outer @ .., bait, prize] = values
        && prize >= bait
    {
        values = outer;
    }
    values.len()
}

impl<'a> PooledFusion<'a> {
    pub fn new(board: &'a Board) -> Self {
        Self { board, rows: Vec::new(), pool: Ranking::default(), bait: 0 }
    }
}

impl Method for PooledFusion<'_> {
    fn value(&mut self, at: &Position, budget: &mut Budget) -> Result<i128> {
        for (row, &span) in at.spans.iter().enumerate() {
            match self.rows.get_mut(row) {
                Some(fused) if fused.span == span => {}
                Some(fused) => *fused = FusedRow::new(self.board, row, span, budget)?,
                None => self.rows.push(FusedRow::new(self.board, row, span, budget)?),
            }
        }
        self.pool = Ranking::new(self.rows.iter().flat_map(|row| &row.values).copied().collect());
        budget.spend(STEPS_PER_POOLED_VALUE * (self.pool.len() + self.rows.len()) as u64)?;
        self.bait = self.rows.iter().map(|row| row.bait).sum();
        Ok(self.pool.margin_with(Vec::new()) + turn_sign(self.pool.len()) * self.bait)
    }

    fn value_after(&mut self, _: Latest, change: Change, budget: &mut Budget) -> Result<i128> {
        let old = &self.rows[change.row];
        let new = FusedRow::new(self.board, change.row, change.span, budget)?;
        let bait = self.bait - old.bait + new.bait;
        let margin = self.pool.margin_with([&old.values[..], &new.values[..]].concat());
        // One coin fewer, so the bait falls to the other player.
        Ok(margin - turn_sign(self.pool.len()) * bait)
    }

    fn playout(&self, at: &Position) -> Option<Vec<Move>> {
        Some(playout(self.board, at))
    }
}
