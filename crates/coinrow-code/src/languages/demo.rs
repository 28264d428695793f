//! Demonstration code beside a function in a script. It may wait for input or never end.

use std::collections::HashSet;
use std::ops::Range;

use tree_sitter::Node;

use super::entry::READS_INPUT;
use super::outline::{Function, Outline, descendants, is_class, is_function};

const DEMO_CALLS: [&str; 6] = ["prompt", "readline", "exit", "quit", "testmod", "main"];

/// The top-level statements that call the function or read input, directly or not, and those that
/// use their results. Other statements may fill tables that the function needs.
pub fn statements(code: &Outline, entry: &Function) -> Vec<Range<usize>> {
    let mut demo_calls: HashSet<&str> =
        READS_INPUT.into_iter().chain(DEMO_CALLS).chain([&*entry.name]).collect();
    let calls_any = |node: Node, names: &HashSet<&str>| {
        let mut callees = descendants(node).filter_map(|call| call.child_by_field_name("function"));
        callees.any(|callee| code.names_in(callee).last().is_some_and(|name| names.contains(name)))
    };
    let functions: Vec<_> = code.nodes().filter(|node| is_function(*node)).collect();
    while let Some(caller) = functions.iter().find_map(|&function| {
        code.declared(function).filter(|name| !demo_calls.contains(name) && calls_any(function, &demo_calls))
    }) {
        demo_calls.insert(caller);
    }

    let (mut ranges, mut results) = (Vec::new(), HashSet::new());
    for item in code.items() {
        let is_definition = is_function(item) || is_class(item) || item.kind() == "decorated_definition";
        let holds_function = code.declared(item).is_some() && descendants(item).any(is_function);
        if is_definition || holds_function || item.byte_range() == entry.top {
            continue;
        }
        if calls_any(item, &demo_calls) || code.names_in(item).any(|name| results.contains(name)) {
            results.extend(code.declared(item));
            ranges.push(item.byte_range());
        }
    }
    ranges
}
