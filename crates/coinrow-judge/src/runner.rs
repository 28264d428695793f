//! All that the judge asks of a front end: build this text, and run it on these inputs.

use std::time::Duration;

use coinrow_code::{Language, Version};

use crate::problems::error::Stopped;

/// Makes text runnable.
pub trait Builder {
    /// It is given a solution as it was written, and later perhaps copies of that.
    ///
    /// # Errors
    ///
    /// If the tools cannot build it, which says nothing about the code, or the user interrupts.
    fn build(&self, version: &Version) -> Result<Built, Stopped>;
}

/// Code that can be run.
pub trait Program {
    /// Runs it on each input, each time from a fresh start.
    ///
    /// # Errors
    ///
    /// If it cannot be run at all, or the user interrupts.
    fn run(&self, inputs: &[Input], manner: Manner) -> Result<Vec<Run>, Stopped>;

    /// Sentences on what the front end has noticed in the runs so far.
    fn notes(&self) -> Vec<String> {
        Vec::new()
    }
}

/// What came of building.
pub enum Built {
    /// It can be run.
    Ready(Ready),
    /// It does not compile.
    Rejected {
        /// What the compiler said.
        complaint: String,
        /// The lines at which it found errors.
        lines: Vec<usize>,
        /// A sentence on what else may be to blame, such as the compiler's version.
        note: String,
    },
}

/// A program, and what its front end knows of it.
pub struct Ready {
    /// What runs it.
    pub program: Box<dyn Program>,
    /// How it takes its input.
    pub form: Form,
    /// How much can be asked of it.
    pub pace: Pace,
    /// Whether it can be run in the [`Manner::Quick`].
    pub has_restarts: bool,
    /// Whether it runs slower here than on a judge, so that its time says nothing against it.
    pub is_slowed: bool,
    /// The failures that may be the tools' doing.
    pub doubts: Vec<Doubt>,
    /// Sentences to go with a fault.
    pub warnings: Vec<String>,
    /// Sentences to go with a pass.
    pub caveats: Vec<String>,
}

/// How code takes its input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// It is called once for each line of the input, and each answer is a line of the output.
    Function,
    /// It reads the cases as the judge writes them.
    Program,
}

/// What a kind of code gets through in a few seconds. Budgets go by this, and never by the clock.
#[derive(Clone, Copy, Debug)]
pub struct Pace {
    /// Starts of a whole program.
    pub starts: usize,
    /// Entries of a table, in a thirtieth of that time.
    pub work: u64,
}

/// On the time for one case.
#[derive(Clone, Copy, Debug)]
pub struct TimeLimits {
    /// For one that any workable solution answers at once.
    pub small: Duration,
    /// For any other.
    pub large: Duration,
}

/// A failure that gives no verdict.
pub struct Doubt {
    /// Words in a runtime's account of a crash; `None` for any failure at all.
    pub sign: Option<&'static str>,
    /// What to tell the user.
    pub cure: String,
}

/// What one run is given.
#[derive(Clone, Debug)]
pub struct Input {
    /// What it reads.
    pub text: String,
    /// How many cases that holds.
    pub cases: usize,
    /// Whether any workable solution answers them at once.
    pub is_small: bool,
    /// For a switched copy.
    pub edit: Option<TriedEdit>,
}

/// The edits that a switched copy is to make.
#[derive(Clone, Debug)]
pub struct TriedEdit {
    /// Those of their switches.
    pub numbers: Vec<usize>,
    /// It fails once it has taken this many.
    pub steps: u64,
}

/// How to run code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    /// With any checks of ours, such as on bounds.
    Checked,
    /// Without those, since they slow the code and take up its stack.
    Plain,
    /// By some means that is quicker than a fresh start and only nearly the same. It may stop after
    /// any run that does not end well. No fault rests on such runs.
    Quick,
    /// Keeping what it prints beside its answers.
    ShowingPrints,
}

/// What came of one run.
#[derive(Clone, Debug, Default)]
pub struct Run {
    /// How it ended.
    pub exit: Exit,
    /// What it answered before that.
    pub output: String,
    /// The end of its error output.
    pub errors: String,
    /// A logging copy's log, or the prints that were to be shown.
    pub aside: String,
    /// Of the processor's time, where that is known.
    pub took: Duration,
}

/// How a run ended.
#[derive(Clone, Debug, Default)]
pub enum Exit {
    /// Normally.
    #[default]
    Done,
    /// With an exception, a signal or a failing exit code.
    Crashed(Crash),
    /// It was stopped at this limit.
    TimedOut(Duration),
    /// It was stopped at this limit on its output, in MiB.
    Flooded(u64),
}

/// What is known of a crash.
#[derive(Clone, Debug)]
pub struct Crash {
    /// What went wrong.
    pub kind: CrashKind,
    /// The user's line that was running.
    pub line: Option<usize>,
    /// The end of the error output, where no more is known.
    pub last_words: Vec<String>,
}

