//! Grundy values where a move may split its row: the least that is no xor of two pieces' values.
//!
//! Cost: O(n²) for each take. Guy and Smith (1956) prove a period from a finite stretch: with a
//! largest take of t, if n and n + p agree from n₀ ≥ 1 up to 2n₀ + p + t, they agree for ever.

use super::Cycle;
use crate::game::TakeSet;
use crate::kernel;
use crate::message::{Job, Limit, Result};
use crate::solve::{Budget, check_length};

const FIRST_FILL: usize = 256;
/// Work after which no period is waited for, if the table is not wanted for its own sake.
const PATIENCE: u64 = 400_000_000;
/// Of the counts with one value, this many of the first are tried as a piece before any search.
const PROBES_PER_VALUE: u8 = 8;
const XORS_PER_STEP: usize = 16;
const STEPS_PER_TAKE: u64 = 30;
const STEPS_PER_MOVE: u64 = 10;

#[derive(Default)]
pub(crate) struct Splits {
    values: Vec<u16>,
    pub cycle: Option<Cycle>,
}

/// What filling the table keeps beside it.
#[derive(Default)]
struct Workspace {
    /// The values from the last to the first, at the end of the room, so that a split's two pieces
    /// are read in step.
    reversed: Vec<u16>,
    /// Counts with their values. Every value is among them, so they make most of the rare xors.
    probes: Vec<(u32, u16)>,
    probes_by_value: Vec<u8>,
    /// Whether a probe makes each value.
    reached: Vec<bool>,
    xors: Vec<u16>,
}

impl Splits {
    /// The largest count that the table may hold.
    pub const MAX_COUNT: u64 = 200_000;

    /// A table that answers for every count up to `longest`.
    pub fn covering(take: &TakeSet, longest: u64, budget: &mut Budget) -> Result<Self> {
        let largest_take = take.largest_within(longest).unwrap_or(0);
        let check_count = || check_length(longest, Self::MAX_COUNT, Job::AnywhereWithoutPeriod);
        let (mut table, mut workspace, spent_before) =
            (Self::default(), Workspace::default(), budget.spent());
        if largest_take > Self::MAX_COUNT {
            check_count()?;
        }
        let mut spent_earlier = 0;
        while table.cycle.is_none() && table.values.len() as u64 <= longest {
            let (filled, spent) = (table.values.len(), budget.spent() - spent_before);
            if spent > PATIENCE || filled as u64 > Self::MAX_COUNT {
                check_count()?;
                budget.foresee(projected([spent_earlier, spent], filled as u64, longest) - spent)?;
            }
            spent_earlier = spent;
            let last = (FIRST_FILL.max(filled + filled / 4) as u64).min(longest) as usize;
            workspace.make_room(&table.values, last + 1);
            while table.values.len() <= last {
                let value = workspace.next_value(&table.values, take, budget)?;
                workspace.record(table.values.len(), value);
                table.values.push(value);
            }
            table.cycle = find_cycle(&table.values, largest_take);
        }
        Ok(table)
    }

    pub fn of(&self, count: u64) -> u64 {
        self.values[self.cycle.map_or(count, |cycle| cycle.reduce(count)) as usize].into()
    }

    /// The first move in a row that leaves pieces whose values have the xor `target`, as the coins to
    /// its left and its take.
    pub fn move_to(
        &self,
        take: &TakeSet,
        count: u64,
        target: u64,
        budget: &mut Budget,
    ) -> Result<Option<(u64, u64)>> {
        // Any other move has a twin further left: its mirror image, or the one a period back.
        let places = self.cycle.map_or(u64::MAX, |cycle| cycle.preperiod + cycle.period).min(count / 2 + 1);
        let takes: Vec<_> = take.in_row(count).collect();
        for left in (0..places).take_while(|_| !takes.is_empty()) {
            budget.spend(STEPS_PER_MOVE * takes.len() as u64)?;
            let mut fitting = takes.iter().take_while(|&&take| take <= count - left);
            if let Some(&take) = fitting.find(|&take| self.of(left) ^ self.of(count - left - take) == target)
            {
                return Ok(Some((left, take)));
            }
        }
        Ok(None)
    }
}

impl Workspace {
    fn make_room(&mut self, values: &[u16], len: usize) {
        self.reversed.clear();
        self.reversed.resize(len - values.len(), 0);
        self.reversed.extend(values.iter().rev());
    }

    fn record(&mut self, count: usize, value: u16) {
        let (slot, index) = (self.reversed.len() - 1 - count, usize::from(value));
        self.reversed[slot] = value;
        if index >= self.probes_by_value.len() {
            self.probes_by_value.resize((index + 1).next_power_of_two(), 0);
        }
        if self.probes_by_value[index] < PROBES_PER_VALUE {
            self.probes_by_value[index] += 1;
            self.probes.push((count as u32, value));
        }
    }

    /// The value of the count that follows those in `values`.
    fn next_value(&mut self, values: &[u16], take: &TakeSet, budget: &mut Budget) -> Result<u16> {
        let count = values.len();
        self.reached.clear();
        self.reached.resize(self.probes_by_value.len(), false);
        self.xors.clear();
        for take in take.in_row(count as u64) {
            let left = count - take as usize;
            let mirrored = &self.reversed[self.reversed.len() - 1 - left..];
            let probes = &self.probes[..self.probes.partition_point(|probe| probe.0 as usize <= left)];
            budget.spend(STEPS_PER_TAKE + (probes.len() + left / 2 / XORS_PER_STEP) as u64)?;
            for &(piece, value) in probes {
                self.reached[usize::from(value ^ mirrored[piece as usize])] = true;
            }
            kernel::append_xors(&mut self.xors, &values[..=left / 2], mirrored);
        }
        let mut searched = self.reached.len();
        let least = (0..=u16::MAX).find(|&value| match self.reached.get(usize::from(value)) {
            Some(true) => false,
            None => true,
            Some(false) => {
                let found = kernel::find_near(&self.xors, value);
                searched += found.unwrap_or(self.xors.len());
                found.is_none()
            }
        });
        budget.spend((searched / XORS_PER_STEP) as u64)?;
        let too_long = Limit::Length {
            len: count as u64,
            most: (count as u64).saturating_sub(1),
            job: Job::AnywhereWithoutPeriod,
        };
        Ok(least.ok_or(too_long)?)
    }
}

/// The work up to `longest`, if each further quarter of the table multiplies it as the latest did.
fn projected([earlier, spent]: [u64; 2], mut filled: u64, longest: u64) -> u64 {
    let mut in_all = u128::from(spent);
    while filled < longest && in_all < u64::MAX.into() {
        let (quarter, growth) =
            (filled / 4, in_all * u128::from(spent - earlier) / u128::from(earlier.max(1)));
        in_all += growth / u128::from(quarter) * u128::from(quarter.min(longest - filled));
        filled += quarter;
    }
    u64::try_from(in_all).unwrap_or(u64::MAX)
}

/// The least period that these values are enough to prove.
fn find_cycle(values: &[u16], largest_take: u64) -> Option<Cycle> {
    // The most that the preperiod and the period may add up to.
    let room = ((values.len() as u64 - 1).checked_sub(largest_take)? / 2) as usize;
    (1..room).find_map(|period| {
        let differs = |&count: &usize| values[count] != values[count + period];
        // Most periods fail within a few counts of the end.
        let preperiod = (0..values.len() - period).rfind(differs).map_or(0, |count| count + 1);
        (preperiod.max(1) + period <= room)
            .then_some(Cycle { preperiod: preperiod as u64, period: period as u64 })
    })
}
