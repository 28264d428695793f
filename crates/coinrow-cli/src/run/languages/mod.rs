//! The languages, as data. To add one, add an entry, its builder and its harness.

mod go;
mod java;
mod native;
mod node;
mod python;
mod rust;

use std::path::PathBuf;

use anyhow::Result;
use tree_sitter_language::LanguageFn;

use super::build::{Build, Built};
use super::helpers;
use super::outline::Outline;
use super::record::Dialect;

pub struct Language {
    pub name: &'static str,
    /// Its files' extensions, the usual one first, and its labels on fences.
    pub names: &'static [&'static str],
    pub grammar: LanguageFn,
    /// Whether a program is its top-level statements, and needs no `main`.
    pub is_script: bool,
    /// For a small case, and for any other.
    pub seconds: [u64; 2],
    pub build: fn(&Build) -> Result<Built>,
    /// The names of files beside it that some code may use.
    pub helpers: fn(&Outline) -> Vec<PathBuf>,
    /// If its code can be traced.
    pub recorder: Option<Dialect>,
}

/// Code without a label is tried in this order.
pub static LANGUAGES: [Language; 8] = [
    Language {
        name: "Java",
        names: &["java"],
        grammar: tree_sitter_java::LANGUAGE,
        is_script: false,
        seconds: [5, 15],
        build: java::build,
        helpers: helpers::java,
        recorder: Some(Dialect::Java),
    },
    Language {
        name: "C++",
        names: &["cpp", "cc", "cxx", "c++", "h", "hpp"],
        grammar: tree_sitter_cpp::LANGUAGE,
        is_script: false,
        seconds: [3, 10],
        build: native::build_cpp,
        helpers: helpers::native,
        recorder: Some(Dialect::Cpp),
    },
    // Files that end in `.c` often hold C++, and its grammar reads both.
    Language {
        name: "C",
        names: &["c"],
        grammar: tree_sitter_cpp::LANGUAGE,
        is_script: false,
        seconds: [3, 10],
        build: native::build_c,
        helpers: helpers::native,
        recorder: None,
    },
    Language {
        name: "Python",
        names: &["py", "py2", "py3", "python", "python2", "python3"],
        grammar: tree_sitter_python::LANGUAGE,
        is_script: true,
        seconds: [8, 60],
        build: python::build,
        helpers: helpers::python,
        recorder: Some(Dialect::Python),
    },
    Language {
        name: "JavaScript",
        names: &["js", "mjs", "cjs", "javascript"],
        grammar: tree_sitter_typescript::LANGUAGE_TYPESCRIPT,
        is_script: true,
        seconds: [5, 15],
        build: node::build_javascript,
        helpers: helpers::javascript,
        recorder: None,
    },
    Language {
        name: "TypeScript",
        names: &["ts", "mts", "typescript"],
        grammar: tree_sitter_typescript::LANGUAGE_TYPESCRIPT,
        is_script: true,
        seconds: [5, 15],
        build: node::build_typescript,
        helpers: helpers::javascript,
        recorder: None,
    },
    Language {
        name: "Go",
        names: &["go", "golang"],
        grammar: tree_sitter_go::LANGUAGE,
        is_script: false,
        seconds: [5, 15],
        build: go::build,
        helpers: helpers::none,
        recorder: None,
    },
    Language {
        name: "Rust",
        names: &["rs", "rust"],
        grammar: tree_sitter_rust::LANGUAGE,
        is_script: false,
        seconds: [3, 10],
        build: rust::build,
        helpers: helpers::none,
        recorder: None,
    },
];

impl Language {
    /// By an extension or a label, in lower case.
    pub fn named(name: &str) -> Option<&'static Self> {
        LANGUAGES.iter().find(|language| language.names.contains(&name))
    }
}
