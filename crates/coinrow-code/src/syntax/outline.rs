//! What a parser finds in some code: its functions, and the names that it uses.

use std::ops::Range;

use tree_sitter::{Node, Parser, Tree};

use super::languages::Language;

const DEFINITIONS: [&str; 5] = [
    "function_definition",
    "function_declaration",
    "function_item",
    "method_declaration",
    "method_definition",
];
/// Functions that get their name from what they are assigned to.
const VALUES: [&str; 3] = ["lambda", "arrow_function", "function_expression"];
const CLASSES: [&str; 8] = [
    "class_definition",
    "class_declaration",
    "class_specifier",
    "struct_specifier",
    "impl_item",
    "interface_declaration",
    "enum_declaration",
    "record_declaration",
];
const MODULES: [&str; 2] = ["namespace_definition", "mod_item"];
const CONDITIONS: [&str; 3] = ["preproc_if", "preproc_ifdef", "if_statement"];
/// Asking for a node's parent costs its depth, so deeper functions are not looked at.
const MAX_DEPTH: usize = 12;

#[derive(Clone)]
pub struct Outline {
    pub text: String,
    tree: Tree,
}

#[derive(Clone)]
pub struct Function {
    pub name: String,
    pub line: usize,
    /// Those that a call must give, as they are written.
    pub parameters: Vec<String>,
    /// The modules and classes around it, from the outside in.
    pub owners: Vec<String>,
    pub is_in_class: bool,
    /// As in `int Solution::f(…)`.
    pub qualifier: Option<String>,
    /// What stands before its body, decorators and modifiers included.
    pub header: String,
    pub range: Range<usize>,
    /// The item of the file that holds it.
    pub top: Range<usize>,
    pub is_conditional: bool,
    pub is_empty: bool,
}

impl Function {
    pub fn owner(&self) -> Option<&str> {
        self.qualifier.as_deref().or(self.owners.last().map(String::as_str))
    }
}

impl Outline {
    pub fn new(text: String, language: &Language) -> Self {
        let mut parser = Parser::new();
        parser.set_language(&language.grammar.into()).expect("the grammars suit this parser");
        Self { tree: parser.parse(&text, None).expect("it has a grammar and no time limit"), text }
    }

    pub fn has_error(&self) -> bool {
        self.tree.root_node().has_error()
    }

    pub fn of(&self, node: Node) -> &str {
        &self.text[node.byte_range()]
    }

    pub fn field(&self, node: Node, name: &str) -> Option<&str> {
        node.child_by_field_name(name).map(|child| self.of(child))
    }

    /// The file's top level.
    pub fn items(&self) -> Vec<Node<'_>> {
        children(self.tree.root_node())
    }

    /// The smallest node that holds this part of the text.
    pub fn tree_of(&self, range: Range<usize>) -> Node<'_> {
        let root = self.tree.root_node();
        root.descendant_for_byte_range(range.start, range.end).unwrap_or(root)
    }

    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        descendants(self.tree.root_node())
    }

    pub fn all<'o>(&'o self, kind: &'o str) -> impl Iterator<Item = Node<'o>> {
        self.nodes().filter(move |node| node.kind() == kind)
    }

    pub fn names_in<'o>(&'o self, node: Node<'o>) -> impl Iterator<Item = &'o str> {
        let is_name = |node: &Node| node.child_count() == 0 && node.kind().contains("identifier");
        descendants(node).filter(is_name).map(|name| self.of(name))
    }

    pub fn mentions(&self, name: &str) -> bool {
        self.names_in(self.tree.root_node()).any(|each| each == name)
    }

    pub fn mentions_outside(&self, node: Node, name: &str) -> bool {
        let count = |node| self.names_in(node).filter(|each| *each == name).count();
        count(self.tree.root_node()) > count(node)
    }

    /// The name that a definition or declaration brings in.
    pub fn declared(&self, node: Node) -> Option<&str> {
        name_of(node).map(|name| self.of(name))
    }

    pub fn defines(&self, name: &str) -> bool {
        self.items().into_iter().any(|item| self.declared(item) == Some(name))
    }

    /// Every named function with a body, but for those inside others.
    pub fn functions(&self) -> Vec<Function> {
        let mut found = Vec::new();
        let mut waiting = vec![(self.tree.root_node(), 0)];
        while let Some((node, depth)) = waiting.pop() {
            if is_function(node) {
                found.extend(self.function(node));
            } else if depth < MAX_DEPTH {
                waiting.extend(children(node).into_iter().rev().map(|child| (child, depth + 1)));
            }
        }
        found
    }

    fn function(&self, node: Node) -> Option<Function> {
        let body = node.child_by_field_name("body")?;
        let mut around: Vec<_> = ancestors(node).collect();
        around.pop();
        let is_whole =
            |parent: &&Node| VALUES.contains(&node.kind()) || parent.kind() == "decorated_definition";
        let whole = *around.first().filter(is_whole).unwrap_or(&node);
        let name = match VALUES.contains(&node.kind()) {
            true => whole.child_by_field_name("name").or(whole.child_by_field_name("left"))?,
            false => name_of(node)?,
        };
        let (qualifier, short) = self.of(name).rsplit_once("::").unzip();
        let scopes = around
            .iter()
            .rev()
            .filter(|each| CLASSES.contains(&each.kind()) || MODULES.contains(&each.kind()));
        let is_filler =
            |statement: &Node| statement.is_extra() || matches!(self.of(*statement), "pass" | "...");
        Some(Function {
            name: short.unwrap_or(self.of(name)).trim().into(),
            line: name.start_position().row + 1,
            parameters: self.parameters(node),
            owners: scopes
                .filter_map(|&scope| self.field(scope, "name").or(self.field(scope, "type")))
                .map(Into::into)
                .collect(),
            is_in_class: around.iter().any(|each| CLASSES.contains(&each.kind())),
            qualifier: qualifier.map(|qualifier| qualifier.trim().into()),
            header: self.text[whole.start_byte()..body.start_byte()].into(),
            range: whole.byte_range(),
            top: around.last().unwrap_or(&node).byte_range(),
            is_conditional: is_conditional(node),
            is_empty: !VALUES.contains(&node.kind()) && children(body).iter().all(is_filler),
        })
    }

    /// The names of a function's parameters, those with defaults too.
    pub fn parameter_names<'o>(&'o self, function: Node<'o>) -> Vec<&'o str> {
        let name = |parameter: Node<'o>| match parameter.kind() {
            "typed_parameter" => self.names_in(parameter).next(),
            _ => self.declared(parameter),
        };
        parameter_list(function).map(children).unwrap_or_default().into_iter().filter_map(name).collect()
    }

    fn parameters(&self, function: Node) -> Vec<String> {
        let Some(list) = parameter_list(function) else {
            return self.field(function, "parameter").into_iter().map(Into::into).collect();
        };
        let is_required = |parameter: &Node| {
            let may_be_left_out = ["optional", "default", "splat", "separator"]
                .iter()
                .any(|word| parameter.kind().contains(word));
            !(parameter.is_extra() || may_be_left_out || parameter.child_by_field_name("value").is_some())
        };
        children(list).into_iter().filter(is_required).map(|parameter| self.of(parameter).into()).collect()
    }
}

