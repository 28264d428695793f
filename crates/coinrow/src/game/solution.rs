//! What solving a game gives.

use std::fmt;

use super::{Kind, Move, Player};

/// How a game ends for the first player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// First wins.
    Win,
    /// Second wins.
    Loss,
    /// The totals are equal.
    Draw,
}

impl Outcome {
    pub(crate) fn of_margin(margin: i128) -> Self {
        match margin {
            1.. => Self::Win,
            0 => Self::Draw,
            _ => Self::Loss,
        }
    }

    /// Who wins, unless it is a draw.
    pub fn winner(self) -> Option<Player> {
        match self {
            Self::Win => Some(Player::First),
            Self::Loss => Some(Player::Second),
            Self::Draw => None,
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Win => "win",
            Self::Loss => "loss",
            Self::Draw => "draw",
        })
    }
}

/// What to work out besides the result. The default is nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Extras {
    pub(crate) moves: bool,
    pub(crate) playout: bool,
}

impl Extras {
    /// Scores every legal move, for [`Solution::moves`].
    #[must_use]
    pub fn with_moves(self, moves: bool) -> Self {
        Self { moves, ..self }
    }

    /// Finds a whole optimal game, for [`Solution::playout`].
    #[must_use]
    pub fn with_playout(self, playout: bool) -> Self {
        Self { playout, ..self }
    }
}

/// A legal move, and where perfect play leads after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ScoredMove {
    /// The move.
    pub played: Move,
    /// The outcome for first.
    pub outcome: Outcome,
    /// First's total minus second's. `None` in `last-coin`.
    pub margin: Option<i128>,
}

/// The result of perfect play by both sides. Totals include the coins already taken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub(crate) kind: Kind,
    pub(crate) places: u8,
    pub(crate) outcome: Outcome,
    pub(crate) totals: Option<(i128, i128)>,
    pub(crate) to_move: Player,
    pub(crate) best_move: Option<Move>,
    pub(crate) method: &'static str,
    pub(crate) moves: Option<Vec<ScoredMove>>,
    pub(crate) playout: Option<Vec<Move>>,
}

impl Solution {
    /// The outcome for first.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// Whether first wins outright. A draw gives `false`.
    pub fn first_will_win(&self) -> bool {
        self.outcome == Outcome::Win
    }

    /// First's total and second's. `None` in `last-coin`.
    pub fn totals(&self) -> Option<(i128, i128)> {
        self.totals
    }

    /// First's total minus second's. `None` in `last-coin`.
    pub fn margin(&self) -> Option<i128> {
        self.totals.map(|(first, second)| first - second)
    }

    /// Whose turn it is in the position that was solved.
    pub fn to_move(&self) -> Player {
        self.to_move
    }

    /// The optimal move in the lowest row, then on the left, then of the fewest coins.
    /// `None` when the game is over.
    pub fn best_move(&self) -> Option<Move> {
        self.best_move
    }

    /// A short name of the method that was used. Names may change between releases.
    pub fn method(&self) -> &'static str {
        self.method
    }

    /// Every legal move with its result, if [`Extras::with_moves`] asked for them.
    pub fn moves(&self) -> Option<&[ScoredMove]> {
        self.moves.as_deref()
    }

    /// One whole optimal game that starts with the best move, if [`Extras::with_playout`]
    /// asked for it.
    pub fn playout(&self) -> Option<&[Move]> {
        self.playout.as_deref()
    }
}
