//! The search for a fault: which cases are run, for how long, and what is made of a failure.

#[path = "../diagnosis/cause.rs"]
mod diagnosis;
mod grade;
mod screen;
mod speed;

use std::collections::HashSet;
use std::time::Duration;

use crate::cases::Generator;
use crate::causes::{self, Cause};
use crate::message::{Circumstances, Note, Remark, Result};
use crate::problems::{Case, Limits, Problem};
use crate::runner::{Exit, Runner};
use crate::shrink::Shrinker;
use crate::trace::{self, finding::Trace};
use crate::trial::{Candidate, Failure, Trial, Verdict};

pub use grade::{grade, graded_cases};

/// Seconds for the small, the medium and the large cases.
const FUNCTION_SECONDS: [f64; 3] = [20.0, 1.0, 1.0];
const PROGRAM_SECONDS: [f64; 3] = [5.5, 1.5, 2.0];
/// The share of that time for each search that can only give a note.
const NOTE_SHARE: f64 = 0.25;
/// A batch is at most this many times the last, so that a slow function cannot overrun by much.
const BATCH_GROWTH: usize = 16;
const AIMED_PER_CAUSE: usize = 3;

/// What a check found.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Report {
    /// How many were run, not counting shrinking.
    pub cases: usize,
    /// `None` if the code passed.
    pub fault: Option<Fault>,
    /// What else its author should know.
    pub notes: Vec<Note>,
}

/// A failure within the problem's limits.
#[derive(Debug)]
#[non_exhaustive]
pub struct Fault {
    /// The smallest that was found.
    pub failure: Failure,
    /// The known mistake that gives the same answers, if any.
    pub cause: Option<Cause>,
    /// What a recorded copy showed, if one could be made.
    pub trace: Option<Trace>,
}

struct Checker<'p> {
    code: Candidate<'p>,
    seed: u64,
    report: Report,
    seen: HashSet<Case>,
    differs_on_draws: bool,
    /// How many more times quick restarts may fail before they are given up.
    alarms_left: usize,
    /// Of the cases that passed in a run of their own, the one that took longest.
    slowest: Option<(Duration, Case)>,
}

/// Searches for the smallest input that breaks the code. With `beyond`, failures outside the
/// problem's limits are sought too, and noted.
///
/// # Errors
///
/// If the runner stops.
pub fn check(problem: &Problem, runner: &dyn Runner, seed: u64, beyond: bool) -> Result<Report> {
    let mut checker = Checker::new(Candidate { problem, runner }, seed);
    checker.search_for_fault()?;
    if checker.report.fault.is_some() {
        return Ok(checker.finish());
    }
    if let Some((took, case)) = checker.slowest.take() {
        checker.report.notes.extend(speed::remark(checker.code, &case, took)?.map(Note));
    }
    for (what, limits) in problem.wider_limits() {
        if checker.report.fault.is_some() {
            break;
        } else if problem.disputed == Some(what) {
            checker.search_for_note(limits, Circumstances::Disputed)?;
        } else if beyond {
            checker.search_for_note(limits, Circumstances::Beyond(what))?;
        }
    }
    if problem.first_always_wins && !beyond {
        checker.report.notes.push(Note(Remark::FirstAlwaysWins));
    }
    Ok(checker.finish())
}

/// Runs one input as it is.
///
/// # Errors
///
/// If the runner stops, or the input is past a limit of the solver.
pub fn check_one(problem: &Problem, runner: &dyn Runner, cases: Vec<Case>) -> Result<Report> {
    let mut checker = Checker::new(Candidate { problem, runner }, 0);
    match checker.run(&cases)? {
        Some(failure) if !cases.iter().all(|case| problem.limits.allow(case)) => {
            checker.note(Circumstances::GivenOutsideLimits, &failure);
        }
        Some(failure) if !checker.code.confirms(&failure)? => {
            checker.note(Circumstances::Unconfirmed, &failure)
        }
        Some(failure) => checker.record(failure)?,
        None => {}
    }
    Ok(checker.finish())
}

/// As many as should fit in the time that is left, after a batch of `last` that `took` so long.
fn next_batch(last: usize, took: Duration, left: Duration) -> usize {
    ((last as f64 * left.div_duration_f64(took)) as usize).clamp(1, last * BATCH_GROWTH)
}

impl<'p> Checker<'p> {
    fn new(code: Candidate<'p>, seed: u64) -> Self {
        Self {
            code,
            seed,
            report: Report::default(),
            seen: HashSet::new(),
            differs_on_draws: false,
            alarms_left: screen::FALSE_ALARMS,
            slowest: None,
        }
    }

    fn finish(mut self) -> Report {
        if self.differs_on_draws {
            let answer = &self.code.problem.answer;
            self.report
                .notes
                .push(Note(Remark::DiffersOnDraws { win: answer.win.clone(), loss: answer.loss.clone() }));
        }
        self.report
    }

    fn run(&mut self, cases: &[Case]) -> Result<Option<Failure>> {
        let trial = self.code.trial(cases)?;
        self.count(cases, &trial);
        Ok(trial.failure)
    }

    fn count(&mut self, cases: &[Case], trial: &Trial) {
        self.report.cases += trial.failure.as_ref().map_or(cases.len(), |failure| failure.index + 1);
        self.differs_on_draws |= trial.differs_on_draws;
        self.seen.extend(cases.iter().cloned());
    }

    /// Runs the samples, and then cases within the limits.
    fn search_for_fault(&mut self) -> Result<()> {
        let problem = self.code.problem;
        for (sample, _) in &problem.samples {
            if let Some(failure) = self.run(&problem.parse(sample)?)?
                && self.settle(failure)?
            {
                return Ok(());
            }
        }
        self.search(problem.limits, None, Self::settle)
    }

