//! What a game is, said once: the rules, the moves and their notation, and a game in progress.

mod board;
mod moves;
mod named_takes;
mod notation;
mod rules;
mod solution;
mod take;

use std::sync::Arc;

pub(crate) use board::{Board, Change, Position, Span, sum};
pub use moves::{Move, Player, Side};
pub(crate) use named_takes::{Named, fibonacci_numbers};
pub(crate) use notation::{refuse_move, split_line};
pub use rules::{Grow, Kind, Rules, Score};
pub use solution::{Extras, Outcome, ScoredMove, Solution};
pub use take::TakeSet;

use crate::message::{BadInput, BadRules, Job, Limit, MoveFlaw, Result};
use crate::number::{Amount, MAX_PLACES};

/// Listing a count's divisors costs its square root.
const MAX_DIVIDED: u64 = 1_000_000_000_000;

/// Rules, coins, and the moves played so far. Clones share the coins, so keeping a clone is
/// the way to undo.
#[derive(Clone, Debug)]
pub struct Game {
    pub(crate) board: Arc<Board>,
    pub(crate) position: Position,
    pub(crate) totals: (i128, i128),
    pub(crate) moves_played: u64,
}

impl Game {
    /// Game I: take 1 or 2 of `count` coins; whoever takes the last wins.
    pub fn last_coin(count: u64) -> Self {
        Self::start(Board::new(Rules::new(Kind::LastCoin), Vec::new(), 0), vec![count])
    }

    /// Game II: take 1 or 2 coins from the left; the larger total wins.
    pub fn one_end(coins: impl Into<Vec<i64>>) -> Self {
        Self::start_valued(Rules::new(Kind::OneEnd), vec![coins.into()], 0)
    }

    /// Game III: take one coin from either end; the larger total wins.
    pub fn either_end(coins: impl Into<Vec<i64>>) -> Self {
        Self::start_valued(Rules::new(Kind::EitherEnd), vec![coins.into()], 0)
    }

    /// A `last-coin` game under any rules, with a count for each row.
    ///
    /// # Errors
    ///
    /// If the rules are not [valid](Rules::validate), are for a game with values, or make a circle
    /// of several rows; and past 10¹² coins where a move takes a divisor.
    pub fn with_counts(rules: Rules, counts: impl Into<Vec<u64>>) -> Result<Self> {
        let mut counts = counts.into();
        rules.validate_rows(counts.len())?;
        if rules.kind.has_values() {
            return Err(BadRules::CountsForValues { game: rules.kind.name() }.into());
        }
        let len = counts.iter().copied().fold(0, u64::saturating_add);
        if rules.take.is_divisors() && len > MAX_DIVIDED {
            return Err(Limit::Length { len, most: MAX_DIVIDED, job: Job::Divisors }.into());
        }
        if counts.is_empty() {
            counts.push(0);
        }
        Ok(Self::start(Board::new(rules, Vec::new(), 0), counts))
    }

    /// A `one-end` or `either-end` game under any rules, with the values in each row.
    ///
    /// # Errors
    ///
    /// If the rules are not [valid](Rules::validate), are for `last-coin`, or need one row and
    /// there are several.
    pub fn with_rows(rules: Rules, rows: impl Into<Vec<Vec<i64>>>) -> Result<Self> {
        Self::with_decimal_rows(rules, rows, 0)
    }

    /// Like [`Game::with_rows`], for coins that were scaled up by `places` decimal places, at
    /// most 9. Results stay scaled, except in words, in JSON and through [`Game::amount`].
    ///
    /// # Errors
    ///
    /// Those of [`Game::with_rows`], and for more than 9 places.
    pub fn with_decimal_rows(rules: Rules, rows: impl Into<Vec<Vec<i64>>>, places: u8) -> Result<Self> {
        let mut rows = rows.into();
        rules.validate_rows(rows.len())?;
        if !rules.kind.has_values() {
            return Err(BadRules::ValuesForCounts.into());
        }
        if places > MAX_PLACES {
            return Err(BadInput::TooManyPlaces { places }.into());
        }
        if rows.is_empty() {
            rows.push(Vec::new());
        }
        Ok(Self::start_valued(rules, rows, places))
    }

    fn start_valued(rules: Rules, rows: Vec<Vec<i64>>, places: u8) -> Self {
        let lengths = rows.iter().map(|row| row.len() as u64).collect();
        Self::start(Board::new(rules, rows, places), lengths)
    }

    fn start(board: Board, lengths: Vec<u64>) -> Self {
        let position = board.opening(lengths);
        Self { board: Arc::new(board), position, totals: (0, 0), moves_played: 0 }
    }

