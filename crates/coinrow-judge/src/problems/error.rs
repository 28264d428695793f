//! What can go wrong, as values with their facts. `words` makes them sentences.

use coinrow_code::Language;

use super::Problem;

/// Why a front end could not go on. It says nothing about the code.
pub type Stopped = Box<dyn std::error::Error + Send + Sync>;

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a job could not be done. It displays as one sentence.
#[derive(Debug)]
pub struct Error(pub(crate) Box<Refusal>);

#[derive(Debug)]
pub(crate) enum Refusal {
    Game(coinrow::Error),
    Code(coinrow_code::Error),
    Runner(Stopped),
    /// The failure may be the tools' doing. `got` is what the report would have said of it.
    Doubt {
        cure: String,
        got: String,
    },
    /// A limit of the front end's stops it on this short input.
    NoRoom {
        input: String,
        got: String,
    },
    /// It fails as Python 3 on `input`, and may be meant for Python 2.
    RightAsPython2 {
        input: String,
        got: String,
    },
    /// Code in a write-up that does not compile in the language that it looks like.
    Unlabelled {
        line: usize,
        language: Language,
    },
    HasOwnRules {
        problem: Problem,
    },
    NoProblemShown,
    SeveralProblemsShown {
        problems: Vec<&'static Problem>,
    },
    UnknownProblem {
        name: String,
        closest: Option<&'static str>,
    },
    SeveralProblems {
        name: String,
        problems: Vec<&'static Problem>,
    },
    OtherGame {
        title: &'static str,
    },
    NoTotals,
    FileTooLarge,
    File {
        line: Option<usize>,
        key: String,
        flaw: FileFlaw,
    },
    Input {
        problem: Problem,
        flaw: InputFlaw,
    },
    TooManyOnes {
        line: usize,
        count: i64,
        most: i64,
    },
    MaxCoinsTooLow {
        problem: Problem,
        most: i64,
        needed: i64,
    },
    NoCaseFits {
        problem: Problem,
        most: i64,
    },
    TooLargeForValidator {
        most: u64,
    },
    OnlyDraws {
        problem: Problem,
    },
}

/// What is wrong with a key of a problem file.
#[derive(Debug)]
pub(crate) enum FileFlaw {
    /// In the parser's words.
    NotToml(String),
    LaterVersion,
    EarlierVersion,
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
    TwoWords {
        usual: [&'static str; 2],
    },
    MoveIncomplete {
        usual: &'static str,
    },
    MovesNeedOneRow,
    MovesNeedProgram,
    TooManyMoves {
        most: i64,
    },
    /// The right answer cannot be read back.
    RunsTogether,
    NoWeight,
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

    /// For code that does not show its problem: those that it fits, which may be none.
    pub fn fitting_problems(&self) -> Option<&[&'static Problem]> {
        match &*self.0 {
            Refusal::NoProblemShown => Some(&[]),
            Refusal::SeveralProblemsShown { problems } => Some(problems),
            _ => None,
        }
    }

    /// The library's own error, for a front end that words settings in its own terms.
    pub fn of_game(&self) -> Option<&coinrow::Error> {
        if let Refusal::Game(error) = &*self.0 { Some(error) } else { None }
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

impl From<coinrow_code::Error> for Error {
    fn from(error: coinrow_code::Error) -> Self {
        Refusal::Code(error).into()
    }
}
