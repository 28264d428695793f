//! Building and running users' code, confined and under limits.

mod confinement;
mod crash;
mod files;
mod folder;
mod notices;
mod process;
mod program;
mod restarts;
mod toolchains;
mod tools;

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, bail};
use coinrow_code::{Helper, Language, Version};
use coinrow_judge::{Builder, Built, Form, Pace, Problem, Ready, Stopped, TimeLimits};

pub use confinement::is_available as can_confine;
pub use files::{read, read_as};
pub use folder::temporary_folder;
pub use process::{interrupt, stop_if_interrupted, was_interrupted};

use crate::words::tools as words;
use folder::Folder;
use program::{Launch, Runnable};
use toolchains::{Build, Compiled, Made, Recipe};

const COMPLAINT_LINES: usize = 25;

/// Builds the code of one file with the tools on the PATH.
pub struct Workshop {
    file: PathBuf,
    file_stem: Option<String>,
    options: Options,
    /// By line and language, each version that has been built as it was written.
    originals: RefCell<HashMap<(usize, Language), Original>>,
}

struct Original {
    /// So that its copies are built alike.
    recipe: Recipe,
    /// Where nothing confines them, an edit may switch on what the author had switched off.
    may_be_copied: bool,
}

/// What the user has chosen.
#[derive(Default)]
pub struct Options {
    pub time_limit: Option<Duration>,
    /// Whether the code as it is written gets the user's own rights. Our copies of it never do.
    pub is_unconfined: bool,
}

impl Workshop {
    pub fn new(file: &Path, problem: &Problem, options: Options) -> Self {
        let file_stem = problem.file_stem().map(Into::into);
        Self { file: file.into(), file_stem, options, originals: RefCell::default() }
    }

    fn try_to_build(&self, version: &Version) -> Result<Built> {
        let recipe = version.is_copy().then(|| self.recipe_for_copy(version)).transpose()?;
        let helpers = files::helpers(&self.file, version.text(), version.language);
        let folder = Folder::new(can_confine() && (version.is_copy() || !self.options.is_unconfined))?;
        let path = std::path::absolute(&self.file)?;
        let home = path.parent().unwrap_or(&path);
        match toolchains::build(&Build { folder: &folder, home, version, helpers: &helpers, recipe })? {
            Compiled::Rejected { complaint, source, compiler } => {
                if !version.is_copy() {
                    compiler.must_work_in(&folder)?;
                }
                let shown = self.in_users_terms(version, &complaint, source);
                let note = if folder.has_denied(&shown) {
                    words::was_denied()
                } else {
                    words::built_with(compiler.title())
                };
                Ok(Built::Rejected {
                    complaint: shown.lines().take(COMPLAINT_LINES).collect::<Vec<_>>().join("\n"),
                    lines: crash::lines_with_errors(&complaint, source),
                    note,
                })
            }
            Compiled::Ready(mut made) => {
                if !version.is_copy() {
                    made.warnings.extend(self.keep_original(version, &helpers, made.recipe.clone()));
                }
                Ok(Built::Ready(self.ready(version, folder, *made)))
            }
        }
    }

    fn recipe_for_copy(&self, copy: &Version) -> Result<Recipe> {
        match self.originals.borrow().get(&(copy.line, copy.language)) {
            Some(Original { recipe, may_be_copied: true }) => Ok(recipe.clone()),
            _ => bail!(words::no_copies()),
        }
    }

    /// Gives a warning if no copy of it may run.
    fn keep_original(&self, version: &Version, helpers: &[Helper], recipe: Recipe) -> Option<String> {
        let unvetted = if can_confine() { None } else { coinrow_code::unvetted_name(version, helpers) };
        let original = Original { recipe, may_be_copied: unvetted.is_none() };
        self.originals.borrow_mut().insert((version.line, version.language), original);
        unvetted.map(|(name, line)| words::copies_not_run(name, line))
    }

    fn ready(&self, version: &Version, folder: Folder, made: Made) -> Ready {
        let Made { launch, doubts, warnings, caveats, .. } = made;
        let warnings =
            warnings.iter().map(|each| self.in_users_terms(version, each, launch.source)).collect();
        let form = if version.function.is_some() { Form::Function } else { Form::Program };
        let limits = self.options.time_limit.map_or(TimeLimits::of(version.language), TimeLimits::both);
        let has_restarts = launch.restarts.is_some();
        let program = Runnable::new(folder, launch, form, limits, &self.name(), self.file_stem.clone());
        Ready {
            has_restarts,
            doubts,
            warnings,
            caveats,
            ..Ready::new(program, form, Pace::of(version.language))
        }
    }

    fn name(&self) -> Cow<'_, str> {
        self.file.file_name().unwrap_or_default().to_string_lossy()
    }

    /// `source` is the name that the tool knows the code by.
    fn in_users_terms(&self, version: &Version, message: &str, source: &str) -> String {
        crash::in_users_terms(message, source, &self.name(), version.text().trim_end().lines().count())
    }
}

impl Builder for Workshop {
    fn build(&self, version: &Version) -> Result<Built, Stopped> {
        Ok(self.try_to_build(version)?)
    }
}

/// A command of the user's, with their own rights. It runs elsewhere, so words that name files here are made absolute.
pub fn command(words: &[OsString], problem: &Problem, time_limit: Option<Duration>) -> Result<Ready> {
    let resolve = |(index, word): (usize, &OsString)| {
        let path = Path::new(word);
        let is_local = path.exists() && (index > 0 || path.components().count() > 1);
        match std::path::absolute(path) {
            Ok(absolute) if is_local => absolute.into(),
            _ => word.clone(),
        }
    };
    let launch = Launch {
        command: words.iter().enumerate().map(resolve).collect(),
        native_stack: true,
        ..Launch::default()
    };
    let (limits, file_stem) =
        (time_limit.map_or(TimeLimits::UNKNOWN, TimeLimits::both), problem.file_stem().map(Into::into));
    let program = Runnable::new(Folder::new(false)?, launch, Form::Program, limits, "", file_stem);
    Ok(Ready::new(program, Form::Program, Pace::UNKNOWN))
}
