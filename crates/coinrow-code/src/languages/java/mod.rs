//! Java: a whole program is started as it is, and the harness calls a method by reflection.

mod dialect;
mod project;
mod vocabulary;

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::Description;
use crate::syntax::{Grammar, Kind, Node, Outline};

pub use project::{Project, SOURCE};

pub(super) static JAVA: Description = Description {
    name: "Java",
    labels: &["java"],
    grammar: &Grammar { parser: tree_sitter_java::LANGUAGE, kind },
    is_script: false,
    helpers,
    dialect: Some(&dialect::Java),
};

fn kind(rule: &str) -> Kind {
    match rule {
        "method_declaration" => Kind::Function,
        "class_declaration" | "interface_declaration" | "enum_declaration" | "record_declaration" => {
            Kind::Class
        }
        "if_statement" => Kind::If,
        "lambda_expression" => Kind::Lambda,
        "block" => Kind::Block,
        "for_statement" | "enhanced_for_statement" | "while_statement" | "do_statement" => Kind::Loop,
        "return_statement" => Kind::Return,
        "expression_statement" => Kind::Statement,
        "local_variable_declaration" | "field_declaration" => Kind::Declaration,
        "variable_declarator" => Kind::Declarator,
        "assignment_expression" => Kind::Assignment,
        "update_expression" => Kind::Update,
        "method_invocation" => Kind::Call,
        "argument_list" => Kind::Arguments,
        "field_access" => Kind::Member,
        "array_access" => Kind::Subscript,
        "binary_expression" => Kind::Binary,
        "unary_expression" => Kind::Unary,
        "ternary_expression" => Kind::Ternary,
        "parenthesized_expression" => Kind::Brackets,
        "cast_expression" => Kind::Cast,
        "array_initializer" => Kind::List,
        "identifier" => Kind::Name,
        "decimal_integer_literal" => Kind::Number,
        "true" | "false" => Kind::Truth,
        "string_literal" | "character_literal" => Kind::Text,
        _ => Kind::Other,
    }
}

fn classes(code: &Outline) -> impl Iterator<Item = &str> {
    code.nodes().filter(|node| node.kind() == Kind::Class).filter_map(Node::declared)
}

/// A file for each class that the code names and does not define.
fn helpers(code: &Outline) -> Vec<PathBuf> {
    let own: Vec<_> = classes(code).collect();
    let is_foreign = |name: &&str| name.starts_with(char::is_uppercase) && !own.contains(name);
    let foreign: BTreeSet<_> = code.root().names().filter(is_foreign).collect();
    foreign.into_iter().map(|class| format!("{class}.java").into()).collect()
}
