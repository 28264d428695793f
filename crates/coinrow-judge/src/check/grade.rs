//! Marks: every solution meets the same cases, however fast it or the machine is.

use super::search::Search;
use crate::cases::{Generator, test_set};
use crate::problems::error::Result;
use crate::problems::{Case, Framing, Problem};
use crate::report::Remark;
use crate::runner::Exit;
use crate::trial::{Code, Failure};

const CASES: usize = 100;
/// Where each case needs a process of its own.
const SINGLE_CASES: usize = 40;
/// Most cases have at most this many coins.
const USUAL_SIZE: i64 = 40;
/// Each costs a whole time limit.
const MAX_STOPS: usize = 2;

/// The cases that [`grade`](crate::grade) is to be given, smallest first. The same seed gives the same cases.
///
/// # Errors
///
/// Those of [`test_set`].
pub fn graded_cases(problem: &Problem, seed: u64) -> Result<Vec<Case>> {
    let count = if problem.framing == Framing::One { SINGLE_CASES } else { CASES };
    let at_most = |coins: i64| problem.with_at_most(coins.max(problem.fewest_coins() + 1) as u64);
    let mut generator = Generator::new(problem.limits, problem.subject, seed);
    let is_sure = |case: &Case| problem.sure_answer(case).is_some();
    let mut cases: Vec<_> = generator.exhaustive().into_iter().filter(is_sure).take(count / 8).collect();
    let large: Vec<_> =
        generator.large().into_iter().filter(|case| is_sure(case) && !cases.contains(case)).take(3).collect();
    cases.extend(large);
    cases.extend(test_set(&at_most(USUAL_SIZE)?, count - cases.len(), &cases, seed)?);
    cases.retain(|case| !problem.may_be_too_large(case));
    let size = |case: &Case| case.values.iter().map(|value| u128::from(value.unsigned_abs())).sum::<u128>();
    cases.sort_by_cached_key(|case| (case.values.len(), size(case)));
    Ok(cases)
}

/// Runs the cases, and settles the first failure. Gives how many passed.
pub(super) fn mark(search: &mut Search, cases: &[Case]) -> Result<usize> {
    let problem = search.code.problem;
    let mut marks = Marks { code: search.code, passed: 0, stops: 0, failures: Vec::new() };
    let mut left = cases;
    while !left.is_empty() && marks.stops < MAX_STOPS {
        // A large case has a longer time limit, which a small one must not share.
        let alike = left.iter().take_while(|case| problem.is_small(case)).count().max(1);
        left = &left[marks.run(&left[..alike.min(marks.code.cases_per_run())])?..];
        for failure in std::mem::take(&mut marks.failures) {
            if search.fault.is_none() {
                search.settle(failure)?;
            }
        }
        if search.fault.is_none() {
            // Any failure was the machine's or ours, since those cases have now passed in a run of their own.
            (marks.passed, marks.stops) = (cases.len() - left.len(), 0);
        }
    }
    search.disputed()?;
    search.cases = cases.len();
    if !left.is_empty() {
        search.remarks.push(Remark::GradingCutShort { left: left.len() });
    }
    if problem.first_always_wins {
        search.remarks.push(Remark::FirstAlwaysWins);
    }
    Ok(marks.passed)
}

struct Marks<'p> {
    code: Code<'p>,
    passed: usize,
    stops: usize,
    failures: Vec<Failure>,
}

impl Marks<'_> {
    /// Marks the first of these cases, and says how many.
    fn run(&mut self, cases: &[Case]) -> Result<usize> {
        let trial = self.code.trial(cases)?;
        let Some(failure) = trial.failure else {
            self.passed += cases.len();
            return Ok(cases.len());
        };
        if !self.code.calls_function() && cases.len() > 1 {
            return self.run_singly(cases, failure);
        }
        // A function's answers stand, whatever became of a later call.
        let answered = if self.code.calls_function() { trial.right.len() } else { 0 };
        let right = trial.right[..answered].iter().filter(|&&is_right| is_right).count();
        self.passed += right.min(cases.len() - 1);
        self.stops += usize::from(matches!(failure.exit, Exit::TimedOut(_) | Exit::Flooded(_)));
        let marked = answered.max(failure.index + 1);
        self.failures.push(failure);
        Ok(marked)
    }

    /// In a program's output, one case's fault can spoil the others' answers.
    fn run_singly(&mut self, cases: &[Case], together: Failure) -> Result<usize> {
        let (known, mut marked) = (self.failures.len(), 0);
        while marked < cases.len() && self.stops < MAX_STOPS {
            marked += self.run(&cases[marked..=marked])?;
        }
        if self.failures.len() == known {
            self.passed -= cases.len() - together.index;
            self.failures.push(together);
        }
        Ok(marked)
    }
}
