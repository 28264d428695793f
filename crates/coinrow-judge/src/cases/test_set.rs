//! Tests for teachers and setters: a small case against each wrong approach, then cases that
//! grow to full size. No one answer is right for much more than half of them.

use std::collections::{HashMap, HashSet};

use super::approaches::aimed_cases;
use super::generator::{Generator, SHAPES, Shape};
use crate::problems::error::{FileFlaw, Refusal, Result};
use crate::problems::{Case, Framing, Problem, Subject};

/// Draws near a test's size, before a small case takes its place.
const DRAWS: usize = 48;
const SMALL_CASES_TRIED: usize = 600;
const CASES_PER_INPUT: usize = 10;
/// The small cases that inputs are filled up from, and their most coins.
const COMPANIONS: usize = 60;
const COMPANION_SIZE: i64 = 30;

impl Problem {
    /// This problem, with at most so many coins in a case.
    ///
    /// # Errors
    ///
    /// If no case has so few.
    pub fn with_at_most(&self, coins: u64) -> Result<Self> {
        let (mut limits, most) = (self.limits, coins.min(i64::MAX as u64) as i64);
        if most < self.fewest_coins() {
            return Err(
                Refusal::MaxCoinsTooLow { problem: self.clone(), most, needed: self.fewest_coins() }.into()
            );
        }
        if !matches!(self.subject, Subject::Row | Subject::Signs) {
            limits.value.1 = limits.value.1.min(most);
        }
        limits.len.1 = limits.len.1.min(most as usize).max(limits.len.0);
        let mut smaller = Self { limits, ..self.clone() };
        smaller.make_sample().map_err(|_| Refusal::NoCaseFits { problem: self.clone(), most })?;
        Ok(smaller)
    }

    pub(crate) fn make_sample(&mut self) -> Result<()> {
        let mut generator = Generator::new(self.limits, self.subject, 0);
        let drawn: Vec<_> =
            (0..100).filter_map(|index| generator.draw(4 << (index / 5), Shape::Near(9))).take(20).collect();
        let is_fair = |case: &&Case| self.sure_answer(case).is_some();
        let case = drawn.iter().find(is_fair).or(drawn.first());
        let case =
            case.ok_or(Refusal::File { line: None, key: "coins".into(), flaw: FileFlaw::NoCaseFits })?;
        self.samples =
            vec![(self.render(std::slice::from_ref(case)).trim_end().into(), self.judge(case, 1)?)];
        Ok(())
    }

    pub(crate) fn fewest_coins(&self) -> i64 {
        if matches!(self.subject, Subject::Row | Subject::Signs) {
            self.limits.len.0 as i64
        } else {
            self.limits.value.0
        }
    }

    /// The answer, unless it is a draw that the statement leaves open.
    pub(crate) fn sure_answer(&self, case: &Case) -> Option<String> {
        self.expected(case, 1)
            .ok()
            .filter(|expected| expected.or_else.is_none())
            .map(|expected| expected.text)
    }
}

#[derive(Default)]
struct Chosen {
    cases: HashSet<Case>,
    answers: HashMap<String, usize>,
    count: usize,
}

impl Chosen {
    /// What is wrong with a further test, the graver first: its answer is too common, or it is a repeat.
    fn flaws(&self, (case, answer): &(Case, String)) -> (bool, bool) {
        (2 * self.answers.get(answer).unwrap_or(&0) > self.count, self.cases.contains(case))
    }

    fn add(&mut self, (case, answer): (Case, String)) {
        self.cases.insert(case);
        *self.answers.entry(answer).or_default() += 1;
        self.count += 1;
    }
}

/// `count` inputs, to follow those that have the cases which are `given`. Where the format holds several cases, each
/// has some small ones beside its own. The same seed gives the same inputs.
///
/// # Errors
///
/// If every case that is tried is a draw that the statement leaves open.
pub fn test_inputs(problem: &Problem, count: usize, given: &[Case], seed: u64) -> Result<Vec<Vec<Case>>> {
    let most = match problem.framing {
        Framing::One | Framing::Lines => 1,
        Framing::Counted(most) => most.min(CASES_PER_INPUT),
        Framing::UntilEnd | Framing::UntilZero => CASES_PER_INPUT,
    };
    let small = problem.with_at_most(COMPANION_SIZE.max(problem.fewest_coins() + 1) as u64)?;
    let companions =
        if most > 1 { test_set(&small, COMPANIONS, &[], seed.wrapping_add(1))? } else { Vec::new() };
    let mut generator = Generator::new(problem.limits, problem.subject, seed);
    let mut input = |(index, own): (usize, Case)| {
        let others = if most > 1 { 1 + index % (most - 1) } else { 0 };
        let mut cases: Vec<_> = (0..others)
            .map(|_| companions[generator.between(0, COMPANIONS as i64 - 1) as usize].clone())
            .collect();
        // Some faults show only when a large case comes before a small one.
        cases.insert(generator.between(0, others as i64) as usize, own);
        cases
    };
    Ok(test_set(problem, count, given, seed)?.into_iter().enumerate().map(&mut input).collect())
}

/// `count` cases, to follow those that are `given`.
pub(super) fn test_set(problem: &Problem, count: usize, given: &[Case], seed: u64) -> Result<Vec<Case>> {
    let mut generator = Generator::new(problem.limits, problem.subject, seed);
    let answered = |case: Case| problem.sure_answer(&case).map(|answer| (case, answer));
    let largest_small = if generator.is_one_count() { 30 } else { 8 };
    let small = |index: usize| {
        let size = generator.between(2, largest_small);
        generator.draw(size, [Shape::Near(9), Shape::Near(3), Shape::Extremes][index % 3]).and_then(answered)
    };
    let small: Vec<_> = (0..SMALL_CASES_TRIED).filter_map(small).collect();
    let mut aimed = aimed_cases(problem, small.iter().map(|each| each.0.clone()).collect(), 1)?;
    aimed.retain(|case| !given.contains(case));
    // They may all have one answer, so there must be room for as many others.
    aimed.truncate(count.saturating_sub(given.len()).div_ceil(2));

    let mut chosen = Chosen::default();
    given.iter().chain(&aimed).cloned().filter_map(answered).for_each(|test| chosen.add(test));
    let (full, growing) = (generator.full_size(), count - aimed.len());
    let mut tests = Vec::new();
    for index in 0..growing {
        // Sizes halve from the last test back, with the last fifth at full size.
        let halvings = index.saturating_sub(count / 5) * full.max(1).ilog2() as usize / growing;
        let size = full >> halvings;
        let mut best: Option<(Case, String)> = None;
        for draw in 0..DRAWS {
            let size = if draw == 0 { size } else { generator.between(size - size / 4 - 3, size) };
            let drawn = generator.draw(size, SHAPES[(index + draw) % SHAPES.len()]).and_then(answered);
            best = best.into_iter().chain(drawn).min_by_key(|test| chosen.flaws(test));
            let is_good = |test| matches!(chosen.flaws(test), (is_common, false) if !is_common || problem.first_always_wins);
            if best.as_ref().is_some_and(is_good) {
                break;
            }
        }
        // One test stays at full size, whatever its answer.
        let others = if index > 0 || best.is_none() { &small[..] } else { &[] };
        let Some(test) = best.iter().chain(others).min_by_key(|test| chosen.flaws(test)).cloned() else {
            return Err(Refusal::OnlyDraws { problem: problem.clone() }.into());
        };
        tests.push(test.0.clone());
        chosen.add(test);
    }
    Ok(aimed.into_iter().chain(tests.into_iter().rev()).collect())
}