    /// The legal moves: by row, then from left to right, then by the number of coins.
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> + '_ {
        self.board.moves(&self.position)
    }

    /// Whether the player to move has no legal move.
    pub fn is_over(&self) -> bool {
        self.legal_moves().next().is_none()
    }

    /// Plays a move.
    ///
    /// # Cost
    ///
    /// O(1), after one pass over the coins the first time that a move takes over 16.
    ///
    /// # Errors
    ///
    /// If the move is illegal. Nothing changes then, and the error lists the legal moves.
    pub fn play(&mut self, wanted: Move) -> Result<()> {
        let legal = self.check(wanted)?;
        self.advance(legal);
        Ok(())
    }

    /// Reads moves separated by commas or spaces, and checks that each is legal in its turn.
    ///
    /// ```
    /// let mut game = coinrow::Game::either_end([3, 2, 10, 4]);
    /// for played in game.parse_line("R, right")? {
    ///     game.play(played)?;
    /// }
    /// assert_eq!(game.totals(), Some((4, 10)));
    /// # Ok::<(), coinrow::Error>(())
    /// ```
    ///
    /// # Cost
    ///
    /// That of playing the moves.
    ///
    /// # Errors
    ///
    /// At the first move that is malformed or illegal, with its [turn](crate::Place::Turn).
    pub fn parse_line(&self, text: &str) -> Result<Vec<Move>> {
        notation::parse_line(self, text)
    }

    /// The game after a line that [`Game::parse_line`] reads.
    ///
    /// # Errors
    ///
    /// Those of [`Game::parse_line`].
    pub fn after(&self, line: &str) -> Result<Self> {
        let mut later = self.clone();
        self.parse_line(line)?.into_iter().for_each(|legal| later.advance(legal));
        Ok(later)
    }

    /// A move as [`Game::parse_line`] reads it.
    pub fn notation(&self, written: Move) -> String {
        notation::notation(self, written)
    }

    /// The move as `legal_moves` lists it, or the error that lists them.
    pub(crate) fn check(&self, wanted: Move) -> Result<Move> {
        let name = |written| self.notation(written);
        let legal = self.board.legal(&self.position, wanted);
        legal.ok_or_else(|| refuse_move(self, &name(wanted), MoveFlaw::Illegal, name))
    }

    pub(crate) fn advance(&mut self, legal: Move) {
        let gain = self.board.gain(&self.position, legal);
        match self.to_move() {
            Player::First => self.totals.0 += gain,
            Player::Second => self.totals.1 += gain,
        }
        self.position.apply(self.board.change(&self.position, legal));
        self.moves_played += 1;
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        &self.board.rules
    }

    /// Whose turn it is.
    pub fn to_move(&self) -> Player {
        if self.moves_played.is_multiple_of(2) { Player::First } else { Player::Second }
    }

    /// What first and second have scored so far. `None` in `last-coin`.
    pub fn totals(&self) -> Option<(i128, i128)> {
        self.rules().kind.has_values().then_some(self.totals)
    }

    /// How many coins are left in each row.
    pub fn counts(&self) -> impl ExactSizeIterator<Item = u64> + '_ {
        self.position.spans.iter().map(|span| span.len)
    }

    /// The values left in a row. Empty in `last-coin`, and for a row that does not exist.
    pub fn row(&self, row: usize) -> &[i64] {
        self.position.spans.get(row).map_or(&[], |&span| self.board.coins(row, span))
    }

    /// The values that a move would take. Empty in `last-coin`, and for an illegal move.
    pub fn coins_taken(&self, wanted: Move) -> &[i64] {
        let legal = self.board.legal(&self.position, wanted);
        legal.map_or(&[], |legal| self.board.coins(legal.row, self.board.taken(&self.position, legal)))
    }

    /// Whether the row is a circle that no move has opened yet.
    pub fn is_joined(&self) -> bool {
        self.position.joined
    }

    /// The decimal places by which coins, totals and margins are scaled up.
    pub fn decimal_places(&self) -> u8 {
        self.board.places
    }

    /// First's margin at the end, given the value of the rest to the player to move.
    pub(crate) fn final_margin(&self, value: i128) -> i128 {
        self.totals.0 - self.totals.1 + self.to_move().sign() * value
    }

    /// A coin, total or margin of this game, ready to display with its decimal places.
    pub fn amount(&self, units: impl Into<i128>) -> Amount {
        Amount { units: units.into(), places: self.board.places }
    }
}
