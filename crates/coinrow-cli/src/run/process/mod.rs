//! One child process under limits, ended together with all that it starts.

mod clock;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, mpsc};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, bail};
use coinrow_judge::Exit;

use super::confinement::Reach;
use super::crash;
use crate::words::tools as words;
use clock::Clock;
pub use system::adopt_orphans;

/// Code prints the same, and a runtime words a crash the same, whatever the user's language.
const NEUTRAL_LOCALE: &str = if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" };
const MAX_OUTPUT: u64 = 16 << 20;
/// Of standard error, about this much is kept from each end.
const ERRORS_KEPT: usize = 128 * 1024;

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// Whether Ctrl-C or a like signal came. The error that it causes removes the temporary directory
/// on its way out.
pub fn was_interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

pub fn stop_if_interrupted() -> Result<()> {
    if was_interrupted() { bail!(words::interrupted()) } else { Ok(()) }
}

/// As Ctrl-C does.
pub fn interrupt() {
    INTERRUPTED.store(true, Ordering::Relaxed);
}

pub struct Finished {
    pub exit: Exit,
    pub errors_start: String,
    pub errors_end: String,
    /// Of the processor, where the system says that.
    pub took: Duration,
}

pub struct Job<'j> {
    pub command: &'j [OsString],
    pub directory: &'j Path,
    /// `None` to run it with the user's own rights.
    pub reach: Option<Reach<'j>>,
    /// Of the processor's time.
    pub time_limit: Duration,
    pub environment: &'j [(&'j str, &'j str)],
    /// The file whose lines a crash is to name.
    pub source: &'j str,
    pub stdin: Option<PathBuf>,
    pub stdout: Option<PathBuf>,
    /// For `OUTPUT_PATH`, which HackerRank's templates write to.
    pub output_path: Option<PathBuf>,
    /// The files that count as output.
    pub watched: Vec<PathBuf>,
    /// Makes the limit one for each answer.
    pub output_restarts_clock: bool,
    pub native_stack: bool,
    pub bounded_memory: bool,
}

pub fn catch_interruptions() -> Result<()> {
    static IS_CATCHING: AtomicBool = AtomicBool::new(false);
    if IS_CATCHING.swap(true, Ordering::Relaxed) {
        return Ok(());
    }
    for &signal in signal_hook::consts::TERM_SIGNALS {
        signal_hook::flag::register(signal, Arc::clone(&INTERRUPTED))?;
    }
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGHUP, Arc::clone(&INTERRUPTED))?;
    Ok(())
}

impl<'j> Job<'j> {
    pub fn new(
        command: &'j [OsString],
        directory: &'j Path,
        reach: Option<Reach<'j>>,
        time_limit: Duration,
    ) -> Self {
        Self {
            command,
            directory,
            reach,
            time_limit,
            environment: &[],
            source: "",
            stdin: None,
            stdout: None,
            output_path: None,
            watched: Vec::new(),
            output_restarts_clock: false,
            native_stack: false,
            bounded_memory: false,
        }
    }

    pub fn run(&self) -> Result<Finished> {
        let before = system::time_of_children();
        let mut child = self.spawn()?;
        let family = system::Family::of(&child);
        let (sender, errors) = mpsc::channel();
        if let Some(stderr) = child.stderr.take() {
            std::thread::spawn(move || sender.send(both_ends(stderr)));
        }
        let waited = self.wait(&mut child);
        family.end(&mut child);
        // Where a descendant could not be ended, it may hold the pipe open.
        let (start, end) = errors.recv_timeout(Duration::from_secs(1)).unwrap_or_default();
        let tidy = |bytes: &[u8]| {
            String::from_utf8_lossy(bytes)
                .replace(&format!("{}{}", self.directory.display(), std::path::MAIN_SEPARATOR), "")
        };
        let exit = match waited? {
            _ if self.output_size() >= MAX_OUTPUT => Exit::Flooded(MAX_OUTPUT >> 20),
            None => Exit::TimedOut(self.time_limit),
            Some(status) if status.success() => Exit::Done,
            Some(status) => Exit::Crashed(crash::explain(system::describe(status), &tidy(&end), self.source)),
        };
        let took = system::time_of_children().saturating_sub(before);
        Ok(Finished { took, exit, errors_start: tidy(&start), errors_end: tidy(&end) })
    }

    fn spawn(&self) -> Result<Child> {
        let mut command = match &self.reach {
            Some(reach) => reach.command(self.command)?,
            None => with_own_rights(self.command),
        };
        command
            .current_dir(self.directory)
            .env("TMPDIR", self.directory)
            .env("PYTHONDONTWRITEBYTECODE", "1")
            .envs(["LANG", "LC_ALL", "LC_MESSAGES"].map(|name| (name, NEUTRAL_LOCALE)))
            .env_remove("LANGUAGE")
            .envs(self.environment.iter().copied());
        command.envs(self.output_path.as_ref().map(|path| ("OUTPUT_PATH", path)));
        command.stdin(self.stdin.as_ref().map(File::open).transpose()?.map_or_else(Stdio::null, Stdio::from));
        command.stdout(
            self.stdout.as_ref().map(File::create).transpose()?.map_or_else(Stdio::null, Stdio::from),
        );
        system::set_limits(command.stderr(Stdio::piped()), self.native_stack, self.bounded_memory);
        let name = || crate::output::path(Path::new(&self.command[0]));
        command.spawn().map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => anyhow!(words::command_not_found(name())),
            _ => anyhow!(words::command_cannot_run(name(), error)),
        })
    }

    /// `None` if the process had to be stopped.
    fn wait(&self, child: &mut Child) -> Result<Option<ExitStatus>> {
        let started = Instant::now();
        let (mut clock, mut written) = (Clock::new(child.id(), self.time_limit), 0);
        loop {
            let status = child.try_wait()?;
            stop_if_interrupted()?;
            if status.is_some() {
                return Ok(status);
            }
            let size = self.output_size();
            if size > written && self.output_restarts_clock {
                clock.restart();
                written = size;
            }
            if size >= MAX_OUTPUT || clock.has_run_out() {
                return Ok(None);
            }
            std::thread::sleep(
                (started.elapsed() / 16).clamp(Duration::from_micros(100), Duration::from_millis(10)),
            );
        }
    }

    fn output_size(&self) -> u64 {
        self.watched.iter().filter_map(|path| path.metadata().ok()).map(|metadata| metadata.len()).sum()
    }
}

fn with_own_rights(words: &[OsString]) -> Command {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]);
    if let (None, Ok(here)) = (std::env::var_os("CLASSPATH"), std::env::current_dir()) {
        // So that `-- java Main` finds what it would find here.
        command.env("CLASSPATH", here);
    }
    command
}

fn both_ends(mut pipe: impl Read) -> (Vec<u8>, Vec<u8>) {
    let (mut start, mut end, mut buffer) = (Vec::new(), Vec::new(), vec![0; ERRORS_KEPT]);
    while let Ok(count @ 1..) = pipe.read(&mut buffer) {
        start.extend(buffer[..count].iter().take(ERRORS_KEPT - start.len()));
        end.extend(&buffer[..count]);
        if end.len() > 2 * ERRORS_KEPT {
            end.drain(..end.len() - ERRORS_KEPT);
        }
    }
    (start, end)
}
