//! Which cases a problem allows.

use super::format::Framing;
use super::{Case, Problem, Subject};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Limits {
    /// The fewest and the most values in a case.
    pub len: (usize, usize),
    pub value: (i64, i64),
    pub rows: Rows,
    /// The most coins side by side, where the values are signs.
    pub longest_run: Option<i64>,
    pub even_len: bool,
    pub odd_sum: bool,
    pub takes: Option<TakeLimits>,
    /// Whether the judge states them. If not, the upper ones are our choice.
    pub stated: bool,
}

/// How many lists of values a case has. Each keeps to the limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rows {
    One,
    Two,
    TwoOfOneLength,
}

/// What the takes in an input stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TakesMean {
    Set,
    /// One number: any take from 1 up to it.
    UpTo,
    /// Two numbers: any take from the one to the other.
    Range,
}

/// For takes that a case brings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TakeLimits {
    pub mean: TakesMean,
    pub count: (usize, usize),
    /// `None` for the case's count of coins.
    pub largest: Option<i64>,
    pub has_one: bool,
    /// How many of them the input leaves out: 1 if it does not write the take of 1.
    pub implied: usize,
    pub ascending: bool,
    /// Whether they may repeat, and be larger than the count.
    pub loose: bool,
}

/// A way to step outside the limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Widening {
    Zeros,
    AnyParity,
    Negatives,
    LargeValues,
    EmptyRow,
    LongerRow,
    LargerCounts,
}

impl Limits {
    pub fn allow(&self, case: &Case) -> bool {
        let Case { values, other_row, takes } = case;
        let takes_fit = |limits: TakeLimits| {
            let largest = limits.largest.unwrap_or(if limits.loose { self.value.1 } else { values[0] });
            (limits.count.0..=limits.count.1).contains(&takes.len())
                && takes.iter().enumerate().all(|(index, take)| {
                    (1..=largest).contains(take) && (limits.loose || !takes[..index].contains(take))
                })
                && (!limits.has_one || takes.contains(&1))
                && (!limits.ascending || takes.is_sorted())
        };
        let row_fits = |values: &[i64]| {
            (self.len.0..=self.len.1).contains(&values.len())
                && values.iter().all(|value| (self.value.0..=self.value.1).contains(value))
                && (!self.even_len || values.len().is_multiple_of(2))
        };
        row_fits(values)
            && (self.rows == Rows::One || row_fits(other_row))
            && (self.rows != Rows::TwoOfOneLength || other_row.len() == values.len())
            && (!self.odd_sum || values.iter().chain(other_row).fold(0, |odd, value| odd ^ (value & 1)) == 1)
            && self.longest_run.is_none_or(|longest| case.runs().iter().all(|&run| run <= longest))
            && self.takes.is_none_or(takes_fit)
    }

    /// The allowed value nearest 0, which shrinking aims for.
    pub fn floor(&self) -> i64 {
        0.clamp(self.value.0, self.value.1)
    }
}

impl Problem {
    /// Whether code may run out of time, stack or memory on this case, and still be right. Where the values
    /// are signs, judges pass a plain search, so their tests hold no more coins than one run can.
    pub(crate) fn may_be_too_large(&self, case: &Case) -> bool {
        self.limits.longest_run.is_some_and(|longest| case.values.iter().sum::<i64>() > longest)
    }

    /// Each way to step outside the limits.
    pub(crate) fn wider_limits(&self) -> Vec<(Widening, Limits)> {
        let limits = self.limits;
        let Limits { len: (fewest, longest), value: (least, most), .. } = limits;
        let mut wider = vec![
            (Widening::Zeros, Limits { value: (least.min(0), most), ..limits }),
            (
                Widening::AnyParity,
                Limits { even_len: false, odd_sum: false, len: (fewest.min(1), longest), ..limits },
            ),
        ];
        if self.subject == Subject::Row {
            wider.push((Widening::Negatives, Limits { value: (least.min(-most), most), ..limits }));
            wider.push((
                Widening::LargeValues,
                Limits { value: (least, most.max(i32::MAX.into())), ..limits },
            ));
            // Where a 0 ends the input, an empty row cannot be written.
            if self.framing != Framing::UntilZero {
                wider.push((Widening::EmptyRow, Limits { len: (0, 0), odd_sum: false, ..limits }));
            }
            wider.push((Widening::LongerRow, Limits { len: (fewest, 2 * longest), ..limits }));
        } else if self.subject != Subject::Signs {
            wider.push((
                Widening::LargerCounts,
                Limits { value: (least, (2 * most).min(i32::MAX.into()).max(most)), ..limits },
            ));
        }
        wider.retain(|each| each.1 != limits);
        wider
    }
}
