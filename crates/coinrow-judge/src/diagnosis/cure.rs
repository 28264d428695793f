//! The line at fault, by experiment: where does one small edit make the code right?

use std::collections::{BTreeSet, HashSet};

use coinrow_code::{Candidate, Genre, Language, Switched};

use super::finding::{Cure, Symptom};
use super::text::Text;
use crate::cases::{Generator, Shape};
use crate::problems::Case;
use crate::problems::error::Result;
use crate::runner::{Built, Input, Manner, Ready, TriedEdit};
use crate::trial::{Allowance, Code, Failure};

/// The budget. Java's limit on the size of a method allows few more.
const MAX_EDITS: usize = 1_500;
const SECONDS: u64 = 40;
/// Each leaves out the edits that did not compile in the one before.
const BUILDS: usize = 4;
/// How many other cases an edit has got right after each round. Few edits come through the first.
const FUNCTION_ROUNDS: [usize; 2] = [12, 300];
const PROGRAM_ROUNDS: [usize; 3] = [2, 10, 100];
const RUNS_AT_ONCE: usize = 500;
const LARGEST_COUNT: usize = 40;
const LONG_ROW: i64 = 24;
const LONG_COUNT: i64 = 60;

/// Runs of the switched copy.
struct Trials<'t> {
    copy: Code<'t>,
    manner: Manner,
    /// What a run may take for each case, before it counts as endless.
    steps: u64,
    allowance: Allowance<'t>,
}

pub(super) fn find(
    code: Code,
    text: &Text,
    failure: &Failure,
    symptom: Option<&Symptom>,
) -> Result<Option<Cure>> {
    let candidates = coinrow_code::candidates(text.source, &text.version);
    let is_suspect =
        |number: &usize| symptom.is_some_and(|symptom| symptom.lines.contains(&candidates[*number].line));
    let (suspects, rest): (Vec<_>, Vec<_>) = (0..candidates.len()).partition(is_suspect);
    let chosen = suspects.iter().chain(&rest).copied().take(MAX_EDITS).collect();
    let Some((ready, built)) = build(text, &candidates, chosen) else { return Ok(None) };
    let unedited = candidates.len();
    let Some(trials) = Trials::new(Code { ready: &ready, ..code }, text.version.language, failure, unedited)?
    else {
        return Ok(None);
    };
    let others = other_cases(code, failure.case_at_fault());
    let long_case = trials.long_case(unedited)?;
    let mut cures: Vec<&Candidate> = Vec::new();
    for mut numbers in [suspects, rest] {
        // None of the rest could be likelier than that.
        if cures.iter().any(|cure| cure.genre == Genre::Replacement) {
            break;
        }
        numbers.retain(|number| built.contains(number));
        let rounds =
            [&failure.cases[..]].into_iter().chain(in_rounds(code, &others)).chain([long_case.as_slice()]);
        for cases in rounds {
            let Some(passing) = trials.passing(numbers, cases)? else { return Ok(None) };
            numbers = passing;
        }
        cures.extend(numbers.into_iter().map(|number| &candidates[number]));
    }
    Ok(likeliest(&cures, symptom).map(|best| Cure {
        line: best.line,
        text: text.source.edited(&best.edit).line(best.line).unwrap_or_default().trim().into(),
        other_cases: others.len(),
    }))
}

/// The cure that does least, and then is nearest to where the table goes wrong. `None` if that leaves several lines.
fn likeliest<'c>(cures: &[&'c Candidate], symptom: Option<&Symptom>) -> Option<&'c Candidate> {
    let distance = |line: usize| match symptom {
        Some(symptom) if symptom.line == line => 0,
        Some(symptom) if symptom.lines.contains(&line) => 1,
        _ => 2,
    };
    // Enough can be added at any line to make up for a fault, so the table cannot choose between additions.
    let rank =
        |cure: &Candidate| (cure.genre, if cure.genre == Genre::Addition { 0 } else { distance(cure.line) });
    let best = cures.iter().copied().min_by_key(|cure| rank(cure))?;
    cures.iter().all(|cure| cure.line == best.line || rank(cure) > rank(best)).then_some(best)
}

/// The switched copy, and the edits that it holds.
fn build(
    text: &Text,
    candidates: &[Candidate],
    mut chosen: BTreeSet<usize>,
) -> Option<(Ready, BTreeSet<usize>)> {
    for round in 1..=BUILDS {
        if chosen.is_empty() {
            break;
        }
        let switched = Switched::new(&text.version, candidates, &chosen)?;
        let lines = match text.build(&switched.version)? {
            Built::Ready(ready) => return Some((ready, chosen)),
            Built::Rejected { lines, .. } => lines,
        };
        let before = chosen.len();
        for line in lines {
            for number in switched.suspects(line, candidates, round > 1) {
                chosen.remove(&number);
            }
        }
        if chosen.len() == before {
            break;
        }
    }
    None
}

