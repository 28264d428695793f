//! The expressions that a recorded copy cares about, in the grammars of Java, C++ and Python.

use coinrow_judge::Made;
use tree_sitter::Node;

use crate::run::outline::{Outline, children, descendants};

const GETTERS: [&str; 3] = ["get", "at", "getOrDefault"];
/// Java narrows a constant to these, and nothing else.
pub const NARROW_TYPES: [&str; 6] = ["byte", "short", "char", "Byte", "Short", "Character"];
/// Calls that can be made twice.
const HARMLESS_CALLS: [&str; 6] = ["len", "size", "min", "max", "abs", "make_pair"];
/// Parts of the names of infinities.
const INFINITIES: [&str; 8] = ["INF", "MIN_VALUE", "MAX_VALUE", "_MIN", "_MAX", "NEG", "maxsize", "maxint"];
const IN_INFINITIES: [&str; 8] = ["float", "inf", "math", "sys", "Integer", "Long", "std", "numeric_limits"];

/// An entry of an array, a list or a map.
pub struct Access<'t> {
    /// With its field, if it has one, as in `dp.first`.
    pub name: String,
    pub indices: Vec<Index<'t>>,
    /// Which half of a C++ pair.
    pub half: Option<i64>,
    /// The shorter accesses inside it, such as `dp[i]` in `dp[i][j]`.
    pub prefixes: Vec<Node<'t>>,
}

#[derive(Clone, Copy)]
pub struct Index<'t> {
    pub node: Node<'t>,
    pub container: Node<'t>,
}

/// Where a value stands in a list or a map that is written out.
pub enum Slot<'t> {
    Nth(i64),
    Key(Node<'t>),
}

pub struct Call<'t> {
    pub object: Option<Node<'t>>,
    pub name: &'t str,
    pub arguments: Vec<Node<'t>>,
}

/// An assignment, or a declaration with a value.
pub struct Assignment<'t> {
    pub target: Node<'t>,
    pub value: Node<'t>,
    /// As `+=` is.
    pub is_compound: bool,
}

pub fn parts(node: Node) -> Vec<Node> {
    children(node).into_iter().filter(|child| !child.is_extra()).collect()
}

fn first_field<'t>(node: Node<'t>, names: &[&str]) -> Option<Node<'t>> {
    names.iter().find_map(|name| node.child_by_field_name(name))
}

/// Without brackets and casts.
pub fn bare(node: Node) -> Node {
    let inner = |node: &Node<'_>| matches!(node.kind(), "parenthesized_expression" | "cast_expression");
    std::iter::successors(Some(node), |node| parts(*node).pop().filter(|_| inner(node)))
        .last()
        .unwrap_or(node)
}

/// The object and the field in `object.field`.
fn member(node: Node) -> Option<(Node, Node)> {
    let is_member = matches!(node.kind(), "field_access" | "field_expression" | "attribute");
    first_field(node, &["object", "argument"])
        .zip(first_field(node, &["field", "attribute"]))
        .filter(|_| is_member)
}

/// The name of a variable, or of a field such as `self.total`.
pub fn variable<'t>(code: &'t Outline, node: Node<'t>) -> Option<&'t str> {
    match member(node) {
        Some((object, field)) => (object.child_count() == 0).then(|| code.of(field)),
        None => (node.kind() == "identifier").then(|| code.of(node)),
    }
}

pub fn call<'t>(code: &'t Outline, node: Node<'t>) -> Option<Call<'t>> {
    let (object, name) = match node.kind() {
        "method_invocation" => (node.child_by_field_name("object"), node.child_by_field_name("name")?),
        "call" | "call_expression" => {
            let function = node.child_by_field_name("function")?;
            member(function).map_or((None, function), |(object, field)| (Some(object), field))
        }
        _ => return None,
    };
    let arguments = node.child_by_field_name("arguments")?;
    let arguments = if arguments.kind() == "argument_list" { parts(arguments) } else { vec![arguments] };
    Some(Call { object, name: code.of(name).split('<').next()?.rsplit("::").next()?, arguments })
}

