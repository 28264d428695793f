//! The small changes that undo everyday slips. The copy holds them all, each behind a switch, so that one
//! build serves for trying every one.

use coinrow_judge::Change;
use tree_sitter::Node;

use super::dialect::Dialect;
use super::splice::Wrap;
use super::variants::{Finder, Variant};
use crate::run::outline::{Outline, descendants, is_class};

/// More could not be tried in the time.
const MAX_CHANGES: usize = 1_500;
/// These want constants, or hold no game.
const LEFT_ALONE: [&str; 20] = [
    "ERROR",
    "array_declarator",
    "case_pattern",
    "decorator",
    "dimensions_expr",
    "enum_specifier",
    "field_declaration",
    "formal_parameters",
    "new_expression",
    "parameter_list",
    "parameters",
    "preproc_def",
    "sizeof_expression",
    "static_assert_declaration",
    "string",
    "switch_expression",
    "switch_statement",
    "template_argument_list",
    "template_declaration",
    "type",
];
/// A statement that names one of these sets up or reads the input.
const PLUMBING: [&str; 9] =
    ["cin", "fin", "scanf", "tie", "sync_with_stdio", "setrecursionlimit", "Thread", "static", "constexpr"];

/// The changes, and the wraps that switch them on by their index. `source` is the code with its macros.
pub fn find(code: &Outline, source: &str, dialect: Dialect) -> (Vec<Change>, Vec<Wrap>) {
    let finder = Finder::new(code, dialect);
    let (mut changes, mut wraps, mut skipped) = (Vec::new(), Vec::new(), 0);
    for node in code.nodes().filter(Node::is_named) {
        if node.start_byte() < skipped || is_left_alone(code, dialect, node) {
            skipped = skipped.max(node.end_byte());
            continue;
        }
        let (first, mut alternatives) = (changes.len(), Vec::new());
        for Variant { part, text, whole } in finder.variants(node) {
            let (before, after) = (&source[..part.start], &source[part.end..]);
            let (start, end) =
                (before.rsplit('\n').next().unwrap_or(before), after.lines().next().unwrap_or(after));
            changes.push(Change {
                line: before.matches('\n').count() + 1,
                text: format!("{start}{text}{end}").trim().into(),
            });
            alternatives.push(whole.unwrap_or_else(|| {
                format!("{}{text}{}", &before[node.start_byte()..], &after[..node.end_byte() - part.end])
            }));
        }
        if changes.len() > MAX_CHANGES {
            return Default::default();
        }
        wraps
            .extend((changes.len() > first).then(|| dialect.switch(node.byte_range(), first, &alternatives)));
    }
    (changes, wraps)
}

fn is_left_alone(code: &Outline, dialect: Dialect, node: Node) -> bool {
    let says = |words: &[&str]| {
        descendants(node).any(|word| word.child_count() == 0 && words.contains(&code.of(word)))
    };
    let is_its_directive = |parent: Node| {
        parent.kind().starts_with("preproc") && parent.child_by_field_name("condition") == Some(node)
    };
    match node.kind() {
        "expression_statement" | "declaration" | "local_variable_declaration" => {
            let is_at_top =
                dialect == Dialect::Cpp && node.parent().is_some_and(|top| top.parent().is_none());
            is_at_top || says(&PLUMBING)
        }
        "function_definition" => code.field(node, "declarator").is_some_and(|head| head.contains("operator")),
        _ if is_class(node) => says(&["InputStream", "BufferedReader", "OutputStream"]) && !says(&["main"]),
        kind => LEFT_ALONE.contains(&kind) || node.parent().is_some_and(is_its_directive),
    }
}
