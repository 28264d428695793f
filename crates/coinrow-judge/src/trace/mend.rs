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
    let allowed = code.runner.chosen_time_limit().unwrap_or_default().max(TIME_ALLOWED);
    let deadline = code.now().saturating_add(allowed);
    let search = Search { code, failing, others: other_cases(code, failing), deadline };
    let is_blamed = |&index: &usize| blame.as_ref().is_some_and(|blame| blame.line == changes[index].line);
    let (blamed, rest) = (0..changes.len()).partition(is_blamed);
    match search.mending(blamed)? {
        Mending::By(own) if own.is_empty() => {}
        Mending::Unknown if code.now() >= search.deadline => return Ok(blame.filter(stands_alone)),
        _ => return Ok(blame),
    }
    let cures: Vec<_> = match search.mending_of_fault(rest)? {
        Mending::By(found) => found.into_iter().map(|index| &changes[index]).collect(),
        Mending::Likely => return Ok(blame.filter(|blame| blame.flaw != Flaw::Value)),
        Mending::Unknown => Vec::new(),
    };
    Ok(weigh(blame, &cures, search.others.len()))
}

/// `cures` are the changes that make the code right, none of them at the blamed line.
fn weigh(blame: Option<Blame>, cures: &[&Change], cases: usize) -> Option<Blame> {
    let lines: BTreeSet<_> = cures.iter().map(|change| change.line).collect();
    let entry = match blame {
        Some(blame) if is_explained(&blame, &lines) => return Some(narrowed(blame, &lines)),
        Some(blame) if cures.is_empty() => return Some(blame).filter(stands_alone),
        // The table shows that line wrong by itself, so the change may only make up for it.
        Some(blame) if blame.flaw == Flaw::Value && stands_alone(&blame) => return None,
        blame => blame.filter(|blame| blame.kind() != "answer").and_then(|blame| blame.entry),
    };
    let Change { line, text } = cures.first().filter(|_| lines.len() == 1)?;
    let flaw = Flaw::Mended { text: text.clone(), cases };
    Some(Blame { line: *line, lines: vec![*line], flaw, written_at: None, leans_on_others: false, entry })
}

fn stands_alone(blame: &Blame) -> bool {
    !blame.leans_on_others
}

/// Whether cures at these lines are what the blame leads one to expect, and so no sign of another cause.
fn is_explained(blame: &Blame, cures: &BTreeSet<usize>) -> bool {
    // To turn a wrong memo or special case off cures the code too, and leaves the fault where it is.
    let is_avoided = cures.iter().any(|line| *line < blame.line && blame.lines.contains(line));
    is_avoided
        || match &blame.flaw {
            Flaw::Recalls => true,
            // A loop's fault shows at the read of an entry that it has left out.
            Flaw::ReadsEarly { loops } | Flaw::ReadsUnwritten { loops } => {
                loops.iter().any(|line| cures.contains(line))
            }
            // Only an earlier line can send a read astray.
            Flaw::StrayRead => cures.iter().all(|line| *line > blame.line),
            _ => false,
        }
}

/// Of several loops, those that hold a cure, if any does.
fn narrowed(mut blame: Blame, cures: &BTreeSet<usize>) -> Blame {
    if let Flaw::ReadsEarly { loops } | Flaw::ReadsUnwritten { loops } = &mut blame.flaw
        && loops.iter().any(|line| cures.contains(line))
    {
        loops.retain(|line| cures.contains(line));
    }
    blame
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
            let Some(failures) = self.failures(&changes, cases)? else {
                return Ok(if_cut_short);
            };
            changes.retain(|change| !failures.contains(change));
        }
        Ok(Mending::By(changes))
    }

    /// If the code gets the other inputs right as it is, a change may have helped on the failing one by chance.
    fn mending_of_fault(&self, changes: Vec<usize>) -> Result<Mending> {
        let mending = self.mending(changes)?;
        if !matches!(&mending, Mending::By(found) if !found.is_empty()) {
            return Ok(mending);
        }
        let unchanged = self.code.runner.changes().len();
        Ok(match self.failures(&[unchanged], &self.others)? {
            None => Mending::Likely,
            Some(failures) if failures.is_empty() => Mending::By(Vec::new()),
            Some(_) => mending,
        })
    }

    /// The changes that get any of these cases wrong. `None` if not all were run.
    fn failures(&self, changes: &[usize], cases: &[Case]) -> Result<Option<HashSet<usize>>> {
        let inputs = cases.chunks(self.code.cases_per_run());
        let runs: Vec<_> =
            changes.iter().flat_map(|&change| inputs.clone().map(move |input| (change, input))).collect();
        let mut failures = HashSet::new();
        if runs.is_empty() {
            return Ok(Some(failures));
        }
        let limit = self.deadline.saturating_sub(self.code.now());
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

#[cfg(test)]
mod tests {
    use super::*;

    const BLAMED: usize = 5;

    /// The blame of line 5, which is quoted with line 4, after cures at these lines.
    fn weighed(flaw: Option<Flaw>, leans_on_others: bool, cures: &[usize]) -> Option<Blame> {
        let lines = vec![BLAMED - 1, BLAMED];
        let blame = flaw.map(|flaw| Blame {
            line: BLAMED,
            lines,
            flaw,
            written_at: None,
            leans_on_others,
            entry: None,
        });
        let cures: Vec<_> = cures.iter().map(|&line| Change { line, text: String::new() }).collect();
        weigh(blame, &cures.iter().collect::<Vec<_>>(), 120)
    }

    #[test]
    fn a_cure_elsewhere_keeps_moves_or_withholds_the_line() {
        let cases: [(_, _, &[usize], _); 12] = [
            (None, false, &[], None),
            (None, false, &[2, 2], Some(2)),
            (None, false, &[2, 3], None),
            (Some(Flaw::Value), false, &[], Some(BLAMED)),
            (Some(Flaw::Value), true, &[], None),
            (Some(Flaw::Value), false, &[2], None),
            (Some(Flaw::Value), true, &[2], Some(2)),
            (Some(Flaw::Value), true, &[4], Some(BLAMED)),
            (Some(Flaw::Recalls), false, &[2], Some(BLAMED)),
            (Some(Flaw::StrayRead), false, &[9], Some(BLAMED)),
            (Some(Flaw::StrayRead), false, &[2], Some(2)),
            (Some(Flaw::ReadsEarly { loops: vec![3] }), false, &[2], Some(2)),
        ];
        for (flaw, leans_on_others, cures, line) in cases {
            let named = weighed(flaw.clone(), leans_on_others, cures).map(|blame| blame.line);
            assert_eq!(named, line, "{flaw:?}, {leans_on_others}, cures at {cures:?}");
        }
    }

    #[test]
    fn a_cure_in_one_loop_clears_the_others() {
        let blame = weighed(Some(Flaw::ReadsUnwritten { loops: vec![2, 3] }), false, &[3]).unwrap();
        assert_eq!((blame.line, blame.flaw), (BLAMED, Flaw::ReadsUnwritten { loops: vec![3] }));
    }
}
