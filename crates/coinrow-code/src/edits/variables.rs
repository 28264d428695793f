//! Which names stand for one whole number, and which of them could stand in another's place.

use std::collections::HashMap;

use tree_sitter::Node;

use super::dialect::Dialect;
use super::syntax;
use crate::run::outline::{Outline, ancestors, children, descendants, is_function};

const WHOLE_TYPES: [&str; 9] =
    ["int", "long", "long long", "long long int", "int64_t", "size_t", "ll", "LL", "lint"];
/// Of the names that would fit in a place, the nearest so many are tried there.
const STAND_INS: usize = 4;
const LISTS: usize = 2;

pub struct Variables<'c> {
    code: &'c Outline,
    dialect: Dialect,
    /// The type of each whole number; `None` for any other name. Python's are all "int".
    types: HashMap<&'c str, Option<&'c str>>,
    /// Where each name is written.
    mentions: HashMap<&'c str, Vec<usize>>,
}

struct Declared<'c> {
    name: &'c str,
    whole_type: Option<&'c str>,
    has_value: bool,
    end: usize,
}

impl<'c> Variables<'c> {
    pub fn new(code: &'c Outline, dialect: Dialect) -> Self {
        let mut variables = Self { code, dialect, types: HashMap::new(), mentions: HashMap::new() };
        for node in code.nodes() {
            let found = match dialect {
                Dialect::Python => shown_by_use(code, node),
                _ => declared(code, node).into_iter().map(|each| (each.name, each.whole_type)).collect(),
            };
            for (name, whole_type) in found {
                let known = variables.types.entry(name).or_insert(whole_type);
                *known = known.filter(|_| *known == whole_type);
            }
            if node.kind() == "identifier" {
                variables.mentions.entry(code.of(node)).or_default().push(node.start_byte());
            }
        }
        variables
    }

    pub fn whole_type(&self, node: Node) -> Option<&'c str> {
        *self.types.get(self.code.of(node)).filter(|_| node.kind() == "identifier")?
    }

    /// Whether it is a name for something other than a whole number.
    pub fn is_other(&self, node: Node) -> bool {
        self.types.get(self.code.of(node)) == Some(&None)
    }

    /// Whole numbers of this type that can be read at this place, the nearest first.
    pub fn stand_ins(&self, place: Node, whole_type: &str) -> Vec<&'c str> {
        let fits = |name: &&str| *name != self.code.of(place) && self.types[name] == Some(whole_type);
        self.nearest(self.readable(place).into_iter().filter(fits).collect(), place, STAND_INS)
    }

    /// The lists whose entries are added or subtracted in the function round this place, and can be read there.
    pub fn lists(&self, place: Node<'c>) -> Vec<&'c str> {
        let code = self.code;
        let is_body = |scope: &Node| {
            is_function(*scope) || scope.kind() == "lambda_expression" || scope.parent().is_none()
        };
        let Some(function) = ancestors(place).find(is_body) else { return Vec::new() };
        let is_sum = |node: &Node| {
            node.kind().starts_with("binary") && matches!(code.field(*node, "operator"), Some("+" | "-"))
        };
        let list = |entry: Node<'c>| {
            let list = entry.named_child(0).filter(|list| list.kind() == "identifier")?;
            matches!(entry.kind(), "array_access" | "subscript" | "subscript_expression")
                .then(|| code.of(list))
        };
        let mut names: Vec<_> =
            descendants(function).filter(is_sum).flat_map(syntax::parts).filter_map(list).collect();
        let locals: Vec<_> =
            descendants(function).flat_map(|node| declared(code, node)).map(|each| each.name).collect();
        let readable = self.readable(place);
        names.retain(|name| {
            self.dialect == Dialect::Python || readable.contains(name) || !locals.contains(name)
        });
        self.nearest(names, place, LISTS)
    }

    fn nearest(&self, mut names: Vec<&'c str>, place: Node, most: usize) -> Vec<&'c str> {
        let distance =
            |name: &str| self.mentions.get(name)?.iter().map(|at| at.abs_diff(place.start_byte())).min();
        names.sort_by_cached_key(|&name| (distance(name), name));
        names.dedup();
        names.truncate(most);
        names
    }

    /// A lambda may not read all that is round it. In Python a wrong name spoils only its own run.
    pub fn readable(&self, place: Node) -> Vec<&'c str> {
        if self.dialect == Dialect::Python {
            return self.types.keys().copied().collect();
        }
        let mut names = Vec::new();
        for scope in ancestors(self.code.tree_of(place.byte_range())) {
            let is_in_body =
                scope.child_by_field_name("body").is_some_and(|body| body.start_byte() <= place.start_byte());
            let own = if is_in_body { declared(self.code, scope) } else { Vec::new() };
            let inner = children(scope).into_iter().filter(|child| child.kind().ends_with("declaration"));
            let is_ready = |each: &Declared| each.has_value && each.end <= place.start_byte();
            let all = own.into_iter().chain(inner.flat_map(|child| declared(self.code, child)));
            names.extend(all.filter(is_ready).map(|each| each.name));
            if is_function(scope) || scope.kind() == "lambda_expression" {
                names.extend(self.code.parameter_names(scope));
                break;
            }
        }
        names.retain(|name| self.types.contains_key(name));
        names
    }
}

