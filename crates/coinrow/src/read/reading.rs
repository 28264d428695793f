//! One game as it was read.

use super::fault;
use super::row::{Row, two_long_rows};
use crate::game::{Extras, Game, Outcome, Rules, ScoredMove, Solution};
use crate::message::{Error, ErrorKind, Place, Result};
use crate::solve::split;
use crate::words;

const MAX_NOTES: usize = 8;

/// The rows of a game, before the rules are applied to them.
pub(super) struct Found {
    pub rows: Vec<Row>,
    pub notes: Vec<String>,
    pub place: Place,
}

/// A game that was read, with notes on how.
#[derive(Clone, Debug)]
pub struct Reading {
    /// For a streamed row, a game of its two ends only.
    game: Game,
    streamed: Option<Streamed>,
    notes: Vec<String>,
}

#[derive(Clone, Debug)]
struct Streamed {
    len: u64,
    sum: i128,
    opening_margins: [i128; 2],
}

impl Reading {
    pub(super) fn new(Found { mut rows, mut notes, place }: Found, rules: &Rules) -> Result<Self> {
        if notes.len() > MAX_NOTES {
            let more = notes.len() - MAX_NOTES;
            notes.splice(MAX_NOTES.., [format!("and {more} more like these")]);
        }
        if !rules.kind.has_values() {
            if rows.len() > 1 && rows.iter().any(|row| row.len() != 1) {
                return Err(fault(
                    place,
                    "last-coin takes one count for each row, not lists",
                    "write the rows like 3 4 5",
                ));
            }
            let counts: Vec<_> = rows.iter().flat_map(|row| &row.coins).map(|&bits| bits as u64).collect();
            return Ok(Self { game: Game::with_counts(rules.clone(), counts)?, streamed: None, notes });
        }

        let mut units = Row::default();
        rows.iter_mut().try_for_each(|row| units.match_units(row)).map_err(|error| error.at(place))?;
        rows.iter_mut().try_for_each(|row| row.scale_to(units.places)).map_err(|error| error.at(place))?;
        let streamed = match &mut rows[..] {
            [row] if row.long.is_some() => Streamed::solve(row)?,
            rows if rows.iter().any(|row| row.long.is_some()) => return Err(two_long_rows().at(place)),
            _ => None,
        };
        let rows: Vec<_> = rows.into_iter().map(|row| row.coins).collect();
        Ok(Self { game: Game::with_decimal_rows(rules.clone(), rows, units.places)?, streamed, notes })
    }

    /// Remarks on how the text was read, for whoever wrote it.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// The game. Fails if the row was streamed, and so not kept.
    pub fn into_game(self) -> Result<Game> {
        if self.streamed.is_some() { Err(not_kept()) } else { Ok(self.game) }
    }

    /// The game, or for a streamed row one of just its first and last coins: enough to put its
    /// opening moves into [`words`], but not to solve.
    pub fn preview(&self) -> &Game {
        &self.game
    }

    /// The coins as they were read, like [`words::position`].
    pub fn echo(&self) -> String {
        match &self.streamed {
            None => words::position(&self.game),
            Some(streamed) => format!(
                "Row: {} ({})",
                words::coins(&self.game, self.game.row(0), " "),
                words::coin_count(streamed.len.into())
            ),
        }
    }

    /// Like [`Game::solve_with`], but a streamed row has no playout.
    pub fn solve_with(&self, extras: Extras) -> Result<Solution> {
        let Some(Streamed { sum, opening_margins, .. }) = self.streamed else {
            return self.game.solve_with(extras);
        };
        if extras.playout {
            return Err(not_kept());
        }
        let scored = |(played, margin)| ScoredMove {
            played,
            outcome: Outcome::of_margin(margin),
            margin: Some(margin),
        };
        let moves: Vec<_> = self.game.legal_moves().zip(opening_margins).map(scored).collect();
        let margin = opening_margins[0].max(opening_margins[1]);
        Ok(Solution {
            kind: self.game.rules().kind,
            places: self.game.board.places,
            outcome: Outcome::of_margin(margin),
            totals: Some(split(sum, margin)),
            to_move: self.game.to_move(),
            best_move: moves.iter().find(|each| each.margin == Some(margin)).map(|best| best.played),
            method: "stream",
            moves: extras.moves.then_some(moves),
            playout: None,
        })
    }
}

impl Streamed {
    /// Solves a long row, and leaves just its two ends in it.
    fn solve(row: &mut Row) -> Result<Option<Self>> {
        let (len, stats) = (row.len(), row.stats());
        let Some(long) = row.long.take() else { return Ok(None) };
        let opening_margins = long.digest.opening_margins(&long.head, &row.coins, stats.magnitude())?;
        row.coins.splice(..0, long.head);
        Ok(Some(Self { len, sum: stats.sum, opening_margins }))
    }
}

fn not_kept() -> Error {
    Error::new(
        ErrorKind::Limit,
        "this row was streamed, and its coins were not kept",
        "read it without streaming",
    )
}
