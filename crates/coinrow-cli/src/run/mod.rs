//! Building and running users' code. This limits accidents, and is no sandbox.

mod cpp;
mod java;
mod process;
mod python;
mod source;

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail};
use tempfile::TempDir;

pub use process::was_interrupted;

use crate::output;
use coinrow_judge::{Case, Exit, Form, Problem, Run, Runner, Stopped};
use process::Job;
use source::{Language, SourceFile};

// The harnesses use the same names.
const CASES: &str = "coinrow.cases";
const ANSWERS: &str = "coinrow.answers";
/// Where a harness says that it cannot call the code.
const REFUSAL: &str = "coinrow.refusal";

const COMPILE_TIME: Duration = Duration::from_secs(120);

pub enum Prepared {
    Ready(Program),
    CompileError(String),
}

/// The user's code, ready to run in a directory that goes when this does.
pub struct Program {
    problem: &'static Problem,
    directory: TempDir,
    launch: Launch,
    calls_function: bool,
    built_at: Instant,
}

/// How to start the code.
struct Launch {
    command: Vec<OsString>,
    /// For a small case, and for any other.
    time_limits: [Duration; 2],
    /// Whether the system is to give it a large stack and bound its memory. A runtime that
    /// reserves address space of its own cannot bear that.
    native_stack: bool,
    bounded_memory: bool,
}

/// What a language's builder is asked for.
struct Build<'b> {
    directory: &'b Path,
    source: &'b SourceFile,
    /// The function to call, unless it is a whole program.
    function: Option<&'b str>,
    takes_row: bool,
}

/// A way to start the code, or the compiler's complaint.
type Built = Result<std::result::Result<Launch, String>>;

impl Launch {
    fn new(command: impl IntoIterator<Item = impl Into<OsString>>, seconds: [u64; 2]) -> Self {
        let command = command.into_iter().map(Into::into).collect();
        Self {
            command,
            time_limits: seconds.map(Duration::from_secs),
            native_stack: false,
            bounded_memory: false,
        }
    }
}

impl Build<'_> {
    fn write(&self, name: &str, text: &str) -> Result<()> {
        let path = self.directory.join(name);
        fs::create_dir_all(path.parent().unwrap_or(self.directory))?;
        Ok(fs::write(path, text)?)
    }

    /// Runs a compiler, and returns its complaint if it has one.
    fn compile(&self, command: &[OsString]) -> Result<Option<String>> {
        let finished = Job::new(command, self.directory, COMPILE_TIME).run()?;
        Ok(match finished.exit {
            Exit::Done => None,
            Exit::Crashed(_) => Some(finished.errors_start.lines().take(25).collect::<Vec<_>>().join("\n")),
            Exit::TimedOut(_) | Exit::Flooded(_) => Some("the compiler did not finish within 120 s".into()),
        })
    }

    /// What the Java and Python harnesses are to call, and with what.
    fn harness_arguments(&self) -> [&str; 2] {
        self.function.map_or(["main", "program"], |function| [function, self.argument_kind()])
    }

    /// Has such a harness find what it is to call, and returns its complaint if it has one.
    fn try_harness(&self, command: &[OsString]) -> Result<Option<String>> {
        self.compile(&[command, &["find".into()]].concat())
    }

    fn argument_kind(&self) -> &'static str {
        if self.takes_row { "row" } else { "count" }
    }
}

/// The first of these programs that is on the PATH.
fn find_tool(names: &[&str], cure: &str) -> Result<PathBuf> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let on_path = |name: &&str| {
        let mut candidates = std::env::split_paths(&path)
            .map(|directory| directory.join(format!("{name}{}", std::env::consts::EXE_SUFFIX)));
        std::path::absolute(candidates.find(|candidate| candidate.is_file())?).ok()
    };
    names.iter().find_map(on_path).ok_or_else(|| anyhow!("{} is not on your PATH; install {cure}", names[0]))
}

fn temporary_directory() -> Result<TempDir> {
    process::take_charge_of_children()?;
    tempfile::Builder::new().prefix("coinrow-").tempdir().map_err(|error| {
        anyhow!("no temporary directory can be made: {error}; point TMPDIR at a writable one")
    })
}

