//! The known mistake that gives the code's answers.

use super::finding::{Diagnosis, Logged, Sign};
use super::text::Text;
use crate::cases::{Cause, Generator, Shape, explain};
use crate::problems::error::Result;
use crate::runner::Exit;
use crate::trial::{Code, Failure, Verdict};

/// The cases on which a wrong approach must give the code's answers.
const FUNCTION_PROBES: usize = 300;
const PROGRAM_PROBES: usize = 40;
/// Code that guesses gives the same answers so many times running only by rare chance.
const FUNCTION_REPEATS: usize = 24;
const PROGRAM_REPEATS: usize = 8;
const SECONDS: u64 = 30;

pub(super) fn find(
    code: Code,
    text: Option<&Text>,
    failure: &Failure,
    diagnosis: &Diagnosis,
    seed: u64,
) -> Result<Option<Cause>> {
    if failure.verdict() == Verdict::Timeout {
        return Ok(None);
    }
    if diagnosis.place.is_none() && is_unsteady(code, failure)? {
        return Ok(Some(Cause::Unsteady));
    }
    if failure.cases.len() > 1 {
        let alone = code.trial(std::slice::from_ref(failure.case_at_fault()))?;
        return Ok(alone.failure.is_none().then_some(Cause::KeptState));
    }
    let possible = possible_causes(text, failure, diagnosis);
    if failure.verdict() != Verdict::WrongAnswer
        || code.missing_answer(failure).is_some()
        || possible.is_empty()
    {
        return Ok(None);
    }
    let mut generator = Generator::new(code.problem.limits, code.problem.subject, seed);
    let longest = if generator.is_one_count() { 40 } else { 8 };
    let probe = |index: usize| {
        let size = generator.between(1, longest);
        generator.draw(size, [Shape::Near(3), Shape::Near(9), Shape::Near(50)][index % 3])
    };
    let count = if code.calls_function() { FUNCTION_PROBES } else { PROGRAM_PROBES };
    let probes: Vec<_> = (0..count).filter_map(probe).collect();
    // Answers are compared as those of a first case.
    let batch_size = if code.problem.answer.has("case") { 1 } else { code.cases_per_run() };
    let (mut observed, allowance) = (Vec::new(), code.meter.allow(SECONDS));
    for batch in [&failure.cases[..]].into_iter().chain(probes.chunks(batch_size)) {
        if allowance.is_spent() {
            return Ok(None);
        }
        let answers = code.trial(batch)?.answers;
        if answers.len() < batch.len() {
            return Ok(None);
        }
        observed.extend(batch.iter().cloned().zip(answers));
        let varies = observed.iter().any(|each| each.1 != observed[0].1);
        if varies && explain(code.problem, &observed, &possible).is_none() {
            return Ok(None);
        }
    }
    Ok(explain(code.problem, &observed, &possible))
}

/// Whether fresh runs on one input give different answers.
fn is_unsteady(code: Code, failure: &Failure) -> Result<bool> {
    if !matches!(failure.exit, Exit::Done) || !failure.cases.iter().all(|case| code.problem.is_small(case)) {
        return Ok(false);
    }
    let (cases, runs) = match code.calls_function() {
        true => (vec![failure.case_at_fault().clone(); FUNCTION_REPEATS], 2),
        false => (failure.cases.clone(), PROGRAM_REPEATS),
    };
    let first = code.trial(&cases)?.answers;
    for _ in 1..runs {
        if code.trial(&cases)?.answers != first {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Answers can match an approach by chance, so what is known of the code rules some out. Beside a
/// line that the table explains, a cause is named only if it says why that line is wrong.
fn possible_causes(text: Option<&Text>, failure: &Failure, diagnosis: &Diagnosis) -> Vec<Cause> {
    let (Some(_), Some(symptom)) = (&diagnosis.place, diagnosis.symptom()) else {
        let searches = match &diagnosis.log {
            Some(log) => !matches!(log, Logged::NoTable),
            None => text.is_some_and(|text| coinrow_code::may_search(&text.version)),
        };
        return Cause::ALL.into_iter().filter(|cause| !(searches && cause.is_a_shortcut())).collect();
    };
    let size: u128 =
        failure.case_at_fault().values.iter().map(|value| u128::from(value.unsigned_abs())).sum();
    let entry = &symptom.entry;
    let mut causes = Vec::new();
    if symptom.sign == Sign::RightEntry {
        causes.push(Cause::TieRule);
    }
    if size > 1 << 29 {
        causes.push(Cause::Overflow);
    }
    if entry.value == "0" && entry.right.as_ref().is_some_and(|right| right.starts_with('-')) {
        causes.push(Cause::ZeroFloor);
    }
    causes
}
