//! Greedy play: the strategy that most wrong answers come from.

use crate::game::{Board, Game, Move, Position};
use crate::message::{Limit, Result};
use crate::solve::Budget;

const MAX_LINE: usize = 1_000_000;
const STEPS_PER_MOVE_TRIED: u64 = 30;

pub(super) fn line(start: &Game) -> Result<Vec<Move>> {
    let (mut game, mut line, mut budget) = (start.clone(), Vec::new(), Budget::default());
    while let Some(grab) = next_move(&game.board, &game.position, &mut budget)? {
        if line.len() == MAX_LINE {
            return Err(Limit::GreedyLine { most: MAX_LINE as u64 }.into());
        }
        game.advance(grab);
        line.push(grab);
    }
    Ok(line)
}

pub(super) fn next_move(board: &Board, at: &Position, budget: &mut Budget) -> Result<Option<Move>> {
    let grabs: Box<dyn Iterator<Item = (i128, Move)>> = if board.rules.kind.has_values() {
        Box::new(board.moves(at).map(|legal| (board.gain(at, legal), legal)))
    } else {
        let largest = (0..at.spans.len()).filter_map(|row| board.largest_move(at, row));
        Box::new(largest.map(|legal| (legal.take.into(), legal)))
    };
    let mut best: Option<(i128, Move)> = None;
    budget.spend(at.spans.len() as u64 + board.steps_to_list(at))?;
    for grab in grabs {
        budget.spend(STEPS_PER_MOVE_TRIED)?;
        if best.is_none_or(|best| grab.0 > best.0) {
            best = Some(grab);
        }
    }
    Ok(best.map(|best| best.1))
}
