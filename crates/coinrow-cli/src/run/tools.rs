//! Compilers and interpreters on the PATH.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, bail};
use coinrow_judge::Exit;

use super::process::Job;

const PROBE_TIME: Duration = Duration::from_secs(30);

/// A tool that a language needs.
pub struct Need {
    /// The names that it may have, the likeliest first.
    pub names: &'static [&'static str],
    /// Arguments that make it print its version. A stub that only offers to install it fails on them.
    pub probe: &'static [&'static str],
    pub oldest: [u32; 2],
    pub what: &'static str,
}

pub struct Tool {
    pub path: PathBuf,
    pub version: [u32; 2],
    /// What the probe printed.
    pub said: String,
}

impl Need {
    /// Every such tool that works and is new enough, probed as it is asked for.
    pub fn all(&self, directory: &Path) -> impl Iterator<Item = Tool> {
        let mut seen = Vec::new();
        self.names
            .iter()
            .flat_map(|name| which::which_all(name).into_iter().flatten())
            .filter(move |path| {
                let real = path.canonicalize().ok();
                !seen.contains(&real) && {
                    seen.push(real);
                    true
                }
            })
            .filter_map(move |path| self.probe(path, directory))
            .filter(|tool| tool.version >= self.oldest)
    }

    pub fn first(&self, directory: &Path) -> Result<Tool> {
        self.all(directory).next().map_or_else(|| self.missing(), Ok)
    }

    pub fn missing<T>(&self) -> Result<T> {
        match self.names.iter().find(|name| which::which(name).is_ok()) {
            Some(name) => bail!("the {name} on your PATH does not run, or is too old; install {}", self.what),
            None => bail!("{} is not on your PATH; install {}", self.names[0], self.what),
        }
    }

    fn probe(&self, path: PathBuf, directory: &Path) -> Option<Tool> {
        let path = std::path::absolute(path).ok()?;
        let command: Vec<OsString> =
            [path.clone().into()].into_iter().chain(self.probe.iter().map(Into::into)).collect();
        let printed = directory.join("coinrow.probe");
        let mut job = Job::new(&command, directory, PROBE_TIME);
        job.stdout = Some(&printed);
        let finished = job.run().ok().filter(|finished| matches!(finished.exit, Exit::Done))?;
        let said =
            String::from_utf8_lossy(&std::fs::read(&printed).ok()?).into_owned() + &finished.errors_end;
        Some(Tool { path, version: version_in(&said)?, said })
    }
}

fn version_in(said: &str) -> Option<[u32; 2]> {
    // A JVM may first report the options that it picked up.
    let line = said.lines().find(|line| !line.contains("Picked up"))?;
    let mut numbers = line.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok());
    Some([numbers.next()?, numbers.next().unwrap_or(0)])
}
