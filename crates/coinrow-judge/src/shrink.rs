//! From a failing input to one from which nothing can be dropped and no value lowered.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use crate::cases::Generator;
use crate::message::Result;
use crate::problems::{Case, Limits, Rows};
use crate::trial::{Candidate, Failure, Verdict};

const TIME_ALLOWED: Duration = Duration::from_secs(40);
/// Each timeout costs a whole time limit, so only this much is spent on them.
const TIME_ALLOWED_FOR_TIMEOUTS: Duration = Duration::from_secs(6);
/// Below this, every lower value is tried; above, the search halves.
const ALL_LOWER_VALUES: u64 = 24;
const ANY_PAIR_LEN: usize = 12;
const VALUES_PER_RUN: usize = 200_000;

type Input = Vec<Case>;

pub(crate) struct Shrinker<'p> {
    code: Candidate<'p>,
    limits: Limits,
    pub best: Failure,
    /// Hashes of the inputs that were run.
    tried: HashSet<u64>,
    hasher: RandomState,
    deadline: Duration,
    /// Whether time ran out first.
    pub cut_short: bool,
}

/// One of a case's lists.
#[derive(Clone, Copy)]
enum List {
    Values,
    OtherRow,
    Takes,
}

impl List {
    fn of(self, case: &mut Case) -> &mut Vec<i64> {
        match self {
            Self::Values => &mut case.values,
            Self::OtherRow => &mut case.other_row,
            Self::Takes => &mut case.takes,
        }
    }
}

impl<'p> Shrinker<'p> {
    pub fn shrink(code: Candidate<'p>, limits: Limits, failure: Failure) -> Result<Self> {
        let allowed =
            if failure.verdict() == Verdict::Timeout { TIME_ALLOWED_FOR_TIMEOUTS } else { TIME_ALLOWED };
        let deadline = code.now() + allowed;
        let mut shrinker = Self {
            code,
            limits,
            best: failure,
            tried: HashSet::new(),
            hasher: RandomState::new(),
            deadline,
            cut_short: false,
        };
        shrinker.isolate()?;
        shrinker.try_tiny_cases()?;
        loop {
            let before = shrinker.best.cases.clone();
            shrinker.round()?;
            if shrinker.best.cases == before {
                return Ok(shrinker);
            }
        }
    }

    fn isolate(&mut self) -> Result<()> {
        let Failure { cases, index, .. } = self.best.clone();
        if cases.len() > 1 && !self.adopt_first([vec![cases[index].clone()]])? {
            self.adopt_first([cases[..=index].to_vec()])?;
        }
        Ok(())
    }

    /// Lowering step by step can stop at a longer input than the shortest that fails.
    fn try_tiny_cases(&mut self) -> Result<()> {
        let [case] = &self.best.cases[..] else { return Ok(()) };
        let size = |case: &Case| {
            (
                case.values.len() + case.other_row.len() + case.takes.len(),
                case.values
                    .iter()
                    .chain(&case.other_row)
                    .map(|value| u128::from(value.unsigned_abs()))
                    .sum::<u128>(),
            )
        };
        let mut tiny = Generator::new(self.limits, self.code.problem.subject, 0).exhaustive();
        tiny.retain(|tiny| size(tiny) < size(case));
        let most = if self.code.calls_function() { usize::MAX } else { 30 };
        self.adopt_first(tiny.into_iter().take(most).map(|case| vec![case])).map(|_| ())
    }

    fn round(&mut self) -> Result<()> {
        while self.best.cases.len() > 1 && self.adopt_first(without_chunks(self.best.cases.clone()))? {}
        for case in 0..self.best.cases.len() {
            while self
                .edit(case, List::Values, |values, floor| lowered_together(values, floor).into_iter())?
            {
            }
            while self.limits.rows == Rows::TwoOfOneLength && self.shorten_both_rows(case)? {}
            for list in [List::Takes, List::Values, List::OtherRow] {
                while self
                    .edit(case, list, |items, _| without_chunks(items.clone()).chain(without_pairs(items)))?
                {
                }
                for index in 0..list.of(&mut self.best.cases[case]).len() {
                    self.lower(case, list, index)?;
                }
            }
        }
        Ok(())
    }

    fn shorten_both_rows(&mut self, case: usize) -> Result<bool> {
        let mut input = self.best.cases.clone();
        let pairs: Vec<_> = input[case].values.iter().copied().zip(input[case].other_row.clone()).collect();
        self.adopt_first(without_chunks(pairs).map(|pairs| {
            (input[case].values, input[case].other_row) = pairs.into_iter().unzip();
            input.clone()
        }))
    }

