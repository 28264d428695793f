//! Building and running users' code. This limits accidents, and is no sandbox.

mod crash;
mod export;
mod files;
mod folder;
mod process;
mod program;
mod restarts;
mod toolchains;
mod tools;

use std::cell::RefCell;
use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use coinrow_code::{Language, Version};
use coinrow_judge::{Builder, Built, Form, Pace, Problem, Ready, Stopped};

pub use export::Exported;
pub use files::{helpers_of, read};
pub use process::{interrupt, stop_if_interrupted, was_interrupted};

use folder::Folder;
use program::{Launch, Limits, Runnable};
use toolchains::{Build, Compiled, Recipe};

const COMPLAINT_LINES: usize = 25;
const COMMAND_SECONDS: [u64; 2] = [8, 60];

/// Builds the code of one file with the tools on the PATH.
pub struct Workshop {
    file: PathBuf,
    file_stem: Option<String>,
    time_limit: Option<Duration>,
    /// How each version was built, so that its copies are built alike.
    recipes: RefCell<HashMap<(usize, Language), Recipe>>,
}

impl Workshop {
    /// `time_limit` is the user's, if they chose one.
    pub fn new(file: &Path, problem: &Problem, time_limit: Option<Duration>) -> Self {
        let file_stem = problem.file_stem().map(Into::into);
        Self { file: file.into(), file_stem, time_limit, recipes: RefCell::default() }
    }

    fn try_to_build(&self, version: &Version) -> Result<Built> {
        let (folder, path, key) =
            (Folder::new()?, std::path::absolute(&self.file)?, (version.line, version.language));
        let recipe = if version.is_copy() { self.recipes.borrow().get(&key).cloned() } else { None };
        let helpers = files::helpers(&path, version.text(), version.language).0;
        let home = path.parent().unwrap_or(&path);
        let compiled =
            toolchains::build(&Build { folder: &folder, home, version, helpers: &helpers, recipe })?;
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let last_line = version.text().trim_end().lines().count();
        let in_users_terms = |message: &str, source| crash::in_users_terms(message, source, &name, last_line);
        match compiled {
            Compiled::Rejected { complaint, source } => {
                let shown = in_users_terms(&complaint, source);
                Ok(Built::Rejected {
                    complaint: shown.lines().take(COMPLAINT_LINES).collect::<Vec<_>>().join("\n"),
                    lines: crash::lines_with_errors(&complaint, source),
                })
            }
            Compiled::Ready(made) => {
                self.recipes.borrow_mut().insert(key, made.recipe);
                let warnings =
                    made.warnings.iter().map(|warning| in_users_terms(warning, made.launch.source)).collect();
                let form = if version.function.is_some() { Form::Function } else { Form::Program };
                let limits = Limits::new(self.time_limit, toolchains::seconds(version.language));
                let has_restarts = made.launch.restarts.is_some();
                let program = Runnable::new(folder, made.launch, form, limits, &name, self.file_stem.clone());
                let ready = Ready::new(program, form, Pace::of(version.language));
                Ok(Built::Ready(Ready {
                    has_restarts,
                    doubts: made.doubts,
                    warnings,
                    caveats: made.caveats,
                    ..ready
                }))
            }
        }
    }
}

impl Builder for Workshop {
    fn build(&self, version: &Version) -> Result<Built, Stopped> {
        Ok(self.try_to_build(version)?)
    }
}

/// A command of the user's. It runs elsewhere, so words that name files here are made absolute.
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
    let (limits, file_stem) = (Limits::new(time_limit, COMMAND_SECONDS), problem.file_stem().map(Into::into));
    let program = Runnable::new(Folder::new()?, launch, Form::Program, limits, "", file_stem);
    Ok(Ready::new(program, Form::Program, Pace::UNKNOWN))
}
