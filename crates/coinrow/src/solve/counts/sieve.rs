//! Who wins one row in normal play: every count that can reach a losing count wins.
//!
//! Cost: one mark for each losing count and range of takes; one bit a count.

use super::cycle::Sequence;
use crate::game::TakeSet;
use crate::message::Result;
use crate::solve::budget::{Budget, check_memory};

const STEPS_PER_MARK: u64 = 2;

/// A bit for each count: 1 if the player to move wins.
pub(crate) struct Wins(Vec<u64>);

impl Wins {
    fn mark(&mut self, count: usize) {
        self.0[count / 64] |= 1 << (count % 64);
    }

    fn mark_range(&mut self, mut from: usize, end: usize) {
        while from < end {
            let bits = (64 - from % 64).min(end - from);
            self.0[from / 64] |= (u64::MAX >> (64 - bits)) << (from % 64);
            from += bits;
        }
    }
}

impl Sequence for Wins {
    const MAX_COUNT: u64 = 100_000_000;

    fn fill(take: &TakeSet, len: usize, budget: &mut Budget) -> Result<Self> {
        let ranges = take.ranges_within(len as u64).map(|(low, high)| (low as usize, high as usize));
        let (singles, wide): (Vec<_>, Vec<_>) = ranges.partition(|(low, high)| low == high);
        let mut marked_until = vec![0; wide.len()];
        check_memory(len as u64 / 8)?;
        let mut wins = Self(vec![0; len.div_ceil(64)]);
        for count in 0..len {
            if wins.entry(count) == 1 {
                continue;
            }
            let reachable = &singles[..singles.partition_point(|single| single.0 < len - count)];
            budget.spend(STEPS_PER_MARK * (reachable.len() + 2 * wide.len()) as u64)?;
            reachable.iter().for_each(|single| wins.mark(count + single.0));
            for (&(low, high), until) in wide.iter().zip(&mut marked_until) {
                let end = len.min(count + high + 1);
                wins.mark_range((count + low).max(*until), end);
                *until = end;
            }
        }
        Ok(wins)
    }

    fn entry(&self, count: usize) -> u32 {
        (self.0[count / 64] >> (count % 64)) as u32 & 1
    }
}
