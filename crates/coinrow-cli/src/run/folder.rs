//! The temporary folder in which one text is built and run.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, anyhow};
use coinrow_code::File;
use coinrow_judge::Exit;
use tempfile::TempDir;

use super::process::{self, Job};
use crate::words::tools as words;

const COMPILE_TIME: Duration = Duration::from_secs(120);

/// It goes when this does.
pub struct Folder(TempDir);

/// What a compiler said, as an `Err` if it failed.
pub type Said = Result<String, String>;

impl Folder {
    pub fn new() -> Result<Self> {
        process::take_charge_of_children()?;
        let made = tempfile::Builder::new().prefix("coinrow-").tempdir();
        made.map(Self).map_err(|error| anyhow!(words::no_temporary_folder(error)))
    }

    pub fn path(&self) -> &Path {
        self.0.path()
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

    pub fn compile(&self, command: &[OsString]) -> Result<Said> {
        let environment = &[("LC_ALL", "C"), ("GOTOOLCHAIN", "local"), ("NO_COLOR", "1")];
        let finished = Job { environment, ..Job::new(command, self.path(), COMPILE_TIME) }.run()?;
        Ok(match finished.exit {
            Exit::Done => Ok(finished.errors_start),
            Exit::Crashed(_) => Err(finished.errors_start),
            Exit::TimedOut(_) | Exit::Flooded(_) => Err(words::compiler_too_slow(COMPILE_TIME.as_secs())),
        })
    }
}
