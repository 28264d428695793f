//! What a check found, as values with their facts. `words` and `json` render it.

use std::time::Duration;

use coinrow::Game;
use coinrow_code::Fate;

use crate::diagnosis::finding::{Diagnosis, Patch};
use crate::problems::{Case, Problem, Widening};
use crate::trial::{Failure, Missing, Verdict};

/// What came of checking one solution.
#[derive(Debug)]
pub struct Report {
    /// The problem's id.
    pub problem: String,
    /// How many were run, not counting shrinking.
    pub cases: usize,
    /// What else its author should know.
    pub notes: Vec<Note>,
    /// The command that shows a fault again. Only a front end can know it.
    pub replay: Option<String>,
    /// Whether it is to name the lines of a patch, and not show that.
    pub holds_patch_back: bool,
    pub(crate) finding: Finding,
    /// With a pass: the inputs that it holds for, if others that the judge may give have failed.
    pub(crate) passed_only: Option<Part>,
    /// What the code printed, on an input that was given.
    pub(crate) prints: String,
}

#[derive(Debug)]
pub(crate) enum Finding {
    Passed(Coverage),
    CompileError(String),
    Fault(Box<Fault>),
}

/// Where a check looked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Coverage {
    OneInput,
    WithinLimits,
    BeyondLimits,
}

/// Some of the inputs that a judge may give.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Part {
    Parity {
        even_len: bool,
        odd_sum: bool,
    },
    SignsUpTo(i64),
    /// Those that the front end has room for.
    WithRoom,
}

/// A failure that counts.
#[derive(Debug)]
pub(crate) struct Fault {
    /// The smallest that was found.
    pub failure: Failure,
    /// Its cases, as the judge writes them.
    pub input: String,
    pub diagnosis: Diagnosis,
}

/// Something that a check found, and that is no fault. It displays as one sentence.
#[derive(Clone, Debug)]
pub struct Note(pub(crate) Remark);

#[derive(Clone, Debug)]
pub(crate) enum Remark {
    /// In a front end's words.
    FromTools(String),
    NamesLocalFile {
        line: usize,
        name: String,
    },
    DiffersOnDraws {
        win: String,
        loss: String,
    },
    ShrinkingCutShort,
    NoRoom {
        got: String,
    },
    RestsOnToldAnswers,
    TooSlowToFinish,
    GradingCutShort {
        left: usize,
    },
    LimitsAreOurs(Box<Problem>),
    GivenOutsideLimits,
    FirstAlwaysWins,
    NoAnswer(Missing),
    FarOverTime {
        took: Duration,
        allowed: u64,
    },
    GrowsTooFast {
        factor: f64,
        allowed: f64,
    },
    Fails {
        circumstances: Circumstances,
        input: String,
        failure: Failure,
    },
}

/// Why a failure is no fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Circumstances {
    LargerThanTested,
    Unconfirmed,
    Disputed,
    Beyond(Widening),
}

impl Report {
    /// What it makes of the code.
    pub fn verdict(&self) -> Verdict {
        match &self.finding {
            Finding::Passed(_) => Verdict::Passed,
            Finding::CompileError(_) => Verdict::CompileError,
            Finding::Fault(fault) => fault.failure.verdict(),
        }
    }

    /// The smallest input that the code fails on, as the judge writes it.
    pub fn failing_input(&self) -> Option<&str> {
        if let Finding::Fault(fault) = &self.finding { Some(&fault.input) } else { None }
    }

    /// The file with its patch, if one has been proved.
    pub fn mended_file(&self) -> Option<&[u8]> {
        if let Finding::Fault(fault) = &self.finding {
            Some(&fault.diagnosis.patch.as_ref()?.bytes)
        } else {
            None
        }
    }

    pub(crate) fn shown_patch(&self) -> Option<&Patch> {
        match &self.finding {
            Finding::Fault(fault) if !self.holds_patch_back => fault.diagnosis.patch.as_ref(),
            _ => None,
        }
    }

    /// The lines that its patch changes, or else the line at fault.
    pub fn lines_at_fault(&self) -> Vec<usize> {
        let Finding::Fault(fault) = &self.finding else { return Vec::new() };
        let patched = fault.diagnosis.patch.iter().flat_map(|patch| &patch.diff.lines);
        let mut lines: Vec<_> =
            patched.filter(|line| line.fate == Fate::Removed).map(|line| line.number).collect();
        if lines.is_empty() {
            lines.extend(fault.diagnosis.place.as_ref().map(|place| place.line));
        }
        lines
    }

    /// The game that the code fails on.
    pub fn failing_game(&self, problem: &Problem) -> Option<Game> {
        if let Finding::Fault(fault) = &self.finding {
            fault.failure.game_at_fault(problem).ok()?
        } else {
            None
        }
    }

    /// The cases of that input.
    pub fn failing_cases(&self) -> Option<&[Case]> {
        if let Finding::Fault(fault) = &self.finding { Some(&fault.failure.cases) } else { None }
    }
}
