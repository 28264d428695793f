//! Moves and players.

use std::fmt;

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// Makes the opening move.
    First,
    /// Replies to it.
    Second,
}

impl Player {
    /// The opponent.
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// Turns this player's margin into first's, or back.
    pub(crate) fn sign(self) -> i128 {
        match self {
            Self::First => 1,
            Self::Second => -1,
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::First => "first",
            Self::Second => "second",
        })
    }
}

/// Where in a row a move takes its coins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Side {
    /// The left end. Taking a whole row counts as left.
    Left,
    /// The right end.
    Right,
    /// From this coin on, counting from 0: a circle's opening, or a take from anywhere.
    At(usize),
    /// `last-coin`, where all coins are alike and a move names no end.
    Unnamed,
}

/// A move: some adjacent coins from one row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Move {
    /// The row, counting from 0.
    pub row: usize,
    /// Where in the row.
    pub side: Side,
    /// How many coins.
    pub take: u64,
}

impl Move {
    /// A move. [`Game::play`](crate::Game::play) checks that it is legal.
    pub fn new(row: usize, side: Side, take: u64) -> Self {
        Self { row, side, take }
    }
}
