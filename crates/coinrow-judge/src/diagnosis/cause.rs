//! What can be said about a fault.

use std::time::Duration;

use crate::cases::{Generator, Shape};
use crate::causes::{self, Cause};
use crate::message::{Remark, Result};
use crate::problems::Limits;
use crate::runner::Exit;
use crate::trace::finding::{Blame, Flaw, Trace, WrongEntry};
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

    pub(super) fn diagnose(
        &self,
        limits: Limits,
        failure: &Failure,
        trace: Option<&Trace>,
    ) -> Result<Option<Cause>> {
        let code = self.code;
        if failure.verdict() == Verdict::Timeout {
            return Ok(None);
        }
        if failure.cases.len() > 1 {
            let alone = code.trial(&failure.cases[failure.index..=failure.index])?;
            return Ok(alone.failure.is_none().then_some(Cause::KeptState));
        }
        if failure.verdict() != Verdict::WrongAnswer || self.missing_answer(failure).is_some() {
            return Ok(None);
        }
        let possible = self.possible_causes(failure, trace);
        if possible.is_empty() {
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
        // Answers are compared as those of a first case.
        let batch_size = if code.problem.answer.has("case") { 1 } else { code.cases_per_run() };
        let deadline = self.code.now() + TIME_ALLOWED;
        for batch in [&failure.cases[..]].into_iter().chain(probes.chunks(batch_size)) {
            let answers = code.trial(batch)?.answers;
            if answers.len() < batch.len() || self.code.now() > deadline {
                return Ok(None);
            }
            observed.extend(batch.iter().cloned().zip(answers));
            let varies = observed.iter().any(|each| each.1 != observed[0].1);
            if varies && causes::explain(code.problem, &observed, &possible).is_none() {
                return Ok(None);
            }
        }
        Ok(causes::explain(code.problem, &observed, &possible))
    }

    /// Answers can match an approach by chance, so what is known of the code rules some out. Beside a
    /// line, a cause is named only if it says why that line is wrong.
    fn possible_causes(&self, failure: &Failure, trace: Option<&Trace>) -> Vec<Cause> {
        // That a change mends a line says nothing of the approach.
        let explains = |blame: &&Blame| blame.entry.is_some() || !matches!(blame.flaw, Flaw::Mended { .. });
        let Some(blame) = trace.and_then(|trace| trace.blame.as_ref()).filter(explains) else {
            let searches = trace.map_or(self.code.runner.may_search(), |trace| trace.has_table);
            return Cause::ALL.into_iter().filter(|cause| !searches || !cause.is_a_shortcut()).collect();
        };
        let values = failure.cases[0].values();
        let is_large = values.iter().map(|value| u128::from(value.unsigned_abs())).sum::<u128>() > 1 << 29;
        let is_floored = |entry: &WrongEntry| {
            entry.value == "0" && entry.right.as_ref().is_some_and(|right| right.starts_with('-'))
        };
        let causes = [
            (Cause::TieRule, blame.flaw == Flaw::Answer),
            (Cause::Overflow, is_large),
            (Cause::ZeroFloor, blame.entry.as_ref().is_some_and(is_floored)),
        ];
        causes.into_iter().filter(|cause| cause.1).map(|cause| cause.0).collect()
    }
}
