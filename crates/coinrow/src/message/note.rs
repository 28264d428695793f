//! Notes: what was assumed or left out, where the job could still be done.

use super::{Place, Series};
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

    MayBeCount { count: u64, may_count_games: bool },
    ReadAsSeveral(String),
    DotMayGroup(String, Amount),
    MayBeTotal(Amount),
    AfterZeroCount,
}
