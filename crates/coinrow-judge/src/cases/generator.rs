//! Cases within some limits. Large random values almost never draw, so the cases that find
//! faults are small and exhaustive first, then zeros, ties and extremes, and only then large.

use std::collections::HashSet;

use coinrow::{Game, Kind};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use crate::problems::error::Result;
use crate::problems::{Case, Limits, Problem, Rows, Subject, TakesMean};

const SMALL_LEN: usize = 8;
const ALL_SIGNS_LEN: usize = 10;
const MEDIUM_LEN: usize = 60;
const SMALL_COUNT: i64 = 40;
const MEDIUM_COUNT: i64 = 2_000;
const LARGEST_TABLE: i64 = 100_000_000;
const RANDOM_SMALL_CASES: usize = 1_600;
const MEDIUM_CASES: usize = 120;

/// How a case's values are drawn.
#[derive(Clone, Copy)]
pub(crate) enum Shape {
    /// Within this distance of the value nearest 0.
    Near(i64),
    Anywhere,
    Largest,
    Smallest,
    Extremes,
    Ascending,
    Descending,
    /// Made to lose, where the problem is a nim.
    Paired,
}

use Shape::*;

pub(crate) const SHAPES: [Shape; 12] = [
    Anywhere,
    Largest,
    Near(0),
    Near(3),
    Extremes,
    Near(10),
    Smallest,
    Paired,
    Near(100),
    Ascending,
    Descending,
    Near(1),
];

pub(crate) struct Generator {
    limits: Limits,
    subject: Subject,
    random: SplitMix64,
}

impl Problem {
    /// Whether any workable solution answers this case at once.
    pub fn is_small(&self, case: &Case) -> bool {
        case.values.len() + case.other_row.len() <= MEDIUM_LEN
            && (self.takes_row() || case.values.iter().all(|&count| count <= MEDIUM_COUNT))
    }

    /// Whether its game is so short that no search of it needs a deep stack.
    pub(crate) fn is_tiny(&self, case: &Case) -> bool {
        case.values.len() + case.other_row.len() <= SMALL_LEN
            && (self.takes_row() || case.values.iter().all(|&count| count <= SMALL_COUNT))
    }

    /// About how many positions the textbook's table has for this case.
    pub(crate) fn work(&self, case: &Case) -> u64 {
        let len = (case.values.len() + case.other_row.len()) as u64;
        let positions = match case.values[..] {
            _ if self.takes_row() && (self.kind() == Kind::EitherEnd || self.rules.grow().is_some()) => {
                len * len / 2
            }
            _ if self.takes_row() => len,
            // No table reaches further, so code that answers has a formula.
            [count] if count <= LARGEST_TABLE => count.unsigned_abs(),
            _ => len,
        };
        positions * case.takes.len().max(1) as u64
    }

    /// Rows in which every position has the same margin, 0 or -1. A memo that uses that value for
    /// "unknown" remembers nothing there.
    pub(crate) fn memo_traps(&self, limits: Limits) -> Result<Vec<Case>> {
        if !self.takes_row() || self.has_own_takes() || limits.rows != Rows::One {
            return Ok(Vec::new());
        }
        let (len, rules) = (MEDIUM_LEN.min(limits.len.1), self.rules_for(&Case::default())?);
        let mut rows = vec![vec![limits.floor(); len]];
        let margins = if self.kind() == Kind::OneEnd && self.is_classic() { &[0, -1][..] } else { &[] };
        for margin in margins {
            let mut row = Vec::new();
            while row.len() < len {
                // First takes the leftmost coin whatever the move, so it shifts the margin freely.
                row.insert(0, 0);
                let (first, second) =
                    Game::with_rows(rules.clone(), [row.clone()])?.solve()?.totals().unwrap_or_default();
                row[0] = margin - (first - second) as i64;
            }
            rows.push(row);
        }
        let cases = rows.into_iter().map(Case::of);
        Ok(distinct(cases.filter(|case| limits.allow(case))))
    }
}

impl Generator {
    pub fn new(limits: Limits, subject: Subject, seed: u64) -> Self {
        Self { limits, subject, random: SplitMix64::seed_from_u64(seed) }
    }

    pub fn between(&mut self, least: i64, most: i64) -> i64 {
        least + (self.random.next_u64() % (most.max(least).abs_diff(least) + 1)) as i64
    }

    /// Whether a case's size is its one count, and not its number of values.
    pub fn is_one_count(&self) -> bool {
        self.subject != Subject::Row && self.limits.len.1 == 1
    }

    pub fn full_size(&self) -> i64 {
        if self.is_one_count() { self.limits.value.1 } else { self.limits.len.1 as i64 }
    }

