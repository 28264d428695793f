//! The Grundy value of one row, from the cheapest source that the take set allows.

use super::{CountTable, GrundyValues, Wins};
use crate::game::TakeSet;
use crate::message::Result;
use crate::solve::Budget;

pub(crate) enum Values {
    /// Takes `low` to `high`: the value is (n mod (low + high)) / low.
    Formula {
        low: u64,
        high: u64,
    },
    /// Tells only 0, 1 and "more" apart, which is enough for one row. A count has value 1
    /// exactly when the smallest take leaves value 0 (Ferguson, 1974).
    Sieve {
        wins: CountTable<Wins>,
        smallest: u64,
    },
    Grundy(CountTable<GrundyValues>),
}

impl Values {
    pub fn formula(take: &TakeSet, longest: u64) -> Option<Self> {
        let (low, high) = take.one_range_within(longest.max(take.smallest()))?;
        Some(Self::Formula { low, high })
    }

    pub fn sieve(take: &TakeSet, longest: u64, budget: &mut Budget) -> Result<Self> {
        Ok(Self::Sieve { wins: CountTable::covering(take, longest, budget)?, smallest: take.smallest() })
    }

    pub fn grundy(take: &TakeSet, longest: u64, budget: &mut Budget) -> Result<Self> {
        CountTable::covering(take, longest, budget).map(Self::Grundy)
    }

    pub fn of(&self, count: u64) -> u64 {
        match self {
            Self::Formula { low, high } => {
                low.checked_add(*high).map_or(count, |period| count % period) / low
            }
            Self::Sieve { wins, .. } if wins.entry(count) == 0 => 0,
            Self::Sieve { wins, smallest } => 1 + u64::from(wins.entry(count - smallest)),
            Self::Grundy(table) => table.entry(count).into(),
        }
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
