//! Built code, as the judge's `Runner`.

use std::cell::OnceCell;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use coinrow_judge::{Case, Change, Exit, Form, Problem, Recording, Run, Runner, Site, Stopped};
use tempfile::TempDir;

use super::build::{self, Launch};
use super::entry::Version;
use super::process::{self, Job};
use super::{crash, record, restarts};

// The harnesses use the same names.
const CASES: &str = "coinrow.cases";
const ANSWERS: &str = "coinrow.answers";
const LOG: &str = "coinrow.trace";
/// The harnesses let prints through when these are set.
const SHOW_PRINTS: [(&str, &str); 2] = [("COINROW_PRINTS", "1"), ("PYTHONUNBUFFERED", "1")];
const PRINTED: &str = "coinrow.stdout";
/// For a run that decides no verdict.
const SIDE_RUN_TIME: Duration = Duration::from_secs(2);
/// The work that changed code may do: for its start, and for each case.
const CHANGED_RUN_MILLISECONDS: [usize; 2] = [60, 10];
const COMMAND_SECONDS: [u64; 2] = [8, 60];
const PRINTS_KEPT: usize = 100_000;
const ERROR_LINES_KEPT: usize = 12;

/// The user's code, ready to run in a directory that goes when this does.
pub struct Program {
    problem: &'static Problem,
    directory: TempDir,
    launch: Launch,
    /// The name of the user's file.
    pub(super) name: String,
    /// The code and its file, unless it is a command.
    pub(super) origin: Option<(Version, PathBuf)>,
    /// The copy that logs what it does. It is made when it is first needed.
    recorded: OnceCell<Option<Recorded>>,
    form: Form,
    /// For a small case, and for any other.
    time_limits: [Duration; 2],
    chosen_time_limit: Option<Duration>,
    /// Whether the build without our checks is there. It is made when it is first needed.
    has_plain: OnceCell<bool>,
    built_at: Instant,
}

pub(super) struct Recorded {
    pub program: Box<Program>,
    pub sites: Rc<[Site]>,
    pub changes: Vec<Change>,
}

pub(super) fn temporary_directory() -> Result<TempDir> {
    process::take_charge_of_children()?;
    tempfile::Builder::new().prefix("coinrow-").tempdir().map_err(|error| {
        anyhow!("no temporary directory can be made: {error}; point TMPDIR at a writable one")
    })
}

impl Program {
    pub(super) fn new(
        problem: &'static Problem,
        directory: TempDir,
        launch: Launch,
        form: Form,
        seconds: [u64; 2],
    ) -> Self {
        let time_limits = seconds.map(Duration::from_secs);
        Self {
            problem,
            directory,
            launch,
            name: String::new(),
            origin: None,
            recorded: OnceCell::new(),
            form,
            time_limits,
            chosen_time_limit: None,
            has_plain: OnceCell::new(),
            built_at: Instant::now(),
        }
    }

    /// The command runs elsewhere, so words that name files here are made absolute.
    pub fn command(problem: &'static Problem, words: &[OsString]) -> Result<Self> {
        let resolve = |(index, word): (usize, &OsString)| {
            let path = Path::new(word);
            let is_local = path.exists() && (index > 0 || path.components().count() > 1);
            std::path::absolute(path).ok().filter(|_| is_local).map_or_else(|| word.clone(), Into::into)
        };
        let command = words.iter().enumerate().map(resolve).collect();
        let launch = Launch { command, native_stack: true, ..Launch::default() };
        Ok(Self::new(problem, temporary_directory()?, launch, Form::Program, COMMAND_SECONDS))
    }

    pub fn set_time_limit(&mut self, limit: Duration) {
        self.time_limits = [limit; 2];
        self.chosen_time_limit = Some(limit);
    }

    /// Why this failure may be the tools' doing, and not the code's.
    pub fn doubt_about(&self, got: &str) -> Option<&str> {
        self.launch.doubts.iter().find(|doubt| got.contains(doubt.0)).map(|doubt| doubt.1.as_str())
    }

    /// What to say with a fault, or else with a pass.
    pub fn notes(&self, is_fault: bool) -> &[String] {
        if is_fault { &self.launch.warnings } else { &self.launch.caveats }
    }

