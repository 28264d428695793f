mod place;
pub mod report;
pub mod settings;

use std::borrow::Cow;
use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use coinrow_judge::{Case, Problem};
use serde::Serialize;

use crate::naming::{self, Named, Variation};
use crate::output::{self, BOLD, Output};
use crate::run::{self, Prepared, Program, Solution, Wanted};
use report::{Finding, Outcome};
use settings::{Attempt, Settings};

const USAGE: &str = "coinrow check [PROBLEM] <FILE> [OPTIONS]
       coinrow check <PROBLEM> [OPTIONS] -- <COMMAND>...";

const EXAMPLES: &str = "\
Examples:
  coinrow check leetcode-486 Solution.java
  coinrow check cses-1097 removal.cpp --beyond
  coinrow check one-end --take 1..3 --answer total mine.py
  coinrow check lintcode-395 notes.md
  coinrow check atcoder-dp-l -- ruby deque.rb

Your code runs with your own rights, in a temporary directory. This is no sandbox: check only
code that you would run yourself.";

/// Find the smallest input that breaks a solution
#[derive(clap::Args)]
#[command(override_usage = USAGE, after_help = EXAMPLES, group = clap::ArgGroup::new("solution"))]
pub struct Args {
    /// An id, a title, a link, a .toml file, or a game with its rule options [default: the one that the file shows]
    problem: String,

    /// A function, a whole program or a write-up: Java, C++, C, Python, JavaScript, TypeScript, Go or Rust
    #[arg(group = "solution")]
    file: Option<PathBuf>,

    /// Or any command that reads the judge's input and prints the answer
    #[arg(last = true, group = "solution", conflicts_with = "function")]
    command: Vec<OsString>,

    /// Of several versions in the file, check only the one reported at this line
    #[arg(long, value_name = "N", conflicts_with = "command")]
    at_line: Option<usize>,

    /// Run this one input, to replay a fault and see your own prints
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    input: Option<String>,

    /// Also try cases outside the judge's limits, and report those as notes
    #[arg(long)]
    beyond: bool,

    #[command(flatten)]
    settings: Settings,

    /// Print one line of JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    variation: Variation,
}

/// One solution, checked unless it could not be run.
struct Checked {
    line: usize,
    language: &'static str,
    outcome: Result<Outcome>,
}

#[derive(Serialize)]
struct Json<'a> {
    problem: &'a str,
    /// `None` for a command.
    file: Option<Cow<'a, str>>,
    #[serde(flatten)]
    outcome: report::Json<'a>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    versions: Vec<VersionJson<'a>>,
}

#[derive(Serialize)]
struct VersionJson<'a> {
    line: usize,
    language: &'a str,
    #[serde(flatten)]
    outcome: Option<report::Json<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

impl Args {
    /// Gives the exit code.
    pub fn run(mut self, out: &mut Output) -> Result<u8> {
        if self.file.is_none() && self.command.is_empty() {
            self.pick_problem()?;
        }
        let named = self.variation.resolve(&self.problem, self.settings.function.as_deref())?;
        let problem = named.problem;
        let given = self
            .input
            .as_deref()
            .map(|text| problem.parse(&text.replace("\\n", "\n").replace(" / ", "\n")))
            .transpose()?;
        let solutions = self.solutions(problem)?;
        let has_several = solutions.len() > 1 || self.at_line.is_some();
        let mut all = Vec::new();
        for Solution { line, language, prepared } in solutions {
            let outcome = prepared.and_then(|prepared| {
                self.check(&named, prepared, given.clone(), has_several.then_some(line))
            });
            if run::was_interrupted() {
                bail!("interrupted");
            }
            all.push(Checked { line, language, outcome });
        }
        let outcomes = || all.iter().filter_map(|checked| checked.outcome.as_ref().ok());
        let Some(worst) = outcomes().find(|outcome| outcome.is_fault()).or(outcomes().next()) else {
            return all.swap_remove(0).outcome.map(|_| 2);
        };
        let printed = if self.json {
            print_json(out, problem, self.file.as_deref(), worst, &all)
        } else {
            print(out, problem, &all)
        };
        match printed {
            // The exit code is the verdict, whether or not anyone reads the report.
            Err(error) if !output::is_closed_pipe(&error) => Err(error),
            _ if worst.is_fault() => Ok(1),
            _ if outcomes().count() < all.len() => Ok(2),
            _ => Ok(0),
        }
    }

