//! `either-end`, one row, take 1.
//!
//! Cost: O(n). The row's middle is fused once and its ends are kept out, so the next √n moves
//! cost O(√n) each, beside the length of the fused middle.

use std::ops::Range;

use super::playout::playout;
use super::stack::Fused;
use crate::board::{Board, Change, Position, Span};
use crate::error::Result;
use crate::moves::Move;
use crate::solve::Budget;
use crate::solve::method::Method;

const STEPS_PER_END_COIN: u64 = 12;
const STEPS_PER_FUSED_VALUE: u64 = 2;
/// Solving a position takes this many passes, which have no limit on the row's length.
const FREE_PASSES: u32 = 12;

pub(crate) struct RowFusion<'a> {
    board: &'a Board,
    middle: Option<(Range<usize>, Fused)>,
    passes: u32,
}

impl<'a> RowFusion<'a> {
    pub fn new(board: &'a Board) -> Self {
        Self { board, middle: None, passes: 0 }
    }

    pub fn margin(&mut self, span: Span, budget: &mut Budget) -> Result<i128> {
        let coins = &self.board.rows[0];
        let kept_out = span.size().isqrt().min(span.size() / 2);
        let serves = |middle: &Range<usize>| {
            span.start <= middle.start
                && middle.end <= span.end()
                && span.size() - middle.len() <= 4 * kept_out
        };
        let mut steps = 0;
        self.middle.take_if(|(middle, _)| !serves(middle));
        let (middle, fused) = self.middle.get_or_insert_with(|| {
            let middle = span.start + kept_out..span.end() - kept_out;
            steps += STEPS_PER_FUSED_VALUE * middle.len() as u64;
            (middle.clone(), Fused::of(&coins[middle]))
        });
        steps += STEPS_PER_END_COIN * (span.size() - middle.len()) as u64
            + STEPS_PER_FUSED_VALUE * fused.len() as u64;
        self.passes = self.passes.saturating_add(1);
        if self.passes > FREE_PASSES {
            budget.spend(steps)?;
        }
        Ok(fused.margin_between(&coins[span.start..middle.start], &coins[middle.end..span.end()]))
    }
}

impl Method for RowFusion<'_> {
    fn value(&mut self, at: &Position, budget: &mut Budget) -> Result<i128> {
        self.margin(at.spans[0], budget)
    }

    fn value_after(&mut self, _: &Position, change: Change, budget: &mut Budget) -> Result<i128> {
        self.margin(change.span, budget)
    }

    fn playout(&self, at: &Position) -> Option<Vec<Move>> {
        Some(playout(self.board, at))
    }
}
