//! From a file to the solutions in it.

mod entry;
mod pasted;
mod prose;
mod write_up;

use std::path::{Component, Path, PathBuf};

use crate::call::Wanted;
use crate::error::{Error, Result};
use crate::languages::reads_input;
use crate::source::{Source, extension};
use crate::version::{Helper, Language, Version};

const WRITE_UPS: [&str; 6] = ["md", "markdown", "txt", "text", "rst", ""];
const MAX_HELPERS: usize = 100;

/// Ways to read one part of a file. The first that compiles holds.
pub struct Part {
    /// Each with its versions, and never empty.
    pub readings: Vec<Vec<Version>>,
    /// Whether the file leaves the language open.
    pub is_guessed: bool,
}

/// How surely a file is a solution, from the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// It is no source file, and no write-up with a solution.
    NoCode,
    /// It is a source file without one.
    OtherCode,
    /// It would run, but reads nothing.
    Script,
    /// It has one among prose.
    WriteUp,
    /// A program where a function is wanted, or the other way round.
    OtherForm,
    /// It is what the judge wants.
    Solution,
}

/// `None` for a write-up too.
fn language_of(name: &str) -> Option<Language> {
    Language::named(&extension(name))
}

/// Whether a file of this name is a source file or a write-up.
pub fn may_hold_code(name: &str) -> bool {
    language_of(name).is_some() || WRITE_UPS.contains(&extension(name).as_str())
}

/// The parts of a file that hold solutions.
///
/// # Errors
///
/// If it has none.
pub fn parts(source: &Source, wanted: &Wanted) -> Result<Vec<Part>> {
    match language_of(source.name()) {
        Some(language) => Ok(vec![source_file(source.text(), language, wanted)?]),
        None if may_hold_code(source.name()) => write_up::parts(source.text(), wanted),
        None => Err(Error::UnknownEnding),
    }
}

/// As it is, and if that does not parse, without any prose in it.
fn source_file(text: &str, language: Language, wanted: &Wanted) -> Result<Part> {
    let code = language.parse(prose::dedented(text));
    let as_it_is = entry::versions(&code, language, wanted);
    let mut stripped = None;
    if code.has_error() {
        let text = prose::without_prose(code.text(), language);
        if text != code.text() {
            stripped = entry::versions(&language.parse(prose::dedented(&text)), language, wanted).ok();
        }
    }
    let readings = match (as_it_is, stripped) {
        (Err(_), Some(stripped)) => vec![stripped],
        (as_it_is, stripped) => [as_it_is?].into_iter().chain(stripped).collect(),
    };
    Ok(Part { readings, is_guessed: false })
}

/// How surely a file is a solution, without building it.
pub fn fit(source: &Source, wanted: &Wanted) -> Fit {
    let is_source = language_of(source.name()).is_some();
    let parts = parts(source, wanted).unwrap_or_default();
    match parts.iter().flat_map(|part| &part.readings).flatten().next() {
        None if is_source => Fit::OtherCode,
        None => Fit::NoCode,
        Some(version) if version.function.is_none() && !reads_input(&version.code) => Fit::Script,
        Some(_) if !is_source => Fit::WriteUp,
        Some(version) if version.function.is_some() == wanted.wants_program => Fit::OtherForm,
        Some(_) => Fit::Solution,
    }
}

/// The files that some code names, and those that they name. `find` gives the file beside the code
/// that has a name, unless it has given that file already.
pub fn helpers(text: &str, language: Language, mut find: impl FnMut(&Path) -> Option<Source>) -> Vec<Helper> {
    let mut helpers = Vec::new();
    let mut wanted = language.helpers_named_in(&language.parse(text.into()));
    for read in 0.. {
        for name in wanted {
            let stays_inside =
                name.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
            if stays_inside
                && helpers.len() < MAX_HELPERS
                && let Some(source) = find(&name)
            {
                helpers.push(Helper { name, code: language.parse(source.text().into()) });
            }
        }
        let Some(next) = helpers.get(read) else { break };
        let folder = next.name.parent().unwrap_or(Path::new(""));
        let beside_either = |name: PathBuf| [folder.join(&name), name];
        wanted = language.helpers_named_in(&next.code).into_iter().flat_map(beside_either).collect();
    }
    helpers
}

impl Source {
    /// The language that its name shows; `None` for a write-up.
    pub fn language(&self) -> Option<Language> {
        language_of(self.name())
    }
}
