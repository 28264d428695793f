//! Grundy values: each count's is the least that none of its moves reaches.
//!
//! One value enters and one leaves each range of takes as the count rises, so a tally gives
//! the cost O(n) for each range, however wide.

use super::cycle::Sequence;
use crate::game::TakeSet;
use crate::message::Result;
use crate::solve::budget::{Budget, check_memory};

const STEPS_PER_RANGE: u64 = 3;

pub(crate) struct GrundyValues(Vec<u32>);

impl Sequence for GrundyValues {
    const MAX_COUNT: u64 = 20_000_000;

    fn fill(take: &TakeSet, len: usize, budget: &mut Budget) -> Result<Self> {
        let ranges: Vec<_> =
            take.ranges_within(len as u64).map(|(low, high)| (low as usize, high as usize)).collect();
        budget.spend(ranges.iter().map(|range| STEPS_PER_RANGE * (len - range.0) as u64).sum())?;
        let takes: usize = ranges.iter().map(|(low, high)| high - low + 1).sum();
        check_memory(4 * (takes + len) as u64)?;
        let mut tally = vec![0u32; takes + 1];
        let mut values: Vec<u32> = Vec::with_capacity(len);
        // No value below this one is missing from the tally.
        let mut missing = 0;
        for count in 0..len {
            for &(low, high) in ranges.iter().take_while(|range| range.0 <= count) {
                tally[values[count - low] as usize] += 1;
                if count > high {
                    let leaving = values[count - high - 1] as usize;
                    tally[leaving] -= 1;
                    missing = missing.min(if tally[leaving] == 0 { leaving } else { missing });
                }
            }
            let skipped = tally[missing..].iter().take_while(|&&reached| reached > 0).count();
            budget.spend(skipped as u64)?;
            missing += skipped;
            values.push(missing as u32);
        }
        Ok(Self(values))
    }

    fn entry(&self, count: usize) -> u32 {
        self.0[count]
    }
}