impl Program {
    pub fn compile(problem: &'static Problem, file: &Path, function: Option<&str>) -> Result<Prepared> {
        let source = SourceFile::read(file)?;
        let function = source.function_to_call(problem, function).with_context(|| output::path(file))?;
        let directory = temporary_directory()?;
        let build =
            Build { directory: directory.path(), source: &source, function, takes_row: problem.takes_row() };
        let built = match source.language {
            Language::Cpp => cpp::build(&build),
            Language::Java => java::build(&build),
            Language::Python => python::build(&build),
        };
        if let Ok(refusal) = fs::read_to_string(directory.path().join(REFUSAL)) {
            bail!("{}: {}", output::path(file), output::escaped(refusal.trim()));
        }
        Ok(match built? {
            Ok(launch) => Prepared::Ready(Self {
                problem,
                directory,
                launch,
                calls_function: function.is_some(),
                built_at: Instant::now(),
            }),
            Err(complaint) => Prepared::CompileError(complaint),
        })
    }

    /// The command runs elsewhere, so words that name files here are made absolute.
    pub fn command(problem: &'static Problem, words: &[OsString]) -> Result<Self> {
        let resolve = |(index, word): (usize, &OsString)| {
            let path = Path::new(word);
            let is_local = path.exists() && (index > 0 || path.components().count() > 1);
            std::path::absolute(path).ok().filter(|_| is_local).map_or_else(|| word.clone(), Into::into)
        };
        let launch =
            Launch { native_stack: true, ..Launch::new(words.iter().enumerate().map(resolve), [8, 60]) };
        Ok(Self {
            problem,
            directory: temporary_directory()?,
            launch,
            calls_function: false,
            built_at: Instant::now(),
        })
    }

    pub fn set_time_limit(&mut self, limit: Duration) {
        self.launch.time_limits = [limit; 2];
    }

    fn run_process(&self, cases: &[Case]) -> Result<Run> {
        let directory = self.directory.path();
        let [small, large] = self.launch.time_limits;
        let limit = match cases.iter().all(|case| self.problem.is_small(case)) {
            true if self.calls_function => small,
            true => (small + small * (cases.len() as u32 - 1) / 4).min(large),
            false => large,
        };
        let (input, answers, printed) =
            (directory.join(CASES), directory.join(ANSWERS), directory.join("coinrow.stdout"));
        let own_file =
            |extension| self.problem.file_stem().map(|stem| directory.join(format!("{stem}.{extension}")));
        // An answer counts from the first of these files that is not empty.
        let outputs: Vec<_> = own_file("out").into_iter().chain([answers.clone(), printed.clone()]).collect();
        outputs.iter().for_each(|stale| drop(fs::remove_file(stale)));

        let mut job = Job::new(&self.launch.command, directory, limit);
        (job.native_stack, job.bounded_memory, job.watched) =
            (self.launch.native_stack, self.launch.bounded_memory, &outputs);
        if self.calls_function {
            let line = |case: &Case| {
                let values: String = case.values().iter().map(|value| format!(" {value}")).collect();
                format!("{}{values}\n", case.values().len())
            };
            fs::write(&input, cases.iter().map(line).collect::<String>())?;
            job.output_restarts_clock = true;
        } else {
            let text = self.problem.render(cases);
            own_file("in").iter().chain([&input]).try_for_each(|path| fs::write(path, &text))?;
            (job.stdin, job.stdout, job.output_path) = (Some(&*input), Some(&*printed), Some(&*answers));
        }
        let exit = job.run()?.exit;
        let written = outputs
            .iter()
            .filter(|_| !matches!(exit, Exit::Flooded(_)))
            .filter_map(|path| fs::read(path).ok())
            .find(|bytes| !bytes.is_empty());
        Ok(Run { exit, output: String::from_utf8_lossy(&written.unwrap_or_default()).into_owned() })
    }
}

impl Runner for Program {
    fn form(&self) -> Form {
        if self.calls_function { Form::Function } else { Form::Program }
    }

    fn run(&self, cases: &[Case]) -> Result<Run, Stopped> {
        Ok(self.run_process(cases)?)
    }

    fn now(&self) -> Duration {
        self.built_at.elapsed()
    }
}
