//! The judges' problems, and holding users' code to them: the engine of `coinrow check`, `judge`,
//! `gen` and `grade`. It starts no process and reads no clock. A front end builds text and runs it on
//! inputs, as a [`Builder`] and a [`Program`], and gets a [`Report`].
//!
//! It is a part of the command, and changes with it. Programs should use the command's JSON, or the
//! `coinrow` library.

mod cases;
mod catalog;
mod check;
mod diagnosis;
pub mod html;
pub mod json;
mod problems;
mod report;
mod runner;
mod shrink;
mod trial;
pub mod words;

pub use cases::{Cause, Groups, ValidatorSettings, defeated_by, test_inputs};
pub use catalog::{MAX_PROBLEM_BYTES, Shown, Variation, is_problem_file};
pub use check::{GroupMark, Judged, Quiz, Solution, check, check_answers, check_input, grade, solutions};
pub use diagnosis::Stage;
pub use diagnosis::finding::PlaceKind;
pub use problems::error::{Error, Stopped};
pub use problems::{Asked, Case, GROUPS, Problem};
pub use report::{Note, Report};
pub use runner::{
    Builder, Built, Crash, CrashKind, Doubt, Exit, Form, Input, Manner, Pace, Program, Ready, Run,
    TimeLimits, TriedEdit,
};
pub use trial::Verdict;
