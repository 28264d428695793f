//! What a trace finds, as values with their facts. `words` makes them sentences.

use coinrow::Move;

use super::meaning::Meaning;

/// What a recorded copy showed about a wrong answer.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Trace {
    /// `None` if no meaning convinced.
    pub table: Option<UsersTable>,
    /// `None` if no line can be named with confidence.
    pub blame: Option<Blame>,
    /// If no line can be named: where the first wrong entry shows, which may be after its cause.
    pub symptom: Option<Blame>,
    /// Whether the code has a table or a search, recognised or not.
    pub has_table: bool,
}

/// The user's table on the failing input.
#[derive(Debug)]
pub struct UsersTable {
    pub(crate) name: String,
    pub(crate) is_function: bool,
    /// What the code calls each index.
    pub(crate) labels: Vec<String>,
    pub(crate) meaning: Meaning,
    /// Whether no other meaning fits nearly as well.
    pub(crate) is_sure: bool,
    /// Its entries that stand for a position.
    pub cells: Vec<TableCell>,
}

/// One entry of the user's table, as the code writes such values.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TableCell {
    /// Its indices.
    pub key: Vec<i64>,
    /// As in `dp[0][2]` or `best(0, 2, true)`.
    pub name: String,
    /// What the code has there.
    pub value: String,
    /// What it should have.
    pub right: String,
}

/// The line at fault.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Blame {
    /// From 1, in the user's file.
    pub line: usize,
    /// Those that are worth quoting with it, in order, and it among them.
    pub lines: Vec<usize>,
    pub(crate) flaw: Flaw,
    /// The line that gave the entry its value, if one did.
    pub(crate) written_at: Option<usize>,
    /// Whether the line works on values that other lines make, so that the fault may be theirs.
    pub(crate) leans_on_others: bool,
    /// The entry that shows it.
    pub entry: Option<WrongEntry>,
}

impl Blame {
    /// The line with the change that cures the fault, if that is how it was found.
    pub fn changed(&self) -> Option<&str> {
        if let Flaw::Mended { text, .. } = &self.flaw { Some(text) } else { None }
    }
}

/// An entry, with what is true of its position.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct WrongEntry {
    /// As in `dp[0][2]`.
    pub name: String,
    /// Empty in `last-coin`.
    pub coins: Vec<i64>,
    /// How many coins it stands for.
    pub count: usize,
    /// What the code has there.
    pub value: String,
    /// What it should have; `None` if two meanings disagree.
    pub right: Option<String>,
    pub(crate) limit: usize,
    pub(crate) best: Option<Move>,
    pub(crate) is_movers: bool,
    pub(crate) mover_wins: bool,
}

/// What is wrong at the line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    /// It gives the entry a wrong value, from right ones.
    Value,
    /// It reads the entry of a position that play cannot reach.
    StrayRead,
    /// It never tries the best move.
    SkipsMove,
    /// It tries a move that the rules forbid.
    IllegalMove,
    /// It sends a position to a base case that fits only smaller ones.
    BaseTooWide,
    /// It starts a maximum or a minimum at a value that no move gives.
    Start,
    /// It takes a value from a memo that holds none for that position.
    Recalls,
    /// It takes a memo's starting value for a result, at the first call.
    EmptyMemo,
    /// It reads the entry before the loops at these lines have finished it.
    ReadsEarly { loops: Vec<usize> },
    /// It reads the entry, which the loops at these lines never reach.
    ReadsUnwritten { loops: Vec<usize> },
    /// It makes a wrong answer from a right entry.
    Answer,
    /// It makes the answer from the entry of another position than the whole row.
    AnswersFromOther,
    /// It makes this variable, which goes into the answer and is not the sum of the row.
    AnswerInput { name: String, value: i128, sum: i128 },
    /// It answers without the table.
    Shortcut,
    /// With this text in its place, the code is right on the failing input and on so many others.
    Mended { text: String, cases: usize },
}

/// A site and what is wrong there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Suspect {
    pub site: usize,
    pub flaw: Flaw,
}
