//! Greedy play: the strategy that most wrong answers come from.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::game::{Board, Game, Move, Position};
use crate::message::{Error, Limit, Result};
use crate::solve::{Budget, fewest_moves};

const MAX_LINE: usize = 1_000_000;
const STEPS_PER_MOVE_TRIED: u64 = 30;

pub(super) fn line(start: &Game) -> Result<Vec<Move>> {
    let too_long = || Error::from(Limit::GreedyLine { most: MAX_LINE as u64 });
    if fewest_moves(start) > MAX_LINE as u128 {
        return Err(too_long());
    }
    let (mut game, mut line, mut budget) = (start.clone(), Vec::new(), Budget::default());
    // Each row's best grab, and the rows by their worth.
    let (mut grabs, mut offers) = (Vec::new(), BinaryHeap::new());
    let mut changed = 0..0;
    loop {
        let new_rows = grabs.len()..game.position.spans.len();
        grabs.resize(new_rows.end, None);
        for row in changed.chain(new_rows) {
            let grab = best_in_row(&game.board, &game.position, row, &mut budget)?;
            grabs[row] = grab.map(|grab| grab.1);
            offers.extend(grab.map(|grab| (grab.0, Reverse(row))));
        }
        let Some(grab) = offers.pop().and_then(|(_, Reverse(row))| grabs[row]) else { return Ok(line) };
        if line.len() == MAX_LINE {
            return Err(too_long());
        }
        let limit = game.position.limit;
        game.advance(grab);
        line.push(grab);
        changed = grab.row..grab.row + 1;
        if game.position.limit != limit {
            offers.clear();
            changed = 0..grabs.len();
        }
    }
}

pub(super) fn next_move(board: &Board, at: &Position, budget: &mut Budget) -> Result<Option<Move>> {
    let mut best = None;
    for row in 0..at.spans.len() {
        best = best_in_row(board, at, row, budget)?.into_iter().fold(best, better);
    }
    Ok(best.map(|best| best.1))
}

/// With its worth.
fn best_in_row(
    board: &Board,
    at: &Position,
    row: usize,
    budget: &mut Budget,
) -> Result<Option<(i128, Move)>> {
    budget.spend(1 + board.steps_to_list_row(at.spans[row]))?;
    if !board.rules.kind.has_values() {
        budget.spend(STEPS_PER_MOVE_TRIED)?;
        return Ok(board.largest_move(at, row).map(|legal| (legal.take.into(), legal)));
    }
    board.moves_in_row(at, row).try_fold(None, |best, legal| {
        budget.spend(STEPS_PER_MOVE_TRIED).map(|()| better(best, (board.gain(at, legal), legal)))
    })
}

/// Of equals, the earlier.
fn better(best: Option<(i128, Move)>, later: (i128, Move)) -> Option<(i128, Move)> {
    best.filter(|best| best.0 >= later.0).or(Some(later))
}
