//! From a solution to its report.

mod grade;
mod quiz;
mod search;
mod solutions;
mod speed;

pub use grade::GroupMark;
pub use quiz::Quiz;
pub use solutions::{Solution, solutions};

use crate::cases::Groups;
use crate::diagnosis::finding::Diagnosis;
use crate::diagnosis::{Inquiry, Proof, Stage, Text, never_ends};
use crate::problems::error::{Refusal, Result};
use crate::problems::{Case, Problem};
use crate::report::{Coverage, Fault, Finding, Note, Remark, Report};
use crate::runner::{Built, Manner, Ready};
use crate::trial::{Code, Failure, Meter};
use search::Search;

/// A solution that has its verdict. Any fault is still to be explained, which takes longer.
pub struct Judged<'s> {
    /// With the failing input, and nothing of why.
    pub report: Report,
    problem: &'s Problem,
    text: Option<Text<'s>>,
    /// `None` if it does not compile.
    ready: Option<Ready>,
    is_unsteady: bool,
    seed: u64,
    /// Where its author told us the answers: the inputs that may bear an idea out.
    told: Option<&'s [Case]>,
}

/// Searches for the smallest input that breaks a solution. With `beyond`, failures outside the
/// problem's limits are sought too, and noted.
///
/// # Errors
///
/// If the code cannot be run, or its failure may be the tools' doing.
pub fn check<'s>(
    problem: &'s Problem,
    solution: Solution<'s>,
    seed: u64,
    beyond: bool,
) -> Result<Judged<'s>> {
    let coverage = if beyond { Coverage::BeyondLimits } else { Coverage::WithinLimits };
    judge(problem, solution, seed, coverage, |search| search.everywhere(beyond))
}

/// Runs one input as it is, and keeps what the code prints. The seed is for the check of a patch.
///
/// # Errors
///
/// Those of [`check`], and an input that is past a limit of the solver.
pub fn check_input<'s>(
    problem: &'s Problem,
    solution: Solution<'s>,
    cases: &[Case],
    seed: u64,
) -> Result<Judged<'s>> {
    let mut prints = String::new();
    let mut judged = judge(problem, solution, seed, Coverage::OneInput, |search| {
        prints = search.code.run(cases, Manner::ShowingPrints)?.aside;
        search.only(cases)
    })?;
    judged.report.prints = prints;
    Ok(judged)
}

/// Explains the answers that an author gives to a quiz, in its order. An empty one is not given.
///
/// # Errors
///
/// If a question is past a limit of the solver.
pub fn check_answers(problem: &Problem, quiz: &Quiz, answers: &[String]) -> Result<Report> {
    let (ready, cases) = quiz.answered(problem, answers);
    let mut judged = judge(problem, Solution::running(ready), 0, Coverage::OneInput, |search| {
        for case in cases.chunks(1) {
            if search.fault.is_none() {
                search.only(case)?;
            }
        }
        Ok(())
    })?;
    // Fewer answers would fit some idea by chance.
    judged.told = Some(if cases.len() == quiz.inputs.len() { &cases } else { &[] });
    let mut report = judged.explain(&|_| {})?;
    if matches!(&report.finding, Finding::Fault(fault) if fault.diagnosis.idea.is_some()) {
        report.notes.push(Note(Remark::RestsOnToldAnswers));
    }
    Ok(report)
}

/// How a solution does on each group of cases, and its smallest fault.
///
/// # Errors
///
/// Those of [`check`].
pub fn grade<'s>(
    problem: &'s Problem,
    solution: Solution<'s>,
    groups: &Groups,
    seed: u64,
) -> Result<([GroupMark; 3], Judged<'s>)> {
    let mut marks = GroupMark::none(problem, groups);
    let judged = judge(problem, solution, seed, Coverage::WithinLimits, |search| {
        marks = grade::mark(search, groups)?;
        Ok(())
    })?;
    Ok((marks, judged))
}

impl Judged<'_> {
    /// The whole report. `progress` is told of each stage as it starts.
    ///
    /// # Errors
    ///
    /// If the code can no longer be run, or the user interrupts.
    pub fn explain(self, progress: &dyn Fn(Stage)) -> Result<Report> {
        let Self { mut report, problem, text, ready, is_unsteady, seed, told } = self;
        let (Finding::Fault(fault), Some(ready)) = (&mut report.finding, &ready) else { return Ok(report) };
        let meter = Meter::default();
        let prove = |patched: &Ready, mended: &[Case]| {
            progress(Stage::Proving);
            let proof = prove(problem, patched, mended, seed);
            progress(Stage::Editing);
            proof
        };
        let (code, text) = (Code { problem, ready, meter: &meter }, text.as_ref());
        fault.diagnosis =
            Inquiry { code, text, failure: &fault.failure, is_unsteady, seed, told, prove: &prove, progress }
                .diagnose()?;
        if meter.has_run_out() && !report.notes.iter().any(|note| matches!(note.0, Remark::TooSlowToFinish)) {
            report.notes.push(Note(Remark::TooSlowToFinish));
        }
        Ok(report)
    }
}

