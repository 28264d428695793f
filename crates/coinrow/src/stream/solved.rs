//! A long row, solved.

use super::Coins;
use crate::game::{Extras, Game, Outcome, ScoredMove, Solution};
use crate::message::{Limit, Result};
use crate::solve::split;

#[derive(Clone, Debug)]
pub(crate) struct Streamed {
    pub len: u64,
    sum: i128,
    opening_margins: [i128; 2],
}

impl Coins {
    /// All the coins; or for a long row, just its two ends and its solution.
    pub fn finish(mut self) -> Result<(Vec<i64>, Option<Streamed>)> {
        let len = self.len();
        let Some((stats, long)) = self.is_long().then(|| self.stats()).zip(self.long.take()) else {
            return Ok((self.kept, None));
        };
        let opening_margins = long.digest.opening_margins(&long.head, &self.kept, stats.magnitude())?;
        Ok(([long.head, self.kept].concat(), Some(Streamed { len, sum: stats.sum, opening_margins })))
    }
}

impl Streamed {
    /// `ends` is the game of the row's two ends, which has the same opening moves.
    pub fn solution(&self, ends: &Game, extras: Extras) -> Result<Solution> {
        if extras.playout {
            return Err(Limit::Streamed.into());
        }
        let scored = |(played, margin)| ScoredMove {
            played,
            outcome: Outcome::of_margin(margin),
            margin: Some(margin),
        };
        let moves: Vec<_> = ends.legal_moves().zip(self.opening_margins).map(scored).collect();
        let margin = self.opening_margins[0].max(self.opening_margins[1]);
        Ok(Solution {
            kind: ends.rules().kind,
            places: ends.decimal_places(),
            outcome: Outcome::of_margin(margin),
            totals: Some(split(self.sum, margin)),
            to_move: ends.to_move(),
            best_move: moves.iter().find(|each| each.margin == Some(margin)).map(|best| best.played),
            method: "stream",
            moves: extras.moves.then_some(moves),
            playout: None,
        })
    }
}
