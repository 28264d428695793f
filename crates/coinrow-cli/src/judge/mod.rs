//! The judges' problems, and holding users' code to them.

mod approaches;
mod cases;
mod catalogue;
mod check;
mod describe;
pub mod format;
mod limits;
pub mod problem;
mod shrink;
mod test_set;
mod trial;

pub use crate::run::{Interrupted, Prepared, Program};
pub use approaches::defeated_by;
pub use catalogue::PROBLEMS;
pub use check::{Fault, Report, check, check_one};
pub use problem::Problem;
pub use test_set::test_set;
pub use trial::{Failure, Verdict};