/// The very check that the user will get when they have made the patch.
fn prove(problem: &Problem, ready: &Ready, mended: &[Case], seed: u64) -> Result<Proof> {
    let meter = Meter::default();
    let code = Code { problem, ready, meter: &meter };
    if code.trial(mended)?.failure.is_some() {
        return Ok(Proof::Fails);
    }
    let mut search = Search::new(code, seed);
    search.shrinks_timeouts = false;
    search.everywhere(false)?;
    Ok(match search.fault {
        Some(failure) => Proof::FailsLater(failure),
        None => Proof::Passed { cases: search.cases, is_partial: search.passed_only.is_some() },
    })
}

/// Lets `look` search for a fault.
fn judge<'s>(
    problem: &'s Problem,
    Solution { text, built }: Solution<'s>,
    seed: u64,
    coverage: Coverage,
    look: impl FnOnce(&mut Search) -> Result<()>,
) -> Result<Judged<'s>> {
    let ready = match built? {
        Built::Ready(ready) => ready,
        Built::Rejected { complaint, note, .. } => {
            let report = new_report(problem, Finding::CompileError(complaint), vec![Remark::FromTools(note)]);
            return Ok(Judged { report, problem, text, ready: None, is_unsteady: false, seed, told: None });
        }
    };
    let meter = Meter::default();
    let code = Code { problem, ready: &ready, meter: &meter };
    let mut search = Search::new(code, seed);
    look(&mut search)?;

    let from_tools = if search.fault.is_some() { &ready.warnings } else { &ready.caveats };
    let mut remarks: Vec<_> =
        from_tools.iter().cloned().chain(ready.program.notes()).map(Remark::FromTools).collect();
    let passed_only = if search.fault.is_none() { search.passed_only } else { None };
    let finding = match search.fault {
        None => Finding::Passed(coverage),
        Some(failure) => {
            rule_out_tools(code, text.as_ref(), &failure, seed)?;
            let judges_own = problem.file_stem().map(|stem| format!("{stem}.in"));
            let local_file = text.as_ref().and_then(|text| text.version.local_file(judges_own.as_deref()));
            remarks.extend(local_file.map(|(line, name)| Remark::NamesLocalFile { line, name: name.into() }));
            Finding::Fault(Box::new(Fault {
                input: problem.render(&failure.cases),
                failure,
                diagnosis: Diagnosis::default(),
            }))
        }
    };
    remarks.append(&mut search.remarks);
    if meter.has_run_out() {
        remarks.push(Remark::TooSlowToFinish);
    }
    if search.differs_on_draws {
        remarks.push(Remark::DiffersOnDraws {
            win: problem.answer.win.clone(),
            loss: problem.answer.loss.clone(),
        });
    }
    let (report, is_unsteady) = (
        Report { passed_only, cases: search.cases, ..new_report(problem, finding, remarks) },
        search.is_unsteady,
    );
    Ok(Judged { report, problem, text, ready: Some(ready), is_unsteady, seed, told: None })
}

fn new_report(problem: &Problem, finding: Finding, remarks: Vec<Remark>) -> Report {
    Report {
        problem: problem.id.clone(),
        cases: 0,
        notes: remarks.into_iter().map(Note).collect(),
        replay: None,
        holds_patch_back: false,
        finding,
        passed_only: None,
        prints: String::new(),
    }
}

/// An error if the failure may be their doing.
fn rule_out_tools(code: Code, text: Option<&Text>, failure: &Failure, seed: u64) -> Result<()> {
    if let Some(doubt) = code.ready.doubts.iter().find(|doubt| doubt.covers(&failure.exit)) {
        return Err(Refusal::Doubt { cure: doubt.cure.clone(), got: failure.got() }.into());
    }
    if failure.lacks_room() && !text.map_or(Ok(false), |text| never_ends(code, text, failure))? {
        return Err(Refusal::NoRoom { input: code.problem.render(&failure.cases), got: failure.got() }.into());
    }
    match text {
        Some(text) if is_right_as_python_2(code, text, failure, seed)? => {
            Err(Refusal::RightAsPython2 { input: code.problem.render(&failure.cases), got: failure.got() }
                .into())
        }
        _ => Ok(()),
    }
}

/// Whether code that shows no sign of its version passes once `/` rounds down.
fn is_right_as_python_2(code: Code, text: &Text, failure: &Failure, seed: u64) -> Result<bool> {
    let Some(Built::Ready(ready)) = text.version.as_python_2().and_then(|copy| text.build(&copy)) else {
        return Ok(false);
    };
    let mut search = Search::new(Code { ready: &ready, ..code }, seed);
    search.only(&failure.cases)?;
    if search.fault.is_none() {
        search.everywhere(false)?;
    }
    Ok(search.fault.is_none())
}
