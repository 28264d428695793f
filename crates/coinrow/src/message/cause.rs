//! Why rules, moves and jobs are refused. A `String` is what someone typed, or a move or a take
//! set as they would type it.

use super::{BadInput, Setting};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    Rules(BadRules),
    Input(BadInput),
    Move(BadMove),
    Limit(Limit),
    Io(IoFailure),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum BadRules {
    UnknownGame(String),
    UnknownGrowth(String),
    UnknownScore(String),
    UnknownOpponent(String),
    UnknownLevel(String),
    UnknownLayout(String),
    UnknownEncoding(String),
    UnknownSetting { name: String, known: &'static [Setting] },
    NotOnOrOff { setting: Setting, text: String },
    UnknownVectors { name: String, known: &'static [&'static str] },
    NotATake(String),
    EmptyRange { low: u64, high: u64 },
    TakeOfZero,
    NoTakes,
    BadBase,
    MisereWithValues { game: &'static str },
    AnywhereWithValues { game: &'static str },
    AnywhereWithGrowth,
    DivisorsWithValues { game: &'static str },
    NeedsValues(Setting),
    RemainingInCircle,
    RemainingInRows { rows: usize },
    AgainstOnlySolves,
    CircleWithOneEnd { game: &'static str, has_values: bool },
    CircleOfRows { rows: usize },
    GrowthWithoutLimit { take: String },
    CountsForValues { game: &'static str },
    ValuesForCounts,
    LineValuesWithoutValues,
    MarginsWithoutValues,
    NoTable(Obstacle),
    NoGrundyValues,
    NoMisereTheory,
    NoSuchCell { entry: String, size: usize, is_square: bool, has_limits: bool },
}

/// What keeps a game from having a simple table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    SeveralRows,
    GrowingLimit,
    Circle,
    Splits,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BadMove {
    pub typed: String,
    pub flaw: MoveFlaw,
    /// The first legal moves, written as the bad one was.
    pub legal: Vec<String>,
    pub has_more: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveFlaw {
    NotAMove,
    NoSuchRow,
    NoSuchCoin,
    RowMissing,
    SideMissing,
    Illegal,
    NoSuchValues,
}

/// `most` is the limit that was passed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Limit {
    Steps { most: u64 },
    Positions { most: u64 },
    Memory { megabytes: u64 },
    Length { len: u64, most: u64, job: Job },
    NoPeriod { most: u64 },
    ScoredMoves { most: u64 },
    Playout { most: u64 },
    GreedyLine { most: u64 },
    LineReadings { most: u64 },
    TableSize { len: u64, most: u64 },
    Streamed,
    TokenLength { start: String, most: u64 },
    Nesting { most: u64 },
    Items { most: u64 },
    Rows { most: u64 },
    LinesWithoutCoins { most: u64 },
    TableBytes { mebibytes: u64 },
}

/// Work that has a limit on the length of its row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Job {
    AgainstGreedy,
    Circle,
    CircleWithTakes,
    EitherEndWithTakes,
    GrowingLimit,
    ListOfOutcomes,
    EitherEndRemaining,
    Divisors,
    Primes,
    AnywhereWithoutPeriod,
    MisereAnywhere,
}

/// What a period is the period of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Series {
    Outcomes,
    GrundyValues,
}

/// A `String` here is the system's own account.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum IoFailure {
    Read(String),
    FileShrank,
    Spool(String),
}
