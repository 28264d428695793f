//! The engine as an opponent.

use std::str::FromStr;

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use crate::game::{Game, Move, Position};
use crate::message::{Error, Result};
use crate::solve::Solver;
use crate::words::quote;

/// The opponent weighs only this many of the legal moves, and of the replies to each.
const MOVES_WEIGHED: usize = 1_000;

/// How well the opponent plays. It parses from its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Level {
    /// Errs on 50% of the turns on which an error is possible.
    Easy,
    /// Errs on 20% of them.
    Medium,
    /// Never errs.
    Perfect,
}

impl Level {
    fn error_percent(self) -> u64 {
        match self {
            Self::Easy => 50,
            Self::Medium => 20,
            Self::Perfect => 0,
        }
    }
}

impl FromStr for Level {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        match name.to_ascii_lowercase().as_str() {
            "easy" => Ok(Self::Easy),
            "medium" => Ok(Self::Medium),
            "perfect" => Ok(Self::Perfect),
            _ => Err(Error::rules(format!("{} is not a level", quote(name)), "name easy, medium or perfect")),
        }
    }
}

impl Game {
    /// The engine's move for the player to move, or `None` when the game is over. The same
    /// seed, position and turn always give the same move.
    ///
    /// When it does not err and is lost, it picks the optimal move that leaves the fewest
    /// winning replies.
    pub fn opponent_move(&self, level: Level, seed: u64) -> Result<Option<Move>> {
        let mut random =
            SplitMix64::seed_from_u64(SplitMix64::seed_from_u64(seed).next_u64() ^ self.moves_played);
        let errs = random.next_u64() % 100 < level.error_percent();
        let mut solver = Solver::new(self)?;
        let (value, best) = solver.best(&self.position)?;
        let lead = self.to_move().sign() * (self.totals.0 - self.totals.1);
        let is_lost = lead + value < 0;
        if !errs && !is_lost {
            return Ok(best);
        }

        let (mut optimal, mut errors) = (Vec::new(), Vec::new());
        for legal in self.legal_moves().take(MOVES_WEIGHED) {
            let list = if solver.score(&self.position, legal)? == value { &mut optimal } else { &mut errors };
            list.push(legal);
        }
        if errs && !errors.is_empty() {
            return Ok(Some(errors[(random.next_u64() % errors.len() as u64) as usize]));
        }
        if !is_lost || optimal.len() < 2 {
            return Ok(best);
        }
        let mut hardest = (usize::MAX, best);
        for legal in optimal {
            let mut at = self.position.clone();
            at.apply(self.board.change(&at, legal));
            let lead = lead + self.board.gain(&self.position, legal);
            // Past the limit on work, any optimal move will do.
            let Ok(replies) = self.winning_replies(&mut solver, &at, lead) else { break };
            if replies < hardest.0 {
                hardest = (replies, Some(legal));
            }
        }
        Ok(hardest.1)
    }

    fn winning_replies(&self, solver: &mut Solver, at: &Position, lead: i128) -> Result<usize> {
        solver.value(at)?;
        self.board
            .moves(at)
            .take(MOVES_WEIGHED)
            .map(|reply| Ok(usize::from(solver.score(at, reply)? > lead)))
            .sum()
    }
}
