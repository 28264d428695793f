//! Building and running users' code, confined and under limits.

mod confinement;
mod crash;
mod export;
mod files;
mod folder;
mod notices;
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

use anyhow::{Result, bail};
use coinrow_code::{Language, Version};
use coinrow_judge::{Builder, Built, Form, Pace, Problem, Ready, Stopped};

pub use confinement::is_available as can_confine;
pub use export::Exported;
pub use files::{helpers_of, is_beside, read};
pub use process::{interrupt, stop_if_interrupted, was_interrupted};

use crate::words::tools as words;
use folder::Folder;
use program::{Launch, Limits, Runnable};
use toolchains::{Build, Compiled, Recipe};

const COMPLAINT_LINES: usize = 25;
const COMMAND_SECONDS: [u64; 2] = [8, 60];

/// Builds the code of one file with the tools on the PATH.
pub struct Workshop {
    file: PathBuf,
    file_stem: Option<String>,
    options: Options,
    /// How each version was built, so that its copies are built alike. One whose copies must not run has none.
    recipes: RefCell<HashMap<(usize, Language), Recipe>>,
}

/// What the user has chosen.
#[derive(Default)]
pub struct Options {
    pub time_limit: Option<Duration>,
    /// Whether the code as it is written gets the user's own rights. Our copies of it never do.
    pub is_unconfined: bool,
    /// The files beside it that the code may use, if not all of them.
    pub helpers: Option<Vec<PathBuf>>,
}

impl Workshop {
    pub fn new(file: &Path, problem: &Problem, options: Options) -> Self {
        let file_stem = problem.file_stem().map(Into::into);
        Self { file: file.into(), file_stem, options, recipes: RefCell::default() }
    }

    fn try_to_build(&self, version: &Version) -> Result<Built> {
        let (path, key) = (std::path::absolute(&self.file)?, (version.line, version.language));
        let recipe = if version.is_copy() { self.recipes.borrow().get(&key).cloned() } else { None };
        if version.is_copy() && recipe.is_none() {
            bail!(words::no_copies());
        }
        let helpers =
            files::helpers(&self.file, version.text(), version.language, self.options.helpers.as_deref()).0;
        let folder = Folder::new(can_confine() && (version.is_copy() || !self.options.is_unconfined))?;
        let home = path.parent().unwrap_or(&path);
        let compiled =
            toolchains::build(&Build { folder: &folder, home, version, helpers: &helpers, recipe })?;
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let last_line = version.text().trim_end().lines().count();
        let in_users_terms = |message: &str, source| crash::in_users_terms(message, source, &name, last_line);
        match compiled {
            Compiled::Rejected { complaint, source, compiler } => {
                if !version.is_copy() {
                    compiler.must_work_in(&folder)?;
                }
                let shown = in_users_terms(&complaint, source);
                let was_denied =
                    folder.is_confined() && confinement::DENIALS.iter().any(|sign| shown.contains(sign));
                Ok(Built::Rejected {
                    complaint: shown.lines().take(COMPLAINT_LINES).collect::<Vec<_>>().join("\n"),
                    lines: crash::lines_with_errors(&complaint, source),
                    note: if was_denied { words::was_denied() } else { words::built_with(compiler.title()) },
                })
            }
            Compiled::Ready(made) => {
                // An edit may switch on what the author had switched off.
                let needs_vetting = !can_confine() && !version.is_copy();
                let unvetted =
                    if needs_vetting { coinrow_code::unvetted_name(version, &helpers) } else { None };
                if unvetted.is_none() {
                    self.recipes.borrow_mut().insert(key, made.recipe);
                }
                let no_copies = unvetted.map(|(name, line)| words::copies_not_run(name, line));
                let warnings =
                    made.warnings.iter().map(|warning| in_users_terms(warning, made.launch.source));
                let warnings = warnings.chain(no_copies).collect();
                let form = if version.function.is_some() { Form::Function } else { Form::Program };
                let limits = Limits::new(self.options.time_limit, toolchains::seconds(version.language));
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
    let (limits, file_stem) = (Limits::new(time_limit, COMMAND_SECONDS), problem.file_stem().map(Into::into));
    let program = Runnable::new(Folder::new(false)?, launch, Form::Program, limits, "", file_stem);
    Ok(Ready::new(program, Form::Program, Pace::UNKNOWN))
}
