//! How the judge reaches the user's code.

use std::time::Duration;

use crate::problems::Case;
use crate::trace::site::{Change, Recording};

/// Why a runner could not go on. It says nothing about the code.
pub type Stopped = Box<dyn std::error::Error + Send + Sync>;

/// The user's code, ready to run.
pub trait Runner {
    /// How the code takes its input.
    fn form(&self) -> Form;

    /// Runs the code on these cases in turn, from a fresh start.
    ///
    /// # Errors
    ///
    /// If it cannot be run at all, or the user interrupts.
    fn run(&self, cases: &[Case]) -> Result<Run, Stopped>;

    /// The same, without any checks of ours that slow the code or take up its stack.
    ///
    /// # Errors
    ///
    /// Those of [`Runner::run`].
    fn run_plainly(&self, cases: &[Case]) -> Result<Run, Stopped> {
        self.run(cases)
    }

    /// Runs a whole program on each input, by some means that is quicker than a fresh start and only
    /// nearly the same, if there is one. Gives the outputs, up to the first run that does not end well.
    /// No fault rests on them.
    ///
    /// # Errors
    ///
    /// Those of [`Runner::run`].
    fn run_each(&self, _inputs: &[&[Case]]) -> Result<Option<Vec<String>>, Stopped> {
        Ok(None)
    }

    /// Runs a copy of the code that logs what it does, if one can be made.
    ///
    /// # Errors
    ///
    /// If the user interrupts.
    fn record(&self, _case: &Case) -> Result<Option<Recording>, Stopped> {
        Ok(None)
    }

    /// The small changes that such a copy can be run with.
    fn changes(&self) -> &[Change] {
        &[]
    }

    /// Runs the copy afresh on each input, with the change that has that index, if any has. Gives the outputs,
    /// as far as it gets within the limit. A run that does not end well gives no right one.
    ///
    /// # Errors
    ///
    /// If the user interrupts.
    fn run_changed(&self, _runs: &[(usize, &[Case])], _limit: Duration) -> Result<Vec<String>, Stopped> {
        Ok(Vec::new())
    }

    /// Whether the code's text shows recursion, or a table that is filled from itself.
    fn may_search(&self) -> bool {
        false
    }

    /// The time limit, if the user chose one. A long one also lengthens the search for a cure.
    fn chosen_time_limit(&self) -> Option<Duration> {
        None
    }

    /// The time since any fixed moment.
    fn now(&self) -> Duration;
}

/// How the code takes its input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// It is called once for each case, and each answer is a line of the output.
    Function,
    /// It reads the cases as the judge writes them.
    Program,
}

/// What came of one run.
#[derive(Clone, Debug)]
pub struct Run {
    /// How it ended.
    pub exit: Exit,
    /// What it answered before that.
    pub output: String,
    /// The end of its error output.
    pub errors: String,
}

/// How a run ended.
#[derive(Clone, Debug)]
pub enum Exit {
    /// Normally.
    Done,
    /// With an exception, a signal or a failing exit code, as this describes.
    Crashed(String),
    /// It ran out of stack or memory, or may have, as this describes.
    Exhausted(String),
    /// It was stopped at this limit.
    TimedOut(Duration),
    /// It was stopped at this limit on its output, in MiB.
    Flooded(u64),
}
