//! The repeating pattern of a take set in `last-coin`, proved and not guessed.

use crate::game::{Named, TakeSet};
use crate::message::{Job, Note, Remark, Result, Series};
use crate::solve::counts::{CountTable, Cycle, GrundyValues, MisereDivisors, Sequence, Splits, Values, Wins};
use crate::solve::{Budget, check_length};

const MAX_LISTED: usize = 100_000;

/// Which counts of coins lose for first, for every count.
///
/// ```
/// let period = coinrow::Period::of(&"1,3,4".parse()?, false);
/// let outcomes = period.outcomes.unwrap();
/// assert_eq!((outcomes.period, outcomes.listed), (7, Some(vec![0, 2])));
/// # Ok::<(), coinrow::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Period {
    /// The pattern of wins and losses; it lists the losing counts. `None` if none is proved.
    pub outcomes: Option<Pattern>,
    /// The pattern of Grundy values; it lists one for each count. `None` if none is proved,
    /// and in misère play.
    pub grundy: Option<Pattern>,
    /// Whether this is for misère play.
    pub misere: bool,
    noted: Vec<Note>,
}

/// The smallest pair such that n and n + `period` coins agree for every n from `preperiod`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pattern {
    /// Where the repetition starts.
    pub preperiod: u64,
    /// How often it repeats.
    pub period: u128,
    /// What holds below `preperiod + period`. `None` if the list would be too long.
    pub listed: Option<Vec<u64>>,
}

impl Pattern {
    fn new(preperiod: u64, period: u128, items: impl Iterator<Item = u64>) -> Self {
        let listed: Vec<_> = items.take(MAX_LISTED + 1).collect();
        Self { preperiod, period, listed: (listed.len() <= MAX_LISTED).then_some(listed) }
    }

    /// Of wins and losses that have this least period, and repeat from this preperiod or before.
    fn of_losing(Cycle { preperiod, period }: Cycle, loses: impl Fn(u64) -> bool) -> Self {
        let last_odd_one = (0..preperiod).rfind(|&count| loses(count) != loses(count + period));
        let preperiod = last_odd_one.map_or(0, |count| count + 1);
        Self::new(preperiod, period.into(), (0..preperiod + period).filter(|&count| loses(count)))
    }

    fn of_values(Cycle { preperiod, period }: Cycle, value: impl Fn(u64) -> u64) -> Self {
        Self::new(preperiod, period.into(), (0..preperiod + period).map(value))
    }
}

impl TakeSet {
    /// For each count of coins from 0 to `most`, whether first wins one row of `last-coin` in
    /// normal play.
    ///
    /// # Cost
    ///
    /// O(`most`) for each range of takes.
    ///
    /// # Errors
    ///
    /// Past 100,000,000 coins, or the limit on work.
    pub fn wins_up_to(&self, most: u64) -> Result<Vec<bool>> {
        check_length(most, Wins::MAX_COUNT, Job::ListOfOutcomes)?;
        if self.is_divisors() {
            return Ok((0..=most).map(|count| Values::Divisors.of(count) > 0).collect());
        }
        let wins = CountTable::<Wins>::covering(self, most, &mut Budget::default())?;
        Ok((0..=most).map(|count| wins.entry(count) == 1).collect())
    }
}

impl Period {
    /// Finds the pattern, or [notes](Period::noted) why not.
    ///
    /// # Cost
    ///
    /// For one range of takes, the length of the lists. Otherwise O(n) for each range, where n is
    /// the count by which the period is proved: at most 100,000,000.
    pub fn of(take: &TakeSet, misere: bool) -> Self {
        Self::filled(misere, |period| match (take.name(), take.one_range_within(u64::MAX)) {
            (Some(Named::Squares), _) => period.note(Remark::SquaresHaveNoPeriod),
            (Some(Named::Fibonacci), _) => period.note(Remark::FibonacciHasNoPeriod),
            (Some(Named::Primes), _) => period.note(Remark::NoLargestTake { take: take.to_string() }),
            (Some(Named::Powers(base)), _) => period.fill_for_powers(base),
            (Some(Named::Divisors), _) => period.fill_for_divisors(),
            (_, Some((1, u64::MAX))) => period.fill_for_any(),
            (_, Some((low, high))) => period.fill_for_range(low, high),
            _ => period.fill_from_tables(take),
        })
    }

    /// The same for one row, where a move takes [from anywhere](crate::Rules::with_anywhere).
    ///
    /// ```
    /// let kayles = coinrow::Period::of_anywhere(&"1,2".parse()?, false).grundy.unwrap();
    /// assert_eq!((kayles.preperiod, kayles.period), (71, 12));
    /// # Ok::<(), coinrow::Error>(())
    /// ```
    ///
    /// # Cost
    ///
    /// O(n²) for each take, where n is the count by which the period is proved. The search gives up
    /// after about half a second.
    pub fn of_anywhere(take: &TakeSet, misere: bool) -> Self {
        if let Some(1 | u64::MAX) = take.as_limit() {
            return Self::of(take, misere);
        }
        Self::filled(misere, |period| match take.name() {
            _ if misere => period.note(Remark::NoMisereProof),
            Some(_) => period.note(Remark::NoLargestTake { take: take.to_string() }),
            None => period.fill_from_splits(take),
        })
    }

