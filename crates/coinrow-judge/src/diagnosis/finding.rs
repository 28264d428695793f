//! What a diagnosis finds, as values with their facts. `words` makes them sentences.

use std::collections::BTreeSet;

use coinrow::{Game, Mistake, Move, Period, Review, Solution};
use coinrow_code::{Diff, Remedy};
use serde::{Deserialize, Serialize};

use super::meaning::Meaning;
use crate::cases::{Approach, Cause};
use crate::trial::Format;

/// What is known of why the code fails.
#[derive(Debug, Default)]
pub(crate) struct Diagnosis {
    pub idea: Option<Idea>,
    /// For a wrong answer to one case.
    pub parting: Option<Parting>,
    /// For a wrong answer that has moves.
    pub moves: Option<Moves>,
    /// Whether all else in such an answer is right.
    pub has_right_values: bool,
    /// What a copy that logs showed, if one could be made.
    pub log: Option<Logged>,
    /// `None` if no line can be named with confidence.
    pub place: Option<Place>,
    pub patch: Option<Patch>,
    /// What a table of that game must hold, as a recurrence.
    pub textbook: Option<coinrow::Table>,
}

/// The mistake, with what the experiment that showed it found. `inputs` is how many bore it out.
#[derive(Debug)]
pub(crate) enum Idea {
    Approach {
        approach: Approach,
        inputs: usize,
    },
    /// Every wrong answer favours first, and to turn a choice round mends the code.
    HelpedAtTimes,
    Constant {
        inputs: usize,
    },
    Format {
        format: Format,
        inputs: usize,
    },
    /// It is wrong only on up to `most` coins.
    SpecialCase {
        most: u64,
        inputs: usize,
    },
    /// All but the moves is right in every answer.
    OnlyMoves {
        inputs: usize,
    },
    Unsteady,
    KeptState,
    SharedEntry(SharedEntry),
    Repeats(Repeats),
    /// The first calls of a chain that does not end.
    Endless(Vec<String>),
    /// A count too large for any table, in a game that has this pattern.
    NeedsPeriod(Box<Period>),
    /// The repair that changed the answer says what was wrong.
    Repaired(Cause, Repaired),
}

/// What the moves in an answer come to.
#[derive(Debug)]
pub(crate) enum Moves {
    Perfect,
    /// From this position, they have a mistake.
    Mistaken(Game, Box<Review>),
    /// In this position, at this turn, no legal move follows: only these words, if any.
    Stuck {
        game: Game,
        turn: usize,
        words: String,
    },
}

/// An entry of a memo that one call stored, and another gave back.
#[derive(Clone, Debug)]
pub(crate) struct SharedEntry {
    pub memo: String,
    /// The first in which the calls differ.
    pub parameter: String,
    pub calls: [String; 2],
    /// Where it is read.
    pub line: usize,
}

/// A function that works far more often than the game has positions.
#[derive(Debug)]
pub(crate) struct Repeats {
    pub function: String,
    pub line: usize,
    pub coins: u64,
    pub calls: usize,
    pub positions: usize,
    pub waste: Waste,
}

#[derive(Debug)]
pub(crate) enum Waste {
    NothingStored,
    /// Its calls all differ, so they hold more than the position.
    Arguments,
    /// It finds a value that it has stored, and works it out again.
    Mark {
        memo: String,
        mark: i128,
    },
}

/// A repair that mended the failing input.
#[derive(Clone, Debug)]
pub(crate) struct Repaired {
    pub remedy: Remedy,
    pub line: usize,
    pub names: Vec<String>,
}

/// Edits with which the file has passed a whole fresh check.
#[derive(Debug)]
pub(crate) struct Patch {
    pub diff: Diff,
    /// The mended file.
    pub bytes: Vec<u8>,
    pub cases: usize,
    /// Whether that check passed it only on some of the inputs.
    pub is_partial: bool,
}

/// How the game that was answered wrongly really goes.
#[derive(Debug)]
pub(crate) struct Parting {
    pub game: Game,
    pub solution: Solution,
    pub is_against_greedy: bool,
    /// Whether the input gives how many coins there are, and no values.
    pub is_of_counts: bool,
    pub asks_margin: bool,
    /// The first few, and the best among them.
    pub openings: Vec<Opening>,
    pub has_more: bool,
    /// Whether the code is right on what each of those leaves.
    pub is_right_on_rest: bool,
    pub reach: Option<Reach>,
    pub pattern: Option<Pattern>,
    pub period: Option<Period>,
}

/// A first move, and how the game ends with best play after it.
#[derive(Debug)]
pub(crate) struct Opening {
    pub played: Move,
    pub leaves: Game,
    pub result: Solution,
}

/// Whether some play gives the code's answer.
#[derive(Debug)]
pub(crate) enum Reach {
    /// Each move with the position that it is made in.
    Play {
        moves: Vec<(Game, Move)>,
        mistake: Box<Mistake>,
    },
    NoPlay {
        is_sum: bool,
    },
}

/// Counts, each with whether first wins, and whether the code says so, if it says either.
pub(crate) type Pattern = Vec<(i64, bool, Option<bool>)>;

/// What the code's reads and results last came to, in some games.
#[derive(Debug, Default)]
pub(crate) struct Scores {
    pub games: Vec<Game>,
    /// For each place in the code, a value for each game.
    pub by_site: Vec<Vec<i128>>,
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
    /// It holds what the cause names.
    Cause,
    /// It crashes.
    Crash,
}

/// An edit that makes the code right on the failing input, and on others.
#[derive(Debug)]
pub(crate) struct Cure {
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

impl Idea {
    /// Whether it does without a search.
    pub fn is_a_shortcut(&self) -> bool {
        match self {
            Self::Approach { approach, .. } => approach.is_a_shortcut(),
            _ => matches!(self, Self::Constant { .. }),
        }
    }

    pub fn cause(&self) -> Option<Cause> {
        Some(match self {
            Self::Approach { approach, .. } => approach.cause(),
            Self::HelpedAtTimes => Cause::HelpfulOpponent,
            Self::Constant { .. } => Cause::Constant,
            Self::Format { .. } => Cause::OutputFormat,
            Self::SpecialCase { .. } => Cause::SpecialCase,
            Self::OnlyMoves { .. } => Cause::WrongMoves,
            Self::Unsteady => Cause::Unsteady,
            Self::KeptState => Cause::KeptState,
            Self::SharedEntry(_) => Cause::MemoKey,
            Self::Repeats(_) => Cause::NoMemo,
            Self::Endless(_) => Cause::EndlessRecursion,
            Self::NeedsPeriod(_) => return None,
            Self::Repaired(cause, _) => *cause,
        })
    }
}

impl Diagnosis {
    pub fn cause(&self) -> Option<Cause> {
        self.idea.as_ref()?.cause()
    }

    pub fn table(&self) -> Option<&UsersTable> {
        if let Some(Logged::Table(table, _)) = &self.log { Some(table) } else { None }
    }

    pub fn symptom(&self) -> Option<&Symptom> {
        if let Some(Logged::Table(_, symptom)) = &self.log { symptom.as_deref() } else { None }
    }
}
