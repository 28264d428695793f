//! The names in the code that are written by index, and those that are another name for one.

use std::collections::{HashMap, HashSet};

use tree_sitter::Node;

use super::syntax::{self, Access, Index};
use crate::run::outline::{Outline, ancestors, is_function};

const SETTERS: [&str; 2] = ["put", "set"];
const APPENDERS: [&str; 4] = ["append", "add", "push_back", "emplace_back"];

pub struct Tables {
    written: HashSet<String>,
    aliases: HashMap<String, String>,
}

/// A call that stores a value: `memo.put(key, value)`, or without a key `list.append(value)`.
pub struct Store<'t> {
    pub access: Access<'t>,
    pub appends: bool,
    pub value: Node<'t>,
}

impl<'t> Store<'t> {
    pub fn of(code: &'t Outline, node: Node<'t>) -> Option<Self> {
        let call = syntax::call(code, node)?;
        let (object, mut access) = (call.object?, Access::or_name(code, call.object?)?);
        access.prefixes.push(object);
        let (keys, value): (Vec<Index>, _) = match call.arguments[..] {
            [key, value] if SETTERS.contains(&call.name) => (syntax::indices_in(code, key, object), value),
            [value] if APPENDERS.contains(&call.name) && access.indices.is_empty() => (Vec::new(), value),
            _ => return None,
        };
        let (appends, is_object) =
            (keys.is_empty(), value.kind().contains("creation") || value.kind() == "initializer_list");
        access.indices.extend(keys);
        (!is_object).then_some(Self { access, appends, value })
    }
}

/// The entry that a call such as `chmax(dp[i], x)` changes.
pub fn updated<'t>(code: &'t Outline, statement: Node<'t>) -> Option<Node<'t>> {
    let call = syntax::call(code, statement.named_child(0)?).filter(syntax::is_choice)?;
    call.arguments.first().copied().filter(|_| statement.kind() == "expression_statement")
}

/// What an assignment assigns to, each with its own value where Python pairs them.
pub fn targets<'t>(target: Node<'t>, value: Node<'t>) -> Vec<(Node<'t>, Node<'t>)> {
    let items = |node: Node<'t>| {
        ["pattern_list", "tuple_pattern", "expression_list", "tuple"]
            .contains(&node.kind())
            .then(|| syntax::parts(node))
    };
    match (items(target), items(value)) {
        (Some(targets), Some(values)) if targets.len() == values.len() => {
            targets.into_iter().zip(values).collect()
        }
        (Some(targets), _) => targets.into_iter().map(|target| (target, value)).collect(),
        _ => vec![(target, value)],
    }
}

impl Tables {
    pub fn new(code: &Outline) -> Self {
        let (mut written, mut indexed, mut pairs) = (HashSet::new(), HashSet::new(), Vec::new());
        for node in code.nodes() {
            indexed.extend(Access::of(code, node).map(|access| access.name));
            written.extend(Store::of(code, node).map(|store| store.access.name));
            written.extend(
                updated(code, node).and_then(|target| Access::of(code, target)).map(|access| access.name),
            );
            for (target, value) in
                syntax::assignment(code, node).into_iter().flat_map(|each| targets(each.target, each.value))
            {
                written.extend(Access::of(code, target).map(|access| access.name));
                // Outside a loop, a copy is a new table that starts as the coins.
                let is_in_loop = || {
                    ancestors(node)
                        .any(|around| around.kind().starts_with("for") || around.kind() == "while_statement")
                };
                let source = copied(code, value).filter(|_| is_in_loop()).unwrap_or(value);
                pairs.extend(syntax::variable(code, target).zip(syntax::variable(code, source)));
            }
            pairs.extend(passed(code, node));
        }
        let mut aliases = HashMap::new();
        for (one, other) in
            pairs.into_iter().filter(|pair| indexed.contains(pair.0) && indexed.contains(pair.1))
        {
            let [one, other] =
                [one, other].map(|name| aliases.get(name).cloned().unwrap_or(name.to_string()));
            let (kept, alias): (String, String) =
                if written.contains(&other) { (other, one) } else { (one, other) };
            aliases.values_mut().filter(|name| **name == alias).for_each(|name| name.clone_from(&kept));
            aliases.insert(alias, kept);
        }
        Self { written, aliases }
    }

    pub fn name(&self, name: &str) -> String {
        self.aliases.get(name).map_or(name, String::as_str).into()
    }

    pub fn is_written(&self, name: &str) -> bool {
        self.written.contains(&self.name(name))
    }
}

/// The `row` in `row[:]`, `row.clone()` or `list(row)`.
fn copied<'t>(code: &'t Outline, value: Node<'t>) -> Option<Node<'t>> {
    match syntax::call(code, value) {
        Some(call) if ["clone", "copy"].contains(&call.name) => call.object,
        Some(call) if call.name == "list" => call.arguments.first().copied(),
        _ => value.child_by_field_name("value").filter(|_| code.of(value).ends_with("[:]")),
    }
}

/// The names that a call swaps, or passes under another name.
fn passed<'t>(code: &'t Outline, node: Node<'t>) -> Vec<(&'t str, &'t str)> {
    let Some(call) = syntax::call(code, node) else { return Vec::new() };
    let given = call.object.filter(|_| call.name == "swap").into_iter().chain(call.arguments);
    let given: Vec<_> = given.map(|argument| syntax::variable(code, argument)).collect();
    if let ("swap", &[Some(one), Some(other)]) = (call.name, &given[..]) {
        return vec![(one, other)];
    }
    let callee = code.nodes().find(|node| is_function(*node) && code.declared(*node) == Some(call.name));
    let parameters = callee.map(|callee| code.parameter_names(callee)).unwrap_or_default();
    // From the end, since `self` is not among the arguments.
    parameters
        .into_iter()
        .rev()
        .zip(given.into_iter().rev())
        .filter_map(|(name, given)| Some((name, given?)))
        .collect()
}
