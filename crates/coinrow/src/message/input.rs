//! Why text is not read as coins.

use super::Setting;
use crate::number::{Amount, Flaw, Unit};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum BadInput {
    NotText,
    NoCoins,
    SeveralGames,
    Number { text: String, flaw: Flaw },
    TooManyPlaces { places: u8 },
    TooLargeWhenScaled { places: u8 },
    MixedUnits(Option<Unit>, Option<Unit>),
    MixedSeparators(char, char),
    MaybeThousands(String),
    MaybeDecimal(String),
    LoneComma,
    LoneMarker,
    SemicolonInList,
    Call(String),
    SizeDiffers { size: u64, listed: u64 },
    MissingCoin { separator: char },
    UnclosedComment,
    Unclosed { open: char, close: char },
    WrongCloser { open: char, close: char, found: char },
    NoShape,
    NotACount(Amount),
    WrongCount { promised: Amount, found: u64 },
    MoreThanPromised(Amount),
    CountWithoutCoins(Amount),
    TooFewGames { promised: Amount, found: u64 },
    AfterLastGame(Amount),
    IndexOutOfOrder { found: u64, expected: u64 },
    OneRowOrTwo,
    CountOfSeveral(String),
    NotTheCoins(String),
    HeadingAmongCoins,
    HeaderOrTitle,
    TitleOrCoin,
    OutsideRow(Amount),
    SeveralRowsOnLine,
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
    HeaderOrRecord,
    RepeatedHeader,
    QuoteSpansLines,
    RecordIsResult(String),
    RecordAfterEnd { end: u64 },
}

/// Another way to read a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Way {
    Auto,
    Plain,
    Lines,
    Counted,
    Cases,
    Column(String),
}

impl Way {
    /// The setting, with its value.
    pub fn setting(&self) -> (Setting, &str) {
        match self {
            Self::Auto => (Setting::Layout, "auto"),
            Self::Plain => (Setting::Layout, "plain"),
            Self::Lines => (Setting::Layout, "lines"),
            Self::Counted => (Setting::Layout, "counted"),
            Self::Cases => (Setting::Layout, "cases"),
            Self::Column(column) => (Setting::Column, column),
        }
    }
}

/// What such a way gives.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Preview {
    /// The first coins of the first game.
    pub first: String,
    pub games: u64,
}

/// What may cure an error in a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Advice {
    Tried(Way, Preview),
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
