//! The engine as an opponent.

use std::str::FromStr;

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use crate::game::{Game, Move, Position};
use crate::message::{BadRules, Error, Result};
use crate::solve::Solver;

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
    /// Always plays [`Game::greedy_move`].
    Greedy,
}

impl FromStr for Level {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        match name.to_ascii_lowercase().as_str() {
            "easy" => Ok(Self::Easy),
            "medium" => Ok(Self::Medium),
            "perfect" => Ok(Self::Perfect),
            "greedy" => Ok(Self::Greedy),
            _ => Err(BadRules::UnknownLevel(name.into()).into()),
        }
    }
}

pub(super) fn next_move(game: &Game, level: Level, seed: u64) -> Result<Option<Move>> {
    let error_percent = match level {
        Level::Easy => 50,
        Level::Medium => 20,
        Level::Perfect => 0,
        Level::Greedy => return game.greedy_move(),
    };
    let mut random = dice_for(game, seed);
    let errs = random.next_u64() % 100 < error_percent;
    let mut solver = Solver::new(game)?;
    let mut valued = solver.evaluate(&game.position)?;
    let best = valued.best_move()?;
    let lead = game.to_move().sign() * (game.totals.0 - game.totals.1);
    let is_lost = lead + valued.value < 0;
    if !errs && !is_lost {
        return Ok(best);
    }

    let (mut optimal, mut errors) = (Vec::new(), Vec::new());
    for legal in game.legal_moves().take(MOVES_WEIGHED) {
        let list = if valued.score(legal)? == valued.value { &mut optimal } else { &mut errors };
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
        let mut at = game.position.clone();
        at.apply(game.board.change(&at, legal));
        let lead = lead + game.board.gain(&game.position, legal);
        // Past the limit on work, any optimal move will do.
        let Ok(replies) = winning_replies(game, &mut solver, &at, lead) else { break };
        if replies < hardest.0 {
            hardest = (replies, Some(legal));
        }
    }
    Ok(hardest.1)
}

/// Chance is drawn anew for each position, however play came to it.
fn dice_for(game: &Game, seed: u64) -> SplitMix64 {
    let mix = |state: u64, word: u64| SplitMix64::seed_from_u64(state).next_u64() ^ word;
    let words = game.counts().enumerate().flat_map(|(row, count)| {
        std::iter::once(count).chain(game.row(row).iter().map(|coin| coin.cast_unsigned()))
    });
    SplitMix64::seed_from_u64(words.fold(seed, mix))
}

fn winning_replies(game: &Game, solver: &mut Solver, at: &Position, lead: i128) -> Result<usize> {
    let mut valued = solver.evaluate(at)?;
    game.board.moves(at).take(MOVES_WEIGHED).map(|reply| Ok(usize::from(valued.score(reply)? > lead))).sum()
}
