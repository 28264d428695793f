//! JavaScript and TypeScript. Types are blanked out, and not checked.

mod dialect;
mod project;
mod vocabulary;

use std::path::PathBuf;

use super::Description;
use crate::syntax::{Grammar, Kind, Outline};

pub use project::{HARNESS, LACKING, Project, RECORDER, REQUIRE, RESTARTS};

static GRAMMAR: Grammar = Grammar { parser: tree_sitter_typescript::LANGUAGE_TYPESCRIPT, kind };

pub(super) static JAVASCRIPT: Description = Description {
    name: "JavaScript",
    labels: &["js", "mjs", "cjs", "javascript"],
    grammar: &GRAMMAR,
    is_script: true,
    helpers,
    dialect: Some(&dialect::Script),
};
pub(super) static TYPESCRIPT: Description = Description {
    name: "TypeScript",
    labels: &["ts", "mts", "typescript"],
    grammar: &GRAMMAR,
    is_script: true,
    helpers,
    dialect: Some(&dialect::Script),
};

fn kind(rule: &str) -> Kind {
    match rule {
        "function_declaration" | "method_definition" => Kind::Function,
        "arrow_function" | "function_expression" => Kind::FunctionValue,
        "class_declaration" | "interface_declaration" | "enum_declaration" => Kind::Class,
        "if_statement" => Kind::If,
        "statement_block" => Kind::Block,
        "for_statement" | "for_in_statement" | "while_statement" | "do_statement" => Kind::Loop,
        "return_statement" => Kind::Return,
        "expression_statement" => Kind::Statement,
        "lexical_declaration" | "variable_declaration" => Kind::Declaration,
        "variable_declarator" => Kind::Declarator,
        "assignment_expression" | "augmented_assignment_expression" => Kind::Assignment,
        "update_expression" => Kind::Update,
        "call_expression" => Kind::Call,
        "arguments" => Kind::Arguments,
        "member_expression" => Kind::Member,
        "subscript_expression" => Kind::Subscript,
        "binary_expression" => Kind::Binary,
        "unary_expression" => Kind::Unary,
        "ternary_expression" => Kind::Ternary,
        "parenthesized_expression" => Kind::Brackets,
        "array_pattern" => Kind::Tuple,
        "array" => Kind::List,
        "identifier" => Kind::Name,
        "number" => Kind::Number,
        "true" | "false" => Kind::Truth,
        "string" | "template_string" => Kind::Text,
        _ => Kind::Other,
    }
}

/// A file for each path that starts with `./`.
fn helpers(code: &Outline) -> Vec<PathBuf> {
    let paths = code.all("string_fragment").filter_map(|text| text.text().strip_prefix("./"));
    paths.flat_map(|path| [path.into(), format!("{path}.js").into()]).collect()
}
