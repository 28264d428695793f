//! Building and running users' code. This limits accidents, and is no sandbox.

mod build;
mod crash;
#[path = "../../../coinrow-code/src/languages/demo.rs"]
mod demo;
#[path = "../../../coinrow-code/src/versions/entry.rs"]
mod entry;
mod export;
mod helpers;
mod languages;
#[path = "../../../coinrow-code/src/syntax/outline.rs"]
mod outline;
mod pick;
mod process;
mod program;
mod record;
mod restarts;
mod source;
mod tools;
#[path = "../../../coinrow-code/src/versions/write_up.rs"]
mod write_up;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use coinrow_judge::{Form, Given, Problem};

pub use crash::line_of as crash_line;
pub use entry::{Argument, Wanted};
pub use export::Exported;
pub use pick::problem_of;
pub use process::{interrupt, was_interrupted};
pub use program::Program;
pub use source::{may_hold_code, text_of};

use crate::output;
use build::{Build, Built, Launch};
use entry::Version;
use outline::{Function, Outline};
use program::Recorded;
use source::Part;

const COMPLAINT_LINES: usize = 25;
const DATA_FILES: [&str; 3] = [".txt", ".in", ".inp"];

/// One of the solutions in a file.
pub struct Solution {
    /// The line of its function, or of its start.
    pub line: usize,
    pub language: &'static str,
    /// An error if we cannot run it.
    pub prepared: Result<Prepared>,
}

pub enum Prepared {
    Ready(Box<Program>),
    CompileError(String),
}

/// How surely a file is a solution, from the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    NoCode,
    OtherCode,
    /// It would run, but reads nothing.
    Script,
    WriteUp,
    /// A program where a function is wanted, or the other way round.
    OtherForm,
    Solution,
}

/// Without building it.
pub fn fit(file: &Path, wanted: Wanted) -> Fit {
    let is_source = source::language_of(file).is_some();
    let parts = source::read(file, wanted).unwrap_or_default();
    match parts.iter().flat_map(|part| &part.readings).flatten().next() {
        None if is_source => Fit::OtherCode,
        None => Fit::NoCode,
        Some(version) if version.function.is_none() && !entry::reads_input(&version.code) => Fit::Script,
        Some(_) if !is_source => Fit::WriteUp,
        Some(version) if version.function.is_some() == wanted.problem.wants_program() => Fit::OtherForm,
        Some(_) => Fit::Solution,
    }
}

/// The files beside it that a source file uses.
pub fn helpers_of(file: &Path) -> Vec<PathBuf> {
    let Some((language, text)) = source::language_of(file).zip(text_of(file).ok()) else { return Vec::new() };
    helpers::of(file, &Outline::new(text, language), language).into_iter().map(|helper| helper.path).collect()
}

/// Builds every solution in a file that fits the problem.
pub fn solutions(file: &Path, wanted: Wanted) -> Result<Vec<Solution>> {
    let parts = source::read(file, wanted)?;
    Ok(parts.into_iter().flat_map(|part| build_part(part, file, wanted.problem)).collect())
}

/// The first reading that compiles, or else the likeliest.
fn build_part(Part { readings, is_guessed }: Part, file: &Path, problem: &'static Problem) -> Vec<Solution> {
    let mut likeliest = Vec::new();
    for versions in readings {
        let build = |version: &Version| Solution {
            line: version.line,
            language: version.language.name,
            prepared: prepare(version, file, problem, None).with_context(|| output::path(file)),
        };
        let solutions: Vec<_> = versions.iter().map(build).collect();
        if solutions.iter().any(|solution| matches!(solution.prepared, Ok(Prepared::Ready(_)))) {
            return solutions;
        }
        // In a source file, the later reading is the one without prose.
        if likeliest.is_empty() || !is_guessed {
            likeliest = solutions;
        }
    }
    for solution in likeliest.iter_mut().filter(|solution| is_guessed && solution.prepared.is_ok()) {
        solution.prepared = Err(anyhow!(
            "{}: the code at line {} looks like {}, but does not compile as that; put it in a fence that names its language",
            output::path(file),
            solution.line,
            solution.language
        ));
    }
    likeliest
}

fn prepare(
    version: &Version,
    file: &Path,
    problem: &'static Problem,
    copy_of: Option<&Launch>,
) -> Result<Prepared> {
    let (directory, path) = (program::temporary_directory()?, std::path::absolute(file)?);
    let build = Build {
        directory: directory.path(),
        home: path.parent().unwrap_or(&path),
        code: &version.code,
        function: version.function.as_ref(),
        helpers: &helpers::of(&path, &version.code, version.language),
        given: problem.argument().unwrap_or(Given::List),
        attempt: copy_of.map(|original| original.attempt),
    };
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let last_line = version.code.text.trim_end().lines().count();
    Ok(match (version.language.build)(&build)? {
        Built::Ready(mut launch) => {
            for warning in &mut launch.warnings {
                *warning = crash::in_users_terms(warning, launch.source, &name, last_line);
            }
            launch.warnings.extend(local_file(version, problem));
            let form = if version.function.is_some() { Form::Function } else { Form::Program };
            let mut program = Program::new(problem, directory, *launch, form, version.language.seconds);
            (program.name, program.origin) = (name.into(), Some((version.clone(), path.clone())));
            Prepared::Ready(Box::new(program))
        }
        Built::Rejected { complaint, source } => {
            let complaint = crash::in_users_terms(&complaint, source, &name, last_line);
            Prepared::CompileError(complaint.lines().take(COMPLAINT_LINES).collect::<Vec<_>>().join("\n"))
        }
    })
}

/// A copy of the code that logs what it does. Whatever stops that is no one's fault.
fn recorded(
    version: &Version,
    file: &Path,
    problem: &'static Problem,
    original: &Launch,
) -> Option<Recorded> {
    let build = |record::Copy { text, sites, changes }| {
        let code = Outline::new(text, version.language);
        let function = version.function.as_ref().map(|own| {
            let is_same = |each: &Function| {
                (&each.name, &each.owners, &each.parameters) == (&own.name, &own.owners, &own.parameters)
            };
            code.functions().into_iter().find(is_same).unwrap_or(own.clone())
        });
        match prepare(&Version { code, function, ..version.clone() }, file, problem, Some(original)).ok()? {
            Prepared::Ready(program) => Some(Recorded { program, sites: sites.into(), changes }),
            Prepared::CompileError(_) => None,
        }
    };
    let copy = record::copy(version, true);
    // A change that does not compile need not cost the table too.
    let may_do_without = copy.as_ref().is_none_or(|copy| !copy.changes.is_empty());
    copy.and_then(build).or_else(|| may_do_without.then(|| record::copy(version, false))?.and_then(build))
}

/// A warning about a program that names a file of test input, whatever machine it is on.
fn local_file(version: &Version, problem: &Problem) -> Option<String> {
    let code = Some(&version.code).filter(|_| version.function.is_none())?;
    code.nodes().filter(|node| node.kind().contains("string")).find_map(|node| {
        let name = code.of(node).strip_prefix(['"', '\''])?.strip_suffix(['"', '\''])?;
        let is_local = DATA_FILES.iter().any(|ending| name.ends_with(ending))
            && problem.file_stem().is_none_or(|stem| name != format!("{stem}.in"))
            && !outline::is_conditional(node);
        is_local.then(|| {
            let (line, name) = (node.start_position().row + 1, coinrow::words::quote(name));
            format!("line {line} names the file {name}, which is not there when your code is judged")
        })
    })
}
