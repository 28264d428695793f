//! A folder for each language: its grammar, its harness, and how its code is rewritten.
//!
//! A `Project` is the files that make a solution runnable, and what a front end needs to know to
//! build them. The harnesses read cases from [`CASES`], a line for each, and write to [`ANSWERS`].
//! One that sees a crash ends its error output with `coinrow: LINE ACCOUNT`, where 0 is no line.

mod demo;
pub mod go;
pub mod java;
pub mod native;
pub mod node;
pub mod python;
pub mod rust;

use std::path::PathBuf;

use crate::syntax::{Dialect, Grammar, Kind, Outline};
use crate::version::{Language, Version};

/// The file that a function's cases are in: on each line, how many values there are, and then those.
pub const CASES: &str = "coinrow.cases";
/// The file that a function's answers go to.
pub const ANSWERS: &str = "coinrow.answers";
/// The file that a logging copy writes.
pub const LOG: &str = "coinrow.trace";
/// The file in which a switched copy finds how many steps it may take, and then the numbers of the switches to turn on.
pub const EDIT: &str = "coinrow.edit";
/// What a harness says if the function does not take the problem's input.
pub const CANNOT_CALL: &str = "coinrow cannot call";

/// Names that only code which reads its input has.
#[rustfmt::skip]
pub(crate) const READS_INPUT: [&str; 17] = [
    "cin", "scanf", "getchar", "getline", "stdin", "Stdin", "Scanner", "InputStreamReader", "input",
    "raw_input", "Scan", "Scanf", "readFileSync", "createInterface", "fgets", "fscanf", "ifstream",
];
const DATA_FILES: [&str; 3] = [".txt", ".in", ".inp"];

struct Description {
    name: &'static str,
    /// Its files' extensions, the usual one first, and its labels on fences.
    labels: &'static [&'static str],
    grammar: &'static Grammar,
    /// Whether a program is its top-level statements, and needs no `main`.
    is_script: bool,
    /// The names of files beside it that some code may use.
    helpers: fn(&Outline) -> Vec<PathBuf>,
    /// If its code can be rewritten.
    dialect: Option<&'static dyn Dialect>,
}

impl Language {
    fn description(self) -> &'static Description {
        match self {
            Self::Java => &java::JAVA,
            Self::Cpp => &native::CPP,
            Self::C => &native::C,
            Self::Python => &python::PYTHON,
            Self::JavaScript => &node::JAVASCRIPT,
            Self::TypeScript => &node::TYPESCRIPT,
            Self::Go => &go::GO,
            Self::Rust => &rust::RUST,
        }
    }

    /// As people write it, such as `C++`.
    pub fn name(self) -> &'static str {
        self.description().name
    }

    /// By an extension or a label, in lower case.
    pub fn named(label: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|language| language.description().labels.contains(&label))
    }

    /// The usual ending of its files' names.
    pub fn extension(self) -> &'static str {
        self.description().labels[0]
    }

    pub(crate) fn is_script(self) -> bool {
        self.description().is_script
    }

    pub(crate) fn parse(self, text: String) -> Outline {
        Outline::new(text, self.description().grammar)
    }

    pub(crate) fn helpers_named_in(self, code: &Outline) -> Vec<PathBuf> {
        (self.description().helpers)(code)
    }
}

impl Version {
    /// `None` if it cannot be rewritten.
    pub(crate) fn dialect(&self) -> Option<&'static dyn Dialect> {
        if self.code.is_small() { self.language.description().dialect } else { None }
    }

    /// The line and the name of a file of test input that a whole program names, whatever machine it
    /// is on. `judges_own` is the one that the judge supplies.
    pub fn local_file(&self, judges_own: Option<&str>) -> Option<(usize, &str)> {
        if self.function.is_some() {
            return None;
        }
        self.code.nodes().filter(|node| node.kind() == Kind::Text).find_map(|node| {
            let name = node.text().strip_prefix(['"', '\''])?.strip_suffix(['"', '\''])?;
            // An ending alone is joined to a name that we do not know.
            let is_data = DATA_FILES.iter().any(|ending| name.ends_with(ending) && name != *ending);
            (is_data && Some(name) != judges_own && !node.is_conditional()).then(|| (node.line(), name))
        })
    }
}

pub(crate) fn reads_input(code: &Outline) -> bool {
    code.root().names().any(|name| READS_INPUT.contains(&name))
}