    /// A line of the code, counting from 1.
    pub fn line(&self, number: usize) -> Option<&str> {
        self.origin.as_ref()?.0.code.text.lines().nth(number.checked_sub(1)?)
    }

    /// What the code prints on these cases, other than its answers.
    pub fn prints(&self, cases: &[Case]) -> Result<String> {
        let (finished, _) = self.start(&self.launch, cases, true)?;
        let printed =
            fs::read(self.directory.path().join(PRINTED)).ok().filter(|_| self.form == Form::Function);
        let errors = match finished.exit {
            Exit::Crashed(_) | Exit::Exhausted(_) => crash::before_report(&finished.errors_start),
            _ => &finished.errors_start,
        };
        let streams = [&*String::from_utf8_lossy(printed.as_deref().unwrap_or_default()), errors]
            .map(|text| text.trim_end().to_string());
        Ok(streams.join("\n").trim_matches('\n').chars().take(PRINTS_KEPT).collect())
    }

    /// Gives how the process ended, and the files that may hold its answers.
    fn start(
        &self,
        launch: &Launch,
        cases: &[Case],
        shows_prints: bool,
    ) -> Result<(process::Finished, Vec<PathBuf>)> {
        let directory = self.directory.path();
        let [small, large] = self.time_limits;
        let limit = match cases.iter().all(|case| self.problem.is_small(case)) {
            true if self.form == Form::Function => small,
            true => (small + small * (cases.len() as u32 - 1) / 4).min(large),
            false => large,
        };
        let limit = if shows_prints { limit.min(SIDE_RUN_TIME) } else { limit };
        let (input, answers, printed) =
            (directory.join(CASES), directory.join(ANSWERS), directory.join(PRINTED));
        let own_file =
            |extension| self.problem.file_stem().map(|stem| directory.join(format!("{stem}.{extension}")));
        // An answer counts from the first of these files that is not empty.
        let outputs: Vec<_> = own_file("out").into_iter().chain([answers.clone(), printed.clone()]).collect();
        outputs.iter().for_each(|stale| drop(fs::remove_file(stale)));

        let environment = [launch.environment, if shows_prints { &SHOW_PRINTS } else { &[] }].concat();
        let mut job = Job::new(&launch.command, directory, limit);
        (job.native_stack, job.bounded_memory, job.watched) =
            (launch.native_stack, launch.bounded_memory, &outputs);
        (job.environment, job.source) = (&environment, launch.source);
        if self.form == Form::Function {
            fs::write(&input, self.input(cases))?;
            (job.stdout, job.output_restarts_clock) = (shows_prints.then_some(&*printed), !shows_prints);
        } else {
            let text = self.input(cases);
            own_file("in").iter().chain([&input]).try_for_each(|path| fs::write(path, &text))?;
            (job.stdin, job.stdout, job.output_path) = (Some(&*input), Some(&*printed), Some(&*answers));
        }
        Ok((job.run()?, outputs))
    }

    /// What a harness or a whole program reads.
    fn input(&self, cases: &[Case]) -> String {
        let line = |case: &Case| {
            let values: String = case.values().iter().map(|value| format!(" {value}")).collect();
            format!("{}{values}\n", case.values().len())
        };
        if self.form == Form::Function {
            cases.iter().map(line).collect()
        } else {
            self.problem.render(cases)
        }
    }

    /// `limit` is for each run, unless there are `changes`: then it is for all of them.
    fn restart(
        &self,
        inputs: &[&[Case]],
        changes: Option<&str>,
        limit: Duration,
    ) -> Result<Option<Vec<String>>> {
        let Some(command) = &self.launch.restarts else { return Ok(None) };
        let (directory, stem) = (self.directory.path(), self.problem.file_stem().unwrap_or("coinrow"));
        let answers = directory.join(ANSWERS);
        let mut environment = self.launch.environment.to_vec();
        environment.extend(changes.map(|changes| ("COINROW_CHANGES", changes)));
        let mut job = Job::new(command, directory, limit);
        (job.native_stack, job.bounded_memory) = (self.launch.native_stack, self.launch.bounded_memory);
        (job.environment, job.output_path, job.output_restarts_clock) =
            (&environment, Some(&*answers), changes.is_none());
        let input = if self.form == Form::Function { CASES.into() } else { format!("{stem}.in") };
        let inputs: Vec<_> = inputs.iter().map(|cases| self.input(cases)).collect();
        restarts::run(job, directory, [&input, &format!("{stem}.out"), ANSWERS, PRINTED], &inputs).map(Some)
    }

