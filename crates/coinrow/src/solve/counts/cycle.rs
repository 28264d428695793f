//! Tables over counts, filled until they reach a count or provably repeat.
//!
//! With a largest take of m, each entry depends only on the m before it. So once the last m
//! entries have occurred before, everything after repeats too.

use crate::game::{Named, TakeSet};
use crate::message::{Job, Limit, Result};
use crate::solve::{Budget, check_length};

const FIRST_FILL: u64 = 1024;
const GROWTH: u64 = 4;
/// A little further on, the limit on work would refuse, and take seconds to do it.
const MAX_WITH_PRIMES: u64 = 500_000;

/// One entry for each count of coins from 0.
pub(crate) trait Sequence: Sized {
    /// The largest count that a table may hold.
    const MAX_COUNT: u64;

    fn fill(take: &TakeSet, len: usize, budget: &mut Budget) -> Result<Self>;
    fn entry(&self, count: usize) -> u32;
}

/// The smallest pair such that n and n + `period` agree for every n from `preperiod`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cycle {
    pub preperiod: u64,
    pub period: u64,
}

impl Cycle {
    /// The least count that agrees with this one for being whole periods from it.
    pub fn reduce(self, count: u64) -> u64 {
        count.checked_sub(self.preperiod).map_or(count, |past| self.preperiod + past % self.period)
    }
}

pub(crate) struct CountTable<S> {
    entries: S,
    pub cycle: Option<Cycle>,
}

impl<S: Sequence> CountTable<S> {
    /// A table that answers for every count up to `longest`.
    pub fn covering(take: &TakeSet, longest: u64, budget: &mut Budget) -> Result<Self> {
        if take.name() == Some(Named::Primes) {
            check_length(longest, MAX_WITH_PRIMES, Job::Primes)?;
        }
        let window = take.largest_within(longest).unwrap_or(1);
        if longest > S::MAX_COUNT && window >= S::MAX_COUNT / 2 {
            return Err(Limit::NoPeriod { most: S::MAX_COUNT }.into());
        }
        let mut last = FIRST_FILL.max(window.saturating_mul(GROWTH));
        loop {
            last = last.min(longest).min(S::MAX_COUNT);
            let len = last as usize + 1;
            let entries = S::fill(take, len, budget)?;
            if last == longest {
                return Ok(Self { entries, cycle: None });
            }
            if let cycle @ Some(_) = find_cycle(&entries, len, window as usize) {
                return Ok(Self { entries, cycle });
            }
            if last == S::MAX_COUNT {
                return Err(Limit::NoPeriod { most: S::MAX_COUNT }.into());
            }
            last *= GROWTH;
        }
    }

    pub fn entry(&self, count: u64) -> u32 {
        self.entries.entry(self.cycle.map_or(count, |cycle| cycle.reduce(count)) as usize)
    }
}

/// Looks for the latest earlier copy of the last `window` entries, by Knuth, Morris and
/// Pratt's search run backwards.
fn find_cycle(entries: &impl Sequence, len: usize, window: usize) -> Option<Cycle> {
    let from_end = |offset: usize| entries.entry(len - 1 - offset);
    let mut borders = vec![0u32; window];
    let mut matched = 0;
    for offset in 1..len {
        let entry = from_end(offset);
        while matched > 0 && entry != from_end(matched) {
            matched = borders[matched - 1] as usize;
        }
        matched += usize::from(entry == from_end(matched));
        if matched == window {
            let period = offset + 1 - window;
            let differs = |&count: &usize| entries.entry(count) != entries.entry(count + period);
            let preperiod = (0..len - period).rev().find(differs).map_or(0, |count| count + 1);
            return Some(Cycle { preperiod: preperiod as u64, period: period as u64 });
        }
        if let Some(border) = borders.get_mut(offset) {
            *border = matched as u32;
        }
    }
    None
}