pub fn is_function(node: Node) -> bool {
    node.is_named() && (DEFINITIONS.contains(&node.kind()) || VALUES.contains(&node.kind()))
}

pub fn is_class(node: Node) -> bool {
    CLASSES.contains(&node.kind())
}

pub fn is_conditional(node: Node) -> bool {
    ancestors(node).any(|each| CONDITIONS.contains(&each.kind()))
}

pub fn children(node: Node) -> Vec<Node> {
    node.named_children(&mut node.walk()).collect()
}

pub fn ancestors(node: Node) -> impl Iterator<Item = Node> {
    std::iter::successors(node.parent(), Node::parent)
}

/// A node and all below it, in the order of the text.
pub fn descendants(node: Node) -> impl Iterator<Item = Node> {
    let mut cursor = node.walk();
    std::iter::successors(Some(node), move |_| {
        if !cursor.goto_first_child() {
            while !cursor.goto_next_sibling() {
                cursor.goto_parent().then_some(())?;
            }
        }
        Some(cursor.node())
    })
}

/// C wraps a name in one declarator for each pointer, array or function.
fn inner_declarator(node: Node) -> Option<Node> {
    match node.kind() {
        "reference_declarator" | "lexical_declaration" | "variable_declaration" | "type_declaration" => {
            node.named_child(0)
        }
        "template_declaration" => children(node).pop(),
        _ => ["declarator", "definition", "declaration"]
            .iter()
            .find_map(|field| node.child_by_field_name(field)),
    }
}

fn parameter_list(function: Node) -> Option<Node> {
    let mut declarators = std::iter::successors(Some(function), |&node| inner_declarator(node));
    declarators.find_map(|node| node.child_by_field_name("parameters"))
}

fn name_of(node: Node) -> Option<Node> {
    let innermost = std::iter::successors(Some(node), |&node| inner_declarator(node)).last()?;
    match innermost.kind() {
        kind if kind.contains("identifier") => Some(innermost),
        "impl_item" if innermost.child_by_field_name("trait").is_none() => {
            innermost.child_by_field_name("type")
        }
        kind if kind.starts_with("import") || kind.starts_with("preproc") => None,
        _ => innermost.child_by_field_name("name"),
    }
}

/// The text with spaces in these places, so that the rest keeps its line and offset.
pub fn blanked(text: &str, ranges: impl IntoIterator<Item = Range<usize>>) -> String {
    let mut bytes = text.as_bytes().to_vec();
    for range in ranges {
        bytes[range].iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = b' ');
    }
    String::from_utf8_lossy(&bytes).into_owned()
}
