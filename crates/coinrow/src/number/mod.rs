//! Exact numbers, read and written.

// Without the reader, only a line's values are parsed.
#![cfg_attr(not(feature = "read"), allow(dead_code, unused_imports))]

mod amount;
mod fold;
mod grouped;
mod parse;
mod unit;

pub use amount::Amount;
pub(crate) use amount::MAX_PLACES;
pub use fold::plain_character;
pub(crate) use grouped::{Mark, is_grouped, mark_among, parse_cell, shown_mark};
pub(crate) use parse::{Flaw, Number, parse};
pub(crate) use unit::Unit;
