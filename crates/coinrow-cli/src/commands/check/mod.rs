mod place;
mod report;

use std::borrow::Cow;
use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Result, bail};
use coinrow_judge::{Case, Failure, Problem};
use serde::Serialize;

use crate::output::{self, BOLD, Output};
use crate::run::{self, Prepared, Program, Solution, Wanted};
use place::Place;
use report::{Finding, Found, Outcome, SHOWN_CHARS};

const USAGE: &str = "coinrow check <PROBLEM> <FILE> [OPTIONS]
       coinrow check <PROBLEM> [OPTIONS] -- <COMMAND>...";

const EXAMPLES: &str = "\
Examples:
  coinrow check leetcode-486 Solution.java
  coinrow check cses-1097 removal.cpp --beyond
  coinrow check lintcode-395 notes.md
  coinrow check atcoder-dp-l -- ruby deque.rb

Your code runs with your own rights, in a temporary directory. This is no sandbox: check only
code that you would run yourself.";

/// Find the smallest input that breaks a solution
#[derive(clap::Args)]
#[command(override_usage = USAGE, after_help = EXAMPLES, group = clap::ArgGroup::new("solution").required(true))]
pub struct Args {
    /// The problem, as `coinrow problems` lists it
    problem: String,

    /// A function, a whole program or a write-up: Java, C++, C, Python, JavaScript, TypeScript, Go or Rust
    #[arg(group = "solution")]
    file: Option<PathBuf>,

    /// Or any command that reads the judge's input and prints the answer
    #[arg(last = true, group = "solution")]
    command: Vec<OsString>,

    /// The function to call, if it has another name than the judge's
    #[arg(long, value_name = "NAME", conflicts_with = "command")]
    function: Option<String>,

    /// Of several versions in the file, check only the one reported at this line
    #[arg(long, value_name = "N", conflicts_with = "command")]
    at_line: Option<usize>,

    /// Run this one input, to replay a fault and see your own prints
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    input: Option<String>,

    /// Also try cases outside the judge's limits, and report those as notes
    #[arg(long)]
    beyond: bool,

    /// Draw other random cases
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    /// For each case [default for small and large cases: C, C++ and Rust 3 and 10, Python and commands 8 and 60, others 5 and 15]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    time_limit: Option<Duration>,

    /// Print one line of JSON
    #[arg(long)]
    json: bool,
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

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give a number of seconds from 0.001 to 86400")
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result<ExitCode> {
        let problem = Problem::find(&self.problem)?;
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
                self.check(problem, prepared, given.clone(), has_several.then_some(line))
            });
            if run::was_interrupted() {
                bail!("interrupted");
            }
            all.push(Checked { line, language, outcome });
        }
        let outcomes = || all.iter().filter_map(|checked| checked.outcome.as_ref().ok());
        let Some(worst) = outcomes().find(|outcome| outcome.is_fault()).or(outcomes().next()) else {
            return all.swap_remove(0).outcome.map(|_| ExitCode::from(2));
        };
        let printed = if self.json {
            print_json(out, problem, self.file.as_deref(), worst, &all)
        } else {
            print(out, problem, &all)
        };
        match printed {
            // The exit code is the verdict, whether or not anyone reads the report.
            Err(error) if !output::is_closed_pipe(&error) => Err(error),
            _ if worst.is_fault() => Ok(ExitCode::FAILURE),
            _ if outcomes().count() < all.len() => Ok(ExitCode::from(2)),
            _ => Ok(ExitCode::SUCCESS),
        }
    }

    fn solutions(&self, problem: &'static Problem) -> Result<Vec<Solution>> {
        let Some(file) = &self.file else {
            let prepared = Ok(Prepared::Ready(Box::new(Program::command(problem, &self.command)?)));
            return Ok(vec![Solution { line: 0, language: "", prepared }]);
        };
        let mut solutions = run::solutions(file, Wanted { problem, function: self.function.as_deref() })?;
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
        problem: &Problem,
        prepared: Prepared,
        given: Option<Vec<Case>>,
        line: Option<usize>,
    ) -> Result<Outcome> {
        let mut program = match prepared {
            Prepared::Ready(program) => *program,
            Prepared::CompileError(message) => {
                return Ok(Outcome {
                    cases: 0,
                    finding: Finding::CompileError(message),
                    prints: String::new(),
                    notes: Vec::new(),
                });
            }
        };
        if let Some(limit) = self.time_limit {
            program.set_time_limit(limit);
        }
        let prints = given.as_deref().map(|cases| program.prints(cases)).transpose()?.unwrap_or_default();
        let (report, not_covered) = match given {
            Some(cases) => (coinrow_judge::check_one(problem, &program, cases)?, "any other input"),
            None => (
                coinrow_judge::check(problem, &program, self.seed, self.beyond)?,
                match self.beyond {
                    true => "cases that were not tried, and the judge's own time and memory limits",
                    false => {
                        "cases that were not tried, inputs outside the limits (--beyond tries some), \
                        and the judge's own time and memory limits"
                    }
                },
            ),
        };
        let own_notes = program.notes(report.fault.is_some()).iter().cloned();
        let notes = own_notes.chain(report.notes.iter().map(ToString::to_string)).collect();
        let finding = match report.fault {
            None => Finding::Passed(not_covered),
            Some(fault) => {
                let got = fault.failure.got();
                if let Some((doubt, file)) = program.doubt_about(&got).zip(self.file.as_ref()) {
                    let got: String = output::escaped(&got).replace('\n', " / ").chars().take(200).collect();
                    bail!("{}: {doubt} (as it is, it fails with: {got})", output::path(file));
                }
                let replay = self.replay(problem, &fault.failure, line);
                Finding::Fault(Box::new(Found { place: Place::of(&fault, &program), fault, replay }))
            }
        };
        Ok(Outcome { cases: report.cases, finding, prints, notes })
    }

    /// A POSIX shell command that shows the fault again.
    fn replay(&self, problem: &Problem, failure: &Failure, line: Option<usize>) -> String {
        let mut words = vec!["coinrow".to_string(), "check".into(), problem.id().into()];
        words.extend(self.file.iter().map(|file| {
            let name = file.to_string_lossy();
            if name.starts_with('-') { format!("./{name}") } else { name.into() }
        }));
        let mut option = |name: &str, value: Option<String>| {
            words.extend(value.into_iter().flat_map(|value| [name.to_string(), value]))
        };
        let input = problem.render(&failure.cases).trim_end().replace('\n', " / ");
        let fits = input.len() <= SHOWN_CHARS || self.input.is_some();
        option("--function", self.function.clone());
        option("--at-line", line.map(|line| line.to_string()));
        option("--time-limit", self.time_limit.map(|limit| limit.as_secs_f64().to_string()));
        option("--seed", (!fits).then(|| self.seed.to_string()));
        option("--input", fits.then_some(input));
        if !self.command.is_empty() {
            words.push("--".into());
            words.extend(self.command.iter().map(|word| word.to_string_lossy().into()));
        }
        shlex::try_join(words.iter().map(String::as_str)).unwrap_or_default()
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
