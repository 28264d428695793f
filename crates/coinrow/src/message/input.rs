//! Why text is not read as coins.

use crate::number::{Amount, Flaw};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum BadInput {
    NotText,
    NoCoins,
    SeveralGames,
    Number { text: String, flaw: Flaw },
    TooManyPlaces { places: u8 },
    TooLargeWhenScaled { places: u8 },
    MixedUnits(Option<char>, Option<char>),
    MaybeThousands(String),
    MissingCoin { separator: char },
    UnclosedComment,
    Unclosed { open: char, close: char },
    WrongCloser { open: char, close: char, found: char },
    Unaccounted,
    NotACount(Amount),
    WrongCount { promised: Amount, found: u64, is_labelled: bool },
    MoreThanPromised(Amount),
    CountWithoutCoins(Amount),
    TooFewGames { promised: Amount, found: u64 },
    AfterLastGame(Amount),
    IndexOutOfOrder { found: u64, expected: u64 },
    OneRowOrTwo,
    CoinOrTitle(Amount),
    OutsideRow(Amount),
    PartlyBracketed,
    BracketedAmongPlain,
    CoinBesideRow,
    NestedRows,
    ListsForCounts,
    TwoLongRows,
    SeveralLabels(Vec<String>),
    ColumnWithoutTable(String),
    SeveralColumns { count: usize, columns: Vec<ColumnName> },
    NoSuchColumn { wanted: String, is_repeated: bool, columns: Vec<ColumnName> },
    ExtraCells,
    EmptyCell,
}

/// Another way to read a text that gave an error.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Advice {
    Auto,
    Plain,
    Lines,
    Counted,
    Cases,
    Column(String),
    /// A word above the numbers, which makes them a column of cells.
    Header,
    /// A layout may help, but none was tried.
    TooLongToTry,
    /// This encoding was only a guess.
    Encoding(&'static str),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ColumnName {
    /// From 1.
    pub number: usize,
    pub header: Option<String>,
}
