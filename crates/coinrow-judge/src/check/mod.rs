//! From a solution to its report.

mod grade;
mod search;
mod solutions;
mod speed;

pub use grade::graded_cases;
pub use solutions::{Solution, solutions};

use crate::cases::Cause;
use crate::diagnosis::{Text, diagnose};
use crate::problems::error::{Refusal, Result};
use crate::problems::{Case, Problem};
use crate::report::{Coverage, Fault, Finding, Note, Remark, Report};
use crate::runner::{Built, Manner};
use crate::trial::{Code, Failure, Meter};
use search::Search;

/// Searches for the smallest input that breaks a solution. With `beyond`, failures outside the
/// problem's limits are sought too, and noted.
///
/// # Errors
///
/// If the code cannot be run, or its failure may be the tools' doing.
pub fn check(problem: &Problem, solution: Solution, seed: u64, beyond: bool) -> Result<Report> {
    let coverage = if beyond { Coverage::BeyondLimits } else { Coverage::WithinLimits };
    report(problem, solution, seed, coverage, |search| search.everywhere(beyond))
}

/// Runs one input as it is, and keeps what the code prints.
///
/// # Errors
///
/// Those of [`check`], and an input that is past a limit of the solver.
pub fn check_input(problem: &Problem, solution: Solution, cases: &[Case]) -> Result<Report> {
    let mut prints = String::new();
    let report = report(problem, solution, 0, Coverage::OneInput, |search| {
        prints = search.code.run(cases, Manner::ShowingPrints)?.aside;
        search.only(cases)
    })?;
    Ok(Report { prints, ..report })
}

/// How many of these cases a solution passes, and its smallest fault.
///
/// # Errors
///
/// Those of [`check`].
pub fn grade(problem: &Problem, solution: Solution, cases: &[Case], seed: u64) -> Result<(usize, Report)> {
    let mut passed = 0;
    let report = report(problem, solution, seed, Coverage::WithinLimits, |search| {
        passed = grade::mark(search, cases)?;
        Ok(())
    })?;
    Ok((passed, report))
}

/// Lets `look` search, and explains any fault that it finds.
fn report(
    problem: &Problem,
    Solution { text, built }: Solution,
    seed: u64,
    coverage: Coverage,
    look: impl FnOnce(&mut Search) -> Result<()>,
) -> Result<Report> {
    let with = |finding, cases, remarks: Vec<Remark>| Report {
        problem: problem.id.clone(),
        cases,
        notes: remarks.into_iter().map(Note).collect(),
        replay: None,
        finding,
        passed_only: None,
        prints: String::new(),
    };
    let ready = match built? {
        Built::Ready(ready) => ready,
        Built::Rejected { complaint, note, .. } => {
            return Ok(with(Finding::CompileError(complaint), 0, vec![Remark::FromTools(note)]));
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
            if let Some(doubt) = ready.doubts.iter().find(|doubt| doubt.covers(&failure.exit)) {
                return Err(Refusal::Doubt { cure: doubt.cure.clone(), got: failure.got() }.into());
            }
            if let Some(text) = &text
                && is_right_as_python_2(code, text, &failure, seed)?
            {
                let input = problem.render(&failure.cases);
                return Err(Refusal::RightAsPython2 { input, got: failure.got() }.into());
            }
            let judges_own = problem.file_stem().map(|stem| format!("{stem}.in"));
            if let Some((line, name)) =
                text.as_ref().and_then(|text| text.version.local_file(judges_own.as_deref()))
            {
                remarks.push(Remark::NamesLocalFile { line, name: name.into() });
            }
            let mut diagnosis = diagnose(code, text.as_ref(), &failure, seed)?;
            if search.is_unsteady {
                diagnosis.cause = Some(Cause::Unsteady);
            }
            Finding::Fault(Box::new(Fault::new(problem, failure, diagnosis)?))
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
    Ok(Report { passed_only, ..with(finding, search.cases, remarks) })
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
