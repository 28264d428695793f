use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use coinrow_judge::{Failure, Fault, Problem, Report, Verdict};
use serde::Serialize;

use super::annotated_line;
use crate::output::{self, BAD, GOOD, Output};
use crate::run::{Prepared, Program};

/// A longer input is shortened in text, and replayed from the seed.
const SHOWN_CHARS: usize = 2_000;
const MOVES_SHOWN: usize = 30;

const EXAMPLES: &str = "\
Examples:
  coinrow check leetcode-486 Solution.java
  coinrow check cses-1097 removal.cpp --beyond
  coinrow check atcoder-dp-l -- node deque.js

Your code runs with your own rights, in a temporary directory. This is no sandbox: check only
code that you would run yourself.";

/// Find the smallest input that breaks a Java, C++ or Python solution
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, group = clap::ArgGroup::new("solution").required(true))]
pub struct Args {
    /// The problem, as `coinrow problems` lists it
    problem: String,

    /// The solution as it stands: a bare class, or a whole program
    #[arg(group = "solution")]
    file: Option<PathBuf>,

    /// Or any command that reads the judge's input and prints the answer
    #[arg(last = true, group = "solution")]
    command: Vec<OsString>,

    /// The function to call, if it has another name than the judge's
    #[arg(long, value_name = "NAME", conflicts_with = "command")]
    function: Option<String>,

    /// Run this one input, to replay a fault
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    input: Option<String>,

    /// Also try cases outside the judge's limits, and report those as notes
    #[arg(long)]
    beyond: bool,

    /// Draw other random cases
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    /// For each case [default for small and large cases: C++ 3 and 10, Java 5 and 15, others 8 and 60]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    time_limit: Option<Duration>,

    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Json<'a> {
    problem: &'a str,
    verdict: Verdict,
    cases: usize,
    #[serde(flatten)]
    fault: Option<FaultJson<'a>>,
}

#[derive(Serialize)]
struct FaultJson<'a> {
    input: Option<String>,
    expected: Option<&'a str>,
    got: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    cause: Option<&'a str>,
    replay: Option<String>,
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
        let prepared = match &self.file {
            Some(file) => Program::compile(problem, file, self.function.as_deref())?,
            None => Prepared::Ready(Program::command(problem, &self.command)?),
        };
        let mut program = match prepared {
            Prepared::Ready(program) => program,
            Prepared::CompileError(message) => return self.print_compile_error(out, problem, &message),
        };
        if let Some(limit) = self.time_limit {
            program.set_time_limit(limit);
        }
        let report = match given {
            Some(cases) => coinrow_judge::check_one(problem, &program, cases)?,
            None => coinrow_judge::check(problem, &program, self.seed, self.beyond)?,
        };
        drop(program);
        let notes: Vec<_> = report.notes.iter().map(ToString::to_string).collect();

        if self.json {
            let fault = report.fault.as_ref().map(|Fault { failure, cause, .. }| FaultJson {
                input: Some(problem.render(&failure.cases)),
                expected: Some(&failure.expected),
                got: failure.got(),
                cause: cause.map(|cause| cause.name()),
                replay: Some(self.replay(problem, failure)),
            });
            let verdict = report.fault.as_ref().map_or(Verdict::Passed, |fault| fault.failure.verdict());
            out.json_with_notes(Json { problem: problem.id(), verdict, cases: report.cases, fault }, &notes)?;
        } else {
            self.print(out, problem, &report)?;
        }
        out.notes(&notes.iter().map(|note| output::escaped(note)).collect::<Vec<_>>())?;
        Ok(ExitCode::from(u8::from(report.fault.is_some())))
    }

    fn print_compile_error(&self, out: &mut Output, problem: &Problem, message: &str) -> Result<ExitCode> {
        if self.json {
            let fault = Some(FaultJson {
                input: None,
                expected: None,
                got: message.into(),
                cause: None,
                replay: None,
            });
            out.json_with_notes(
                Json { problem: problem.id(), verdict: Verdict::CompileError, cases: 0, fault },
                &[] as &[String],
            )?;
        } else {
            writeln!(out, "{BAD}Compile error.{BAD:#}\n{}", output::escaped(message))?;
        }
        Ok(ExitCode::FAILURE)
    }

    fn print(&self, out: &mut Output, problem: &Problem, report: &Report) -> Result<()> {
        let Some(Fault { failure, cause, .. }) = &report.fault else {
            let caveat = if report.notes.is_empty() { "" } else { ", but see the notes" };
            let plural = if report.cases == 1 { "" } else { "s" };
            return Ok(writeln!(
                out,
                "{GOOD}Passed{GOOD:#}: no fault in {} case{plural} of {}{caveat}.",
                report.cases,
                problem.id()
            )?);
        };
        let headline = match failure.verdict() {
            Verdict::Crash => "Crash",
            Verdict::Timeout => "Timeout",
            _ => "Wrong answer",
        };
        writeln!(out, "{BAD}{headline}{BAD:#} on {}.", problem.id())?;
        let mut field = |name: &str, text: &str| {
            let ellipsis = text.chars().nth(SHOWN_CHARS).map_or("", |_| " … (--json has all of it)");
            let text = output::escaped(text.chars().take(SHOWN_CHARS).collect::<String>().trim_end())
                .replace('\n', "\n          ");
            writeln!(out, "{:10}{text}{ellipsis}", format!("{name}:"))
        };
        field("Input", &problem.render(&failure.cases))?;
        field("Expected", &failure.expected)?;
        let got = failure.got();
        field("Got", if got.is_empty() { "(nothing)" } else { &got })?;
        if let Some(game) = failure.game_at_fault(problem)? {
            let (solution, line) = game.review(&[]).map(|review| (review.perfect, review.finish))?;
            let moves = annotated_line(&game, &line)
                .take(MOVES_SHOWN)
                .chain(line.get(MOVES_SHOWN).map(|_| "…".into()));
            let moves = moves.map(|text| text + " ").collect::<String>();
            field("Optimal", &format!("{}\n{}", moves.trim_end(), coinrow::words::verdict(&solution)))?;
        }
        if let Some(cause) = cause {
            field("Cause", cause.explanation())?;
        }
        Ok(writeln!(out, "Replay:   {}", output::escaped(&self.replay(problem, failure)))?)
    }

    /// A POSIX shell command that shows the fault again.
    fn replay(&self, problem: &Problem, failure: &Failure) -> String {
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