    fn recorded(&self) -> Option<&Recorded> {
        let build = || {
            let (version, file) = self.origin.as_ref()?;
            let mut copy = super::recorded(version, file, self.problem, &self.launch)?;
            copy.program.set_time_limit(SIDE_RUN_TIME);
            Some(copy)
        };
        self.recorded.get_or_init(build).as_ref()
    }

    fn run_process(&self, launch: &Launch, cases: &[Case]) -> Result<Run> {
        let (process::Finished { exit, errors_end, .. }, outputs) = self.start(launch, cases, false)?;
        // A crash's account has the gist of it already.
        let shown = if matches!(exit, Exit::Done) { ERROR_LINES_KEPT } else { 0 };
        let lines: Vec<_> = errors_end.trim_end().lines().collect();
        let errors = lines[lines.len().saturating_sub(shown)..].join("\n");
        let errors =
            if launch.source.is_empty() { errors } else { errors.replace(launch.source, &self.name) };
        let written = outputs
            .iter()
            .filter(|_| !matches!(exit, Exit::Flooded(_)))
            .filter_map(|path| fs::read(path).ok())
            .find(|bytes| !bytes.is_empty());
        Ok(Run { exit, errors, output: String::from_utf8_lossy(&written.unwrap_or_default()).into_owned() })
    }
}

impl Runner for Program {
    fn form(&self) -> Form {
        self.form
    }

    fn run(&self, cases: &[Case]) -> Result<Run, Stopped> {
        Ok(self.run_process(&self.launch, cases)?)
    }

    fn run_plainly(&self, cases: &[Case]) -> Result<Run, Stopped> {
        let builds =
            |compile: &[OsString]| matches!(build::compile(compile, self.directory.path()), Ok(Ok(_)));
        match &self.launch.plain {
            Some((compile, plain)) if *self.has_plain.get_or_init(|| builds(compile)) => {
                Ok(self.run_process(plain, cases)?)
            }
            _ => self.run(cases),
        }
    }

    fn run_each(&self, inputs: &[&[Case]]) -> Result<Option<Vec<String>>, Stopped> {
        Ok(self.restart(inputs, None, restarts::TIME_LIMIT.min(self.time_limits[0]))?)
    }

    fn record(&self, case: &Case) -> Result<Option<Recording>, Stopped> {
        let Some(Recorded { program, sites, .. }) = self.recorded() else { return Ok(None) };
        let log = program.directory.path().join(LOG);
        drop(fs::remove_file(&log));
        let run = program.run(std::slice::from_ref(case))?;

        Ok(Some(Recording { run, log: fs::read_to_string(log).unwrap_or_default(), sites: Rc::clone(sites) }))
    }

    fn changes(&self) -> &[Change] {
        self.recorded().map_or(&[], |copy| &copy.changes)
    }

    fn run_changed(&self, runs: &[(usize, &[Case])], limit: Duration) -> Result<Vec<String>, Stopped> {
        let Some(Recorded { program, .. }) = self.recorded() else { return Ok(Vec::new()) };
        let inputs: Vec<_> = runs.iter().map(|run| run.1).collect();
        let [start, each] = CHANGED_RUN_MILLISECONDS;
        let work = start + each * inputs.iter().map(|cases| cases.len()).max().unwrap_or(0);
        let changes = runs.iter().fold(work.to_string(), |list, run| format!("{list} {}", run.0));
        Ok(program.restart(&inputs, Some(&changes), limit)?.unwrap_or_default())
    }

    fn may_search(&self) -> bool {
        self.origin.as_ref().is_some_and(|(version, _)| record::may_search(&version.code))
    }

    fn chosen_time_limit(&self) -> Option<Duration> {
        self.chosen_time_limit
    }

    fn now(&self) -> Duration {
        self.built_at.elapsed()
    }
}
