//! What became of one submission.

use std::path::Path;

use anyhow::{Result, bail};
use coinrow_judge::{Case, Problem};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::submissions::Submission;
use crate::commands::check::report::{Finding, Outcome};
use crate::commands::check::settings::{Attempt, Settings};
use crate::naming::Named;
use crate::output;
use crate::run::{self, Prepared, Solution, Wanted};

const OTHERS_LISTED: usize = 8;

#[derive(Serialize, Deserialize)]
pub struct Record {
    pub problem: String,
    #[serde(default)]
    pub student: String,
    pub file: String,
    pub verdict: String,
    pub passed: usize,
    pub cases: usize,
    /// The fields that `check` gives a fault.
    #[serde(flatten)]
    fault: Map<String, Value>,
    pub notes: Vec<String>,
}

impl Record {
    /// An error only if the user interrupts.
    pub fn grade(file: &Path, named: &Named, settings: &Settings, cases: &[Case]) -> Result<Self> {
        let attempt =
            Attempt { seeded_by: Some("grade"), named, settings, file: Some(file), line: None, command: &[] };
        let graded = worst_version(file, &attempt, cases);
        if run::was_interrupted() {
            bail!("interrupted");
        }
        let (passed, outcome) = match graded {
            Ok(graded) => graded,
            Err(error) => return Ok(Self::not_run(named.problem, file, cases.len(), &error)),
        };
        let mut fields = serde_json::to_value(outcome.json(named.problem))?;
        (fields["problem"], fields["file"]) = (named.problem.id().into(), file.to_string_lossy().into());
        (fields["passed"], fields["cases"]) = (passed.into(), cases.len().into());
        Ok(serde_json::from_value(fields)?)
    }

    pub fn not_run(problem: &Problem, file: &Path, cases: usize, why: &anyhow::Error) -> Self {
        let why = format!("{why:#}");
        Self {
            problem: problem.id().into(),
            student: String::new(),
            file: file.to_string_lossy().into(),
            verdict: "not-run".into(),
            passed: 0,
            cases,
            fault: Map::new(),
            notes: vec![why.strip_prefix(&format!("{}: ", output::path(file))).unwrap_or(&why).into()],
        }
    }

    /// With what only its folder shows.
    pub fn of(mut self, submission: &Submission) -> Self {
        self.student.clone_from(&submission.student);
        let mut names: Vec<_> =
            submission.others.iter().take(OTHERS_LISTED).map(|path| output::path(path)).collect();
        names.extend(submission.others.get(OTHERS_LISTED).map(|_| "and more".into()));
        self.notes.extend((!names.is_empty()).then(|| format!("handed in with it: {}", names.join(", "))));
        self
    }

    /// A field of the fault, such as `input` or `where/line`. It is empty if there is none.
    pub fn text(&self, path: &str) -> String {
        let mut names = path.split('/');
        let start = names.next().and_then(|name| self.fault.get(name));
        match names.fold(start, |value, name| value?.get(name)) {
            None | Some(Value::Null) => String::new(),
            Some(Value::String(text)) => text.trim_end().into(),
            Some(other) => other.to_string(),
        }
    }
}

/// How many cases it passes, and its fault.
fn worst_version(file: &Path, attempt: &Attempt, cases: &[Case]) -> Result<(usize, Outcome)> {
    if file.is_dir() {
        bail!("the folder is empty; ask for the solution again");
    }
    if !run::may_hold_code(file) {
        bail!("it is not a source file; unpack it if it is an archive, or ask for the source");
    }
    if run::text_of(file)?.trim().is_empty() {
        bail!("the file is empty; ask for it again");
    }
    let (problem, settings) = (attempt.named.problem, attempt.settings);
    let solutions = run::solutions(file, Wanted { problem, function: settings.function.as_deref() })?;
    let versions = solutions.len();
    let grade = |Solution { line, prepared, .. }| {
        let mut program = match prepared? {
            Prepared::Ready(program) => *program,
            Prepared::CompileError(message) => {
                return Ok((0, Outcome::new(Finding::CompileError(message), Vec::new())));
            }
        };
        if let Some(limit) = settings.time_limit {
            program.set_time_limit(limit);
        }
        let (passed, report) = coinrow_judge::grade(problem, &program, cases, settings.seed)?;
        let line = (versions > 1).then_some(line);
        let mut outcome = Attempt { line, ..*attempt }.outcome(&program, report, "")?;
        outcome.notes.extend(
            line.map(|line| format!("of its {versions} versions, the worst counts: that at line {line}")),
        );
        Ok((passed, outcome))
    };
    let worst = solutions
        .into_iter()
        .map(grade)
        .min_by_key(|graded: &Result<_>| graded.as_ref().map_or(usize::MAX, |graded| graded.0));
    worst.unwrap_or_else(|| bail!("it holds no solution; ask for it again"))
}
