//! One file of a download, whether it lies in a folder or in a zip.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::{Result, bail};
use coinrow_code::{Fit, Source, Wanted};

use crate::run;
use crate::words::class as words;

/// What archivers, systems and tools leave behind. So is any name that starts with a dot.
#[rustfmt::skip]
const LITTER: [&str; 8] = [
    "__MACOSX", "__pycache__", "node_modules", "venv", "site-packages", "CMakeFiles", "Thumbs.db", "desktop.ini",
];

pub struct File {
    /// The names that lead to it from the top of the download. A zip is a folder among them.
    pub path: Vec<String>,
    /// Where the teacher finds it.
    pub shown: PathBuf,
    pub content: Content,
    fit: OnceLock<Fit>,
}

pub enum Content {
    /// It is where it is shown.
    InPlace,
    /// It has been unpacked to here.
    Unpacked(PathBuf),
    /// It cannot hold code, and has been left in its zip.
    Packed,
    /// Why it cannot be used: it is a link, an empty folder or a bad zip.
    Flawed(String),
}

/// A file or a folder that is nobody's work.
pub struct PassedOver {
    pub shown: PathBuf,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    Litter,
    ProblemFile,
    SitesOwn,
    NotASubmission,
    Repeated,
}

impl Reason {
    /// For a file or a folder of this name, wherever it is.
    pub fn by_name(name: &str) -> Option<Self> {
        if name.starts_with('.') || LITTER.contains(&name) {
            Some(Self::Litter)
        } else {
            coinrow_judge::is_problem_file(Path::new(name)).then_some(Self::ProblemFile)
        }
    }
}

impl File {
    pub fn new(path: Vec<String>, shown: PathBuf, content: Content) -> Self {
        Self { path, shown, content, fit: OnceLock::new() }
    }

    pub fn name(&self) -> &str {
        self.path.last().map_or("", String::as_str)
    }

    /// Where its bytes are.
    pub fn location(&self) -> Result<&Path> {
        match &self.content {
            Content::InPlace => Ok(&self.shown),
            Content::Unpacked(path) => Ok(path),
            Content::Packed => bail!(words::not_source()),
            Content::Flawed(why) => bail!("{why}"),
        }
    }

    /// `None` unless it is a source file or a write-up, and can be read.
    pub fn source(&self) -> Option<Source> {
        let location = self.location().ok().filter(|_| coinrow_code::may_hold_code(self.name()))?;
        run::read_as(location, self.name()).ok()
    }

    pub fn fit(&self, wanted: &Wanted) -> Fit {
        *self
            .fit
            .get_or_init(|| self.source().map_or(Fit::NoCode, |source| coinrow_code::fit(&source, wanted)))
    }

    pub fn is_solution(&self, wanted: &Wanted) -> bool {
        self.fit(wanted) >= Fit::WriteUp
    }

    pub fn passed_over(&self, reason: Reason) -> PassedOver {
        PassedOver { shown: self.shown.clone(), reason }
    }
}

/// A name without its ending, and that in lower case.
pub fn stem_and_ending(name: &str) -> (&str, String) {
    match name.rsplit_once('.') {
        Some((stem, ending)) if !stem.is_empty() => (stem, ending.to_lowercase()),
        _ => (name, String::new()),
    }
}

pub fn is_zip(name: &str) -> bool {
    stem_and_ending(name).1 == "zip"
}
