//! The judges' problems, and holding users' code to them: the engine of `coinrow check`, `judge`,
//! `gen` and `grade`. It starts no process and reads no clock; a [`Runner`] does both.
//!
//! It is a part of the command, and changes with it. Programs should use the command's JSON, or the
//! `coinrow` library.

#[path = "cases/generator.rs"]
mod cases;
#[path = "cases/approaches.rs"]
mod causes;
mod check;
#[path = "problems/error.rs"]
mod message;
mod problems;
mod runner;
mod shrink;
#[path = "cases/test_set.rs"]
mod test_set;
#[cfg(test)]
mod testing;
mod trace;
mod trial;
mod words;

pub use causes::{Cause, defeated_by};
pub use check::{Fault, Report, check, check_one, grade, graded_cases};
pub use message::{Error, Note};
pub use problems::{Asked, Case, Given, Problem};
pub use runner::{Exit, Form, Run, Runner, Stopped};
pub use test_set::test_set;
pub use trace::finding::{Blame, TableCell, Trace, UsersTable, WrongEntry};
pub use trace::site::{Change, Key, MAX_VISITS, Made, Recording, Role, Site};
pub use trial::{Failure, Verdict};
