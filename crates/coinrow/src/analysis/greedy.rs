//! Greedy play: the strategy that most wrong answers come from.

use crate::game::{Game, Move, Side};
use crate::message::{Limit, Result};
use crate::solve::Budget;

const MAX_LINE: usize = 1_000_000;
const STEPS_PER_MOVE_TRIED: u64 = 30;

pub(super) fn line(start: &Game) -> Result<Vec<Move>> {
    let (mut game, mut line, mut budget) = (start.clone(), Vec::new(), Budget::default());
    while let Some(grab) = next_move(&game, &mut budget)? {
        if line.len() == MAX_LINE {
            return Err(Limit::GreedyLine { most: MAX_LINE as u64 }.into());
        }
        game.advance(grab);
        line.push(grab);
    }
    Ok(line)
}

pub(super) fn next_move(game: &Game, budget: &mut Budget) -> Result<Option<Move>> {
    let (board, at) = (&game.board, &game.position);
    let grabs: Box<dyn Iterator<Item = (i128, Move)>> = if game.rules().kind.has_values() {
        Box::new(game.legal_moves().map(|legal| (board.gain(at, legal), legal)))
    } else {
        let largest =
            |row| board.largest_take(at, row).map(|take| (take.into(), Move::new(row, Side::Unnamed, take)));
        Box::new((0..at.spans.len()).filter_map(largest))
    };
    let mut best: Option<(i128, Move)> = None;
    budget.spend(at.spans.len() as u64)?;
    for grab in grabs {
        budget.spend(STEPS_PER_MOVE_TRIED)?;
        if best.is_none_or(|best| grab.0 > best.0) {
            best = Some(grab);
        }
    }
    Ok(best.map(|best| best.1))
}
