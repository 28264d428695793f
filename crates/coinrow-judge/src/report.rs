//! What a check found, as values with their facts. `words` and `json` render it.

use std::time::Duration;

use coinrow::{Extras, Game, Move, Solution};

use crate::diagnosis::finding::Diagnosis;
use crate::problems::error::Result;
use crate::problems::{Case, Problem, Widening};
use crate::trial::{Failure, Missing, Verdict};

const MOVES_SHOWN: usize = 10;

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
    Parity { even_len: bool, odd_sum: bool },
    SignsUpTo(i64),
}

/// A failure that counts.
#[derive(Debug)]
pub(crate) struct Fault {
    /// The smallest that was found.
    pub failure: Failure,
    /// Its cases, as the judge writes them.
    pub input: String,
    pub best_play: Option<BestPlay>,
    pub diagnosis: Diagnosis,
}

/// How the game that was answered wrongly really goes.
#[derive(Debug)]
pub(crate) struct BestPlay {
    pub game: Game,
    pub solution: Solution,
    pub is_against_greedy: bool,
    /// The first few, each with the position that it is made in.
    pub moves: Vec<(Game, Move)>,
    pub goes_on: bool,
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

    /// The cases of that input.
    pub fn failing_cases(&self) -> Option<&[Case]> {
        if let Finding::Fault(fault) = &self.finding { Some(&fault.failure.cases) } else { None }
    }
}

impl Fault {
    pub fn new(problem: &Problem, failure: Failure, diagnosis: Diagnosis) -> Result<Self> {
        let best_play = failure.game_at_fault(problem)?.and_then(|game| BestPlay::new(problem, game).ok());
        Ok(Self { input: problem.render(&failure.cases), failure, best_play, diagnosis })
    }
}

impl BestPlay {
    fn new(problem: &Problem, game: Game) -> Result<Self> {
        let (mut moves, mut now) = (Vec::new(), game.clone());
        while moves.len() < MOVES_SHOWN
            && let Some(best) = problem.solve(&now, Extras::default())?.best_move()
        {
            moves.push((now.clone(), best));
            now.play(best)?;
        }
        Ok(Self {
            solution: problem.solve(&game, Extras::default())?,
            game,
            is_against_greedy: problem.against_greedy,
            moves,
            goes_on: !now.is_over(),
        })
    }
}
