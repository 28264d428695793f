//! The Grundy value of one row, from the cheapest source that the take set allows.

use std::collections::BTreeSet;

use super::{CountTable, GrundyValues, Splits, Wins};
use crate::game::{Change, Named, Position, Rules, TakeSet};
use crate::message::Result;
use crate::solve::Budget;

pub(crate) enum Values {
    /// Takes `low` to `high`: the value is (n mod (low + high)) / low.
    Formula {
        low: u64,
        high: u64,
    },
    /// Every power of an odd base is odd, and every power of an even one is ±1 modulo base + 1.
    Powers {
        base: u64,
    },
    /// The value is the number of times that 2 divides the count.
    Divisors,
    /// Tells only 0, 1 and "more" apart, which is enough for one row. A count has value 1
    /// exactly when the smallest take leaves value 0 (Ferguson, 1974).
    Sieve {
        wins: CountTable<Wins>,
        smallest: u64,
    },
    Grundy(CountTable<GrundyValues>),
    Splits(Splits),
}

impl Values {
    pub fn formula(rules: &Rules, longest: u64) -> Option<Self> {
        let Rules { take, anywhere, .. } = rules;
        match take.name() {
            Some(Named::Powers(base)) if !anywhere => return Some(Self::Powers { base }),
            Some(Named::Divisors) if !anywhere => return Some(Self::Divisors),
            _ => {}
        }
        let (low, high) = take.one_range_within(longest.max(take.smallest()))?;
        // Splitting a row changes nothing where only parity counts, nor in Nim.
        let is_as_at_the_end = low == 1 && (high == 1 || high >= longest);
        (!anywhere || is_as_at_the_end).then_some(Self::Formula { low, high })
    }

    /// Whether the values decide misère play too, as they do in every subtraction game.
    pub fn decide_misere(rules: &Rules, longest: u64) -> bool {
        !rules.take.is_divisors() && (!rules.anywhere || Self::formula(rules, longest).is_some())
    }

    pub fn sieve(take: &TakeSet, longest: u64, budget: &mut Budget) -> Result<Self> {
        Ok(Self::Sieve { wins: CountTable::covering(take, longest, budget)?, smallest: take.smallest() })
    }

    pub fn table(rules: &Rules, longest: u64, budget: &mut Budget) -> Result<Self> {
        match rules.anywhere {
            true => Splits::covering(&rules.take, longest, budget).map(Self::Splits),
            false => CountTable::covering(&rules.take, longest, budget).map(Self::Grundy),
        }
    }

    pub fn of(&self, count: u64) -> u64 {
        match self {
            Self::Formula { low, high } => {
                low.checked_add(*high).map_or(count, |period| count % period) / low
            }
            Self::Powers { base } if base % 2 == 1 => count % 2,
            Self::Powers { base } if count % (base + 1) == *base => 2,
            Self::Powers { base } => count % (base + 1) % 2,
            Self::Divisors => u64::from(count.max(1).trailing_zeros()),
            Self::Splits(splits) => splits.of(count),
            Self::Sieve { wins, .. } if wins.entry(count) == 0 => 0,
            Self::Sieve { wins, smallest } => 1 + u64::from(wins.entry(count - smallest)),
            Self::Grundy(table) => table.entry(count).into(),
        }
    }

    /// The value of a row of a position, which may be a circle.
    pub fn of_row(&self, take: &TakeSet, at: &Position, row: usize) -> u64 {
        let count = at.spans[row].len;
        let (Self::Splits(splits), true) = (self, at.joined) else { return self.of(count) };
        let reached: BTreeSet<_> = take.in_row(count).map(|take| splits.of(count - take)).collect();
        (0..).zip(&reached).take_while(|(least, value)| least == *value).count() as u64
    }

    /// The values of the two pieces that a move leaves of its row. An empty one has 0.
    pub fn after(&self, change: Change) -> [u64; 2] {
        [change.span.len, change.split_off()].map(|count| self.of(count))
    }
}

/// The smallest of the takes `low` to `high` that leaves `count` with the value `target`.
pub(super) fn take_to_reach(low: u64, high: u64, count: u64, target: u64) -> Option<u64> {
    let most_left = u128::from(count.checked_sub(low)?);
    let (low, period) = (u128::from(low), u128::from(low) + u128::from(high));
    // In each period, the counts with that value form one run.
    let first = u128::from(target) * low;
    if first >= period {
        return None;
    }
    let run_start = first + most_left.checked_sub(first)? / period * period;
    let left = most_left.min(run_start + low.min(period - first) - 1);
    Some(count - left as u64).filter(|&take| take <= high)
}