    /// Runs cases within `limits`, but none that `covered` allows, until `settle` says that a failure
    /// ends the search.
    fn search(
        &mut self,
        limits: Limits,
        covered: Option<Limits>,
        settle: impl Fn(&mut Self, Failure) -> Result<bool>,
    ) -> Result<()> {
        let mut generator = Generator::new(limits, self.code.problem.subject, self.seed);
        let seconds = if self.code.calls_function() { FUNCTION_SECONDS } else { PROGRAM_SECONDS };
        let share = if covered.is_some() { NOTE_SHARE } else { 1.0 };
        let mut small = generator.small();
        if !self.code.calls_function() {
            // A slow program gets through few cases, so those that catch known mistakes go first.
            let aimed = causes::aimed_cases(self.code.problem, generator.exhaustive(), AIMED_PER_CAUSE)?;
            small.retain(|case| !aimed.contains(case));
            small.splice(..0, aimed);
        }
        let mut medium = self.code.problem.memo_traps(limits)?;
        let traps = medium.len();
        medium.append(&mut generator.medium());
        // The first two large cases reach full size, and are run however slow the program is.
        let stages = [(small, false, 1), (medium, false, traps + 1), (generator.large(), true, 2)];
        for ((mut cases, are_large, always), seconds) in stages.into_iter().zip(seconds) {
            cases.retain(|case| {
                !self.seen.contains(case) && !covered.is_some_and(|covered| covered.allow(case))
            });
            let deadline = self.code.now() + Duration::from_secs_f64(seconds * share);
            let largest_batch = if are_large { 1 } else { self.code.cases_per_run() };
            let (mut done, mut batch) = (0, BATCH_GROWTH);
            while done < cases.len() && (done < always || self.code.now() < deadline) {
                let (started, next) =
                    (self.code.now(), &cases[done..cases.len().min(done + batch.min(largest_batch))]);
                let failure = self.run(next)?;
                let took = self.code.now() - started;
                match (failure, next) {
                    (Some(failure), _) => {
                        let passed = failure.index;
                        if settle(self, failure)? {
                            return Ok(());
                        }
                        done += passed + 1;
                        continue;
                    }
                    (None, [case]) if self.slowest.as_ref().is_none_or(|slowest| took > slowest.0) => {
                        self.slowest = Some((took, case.clone()));
                    }
                    _ => {}
                }
                done += next.len();
                batch = next_batch(next.len(), took, deadline.saturating_sub(self.code.now()));
                if !are_large && done >= always {
                    done += self.screen(&cases[done..], deadline)?;
                }
            }
        }
        Ok(())
    }

    /// Shrinks a failure within the limits, and records it if it comes again. Says whether it did.
    fn settle(&mut self, found: Failure) -> Result<bool> {
        // A leak uses up memory only because we make thousands of calls in one process.
        let may_be_leak = self.code.calls_function() && matches!(found.exit, Exit::Exhausted(_));
        if may_be_leak && self.code.trial(&found.cases[found.index..=found.index])?.failure.is_none() {
            return Ok(false);
        }
        let shrunk = Shrinker::shrink(self.code, self.code.problem.limits, found.clone())?;
        if self.code.confirms(&shrunk.best)? {
            self.record(shrunk.best)?;
            let is_worth_saying = shrunk.cut_short && self.report.fault.is_some();
            self.report.notes.extend(is_worth_saying.then_some(Note(Remark::ShrinkingCutShort)));
            return Ok(true);
        }
        if found.cases != shrunk.best.cases && self.code.confirms(&found)? {
            return self.record(found).map(|()| true);
        }
        let is_like =
            |note: &Note| matches!(note.0, Remark::Fails { circumstances: Circumstances::Unconfirmed, .. });
        if !self.report.notes.iter().any(is_like) {
            self.note(Circumstances::Unconfirmed, &shrunk.best);
        }
        Ok(false)
    }

    /// A confirmed failure within the limits.
    fn record(&mut self, failure: Failure) -> Result<()> {
        let problem = self.code.problem;
        if failure.ran_out() && problem.may_be_too_large(&failure.cases[failure.index]) {
            self.note(Circumstances::NoLimitStated, &failure);
            return Ok(());
        }
        self.report.notes.extend(self.missing_answer(&failure).map(Note));
        if !problem.limits.stated {
            self.report.notes.push(Note(Remark::LimitsAreOurs { limits: problem.list_limits() }));
        }
        let trace = trace::trace(self.code, &failure)?;
        let cause = self.diagnose(problem.limits, &failure, trace.as_ref())?;
        self.report.fault = Some(Fault { failure, cause, trace });
        Ok(())
    }

    fn search_for_note(&mut self, limits: Limits, circumstances: Circumstances) -> Result<()> {
        let stated = self.code.problem.limits;
        self.search(limits, Some(stated), |checker, mut failure| {
            if failure.verdict() == Verdict::Timeout {
                failure.cases = vec![failure.cases.swap_remove(failure.index)];
            } else {
                failure = Shrinker::shrink(checker.code, limits, failure)?.best;
            }
            if failure.cases.iter().all(|case| stated.allow(case)) {
                return checker.settle(failure);
            }
            checker.note(circumstances, &failure);
            Ok(true)
        })
    }

    fn note(&mut self, circumstances: Circumstances, failure: &Failure) {
        let input = self.code.problem.render(&failure.cases);
        self.report.notes.push(Note(Remark::Fails { circumstances, input, failure: failure.clone() }));
    }
}

#[cfg(test)]
mod tests;