/// Inputs with and without ties, some of them longer than the failing one: a fault may show only on those.
fn other_cases(code: Code, failing: &Case) -> Vec<Case> {
    let mut generator = Generator::new(code.problem.limits, code.problem.subject, 0);
    let sizes = if generator.is_one_count() { LARGEST_COUNT } else { failing.values.len().max(4) + 4 };
    let draw = |index: usize| {
        let shape = [Shape::Near(50), Shape::Near(9), Shape::Near(2)][index / sizes % 3];
        generator.draw((sizes - index % sizes) as i64, shape)
    };
    let wanted = rounds(code).last().copied().unwrap_or_default();
    let mut seen = HashSet::from([failing.clone()]);
    (0..4 * wanted).filter_map(draw).filter(|case| seen.insert(case.clone())).take(wanted).collect()
}

fn rounds(code: Code) -> &'static [usize] {
    if code.calls_function() { &FUNCTION_ROUNDS } else { &PROGRAM_ROUNDS }
}

fn in_rounds<'c>(code: Code, cases: &'c [Case]) -> Vec<&'c [Case]> {
    let mut done = 0;
    let round = |&end: &usize| {
        let end = end.min(cases.len());
        &cases[std::mem::replace(&mut done, end)..end]
    };
    rounds(code).iter().map(round).collect()
}

impl<'t> Trials<'t> {
    /// `None` unless the copy, with no edit, is as wrong as the code.
    fn new(copy: Code<'t>, language: Language, failure: &Failure, unedited: usize) -> Result<Option<Self>> {
        let steps = if language == Language::Python { 30_000 } else { 100_000 };
        let manners =
            if copy.ready.has_restarts { &[Manner::Quick, Manner::Plain][..] } else { &[Manner::Plain] };
        for &manner in manners {
            let trials = Self { copy, manner, steps, allowance: copy.meter.allow(SECONDS) };
            for run in copy.run_all(&[trials.input(unedited, &failure.cases)], manner)? {
                if copy.judge(&failure.cases, run)?.failure.is_some_and(|own| own.output == failure.output) {
                    return Ok(Some(trials));
                }
            }
        }
        Ok(None)
    }

    fn input(&self, number: usize, cases: &[Case]) -> Input {
        let steps = self.steps * (3 + cases.len() as u64);
        Input { edit: Some(TriedEdit { number, steps }), ..self.copy.input(cases) }
    }

    /// A case on which a search needs its memo, if the unedited code gets through it. To switch a memo off
    /// hides some faults, and is no cure.
    fn long_case(&self, unedited: usize) -> Result<Option<Case>> {
        let mut generator = Generator::new(self.copy.problem.limits, self.copy.problem.subject, 0);
        let size = if generator.is_one_count() { LONG_COUNT } else { LONG_ROW };
        let Some(case) = generator.draw(size, Shape::Near(50)) else { return Ok(None) };
        let runs = self.copy.run_all(&[self.input(unedited, std::slice::from_ref(&case))], self.manner)?;
        let answer = runs.first().map(|run| self.copy.answer_in(&run.output, &case)).transpose()?.flatten();
        Ok(answer.map(|_| case))
    }

    /// The edits that get all these cases right. `None` if not all could be tried.
    fn passing(&self, mut edits: Vec<usize>, cases: &[Case]) -> Result<Option<Vec<usize>>> {
        let inputs = || cases.chunks(self.copy.cases_per_run());
        let planned: Vec<_> =
            edits.iter().flat_map(|&edit| inputs().map(move |input| (edit, input))).collect();
        let (mut waiting, mut failed) = (&planned[..], HashSet::new());
        while !waiting.is_empty() {
            if self.allowance.is_spent() {
                return Ok(None);
            }
            let most = if self.manner == Manner::Quick { RUNS_AT_ONCE } else { 1 };
            let inputs: Vec<_> =
                waiting.iter().take(most).map(|&(edit, input)| self.input(edit, input)).collect();
            let runs = self.copy.run_all(&inputs, self.manner)?;
            if runs.is_empty() {
                return Ok(None);
            }
            let (ran, later) = waiting.split_at(runs.len());
            for (&(edit, input), run) in ran.iter().zip(runs) {
                if self.copy.judge(input, run)?.failure.is_some() {
                    failed.insert(edit);
                }
            }
            waiting = later;
        }
        edits.retain(|edit| !failed.contains(edit));
        Ok(Some(edits))
    }
}
