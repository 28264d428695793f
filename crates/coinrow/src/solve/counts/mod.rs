//! Methods for `last-coin`, where only the counts matter.

mod cycle;
mod fibonacci;
mod grundy;
mod sieve;
mod sum;
mod values;

pub(crate) use cycle::{CountTable, Cycle, Sequence};
pub(super) use fibonacci::Fibonacci;
pub(crate) use grundy::GrundyValues;
pub(crate) use sieve::Wins;
pub(super) use sum::CountSum;
pub(crate) use values::Values;
