//! The places in the user's code that a recorded copy logs. They are the same for every language.
//!
//! A line of the log is `FRAME SITE VALUE…`. A frame is one call of a function, or 0 for the top
//! level. A value is a whole number, `t` or `f`, or `_` for anything else; a pair gives two.

use std::rc::Rc;

use crate::runner::Run;

/// How many times a recorded copy logs any one site.
pub const MAX_VISITS: usize = 20_000;

/// One run of a recorded copy.
pub struct Recording {
    /// What it answered.
    pub run: Run,
    /// What it logged.
    pub log: String,
    /// The log names these by their index.
    pub sites: Rc<[Site]>,
}

/// A small change to one line, such as `min` for `max`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    /// From 1, in the user's file.
    pub line: usize,
    /// That line, as it is with the change.
    pub text: String,
}

/// A place in the code.
#[derive(Clone, Debug, Default)]
pub struct Site {
    /// From 1, in the user's file.
    pub line: usize,
    /// The line on which it ends.
    pub last_line: usize,
    /// What happens there.
    pub role: Role,
    /// The variable, table or function.
    pub name: String,
    /// The indices of a table's entry.
    pub keys: Vec<Key>,
    /// What the code calls those indices, or a function's parameters.
    pub labels: Vec<String>,
    /// The names that its value is made from.
    pub uses: Vec<String>,
    /// How that is made.
    pub made: Made,
    /// The expression as it is written.
    pub text: String,
    /// Whether its value goes on into a larger expression.
    pub is_inner: bool,
    /// The nearest test or loop round it.
    pub within: Option<usize>,
}

/// What happens at a site.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    /// An index, logged before the entry that it belongs to.
    #[default]
    Key,
    /// An entry is read.
    Read,
    /// A variable or an entry is given a value.
    Write,
    /// A function starts. Its values are its parameters.
    Enter,
    /// A function gives its result.
    Return,
    /// The condition of an `if`. Where it decides whether an entry is written, it names that entry.
    Test,
    /// One choice in an expression that runs over several lines.
    Operand,
    /// Something is printed.
    Print,
    /// The head of a loop, which is never logged.
    Loop,
}

/// Where an index comes from.
#[derive(Clone, Copy, Debug)]
pub enum Key {
    /// The latest values of this site.
    Logged(usize),
    /// The code itself, as in a list that is written out.
    Fixed(i64),
    /// The length of the list so far.
    Next,
}

/// How a value is made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Made {
    /// In any other way.
    #[default]
    Computed,
    /// It is one variable, entry or call.
    Copied,
    /// It is the same every time.
    Constant,
}