pub fn assignment<'t>(code: &Outline, node: Node<'t>) -> Option<Assignment<'t>> {
    let kinds = [
        "assignment_expression",
        "assignment",
        "augmented_assignment",
        "variable_declarator",
        "init_declarator",
    ];
    kinds.contains(&node.kind()).then_some(())?;
    Some(Assignment {
        target: first_field(node, &["left", "name", "declarator"])?,
        value: first_field(node, &["right", "value"])?,
        is_compound: code.field(node, "operator").is_some_and(|operator| operator != "="),
    })
}

/// The container and the indices of one pair of square brackets, or of one call of a getter.
fn subscript<'t>(code: &'t Outline, node: Node<'t>) -> Option<(Node<'t>, Vec<Node<'t>>)> {
    let indices = match node.kind() {
        "array_access" => vec![node.child_by_field_name("index")?],
        "subscript_expression" => parts(node.child_by_field_name("indices")?),
        "subscript" => node.children_by_field_name("subscript", &mut node.walk()).collect(),
        _ => {
            let call = call(code, node).filter(|call| GETTERS.contains(&call.name))?;
            return call.object.zip(call.arguments.first().map(|&key| vec![key]));
        }
    };
    let is_slice = indices.iter().any(|index| index.kind() == "slice");
    first_field(node, &["array", "argument", "value"]).filter(|_| !is_slice).zip(Some(indices))
}

/// The parts of a key such as `(i, j)`. A rolling `i % 3` stands for `i`.
pub fn indices_in<'t>(code: &Outline, key: Node<'t>, container: Node<'t>) -> Vec<Index<'t>> {
    let unrolled = |node: Node<'t>| {
        let inner = bare(node);
        let rolls = matches!(code.field(inner, "operator"), Some("%" | "&"))
            && code.field(inner, "right").is_some_and(|modulus| modulus.parse::<u8>().is_ok());
        Index { node: inner.child_by_field_name("left").filter(|_| rolls).unwrap_or(node), container }
    };
    let keys = if matches!(key.kind(), "tuple" | "initializer_list") { parts(key) } else { vec![key] };
    keys.into_iter().map(unrolled).collect()
}

impl<'t> Access<'t> {
    /// `None` for a name without any index.
    pub fn of(code: &'t Outline, node: Node<'t>) -> Option<Self> {
        Self::or_name(code, node).filter(|access| !access.indices.is_empty())
    }

    pub fn or_name(code: &'t Outline, node: Node<'t>) -> Option<Self> {
        let field = member(node).filter(|&(object, _)| subscript(code, object).is_some());
        let (mut at, mut indices, mut prefixes) =
            (field.map_or(node, |field| field.0), Vec::new(), Vec::new());
        while let Some((container, keys)) = subscript(code, at) {
            indices.splice(..0, keys.into_iter().flat_map(|key| indices_in(code, key, container)));
            prefixes.extend((at != node).then_some(at));
            at = container;
        }
        let (name, field) = (variable(code, at)?, field.map(|field| code.of(field.1)));
        let half = field.and_then(|field| ["first", "second"].iter().position(|half| *half == field));
        let half = half.filter(|_| node.kind() == "field_expression").map(|half| half as i64);
        let name = field.filter(|_| half.is_none()).map_or(name.into(), |field| format!("{name}.{field}"));
        Some(Self { name, indices, half, prefixes })
    }
}

/// Whether evaluating it once more changes nothing.
pub fn is_pure(code: &Outline, node: Node) -> bool {
    descendants(node).all(|inner| match call(code, inner) {
        Some(call) => HARMLESS_CALLS.contains(&call.name),
        None => !["update_expression", "assignment_expression", "named_expression"].contains(&inner.kind()),
    })
}

/// The variables, tables and functions that a value is made from. Indices only say where it is.
pub fn uses(code: &Outline, node: Node) -> Vec<String> {
    let (mut names, mut passed) = (Vec::new(), 0);
    for inner in descendants(node) {
        if inner.start_byte() < passed {
            continue;
        } else if let Some(access) = Access::of(code, inner) {
            passed = inner.end_byte();
            names.push(access.name);
        } else if matches!(inner.kind(), "identifier" | "field_identifier") {
            names.push(code.of(inner).into());
        }
    }
    names.sort_unstable();
    names.dedup();
    names
}

