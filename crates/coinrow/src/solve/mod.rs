//! From a method's values to results: best moves, totals, scores and playouts.

mod budget;
mod choose;
pub(crate) mod counts;
pub(crate) mod fusion;
mod growing;
mod interval;
mod memo;
mod method;
mod outlook;
mod search;
mod stakes;
mod suffix;
mod window;

use crate::game::{Board, Change, Extras, Game, Move, Outcome, Position, ScoredMove, Solution};
use crate::message::{Error, Limit, Result};
pub(crate) use budget::{Budget, check_length, check_memory};
use choose::Reaching;
#[cfg(feature = "read")]
pub(crate) use choose::{Streaming, choose_streaming};
pub(crate) use memo::Memo;
use method::Valued;
pub(crate) use outlook::Outlook;

const MAX_SCORED_MOVES: usize = 2_000_000;
const MAX_PLAYOUT: usize = 10_000_000;

/// Answers questions about one game and every position that can follow it.
pub(crate) struct Solver<'a> {
    board: &'a Board,
    name: &'static str,
    method: Box<dyn method::Method + 'a>,
    budget: Budget,
}

impl<'a> Solver<'a> {
    pub fn new(game: &'a Game) -> Result<Self> {
        Self::reaching(game, Reaching::WholeGame)
    }

    fn reaching(game: &'a Game, reaching: Reaching) -> Result<Self> {
        let mut budget = Budget::default();
        let (name, method) = choose::choose(&game.board, &game.position, reaching, &mut budget)?;
        Ok(Self { board: &game.board, name, method, budget })
    }

    pub fn evaluate<'s>(&'s mut self, at: &'s Position) -> Result<Valued<'s>> {
        self.evaluate_onward(at, None)
    }

    /// Quicker where there are many rows, given the one change since the position that was last evaluated.
    pub fn evaluate_onward<'s>(&'s mut self, at: &'s Position, change: Option<Change>) -> Result<Valued<'s>> {
        Valued::new(at, change, self.board, &mut *self.method, &mut self.budget)
    }

    /// Gets ready to value each position of a legal line.
    pub fn foresee(&mut self, start: &Position, line: &[Move]) {
        self.method.foresee(start, line);
    }

    /// The value and the best move.
    pub fn best(&mut self, at: &Position) -> Result<(i128, Option<Move>)> {
        let mut valued = self.evaluate(at)?;
        Ok((valued.value, valued.best_move()?))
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
        let (mut line, mut change) = (Vec::new(), None);
        while line.len() < most
            && let Some(best) = self.evaluate_onward(&at, change)?.best_move()?
        {
            at.apply(*change.insert(self.board.change(&at, best)));
            line.push(best);
        }
        Ok(line)
    }

    fn final_totals(&mut self, game: &Game, margin: i128) -> Result<(i128, i128)> {
        if !game.rules().shares_the_coins() {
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
            return Err(Limit::ScoredMoves { most: MAX_SCORED_MOVES as u64 }.into());
        }
        let mut valued = self.evaluate(&game.position)?;
        let score = |played| {
            let margin = game.final_margin(valued.score(played)?);
            Ok(ScoredMove {
                played,
                outcome: Outcome::of_margin(margin),
                margin: game.totals().map(|_| margin),
            })
        };
        game.legal_moves().map(score).collect()
    }

    fn playout(&mut self, game: &Game) -> Result<Vec<Move>> {
        let too_long = || Error::from(Limit::Playout { most: MAX_PLAYOUT as u64 });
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
    /// Who wins from here, by how much, and the best move.
    ///
    /// # Cost
    ///
    /// With n coins: O(1) for Game I, and O(n) for Games II and III. Other rules cost from O(1) a
    /// row to a search of every position; the manual's page on methods lists each.
    ///
    /// # Errors
    ///
    /// Only past a [limit](crate::ErrorKind::Limit) on work or memory, which the three games under
    /// their default rules do not have.
    pub fn solve(&self) -> Result<Solution> {
        self.solve_with(Extras::default())
    }

    /// [`Game::solve`], and from the same work every move's score or a whole game.
    ///
    /// # Cost
    ///
    /// That of [`Game::solve`], and a look-up for each move that is scored or tried.
    ///
    /// # Errors
    ///
    /// Those of [`Game::solve`], and past 2,000,000 scored moves or a playout of 10,000,000.
    pub fn solve_with(&self, extras: Extras) -> Result<Solution> {
        // Where coins may be left over, the totals come from playing the game out.
        let is_played_out = extras.playout || !self.rules().shares_the_coins();
        Solver::reaching(self, if is_played_out { Reaching::WholeGame } else { Reaching::Opening })?
            .solve(self, extras)
    }
}

/// The two totals that have this sum and this difference.
pub(crate) fn split(sum: i128, margin: i128) -> (i128, i128) {
    ((sum + margin) / 2, (sum - margin) / 2)
}

/// A lower bound on the length of the game.
pub(crate) fn fewest_moves(game: &Game) -> u128 {
    let rules = game.rules();
    let in_row = |count: u64| match rules.grow {
        Some(_) => 0,
        None => rules.take.largest_within(count).map_or(0, |take| count / take),
    };
    game.counts().map(|count| u128::from(in_row(count))).sum()
}
