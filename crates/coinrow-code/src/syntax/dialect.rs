//! What a language supplies so that its code can be rewritten.

use std::ops::Range;

use super::node::Node;
use super::outline::Outline;
use super::splice::Wrap;

/// How a language spells what the copies need. The defaults are those of Java and C++.
pub(crate) trait Dialect: Sync {
    /// How code names a function of the recorder.
    fn recorder(&self, function: &str) -> String;

    /// Makes a call after a simple statement, and keeps the two one statement.
    fn then(&self, statement: Range<usize>, call: &str) -> Wrap;

    /// Logs the start of a function with this body, and declares its `frame`.
    fn enter(&self, body: Node, frame: &str, site: usize, parameters: &[String]) -> Wrap;

    /// Whether nothing inside this node may be edited: it wants constants, or holds no game.
    fn is_fixed(&self, node: Node) -> bool;

    fn vocabulary(&self) -> Vocabulary;

    /// Whether variables are declared with types, and an assignment is an expression.
    fn is_typed(&self) -> bool {
        true
    }

    /// What a copy needs before it can call the recorder.
    fn preamble(&self, _code: &Outline) -> Option<Wrap> {
        None
    }

    /// The code in a form that parses, with everything that is kept at its own offset.
    fn parsable(&self, code: &Outline) -> Outline {
        code.clone()
    }

    /// Logs an expression's value, and leaves it as it is.
    fn value(&self, frame: &str, site: usize, range: Range<usize>) -> Wrap {
        Wrap { range, open: format!("{}({frame}, {site}, (", self.recorder("value")), close: "))".into() }
    }

    /// The same for an index into `container`.
    fn key(&self, frame: &str, site: usize, range: Range<usize>, _container: Node) -> Wrap {
        self.value(frame, site, range)
    }

    /// Keeps a cache that this node puts on a function from hiding its calls.
    fn uncached(&self, _node: Node) -> Option<Wrap> {
        None
    }

    /// Whether a call of this name prints.
    fn is_printer(&self, name: &str) -> bool;

    fn and(&self) -> &'static str {
        "&&"
    }

    fn not(&self, operand: &str) -> String {
        format!("!{operand}")
    }

    /// What goes before `max` or `min` in this code.
    fn choice_prefix(&self, _code: &Outline) -> &'static str {
        ""
    }

    /// The start of an expression that is `value` if `test` holds, and else what follows.
    fn either(&self, test: &str, value: &str) -> String {
        format!("{test} ? ({value}) :")
    }

    /// What goes before an expression in brackets so that it can stand as a statement.
    fn discard(&self) -> String {
        String::new()
    }

    /// Whether a call may change a variable that it is given.
    fn may_change_arguments(&self, _code: &Outline, _function: &str) -> bool {
        false
    }

    /// The edits of this node that only this language has.
    fn edits(&self, _node: Node) -> Vec<Proposal> {
        Vec::new()
    }
}

/// How much an edit does. Where edits at several lines cure a fault, the least is the likeliest to undo the slip.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Genre {
    /// It puts one thing for another: an operator, a number, a name, a position or a direction.
    Replacement,
    /// It takes something away, swaps the sides of a `-`, or puts a coin for a number.
    Rearrangement,
    /// It brings in something that was not there.
    Addition,
}

/// New text for a part of one line of the code.
pub(crate) struct Proposal {
    pub genre: Genre,
    pub line: usize,
    pub span: Range<usize>,
    pub text: String,
    /// The expressions that a switched copy puts in the place of others, to the same effect.
    pub alternatives: Vec<Alternative>,
}

pub(crate) struct Alternative {
    pub host: Range<usize>,
    pub text: String,
    /// Whether the host stands as a statement.
    pub is_statement: bool,
}

impl Proposal {
    /// `text` in place of `part`, which is `host` or inside it. `None` if that part has several lines.
    ///
    /// The host is an expression that no operator outside it can take apart.
    pub fn within(host: Node, part: Node, genre: Genre, text: impl Into<String>) -> Option<Self> {
        let text = text.into();
        if part.line() != part.last_line() {
            return None;
        }
        // An alternative stands on one line.
        let comments = host.descendants().filter(|node| node.is_comment());
        let from_host = |node: Node| node.start() - host.start()..node.end() - host.start();
        let mut whole = super::blanked(host.text(), comments.map(from_host));
        whole.replace_range(from_host(part), &text);
        let alternative = Alternative::of(host, whole.replace("\\\n", " ").replace('\n', " "));
        Some(Self { genre, line: part.line(), span: part.range(), text, alternatives: vec![alternative] })
    }
}

impl Alternative {
    pub fn of(host: Node, text: String) -> Self {
        Self { host: host.range(), text, is_statement: false }
    }
}

/// The names that are harmless in one language.
pub(crate) struct Vocabulary {
    /// Between white space. They may stand anywhere.
    pub harmless: &'static str,
    /// Those that may stand only after a dot. Alone they are the system's, even if the code defines one too.
    pub members: &'static str,
    /// Whether a name that stands here is the code's own from then on.
    pub defines: fn(Node) -> bool,
    /// Whether a name that is not listed does no harm just here.
    pub excuses: fn(Node) -> bool,
}
