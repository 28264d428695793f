//! Greedy play: the strategy that most wrong answers come from.

use crate::game::{Game, Move, Side};
use crate::message::{Error, Result};
use crate::solve::Budget;
use crate::words::grouped;

const MAX_LINE: usize = 1_000_000;
const STEPS_PER_MOVE_TRIED: u64 = 30;

impl Game {
    /// The game in which both sides grab the most they can: the most value or, in `last-coin`,
    /// the most coins. Of equal grabs, each takes the one listed first.
    pub fn greedy_line(&self) -> Result<Vec<Move>> {
        let (mut game, mut line, mut budget) = (self.clone(), Vec::new(), Budget::default());
        while let Some(grab) = game.greedy_move(&mut budget)? {
            if line.len() == MAX_LINE {
                let cause = format!(
                    "the greedy game lasts longer than the limit of {} moves",
                    grouped(MAX_LINE as u64)
                );
                return Err(Error::limit(cause, "use fewer coins"));
            }
            game.advance(grab);
            line.push(grab);
        }
        Ok(line)
    }

    pub(crate) fn greedy_move(&self, budget: &mut Budget) -> Result<Option<Move>> {
        let (board, at) = (&self.board, &self.position);
        let grabs: Box<dyn Iterator<Item = (i128, Move)>> = if self.rules().kind.has_values() {
            Box::new(self.legal_moves().map(|legal| (board.gain(at, legal), legal)))
        } else {
            let largest = |row| {
                board.largest_take(at, row).map(|take| (take.into(), Move::new(row, Side::Unnamed, take)))
            };
            Box::new((0..at.spans.len()).filter_map(largest))
        };
        let mut best: Option<(i128, Move)> = None;
        budget.spend(at.spans.len() as u64)?;
        for grab in grabs {
            budget.spend(STEPS_PER_MOVE_TRIED)?;
            best = best.filter(|best| best.0 >= grab.0).or(Some(grab));
        }
        Ok(best.map(|best| best.1))
    }
}
