//! The temporary folder in which one text is built and run.

use std::cell::RefCell;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, anyhow};
use coinrow_code::File;
use coinrow_judge::Exit;
use tempfile::TempDir;

use super::confinement::{Kit, Reach, tells_of_denial};
use super::process::{self, Job};
use crate::words::tools as words;

const COMPILE_TIME: Duration = Duration::from_secs(120);
const COMPILING: &[(&str, &str)] = &[
    ("LC_ALL", "C"),
    ("NO_COLOR", "1"),
    ("CCACHE_DISABLE", "1"),
    ("GOTOOLCHAIN", "local"),
    ("CGO_ENABLED", "0"),
];

/// It goes when this does.
pub struct Folder {
    directory: TempDir,
    /// What may be used beside it; `None` if its jobs are not confined.
    kit: Option<RefCell<Kit>>,
}

/// What a compiler said, as an `Err` if it failed.
pub type Said = Result<String, String>;

/// From now on Ctrl-C is an error at the next step, so that the folder is removed.
pub fn temporary_folder() -> Result<TempDir> {
    process::catch_interruptions()?;
    tempfile::Builder::new()
        .prefix("coinrow-")
        .tempdir()
        .map_err(|error| anyhow!(words::no_temporary_folder(error)))
}

impl Folder {
    pub fn new(is_confined: bool) -> Result<Self> {
        process::adopt_orphans();
        let directory = temporary_folder()?;
        Ok(Self { directory, kit: is_confined.then(|| Kit::of_system().into()) })
    }

    pub fn is_confined(&self) -> bool {
        self.kit.is_some()
    }

    /// Whether this message from one of its jobs is our confinement's doing.
    pub fn has_denied(&self, message: &str) -> bool {
        self.is_confined() && tells_of_denial(message)
    }

    /// Lets its jobs use a tool.
    pub fn admit(&self, tools_own: &Kit) {
        if let Some(kit) = &self.kit {
            kit.borrow_mut().merge(tools_own);
        }
    }

    pub fn path(&self) -> &Path {
        self.directory.path()
    }

    pub fn join(&self, name: impl AsRef<Path>) -> PathBuf {
        self.path().join(name)
    }

    pub fn write(&self, name: impl AsRef<Path>, text: &str) -> Result<()> {
        let path = self.join(name);
        fs::create_dir_all(path.parent().unwrap_or(self.path()))?;
        Ok(fs::write(path, text)?)
    }

    pub fn write_all(&self, files: &[File]) -> Result<()> {
        files.iter().try_for_each(|file| self.write(&file.name, &file.text))
    }

    /// What code has written to a file; empty if there is none.
    pub fn read(&self, name: impl AsRef<Path>) -> String {
        String::from_utf8_lossy(&fs::read(self.join(name)).unwrap_or_default()).into_owned()
    }

    /// Whether or not it is there.
    pub fn remove(&self, name: impl AsRef<Path>) {
        let _ = fs::remove_file(self.join(name));
    }

    /// The command that starts a program which was built here.
    pub fn executable(&self, name: &str) -> Vec<OsString> {
        vec![self.join(name).with_extension(std::env::consts::EXE_EXTENSION).into()]
    }

    /// A job that may run users' code.
    pub fn job<'j>(&'j self, command: &'j [OsString], time_limit: Duration) -> Job<'j> {
        Job::new(command, self.path(), self.reach(false), time_limit)
    }

    /// Runs a compiler, which reads the code and runs none of it.
    pub fn compile(&self, command: &[OsString]) -> Result<Said> {
        self.prepare(command, self.reach(true))
    }

    /// Runs a harness that looks at the code, and may run some of it.
    pub fn inspect(&self, command: &[OsString]) -> Result<Said> {
        self.prepare(command, self.reach(false))
    }

    fn reach(&self, is_compiler: bool) -> Option<Reach<'_>> {
        self.kit.as_ref().map(|kit| Reach { folder: self.path(), kit: kit.borrow().clone(), is_compiler })
    }

    fn prepare(&self, command: &[OsString], reach: Option<Reach>) -> Result<Said> {
        let job = Job::new(command, self.path(), reach, COMPILE_TIME);
        let finished = Job { environment: COMPILING, ..job }.run()?;
        Ok(match finished.exit {
            Exit::Done => Ok(finished.errors_start),
            Exit::Crashed(_) => Err(finished.errors_start),
            Exit::TimedOut(_) | Exit::Flooded(_) => Err(words::compiler_too_slow(COMPILE_TIME.as_secs())),
        })
    }
}
