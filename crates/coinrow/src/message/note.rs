//! Notes: what was assumed or left out, where the job could still be done.

use super::{ColumnName, Place, Series};
use crate::number::Amount;

/// Something that whoever asked should know about a result. It displays as one sentence;
/// [`Terms`](crate::words::Terms) words it for a front end other than the command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub(crate) remark: Remark,
    pub(crate) place: Option<Place>,
}

impl Note {
    /// The line of text that it is about.
    pub(crate) fn line(&self) -> u64 {
        if let Some(Place::Text { line, .. }) = self.place { line } else { 1 }
    }

    /// Whether it adds nothing to an earlier note.
    pub(crate) fn repeats(&self, said: &Self) -> bool {
        let is_alike = std::mem::discriminant(&self.remark) == std::mem::discriminant(&said.remark);
        is_alike && (self.remark.is_about_style() || self.remark == said.remark && self.line() == said.line())
    }
}

impl From<Remark> for Note {
    fn from(remark: Remark) -> Self {
        Self { remark, place: None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Remark {
    ChoiceMatters { turn: u64, chosen: String, other: String },

    SquaresHaveNoPeriod,
    FibonacciHasNoPeriod,
    NimHasNoPeriod,
    DivisorValuesHaveNoPeriod,
    NoLargestTake { take: String },
    NoMisereProof,
    NoPeriodProved { series: Series, most: u64 },
    NotListed { series: Series, most: u64 },

    ReadAsCount(Amount),
    MayBeCount { count: u64, may_count_games: bool },
    LastMayCount(Amount),
    ReadAsCases,
    ReadAsLabel(Amount),
    ReadAsTitle,
    ReadAsTotal,
    ReadAsBullet,
    ReadAsOneNumber(String, Amount),
    ReadAsSeveral(String),
    DotMayGroup(String, Amount),
    UnknownMark { mark: String, is_unit: bool, guess: Option<&'static str> },
    ReadAsIndex,
    ReadAsAnswer,
    AnswerReadAsGame(String),
    ReadAsAside,
    WordsReadAsLabel,
    MayBeTotal(Amount),
    TotalReadAsCoin,
    StatisticReadAsCoin,
    QuoteSpansLines,
    RecordsLackCoin { label: String, coins: u64, records: u64 },
    MayRepeat,
    CallNotRun(String),
    EmptyCellSkipped,
    NoHeader,
    RecordIsRow,
    CommasSeparate,
    ListsAreRows(usize),
    LabelChosen { chosen: String, labels: Vec<String> },
    LabelledNotRead(String),
    SinglesNotRead,
    OutsideBrackets,
    AfterZeroCount,
    FooterNotRead(ColumnName),
    SizeDiffers { size: u64, listed: u64 },
    More,
}

impl Remark {
    /// Whether it is about how the whole text is written, so that once is enough.
    pub(crate) fn is_about_style(&self) -> bool {
        matches!(
            self,
            Self::ReadAsBullet
                | Self::ReadAsOneNumber(..)
                | Self::DotMayGroup(..)
                | Self::UnknownMark { .. }
                | Self::ReadAsIndex
                | Self::ReadAsAnswer
                | Self::EmptyCellSkipped
                | Self::CommasSeparate
                | Self::LabelChosen { .. }
                | Self::SinglesNotRead
                | Self::CallNotRun(_)
        )
    }
}