    /// Every tiny case, smallest first, mixed after the first few with random small ones so
    /// that a slow program meets both kinds.
    pub fn small(&mut self) -> Vec<Case> {
        let shapes = [Near(10), Near(3), Near(100), Near(20), Extremes, Near(5), Anywhere, Paired];
        let most = if self.is_one_count() { SMALL_COUNT } else { SMALL_LEN as i64 };
        let mut draw = |index: usize| {
            let size = self.between(3, most);
            self.draw(size, shapes[index % shapes.len()])
        };
        let random: Vec<_> = (0..RANDOM_SMALL_CASES).filter_map(&mut draw).collect();
        // Every small count is among the tiny cases.
        let is_exhausted = self.is_one_count() && self.limits.takes.is_none();
        let mut random = if is_exhausted { Vec::new() } else { random }.into_iter();
        let mut cases = Vec::new();
        for (index, case) in self.exhaustive().into_iter().enumerate() {
            cases.push(case);
            cases.extend((index >= 20).then(|| random.next()).flatten());
        }
        distinct(cases.into_iter().chain(random))
    }

    pub fn medium(&mut self) -> Vec<Case> {
        let (least, most) = if self.is_one_count() {
            (SMALL_COUNT, MEDIUM_COUNT)
        } else {
            (SMALL_LEN as i64, MEDIUM_LEN as i64)
        };
        let draw = |index: usize| {
            let size = self.between(least, most);
            self.draw(size, SHAPES[index % SHAPES.len()])
        };
        distinct((0..MEDIUM_CASES).filter_map(draw))
    }

    /// One case of a tenth of the size, then some of full size or a little less.
    pub fn large(&mut self) -> Vec<Case> {
        let full = self.full_size();
        let sizes = [full / 10, full, full, full, full - 1, full - 2, full - 3, full, full - 1];
        distinct(
            sizes
                .into_iter()
                .zip([Anywhere].into_iter().chain(SHAPES))
                .filter_map(|(size, shape)| self.draw(size, shape)),
        )
    }

    pub fn exhaustive(&self) -> Vec<Case> {
        let Limits { len, value: (least, most), takes, .. } = self.limits;
        let (lists, largest_take): (Vec<Vec<i64>>, _) = match takes {
            Some(_) if self.subject == Subject::EachCount => (vec![(least..=most).take(len.1).collect()], 9),
            Some(_) if self.is_one_count() => ((1..=16).map(|count| vec![count]).collect(), 6),
            Some(_) => (self.tiny_rows().into_iter().filter(|row| row.len() <= 3).collect(), 3),
            None if self.is_one_count() => {
                ((least..=most.min(MEDIUM_COUNT)).map(|count| vec![count]).collect(), 0)
            }
            None if self.subject == Subject::Signs => (all_signs(), 0),
            None => (self.tiny_rows(), 0),
        };
        let subset = |set: i64| {
            let subset: Vec<_> = (1..=largest_take).filter(|take| set >> (take - 1) & 1 == 1).collect();
            let is_range = takes.is_some_and(|takes| takes.mean == TakesMean::Range);
            if is_range && subset.len() == 1 { subset.repeat(2) } else { subset }
        };
        let with_takes =
            |case: Case| (0..1 << largest_take).map(move |set| Case { takes: subset(set), ..case.clone() });
        let cases = lists.into_iter().flat_map(|values| self.as_rows(values));
        cases.flat_map(with_takes).filter(|case| self.limits.allow(case)).collect()
    }

    /// Each way to deal these values into the case's rows.
    fn as_rows(&self, values: Vec<i64>) -> Vec<Case> {
        if self.limits.rows == Rows::One {
            return vec![Case::of(values)];
        }
        let cut = |at| Case { other_row: values[at..].into(), ..Case::of(values[..at].into()) };
        (0..=values.len()).map(cut).collect()
    }

    /// Those of the few values nearest 0, and then those of the extremes.
    fn tiny_rows(&self) -> Vec<Vec<i64>> {
        let ((least, most), floor) = (self.limits.value, self.limits.floor());
        let alphabet = if least < floor {
            [floor, floor + 1, floor - 1, floor + 2]
        } else {
            [floor, floor + 1, floor + 2, floor + 3]
        };
        let rows_of = |len: usize| {
            let letters: usize = [4, 4, 4, 4, 4, 3, 3, 2, 2][len];
            let row = move |index: usize| {
                (0..len as u32).rev().map(|place| alphabet[index / letters.pow(place) % letters]).collect()
            };
            (0..letters.pow(len as u32)).map(row)
        };
        let extremes_of = |len: usize| {
            (0..1 << len)
                .map(move |set| (0..len).map(|bit| if set >> bit & 1 == 0 { most } else { least }).collect())
        };
        (0..=SMALL_LEN).flat_map(rows_of).chain((1..=6).flat_map(extremes_of)).collect()
    }

