//! Take sets: how many coins a move may take.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::named_takes::{self, Named};
use crate::message::{BadRules, Error, Result};
use crate::number::plain_character;

/// What may stand between the ends of a range.
const RANGE_LINKS: [&str; 6] = ["..=", "..", "-", "~", "to", "到"];

/// How many coins a move may take. It parses from `1,3,4`, `1..5` or `1-5` (inclusive),
/// `1..3,7`, `any`, `squares`, `primes`, `fibonacci`, `powers:B` and `divisors`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TakeSet {
    name: Option<Named>,
    /// Inclusive, ascending, with a gap between neighbours. Squares and primes are too many to list.
    /// For divisors these are the takes that some row allows.
    ranges: Vec<(u64, u64)>,
}

impl TakeSet {
    /// Any number of coins.
    pub fn any() -> Self {
        Self::up_to(u64::MAX)
    }

    /// 1, 4, 9, 16 and so on.
    pub fn squares() -> Self {
        Self::named(Named::Squares)
    }

    /// 2, 3, 5, 7 and so on.
    pub fn primes() -> Self {
        Self::named(Named::Primes)
    }

    /// 1, 2, 3, 5, 8 and so on.
    pub fn fibonacci() -> Self {
        Self::named(Named::Fibonacci)
    }

    /// 1, `base`, its square and so on.
    ///
    /// # Errors
    ///
    /// If `base` is below 2.
    pub fn powers(base: u64) -> Result<Self> {
        Named::powers(base).map(Self::named)
    }

    /// A divisor of the row's present count, below that count. For `last-coin` only.
    pub fn divisors() -> Self {
        Self::named(Named::Divisors)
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

    /// Whether a move may take this many coins, from some row.
    pub fn contains(&self, take: u64) -> bool {
        take > 0 && self.next_above(take - 1) == Some(take)
    }

    pub(crate) fn up_to(most: u64) -> Self {
        Self { name: None, ranges: vec![(1, most)] }
    }

    fn named(name: Named) -> Self {
        let single = |take| (take, take);
        let ranges = match name {
            Named::Squares | Named::Primes => Vec::new(),
            Named::Fibonacci => named_takes::fibonacci_numbers().map(single).collect(),
            Named::Powers(base) => named_takes::powers_of(base).map(single).collect(),
            Named::Divisors => vec![(1, u64::MAX)],
        };
        Self { name: Some(name), ranges: merged(ranges) }
    }

    fn from_ranges(mut ranges: Vec<(u64, u64)>) -> Result<Self> {
        ranges.sort_unstable();
        match ranges.iter().find(|&&(low, high)| low > high || low == 0) {
            Some(&(0, _)) => Err(BadRules::TakeOfZero.into()),
            Some(&(low, high)) => Err(BadRules::EmptyRange { low, high }.into()),
            None if ranges.is_empty() => Err(BadRules::NoTakes.into()),
            None => Ok(Self { name: None, ranges: merged(ranges) }),
        }
    }

    pub(crate) fn name(&self) -> Option<Named> {
        self.name
    }

    /// Whether the takes depend on the row's count.
    pub(crate) fn is_divisors(&self) -> bool {
        self.name == Some(Named::Divisors)
    }

    /// The smallest take that is larger than `take`.
    pub(crate) fn next_above(&self, take: u64) -> Option<u64> {
        match self.name {
            Some(Named::Squares) => (take.isqrt() + 1).checked_pow(2),
            Some(Named::Primes) => {
                (take.checked_add(1)?..=u64::MAX).find(|&next| named_takes::is_prime(next))
            }
            _ => {
                let range = self.ranges.get(self.ranges.partition_point(|range| range.1 <= take))?;
                Some(range.0.max(take + 1))
            }
        }
    }

    /// The same, of those that a row of `count` coins allows.
    pub(crate) fn next_in_row(&self, take: u64, count: u64) -> Option<u64> {
        match self.is_divisors() {
            true => named_takes::divisor_above(take, count),
            false => self.next_above(take).filter(|&next| next <= count),
        }
    }

    /// The takes that a row of `count` coins allows, ascending.
    pub(crate) fn in_row(&self, count: u64) -> impl Iterator<Item = u64> + '_ {
        std::iter::successors(self.next_in_row(0, count), move |&take| self.next_in_row(take, count))
    }

