//! An error: its cause, and where it lies.

use super::{Advice, BadInput, BadMove, BadRules, Cause, IoFailure, Limit};

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a job could not be done. It displays as one sentence, with the place, the cause and the
/// cure; [`Terms`](crate::words::Terms) words it for a front end other than the command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    cause: Cause,
    game: Option<u64>,
    place: Option<Place>,
    advice: Vec<Advice>,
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

#[cfg(feature = "read")]
impl Place {
    /// The line of a place in text.
    pub(crate) fn line(self) -> u64 {
        if let Self::Text { line, .. } = self { line } else { 1 }
    }
}

/// Each class of cause becomes an error of one kind.
macro_rules! classes {
    ($($class:ident => $kind:ident),*) => {
        $(
            impl From<$class> for Error {
                fn from(cause: $class) -> Self {
                    Self(Box::new(Details { cause: Cause::$kind(cause), game: None, place: None, advice: Vec::new() }))
                }
            }
        )*

        impl Error {
            /// The broad class of the error.
            pub fn kind(&self) -> ErrorKind {
                match self.0.cause {
                    $(Cause::$kind(_) => ErrorKind::$kind),*
                }
            }
        }
    };
}
classes!(BadRules => Rules, BadInput => Input, BadMove => Move, Limit => Limit, IoFailure => Io);

impl Error {
    /// Where the error lies, if it has one place.
    pub fn place(&self) -> Option<Place> {
        self.0.place
    }

    pub(crate) fn cause(&self) -> &Cause {
        &self.0.cause
    }

    /// Which game of a batch it is in, from 1.
    pub(crate) fn game(&self) -> Option<u64> {
        self.0.game
    }

    pub(crate) fn at(mut self, place: Place) -> Self {
        self.0.place = Some(place);
        self
    }

    pub(crate) fn advice(&self) -> &[Advice] {
        &self.0.advice
    }

    pub(crate) fn advising(mut self, advice: impl IntoIterator<Item = Advice>) -> Self {
        self.0.advice.extend(advice);
        self
    }

    pub(crate) fn in_game(mut self, game: u64) -> Self {
        self.0.game = Some(game);
        self
    }
}

impl BadInput {
    pub(crate) fn at(self, place: Place) -> Error {
        Error::from(self).at(place)
    }
}

impl Limit {
    pub(crate) fn at(self, place: Place) -> Error {
        Error::from(self).at(place)
    }
}
