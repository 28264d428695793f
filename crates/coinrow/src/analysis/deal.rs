//! Dealing a game that is worth playing.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use super::Level;
use crate::game::{Game, Player, Rules};
use crate::message::Result;

/// Rows tried with positive values, and then again with negative ones among them.
const ATTEMPTS: usize = 3_000;
/// Rows grow with the smallest take, up to this many times their usual length.
const MAX_STRETCH: u64 = 4;

/// A game that was dealt to be played.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Deal {
    /// The game, before any move.
    pub game: Game,
    /// Whether it is one that [`Deal::new`] looks for. If not, it is any row.
    pub is_puzzle: bool,
}

impl Deal {
    /// Deals a short row that `user` can win and that greedy play loses, both against itself
    /// and against the perfect opponent; for `last-coin`, a count that `user` can win.
    ///
    /// # Cost
    ///
    /// Solving and playing up to 6,000 short games.
    ///
    /// # Errors
    ///
    /// If the rules are not [valid](Rules::validate), or their takes are so large that such a
    /// game is past a limit.
    pub fn new(rules: &Rules, user: Player, seed: u64) -> Result<Self> {
        let mut random = SplitMix64::seed_from_u64(seed);
        let first = random_game(rules, &mut random, 1)?;
        // Huge takes need huge counts, each of which costs a long table.
        let attempts = if rules.take.smallest() > 1_000 { 5 } else { ATTEMPTS };
        for attempt in 0..2 * attempts {
            let game = random_game(rules, &mut random, if attempt < attempts { 1 } else { -12 })?;
            if is_puzzle(&game, user)? {
                return Ok(Self { game, is_puzzle: true });
            }
        }
        Ok(Self { game: first, is_puzzle: false })
    }
}

fn random_game(rules: &Rules, random: &mut SplitMix64, lowest_value: i64) -> Result<Game> {
    let mut below = |bound: u64| random.next_u64() % bound;
    let smallest = rules.take.smallest();
    if !rules.kind.has_values() {
        let widen = if lowest_value < 0 && !rules.anywhere {
            rules.take.largest_within(1000).unwrap_or(0)
        } else {
            0
        };
        return Game::with_counts(
            rules.clone(),
            [smallest.saturating_mul(1 + below(2)).saturating_add(9 + below(16 + widen))],
        );
    }
    // Distinct values, so that "the most" is never a matter of taste.
    let len = (6 + below(4)) * smallest.min(MAX_STRETCH);
    let mut deck: Vec<i64> = (lowest_value..=(2 * len as i64).max(20)).collect();
    let coins: Vec<_> = (0..len).map(|_| deck.swap_remove(below(deck.len() as u64) as usize)).collect();
    Game::with_rows(rules.clone(), [coins])
}

fn is_puzzle(start: &Game, user: Player) -> Result<bool> {
    let winnable = !start.is_over() && start.solve()?.outcome().winner() == Some(user);
    if !winnable || !start.rules().kind.has_values() {
        return Ok(winnable);
    }
    for perfect_opponent in [false, true] {
        let mut game = start.clone();
        while let Some(next) = match perfect_opponent && game.to_move() != user {
            true => game.opponent_move(Level::Perfect, 0)?,
            false => game.greedy_move()?,
        } {
            game.advance(next);
        }
        if user.sign() * game.final_margin(0) >= 0 {
            return Ok(false);
        }
    }
    Ok(true)
}
