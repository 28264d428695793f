//! Words for the moves of a position whose coins may not all be at hand.

use crate::game::{Game, Move, Outcome};

/// Names the legal moves of one position. Unlike a [`Game`], a streamed row has these too.
#[derive(Clone, Copy, Debug)]
pub struct Labels<'a>(&'a Game);

impl<'a> From<&'a Game> for Labels<'a> {
    fn from(game: &'a Game) -> Self {
        Self(game)
    }
}

impl Labels<'_> {
    /// Like [`Game::notation`].
    pub fn notation(self, played: Move) -> String {
        self.0.notation(played)
    }

    /// Like [`taken`](super::taken).
    pub fn taken(self, played: Move) -> String {
        super::taken(self.0, played)
    }

    /// Like [`prospect`](super::prospect).
    pub fn prospect(self, outcome: Outcome, margin: Option<i128>) -> String {
        super::prospect(self.0, outcome, margin)
    }
}
