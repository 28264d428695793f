//! Demonstration code beside a function in a script. It may wait for input or never end.

use std::collections::HashSet;
use std::ops::Range;

use super::READS_INPUT;
use crate::syntax::{Kind, Node};
use crate::version::Version;

const DEMO_CALLS: [&str; 6] = ["prompt", "readline", "exit", "quit", "testmod", "main"];

/// The top-level statements that call the function or read input, directly or not, and those that
/// use their results. Other statements may fill tables that the function needs.
pub(super) fn statements(version: &Version) -> Vec<Range<usize>> {
    let Some(entry) = &version.function else { return Vec::new() };
    let mut demo_calls: HashSet<&str> =
        READS_INPUT.into_iter().chain(DEMO_CALLS).chain([&*entry.name]).collect();
    let functions: Vec<_> = version.code.nodes().filter(|node| node.is_function()).collect();
    while let Some(caller) = functions.iter().find_map(|&function| {
        function.declared().filter(|name| !demo_calls.contains(name) && calls_any(function, &demo_calls))
    }) {
        demo_calls.insert(caller);
    }

    let (mut ranges, mut results) = (Vec::new(), HashSet::new());
    for item in version.code.items() {
        let is_definition =
            item.is_function() || item.kind() == Kind::Class || item.rule() == "decorated_definition";
        let holds_function = item.declared().is_some() && item.descendants().any(Node::is_function);
        let holds_entry = item.descendants().any(|node| node.is_function() && is_named(node, &entry.name));
        if is_definition || holds_function || holds_entry {
            continue;
        }
        if calls_any(item, &demo_calls) || item.names().any(|name| results.contains(name)) {
            results.extend(item.declared());
            ranges.push(item.range());
        }
    }
    ranges
}

fn calls_any(node: Node, names: &HashSet<&str>) -> bool {
    let mut callees = node.descendants().filter_map(|call| call.field("function"));
    callees.any(|callee| callee.names().last().is_some_and(|name| names.contains(name)))
}

fn is_named(function: Node, name: &str) -> bool {
    let assigned_to = || function.parent()?.any_field(&["name", "left"]).map(Node::text);
    function.declared().or_else(assigned_to) == Some(name)
}
