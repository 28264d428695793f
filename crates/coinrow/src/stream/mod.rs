//! Long rows, solved without being kept: numbers in, a solution out. `solve::choose` says which
//! rules allow it.

mod coins;
mod digest;
mod file;
mod lane;
mod parallel;
mod running;
mod solved;
mod spool;

pub(crate) use coins::Coins;
pub(crate) use file::{BigFile, read_failed};
pub(crate) use lane::{BLOCK, Buffers, Distance, Lane};
pub(crate) use solved::Streamed;
