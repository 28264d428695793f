//! A run that went wrong, and the verdicts.

use coinrow::Game;
use coinrow::noted;
use serde::{Deserialize, Serialize};

use crate::problems::error::Result;
use crate::problems::{Case, Problem};
use crate::runner::{Crash, CrashKind, Exit};

/// What a check makes of the code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// No fault was found.
    Passed,
    /// It gives a wrong answer, or endless output.
    WrongAnswer,
    /// It ends with an exception, a signal or a failing exit code.
    Crash,
    /// It does not answer in time.
    Timeout,
    /// It does not compile.
    CompileError,
    /// In `grade`: it could not be run, which says nothing about it.
    NotRun,
}

/// A run that went wrong.
#[derive(Clone, Debug)]
pub(crate) struct Failure {
    /// What it was given.
    pub cases: Vec<Case>,
    /// The right answers, a line for each case.
    pub expected: String,
    /// The end of the code's error output.
    pub errors: String,
    /// `Done` if a wrong answer came first.
    pub exit: Exit,
    pub output: String,
    /// The first case without a right answer.
    pub index: usize,
}

impl Verdict {
    /// As JSON has it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Passed => noted!("passed"),
            Self::WrongAnswer => noted!("wrong-answer"),
            Self::Crash => noted!("crash"),
            Self::Timeout => noted!("timeout"),
            Self::CompileError => noted!("compile-error"),
            Self::NotRun => noted!("not-run"),
        }
    }
}

impl Failure {
    /// How it went wrong.
    pub fn verdict(&self) -> Verdict {
        match self.exit {
            Exit::Done | Exit::Flooded(_) => Verdict::WrongAnswer,
            Exit::Crashed(_) => Verdict::Crash,
            Exit::TimedOut(_) => Verdict::Timeout,
        }
    }

    /// Whether the code ran out of time, stack or memory.
    pub fn ran_out(&self) -> bool {
        matches!(self.exit, Exit::TimedOut(_)) || self.is_exhausted()
    }

    /// Whether only the code can be to blame, and not the machine or our checks.
    pub fn is_codes_own(&self) -> bool {
        match &self.exit {
            Exit::Done | Exit::Flooded(_) => true,
            Exit::Crashed(crash) => crash.line.is_some() && !crash.is_exhaustion(),
            Exit::TimedOut(_) => false,
        }
    }

    /// Whether it ran out of stack or memory.
    pub fn is_exhausted(&self) -> bool {
        matches!(&self.exit, Exit::Crashed(crash) if crash.is_exhaustion())
    }

    /// Whether it met a limit of the front end's, which a judge does not have.
    pub fn lacks_room(&self) -> bool {
        matches!(self.exit, Exit::Crashed(Crash { kind: CrashKind::NoRoom(_), .. }))
    }

    /// The first case without a right answer.
    pub fn case_at_fault(&self) -> &Case {
        &self.cases[self.index]
    }

    /// As if that case had been the only one.
    pub fn alone(&self) -> Self {
        Self { cases: vec![self.case_at_fault().clone()], index: 0, ..self.clone() }
    }

    /// The game that was answered wrongly, or the last one that was asked about.
    pub fn game_at_fault(&self, problem: &Problem) -> Result<Option<Game>> {
        let agreeing = self
            .expected
            .chars()
            .zip(self.output.chars())
            .take_while(|(expected, got)| expected == got)
            .count();
        problem.games(&self.cases[self.index])?.take(agreeing + 1).last().transpose()
    }
}
