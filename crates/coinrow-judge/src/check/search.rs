//! The search for a fault: which cases are run, and what is made of a failure.

use std::collections::HashSet;
use std::time::Duration;

use super::speed;
use crate::cases::{Generator, aimed_cases};
use crate::problems::error::Result;
use crate::problems::{Case, Limits};
use crate::report::{Circumstances, Part, Remark};
use crate::shrink::{Shrunk, shrink};
use crate::trial::{Code, Failure, Trial, Verdict};

/// A whole program's budgets. A quick restart is one step, and `Pace::starts` fresh ones use up the first.
const SMALL_STEPS: usize = 1_200;
const MEDIUM_STEPS: usize = 150;
/// The budget for large cases, in `Pace::work`.
const LARGE_WORK: u64 = 30;
/// A search that can only give a note gets this part of each budget.
const NOTE_SHARE: usize = 4;
/// For each of the three sizes.
const SECONDS: u64 = 15;
/// Each batch is this many times the last, so that a fault is met early and slow code shows itself.
const BATCH_GROWTH: usize = 16;
const AIMED_PER_CAUSE: usize = 3;
/// A program that restarts fail this often, and plain runs do not, cannot be run that way.
pub(super) const FALSE_ALARMS: usize = 3;

pub(super) struct Search<'c> {
    pub code: Code<'c>,
    /// How many were run, not counting shrinking.
    pub cases: usize,
    pub fault: Option<Failure>,
    /// Whether that did not come again.
    pub is_unsteady: bool,
    pub passed_only: Option<Part>,
    pub remarks: Vec<Remark>,
    pub differs_on_draws: bool,
    /// Each step of that costs a whole time limit.
    pub shrinks_timeouts: bool,
    seed: u64,
    seen: HashSet<Case>,
    /// How many more times quick restarts may fail before they are given up.
    alarms_left: usize,
    /// Of the cases that passed in a run of their own, the one that took longest.
    slowest: Option<(Duration, Case)>,
}

/// Cases of one size.
struct Stage {
    cases: Vec<Case>,
    /// So many of the first are run, however slow the code is.
    always: usize,
    /// What a whole program may spend on them; `None` where each gets a run of its own.
    steps: Option<usize>,
}

/// Decides what to make of a failure, and says whether it ends the search.
type Settle<'s, 'c> = &'s dyn Fn(&mut Search<'c>, Failure) -> Result<bool>;

impl<'c> Search<'c> {
    pub fn new(code: Code<'c>, seed: u64) -> Self {
        Self {
            code,
            cases: 0,
            fault: None,
            is_unsteady: false,
            passed_only: None,
            remarks: Vec::new(),
            differs_on_draws: false,
            shrinks_timeouts: true,
            seed,
            seen: HashSet::new(),
            alarms_left: if code.ready.has_restarts && !code.calls_function() { FALSE_ALARMS } else { 0 },
            slowest: None,
        }
    }

    /// Runs the samples, then cases within the limits, and then any that can only give a note.
    pub fn everywhere(&mut self, beyond: bool) -> Result<()> {
        let problem = self.code.problem;
        for (sample, _) in &problem.samples {
            if let Some(failure) = self.run(&problem.parse(sample)?)?.failure
                && self.settle(failure)?
                && self.fault.is_some()
            {
                return Ok(());
            }
        }
        self.within(problem.limits, None, &Self::settle)?;
        if let (None, Some((took, case))) = (&self.fault, self.slowest.take()) {
            self.remarks.extend(speed::remark(self.code, &case, took)?);
        }
        self.disputed()?;
        for (what, limits) in problem.wider_limits() {
            if beyond && self.fault.is_none() && problem.disputed != Some(what) {
                self.outside(limits, Circumstances::Beyond(what))?;
            }
        }
        if problem.first_always_wins && !beyond && self.fault.is_none() {
            self.remarks.push(Remark::FirstAlwaysWins);
        }
        Ok(())
    }

    /// Unless there is a fault, runs the cases that only some versions of the statement allow.
    pub fn disputed(&mut self) -> Result<()> {
        let problem = self.code.problem;
        match problem.wider_limits().into_iter().find(|&(what, _)| problem.disputed == Some(what)) {
            Some((_, limits)) if self.fault.is_none() => self.outside(limits, Circumstances::Disputed),
            _ => Ok(()),
        }
    }

    /// Runs one input as it is.
    pub fn only(&mut self, cases: &[Case]) -> Result<()> {
        let Some(failure) = self.run(cases)?.failure else { return Ok(()) };
        let comes_again = self.code.confirms(&failure)?;
        if !comes_again && !failure.is_codes_own() {
            self.note(Circumstances::Unconfirmed, failure);
            return Ok(());
        }
        self.is_unsteady = !comes_again;
        self.record(failure);
        Ok(())
    }