    pub(crate) fn largest_in_row(&self, count: u64) -> Option<u64> {
        if self.is_divisors() { named_takes::largest_divisor(count) } else { self.largest_within(count) }
    }

    pub(crate) fn smallest(&self) -> u64 {
        self.next_above(0).unwrap_or(1)
    }

    /// The largest take that is at most `bound`.
    pub(crate) fn largest_within(&self, bound: u64) -> Option<u64> {
        match self.name {
            Some(Named::Squares) => (bound > 0).then(|| bound.isqrt().pow(2)),
            Some(Named::Primes) => (2..=bound).rfind(|&take| named_takes::is_prime(take)),
            _ => self.ranges.iter().rfind(|range| range.0 <= bound).map(|range| range.1.min(bound)),
        }
    }

    /// The takes up to `bound`, as inclusive ranges.
    pub(crate) fn ranges_within(&self, bound: u64) -> Box<dyn Iterator<Item = (u64, u64)> + '_> {
        match self.name {
            Some(Named::Squares | Named::Primes) => Box::new(self.in_row(bound).map(|take| (take, take))),
            _ => Box::new(
                self.ranges
                    .iter()
                    .take_while(move |range| range.0 <= bound)
                    .map(move |&(low, high)| (low, high.min(bound))),
            ),
        }
    }

    /// The takes up to `bound`, if they form exactly one range in every row.
    pub(crate) fn one_range_within(&self, bound: u64) -> Option<(u64, u64)> {
        let mut ranges = self.ranges_within(bound);
        ranges.next().filter(|_| ranges.next().is_none() && !self.is_divisors())
    }

    /// `m`, if the set is 1 to `m`.
    pub(crate) fn as_limit(&self) -> Option<u64> {
        self.one_range_within(u64::MAX).filter(|range| range.0 == 1).map(|range| range.1)
    }
}

/// Sorted ranges, with those that touch or overlap joined.
fn merged(mut ranges: Vec<(u64, u64)>) -> Vec<(u64, u64)> {
    ranges.dedup_by(|next, last| {
        let joins = next.0 - 1 <= last.1;
        if joins {
            last.1 = last.1.max(next.1);
        }
        joins
    });
    ranges
}

impl FromStr for TakeSet {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text: String = text.chars().map(plain_character).collect();
        let named = text.split_once('=').filter(|(name, _)| name.trim().chars().all(char::is_alphabetic));
        let text = named.map_or(&*text, |(_, takes)| takes).replace('…', "...").replace("...", " ... ");
        let text = text.trim().trim_start_matches(['{', '[']).trim_end_matches(['}', ']']);
        if text.eq_ignore_ascii_case("any") {
            return Ok(Self::any());
        }
        if let Some(name) = Named::parse(text)? {
            return Ok(Self::named(name));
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
                // The takes before the dots must show that each is 1 more than the last.
                [low, next, "...", high, ..]
                    if follows(low, next)
                        && ranges
                            .last()
                            .is_none_or(|(_, last): &(u64, u64)| follows(&last.to_string(), low)) =>
                {
                    (format!("{low}..{high}"), 4)
                }
                [low @ "1", "...", high, ..] if ranges.is_empty() => (format!("{low}..{high}"), 3),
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

fn follows(take: &str, next: &str) -> bool {
    take.parse::<u64>()
        .ok()
        .and_then(|take| take.checked_add(1))
        .is_some_and(|after| next.parse() == Ok(after))
}

impl fmt::Display for TakeSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ranges = match (self.name, &self.ranges[..]) {
            (Some(name), _) => return name.fmt(f),
            (_, [(1, u64::MAX)]) => return f.write_str("any"),
            (_, ranges) => ranges,
        };
        let parts = ranges.iter().map(|&(low, high)| match high - low {
            0 => low.to_string(),
            1 => format!("{low},{high}"),
            _ => format!("{low}..{high}"),
        });
        f.write_str(&parts.collect::<Vec<_>>().join(","))
    }
}
