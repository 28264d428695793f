//! Python: a whole program is started as it is, and the harness loads a function on a large stack.

mod dialect;
mod division;
mod project;
mod repairs;
mod vocabulary;

use std::path::PathBuf;

use super::Description;
use crate::syntax::{Grammar, Kind, Outline};

pub use project::{CALLS, DROPPED, NEEDS_SUPPLIES, OLD_NAMES, Project, SOURCE};

pub(super) static PYTHON: Description = Description {
    name: "Python",
    labels: &["py", "py2", "py3", "python", "python2", "python3"],
    grammar: &Grammar { parser: tree_sitter_python::LANGUAGE, kind },
    is_script: true,
    helpers,
    dialect: Some(&dialect::Python),
};

fn kind(rule: &str) -> Kind {
    match rule {
        "function_definition" => Kind::Function,
        "lambda" => Kind::FunctionValue,
        "class_definition" => Kind::Class,
        "if_statement" | "elif_clause" => Kind::If,
        "block" => Kind::Block,
        "for_statement" | "while_statement" => Kind::Loop,
        "return_statement" => Kind::Return,
        "expression_statement" | "print_statement" => Kind::Statement,
        "assignment" | "augmented_assignment" | "named_expression" => Kind::Assignment,
        "call" => Kind::Call,
        "argument_list" => Kind::Arguments,
        "attribute" => Kind::Member,
        "subscript" => Kind::Subscript,
        "binary_operator" | "boolean_operator" | "comparison_operator" => Kind::Binary,
        "unary_operator" | "not_operator" => Kind::Unary,
        "conditional_expression" => Kind::Ternary,
        "parenthesized_expression" => Kind::Brackets,
        "tuple" | "expression_list" | "pattern_list" | "tuple_pattern" => Kind::Tuple,
        "list" => Kind::List,
        "identifier" => Kind::Name,
        "integer" => Kind::Number,
        "true" | "false" => Kind::Truth,
        "string" => Kind::Text,
        _ => Kind::Other,
    }
}

/// A file for each module that it imports.
fn helpers(code: &Outline) -> Vec<PathBuf> {
    let mut names = Vec::new();
    for import in code.all("import_statement").chain(code.all("import_from_statement")) {
        let package = import.field_text("module_name").unwrap_or_default();
        for name in import.descendants().filter(|node| node.rule() == "dotted_name") {
            for module in [name.text().to_string(), format!("{package}.{}", name.text())] {
                let path: PathBuf = module.split('.').collect();
                names.extend([path.with_extension("py"), path.join("__init__.py")]);
            }
        }
    }
    names
}

/// Whether its `#!` line names this interpreter.
fn asks_for(code: &Outline, interpreter: &str) -> bool {
    code.text().lines().next().is_some_and(|line| line.starts_with("#!") && line.contains(interpreter))
}
