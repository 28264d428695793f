//! What a language's builder is given, and what it gives back.

use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use coinrow_judge::{Exit, Given};

use super::entry::Argument;
use super::helpers::Helper;
use super::outline::{Function, Outline};
use super::process::Job;

/// Where a harness says that it cannot call the code.
const REFUSAL: &str = "coinrow.refusal";
const COMPILE_TIME: Duration = Duration::from_secs(120);

pub struct Build<'b> {
    pub directory: &'b Path,
    /// Where the user's file is.
    pub home: &'b Path,
    pub code: &'b Outline,
    pub helpers: &'b [Helper],
    /// The function to call, unless it is a whole program.
    pub function: Option<&'b Function>,
    pub given: Given,
    /// For a copy that calls the recorder, the `attempt` that built the original.
    pub attempt: Option<usize>,
}

/// An error means that we cannot run the code, which says nothing about it.
pub enum Built {
    Ready(Box<Launch>),
    /// The compiler's complaint, and the name that it knows the code by.
    Rejected {
        complaint: String,
        source: &'static str,
    },
}

/// How to start the code.
#[derive(Default)]
pub struct Launch {
    pub command: Vec<OsString>,
    /// How to start a process that runs a whole program again and again, as `restarts.rs` describes.
    pub restarts: Option<Vec<OsString>>,
    pub environment: &'static [(&'static str, &'static str)],
    /// The name that the code was compiled under.
    pub source: &'static str,
    /// Whether the system is to give it a large stack and bound its memory. A runtime that
    /// reserves address space of its own cannot bear that.
    pub native_stack: bool,
    pub bounded_memory: bool,
    /// If `command` has checks of ours built in: how to build the code without them, and start that.
    pub plain: Option<(Vec<OsString>, Box<Launch>)>,
    /// Words in a failure that may be the tools' doing, each with the error to give in its place.
    pub doubts: Vec<(&'static str, String)>,
    /// Which way of building it worked, where several are tried.
    pub attempt: usize,
    /// To say with a fault.
    pub warnings: Vec<String>,
    /// To say with a pass.
    pub caveats: Vec<String>,
}

impl From<Launch> for Built {
    fn from(launch: Launch) -> Self {
        Self::Ready(Box::new(launch))
    }
}

/// A tool with its arguments, which have no spaces of their own.
pub fn command(tool: &Path, arguments: &str) -> Vec<OsString> {
    [tool.into()].into_iter().chain(arguments.split_whitespace().map(Into::into)).collect()
}

/// Runs a compiler. Gives what it said, as an `Err` if it failed.
pub fn compile(command: &[OsString], directory: &Path) -> Result<Result<String, String>> {
    let mut job = Job::new(command, directory, COMPILE_TIME);
    job.environment = &[("LC_ALL", "C"), ("GOTOOLCHAIN", "local"), ("NO_COLOR", "1")];
    let finished = job.run()?;
    if let Ok(refusal) = fs::read_to_string(directory.join(REFUSAL)) {
        bail!("{}", crate::output::escaped(refusal.trim()));
    }
    Ok(match finished.exit {
        Exit::Done => Ok(finished.errors_start),
        Exit::Crashed(_) | Exit::Exhausted(_) => Err(finished.errors_start),
        Exit::TimedOut(_) | Exit::Flooded(_) => Err("the compiler did not finish within 120 s".into()),
    })
}

/// The first line of a complaint that holds any of these words.
pub fn line_with<'c>(complaint: &'c str, words: &[&str]) -> Option<&'c str> {
    complaint.lines().find(|line| words.iter().any(|word| line.contains(word))).map(str::trim)
}

impl Build<'_> {
    pub fn write(&self, name: impl AsRef<Path>, text: &str) -> Result<()> {
        let path = self.directory.join(name);
        fs::create_dir_all(path.parent().unwrap_or(self.directory))?;
        Ok(fs::write(path, text)?)
    }

    pub fn is_recorded(&self) -> bool {
        self.attempt.is_some()
    }

    pub fn may_restart(&self) -> bool {
        self.function.is_none() || self.is_recorded()
    }

    pub fn write_helpers(&self) -> Result<()> {
        self.helpers.iter().try_for_each(|helper| self.write(&helper.name, &helper.code.text))
    }

    pub fn compile(&self, command: &[OsString]) -> Result<Result<String, String>> {
        compile(command, self.directory)
    }

    pub fn executable(&self, name: &str) -> Vec<OsString> {
        vec![self.directory.join(name).with_extension(std::env::consts::EXE_EXTENSION).into()]
    }

    /// What to give the function for these of its parameters.
    pub fn arguments(&self, parameters: &[String]) -> Result<Vec<Argument>> {
        Argument::for_parameters(parameters, self.given).ok_or_else(|| self.cannot_call())
    }

    pub fn cannot_call(&self) -> anyhow::Error {
        anyhow!(
            "{} cannot be called with this problem's input; make it take {}, and return the answer",
            self.function.map_or("main", |function| &function.name),
            match self.given {
                Given::List => "the row, with or without its length",
                Given::Count => "one whole number",
                Given::Signs => "one string",
            }
        )
    }

    pub fn argument_kind(&self) -> &'static str {
        match self.given {
            Given::List => Argument::Row,
            Given::Count => Argument::Count,
            Given::Signs => Argument::Signs,
        }
        .name()
    }
}