/// The variables that a declaration, a parameter or a loop's head brings in.
fn declared<'c>(code: &'c Outline, node: Node<'c>) -> Vec<Declared<'c>> {
    let is_function_or_class = is_function(node) || node.kind().contains("class");
    let Some(written) = code.field(node, "type").filter(|_| !is_function_or_class) else { return Vec::new() };
    let mut declarators: Vec<_> = node.children_by_field_name("declarator", &mut node.walk()).collect();
    declarators.extend(node.child_by_field_name("name"));
    let describe = |declarator: Node<'c>| {
        let target = ["declarator", "name"].iter().find_map(|field| declarator.child_by_field_name(field));
        let has_value = declarator.child_by_field_name("value").is_some();
        let is_plain = if declarator.kind().ends_with("init_declarator") { target? } else { declarator };
        let is_plain = matches!(is_plain.kind(), "identifier" | "field_identifier" | "variable_declarator")
            && [node, declarator].iter().all(|part| part.child_by_field_name("dimensions").is_none());
        Some(Declared {
            name: code.declared(declarator)?,
            whole_type: (is_plain && WHOLE_TYPES.contains(&written)).then_some(written),
            // Only Java refuses to read a variable that may have none.
            has_value: has_value || declarator.kind() != "variable_declarator",
            end: declarator.end_byte(),
        })
    };
    declarators.into_iter().filter_map(describe).collect()
}

/// In Python, a name that is given a value is taken for a number, unless its use shows otherwise.
fn shown_by_use<'c>(code: &'c Outline, node: Node<'c>) -> Vec<(&'c str, Option<&'c str>)> {
    let field = |name| node.child_by_field_name(name);
    let numbers = match node.kind() {
        "assignment" | "for_statement" | "for_in_clause" => field("left").map(|left| match left.kind() {
            "pattern_list" | "tuple_pattern" => children(left),
            _ => vec![left],
        }),
        _ => None,
    };
    let other = match node.kind() {
        "subscript" => field("value"),
        "attribute" => field("object"),
        "for_statement" | "for_in_clause" => field("right"),
        _ => syntax::call(code, node)
            .filter(|call| call.name == "len")
            .and_then(|call| call.arguments.first().copied()),
    };
    let name = |node: Node<'c>| (node.kind() == "identifier").then(|| code.of(node));
    let parameters = if is_function(node) { code.parameter_names(node) } else { Vec::new() };
    let numbers = numbers.into_iter().flatten().filter_map(name).chain(parameters);
    numbers
        .map(|name| (name, (name != "self").then_some("int")))
        .chain(other.and_then(name).map(|name| (name, None)))
        .collect()
}
