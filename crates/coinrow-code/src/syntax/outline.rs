//! Some code with its syntax tree, and what can be asked of the whole.

use std::ops::Range;

use tree_sitter::{Parser, Tree};

use super::function::Function;
use super::grammar::Grammar;
use super::node::Node;

/// Asking for a node's parent costs its depth, so deeper functions are not looked at.
const MAX_DEPTH: usize = 12;
/// A longer text is no solution to one of these problems, and would take too long to rewrite.
const MAX_NODES: usize = 20_000;

#[derive(Clone)]
pub(crate) struct Outline {
    text: String,
    tree: Tree,
    grammar: &'static Grammar,
}

impl Outline {
    pub fn new(text: String, grammar: &'static Grammar) -> Self {
        let mut parser = Parser::new();
        parser.set_language(&grammar.parser.into()).expect("the grammars suit this parser");
        Self { tree: parser.parse(&text, None).expect("it has a grammar and no time limit"), text, grammar }
    }

    /// Other code in the same language.
    pub fn with_text(&self, text: String) -> Self {
        Self::new(text, self.grammar)
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn root(&self) -> Node<'_> {
        Node { raw: self.tree.root_node(), code: &self.text, grammar: self.grammar }
    }

    pub fn has_error(&self) -> bool {
        self.root().has_error()
    }

    pub fn is_small(&self) -> bool {
        self.nodes().nth(MAX_NODES).is_none()
    }

    /// The file's top level.
    pub fn items(&self) -> Vec<Node<'_>> {
        self.root().parts()
    }

    /// The smallest node that holds this part of the text.
    pub fn node_at(&self, range: Range<usize>) -> Node<'_> {
        let root = self.root();
        root.raw.descendant_for_byte_range(range.start, range.end).map_or(root, |raw| Node { raw, ..root })
    }

    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        self.root().descendants()
    }

    /// The nodes that the grammar has this name for.
    pub fn all<'o>(&'o self, rule: &'o str) -> impl Iterator<Item = Node<'o>> {
        self.nodes().filter(move |node| node.rule() == rule)
    }

    pub fn mentions(&self, name: &str) -> bool {
        self.root().names().any(|each| each == name)
    }

    pub fn mentions_outside(&self, node: Node, name: &str) -> bool {
        let count = |node: Node| node.names().filter(|each| *each == name).count();
        count(self.root()) > count(node)
    }

    /// At the top level.
    pub fn defines(&self, name: &str) -> bool {
        self.items().into_iter().any(|item| item.declared() == Some(name))
    }

    /// Every named function with a body, but for those inside others.
    pub fn functions(&self) -> Vec<Function> {
        let mut found = Vec::new();
        let mut waiting = vec![(self.root(), 0)];
        while let Some((node, depth)) = waiting.pop() {
            if node.is_function() {
                found.extend(Function::of(node));
            } else if depth < MAX_DEPTH {
                waiting.extend(node.parts().into_iter().rev().map(|child| (child, depth + 1)));
            }
        }
        found
    }
}
