//! Which problem a file is for, when its author does not say.

use std::path::Path;

use anyhow::{Context, Result, bail};
use coinrow_judge::{Given, Problem};

use super::entry::{Wanted, folded};
use super::outline::Function;
use super::source;
use crate::output;

const STRING_WORDS: [&str; 6] = ["String", "string", "str", "char", "currentState", "s"];
const NUMBER_TYPES: [&str; 7] = ["int", "long", "number", "i32", "i64", "usize", "Integer"];

/// The one problem that fits, and the reason.
pub fn problem_of(file: &Path) -> Result<(&'static Problem, String)> {
    let text = source::text_of(file)?;
    let linked = Problem::linked_in(&text).with_context(|| output::path(file))?;
    if let [problem] = linked[..] {
        return Ok((problem, "the file links to it".into()));
    }
    let plain_text = folded(&text);
    let is_possible = |problem: &&Problem| {
        (linked.is_empty() || linked.iter().any(|each| each.id() == problem.id()))
            && problem.functions().iter().any(|name| plain_text.contains(&folded(name)))
    };
    let with_function = |problem: &'static Problem| {
        let parts = source::read(file, Wanted { problem, function: None }).ok()?;
        let function =
            parts.into_iter().flat_map(|part| part.readings).flatten().find_map(|each| each.function)?;
        // canWin is also the function of other games, so it must be seen to take a string.
        given_to(&function)
            .map_or(problem.argument() != Some(Given::Signs), |given| problem.argument() == Some(given))
            .then_some((problem, function))
    };
    let named: Vec<_> = Problem::all().iter().filter(is_possible).filter_map(with_function).collect();
    let fitting = match &named[..] {
        [(problem, function)] => {
            if let [parameter] = function.given() {
                Problem::rule_out_look_alikes(&function.name, parameter)
                    .with_context(|| output::path(file))?;
            }
            return Ok((problem, format!("the file has its function, {}", function.name)));
        }
        [] => linked,
        several => several.iter().map(|each| each.0).collect(),
    };
    if fitting.is_empty() {
        bail!(
            "{} has no link to a known problem, and no function of one; name the problem or the game before the file (`coinrow problems` lists them)",
            output::path(file)
        );
    }
    let line =
        |problem: &&Problem| format!("\n  {}  {}: {}", problem.id(), problem.title(), problem.statement());
    let list: String = fitting.iter().map(line).collect();
    bail!("{} fits several problems; name one before the file:{list}", output::path(file))
}

/// What a function takes, if its parameters show that.
fn given_to(function: &Function) -> Option<Given> {
    let [parameter] = function.given() else { return Some(Given::List) };
    let words: Vec<_> = parameter.split(|c: char| !c.is_alphanumeric()).collect();
    if words.iter().any(|word| STRING_WORDS.contains(word)) {
        return Some(Given::Signs);
    }
    match parameter.contains(['[', '*', '<']) || parameter.to_lowercase().contains("list") {
        true => Some(Given::List),
        false if parameter == "n" || words.iter().any(|word| NUMBER_TYPES.contains(word)) => {
            Some(Given::Count)
        }
        false => parameter.ends_with('s').then_some(Given::List),
    }
}
