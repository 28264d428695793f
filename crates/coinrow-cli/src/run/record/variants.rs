//! What an expression may have been meant to be: the same with another operator, number or variable.
//!
//! One that does not compile would cost all the others, so none is made where a type is in doubt.

use std::ops::Range;

use tree_sitter::Node;

use super::dialect::Dialect;
use super::syntax::{self, NARROW_TYPES};
use super::variables::Variables;
use crate::run::outline::{Outline, ancestors, descendants};

const OPERATORS: [(&str, &[&str]); 12] = [
    ("+", &["-"]),
    ("-", &["+"]),
    ("<", &["<=", ">", ">="]),
    ("<=", &["<", ">", ">="]),
    (">", &[">=", "<", "<="]),
    (">=", &[">", "<", "<="]),
    ("==", &["!=", "<=", ">="]),
    ("!=", &["=="]),
    ("&&", &["||"]),
    ("||", &["&&"]),
    ("and", &["or"]),
    ("or", &["and"]),
];
const OPPOSITES: [[&str; 2]; 5] =
    [["max", "min"], ["first", "second"], ["any", "all"], ["true", "false"], ["True", "False"]];
const INFINITIES: [&str; 2] = ["-1000000000", "1000000000"];
/// The parents of a name that is only read.
const READERS: [&str; 15] = [
    "argument_list",
    "array_access",
    "binary_expression",
    "binary_operator",
    "comparison_operator",
    "conditional_expression",
    "expression_list",
    "parenthesized_expression",
    "return_statement",
    "slice",
    "subscript",
    "subscript_argument_list",
    "ternary_expression",
    "tuple",
    "unary_expression",
];

/// Other text for a part of an expression.
pub struct Variant {
    pub part: Range<usize>,
    pub text: String,
    /// What the whole expression becomes, if that is not its text with this part changed.
    pub whole: Option<String>,
}

fn variant(part: Node, text: impl Into<String>) -> Variant {
    Variant { part: part.byte_range(), text: text.into(), whole: None }
}

pub struct Finder<'c> {
    code: &'c Outline,
    dialect: Dialect,
    variables: Variables<'c>,
    has_narrow_types: bool,
    /// Whether the halves of every pair have one type.
    has_even_pairs: bool,
    /// Whether a call may change a number that it is given.
    has_references: bool,
}

impl<'c> Finder<'c> {
    pub fn new(code: &'c Outline, dialect: Dialect) -> Self {
        let is_reference = |parameter: Node| {
            code.of(parameter).contains('&')
                && !code.of(parameter).contains(['<', '['])
                && !code.of(parameter).contains("&&")
        };
        let is_even = |pair: Node| {
            let halves = pair.child_by_field_name("arguments").map(syntax::parts).unwrap_or_default();
            halves.windows(2).all(|halves| code.of(halves[0]) == code.of(halves[1]))
        };
        Self {
            code,
            dialect,
            variables: Variables::new(code, dialect),
            has_narrow_types: dialect == Dialect::Java
                && code.nodes().any(|node| NARROW_TYPES.contains(&code.of(node))),
            has_even_pairs: code
                .all("template_type")
                .filter(|each| code.field(*each, "name") == Some("pair"))
                .all(is_even)
                && !code.mentions("map")
                && !code.mentions("unordered_map"),
            has_references: code.all("parameter_declaration").any(is_reference),
        }
    }

    /// Those of this expression itself, and not of its parts.
    pub fn variants(&self, node: Node<'c>) -> Vec<Variant> {
        let Some(parent) = node.parent().filter(|_| !node.has_error()) else { return Vec::new() };
        let mut variants = match node.kind() {
            "binary_expression" | "binary_operator" | "boolean_operator" | "comparison_operator" => {
                self.of_operation(node, parent)
            }
            "decimal_integer_literal" | "number_literal" | "integer" => self.of_number(node, parent),
            "identifier" => self.of_name(node, parent),
            _ => self.opposite(node, parent).map(|variant| vec![variant]),
        }
        .unwrap_or_default();
        if !self.code.of(node).contains('\n') {
            variants.extend(self.with_a_coin(node, parent));
            variants.extend(
                self.negated(node, parent)
                    .into_iter()
                    .chain(self.of_assigned(node, parent).unwrap_or_default()),
            );
        }
        variants
    }

