//! Reviews, tables, the opponent, greedy play, deals and periods: all on the solver, and none on
//! a particular method.

mod deal;
mod greedy;
mod line_values;
mod opponent;
mod period;
mod review;
mod table;

pub use opponent::Level;
pub use period::{Pattern, Period};
pub use review::{Continuation, Mistake, Review};
pub(crate) use table::Term;
pub use table::{Cell, Entry, Measure, Table};
