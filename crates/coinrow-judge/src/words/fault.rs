//! How a run ended.

use std::fmt;

use coinrow::{say, word};

use crate::runner::{Crash, CrashKind, Exit};
use crate::trial::Failure;

impl Failure {
    /// The answers, or how the run ended.
    pub fn got(&self) -> String {
        match &self.exit {
            Exit::Done => self.output.clone(),
            Exit::Crashed(crash) => crash.to_string(),
            Exit::TimedOut(limit) => say!("no answer within {seconds} s", seconds = limit.as_secs_f64()),
            Exit::Flooded(limit) => say!("more output than the limit of {limit} MiB", limit),
        }
    }
}

impl fmt::Display for Crash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let what = match &self.kind {
            CrashKind::Reported(account) | CrashKind::Exhausted(account) | CrashKind::NoRoom(account) => {
                account
            }
            CrashKind::Uncaught(exception) => &say!("uncaught {exception}", exception),
            CrashKind::Assertion(condition) => &say!("assertion {condition}", condition),
            CrashKind::OutOfBounds => word!("out-of-bounds access"),
            CrashKind::OutOfContainer => word!("out-of-bounds access to a container"),
            CrashKind::StackOverflow => {
                word!("stack overflow: the recursion is endless or too deep, or a local array is too large")
            }
            CrashKind::OutOfMemory => word!("out of memory"),
            CrashKind::UseAfterFree => word!("use of memory that is no longer there"),
            CrashKind::DoubleFree => word!("memory freed twice"),
            CrashKind::BadPointer => word!("a bad index or pointer"),
            CrashKind::SegmentationFault => {
                word!("segmentation fault: a bad index or pointer, or endless recursion")
            }
            CrashKind::Arithmetic => word!("arithmetic fault, such as a division by zero"),
            CrashKind::Aborted => word!("aborted"),
            CrashKind::CalledExit => word!("exit was called"),
        };
        match (&self.kind, self.line) {
            (CrashKind::CalledExit, Some(line)) => {
                f.write_str(&say!("{what} at line {line}; a function must return its answer", what, line))?
            }
            (_, Some(line)) => f.write_str(&say!("{what} at line {line}", what, line))?,
            (_, None) => f.write_str(what)?,
        }
        self.last_words.iter().try_for_each(|line| write!(f, "\n{line}"))
    }
}
