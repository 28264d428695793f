//! The languages, as data. To add one, add an entry, its builder and its harness.

mod go;
mod java;
mod native;
mod node;
mod python;
mod rust;

use anyhow::Result;
use tree_sitter_language::LanguageFn;

use super::build::{Build, Built};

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
    },
    Language {
        name: "C++",
        names: &["cpp", "cc", "cxx", "c++", "h", "hpp"],
        grammar: tree_sitter_cpp::LANGUAGE,
        is_script: false,
        seconds: [3, 10],
        build: native::build_cpp,
    },
    // Files that end in `.c` often hold C++, and its grammar reads both.
    Language {
        name: "C",
        names: &["c"],
        grammar: tree_sitter_cpp::LANGUAGE,
        is_script: false,
        seconds: [3, 10],
        build: native::build_c,
    },
    Language {
        name: "Python",
        names: &["py", "py2", "py3", "python", "python2", "python3"],
        grammar: tree_sitter_python::LANGUAGE,
        is_script: true,
        seconds: [8, 60],
        build: python::build,
    },
    Language {
        name: "JavaScript",
        names: &["js", "mjs", "cjs", "javascript"],
        grammar: tree_sitter_typescript::LANGUAGE_TYPESCRIPT,
        is_script: true,
        seconds: [5, 15],
        build: node::build_javascript,
    },
    Language {
        name: "TypeScript",
        names: &["ts", "mts", "typescript"],
        grammar: tree_sitter_typescript::LANGUAGE_TYPESCRIPT,
        is_script: true,
        seconds: [5, 15],
        build: node::build_typescript,
    },
    Language {
        name: "Go",
        names: &["go", "golang"],
        grammar: tree_sitter_go::LANGUAGE,
        is_script: false,
        seconds: [5, 15],
        build: go::build,
    },
    Language {
        name: "Rust",
        names: &["rs", "rust"],
        grammar: tree_sitter_rust::LANGUAGE,
        is_script: false,
        seconds: [3, 10],
        build: rust::build,
    },
];

impl Language {
    /// By an extension or a label, in lower case.
    pub fn named(name: &str) -> Option<&'static Self> {
        LANGUAGES.iter().find(|language| language.names.contains(&name))
    }
}