pub fn made(code: &Outline, node: Node) -> Made {
    let node = bare(node);
    let has_limits = code.of(node).contains("numeric_limits");
    let is_infinity = |name: &str| {
        has_limits || IN_INFINITIES.contains(&name) || INFINITIES.iter().any(|part| name.contains(part))
    };
    if uses(code, node).iter().all(|name| is_infinity(name)) {
        return Made::Constant;
    }
    let is_plain_call =
        call(code, node).is_some_and(|call| !is_choice(&call) && !["any", "all", "sum"].contains(&call.name));
    let is_copy = Access::or_name(code, node).is_some() || assignment(code, node).is_some() || is_plain_call;
    if is_copy { Made::Copied } else { Made::Computed }
}

/// As `max` and `chmin` are.
pub fn is_choice(call: &Call) -> bool {
    let name = call.name.to_lowercase();
    name.len() <= 5 && (name.contains("max") || name.contains("min"))
}

/// The operands of the outermost maximum, minimum, "and" or "or".
pub fn choices<'t>(code: &'t Outline, node: Node<'t>) -> Vec<Node<'t>> {
    let operands = |node: Node<'t>| match call(code, node).filter(is_choice) {
        Some(call) => Some(
            call.arguments
                .into_iter()
                .flat_map(|each| if each.kind() == "initializer_list" { parts(each) } else { vec![each] })
                .collect(),
        ),
        None => matches!(code.field(node, "operator"), Some("||" | "&&" | "or" | "and")).then(|| parts(node)),
    };
    descendants(node).find_map(operands).unwrap_or_default()
}

/// The indices and values of a list or a map that is written out.
pub fn elements<'t>(code: &Outline, node: Node<'t>) -> Vec<(Slot<'t>, Node<'t>)> {
    let leftmost = |node: &Node<'t>| match node.kind() {
        "array_creation_expression" => node.child_by_field_name("value"),
        _ => node.child_by_field_name("left").filter(|_| code.field(*node, "operator") == Some("+")),
    };
    let list = std::iter::successors(Some(node), leftmost).last().unwrap_or(node);
    let pair = |pair: Node<'t>| {
        pair.child_by_field_name("key").map(Slot::Key).zip(pair.child_by_field_name("value"))
    };
    let mut elements: Vec<_> = match list.kind() {
        "list" | "array_initializer" | "initializer_list" => (0..).map(Slot::Nth).zip(parts(list)).collect(),
        "dictionary" => parts(list).into_iter().filter_map(pair).collect(),
        _ => Vec::new(),
    };
    elements
        .retain(|(_, element)| !element.kind().contains("initializer") && !element.kind().contains("splat"));
    elements
}

/// The code with `for(;;)` in place of each macro that stands for a loop's head, so that it parses.
pub fn with_plain_loops(code: &Outline) -> String {
    let is_loop = |definition: &Node| {
        code.field(*definition, "value").is_some_and(|body| body.trim_start().starts_with("for"))
    };
    let macros: Vec<_> = code
        .all("preproc_function_def")
        .filter(is_loop)
        .filter_map(|definition| code.field(definition, "name"))
        .collect();
    let mut text = code.text.clone();
    let is_use = |name: &Node| {
        name.child_count() == 0
            && macros.contains(&code.of(*name))
            && name.parent().is_some_and(|parent| parent.kind() != "preproc_function_def")
    };
    for start in code.nodes().filter(is_use).map(|name| name.start_byte()) {
        let mut depth = 0;
        let closes = |character: char| {
            depth += i32::from(character == '(') - i32::from(character == ')');
            character == ')' && depth == 0
        };
        if let Some(len @ 6..) =
            code.text[start..].find(closes).filter(|&len| !code.text[start..start + len].contains('\n'))
        {
            text.replace_range(start..=start + len, &format!("{:len$})", "for(;;"));
        }
    }
    text
}
