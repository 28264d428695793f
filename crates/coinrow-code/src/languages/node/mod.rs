//! JavaScript and TypeScript. Types are blanked out, and not checked.

mod project;

use std::path::PathBuf;

use super::Description;
use crate::syntax::{Grammar, Kind, Outline};

pub use project::{HARNESS, Project, REQUIRE};

static GRAMMAR: Grammar = Grammar { parser: tree_sitter_typescript::LANGUAGE_TYPESCRIPT, kind };

pub(super) static JAVASCRIPT: Description = Description {
    name: "JavaScript",
    labels: &["js", "mjs", "cjs", "javascript"],
    grammar: &GRAMMAR,
    is_script: true,
    helpers,
    dialect: None,
};
pub(super) static TYPESCRIPT: Description = Description {
    name: "TypeScript",
    labels: &["ts", "mts", "typescript"],
    grammar: &GRAMMAR,
    is_script: true,
    helpers,
    dialect: None,
};

fn kind(rule: &str) -> Kind {
    match rule {
        "function_declaration" | "method_definition" => Kind::Function,
        "arrow_function" | "function_expression" => Kind::FunctionValue,
        "class_declaration" | "interface_declaration" | "enum_declaration" => Kind::Class,
        "if_statement" => Kind::If,
        "string" => Kind::Text,
        _ => Kind::Other,
    }
}

/// A file for each path that starts with `./`.
fn helpers(code: &Outline) -> Vec<PathBuf> {
    let paths = code.all("string_fragment").filter_map(|text| text.text().strip_prefix("./"));
    paths.flat_map(|path| [path.into(), format!("{path}.js").into()]).collect()
}
