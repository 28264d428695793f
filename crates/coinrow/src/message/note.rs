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
    MayBeCount { count: u64 },
    ReadAsLabel { number: Amount, place: Place },
    ReadAsTitle { line: u64 },
    ReadAsTotal { line: u64 },
    ReadAsBullet { line: u64 },
    ReadAsOneNumber { text: String, line: u64, number: Amount },
    ReadAsRows { text: String },
    CommasSeparate,
    ListsAreRows { lists: usize, line: u64 },
    LabelChosen { chosen: String, labels: Vec<String> },
    LabelledNotRead { number: Amount, label: String, line: u64 },
    SinglesNotRead { line: u64 },
    OutsideBrackets { line: u64 },
    AfterZeroCount { line: u64 },
    FooterNotRead { line: u64, column: ColumnName },
    SizeDiffers { size: u64, listed: u64 },
    More(usize),
}
