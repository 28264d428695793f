//! What can go wrong, or needs a note, as values with their facts. `words` makes them sentences.

use std::time::Duration;

use crate::problems::{Problem, Widening};
use crate::runner::Stopped;
use crate::trial::Failure;

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a job could not be done. It displays as one sentence.
#[derive(Debug)]
pub struct Error(pub(crate) Box<Refusal>);

#[derive(Debug)]
pub(crate) enum Refusal {
    Game(coinrow::Error),
    Runner(Stopped),
    UnknownProblem { name: String, closest: Option<&'static str> },
    SeveralProblems { name: String, problems: Vec<&'static Problem> },
    OtherGame { title: &'static str },
    NoTotals,
    File { line: Option<usize>, key: String, flaw: FileFlaw },
    Input { problem: Problem, flaw: InputFlaw },
    TooManyOnes { line: usize, count: i64, most: i64 },
    MaxCoinsTooLow { problem: Problem, most: i64, needed: i64 },
    NoCaseFits { problem: Problem, most: i64 },
    OnlyDraws { problem: Problem },
}

/// What is wrong with a key of a problem file.
#[derive(Debug)]
pub(crate) enum FileFlaw {
    /// In the parser's words.
    NotToml(String),
    LaterVersion,
    Twice,
    UnknownKey {
        closest: Option<&'static str>,
        known: &'static [&'static str],
    },
    Missing {
        example: &'static str,
    },
    WrongType {
        example: &'static str,
    },
    NotAChoice {
        text: String,
        names: &'static [&'static str],
    },
    Backwards,
    OutOfBounds {
        least: i64,
        most: i64,
    },
    Rules(coinrow::Error),
    /// It has a meaning only with this.
    Needs(&'static str),
    TakesAndTake,
    RowsOfValues,
    NotAName,
    NotOneArgument,
    ZeroCannotEnd,
    UnpairedBrace,
    UnknownField {
        field: String,
        known: Vec<&'static str>,
    },
    TextInInput(String),
    InputIncomplete {
        usual: String,
    },
    ConstantAnswer {
        known: Vec<&'static str>,
    },
    Winners,
    NoCaseFits,
    PastTheSolver(Error),
    BadSample {
        number: usize,
        error: Error,
    },
    SampleOutsideLimits {
        number: usize,
    },
    WrongSample {
        number: usize,
        right: String,
    },
}

/// Why some text is not a problem's input.
#[derive(Debug)]
pub(crate) enum InputFlaw {
    Empty,
    EndsEarly { line: usize, wanted: Wanted },
    BadWord { line: usize, word: String, wanted: Wanted },
    Surplus { line: usize, word: String },
    NotAnArgument { case: usize },
}

/// What a number in the input stands for.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Wanted {
    CaseCount,
    Len,
    Value,
    Count,
    Sign,
    TakeCount,
    Take,
}

impl Error {
    /// Whether it is about a name that is like no problem's.
    pub fn is_unknown_name(&self) -> bool {
        matches!(*self.0, Refusal::UnknownProblem { closest: None, .. })
    }

    /// For a file that we wrote ourselves, and that the user cannot mend.
    pub(crate) fn without_file(self) -> Self {
        match *self.0 {
            Refusal::File { flaw: FileFlaw::PastTheSolver(error), .. } => error,
            other => other.into(),
        }
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self(Box::new(refusal))
    }
}

impl From<coinrow::Error> for Error {
    fn from(error: coinrow::Error) -> Self {
        Refusal::Game(error).into()
    }
}

/// Something that a check found, and that is no fault. It displays as one sentence.
#[derive(Clone, Debug)]
pub struct Note(pub(crate) Remark);

#[derive(Clone, Debug)]
pub(crate) enum Remark {
    DiffersOnDraws { win: String, loss: String },
    ShrinkingCutShort,
    GradingCutShort { left: usize },
    LimitsAreOurs { limits: String },
    FirstAlwaysWins,
    EndedInFunction,
    ReturnedNothing,
    FarOverTime { took: Duration, allowed: u64 },
    GrowsTooFast { factor: f64, allowed: f64 },
    Fails { circumstances: Circumstances, input: String, failure: Failure },
}

/// Why a failure is no fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Circumstances {
    NoLimitStated,
    Unconfirmed,
    Disputed,
    GivenOutsideLimits,
    Beyond(Widening),
}
