//! Errors: each one says the place, the cause and the cure.

use std::fmt;

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a job could not be done. It displays as one sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    game: Option<u64>,
    place: Option<Place>,
    cause: String,
    cure: String,
}

/// The broad class of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The rules are malformed, or do not fit each other or the job.
    Rules,
    /// The coins are malformed or ambiguous.
    Input,
    /// A move is malformed or illegal.
    Move,
    /// The job is past a stated limit.
    Limit,
    /// A file or pipe failed.
    Io,
}

/// Where an [`Error`] lies. Everything counts from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Place {
    /// A character in text.
    Text {
        /// Its line.
        line: u64,
        /// Its column, in characters.
        column: u64,
    },
    /// One of the arguments that hold the coins.
    Argument(usize),
    /// A turn in a line of moves.
    Turn(u64),
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, cause: impl Into<String>, cure: impl Into<String>) -> Self {
        let (cause, cure) = (cause.into(), cure.into());
        Self(Box::new(Details { kind, game: None, place: None, cause, cure }))
    }

    pub(crate) fn rules(cause: impl Into<String>, cure: impl Into<String>) -> Self {
        Self::new(ErrorKind::Rules, cause, cure)
    }

    pub(crate) fn limit(cause: impl Into<String>, cure: impl Into<String>) -> Self {
        Self::new(ErrorKind::Limit, cause, cure)
    }

    pub(crate) fn at(mut self, place: Place) -> Self {
        self.0.place = Some(place);
        self
    }

    #[cfg(feature = "read")]
    pub(crate) fn in_game(mut self, game: u64) -> Self {
        self.0.game = Some(game);
        self
    }

    /// The broad class of the error.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// Where the error lies, if it has one place.
    pub fn place(&self) -> Option<Place> {
        self.0.place
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.0.game, self.0.place) {
            (Some(game), Some(place)) => write!(f, "game {game}, {place}: ")?,
            (Some(game), None) => write!(f, "game {game}: ")?,
            (None, Some(place)) => write!(f, "{place}: ")?,
            (None, None) => {}
        }
        write!(f, "{}; {}", self.0.cause, self.0.cure)
    }
}

impl std::error::Error for Error {}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text { line, column } => write!(f, "line {line}, column {column}"),
            Self::Argument(number) => write!(f, "coin argument {number}"),
            Self::Turn(turn) => write!(f, "turn {turn}"),
        }
    }
}
