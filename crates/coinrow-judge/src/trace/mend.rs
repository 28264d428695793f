//! The line at fault, by experiment: where does one small change make the code right?
//!
//! A table shows where a wrong value appears, which may be some lines after its cause. So the line that
//! it points to is put to the test, and gives way to another only if the code can be mended there alone.

use std::collections::{BTreeSet, HashSet};
use std::time::Duration;

use super::finding::{Blame, Flaw};
use super::site::Change;
use crate::cases::{Generator, Shape};
use crate::message::{Refusal, Result};
use crate::problems::Case;
use crate::runner::{Exit, Run};
use crate::trial::Candidate;

const TIME_ALLOWED: Duration = Duration::from_millis(3_000);
/// How many other inputs a change must get right: of a function, and of a program, which runs once for each.
const OTHER_CASES: [usize; 2] = [120, 24];
/// Most changes that help on the failing input are stopped by the first so many.
const FIRST_CASES: [usize; 2] = [12, 3];
const LARGEST_COUNT: usize = 24;

struct Search<'s> {
    code: Candidate<'s>,
    failing: &'s Case,
    others: Vec<Case>,
    deadline: Duration,
}

/// What came of trying some changes.
enum Mending {
    /// These get every input right.
    By(Vec<usize>),
    /// Some got the first inputs right, and then time ran out.
    Likely,
    /// It ran out before that, or no change can be run.
    Unknown,
}

/// The blame that stands after the experiments.
pub(super) fn confirm(code: Candidate, failing: &Case, blame: Option<Blame>) -> Result<Option<Blame>> {
    let changes = code.runner.changes();
    let search =
        Search { code, failing, others: other_cases(code, failing), deadline: code.now() + TIME_ALLOWED };
    let is_blamed = |&index: &usize| blame.as_ref().is_some_and(|blame| blame.line == changes[index].line);
    let (blamed, rest) = (0..changes.len()).partition(is_blamed);
    match search.mending(blamed)? {
        Mending::By(own) if own.is_empty() => {}
        Mending::Unknown if code.now() >= search.deadline => return Ok(weigh(blame, &[], 0)),
        _ => return Ok(blame),
    }
    let mending: Vec<_> = match search.mending(rest)? {
        Mending::By(found) if !found.is_empty() && search.do_others_show_fault()? => {
            found.into_iter().map(|index| &changes[index]).collect()
        }
        Mending::Likely => return Ok(blame.filter(|blame| blame.flaw != Flaw::Value)),
        _ => Vec::new(),
    };
    Ok(weigh(blame, &mending, search.others.len()))
}

/// `mending` are the changes that make the code right, none of them at the blamed line.
fn weigh(mut blame: Option<Blame>, mending: &[&Change], cases: usize) -> Option<Blame> {
    let lines: BTreeSet<_> = mending.iter().map(|change| change.line).collect();
    // A loop's fault shows at the read of an entry that it has left out.
    if let Some(Flaw::ReadsEarly { loops } | Flaw::ReadsUnwritten { loops }) =
        blame.as_mut().map(|blame| &mut blame.flaw)
        && loops.iter().any(|line| lines.contains(line))
    {
        loops.retain(|line| lines.contains(line));
        return blame;
    }
    // To turn a wrong memo or special case off mends the code too, and leaves the fault where it is.
    let is_only_avoided = blame.as_ref().is_some_and(|blame| {
        blame.flaw == Flaw::Recalls
            || lines.iter().any(|line| *line < blame.line && blame.lines.contains(line))
    });
    // Only an earlier line can send a read astray.
    let is_too_late = blame
        .as_ref()
        .is_some_and(|blame| blame.flaw == Flaw::StrayRead && lines.iter().all(|line| *line > blame.line));
    // The table shows that line wrong by itself, so the change may only make up for it.
    let is_disputed = blame.as_ref().is_some_and(|blame| blame.flaw == Flaw::Value && !blame.leans_on_others);
    match mending {
        _ if is_only_avoided || is_too_late => blame,
        [] => blame.filter(|blame| !blame.leans_on_others),
        [first, ..] if lines.len() == 1 && !is_disputed => Some(Blame {
            line: first.line,
            lines: vec![first.line],
            flaw: Flaw::Mended { text: first.text.clone(), cases },
            written_at: None,
            leans_on_others: false,
            entry: blame.filter(|blame| blame.kind() != "answer").and_then(|blame| blame.entry),
        }),
        _ => None,
    }
}

/// Inputs with and without ties, some of them longer than the failing one: a fault may show only on those.
fn other_cases(code: Candidate, failing: &Case) -> Vec<Case> {
    let mut generator = Generator::new(code.problem.limits, code.problem.subject, 0);
    let sizes = if generator.is_one_count() { LARGEST_COUNT } else { failing.values.len().max(3) + 4 };
    let draw = |index: usize| {
        let shape = [Shape::Near(50), Shape::Near(9), Shape::Near(2)][index % 3];
        generator.draw((sizes - index % sizes) as i64, shape)
    };
    let mut seen = HashSet::from([failing.clone()]);
    let wanted = OTHER_CASES[usize::from(!code.calls_function())];
    (0..4 * wanted).filter_map(draw).filter(|case| seen.insert(case.clone())).take(wanted).collect()
}

impl Search<'_> {
    fn mending(&self, mut changes: Vec<usize>) -> Result<Mending> {
        let first = FIRST_CASES[usize::from(!self.code.calls_function())].min(self.others.len());
        let rounds = [
            (std::slice::from_ref(self.failing), Mending::Unknown),
            (&self.others[..first], Mending::Unknown),
            (&self.others[first..], Mending::Likely),
        ];
        for (cases, if_cut_short) in rounds {
            let Some(failures) = self.failures(&changes, cases, self.deadline)? else {
                return Ok(if_cut_short);
            };
            changes.retain(|change| !failures.contains(change));
        }
        Ok(Mending::By(changes))
    }

    /// If the code gets them all right as it is, a change may have helped on the failing input by chance.
    fn do_others_show_fault(&self) -> Result<bool> {
        let unchanged = self.code.runner.changes().len();
        let failures = self.failures(&[unchanged], &self.others, self.code.now() + TIME_ALLOWED)?;
        Ok(failures.is_some_and(|failures| !failures.is_empty()))
    }

    /// The changes that get any of these cases wrong. `None` if not all were run.
    fn failures(
        &self,
        changes: &[usize],
        cases: &[Case],
        deadline: Duration,
    ) -> Result<Option<HashSet<usize>>> {
        let inputs = cases.chunks(self.code.cases_per_run());
        let runs: Vec<_> =
            changes.iter().flat_map(|&change| inputs.clone().map(move |input| (change, input))).collect();
        let mut failures = HashSet::new();
        if runs.is_empty() {
            return Ok(Some(failures));
        }
        let limit = deadline.saturating_sub(self.code.now());
        let outputs = self.code.runner.run_changed(&runs, limit).map_err(Refusal::Runner)?;
        if outputs.len() < runs.len() {
            return Ok(None);
        }
        for ((change, input), output) in runs.into_iter().zip(outputs) {
            let run = Run { exit: Exit::Done, output, errors: String::new() };
            failures.extend(self.code.judge(input, run)?.failure.map(|_| change));
        }
        Ok(Some(failures))
    }
}
