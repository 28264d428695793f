//! A copy of the code that logs its reads, writes, tests and returns, for the judge to trace. It can also
//! run with any one of many small changes.
//!
//! Text is only ever put round the user's own, and each expression is still evaluated once. The
//! copy's lines do not matter, since each site knows its line in the user's file.

mod changes;
mod dialect;
#[path = "../../../../coinrow-code/src/instrument/sites.rs"]
mod sites;
#[path = "../../../../coinrow-code/src/syntax/splice.rs"]
mod splice;
#[path = "../../../../coinrow-code/src/syntax/expressions.rs"]
mod syntax;
#[path = "../../../../coinrow-code/src/instrument/tables.rs"]
mod tables;
#[path = "../../../../coinrow-code/src/edits/variables.rs"]
mod variables;
mod variants;

use coinrow_judge::{Change, Site};
use tree_sitter::Node;

pub use dialect::Dialect;

use super::entry::Version;
use super::outline::{Outline, descendants, is_function};

/// A longer file is no solution to one of these problems, and would take too long.
const MAX_NODES: usize = 20_000;

pub struct Copy {
    pub text: String,
    pub sites: Vec<Site>,
    pub changes: Vec<Change>,
}

/// `None` in a language that has no recorder.
pub fn copy(version: &Version, with_changes: bool) -> Option<Copy> {
    let dialect = version.language.recorder.filter(|_| version.code.nodes().nth(MAX_NODES).is_none())?;
    let parsed = Outline::new(syntax::with_plain_loops(&version.code), version.language);
    let (sites, mut wraps) = sites::find(&parsed, dialect, version.function.is_none());
    let (changes, switches) =
        if with_changes { changes::find(&parsed, &version.code.text, dialect) } else { Default::default() };
    wraps.extend(switches);
    Some(Copy {
        text: splice::spliced(&version.code.text, 0..version.code.text.len(), &wraps),
        sites,
        changes,
    })
}

/// Whether a function calls itself, or an entry is made from others of its table. In any language.
pub fn may_search(code: &Outline) -> bool {
    let calls_itself = |function: Node| {
        let name = code.declared(function).or(function.parent().and_then(|parent| code.declared(parent)));
        let callee = |call: Node| {
            call.child_by_field_name("function")
                .or(call.child_by_field_name("name"))
                .map(|callee| code.of(callee))
        };
        let mut calls = descendants(function).filter(|node| node.child_by_field_name("arguments").is_some());
        calls.any(|call| callee(call).and_then(|callee| callee.rsplit(['.', ':']).next()) == name)
    };
    let fills_table = |node: Node| {
        let table = code
            .field(node, "left")
            .filter(|_| node.kind().contains("assignment"))
            .and_then(|target| target.split_once('['));
        // Two reads, since one makes only a running sum.
        table.is_some_and(|(table, _)| {
            code.text.matches(&format!("{table}[")).count() > 3
                && code.of(node).matches(&format!("{table}[")).count() != 2
        })
    };
    code.nodes().nth(MAX_NODES).is_none()
        && code.nodes().any(|node| is_function(node) && calls_itself(node) || fills_table(node))
}
