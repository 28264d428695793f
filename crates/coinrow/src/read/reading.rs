//! One game as it was read.

use super::row::Row;
use super::tokens::Tokens;
use super::value::Value;
use crate::game::{Extras, Game, Solution};
use crate::message::{BadInput, Limit, Note, Result};
use crate::stream::Streamed;

/// A game that was read, with notes on how.
#[derive(Clone, Debug)]
pub struct Reading {
    /// For a streamed row, a game of its two ends only.
    shown: Game,
    streamed: Option<Streamed>,
    notes: Vec<Note>,
}

impl From<Game> for Reading {
    /// For a game that something else has read.
    fn from(game: Game) -> Self {
        Self { shown: game, streamed: None, notes: Vec::new() }
    }
}

impl Reading {
    pub(super) fn new(mut coins: Value, mut notes: Vec<Note>, tokens: &mut Tokens) -> Result<Self> {
        coins.check()?;
        notes.extend(tokens.scanner.style.doubt.take());
        let rules = &tokens.settings.rules;
        let Value { mut rows, start: place, .. } = coins;
        if rows.len() > 1 {
            if !rules.kind.has_values() && rows.iter().any(|row| row.len() != 1) {
                return Err(BadInput::ListsForCounts.at(place));
            }
            if rows.iter().any(|row| row.coins.is_long()) {
                return Err(BadInput::TwoLongRows.at(place));
            }
        }
        let mut units = Row::default();
        rows.iter().try_for_each(|row| units.match_units(row)).map_err(|error| error.at(place))?;
        rows.iter_mut().try_for_each(|row| row.scale_to(units.places)).map_err(|error| error.at(place))?;

        let (mut kept, mut streamed) = (Vec::with_capacity(rows.len()), None);
        for row in rows {
            let (coins, solved) = row.coins.finish()?;
            kept.push(coins);
            streamed = solved;
        }
        let shown = if rules.kind.has_values() {
            Game::with_decimal_rows(rules.clone(), kept, units.places)?
        } else {
            let counts: Vec<_> = kept.iter().flatten().map(|&bits| bits as u64).collect();
            Game::with_counts(rules.clone(), counts)?
        };
        Ok(Self { shown, streamed, notes })
    }

    /// Notes on how the text was read, for whoever wrote it.
    pub fn noted(&self) -> &[Note] {
        &self.notes
    }

    /// The game.
    ///
    /// # Errors
    ///
    /// If the row was streamed, and so not kept.
    pub fn game(&self) -> Result<&Game> {
        if self.streamed.is_some() { Err(Limit::Streamed.into()) } else { Ok(&self.shown) }
    }

    /// The game, to keep or to play.
    ///
    /// # Errors
    ///
    /// Those of [`Reading::game`].
    pub fn into_game(self) -> Result<Game> {
        self.game()?;
        Ok(self.shown)
    }

    /// Like [`Game::solve_with`], and for a streamed row too.
    ///
    /// # Cost
    ///
    /// That of [`Game::solve_with`]. A streamed row was solved as it was read.
    ///
    /// # Errors
    ///
    /// Those of [`Game::solve_with`], and for the playout of a streamed row.
    pub fn solve_with(&self, extras: Extras) -> Result<Solution> {
        match &self.streamed {
            Some(streamed) => streamed.solution(&self.shown, extras),
            None => self.shown.solve_with(extras),
        }
    }

    /// A game to put into words, and never to solve.
    pub(crate) fn shown(&self) -> &Game {
        &self.shown
    }

    pub(crate) fn streamed_len(&self) -> Option<u64> {
        self.streamed.as_ref().map(|streamed| streamed.len)
    }
}
