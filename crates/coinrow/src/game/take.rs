//! Take sets: how many coins a move may take.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::message::{BadRules, Error, Result};
use crate::number::folded;

/// What may stand between the ends of a range.
const RANGE_LINKS: [&str; 6] = ["..=", "..", "-", "~", "to", "到"];

/// How many coins a move may take. It parses from `1,3,4`, `1..5` or `1-5` (inclusive),
/// `1..3,7`, `any` and `squares`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TakeSet(Takes);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Takes {
    /// Inclusive, ascending, never empty, with a gap between neighbours.
    Ranges(Vec<(u64, u64)>),
    Squares,
}

impl TakeSet {
    /// Any number of coins.
    pub fn any() -> Self {
        Self::up_to(u64::MAX)
    }

    /// 1, 4, 9, 16 and so on.
    pub fn squares() -> Self {
        Self(Takes::Squares)
    }

    /// Exactly these takes.
    ///
    /// # Errors
    ///
    /// If there are none, or one is 0.
    pub fn of(takes: impl IntoIterator<Item = u64>) -> Result<Self> {
        Self::from_ranges(takes.into_iter().map(|take| (take, take)).collect())
    }

    /// Every take in a range.
    ///
    /// # Errors
    ///
    /// If it is empty, or holds 0.
    pub fn range(takes: RangeInclusive<u64>) -> Result<Self> {
        Self::from_ranges(vec![takes.into_inner()])
    }

    /// Whether a move may take this many coins.
    pub fn contains(&self, take: u64) -> bool {
        take > 0 && self.next_above(take - 1) == Some(take)
    }

    pub(crate) fn up_to(most: u64) -> Self {
        Self(Takes::Ranges(vec![(1, most)]))
    }

    fn from_ranges(mut ranges: Vec<(u64, u64)>) -> Result<Self> {
        ranges.sort_unstable();
        let mut merged: Vec<(u64, u64)> = Vec::new();
        for (low, high) in ranges {
            if low > high {
                return Err(BadRules::EmptyRange { low, high }.into());
            }
            if low == 0 {
                return Err(BadRules::TakeOfZero.into());
            }
            match merged.last_mut() {
                Some(last) if low - 1 <= last.1 => last.1 = last.1.max(high),
                _ => merged.push((low, high)),
            }
        }
        if merged.is_empty() {
            return Err(BadRules::NoTakes.into());
        }
        Ok(Self(Takes::Ranges(merged)))
    }

    /// The smallest take that is larger than `take`.
    pub(crate) fn next_above(&self, take: u64) -> Option<u64> {
        match &self.0 {
            Takes::Squares => (take.isqrt() + 1).checked_pow(2),
            Takes::Ranges(ranges) => {
                let range = ranges.get(ranges.partition_point(|range| range.1 <= take))?;
                Some(range.0.max(take + 1))
            }
        }
    }

    pub(crate) fn smallest(&self) -> u64 {
        self.next_above(0).unwrap_or(1)
    }

    /// The largest take that is at most `bound`.
    pub(crate) fn largest_within(&self, bound: u64) -> Option<u64> {
        match &self.0 {
            Takes::Squares => (bound > 0).then(|| bound.isqrt().pow(2)),
            Takes::Ranges(ranges) => {
                ranges.iter().rfind(|range| range.0 <= bound).map(|range| range.1.min(bound))
            }
        }
    }

    /// The takes up to `bound`, as inclusive ranges.
    pub(crate) fn ranges_within(&self, bound: u64) -> Box<dyn Iterator<Item = (u64, u64)> + '_> {
        match &self.0 {
            Takes::Squares => Box::new((1..=bound.isqrt()).map(|root| (root * root, root * root))),
            Takes::Ranges(ranges) => Box::new(
                ranges
                    .iter()
                    .take_while(move |range| range.0 <= bound)
                    .map(move |&(low, high)| (low, high.min(bound))),
            ),
        }
    }

    /// The takes up to `bound`, if they form exactly one range.
    pub(crate) fn one_range_within(&self, bound: u64) -> Option<(u64, u64)> {
        let mut ranges = self.ranges_within(bound);
        ranges.next().filter(|_| ranges.next().is_none())
    }

    /// `m`, if the set is 1 to `m`.
    pub(crate) fn as_limit(&self) -> Option<u64> {
        self.one_range_within(u64::MAX).filter(|range| range.0 == 1).map(|range| range.1)
    }

    pub(crate) fn is_squares(&self) -> bool {
        self.0 == Takes::Squares
    }
}

impl FromStr for TakeSet {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text: String = text.chars().map(folded).collect();
        let text = text.trim().trim_start_matches(['{', '[']).trim_end_matches(['}', ']']);
        if text.eq_ignore_ascii_case("any") {
            return Ok(Self::any());
        }
        if text.eq_ignore_ascii_case("squares") {
            return Ok(Self::squares());
        }
        let words: Vec<_> =
            text.split(|c: char| c == ',' || c.is_whitespace()).filter(|word| !word.is_empty()).collect();
        let mut rest = &words[..];
        let mut ranges = Vec::new();
        loop {
            let (part, len) = match rest {
                [] => return Self::from_ranges(ranges),
                [low, link, high, ..] if RANGE_LINKS.iter().any(|known| known.eq_ignore_ascii_case(link)) => {
                    (format!("{low}..{high}"), 3)
                }
                ["or" | "and", last] if !ranges.is_empty() => (last.to_string(), 2),
                [word, ..] => (word.to_string(), 1),
            };
            let (low, high) =
                RANGE_LINKS.iter().find_map(|link| part.split_once(link)).unwrap_or((&part, &part));
            let range = low.parse().ok().zip(high.parse().ok());
            ranges.push(range.ok_or(BadRules::NotATake(part))?);
            rest = &rest[len..];
        }
    }
}

impl fmt::Display for TakeSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ranges = match &self.0 {
            Takes::Squares => return f.write_str("squares"),
            Takes::Ranges(ranges) if ranges[..] == [(1, u64::MAX)] => return f.write_str("any"),
            Takes::Ranges(ranges) => ranges,
        };
        let parts = ranges.iter().map(|&(low, high)| match high - low {
            0 => low.to_string(),
            1 => format!("{low},{high}"),
            _ => format!("{low}..{high}"),
        });
        f.write_str(&parts.collect::<Vec<_>>().join(","))
    }
}
