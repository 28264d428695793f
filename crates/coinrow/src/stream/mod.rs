//! Long rows, solved without being kept.

mod digest;
mod parallel;
mod running;

pub(crate) use digest::{Block, Digest};
pub(crate) use parallel::in_order;
pub(crate) use running::Running;
