//! Released forms that have a better one. They keep working.

use crate::analysis::{Deal, ValuesLine};
use crate::game::{Game, Move, Player, Rules};
use crate::message::Result;
#[cfg(feature = "read")]
use crate::read::Reading;

impl Game {
    /// [`Deal::new`], as the game and whether it is a puzzle.
    ///
    /// # Errors
    ///
    /// Those of [`Deal::new`].
    #[deprecated(note = "use `Deal::new`, whose result names its parts")]
    pub fn deal(rules: &Rules, user: Player, seed: u64) -> Result<(Self, bool)> {
        let Deal { game, is_puzzle } = Deal::new(rules, user, seed)?;
        Ok((game, is_puzzle))
    }

    /// [`Game::line_of_values`], as the moves and the note's sentence.
    ///
    /// # Errors
    ///
    /// Those of [`Game::line_of_values`].
    #[deprecated(note = "use `Game::line_of_values`, whose result names its parts")]
    pub fn parse_line_values(&self, text: &str) -> Result<(Vec<Move>, Option<String>)> {
        let ValuesLine { moves, note } = self.line_of_values(text)?;
        Ok((moves, note.map(|note| note.to_string())))
    }
}

#[cfg(feature = "read")]
impl Reading {
    /// [`Reading::noted`], as sentences.
    #[deprecated(note = "use `Reading::noted`, whose notes any front end can word")]
    pub fn notes(&self) -> &[String] {
        self.worded_notes.get_or_init(|| self.noted().iter().map(ToString::to_string).collect())
    }

    /// The game, or for a streamed row one of just its first and last coins. Solving that one
    /// gives a wrong answer for the row.
    #[deprecated(note = "use `Reading::game` to solve, and `Reading::labels` to word the opening moves")]
    pub fn preview(&self) -> &Game {
        self.shown()
    }
}
