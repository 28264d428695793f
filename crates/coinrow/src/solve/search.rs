//! Any rules: the plain game-tree search, memoised, on a stack of its own.
//!
//! Cost: every legal move of every position that can arise, up to a limit of positions.

use super::method::{Latest, Method};
use super::outlook::{Outlook, fewest_positions};
use super::{Budget, Memo, check_length};
use crate::game::{Board, Change, Kind, Move, Position};
use crate::message::{Job, Result};

/// A row that splits has as many positions as partitions. It may hold this many coins, and this
/// many more for each coin of the smallest take.
const MAX_SPLIT_ROW: (u64, u64) = (30, 20);

pub(super) struct Search<'a> {
    board: &'a Board,
    memo: Memo<'a>,
}

/// A position whose moves are being tried.
struct Frame {
    trying: Move,
    undo: Change,
    best: i128,
}

impl<'a> Search<'a> {
    pub fn new(board: &'a Board, at: &Position) -> Result<Self> {
        if board.rules.anywhere {
            let most =
                MAX_SPLIT_ROW.1.saturating_mul(board.rules.take.smallest()).saturating_add(MAX_SPLIT_ROW.0);
            check_length(at.longest_row(), most, Job::MisereAnywhere)?;
        }
        Memo::check_room(fewest_positions(board, at))?;
        let start = at.clone();
        Ok(Self { board, memo: Memo::new(board, move || Outlook::of(board, &start)) })
    }

    fn search(&mut self, mut at: Position, budget: &mut Budget) -> Result<i128> {
        let board = self.board;
        let mut stack: Vec<Frame> = Vec::new();
        loop {
            let known = self.memo.visit(&at, budget)?;
            if known.is_none()
                && let Some(trying) = board.next_move(&at, None)
            {
                let undo = at.apply(board.change(&at, trying));
                stack.push(Frame { trying, undo, best: i128::MIN });
                continue;
            }
            let mut value = known.unwrap_or(board.value_when_stuck());
            // Hand the value up until some position has another move to try.
            loop {
                let Some(frame) = stack.last_mut() else { return Ok(value) };
                at.apply(frame.undo);
                frame.best = frame.best.max(board.gain(&at, frame.trying) - value);
                let won = board.rules.kind == Kind::LastCoin && frame.best > 0;
                if !won && let Some(next) = board.next_move(&at, Some(frame.trying)) {
                    frame.trying = next;
                    frame.undo = at.apply(board.change(&at, next));
                    break;
                }
                value = frame.best;
                stack.pop();
                self.memo.insert(&at, value);
            }
        }
    }
}

impl Method for Search<'_> {
    fn value(&mut self, at: &Position, budget: &mut Budget) -> Result<i128> {
        self.search(at.clone(), budget)
    }

    fn value_after(&mut self, at: Latest, change: Change, budget: &mut Budget) -> Result<i128> {
        let mut next = Position::clone(&at);
        next.apply(change);
        self.search(next, budget)
    }
}
