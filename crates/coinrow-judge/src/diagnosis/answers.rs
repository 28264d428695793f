//! What the code answers to inputs of our choice.

use crate::cases::{Generator, Shape, aimed_cases};
use crate::problems::Case;
use crate::problems::error::Result;
use crate::runner::{Exit, Manner};
use crate::trial::Code;

/// How many inputs tell the ideas apart, where runs are cheap and where each needs a process.
const MANY_PROBES: usize = 300;
const RESTARTED_PROBES: usize = 120;
const FEW_PROBES: usize = 40;
const DRAWN: usize = 700;
const AIMED_PER_CAUSE: usize = 4;
const LONGEST_ROW: i64 = 8;
const LARGEST_COUNT: i64 = 40;
/// After so many inputs that it does not answer, the code gets no more.
const CRASHES: usize = 6;
const SECONDS: u64 = 30;

/// One input that the code has answered.
pub(super) struct Answered {
    pub case: Case,
    /// All that it printed or returned.
    pub output: String,
    /// The gist of that as the problem words it, if it is no more than an answer.
    pub answer: Option<String>,
    pub is_right: bool,
}

impl Answered {
    pub fn new(code: Code, case: &Case, output: &str) -> Result<Self> {
        let answer = code.answer_in(output, case)?;
        let is_right = code.rightness(output, &[code.problem.expected(case, 1)?])? == [true];
        Ok(Self { case: case.clone(), output: output.trim().into(), answer, is_right })
    }
}

/// Short inputs with ties and without, and a few with large values; the shortest first.
pub(super) fn probes(code: Code, seed: u64) -> Result<Vec<Case>> {
    let mut generator = Generator::new(code.problem.limits, code.problem.subject, seed);
    let longest = if generator.is_one_count() { LARGEST_COUNT } else { LONGEST_ROW };
    let largest = if code.problem.takes_row() { Shape::Anywhere } else { Shape::Near(5) };
    let shapes = [Shape::Near(3), Shape::Near(9), Shape::Near(50), Shape::Near(2), Shape::Near(20), largest];
    let count = match (code.calls_function(), code.ready.has_restarts) {
        (true, _) => MANY_PROBES,
        (false, true) => RESTARTED_PROBES,
        (false, false) => FEW_PROBES,
    };
    let draw = |index: usize| {
        let size = generator.between(1, longest);
        generator.draw(size, shapes[index % shapes.len()])
    };
    let mut cases: Vec<_> = (0..DRAWN).filter_map(draw).collect();
    // In some games a wrong approach is seldom wrong.
    let others = cases.split_off(count.min(cases.len()));
    cases.extend(aimed_cases(code.problem, others, AIMED_PER_CAUSE)?);
    cases.sort_by_key(|case| {
        (case.values.len(), case.values.clone(), case.other_row.clone(), case.takes.clone())
    });
    cases.dedup();
    Ok(cases)
}

/// Leaves out those that it does not answer.
pub(super) fn ask(code: Code, cases: &[Case]) -> Result<Vec<Answered>> {
    let (mut answered, mut left, mut crashes) = (Vec::new(), cases, 0);
    let allowance = code.meter.allow(SECONDS);
    while !left.is_empty() && crashes < CRASHES && !allowance.is_spent() {
        let (outputs, exit) = outputs(code, left)?;
        for (case, output) in left.iter().zip(&outputs) {
            answered.push(Answered::new(code, case, output)?);
        }
        let has_failed = outputs.is_empty() || !matches!(exit, Exit::Done);
        crashes += if matches!(exit, Exit::TimedOut(_)) { CRASHES } else { usize::from(has_failed) };
        left = left.get(outputs.len() + usize::from(has_failed)..).unwrap_or_default();
    }
    Ok(answered)
}

/// Those for the first few of these cases, and how the run after them ended.
fn outputs(code: Code, cases: &[Case]) -> Result<(Vec<String>, Exit)> {
    if code.calls_function() {
        let run = code.run(cases, Manner::Checked)?;
        return Ok((
            run.output.lines().take(cases.len()).map(|line| format!("{line}\n")).collect(),
            run.exit,
        ));
    }
    let mut runs = Vec::new();
    if code.ready.has_restarts {
        runs = code.run_all(&Vec::from_iter(cases.chunks(1).map(|case| code.input(case))), Manner::Quick)?;
        runs.retain(|run| matches!(run.exit, Exit::Done));
    }
    if runs.is_empty() {
        let run = code.run(&cases[..1], Manner::Checked)?;
        if !matches!(run.exit, Exit::Done) {
            return Ok((Vec::new(), run.exit));
        }
        runs.push(run);
    }
    Ok((runs.into_iter().map(|run| run.output).collect(), Exit::Done))
}
