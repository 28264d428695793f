//! How a run ended.

use std::fmt;

use crate::runner::{Crash, CrashKind, Exit};
use crate::trial::Failure;

impl Failure {
    /// The answers, or how the run ended.
    pub fn got(&self) -> String {
        match &self.exit {
            Exit::Done => self.output.clone(),
            Exit::Crashed(crash) => crash.to_string(),
            Exit::TimedOut(limit) => format!("no answer within {} s", limit.as_secs_f64()),
            Exit::Flooded(limit) => format!("more output than the limit of {limit} MiB"),
        }
    }
}

impl fmt::Display for Crash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let what = match &self.kind {
            CrashKind::Reported(account) | CrashKind::Exhausted(account) | CrashKind::NoRoom(account) => {
                account
            }
            CrashKind::Uncaught(exception) => &format!("uncaught {exception}"),
            CrashKind::Assertion(condition) => &format!("assertion {condition}"),
            CrashKind::OutOfBounds => "out-of-bounds access",
            CrashKind::OutOfContainer => "out-of-bounds access to a container",
            CrashKind::StackOverflow => {
                "stack overflow: the recursion is endless or too deep, or a local array is too large"
            }
            CrashKind::OutOfMemory => "out of memory",
            CrashKind::UseAfterFree => "use of memory that is no longer there",
            CrashKind::DoubleFree => "memory freed twice",
            CrashKind::BadPointer => "a bad index or pointer",
            CrashKind::SegmentationFault => {
                "segmentation fault: a bad index or pointer, or endless recursion"
            }
            CrashKind::Arithmetic => "arithmetic fault, such as a division by zero",
            CrashKind::Aborted => "aborted",
            CrashKind::CalledExit => "exit was called",
        };
        match (&self.kind, self.line) {
            (CrashKind::CalledExit, Some(line)) => {
                write!(f, "{what} at line {line}; a function must return its answer")?
            }
            (_, Some(line)) => write!(f, "{what} at line {line}")?,
            (_, None) => f.write_str(what)?,
        }
        self.last_words.iter().try_for_each(|line| write!(f, "\n{line}"))
    }
}
