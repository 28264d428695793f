//! What can be said about a fault.

use std::time::Duration;

use crate::cases::{Generator, Shape};
use crate::causes::{self, Cause};
use crate::message::{Remark, Result};
use crate::problems::Limits;
use crate::runner::Exit;
use crate::trial::{Failure, Verdict};

use super::Checker;

/// The cases on which a wrong approach must give the program's answers.
const FUNCTION_PROBES: usize = 300;
const PROGRAM_PROBES: usize = 40;
/// Enough for that many starts of a JVM on a busy machine.
const TIME_ALLOWED: Duration = Duration::from_secs(30);

impl Checker<'_> {
    /// Why a function gave no answer at all.
    pub(super) fn missing_answer(&self, failure: &Failure) -> Option<Remark> {
        if !self.code.calls_function() || !matches!(failure.exit, Exit::Done) {
            return None;
        }
        match failure.output.lines().nth(failure.index) {
            None => Some(Remark::EndedInFunction),
            Some("None" | "null" | "undefined") => Some(Remark::ReturnedNothing),
            Some(_) => None,
        }
    }

    pub(super) fn diagnose(&self, limits: Limits, failure: &Failure) -> Result<Option<Cause>> {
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
        let deadline = self.code.now() + TIME_ALLOWED;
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