    fn lower(&mut self, case: usize, list: List, index: usize) -> Result<()> {
        let floor = if let List::Takes = list { 1 } else { self.limits.floor() };
        let value = list.of(&mut self.best.cases[case])[index];
        if value == floor {
            return Ok(());
        }
        let at = |distance: u64| floor + (value - floor).signum() * distance as i64;
        let set = |shrinker: &mut Self, distances: Vec<u64>| {
            let with_value = |items: Vec<i64>| {
                move |distance| [&items[..index], &[at(distance)], &items[index + 1..]].concat()
            };
            shrinker.edit(case, list, |items, _| distances.into_iter().map(with_value(items)))
        };
        let distance = |shrinker: &mut Self| list.of(&mut shrinker.best.cases[case])[index].abs_diff(floor);
        let start = distance(self);
        let near = [start / 2, start.saturating_sub(2), start - 1]
            .into_iter()
            .filter(|&lower| lower >= ALL_LOWER_VALUES);
        if !set(self, (0..start.min(ALL_LOWER_VALUES)).chain(near).collect())? {
            return Ok(());
        }
        let mut passing = ALL_LOWER_VALUES - 1;
        while passing + 1 < distance(self) && !self.cut_short {
            let middle = passing.midpoint(distance(self));
            if !set(self, vec![middle])? {
                passing = middle;
            }
        }
        Ok(())
    }

    /// Tries the versions of one list that `versions` makes of it and of the lowest value.
    fn edit<I: Iterator<Item = Vec<i64>>>(
        &mut self,
        case: usize,
        list: List,
        versions: impl FnOnce(Vec<i64>, i64) -> I,
    ) -> Result<bool> {
        if self.cut_short {
            return Ok(false);
        }
        let mut input = self.best.cases.clone();
        let versions = versions(list.of(&mut input[case]).clone(), self.limits.floor());
        self.adopt_first(versions.map(|items| {
            *list.of(&mut input[case]) = items;
            input.clone()
        }))
    }

    /// Makes the first of these inputs that fails the best so far.
    fn adopt_first(&mut self, inputs: impl IntoIterator<Item = Input>) -> Result<bool> {
        let mut inputs = inputs.into_iter();
        let (mut waiting, mut queued) = (Vec::<Input>::new(), HashSet::new());
        // A function's cases share a process until sharing proves to change its answers.
        let mut share = self.code.calls_function() && self.best.cases.len() == 1;
        loop {
            let mut values = 0;
            while (waiting.is_empty() || share && values < VALUES_PER_RUN)
                && let Some(input) = inputs.next()
            {
                let is_allowed = !input.is_empty()
                    && input != self.best.cases
                    && input.iter().all(|case| self.limits.allow(case));
                let hash = self.hasher.hash_one(&input);
                if is_allowed && !self.tried.contains(&hash) && queued.insert(hash) {
                    values += input[0].values.len();
                    waiting.push(input);
                }
            }
            self.cut_short |= !waiting.is_empty() && self.code.now() > self.deadline;
            if waiting.is_empty() || self.cut_short {
                return Ok(false);
            }
            if share && waiting.len() > 1 {
                let failure = self.code.trial(&waiting.concat())?.failure;
                let passed = failure.as_ref().map_or(waiting.len(), |failure| failure.index);
                self.tried.extend(waiting.drain(..passed).map(|input| self.hasher.hash_one(input)));
                match failure {
                    None => continue,
                    // The first case of a process was run alone, in effect.
                    Some(failure)
                        if passed == 0
                            && failure.verdict() == Verdict::Timeout
                            && self.best.verdict() == Verdict::Timeout =>
                    {
                        let cases = waiting.remove(0);
                        self.best =
                            Failure { expected: self.code.problem.judge(&cases[0], 1)?, cases, ..failure };
                        return Ok(true);
                    }
                    Some(_) => share = false,
                }
            }
            let input = waiting.remove(0);
            self.tried.insert(self.hasher.hash_one(&input));
            // A plain fault is not traded for one that is slow to show, or that may be excused.
            let is_as_good = |failure: &Failure| match failure.verdict() {
                Verdict::Timeout => self.best.verdict() == Verdict::Timeout,
                _ => !failure.ran_out() || self.best.ran_out(),
            };
            if let Some(failure) = self.code.trial(&input)?.failure.filter(is_as_good) {
                self.best = failure;
                return Ok(true);
            }
        }
    }
}