    fn run(&mut self, cases: &[Case]) -> Result<Trial> {
        let trial = self.code.trial(cases)?;
        self.count(cases, &trial);
        Ok(trial)
    }

    fn count(&mut self, cases: &[Case], trial: &Trial) {
        self.cases += trial.failure.as_ref().map_or(cases.len(), |failure| failure.index + 1);
        self.differs_on_draws |= trial.differs_on_draws;
        self.seen.extend(cases.iter().cloned());
    }

    /// Runs cases within `limits`, but none that `covered` allows.
    fn within(&mut self, limits: Limits, covered: Option<Limits>, settle: Settle<'_, 'c>) -> Result<()> {
        let (problem, share) = (self.code.problem, if covered.is_some() { NOTE_SHARE } else { 1 });
        let mut generator = Generator::new(limits, problem.subject, self.seed);
        let mut small = generator.small();
        if !self.code.calls_function() {
            // A program may get few cases, so those that catch known mistakes go first.
            let aimed = aimed_cases(problem, generator.exhaustive(), AIMED_PER_CAUSE)?;
            small.retain(|case| !aimed.contains(case));
            small.splice(..0, aimed);
        }
        let traps = problem.memo_traps(limits)?;
        let stages = [
            Stage { cases: small, always: 1, steps: Some(SMALL_STEPS / share) },
            Stage {
                always: traps.len() + 1,
                cases: [traps, generator.medium()].concat(),
                steps: Some(MEDIUM_STEPS / share),
            },
            // The second is of full size.
            Stage { cases: generator.large(), always: 2, steps: None },
        ];
        for mut stage in stages {
            stage.cases.retain(|case| {
                !self.seen.contains(case) && !covered.is_some_and(|covered| covered.allow(case))
            });
            if stage.steps.is_none() {
                stage.cases.truncate(self.affordable(&stage.cases, share).max(stage.always));
            }
            if self.run_stage(&stage, settle)? {
                break;
            }
        }
        Ok(())
    }

    /// How many of these large cases, from the first, are within the budget.
    fn affordable(&self, cases: &[Case], share: usize) -> usize {
        let (budget, mut work) = (LARGE_WORK * self.code.ready.pace.work / share as u64, 0);
        let fits = |case: &&Case| {
            work += self.code.problem.work(case);
            work <= budget
        };
        cases.iter().take_while(fits).count()
    }

    /// Says whether a failure ended the search.
    fn run_stage(&mut self, stage: &Stage, settle: Settle<'_, 'c>) -> Result<bool> {
        let (code, allowance) = (self.code, self.code.meter.allow(SECONDS));
        let (per_run, mut steps) = match stage.steps {
            Some(steps) if !code.calls_function() => (code.cases_per_run(), steps),
            Some(_) => (usize::MAX, usize::MAX),
            None => (1, usize::MAX),
        };
        let (mut done, mut batch, mut each) = (0, BATCH_GROWTH, Duration::ZERO);
        let mut is_screening = false;
        while done < stage.cases.len() && (steps > 0 || done < stage.always) {
            let left = &stage.cases[done..];
            let planned =
                if is_screening { batch.min(steps) * per_run } else { batch.min(per_run) }.min(left.len());
            let count = if done < stage.always { planned } else { allowance.affords(planned, each) };
            if count == 0 {
                break;
            }
            let cases = &left[..count];
            let (passed, took) = if is_screening {
                let (cleared, took) = self.screen(cases)?;
                steps -= cleared.div_ceil(per_run);
                (cleared, took)
            } else {
                steps = steps.saturating_sub(SMALL_STEPS / code.ready.pace.starts);
                let Trial { failure, took, .. } = self.run(cases)?;
                let passed = failure.as_ref().map_or(count, |failure| failure.index + 1);
                match failure {
                    Some(failure) => {
                        if settle(self, failure)? {
                            return Ok(true);
                        }
                    }
                    None => self.time(cases, took),
                }
                (passed, took)
            };
            // What a program takes to start says nothing of its restarts.
            if is_screening || code.calls_function() {
                batch = batch.saturating_mul(BATCH_GROWTH).min(stage.cases.len().max(BATCH_GROWTH));
                each = if done > 0 || code.calls_function() { took / passed.max(1) as u32 } else { each };
            }
            done += passed;
            // An input that restarts did not clear gets a run of its own next.
            is_screening = self.alarms_left > 0
                && stage.steps.is_some()
                && done >= stage.always
                && (!is_screening || passed == count);
        }
        Ok(false)
    }

