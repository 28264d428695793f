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
    AssignAfterNumbers,
    NotACount(Amount),
    WrongCount { promised: Amount, found: u64, cure: CountCure },
    OneRowOrTwo,
    CoinOrTitle(Amount),
    OutsideRow(Amount),
    PartlyBracketed,
    BracketedInColumn,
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

/// What else a count that does not fit may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CountCure {
    GiveValues,
    MaybeCoin,
    MaybeCoinOrGames,
    NotCounted,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ColumnName {
    /// From 1.
    pub number: usize,
    pub header: Option<String>,
}
