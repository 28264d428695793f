//! Compilers and interpreters on the PATH.

use std::collections::{BTreeMap, HashSet};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use anyhow::{Error, Result, anyhow, bail};
use coinrow_judge::Exit;

use super::confinement::Kit;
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
    /// Arguments that make it print its version, and then where it is. A stub that only offers to install it
    /// fails on them.
    pub probes: &'static [&'static [&'static str]],
    /// Notes what is the tool's own, from the lines that those print. What is on the PATH is often a script
    /// that picks a version, so this gives the real program too, if it can.
    pub locate: fn(&[&str], &mut Kit) -> Option<PathBuf>,
    pub oldest: [u32; 2],
    pub what: fn() -> String,
}

#[derive(Clone)]
pub struct Tool {
    pub path: PathBuf,
    pub version: [u32; 2],
    /// What it needs when it is confined.
    pub kit: Kit,
    probe: &'static [&'static str],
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
            .inspect(|tool| folder.admit(&tool.kit))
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
        let said = self.probes.iter().map(|probe| ask(&path, probe, folder)).collect::<Option<String>>()?;
        let (version, mut kit) = (version_in(&said)?, Kit::default());
        let real = (self.locate)(&said.lines().collect::<Vec<_>>(), &mut kit);
        let path = real.filter(|real| real.is_absolute() && real.is_file()).unwrap_or(path);
        kit.add_installed(&path);
        Some(Tool { path, version, kit, probe: self.probes[0] })
    }
}

/// No code of the user's is involved, so this is not confined.
fn ask(tool: &Path, arguments: &[&str], folder: &Folder) -> Option<String> {
    let command = with_arguments(tool, arguments.iter().copied());
    let job =
        Job { stdout: Some(folder.join(PRINTED)), ..Job::new(&command, folder.path(), None, PROBE_TIME) };
    let finished = job.run().ok().filter(|finished| matches!(finished.exit, Exit::Done))?;
    Some(folder.read(PRINTED) + &finished.errors_end)
}

fn with_arguments<'a>(tool: &Path, arguments: impl Iterator<Item = &'a str>) -> Vec<OsString> {
    [tool.into()].into_iter().chain(arguments.map(Into::into)).collect()
}

impl Tool {
    /// It with some arguments, which have no spaces of their own.
    pub fn command(&self, arguments: &str) -> Vec<OsString> {
        with_arguments(&self.path, arguments.split_whitespace())
    }

    /// Another program of the same installation.
    pub fn with_path(self, path: PathBuf) -> Self {
        Self { path, ..self }
    }

    /// Its name and its version, such as `g++ 12`.
    pub fn title(&self) -> String {
        let name = self.path.file_name().unwrap_or_default().display();
        match self.version {
            [major, 0] => format!("{name} {major}"),
            [major, minor] => format!("{name} {major}.{minor}"),
        }
    }

    /// An error if it fails in this folder with no code at all, so that its failure says nothing of the code.
    pub fn must_work_in(&self, folder: &Folder) -> Result<()> {
        if folder.is_confined()
            && let Err(complaint) = folder.compile(&with_arguments(&self.path, self.probe.iter().copied()))?
        {
            bail!(words::tool_fails_confined(self.title(), complaint.lines().next().unwrap_or_default()));
        }
        Ok(())
    }
}

fn version_in(said: &str) -> Option<[u32; 2]> {
    // A JVM may first report the options that it picked up, and its settings, which it indents.
    let is_preamble = |line: &str| line.contains("Picked up") || line.starts_with(' ');
    let line = said.lines().find(|line| !is_preamble(line) && line.contains(|c: char| c.is_ascii_digit()))?;
    let mut numbers = line.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok());
    Some([numbers.next()?, numbers.next().unwrap_or(0)])
}