    /// A lone argument is the file.
    fn pick_problem(&mut self) -> Result<()> {
        let file = PathBuf::from(&self.problem);
        if !file.is_file() && self.variation.resolve(&self.problem, None).is_ok()
            || naming::is_problem_file(&file)
        {
            bail!("there is no solution to check; give its file after the problem, or its command after --");
        }
        let (problem, reason) = run::problem_of(&file)?;
        output::note(&format!("this is taken for {} ({}), since {reason}", problem.id(), problem.title()));
        (self.problem, self.file) = (problem.id().into(), Some(file));
        Ok(())
    }

    fn solutions(&self, problem: &'static Problem) -> Result<Vec<Solution>> {
        let Some(file) = &self.file else {
            let prepared = Ok(Prepared::Ready(Box::new(Program::command(problem, &self.command)?)));
            return Ok(vec![Solution { line: 0, language: "", prepared }]);
        };
        let mut solutions =
            run::solutions(file, Wanted { problem, function: self.settings.function.as_deref() })?;
        if let Some(line) = self.at_line {
            let lines: Vec<_> = solutions.iter().map(|solution| solution.line.to_string()).collect();
            solutions.retain(|solution| solution.line == line);
            if solutions.is_empty() {
                bail!(
                    "--at-line: {} has no version at line {line}; use {}",
                    output::path(file),
                    lines.join(" or ")
                );
            }
        }
        Ok(solutions)
    }

    fn check(
        &self,
        named: &Named,
        prepared: Prepared,
        given: Option<Vec<Case>>,
        line: Option<usize>,
    ) -> Result<Outcome> {
        let mut program = match prepared {
            Prepared::Ready(program) => *program,
            Prepared::CompileError(message) => {
                return Ok(Outcome::new(Finding::CompileError(message), Vec::new()));
            }
        };
        let settings = &self.settings;
        if let Some(limit) = settings.time_limit {
            program.set_time_limit(limit);
        }
        let seeded_by = given.is_none().then_some("check");
        let attempt =
            Attempt { seeded_by, named, settings, file: self.file.as_deref(), line, command: &self.command };
        let prints = given.as_deref().map(|cases| program.prints(cases)).transpose()?.unwrap_or_default();
        let (report, not_covered) = match given {
            Some(cases) => (coinrow_judge::check_one(named.problem, &program, cases)?, "any other input"),
            None => (
                coinrow_judge::check(named.problem, &program, settings.seed, self.beyond)?,
                match self.beyond {
                    true => "cases that were not tried, and the judge's own time and memory limits",
                    false => {
                        "cases that were not tried, inputs outside the limits (--beyond tries some), \
                        and the judge's own time and memory limits"
                    }
                },
            ),
        };
        Ok(Outcome { prints, ..attempt.outcome(&program, report, not_covered)? })
    }
}

fn print(out: &mut Output, problem: &Problem, all: &[Checked]) -> Result<()> {
    for (index, Checked { line, language, outcome }) in all.iter().enumerate() {
        if all.len() > 1 {
            writeln!(out, "{}{BOLD}{language} at line {line}{BOLD:#}", if index > 0 { "\n" } else { "" })?;
        }
        match outcome {
            Ok(outcome) => outcome.print(out, problem).and_then(|()| outcome.print_notes(out))?,
            Err(error) => writeln!(out, "Not checked: {error:#}")?,
        }
    }
    Ok(())
}

fn print_json(
    out: &mut Output,
    problem: &Problem,
    file: Option<&Path>,
    worst: &Outcome,
    all: &[Checked],
) -> Result<()> {
    let versions =
        all.iter().filter(|_| all.len() > 1).map(|Checked { line, language, outcome }| VersionJson {
            line: *line,
            language,
            outcome: outcome.as_ref().ok().map(|outcome| outcome.json(problem)),
            error: outcome.as_ref().err().map(|error| format!("{error:#}")),
        });
    out.json(&Json {
        problem: problem.id(),
        file: file.map(Path::to_string_lossy),
        outcome: worst.json(problem),
        versions: versions.collect(),
    })?;
    worst.print_notes(out)
}
