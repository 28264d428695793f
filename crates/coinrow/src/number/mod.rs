//! Exact numbers, read and written.

mod amount;

pub use amount::Amount;
pub(crate) use amount::MAX_PLACES;