    /// A score with the coin that was left out of it.
    fn with_a_coin(&self, node: Node<'c>, parent: Node<'c>) -> Vec<Variant> {
        let code = self.code;
        let is_choice = |node: Node<'c>| {
            syntax::call(code, node)
                .is_some_and(|call| ["min", "max"].contains(&call.name) && call.arguments.len() == 2)
        };
        let is_sum = matches!(code.field(node, "operator"), Some("+" | "-"))
            && is_operation(node)
            && self.is_arithmetic(node);
        let is_whole = is_copied(code, node) || parent.parent().is_some_and(is_choice);
        let is_of_indices = syntax::parts(node).into_iter().any(is_number);
        if !is_whole || !(is_choice(node) || is_sum && !is_of_indices) {
            return Vec::new();
        }
        // The cast keeps the expression's type, and the coins that are tried are small.
        let (cast, score) = (if self.dialect == Dialect::Python { "" } else { "(int) " }, code.of(node));
        let indices = self.variables.stand_ins(node, "int");
        let coins = self
            .variables
            .lists(node)
            .into_iter()
            .flat_map(|list| indices.iter().map(move |index| format!("{list}[{index}]")));
        coins
            .map(|coin| Variant {
                whole: Some(format!("{cast}{coin} + {score}")),
                ..variant(node, format!("{coin} + {score}"))
            })
            .collect()
    }

    fn of_operation(&self, node: Node<'c>, parent: Node<'c>) -> Option<Vec<Variant>> {
        let (code, operator) = (self.code, node.child(1)?);
        let [left, right] = syntax::parts(node)[..] else { return None };
        let others = OPERATORS.iter().find(|each| each.0 == code.of(operator))?.1;
        let mut variants: Vec<_> = others.iter().map(|&other| variant(operator, other)).collect();
        match code.of(operator) {
            "+" | "-" if !self.is_arithmetic(node) => return None,
            "+" | "-" if !code.of(node).contains('\n') && !is_number(right) => {
                let [left, right] = [left, right].map(|operand| code.of(operand));
                variants.extend([left, right].map(|operand| variant(node, operand)));
                let may_swap = code.of(operator) == "-" && !is_operation(node.named_child(0)?);
                variants.extend(may_swap.then(|| variant(node, format!("{right} - {left}"))));
            }
            "==" if !is_number(right) && self.variables.whole_type(left).is_none() => variants.truncate(1),
            // Inside a longer chain, the text would be read in another way.
            "&&" | "||" | "and" | "or" if is_logical(code, parent) => return None,
            _ => {}
        }
        Some(variants)
    }

    /// Whether it adds numbers, and not strings or pointers.
    fn is_arithmetic(&self, node: Node<'c>) -> bool {
        let is_other = |operand: Node<'c>| {
            let is_position = syntax::call(self.code, operand).is_some_and(|call| {
                ["begin", "end", "data", "_bound", "_element", "tring"]
                    .iter()
                    .any(|end| call.name.ends_with(end))
            });
            is_position
                || self.variables.is_other(operand)
                || ["string", "char", "list"].iter().any(|kind| operand.kind().contains(kind))
        };
        let leftmost =
            std::iter::successors(Some(node), |inner| inner.named_child(0).filter(|_| is_operation(*inner)));
        !leftmost.filter(|inner| is_operation(*inner)).flat_map(syntax::parts).map(syntax::bare).any(is_other)
    }

    fn of_number(&self, node: Node<'c>, parent: Node<'c>) -> Option<Vec<Variant>> {
        let written = self.code.of(node);
        let digits = written.trim_end_matches(['l', 'L']);
        let (value, suffix) =
            (digits.parse::<i32>().ok().filter(|value| value.abs() < 10)?, &written[digits.len()..]);
        let is_stored = !is_operation(parent) && !is_index(parent);
        if is_stored && self.has_narrow_types {
            return None;
        }
        let nearby = [1, -1, 2, -2].map(|step| value + step).into_iter();
        let nearby = nearby.filter(|&other| {
            other >= 0 || !is_operation(parent) && parent.kind() != "unary_expression" && other == -1
        });
        let mut texts: Vec<_> = nearby.map(|other| format!("{other}{suffix}")).collect();
        if value == 0 && is_stored {
            texts.extend(INFINITIES.map(String::from));
        }
        if ancestors(node).take(2).any(is_index) {
            texts.extend(self.variables.stand_ins(node, "int").into_iter().map(String::from));
        }
        Some(texts.into_iter().map(|text| variant(node, text)).collect())
    }

    fn of_name(&self, node: Node<'c>, parent: Node<'c>) -> Option<Vec<Variant>> {
        let (code, whole_type) = (self.code, self.variables.whole_type(node)?);
        let is_assigned = is_copied(code, node);
        let may_be_changed = parent.kind() == "argument_list" && self.dialect == Dialect::Cpp && {
            let call = syntax::call(code, parent.parent()?)?;
            !["min", "max"].contains(&call.name) && (self.has_references || call.name == "swap")
        };
        if may_be_changed
            || code.field(parent, "operator") == Some(">>")
            || !(is_assigned || READERS.contains(&parent.kind()))
        {
            return None;
        }
        let mut texts: Vec<_> =
            self.variables.stand_ins(node, whole_type).into_iter().map(String::from).collect();
        let operator = parent.child(1).filter(|_| is_operation(parent)).map(|operator| code.of(operator));
        if operator.is_none_or(|operator| operator.contains(['<', '>', '=']))
            && parent.kind() != "unary_expression"
        {
            texts.extend(["+", "-"].map(|sign| format!("{} {sign} 1", code.of(node))));
        }
        Some(texts.into_iter().map(|text| variant(node, text)).collect())
    }

    /// `min` for `max`, `false` for `true`, or an operand without its `-` or `!`.
    fn opposite(&self, node: Node<'c>, parent: Node<'c>) -> Option<Variant> {
        let code = self.code;
        if matches!(node.kind(), "unary_expression" | "unary_operator" | "not_operator") {
            let (operator, operand) = (code.of(node.child(0)?), code.of(node.named_child(0)?));
            let whole = match operator {
                // A negation is a flag, whatever its operand is.
                "!" | "not" => Some(self.dialect.not(&self.dialect.not(operand))),
                "-" if !operand.starts_with(|c: char| c.is_ascii_digit()) => None,
                _ => return None,
            };
            return (!operand.contains('\n')).then(|| Variant { whole, ..variant(node, operand) });
        }
        let word = match syntax::call(code, node) {
            Some(call) if call.object.is_some() != (self.dialect == Dialect::Java) => return None,
            Some(call) => {
                descendants(node).find(|word| word.child_count() == 0 && code.of(*word) == call.name)?
            }
            None if node.kind() == "field_expression" && self.has_even_pairs && !is_target(code, node) => {
                node.child_by_field_name("field")?
            }
            // Java knows that `while (true)` never ends.
            None => Some(node).filter(|_| {
                matches!(node.kind(), "true" | "false") && parent.kind() != "parenthesized_expression"
            })?,
        };
        let pair = OPPOSITES.iter().find(|pair| pair.contains(&code.of(word)))?;
        Some(variant(word, pair[usize::from(pair[0] == code.of(word))]))
    }

    /// A test that is no comparison, turned round.
    fn negated(&self, node: Node<'c>, parent: Node<'c>) -> Option<Variant> {
        let holder = if matches!(parent.kind(), "parenthesized_expression" | "condition_clause") {
            parent.parent()?
        } else {
            parent
        };
        let is_test = holder.kind() == "if_statement"
            && holder.child_by_field_name("condition")?.byte_range().contains(&node.start_byte())
            || holder.kind() == "ternary_expression" && holder.named_child(0) == Some(node)
            || is_logical(self.code, parent);
        let is_plain =
            syntax::Access::or_name(self.code, node).is_some() || syntax::call(self.code, node).is_some();
        (is_test && is_plain).then(|| variant(node, self.dialect.not(self.code.of(node))))
    }

    /// `+=` for `=`, and the other way round. Only the value can be switched, so it makes up the difference.
    fn of_assigned(&self, node: Node<'c>, parent: Node<'c>) -> Option<Vec<Variant>> {
        let code = self.code;
        let assignment = syntax::assignment(code, parent)
            .filter(|assignment| assignment.value == node && parent.kind().contains("assignment"))?;
        let (name, value, operator) = (code.of(assignment.target), code.of(node), parent.child(1)?);
        self.variables
            .whole_type(assignment.target)
            .filter(|_| self.variables.readable(node).contains(&name))?;
        let change = |text: &str, whole: String| Variant { whole: Some(whole), ..variant(operator, text) };
        match code.of(operator) {
            "=" if node.kind() != "assignment" => Some(vec![change("+=", format!("{name} + ({value})"))]),
            "+=" => {
                Some(vec![change("=", format!("({value}) - {name}")), change("-=", format!("-({value})"))])
            }
            "-=" => Some(vec![change("+=", format!("-({value})"))]),
            _ => None,
        }
    }
}

fn is_number(node: Node) -> bool {
    matches!(node.kind(), "decimal_integer_literal" | "number_literal" | "integer")
}

fn is_operation(node: Node) -> bool {
    matches!(node.kind(), "binary_expression" | "binary_operator" | "comparison_operator")
}

fn is_index(node: Node) -> bool {
    matches!(node.kind(), "array_access" | "subscript" | "subscript_argument_list")
}

fn is_target(code: &Outline, node: Node) -> bool {
    node.parent()
        .and_then(|parent| syntax::assignment(code, parent))
        .is_some_and(|assignment| assignment.target == node)
}

/// Whether it is the value of an assignment, and not to a reference.
fn is_copied(code: &Outline, node: Node) -> bool {
    node.parent()
        .and_then(|parent| syntax::assignment(code, parent))
        .is_some_and(|assignment| assignment.value == node && !code.of(assignment.target).contains('&'))
}

fn is_logical(code: &Outline, node: Node) -> bool {
    matches!(code.field(node, "operator"), Some("&&" | "||" | "and" | "or"))
}
