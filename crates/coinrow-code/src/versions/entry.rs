//! What to run in some code: a function or the whole program, in each version that it holds.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::call::{Argument, Given, Wanted, folded};
use crate::error::{Error, Result};
use crate::languages::reads_input;
use crate::syntax::{Function, Outline, blanked};
use crate::version::{Language, Purpose, Version};

/// At least one version, or the reason that there is none.
pub(super) fn versions(code: &Outline, language: Language, wanted: &Wanted) -> Result<Vec<Version>> {
    let functions = code.functions();
    let entries = entries(code, &functions, wanted);
    let version = |rivals: &[Function], index: usize, line: usize, function: Option<Function>| Version {
        language,
        code: code.with_text(alone(code, &functions, rivals, index)),
        line,
        function,
        purpose: Purpose::AsWritten,
        given: wanted.given.unwrap_or(Given::List),
    };
    if is_program(code, language, wanted, !entries.is_empty()) {
        let mains = if language.is_script() { Vec::new() } else { mains(&functions) };
        if mains.is_empty() {
            let first_line = code.items().first().map_or(1, |item| item.line());
            return Ok(vec![version(&[], 0, first_line, None)]);
        }
        return Ok(mains
            .iter()
            .enumerate()
            .map(|(index, main)| version(&mains, index, main.line, None))
            .collect());
    }
    if entries.is_empty() {
        return Err(nothing_fits(&functions, wanted));
    }
    if wanted.given.is_none() {
        return Err(Error::MoreThanOneArgument { problem: wanted.problem.into() });
    }
    let each = entries.iter().enumerate();
    Ok(each.map(|(index, entry)| version(&entries, index, entry.line, Some(entry.clone()))).collect())
}

fn is_program(code: &Outline, language: Language, wanted: &Wanted, has_entry: bool) -> bool {
    let reads_input = reads_input(code);
    let has_main = if language.is_script() {
        reads_input || !has_entry && !code.mentions("Solution") && !wanted.is_game
    } else {
        code.mentions("main")
    };
    if wanted.function.is_some() || !has_main {
        false
    } else if has_entry {
        reads_input && wanted.wants_program
    } else {
        reads_input || wanted.wants_program && !wanted.is_game
    }
}

/// The first `main`, and those that clash with it.
fn mains(functions: &[Function]) -> Vec<Function> {
    let all = || functions.iter().filter(|function| function.name == "main" && !function.is_conditional);
    let Some(first) = all().next() else { return Vec::new() };
    all().filter(|main| main.owners == first.owners).cloned().collect()
}

/// The function that fits best, and any other versions of it.
fn entries(code: &Outline, functions: &[Function], wanted: &Wanted) -> Vec<Function> {
    let mut names = wanted.names();
    if wanted.is_game && wanted.function.is_none() {
        names.extend(wanted.given.and_then(|given| uncalled(code, functions, given)));
    }
    for name in names {
        let named = || functions.iter().filter(|function| folded(&function.name) == folded(name));
        let rank = |function: &&Function| {
            (function.is_empty, !is_in_solution(function), function.parameters.len(), function.name != name)
        };
        if let Some(best) = named().min_by_key(rank) {
            return named().filter(|function| is_version_of(function, best)).cloned().collect();
        }
    }
    // The compiler knows better than our parser whether the code is wrong.
    let unparsed = wanted.names().into_iter().find(|name| code.has_error() && code.mentions(name));
    unparsed.map(|name| usual_function(code, name)).into_iter().collect()
}

fn is_in_solution(function: &Function) -> bool {
    function.owner().is_some_and(|owner| owner.contains("Solution"))
}

/// An overload or a helper class may give the name another meaning.
fn is_version_of(function: &Function, best: &Function) -> bool {
    let is_alike = if function.top == best.top {
        function.owners == best.owners && signature(function) == signature(best)
    } else {
        function.parameters.len() == best.parameters.len()
    };
    let is_rival = function.owner() == best.owner() || is_in_solution(function);
    function.range == best.range || is_alike && is_rival && !function.is_conditional && !function.is_empty
}

/// A game lays down no name, so its function is the one that no other calls.
fn uncalled<'f>(code: &Outline, functions: &'f [Function], given: Given) -> Option<&'f str> {
    let is_candidate = |function: &&Function| {
        function.name != "main" && Argument::for_parameters(function.inputs(), given).is_some()
    };
    let calls = |caller: &Function, name: &str| {
        !["main", name].contains(&caller.name.as_str())
            && code.node_at(caller.range.clone()).names().any(|each| each == name)
    };
    let mut names: Vec<_> = functions.iter().filter(is_candidate).map(|function| &*function.name).collect();
    names.retain(|name| !functions.iter().any(|caller| calls(caller, name)));
    names.dedup();
    if let [only] = names[..] { Some(only) } else { None }
}

/// The usual shape, for a function in code that does not parse.
fn usual_function(code: &Outline, name: &str) -> Function {
    let is_in_class = code.mentions("Solution");
    Function {
        name: name.into(),
        line: code.nodes().find(|node| node.text() == name).map_or(1, |node| node.line()),
        parameters: vec!["int".into()],
        owners: if is_in_class { vec!["Solution".into()] } else { Vec::new() },
        is_in_class,
        ..Function::default()
    }
}

fn nothing_fits(functions: &[Function], wanted: &Wanted) -> Error {
    let mut found: Vec<_> = functions.iter().map(|function| function.name.clone()).collect();
    found.dedup();
    match wanted.names().first() {
        Some(&name) => Error::NoSuchFunction { name: name.into(), found },
        None if wanted.is_game => Error::NoClearFunction { found },
        None => Error::NoProgram { problem: wanted.problem.into(), found },
    }
}

/// What tells overloads apart: the parameters without their last word, which is a name.
fn signature(function: &Function) -> Vec<String> {
    let without_name = |parameter: &String| {
        if parameter.contains(':') && !parameter.contains("::") {
            return String::new();
        }
        parameter.trim_end_matches(|c: char| c.is_alphanumeric() || c == '_').replace(' ', "")
    };
    function.parameters.iter().map(without_name).collect()
}

/// The text of one of several `rivals`: of all that is defined twice, it keeps its own.
fn alone(code: &Outline, functions: &[Function], rivals: &[Function], index: usize) -> String {
    if rivals.len() < 2 {
        return code.text().into();
    }
    let entry = &rivals[index];
    let mut definitions: BTreeMap<String, Vec<Range<usize>>> = BTreeMap::new();
    for item in code.items() {
        let overload = functions.iter().find(|function| function.range == item.range()).map(signature);
        if let Some(name) = item.declared() {
            definitions.entry(format!("{} {name} {overload:?}", item.rule())).or_default().push(item.range());
        }
    }
    for method in functions.iter().filter(|function| function.is_in_class && function.top == entry.top) {
        let key = format!("{:?} {} {:?}", method.owners, method.name, signature(method));
        definitions.entry(key).or_default().push(method.range.clone());
    }
    let others = definitions.into_values().flat_map(|mut ranges| {
        let own = ranges
            .iter()
            .position(|range| range.contains(&entry.range.start))
            .or((ranges.len() == rivals.len()).then_some(index))
            .or(ranges.iter().rposition(|range| range.start < entry.range.start));
        ranges.remove(own.unwrap_or(0));
        ranges
    });
    blanked(code.text(), others)
}