    /// A case of about this size, if the limits allow one.
    pub fn draw(&mut self, size: i64, shape: Shape) -> Option<Case> {
        let Limits { len: (fewest, longest), value: (least, most), .. } = self.limits;
        let mut values = if self.is_one_count() {
            vec![size.clamp(least, most)]
        } else {
            let len = (size.max(0) as usize).clamp(fewest, longest);
            self.values(len - usize::from(self.limits.even_len) * (len % 2), shape)
        };
        if let Some(longest) = self.limits.longest_run {
            self.crowd(&mut values, longest);
        }
        let other_row = match (self.limits.rows, shape) {
            (Rows::One, _) => Vec::new(),
            (Rows::TwoOfOneLength, _) | (_, Largest | Anywhere) => self.values(values.len(), shape),
            (Rows::Two, _) => {
                let len = self.between(fewest as i64, (values.len() + 2).min(longest) as i64);
                self.values(len as usize, shape)
            }
        };
        if self.limits.odd_sum
            && values.iter().chain(&other_row).filter(|&value| value % 2 != 0).count() % 2 == 0
            && let Some(last) = values.last_mut()
        {
            *last += if *last < most { 1 } else { -1 };
        }
        let case = Case { takes: self.takes(values.first().copied().unwrap_or(0), shape), values, other_row };
        self.limits.allow(&case).then_some(case)
    }

    /// Joins most signs into runs, and keeps `most` coins at most, so that a plain search can pass.
    fn crowd(&mut self, signs: &mut [i64], most: i64) {
        let mut left = most;
        for sign in signs {
            *sign = (*sign).max(self.between(0, 1)).min(left);
            left -= *sign;
        }
    }

    fn values(&mut self, len: usize, shape: Shape) -> Vec<i64> {
        let ((least, most), floor) = (self.limits.value, self.limits.floor());
        let mut value = || match shape {
            Near(distance) => self.between(least.max(floor - distance), most.min(floor + distance)),
            Largest => most,
            Smallest => least,
            Extremes => [least, floor, most - 1, most, most][self.between(0, 4) as usize].max(least),
            Anywhere | Ascending | Descending | Paired => self.between(least, most),
        };
        let mut values: Vec<_> = (0..len).map(|_| value()).collect();
        match shape {
            Ascending => values.sort_unstable(),
            Descending => values.sort_unstable_by(|a, b| b.cmp(a)),
            Paired => (0..len / 2).for_each(|index| values[len - 1 - index] = values[index]),
            _ => {}
        }
        values
    }

    fn takes(&mut self, count: i64, shape: Shape) -> Vec<i64> {
        let Some(limits) = self.limits.takes else { return Vec::new() };
        let (fewest, most) = (limits.count.0 as i64, limits.count.1 as i64);
        let bound = limits.largest.unwrap_or(count);
        let largest = match shape {
            Near(distance) if limits.loose && limits.largest.is_none() => 3 * distance + 2,
            // Against a small count, most of a wide range of takes would be no move at all.
            Near(distance) if limits.largest.is_none() || bound > SMALL_COUNT => {
                bound.min((3 * distance + 2).max(fewest))
            }
            _ => bound,
        };
        let wanted =
            if count > MEDIUM_COUNT { most } else { self.between(fewest, most.min(largest / 3 + 2)) };
        let mut takes = if limits.has_one { vec![1] } else { Vec::new() };
        while (takes.len() as i64) < wanted.min(largest) {
            let take = self.between(1, largest);
            if limits.loose || !takes.contains(&take) {
                let place = self.between(0, takes.len() as i64);
                takes.insert(place as usize, take);
            }
        }
        if limits.ascending {
            takes.sort_unstable();
        }
        takes
    }
}

/// Every short string of signs, shortest first.
fn all_signs() -> Vec<Vec<i64>> {
    let of_len = |len| (0..1i64 << len).map(move |set| (0..len).map(|bit| set >> bit & 1).collect());
    (1..=ALL_SIGNS_LEN).flat_map(of_len).collect()
}

fn distinct(cases: impl Iterator<Item = Case>) -> Vec<Case> {
    let mut seen = HashSet::new();
    cases.filter(|case| seen.insert(case.clone())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn all_cases(problem: &Problem, seed: u64) -> Vec<Case> {
        let mut generator = Generator::new(problem.limits, problem.subject, seed);
        [generator.small(), generator.medium(), generator.large()].concat()
    }

    #[test]
    fn cases_keep_to_the_limits_and_reach_them() {
        for problem in Problem::all() {
            let (cases, Limits { len, value, .. }) = (all_cases(problem, 0), problem.limits);
            let values = || cases.iter().flat_map(|case| &case.values).copied();
            let lens = || cases.iter().map(|case| case.values.len());
            assert_eq!((lens().min(), lens().max()), (Some(len.0), Some(len.1)), "{}", problem.id);
            assert_eq!((values().min(), values().max()), (Some(value.0), Some(value.1)), "{}", problem.id);
        }
    }

    #[test]
    fn a_memo_trap_gives_every_position_the_margin_minus_one() {
        let problem = Problem::find("leetcode-1406").unwrap();
        let trap = problem.memo_traps(problem.limits).unwrap().pop().unwrap();
        assert_eq!(trap.values, [vec![-2; MEDIUM_LEN - 1], vec![-1]].concat());
    }

    #[test]
    fn the_seed_fixes_the_cases() {
        let problem = Problem::find("leetcode-486").unwrap();
        assert!(
            all_cases(problem, 1) == all_cases(problem, 1) && all_cases(problem, 1) != all_cases(problem, 2)
        );
    }
}
