//! Marks: every solution meets the same cases, however fast it or the machine is.

use serde::{Deserialize, Serialize};

use super::search::{FALSE_ALARMS, Search};
use crate::cases::Groups;
use crate::problems::error::Result;
use crate::problems::{Case, GROUPS, Problem};
use crate::report::Remark;
use crate::runner::Exit;
use crate::trial::{Code, Failure, format_of};

/// Each costs a whole time limit.
const MAX_STOPS: usize = 2;

/// How a solution did on one group of cases.
#[derive(Clone, Serialize, Deserialize)]
pub struct GroupMark {
    /// One of the [`GROUPS`].
    pub name: String,
    /// What the group counts, against the others.
    pub weight: u64,
    /// How many of its cases were passed.
    pub passed: usize,
    /// How many it has.
    pub cases: usize,
    /// Whether all its answers are right but for their format.
    pub only_format: bool,
}

/// What became of one case.
#[derive(Clone)]
enum Mark {
    Right,
    Wrong(String),
    NoAnswer,
}

impl GroupMark {
    /// Those of a solution that has passed nothing.
    pub fn none(problem: &Problem, groups: &Groups) -> [Self; 3] {
        std::array::from_fn(|group| Self {
            name: GROUPS[group].into(),
            weight: problem.weights[group],
            passed: 0,
            cases: groups.0[group].len(),
            only_format: false,
        })
    }
}

/// Runs the cases, and settles the first failure.
pub(super) fn mark(search: &mut Search, groups: &Groups) -> Result<[GroupMark; 3]> {
    let (code, problem, cases) = (search.code, search.code.problem, groups.0.concat());
    // No mark depends on it, and in a class it would take minutes for each slow solution.
    search.shrinks_timeouts = false;
    let alarms_left = if code.ready.has_restarts && !code.calls_function() { FALSE_ALARMS } else { 0 };
    let mut sitting = Sitting { code, marks: Vec::new(), stops: 0, alarms_left, failures: Vec::new() };
    while sitting.marks.len() < cases.len() && sitting.stops < MAX_STOPS {
        let done = sitting.marks.len();
        sitting.go_on(&cases[done..])?;
        for failure in std::mem::take(&mut sitting.failures) {
            if search.fault.is_none() {
                search.settle(failure)?;
            }
        }
        if search.fault.is_none() {
            // Any failure was the machine's or ours, since those cases have now passed in a run of their own.
            sitting.marks[done..].fill(Mark::Right);
            sitting.stops = 0;
        }
    }
    search.disputed()?;
    search.cases = cases.len();
    if sitting.marks.len() < cases.len() {
        search.remarks.push(Remark::GradingCutShort { left: cases.len() - sitting.marks.len() });
    }
    if problem.first_always_wins {
        search.remarks.push(Remark::FirstAlwaysWins);
    }
    sitting.marks.resize(cases.len(), Mark::NoAnswer);
    by_group(problem, groups, &cases, &sitting.marks)
}

fn by_group(problem: &Problem, groups: &Groups, cases: &[Case], marks: &[Mark]) -> Result<[GroupMark; 3]> {
    let (mut by_group, mut end) = (GroupMark::none(problem, groups), 0);
    for group in &mut by_group {
        end += group.cases;
        group.passed =
            marks[end - group.cases..end].iter().filter(|mark| matches!(mark, Mark::Right)).count();
        // One format must hold for the smaller cases too.
        group.only_format =
            group.passed < group.cases && has_one_format(problem, &cases[..end], &marks[..end])?;
    }
    Ok(by_group)
}

fn has_one_format(problem: &Problem, cases: &[Case], marks: &[Mark]) -> Result<bool> {
    let mut outputs = Vec::new();
    for (case, mark) in cases.iter().zip(marks) {
        outputs.push(match mark {
            Mark::Right => problem.judge(case, 1)?,
            Mark::Wrong(output) => output.clone(),
            Mark::NoAnswer => return Ok(false),
        });
    }
    Ok(format_of(problem, &Vec::from_iter(cases.iter().zip(outputs.iter().map(String::as_str))))?.is_some())
}

/// One solution's way through the cases.
struct Sitting<'p> {
    code: Code<'p>,
    /// For those so far.
    marks: Vec<Mark>,
    stops: usize,
    /// How many more times quick restarts may fail before they are given up.
    alarms_left: usize,
    failures: Vec<Failure>,
}

impl Sitting<'_> {
    /// Marks at least the first of these cases.
    fn go_on(&mut self, mut left: &[Case]) -> Result<()> {
        let (problem, per_run) = (self.code.problem, self.code.cases_per_run());
        // A large case has a longer time limit, which a small one must not share.
        let small = |cases: &[Case]| cases.iter().take_while(|case| problem.is_small(case)).count();
        // The first input gets a run of its own, and so does one that restarts do not clear.
        if self.alarms_left > 0 && !self.marks.is_empty() && small(left) > per_run {
            let inputs: Vec<_> = left[..small(left)].chunks(per_run).collect();
            let cleared = self.code.screen(&inputs)?.len();
            self.alarms_left -= usize::from(cleared < inputs.len());
            let cleared = inputs[..cleared].concat().len();
            self.marks.extend(vec![Mark::Right; cleared]);
            left = &left[cleared..];
        }
        if left.is_empty() { Ok(()) } else { self.run(&left[..small(left).clamp(1, per_run)]) }
    }

    /// Marks at least the first of these cases, which share a run.
    fn run(&mut self, cases: &[Case]) -> Result<()> {
        let trial = self.code.trial(cases)?;
        let Some(failure) = trial.failure else {
            self.marks.extend(vec![Mark::Right; cases.len()]);
            return Ok(());
        };
        if self.code.calls_function() {
            // A function's answers stand, whatever became of a later call.
            let mark = |(is_right, answer)| if is_right { Mark::Right } else { Mark::Wrong(answer) };
            let mut marks: Vec<_> = trial.right.into_iter().zip(trial.answers).map(mark).collect();
            if !matches!(marks.get(failure.index), Some(Mark::Wrong(_))) {
                marks.truncate(failure.index);
                marks.push(Mark::NoAnswer);
            }
            self.marks.append(&mut marks);
        } else if cases.len() > 1 {
            return self.run_singly(cases, failure);
        } else if matches!(failure.exit, Exit::Done) {
            self.marks.push(Mark::Wrong(failure.output.clone()));
        } else {
            self.marks.push(Mark::NoAnswer);
        }
        self.stops += usize::from(matches!(failure.exit, Exit::TimedOut(_) | Exit::Flooded(_)));
        self.failures.push(failure);
        Ok(())
    }

    /// In a program's output, one case's fault can spoil the others' answers.
    fn run_singly(&mut self, cases: &[Case], together: Failure) -> Result<()> {
        let (known, start) = (self.failures.len(), self.marks.len());
        for case in cases.chunks(1) {
            if self.stops < MAX_STOPS {
                self.run(case)?;
            }
        }
        if self.failures.len() == known {
            self.marks[start + together.index..].fill(Mark::NoAnswer);
            self.failures.push(together);
        }
        Ok(())
    }
}
