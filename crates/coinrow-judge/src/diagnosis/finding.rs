//! What a diagnosis finds, as values with their facts. `words` makes them sentences.

use std::collections::BTreeSet;

use coinrow::Move;
use serde::{Deserialize, Serialize};

use super::meaning::Meaning;
use crate::cases::Cause;

/// What is known of why the code fails.
#[derive(Debug, Default)]
pub(crate) struct Diagnosis {
    /// The known mistake that gives the same answers.
    pub cause: Option<Cause>,
    /// What a copy that logs showed, if one could be made.
    pub log: Option<Logged>,
    /// `None` if no line can be named with confidence.
    pub place: Option<Place>,
}

#[derive(Debug)]
pub(crate) enum Logged {
    NoTable,
    /// There is a table or a search, but no meaning convinced.
    UnknownTable,
    Table(Box<UsersTable>, Option<Box<Symptom>>),
}

/// Where the table first goes wrong, which may be some lines after the cause.
#[derive(Clone, Debug)]
pub(crate) struct Symptom {
    pub sign: Sign,
    /// Where the entry is written or read.
    pub line: usize,
    pub entry: WrongEntry,
    /// The lines that could have caused it directly.
    pub lines: BTreeSet<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Sign {
    /// It is wrong, though all that it read was right.
    WrongEntry,
    /// It is read before the loops at these lines have finished it.
    ReadEarly { loops: Vec<usize> },
    /// It is read, and the loops at these lines never reach it.
    Unwritten { loops: Vec<usize> },
    /// The answer is made from it, and it is not the whole row's.
    AnswersFromPart,
    /// The answer is made from it, and it is right.
    RightEntry,
}

/// The line at fault.
#[derive(Debug)]
pub(crate) struct Place {
    /// From 1, in the user's file.
    pub line: usize,
    pub kind: PlaceKind,
    /// Without its indent.
    pub text: String,
    pub cure: Option<Cure>,
}

/// What the line at fault does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PlaceKind {
    /// It spoils an entry.
    Entry,
    /// It reads one too early.
    Read,
    /// It makes the answer.
    Answer,
    /// All that is known is that a small change to it cures the fault.
    Change,
    /// It crashes.
    Crash,
}

/// An edit that makes the code right on the failing input, and on others.
#[derive(Debug)]
pub(crate) struct Cure {
    pub line: usize,
    /// That line, with the edit.
    pub text: String,
    pub other_cases: usize,
}

/// The user's table on the failing input.
#[derive(Debug)]
pub(crate) struct UsersTable {
    pub name: String,
    pub is_function: bool,
    /// What the code calls each index.
    pub labels: Vec<String>,
    pub meaning: Meaning,
    /// Whether no other meaning fits nearly as well.
    pub is_sure: bool,
    /// Its entries that stand for a position.
    pub cells: Vec<TableCell>,
}

/// One entry of the user's table, as the code writes such values.
#[derive(Clone, Debug)]
pub(crate) struct TableCell {
    /// Its indices.
    pub key: Vec<i64>,
    /// As in `dp[0][2]` or `best(0, 2, true)`.
    pub name: String,
    /// What the code has there.
    pub value: String,
    /// What it should have.
    pub right: String,
}

/// An entry, with what is true of its position.
#[derive(Clone, Debug)]
pub(crate) struct WrongEntry {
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
    pub limit: usize,
    pub best: Option<Move>,
    pub is_movers: bool,
    pub mover_wins: bool,
}

impl Diagnosis {
    pub fn table(&self) -> Option<&UsersTable> {
        if let Some(Logged::Table(table, _)) = &self.log { Some(table) } else { None }
    }

    pub fn symptom(&self) -> Option<&Symptom> {
        if let Some(Logged::Table(_, symptom)) = &self.log { symptom.as_deref() } else { None }
    }
}
