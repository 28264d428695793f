//! A function of the user's, as much as it takes to choose it and to call it.

use std::ops::Range;

use super::grammar::Kind;
use super::node::Node;
use crate::call::Given;

const STRING_WORDS: [&str; 6] = ["String", "string", "str", "char", "currentState", "s"];
const NUMBER_TYPES: [&str; 7] = ["int", "long", "number", "i32", "i64", "usize", "Integer"];

/// A function of the user's.
#[derive(Clone, Default)]
pub struct Function {
    /// Without its class.
    pub name: String,
    pub(crate) line: usize,
    /// Those that a call must give, as they are written.
    pub(crate) parameters: Vec<String>,
    /// The modules and classes around it, from the outside in.
    pub(crate) owners: Vec<String>,
    pub(crate) is_in_class: bool,
    /// As in `int Solution::f(…)`.
    pub(crate) qualifier: Option<String>,
    /// What stands before its body, decorators and modifiers included.
    pub(crate) header: String,
    pub(crate) range: Range<usize>,
    /// The item of the file that holds it.
    pub(crate) top: Range<usize>,
    pub(crate) is_conditional: bool,
    pub(crate) is_empty: bool,
}

impl Function {
    pub(super) fn of(node: Node) -> Option<Self> {
        let body = node.field("body")?;
        let is_value = node.kind() == Kind::FunctionValue;
        let mut around: Vec<_> = node.ancestors().collect();
        around.pop();
        let whole = match around.first() {
            Some(&parent) if is_value || parent.rule() == "decorated_definition" => parent,
            _ => node,
        };
        let name = if is_value { whole.any_field(&["name", "left"])? } else { node.declared_node()? };
        let (qualifier, short) = name.text().rsplit_once("::").unzip();
        let scopes = around.iter().rev().filter(|each| matches!(each.kind(), Kind::Class | Kind::Module));
        Some(Self {
            name: short.unwrap_or(name.text()).trim().into(),
            line: name.line(),
            parameters: required_parameters(node),
            owners: scopes
                .filter_map(|scope| Some(scope.any_field(&["name", "type"])?.text().into()))
                .collect(),
            is_in_class: around.iter().any(|each| each.kind() == Kind::Class),
            qualifier: qualifier.map(|qualifier| qualifier.trim().into()),
            header: whole.text_before(body).into(),
            range: whole.range(),
            top: around.last().unwrap_or(&node).range(),
            is_conditional: node.is_conditional(),
            is_empty: !is_value && body.parts().iter().all(|part| matches!(part.text(), "pass" | "...")),
        })
    }

    pub(crate) fn owner(&self) -> Option<&str> {
        self.qualifier.as_deref().or(self.owners.last().map(String::as_str))
    }

    /// The parameters that stand for the input, as they are written: all but Python's `self`.
    pub fn inputs(&self) -> &[String] {
        match &self.parameters[..] {
            [first, rest @ ..] if first == "self" => rest,
            all => all,
        }
    }

    /// What it takes, if its parameters show that.
    pub fn takes(&self) -> Option<Given> {
        let [parameter] = self.inputs() else { return Some(Given::List) };
        let has_word = |known: &[&str]| {
            parameter.split(|c: char| !c.is_alphanumeric()).any(|word| known.contains(&word))
        };
        if has_word(&STRING_WORDS) {
            Some(Given::Signs)
        } else if parameter.contains(['[', '*', '<']) || parameter.to_lowercase().contains("list") {
            Some(Given::List)
        } else if parameter == "n" || has_word(&NUMBER_TYPES) {
            Some(Given::Count)
        } else {
            parameter.ends_with('s').then_some(Given::List)
        }
    }
}

fn required_parameters(function: Node) -> Vec<String> {
    let Some(list) = function.parameter_list() else {
        return function.field_text("parameter").into_iter().map(Into::into).collect();
    };
    let may_be_left_out = |parameter: &Node| {
        ["optional", "default", "splat", "separator"].iter().any(|word| parameter.rule().contains(word))
            || parameter.field("value").is_some()
    };
    list.parts().iter().filter(|each| !may_be_left_out(each)).map(|each| each.text().into()).collect()
}