/// What went wrong in a crash. Any text is the runtime's own.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum CrashKind {
    Reported(String),
    /// Stack or memory ran out.
    Exhausted(String),
    /// The front end ran out of stack, memory or time that a judge has, and says so in these words.
    NoRoom(String),
    Uncaught(String),
    Assertion(String),
    OutOfBounds,
    OutOfContainer,
    StackOverflow,
    OutOfMemory,
    UseAfterFree,
    DoubleFree,
    BadPointer,
    /// Without a sanitizer, a bad pointer and a full stack look the same.
    SegmentationFault,
    Arithmetic,
    Aborted,
    CalledExit,
}

impl Ready {
    /// One of which nothing more is known.
    pub fn new(program: impl Program + 'static, form: Form, pace: Pace) -> Self {
        let (doubts, warnings, caveats) = Default::default();
        Self {
            program: Box::new(program),
            form,
            pace,
            has_restarts: false,
            is_slowed: false,
            doubts,
            warnings,
            caveats,
        }
    }
}

impl Pace {
    /// Of a command, which may be in any language.
    pub const UNKNOWN: Self = Self { starts: 300, work: 20_000 };

    /// Of code in this language.
    pub fn of(language: Language) -> Self {
        match language {
            Language::Java => Self { starts: 60, work: 1_500_000 },
            Language::Python => Self { starts: 150, work: 20_000 },
            Language::JavaScript | Language::TypeScript => Self { starts: 100, work: 500_000 },
            Language::C | Language::Cpp | Language::Go | Language::Rust => {
                Self { starts: 1_200, work: 1_000_000 }
            }
        }
    }
}

impl TimeLimits {
    /// Of a command, which may be in any language.
    pub const UNKNOWN: Self = Self::in_seconds(8, 60);

    const fn in_seconds(small: u64, large: u64) -> Self {
        Self { small: Duration::from_secs(small), large: Duration::from_secs(large) }
    }

    /// Of code in this language.
    pub fn of(language: Language) -> Self {
        match language {
            Language::C | Language::Cpp | Language::Rust => Self::in_seconds(3, 10),
            Language::Java | Language::JavaScript | Language::TypeScript | Language::Go => {
                Self::in_seconds(5, 15)
            }
            Language::Python => Self::in_seconds(8, 60),
        }
    }

    /// One limit for cases of any size.
    pub fn both(limit: Duration) -> Self {
        Self { small: limit, large: limit }
    }

    /// A function has it for each answer, and a program for all of its input.
    pub fn for_input(self, input: &Input, form: Form) -> Duration {
        let Self { small, large } = self;
        match form {
            _ if !input.is_small => large,
            Form::Function => small,
            Form::Program => (small + small * (input.cases as u32 - 1) / 4).min(large),
        }
    }
}

impl TriedEdit {
    /// What the copy reads to learn it.
    pub fn file(&self) -> String {
        format!(
            "{}{}\n",
            self.steps,
            self.numbers.iter().map(|number| format!(" {number}")).collect::<String>()
        )
    }
}

impl Crash {
    /// One with no last words.
    pub fn new(kind: CrashKind, line: Option<usize>) -> Self {
        Self { kind, line, last_words: Vec::new() }
    }

    /// Whether stack or memory ran out, or may have.
    pub(crate) fn is_exhaustion(&self) -> bool {
        use CrashKind::{Exhausted, NoRoom, OutOfMemory, SegmentationFault, StackOverflow};
        matches!(self.kind, Exhausted(_) | NoRoom(_) | StackOverflow | OutOfMemory | SegmentationFault)
    }
}

impl CrashKind {
    /// From a harness's or a runtime's account, such as `IndexError: list index out of range`.
    pub fn reported(account: &str) -> Self {
        /// How the runtimes say that stack or memory ran out.
        #[rustfmt::skip]
        const EXHAUSTED: [&str; 12] = [
            "StackOverflowError", "MemoryError", "RecursionError", "maximum recursion depth", "stack overflow",
            "overflowed its stack", "Maximum call stack", "out of memory", "bad_alloc", "memory allocation of",
            "rss limit", "SIGKILL",
        ];
        if account == "exit" {
            Self::CalledExit
        } else if EXHAUSTED.iter().any(|words| account.contains(words)) {
            Self::Exhausted(account.into())
        } else {
            Self::Reported(account.into())
        }
    }
}

impl Doubt {
    pub(crate) fn covers(&self, exit: &Exit) -> bool {
        let Some(sign) = self.sign else { return true };
        let Exit::Crashed(crash) = exit else { return false };
        let is_in_account = matches!(&crash.kind, CrashKind::Reported(account) | CrashKind::Exhausted(account) if account.contains(sign));
        is_in_account || crash.last_words.iter().any(|line| line.contains(sign))
    }
}
