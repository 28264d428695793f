//! Which cases are tried, and the wrong approaches that they are aimed at.

mod approaches;
mod generator;
mod test_set;

pub use approaches::{Cause, defeated_by};
pub(crate) use approaches::{aimed_cases, explain};
pub(crate) use generator::{Generator, Shape};
pub use test_set::test_set;