    fn filled(misere: bool, fill: impl FnOnce(&mut Self)) -> Self {
        let mut period = Self { outcomes: None, grundy: None, misere, noted: Vec::new() };
        fill(&mut period);
        for (pattern, series) in
            [(&period.outcomes, Series::Outcomes), (&period.grundy, Series::GrundyValues)]
        {
            if pattern.as_ref().is_some_and(|pattern| pattern.listed.is_none()) {
                period.noted.push(Note::from(Remark::NotListed { series, most: MAX_LISTED as u64 }));
            }
        }
        period
    }

    /// Why a part is missing.
    pub fn noted(&self) -> &[Note] {
        &self.noted
    }

    fn note(&mut self, remark: Remark) {
        self.noted.push(remark.into());
    }

    fn fill_for_powers(&mut self, base: u64) {
        let cycle = Cycle { preperiod: 0, period: if base % 2 == 1 { 2 } else { base + 1 } };
        let value = |count| Values::Powers { base }.of(count);
        self.outcomes = Some(Pattern::of_losing(cycle, |count| value(count) == u64::from(self.misere)));
        self.grundy = (!self.misere).then(|| Pattern::of_values(cycle, value));
    }

    fn fill_for_divisors(&mut self) {
        let loses =
            |count| if self.misere { !MisereDivisors::wins(count) } else { Values::Divisors.of(count) == 0 };
        self.outcomes = Some(Pattern::of_losing(Cycle { preperiod: 4, period: 2 }, loses));
        if !self.misere {
            self.note(Remark::DivisorValuesHaveNoPeriod);
        }
    }

    fn fill_from_splits(&mut self, take: &TakeSet) {
        let splits = Splits::covering(take, u64::MAX, &mut Budget::default()).unwrap_or_default();
        let Some(cycle @ Cycle { preperiod, period }) = splits.cycle else {
            return self
                .note(Remark::NoPeriodProved { series: Series::GrundyValues, most: Splits::MAX_COUNT });
        };
        // The wins and losses may repeat more often than the values do.
        let loses = |count| splits.of(count) == 0;
        let repeats =
            |&step: &u64| (preperiod..preperiod + period).all(|count| loses(count) == loses(count + step));
        let least = (1..period).filter(|&step| period.is_multiple_of(step)).find(repeats).unwrap_or(period);
        self.outcomes = Some(Pattern::of_losing(Cycle { preperiod, period: least }, loses));
        self.grundy = Some(Pattern::of_values(cycle, |count| splits.of(count)));
    }

    fn fill_for_any(&mut self) {
        let losing = u64::from(self.misere);
        self.outcomes = Some(Pattern::new(losing + 1, 1, [losing].into_iter()));
        if !self.misere {
            self.note(Remark::NimHasNoPeriod);
        }
    }

    fn fill_for_range(&mut self, low: u64, high: u64) {
        let period = u128::from(low) + u128::from(high);
        let shift = if self.misere { low } else { 0 };
        self.outcomes = Some(Pattern::new(0, period, (0..low).map(|count| count.saturating_add(shift))));
        self.grundy =
            (!self.misere).then(|| Pattern::new(0, period, (0..period).map(|count| count as u64 / low)));
    }

    fn fill_from_tables(&mut self, take: &TakeSet) {
        // Misère play loses one smallest take after normal play does.
        let shift = if self.misere { take.smallest() } else { 0 };
        if let Some((wins, Cycle { preperiod, period })) = self.prove::<Wins>(take, Series::Outcomes) {
            let loses = |count: u64| count.checked_sub(shift).is_some_and(|count| wins.entry(count) == 0);
            self.outcomes = Some(Pattern::of_losing(Cycle { preperiod: preperiod + shift, period }, loses));
        }
        if !self.misere
            && let Some((values, cycle)) = self.prove::<GrundyValues>(take, Series::GrundyValues)
        {
            self.grundy = Some(Pattern::of_values(cycle, |count| values.entry(count).into()));
        }
    }

    fn prove<S: Sequence>(&mut self, take: &TakeSet, series: Series) -> Option<(CountTable<S>, Cycle)> {
        let table: Result<_> = CountTable::<S>::covering(take, u64::MAX, &mut Budget::default());
        let proved = table.ok().and_then(|table| table.cycle.map(|cycle| (table, cycle)));
        if proved.is_none() {
            self.note(Remark::NoPeriodProved { series, most: S::MAX_COUNT });
        }
        proved
    }
}
