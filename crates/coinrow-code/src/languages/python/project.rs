//! The files that make a Python solution runnable.

use super::asks_for;
use crate::error::Result;
use crate::languages::demo;
use crate::syntax::{Function, Node, Outline, blanked};
use crate::version::{File, Helper, Version};

/// The name that the code is run under. A helper may well be called `solution.py`.
pub const SOURCE: &str = "submitted.py";
/// The module that passes a case to a function and words what comes back, wherever the function runs.
pub const CALLS: &str = include_str!("coinrow_calls.py");
/// What the harness finds in code that has names such as `xrange`.
pub const OLD_NAMES: &str = "uses names of Python 2";
/// What it finds in code that leaves out imports, as the sites allow.
pub const NEEDS_SUPPLIES: &str = "needs what the sites supply";
/// How a newer Python says that it has dropped something which old judges have.
pub const DROPPED: [&str; 3] =
    ["'gcd' from 'fractions'", "'fractions' has no attribute 'gcd'", "'Iterable' from 'collections'"];

/// A Python solution, ready to run.
pub struct Project {
    /// Among them are `coinrow_harness.py` and `coinrow_restarts.py`, which say what arguments they take.
    pub files: Vec<File>,
    /// The arguments that make those call the function, if there is one.
    pub call: Option<Result<String>>,
    /// Whether its `#!` line names Python 2.
    pub asks_for_python_2: bool,
    /// Whether only Python 2 has its syntax.
    pub has_old_syntax: bool,
    /// The first Python 3 that has all its syntax, by the number after the point.
    pub oldest_minor: u32,
    /// Whether it raises the recursion limit itself.
    pub sets_recursion_limit: bool,
}

impl Project {
    /// The files for this version and its helpers.
    pub fn new(version: &Version, helpers: &[Helper]) -> Self {
        let code = &version.code;
        let mut files: Vec<_> = helpers.iter().map(Helper::file).collect();
        files.extend([
            File::new(SOURCE, source(version)),
            File::new("coinrow_calls.py", CALLS),
            File::new("coinrow_harness.py", include_str!("coinrow_harness.py")),
            File::new("coinrow_recorder.py", include_str!("coinrow_recorder.py")),
            File::new("coinrow_restarts.py", include_str!("coinrow_restarts.py")),
        ]);
        Self {
            files,
            call: version.function.as_ref().map(|function| call(version, function)),
            asks_for_python_2: asks_for(code, "python2"),
            has_old_syntax: !code.has_error() && code.nodes().any(is_old_syntax),
            oldest_minor: oldest_minor(code),
            sets_recursion_limit: code.mentions("setrecursionlimit"),
        }
    }
}

/// The code in UTF-8, which its first bytes declare in place of any `coding:` line.
fn source(version: &Version) -> String {
    let demo = demo::statements(version);
    let declarations = version.code.all("comment").filter(|comment| comment.line() <= 2).map(Node::range);
    let mut text = blanked(version.text(), demo.iter().cloned().chain(declarations));
    for range in demo {
        // A statement may share its line with others, so something must stand in its place.
        text.replace_range(range.start..range.start + 1, "0");
    }
    if text.is_ascii() { text } else { format!("\u{feff}{text}") }
}

/// The function's name, its class or `-`, how it is bound, and its arguments.
fn call(version: &Version, function: &Function) -> Result<String> {
    let has_self = if function.is_in_class {
        function.parameters.len() > 1 && !function.header.contains("staticmethod")
    } else {
        function.parameters.first().is_some_and(|first| first == "self")
    };
    let (binding, parameters) =
        if has_self { ("bound", &function.parameters[1..]) } else { ("free", &function.parameters[..]) };
    let names: Vec<_> = version.arguments(parameters)?.iter().map(|argument| argument.name()).collect();
    let owner = if function.owners.is_empty() { "-".into() } else { function.owners.join(".") };
    Ok(format!("call {} {owner} {binding} {}", function.name, names.join(" ")))
}

fn is_old_syntax(node: Node) -> bool {
    let has_child = |rule: &str| node.tokens().iter().any(|child| child.rule() == rule);
    match node.rule() {
        "print_statement" | "exec_statement" | "<>" => true,
        "integer" => node.text().ends_with(['L', 'l']),
        "except_clause" => has_child(","),
        "parameters" | "lambda_parameters" => has_child("tuple_pattern"),
        _ => false,
    }
}

fn oldest_minor(code: &Outline) -> u32 {
    let since = |node: Node| match node.rule() {
        "named_expression" => 8,
        "match_statement" => 10,
        "positional_separator" => 8,
        "except_group_clause" => 11,
        "type_alias_statement" => 12,
        "function_definition" | "class_definition" if node.field("type_parameters").is_some() => 12,
        "interpolation" if is_free_of_old_rules(node) => 12,
        _ => 0,
    };
    if code.has_error() { 0 } else { code.nodes().map(since).max().unwrap_or(0) }
}

/// Whether a field of an f-string holds a backslash, or the quotes that the string is in.
fn is_free_of_old_rules(field: Node) -> bool {
    let closing = field.parent().and_then(|string| string.parts().pop()).map_or("", Node::text);
    field.text().contains('\\') || !closing.is_empty() && field.text().contains(closing)
}