    /// How many of the cases quick restarts clear, from the first, and in what time.
    fn screen(&mut self, cases: &[Case]) -> Result<(usize, Duration)> {
        let inputs: Vec<_> = cases.chunks(self.code.cases_per_run()).collect();
        let (trials, mut cleared, mut took) = (self.code.screen(&inputs)?, 0, Duration::ZERO);
        for (input, trial) in inputs.iter().zip(&trials) {
            self.count(input, trial);
            cleared += input.len();
            took += trial.took;
        }
        if cleared < cases.len() {
            self.alarms_left -= 1;
        }
        Ok((cleared, took))
    }

    fn time(&mut self, cases: &[Case], took: Duration) {
        if let [case] = cases
            && self.slowest.as_ref().is_none_or(|slowest| took > slowest.0)
        {
            self.slowest = Some((took, case.clone()));
        }
    }

    /// Shrinks a failure within the limits, and records it unless the machine or our checks may have caused it.
    /// Says whether it did.
    pub fn settle(&mut self, found: Failure) -> Result<bool> {
        if found.lacks_room() && !self.code.problem.is_tiny(found.case_at_fault()) {
            if self.passed_only.replace(Part::WithRoom).is_none() {
                self.remarks.push(Remark::NoRoom { got: found.got() });
            }
            // Cases of middling size come in no order, so the next may well fit.
            return Ok(!self.code.problem.is_small(found.case_at_fault()));
        }
        // A leak uses up memory only because we make thousands of calls in one process.
        let may_be_leak = self.code.calls_function() && found.is_exhausted();
        if may_be_leak && self.code.trial(std::slice::from_ref(found.case_at_fault()))?.failure.is_none() {
            return Ok(false);
        }
        let shrunk = if self.shrinks_timeouts || found.verdict() != Verdict::Timeout {
            shrink(self.code, self.code.problem.limits, found.clone())?
        } else {
            Shrunk { failure: found.alone(), is_cut_short: true }
        };
        if self.code.confirms(&shrunk.failure)? {
            self.record_unless_too_large(shrunk.failure);
            if shrunk.is_cut_short && self.fault.is_some() {
                self.remarks.push(Remark::ShrinkingCutShort);
            }
            return Ok(true);
        }
        if found.cases != shrunk.failure.cases && self.code.confirms(&found)? {
            self.record_unless_too_large(found);
            return Ok(true);
        }
        if shrunk.failure.is_codes_own() {
            self.is_unsteady = true;
            self.record(shrunk.failure);
            return Ok(true);
        }
        let is_like = |remark: &Remark| {
            matches!(remark, Remark::Fails { circumstances: Circumstances::Unconfirmed, .. })
        };
        if !self.remarks.iter().any(is_like) {
            self.note(Circumstances::Unconfirmed, shrunk.failure);
        }
        Ok(false)
    }

    fn record_unless_too_large(&mut self, failure: Failure) {
        let problem = self.code.problem;
        if failure.ran_out() && problem.may_be_too_large(failure.case_at_fault()) {
            self.passed_only = problem.limits.longest_run.map(Part::SignsUpTo);
            self.note(Circumstances::LargerThanTested, failure);
        } else {
            self.record(failure);
        }
    }

    fn record(&mut self, failure: Failure) {
        let problem = self.code.problem;
        self.remarks.extend(self.code.missing_answer(&failure).map(Remark::NoAnswer));
        if !failure.cases.iter().all(|case| problem.limits.allow(case)) {
            self.remarks.push(Remark::GivenOutsideLimits);
        } else if !problem.limits.stated && !is_within_any_limits(failure.case_at_fault()) {
            self.remarks.push(Remark::LimitsAreOurs(Box::new(problem.clone())));
        }
        self.fault = Some(failure);
    }

    /// Runs cases that are within these limits and outside the problem's.
    fn outside(&mut self, limits: Limits, circumstances: Circumstances) -> Result<()> {
        let stated = self.code.problem.limits;
        self.within(limits, Some(stated), &|search, mut failure| {
            if failure.lacks_room() {
                return Ok(true);
            }
            if failure.verdict() == Verdict::Timeout {
                failure = failure.alone();
            } else {
                failure = shrink(search.code, limits, failure)?.failure;
            }
            if failure.cases.iter().all(|case| stated.allow(case)) {
                return search.settle(failure);
            }
            if circumstances == Circumstances::Disputed {
                search.passed_only =
                    Some(Part::Parity { even_len: stated.even_len, odd_sum: stated.odd_sum });
            }
            search.note(circumstances, failure);
            Ok(true)
        })
    }

    fn note(&mut self, circumstances: Circumstances, failure: Failure) {
        let input = self.code.problem.render(&failure.cases);
        self.remarks.push(Remark::Fails { circumstances, input, failure });
    }
}

/// Whether it has a few coins of modest value, as any judge allows.
fn is_within_any_limits(case: &Case) -> bool {
    (1..=8).contains(&case.values.len()) && case.values.iter().all(|value| (1..=100).contains(value))
}
