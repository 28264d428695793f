//! Methods for `last-coin`, where only the counts matter.

mod cycle;
mod divisors;
mod fibonacci;
mod grundy;
mod mirror;
mod rows;
mod sieve;
mod splits;
mod sum;
mod values;

pub(crate) use cycle::{CountTable, Cycle, Sequence};
pub(crate) use divisors::MisereDivisors;
pub(super) use fibonacci::Fibonacci;
pub(crate) use grundy::GrundyValues;
pub(super) use mirror::Mirror;
pub(crate) use sieve::Wins;
pub(crate) use splits::Splits;
pub(super) use sum::CountSum;
pub(crate) use values::Values;
