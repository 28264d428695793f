//! Notes: what was assumed or left out, where the job could still be done.

use super::{ColumnName, Place, Series};
use crate::number::Amount;

/// Something that whoever asked should know about a result. It displays as one sentence;
/// [`Terms`](crate::words::Terms) words it for a front end other than the command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note(pub(crate) Remark);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Remark {
    ChoiceMatters { turn: u64, chosen: String, other: String },

    SquaresHaveNoPeriod,
    NimHasNoPeriod,
    NoPeriodProved { series: Series, most: u64 },
    NotListed { series: Series, most: u64 },

    ReadAsCount { number: Amount, line: u64 },
    MayBeCount { count: u64, may_count_games: bool },
    ReadAsCases,
    ReadAsLabel { number: Amount, place: Place },
    ReadAsTitle { line: u64 },
    ReadAsTotal { line: u64 },
    ReadAsBullet { line: u64 },
    ReadAsOneNumber { text: String, line: u64, number: Amount },
    ReadAsSeveral { text: String },
    DotMayGroup { text: String, line: u64, number: Amount },
    ReadAsUnit { mark: String, guess: Option<&'static str> },
    ReadAsSeparator { mark: String, guess: Option<&'static str> },
    ReadAsIndex { line: u64 },
    ReadAsAnswer { line: u64 },
    ReadAsAside { place: Place },
    WordsReadAsLabel { line: u64 },
    MayBeTotal { number: Amount, line: u64 },
    TotalReadAsCoin { line: u64 },
    MayRepeat { place: Place },
    CallNotRun { name: String, line: u64 },
    EmptyCellSkipped { place: Place },
    NoHeader { line: u64 },
    RecordIsRow { line: u64 },
    CommasSeparate,
    ListsAreRows { lists: usize, line: u64 },
    LabelChosen { chosen: String, labels: Vec<String> },
    LabelledNotRead { label: String, line: u64 },
    SinglesNotRead { line: u64 },
    OutsideBrackets { line: u64 },
    AfterZeroCount { line: u64 },
    FooterNotRead { line: u64, column: ColumnName },
    SizeDiffers { size: u64, listed: u64 },
    More,
}

impl Remark {
    /// Whether it is about how the whole text is written, so that once is enough.
    pub(crate) fn is_about_style(&self) -> bool {
        matches!(
            self,
            Self::ReadAsBullet { .. }
                | Self::ReadAsOneNumber { .. }
                | Self::DotMayGroup { .. }
                | Self::ReadAsUnit { .. }
                | Self::ReadAsSeparator { .. }
                | Self::ReadAsIndex { .. }
                | Self::ReadAsAnswer { .. }
                | Self::EmptyCellSkipped { .. }
                | Self::LabelChosen { .. }
                | Self::SinglesNotRead { .. }
                | Self::CallNotRun { .. }
        )
    }
}
