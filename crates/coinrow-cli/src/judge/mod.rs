//! The judges' problems, and holding users' code to them.

mod approaches;
mod cases;
mod catalogue;
mod check;
mod describe;
mod format;
mod limits;
mod problem;
mod run;
mod shrink;
mod test_set;
mod trial;

pub use approaches::defeated_by;
pub use catalogue::PROBLEMS;
pub use check::{Fault, Report, check, check_one};
pub use problem::Problem;
pub use run::{Interrupted, Prepared, Program};
pub use test_set::test_set;
pub use trial::{Failure, Verdict};