/// Without each half, then each quarter, and so on down to each item.
fn without_chunks<T: Clone + PartialEq>(items: Vec<T>) -> impl Iterator<Item = Vec<T>> {
    let len = items.len();
    let all_equal = items.windows(2).all(|pair| pair[0] == pair[1]);
    let sizes = std::iter::successors(Some(len.next_power_of_two() / 2), |size| Some(size / 2))
        .take_while(|&size| size > 1)
        .chain([1]);
    let chunks = sizes.flat_map(move |size| {
        (0..len)
            .step_by(size)
            .take(if all_equal { 1 } else { len })
            .map(move |start| (start, len.min(start + size)))
    });
    chunks.map(move |(start, end)| [&items[..start], &items[end..]].concat())
}

/// For rows whose length must stay even, and faults that need it to stay odd.
fn without_pairs(items: Vec<i64>) -> impl Iterator<Item = Vec<i64>> {
    let len = if items.len() <= ANY_PAIR_LEN { items.len() } else { 0 };
    let pairs = (0..len).flat_map(move |second| (0..second).map(move |first| (first, second)));
    pairs.map(move |(first, second)| {
        [&items[..first], &items[first + 1..second], &items[second + 1..]].concat()
    })
}

/// Lowers all values at once, keeping their order, for faults that depend on how they compare.
fn lowered_together(values: Vec<i64>, floor: i64) -> Vec<Vec<i64>> {
    let mut distances: Vec<_> = values.iter().map(|value| value.abs_diff(floor)).chain([0]).collect();
    distances.sort_unstable();
    distances.dedup();
    let least = values.iter().map(|value| value.abs_diff(floor)).min().unwrap_or(0);
    let each = |lower: &dyn Fn(u64) -> u64| {
        values
            .iter()
            .map(|value| floor + (value - floor).signum() * lower(value.abs_diff(floor)) as i64)
            .collect()
    };
    vec![
        each(&|_| 0),
        each(&|distance| distances.partition_point(|&other| other < distance) as u64),
        each(&|distance| distance - least),
        each(&|distance| distance / 16),
        each(&|distance| distance / 2),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::Problem;
    use crate::runner::Exit;
    use crate::testing::{Closure, row};

    /// Shrinks a row on which code fails exactly when `fails` says so.
    fn shrunk(id: &str, values: &[i64], step: Duration, fails: impl Fn(&[i64]) -> bool) -> (Vec<i64>, bool) {
        let problem = Problem::find(id).unwrap();
        let answer = |case: &Case, _: &[Case]| match fails(&case.values) {
            true => Err(Exit::Crashed("on purpose".into())),
            false => Ok(problem.judge(case, 1).unwrap()),
        };
        let runner = Closure::function(answer).taking(step);
        let code = Candidate { problem, runner: &runner };
        let failure = code.trial(&[row(values)]).unwrap().failure.unwrap();
        let shrunk = Shrinker::shrink(code, problem.limits, failure).unwrap();
        (shrunk.best.cases[0].values.clone(), shrunk.cut_short)
    }

    #[test]
    fn an_input_that_only_waited_its_turn_is_still_tried() {
        let problem = Problem::find("leetcode-486").unwrap();
        let runner = Closure::function(|_: &Case, _: &[Case]| Err(Exit::Crashed("always".into())));
        let code = Candidate { problem, runner: &runner };
        let failure = code.trial(&[row(&[9, 9])]).unwrap().failure.unwrap();
        let mut shrinker = Shrinker::shrink(code, problem.limits, failure).unwrap();
        assert!(shrinker.adopt_first([vec![row(&[7, 7, 7])], vec![row(&[8, 8, 8])]]).unwrap());
        assert!(shrinker.adopt_first([vec![row(&[8, 8, 8])]]).unwrap());
    }

    #[test]
    fn drops_every_needless_coin_and_lowers_the_rest() {
        let has_gap = |values: &[i64]| values.windows(2).any(|pair| pair[0] > pair[1] + 5_000);
        let start = [7, 900_000, 650_000, 12, 88_000, 3];
        assert_eq!(shrunk("leetcode-486", &start, Duration::ZERO, has_gap), (vec![5_001, 0], false));
    }

    #[test]
    fn keeps_to_the_limits() {
        // The length must stay even, the sum odd and every value at least 1.
        let (values, _) =
            shrunk("leetcode-877", &[9, 4, 30, 2, 7, 7, 100, 2], Duration::ZERO, |values| values.len() > 2);
        assert_eq!((values.len(), values.iter().sum::<i64>(), values.iter().min()), (4, 5, Some(&1)));
    }

    #[test]
    fn says_so_when_time_runs_out() {
        let is_large = |values: &[i64]| values.iter().sum::<i64>() > 1_000_000;
        let (values, cut_short) = shrunk("leetcode-486", &[400_000; 9], Duration::from_secs(15), is_large);
        assert!(cut_short && is_large(&values));
    }
}
