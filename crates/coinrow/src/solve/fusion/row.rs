//! `either-end`, one row, take 1.
//!
//! Cost: O(n). The row's middle is fused once and its ends are kept out, so each of the next
//! √n moves costs about √n. A longer line that is known beforehand is valued in one go.

use std::ops::Range;

use super::line::LineValues;
use super::playout::playout;
use super::ranking::Ranking;
use super::stack::Fused;
use crate::game::{Board, Change, Move, Position, Span};
use crate::message::Result;
use crate::solve::Budget;
use crate::solve::method::{Latest, Method};

const STEPS_PER_COIN: u64 = 3;
const STEPS_PER_END_COIN: u64 = 8;
const STEPS_PER_RANKED_VALUE: u64 = 30;
/// Solving a position takes this many passes, which have no limit on the row's length.
const FREE_PASSES: u32 = 12;

pub(crate) struct RowFusion<'a> {
    board: &'a Board,
    middle: Option<Middle>,
    passes: u32,
    line: Option<LineValues>,
}

struct Middle {
    coins: Range<usize>,
    fused: Fused,
    /// Made once a row that hardly fuses is asked about again and again, as in a review.
    ranking: Option<Ranking>,
}

impl<'a> RowFusion<'a> {
    pub fn new(board: &'a Board) -> Self {
        Self { board, middle: None, passes: 0, line: None }
    }

    pub fn margin(&mut self, span: Span, budget: &mut Budget) -> Result<i128> {
        if let Some(value) = self.line.as_ref().and_then(|line| line.value(span)) {
            return Ok(value);
        }
        self.passes = self.passes.saturating_add(1);
        let is_repeated = self.passes > FREE_PASSES;
        let mut spend =
            |steps: u64, items: usize| budget.spend(if is_repeated { steps * items as u64 } else { 0 });
        let row = &self.board.rows[0];
        let kept_out = span.size().isqrt().min(span.size() / 2);
        let serves = |coins: &Range<usize>| {
            span.start <= coins.start && coins.end <= span.end() && span.size() - coins.len() <= 4 * kept_out
        };
        let middle = match self.middle.take().filter(|middle| serves(&middle.coins)) {
            Some(middle) => middle,
            None => {
                let coins = span.start + kept_out..span.end() - kept_out;
                spend(STEPS_PER_COIN, coins.len())?;
                Middle { fused: Fused::of(&row[coins.clone()]), coins, ranking: None }
            }
        };
        let Middle { coins, fused, ranking } = self.middle.insert(middle);
        let (before, after) = (&row[span.start..coins.start], &row[coins.end..span.end()]);
        spend(STEPS_PER_END_COIN, before.len() + after.len() + fused.len().min(16 * kept_out) / 4)?;
        if !is_repeated || fused.len() <= 16 * kept_out {
            return Ok(fused.margin_between(before, after));
        }
        let changes = fused.changes_between(before, after);
        spend(STEPS_PER_RANKED_VALUE, changes.len() + ranking.as_ref().map_or(fused.len(), |_| 0))?;
        Ok(ranking.get_or_insert_with(|| Ranking::new(fused.values())).margin_with(changes))
    }
}

impl Method for RowFusion<'_> {
    fn value(&mut self, at: &Position, budget: &mut Budget) -> Result<i128> {
        self.margin(at.spans[0], budget)
    }

    fn value_after(&mut self, _: Latest, change: Change, budget: &mut Budget) -> Result<i128> {
        self.margin(change.span, budget)
    }

    fn foresee(&mut self, at: &Position, line: &[Move]) {
        let is_long = line.len() > 2 * at.spans[0].size().isqrt();
        self.line = is_long.then(|| LineValues::new(&self.board.rows[0], at.spans[0], line));
    }

    /// There are two moves, so where the line's is a mistake, the other is the best.
    fn best_move(&self, at: Latest, _: &mut Budget) -> Result<Option<Move>> {
        let Some((line, value)) = self.line.as_ref().and_then(|line| Some((line, line.value(at.spans[0])?)))
        else {
            return Ok(None);
        };
        let is_mistake = |legal: &Move| {
            let reply = line.value(self.board.change(&at, *legal).span);
            reply.is_some_and(|reply| self.board.gain(&at, *legal) - reply < value)
        };
        let mistake = self.board.moves(&at).find(is_mistake);
        Ok(mistake.and_then(|mistake| self.board.moves(&at).find(|&legal| legal != mistake)))
    }

    fn playout(&self, at: &Position) -> Option<Vec<Move>> {
        Some(playout(self.board, at))
    }
}
