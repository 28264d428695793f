//! From a method's values to results: best moves, totals, scores and playouts.

mod budget;
mod choose;
pub(crate) mod counts;
pub(crate) mod fusion;
mod growing;
mod interval;
mod method;

mod search;
mod suffix;
mod window;

pub(crate) use budget::{Budget, check_length};

use crate::game::{Board, Extras, Game, Move, Outcome, Position, ScoredMove, Solution};
use crate::message::{Error, Result};
use crate::words::grouped;

const MAX_SCORED_MOVES: usize = 2_000_000;
const MAX_PLAYOUT: usize = 10_000_000;
const STEPS_PER_MOVE_TRIED: u64 = 25;

/// Answers questions about one game and every position that can follow it.
pub(crate) struct Solver<'a> {
    board: &'a Board,
    name: &'static str,
    method: Box<dyn method::Method + 'a>,
    pub budget: Budget,
}

impl<'a> Solver<'a> {
    pub fn new(game: &'a Game) -> Result<Self> {
        let mut budget = Budget::default();
        let (name, method) = choose::choose(&game.board, &game.position, &mut budget)?;
        Ok(Self { board: &game.board, name, method, budget })
    }

    /// The margin that the player to move gains from here on: 1 or -1 in `last-coin`.
    pub fn value(&mut self, at: &Position) -> Result<i128> {
        self.method.value(at, &mut self.budget)
    }

    /// The same, if that player starts with `legal`. Call `value(at)` first.
    pub fn score(&mut self, at: &Position, legal: Move) -> Result<i128> {
        self.budget.spend(STEPS_PER_MOVE_TRIED)?;
        let reply = self.method.value_after(at, self.board.change(at, legal), &mut self.budget)?;
        Ok(self.board.gain(at, legal) - reply)
    }

    /// The value and the best move.
    pub fn best(&mut self, at: &Position) -> Result<(i128, Option<Move>)> {
        let value = self.value(at)?;
        if let Some(found) = self.method.best_move(at) {
            return Ok((value, Some(found)));
        }
        for legal in self.board.moves(at) {
            if self.score(at, legal)? == value {
                return Ok((value, Some(legal)));
            }
        }
        Ok((value, None))
    }

    pub fn solve(&mut self, game: &Game, extras: Extras) -> Result<Solution> {
        let moves = extras.moves.then(|| self.score_all(game)).transpose()?;
        let playout = extras.playout.then(|| self.playout(game)).transpose()?;
        let (value, best_move) = self.best(&game.position)?;
        let margin = game.final_margin(value);
        Ok(Solution {
            kind: game.rules().kind,
            places: self.board.places,
            outcome: Outcome::of_margin(margin),
            totals: game.totals().map(|_| self.final_totals(game, margin)).transpose()?,
            to_move: game.to_move(),
            best_move,
            method: self.name,
            moves,
            playout,
        })
    }

    /// The best move at each of the next `most` turns.
    pub fn best_line(&mut self, game: &Game, most: usize) -> Result<Vec<Move>> {
        let mut at = game.position.clone();
        let mut line = Vec::new();
        while line.len() < most
            && let (_, Some(best)) = self.best(&at)?
        {
            at.apply(self.board.change(&at, best));
            line.push(best);
        }
        Ok(line)
    }

    fn final_totals(&mut self, game: &Game, margin: i128) -> Result<(i128, i128)> {
        if game.rules().leaves_coins() {
            let mut game = game.clone();
            while let (_, Some(best)) = self.best(&game.position)? {
                game.advance(best);
            }
            return Ok(game.totals);
        }
        let left: i128 = (0..game.counts().len()).map(|row| crate::game::sum(game.row(row))).sum();
        Ok(split(game.totals.0 + game.totals.1 + left, margin))
    }

    fn score_all(&mut self, game: &Game) -> Result<Vec<ScoredMove>> {
        if game.legal_moves().nth(MAX_SCORED_MOVES).is_some() {
            let cause = format!(
                "there are more legal moves than the limit of {} for --moves",
                grouped(MAX_SCORED_MOVES as u64)
            );
            return Err(Error::limit(cause, "drop --moves to get the best one"));
        }
        self.value(&game.position)?;
        let score = |played| {
            let margin = game.final_margin(self.score(&game.position, played)?);
            Ok(ScoredMove {
                played,
                outcome: Outcome::of_margin(margin),
                margin: game.totals().map(|_| margin),
            })
        };
        game.legal_moves().map(score).collect()
    }

    fn playout(&mut self, game: &Game) -> Result<Vec<Move>> {
        let too_long = || {
            let cause = format!(
                "the game lasts longer than the limit of {} moves for --playout",
                grouped(MAX_PLAYOUT as u64)
            );
            Error::limit(cause, "drop --playout to get the best move")
        };
        if fewest_moves(game) > MAX_PLAYOUT as u128 {
            return Err(too_long());
        }
        let (_, Some(best)) = self.best(&game.position)? else { return Ok(Vec::new()) };
        let mut next = game.clone();
        next.advance(best);
        let mut line = match self.method.playout(&next.position) {
            Some(line) => line,
            None => self.best_line(&next, MAX_PLAYOUT)?,
        };
        line.insert(0, best);
        if line.len() > MAX_PLAYOUT { Err(too_long()) } else { Ok(line) }
    }
}

impl Game {
    /// First's margin at the end, given the value of the rest to the player to move.
    pub(crate) fn final_margin(&self, value: i128) -> i128 {
        self.totals.0 - self.totals.1 + self.to_move().sign() * value
    }
}

/// The two totals that have this sum and this difference.
pub(crate) fn split(sum: i128, margin: i128) -> (i128, i128) {
    ((sum + margin) / 2, (sum - margin) / 2)
}

/// A lower bound on the length of the game.
fn fewest_moves(game: &Game) -> u128 {
    let rules = game.rules();
    let in_row = |count: u64| match rules.grow {
        Some(_) => 0,
        None => rules.take.largest_within(count).map_or(0, |take| count / take),
    };
    game.counts().map(|count| u128::from(in_row(count))).sum()
}
