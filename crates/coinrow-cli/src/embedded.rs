//! What the Python module shares with the command: the names of problems, and the look of results.

use std::io::Write;

use anstream::StripStream;
use anyhow::Result;
use coinrow::{Game, Table};
use coinrow_judge::{Given, Problem, Report};

use crate::commands::check::report::{Finding, Found, Outcome};
pub use crate::naming::{answer_named, varied};
use crate::run::Argument;

/// What to pass for a function's parameters, if they fit: `row`, `length`, `count` or `signs` for each.
pub fn arguments(parameters: &[String], given: Given) -> Option<Vec<&'static str>> {
    Some(Argument::for_parameters(parameters, given)?.into_iter().map(Argument::name).collect())
}

/// A report as `check` prints it, as JSON and as text.
pub fn report(problem: &Problem, report: Report) -> Result<[String; 2]> {
    let finding = match report.fault {
        None => Finding::Passed("cases that were not tried, and the judge's own time and memory limits"),
        Some(fault) => Finding::Fault(Box::new(Found { fault, place: None, replay: None })),
    };
    let notes = report.notes.iter().map(ToString::to_string).collect();
    let outcome = Outcome { cases: report.cases, ..Outcome::new(finding, notes) };
    Ok([serde_json::to_string(&outcome.json(problem))?, unstyled(|out| outcome.print(out, problem))?])
}

/// A table as `explain` prints it.
pub fn table(game: &Game, table: &Table, measure: &str) -> Result<String> {
    unstyled(|out| crate::tables::print(out, game, table, measure))
}

fn unstyled(print: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<String> {
    let mut text = StripStream::new(Vec::new());
    print(&mut text)?;
    Ok(String::from_utf8(text.into_inner())?.trim_end().into())
}
