//! Compilers and interpreters on the PATH.

use std::collections::{BTreeMap, HashSet};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use anyhow::{Error, Result, anyhow};
use coinrow_judge::Exit;

use super::folder::Folder;
use super::process::Job;
use crate::words::tools as words;

const PROBE_TIME: Duration = Duration::from_secs(30);
const PRINTED: &str = "coinrow.probe";

/// Each tool is probed once.
static PROBED: Mutex<BTreeMap<PathBuf, Option<Tool>>> = Mutex::new(BTreeMap::new());

/// A tool that a language needs.
pub struct Need {
    /// The names that it may have, the likeliest first.
    pub names: &'static [&'static str],
    /// Arguments that make it print its version. A stub that only offers to install it fails on them.
    pub probe: &'static [&'static str],
    pub oldest: [u32; 2],
    pub what: fn() -> String,
}

#[derive(Clone)]
pub struct Tool {
    pub path: PathBuf,
    pub version: [u32; 2],
    /// What the probe printed.
    pub said: String,
}

impl Need {
    /// Every such tool that works and is new enough, probed as it is asked for.
    pub fn all(&self, folder: &Folder) -> impl Iterator<Item = Tool> {
        let mut seen = HashSet::new();
        self.names
            .iter()
            .flat_map(|name| which::which_all(name).into_iter().flatten())
            .filter(move |path| seen.insert(path.canonicalize().ok()))
            .filter_map(move |path| {
                let mut probed = PROBED.lock().unwrap_or_else(PoisonError::into_inner);
                probed.entry(path).or_insert_with_key(|path| self.probe(path, folder)).clone()
            })
            .filter(|tool| tool.version >= self.oldest)
    }

    pub fn first(&self, folder: &Folder) -> Result<Tool> {
        self.all(folder).next().ok_or_else(|| self.missing())
    }

    pub fn missing(&self) -> Error {
        anyhow!(match self.names.iter().find(|name| which::which(name).is_ok()) {
            Some(name) => words::tool_does_not_run(name, (self.what)()),
            None => words::tool_not_found(self.names[0], (self.what)()),
        })
    }

    fn probe(&self, path: &Path, folder: &Folder) -> Option<Tool> {
        let path = std::path::absolute(path).ok()?;
        let command: Vec<OsString> =
            [path.clone().into()].into_iter().chain(self.probe.iter().map(Into::into)).collect();
        let job = Job { stdout: Some(folder.join(PRINTED)), ..Job::new(&command, folder.path(), PROBE_TIME) };
        let finished = job.run().ok().filter(|finished| matches!(finished.exit, Exit::Done))?;
        let said = folder.read(PRINTED) + &finished.errors_end;
        Some(Tool { path, version: version_in(&said)?, said })
    }
}

impl Tool {
    /// It with some arguments, which have no spaces of their own.
    pub fn command(&self, arguments: &str) -> Vec<OsString> {
        [self.path.clone().into()].into_iter().chain(arguments.split_whitespace().map(Into::into)).collect()
    }
}

fn version_in(said: &str) -> Option<[u32; 2]> {
    // A JVM may first report the options that it picked up.
    let line = said.lines().find(|line| !line.contains("Picked up"))?;
    let mut numbers = line.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok());
    Some([numbers.next()?, numbers.next().unwrap_or(0)])
}
