//! The search for a fault: which cases are run, for how long, and what is made of a failure.

use std::collections::HashSet;
use std::time::Duration;

use crate::cases::{Generator, Shape};
use crate::causes::{self, Cause};
use crate::message::{Circumstances, Note, Remark, Result};
use crate::problems::{Case, Limits, Problem};
use crate::runner::Runner;
use crate::shrink::Shrinker;
use crate::trial::{Candidate, Failure, Verdict};

/// Seconds for the small, the medium and the large cases.
const FUNCTION_SECONDS: [f64; 3] = [20.0, 1.0, 1.0];
const PROGRAM_SECONDS: [f64; 3] = [5.5, 1.5, 2.0];
/// The share of that time for each search that can only give a note.
const NOTE_SHARE: f64 = 0.25;
/// A batch is at most this many times the last, so that a slow function cannot overrun by much.
const BATCH_GROWTH: usize = 16;
/// The cases on which a wrong approach must give the program's answers.
const FUNCTION_PROBES: usize = 300;
const PROGRAM_PROBES: usize = 40;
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
}

struct Checker<'p> {
    code: Candidate<'p>,
    seed: u64,
    report: Report,
    seen: HashSet<Case>,
    differs_on_draws: bool,
}

/// Searches for the smallest input that breaks the code. With `beyond`, failures outside the
/// problem's limits are sought too, and noted.
///
/// # Errors
///
/// If the runner stops.
pub fn check(problem: &Problem, runner: &dyn Runner, seed: u64, beyond: bool) -> Result<Report> {
    let mut checker = Checker::new(Candidate { problem, runner }, seed);
    let chosen = problem.limits;
    let certain = problem.certain_limits();
    if let Some(failure) = checker.search_for_fault(certain)? {
        checker.record_fault(certain, failure)?;
        return Ok(checker.finish());
    }
    if certain != chosen {
        checker.search_for_note(chosen, certain, Circumstances::NoLimitStated)?;
    }
    if beyond {
        for (what, limits) in problem.wider_limits() {
            checker.search_for_note(limits, chosen, Circumstances::Beyond(what))?;
        }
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
    let certain = problem.certain_limits();
    match checker.run(&cases)? {
        Some(failure) if cases.iter().all(|case| certain.allow(case)) => {
            checker.report.fault = Some(Fault { cause: checker.diagnose(certain, &failure)?, failure });
        }
        Some(failure) => checker.note(Circumstances::GivenOutsideLimits, &failure),
        None => {}
    }
    Ok(checker.finish())
}

impl<'p> Checker<'p> {
    fn new(code: Candidate<'p>, seed: u64) -> Self {
        Self { code, seed, report: Report::default(), seen: HashSet::new(), differs_on_draws: false }
    }

    fn finish(mut self) -> Report {
        if self.differs_on_draws {
            self.report.notes.push(Note(Remark::DiffersOnDraws));
        }
        self.report
    }

    fn run(&mut self, cases: &[Case]) -> Result<Option<Failure>> {
        let trial = self.code.trial(cases)?;
        self.report.cases += trial.failure.as_ref().map_or(cases.len(), |failure| failure.index + 1);
        self.differs_on_draws |= trial.differs_on_draws;
        self.seen.extend(cases.iter().cloned());
        Ok(trial.failure)
    }

    /// The first failure among the samples, or else within `limits`.
    fn search_for_fault(&mut self, limits: Limits) -> Result<Option<Failure>> {
        let problem = self.code.problem;
        for (sample, _) in problem.samples {
            if let failure @ Some(_) = self.run(&problem.parse(sample)?)? {
                return Ok(failure);
            }
        }
        self.search(limits, None)
    }

    /// The first failure within `limits`, leaving out the cases that `covered` allows.
    fn search(&mut self, limits: Limits, covered: Option<Limits>) -> Result<Option<Failure>> {
        let mut generator = Generator::new(limits, self.code.problem.subject, self.seed);
        let seconds = if self.code.calls_function() { FUNCTION_SECONDS } else { PROGRAM_SECONDS };
        let share = if covered.is_some() { NOTE_SHARE } else { 1.0 };
        let batch = self.code.cases_per_run();
        let mut small = generator.small();
        if !self.code.calls_function() {
            // A slow program gets through few cases, so those that catch known mistakes go first.
            let aimed = causes::aimed_cases(self.code.problem, generator.exhaustive(), AIMED_PER_CAUSE)?;
            small.retain(|case| !aimed.contains(case));
            small.splice(..0, aimed);
        }
        // The first two large cases reach full size, and are run however slow the program is.
        let stages = [(small, batch, 1), (generator.medium(), batch, 1), (generator.large(), 1, 2)];
        for ((mut cases, largest_batch, always), seconds) in stages.into_iter().zip(seconds) {
            cases.retain(|case| {
                !self.seen.contains(case) && !covered.is_some_and(|covered| covered.allow(case))
            });
            let deadline = self.code.now() + Duration::from_secs_f64(seconds * share);
            let (mut done, mut batch) = (0, BATCH_GROWTH);
            while done < cases.len() && (done < always || self.code.now() < deadline) {
                let (started, next) =
                    (self.code.now(), &cases[done..cases.len().min(done + batch.min(largest_batch))]);
                if let failure @ Some(_) = self.run(next)? {
                    return Ok(failure);
                }
                done += next.len();
                let runs_left =
                    deadline.saturating_sub(self.code.now()).div_duration_f64(self.code.now() - started);
                batch = ((next.len() as f64 * runs_left) as usize).clamp(1, next.len() * BATCH_GROWTH);
            }
        }
        Ok(None)
    }

    fn record_fault(&mut self, limits: Limits, failure: Failure) -> Result<()> {
        let shrunk = Shrinker::shrink(self.code, limits, failure)?;
        if shrunk.cut_short {
            self.report.notes.push(Note(Remark::ShrinkingCutShort));
        }
        self.report.fault = Some(Fault { cause: self.diagnose(limits, &shrunk.best)?, failure: shrunk.best });
        Ok(())
    }

    fn search_for_note(
        &mut self,
        limits: Limits,
        covered: Limits,
        circumstances: Circumstances,
    ) -> Result<()> {
        match self.search(limits, Some(covered))? {
            None => {}
            Some(mut failure) if failure.verdict() == Verdict::Timeout => {
                failure.cases = vec![failure.cases.swap_remove(failure.index)];
                self.note(circumstances, &failure);
            }
            Some(failure) => {
                let shrunk = Shrinker::shrink(self.code, limits, failure)?.best;
                let certain = self.code.problem.certain_limits();
                if shrunk.cases.iter().all(|case| certain.allow(case)) && self.report.fault.is_none() {
                    return self.record_fault(certain, shrunk);
                }
                self.note(circumstances, &shrunk);
            }
        }
        Ok(())
    }

    fn note(&mut self, circumstances: Circumstances, failure: &Failure) {
        let input = self.code.problem.render(&failure.cases);
        self.report.notes.push(Note(Remark::Fails { circumstances, input, failure: failure.clone() }));
    }

    fn diagnose(&self, limits: Limits, failure: &Failure) -> Result<Option<Cause>> {
        let code = self.code;
        if failure.verdict() == Verdict::Timeout {
            return Ok(None);
        }
        if failure.cases.len() > 1 {
            let alone = code.trial(&failure.cases[failure.index..=failure.index])?;
            return Ok(alone.failure.is_none().then_some(Cause::KeptState));
        }
        if failure.verdict() != Verdict::WrongAnswer {
            return Ok(None);
        }
        let mut generator = Generator::new(limits, code.problem.subject, self.seed);
        let longest = if generator.is_one_count() { 40 } else { 8 };
        let probe = |index: usize| {
            let size = generator.between(1, longest);
            generator.draw(size, [Shape::Near(3), Shape::Near(9), Shape::Near(50)][index % 3])
        };
        let probes: Vec<_> = (0..if code.calls_function() { FUNCTION_PROBES } else { PROGRAM_PROBES })
            .filter_map(probe)
            .collect();
        let mut observed = Vec::new();
        let deadline = self.code.now() + Duration::from_secs(10);
        for batch in [&failure.cases[..]].into_iter().chain(probes.chunks(code.cases_per_run())) {
            let answers = code.trial(batch)?.answers;
            if answers.len() < batch.len() || self.code.now() > deadline {
                return Ok(None);
            }
            observed.extend(batch.iter().cloned().zip(answers));
        }
        Ok(causes::explain(code.problem, &observed))
    }
}

#[cfg(test)]
mod tests;
