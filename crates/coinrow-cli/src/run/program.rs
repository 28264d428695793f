//! Built code, as the judge runs it.

use std::cell::OnceCell;
use std::ffi::OsString;
use std::time::Duration;

use anyhow::Result;
use coinrow_code::languages::{ANSWERS, CASES, EDIT, LOG};
use coinrow_judge::{Exit, Form, Input, Manner, Program, Run, Stopped, TimeLimits};

use super::confinement::DENIALS;
use super::folder::Folder;
use super::notices::Notice;
use super::process::{Finished, Job};
use super::{crash, restarts};
use crate::words::tools as words;

const PRINTED: &str = "coinrow.stdout";
/// The harnesses let prints through when these are set.
const SHOW_PRINTS: [(&str, &str); 2] = [("COINROW_PRINTS", "1"), ("PYTHONUNBUFFERED", "1")];
const PRINTS_KEPT: usize = 100_000;
const ERROR_LINES_KEPT: usize = 12;

/// How to start the code.
#[derive(Default)]
pub struct Launch {
    pub command: Vec<OsString>,
    /// How to start a process that runs it again and again, as `restarts.rs` describes.
    pub restarts: Option<Vec<OsString>>,
    pub environment: &'static [(&'static str, &'static str)],
    /// The name that the code was compiled under.
    pub source: &'static str,
    /// Whether the system is to give it a large stack and bound its memory. A runtime that
    /// reserves address space of its own cannot bear that.
    pub native_stack: bool,
    pub bounded_memory: bool,
    /// If `command` has checks of ours built in: the ways to build the code without them, and how to start that.
    pub plain: Option<(Vec<Vec<OsString>>, Box<Launch>)>,
    pub notices: Vec<Notice>,
}

pub struct Runnable {
    folder: Folder,
    launch: Launch,
    form: Form,
    limits: TimeLimits,
    /// The name of the user's file.
    name: String,
    /// Of the `.in` and `.out` files that a program may use.
    file_stem: String,
    /// Whether the build without our checks is there. It is made when it is first needed.
    has_plain: OnceCell<bool>,
}

impl Program for Runnable {
    fn run(&self, inputs: &[Input], manner: Manner) -> Result<Vec<Run>, Stopped> {
        if let (Manner::Quick, Some(command)) = (manner, &self.launch.restarts) {
            return Ok(self.restart(command, inputs)?);
        }
        let launch = if manner == Manner::Plain { self.plain() } else { &self.launch };
        let start = |input| self.start(launch, input, manner == Manner::ShowingPrints);
        Ok(inputs.iter().map(start).collect::<Result<_>>()?)
    }

    fn notes(&self) -> Vec<String> {
        self.launch.notices.iter().filter_map(Notice::due).collect()
    }
}

impl Runnable {
    pub fn new(
        folder: Folder,
        mut launch: Launch,
        form: Form,
        limits: TimeLimits,
        name: &str,
        file_stem: Option<String>,
    ) -> Self {
        if folder.is_confined() {
            launch.notices.push(Notice::new(&DENIALS, words::was_denied()));
        }
        let file_stem = file_stem.unwrap_or("coinrow".into());
        Self { folder, launch, form, limits, name: name.into(), file_stem, has_plain: OnceCell::new() }
    }

    fn plain(&self) -> &Launch {
        let Some((ways, plain)) = &self.launch.plain else { return &self.launch };
        let build = || ways.iter().any(|compile| matches!(self.folder.compile(compile), Ok(Ok(_))));
        if *self.has_plain.get_or_init(build) { plain } else { &self.launch }
    }

    fn input_file(&self) -> String {
        if self.form == Form::Function { CASES.into() } else { format!("{}.in", self.file_stem) }
    }

    /// An answer counts from the first of these files that is not empty.
    fn output_files(&self) -> [String; 3] {
        [format!("{}.out", self.file_stem), ANSWERS.into(), PRINTED.into()]
    }

    fn job<'j>(&'j self, launch: &'j Launch, command: &'j [OsString], limit: Duration) -> Job<'j> {
        Job {
            environment: launch.environment,
            source: launch.source,
            native_stack: launch.native_stack,
            bounded_memory: launch.bounded_memory,
            output_path: Some(self.folder.join(ANSWERS)),
            ..self.folder.job(command, limit)
        }
    }

    fn start(&self, launch: &Launch, input: &Input, shows_prints: bool) -> Result<Run> {
        let (folder, outputs) = (&self.folder, self.output_files());
        outputs.iter().map(String::as_str).chain([LOG]).for_each(|stale| folder.remove(stale));
        folder.write(self.input_file(), &input.text)?;
        if let Some(edit) = &input.edit {
            folder.write(EDIT, &edit.file())?;
        }
        let is_program = self.form == Form::Program;
        let environment = [launch.environment, if shows_prints { &SHOW_PRINTS } else { &[] }].concat();
        let job = Job {
            environment: &environment,
            stdin: is_program.then(|| folder.join(self.input_file())),
            stdout: (is_program || shows_prints).then(|| folder.join(PRINTED)),
            watched: outputs.iter().map(|name| folder.join(name)).collect(),
            output_restarts_clock: !is_program && !shows_prints,
            ..self.job(launch, &launch.command, self.limits.for_input(input, self.form))
        };
        let finished = job.run()?;
        let output = match finished.exit {
            Exit::Flooded(_) => None,
            _ => outputs.iter().map(|name| folder.read(name)).find(|text| !text.is_empty()),
        };
        let output = output.unwrap_or_default();
        for notice in &self.launch.notices {
            [&output, &finished.errors_end].into_iter().for_each(|printed| notice.look_at(printed));
        }
        Ok(Run {
            output,
            errors: self.errors(&finished),
            aside: if shows_prints { self.prints(&finished) } else { folder.read(LOG) },
            exit: finished.exit,
            took: finished.took,
        })
    }

    fn restart(&self, command: &[OsString], inputs: &[Input]) -> Result<Vec<Run>> {
        let limit =
            inputs.iter().map(|input| self.limits.for_input(input, self.form)).max().unwrap_or_default();
        let job = self.job(&self.launch, command, limit);
        restarts::run(job, &self.folder, &self.input_file(), &self.output_files(), inputs)
    }

    /// The end of the error output, unless a crash's account has the gist of it already.
    fn errors(&self, finished: &Finished) -> String {
        if !matches!(finished.exit, Exit::Done) {
            return String::new();
        }
        let lines: Vec<_> = finished.errors_end.trim_end().lines().collect();
        let errors = lines[lines.len().saturating_sub(ERROR_LINES_KEPT)..].join("\n");
        if self.launch.source.is_empty() { errors } else { errors.replace(self.launch.source, &self.name) }
    }

    /// What the code printed, other than its answers.
    fn prints(&self, finished: &Finished) -> String {
        let printed = if self.form == Form::Function { self.folder.read(PRINTED) } else { String::new() };
        let errors = match finished.exit {
            Exit::Crashed(_) => crash::before_report(&finished.errors_start),
            _ => &finished.errors_start,
        };
        let both = [printed.trim_end(), errors.trim_end()].join("\n");
        both.trim_matches('\n').chars().take(PRINTS_KEPT).collect()
    }
}
