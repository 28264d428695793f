//! Which cases are tried, and the wrong approaches that they are aimed at.

mod approaches;
mod cause;
mod formulas;
mod generator;
mod groups;
mod players;
mod telling;
mod test_set;
mod validator;

pub use approaches::defeated_by;
pub(crate) use approaches::{Approach, Difference, Quantity, aimed_cases};
pub use cause::Cause;
pub(crate) use formulas::{coins, sum};
pub(crate) use generator::{Generator, Shape};
pub use groups::Groups;
pub(crate) use players::{Way, play, positions};
pub(crate) use telling::telling_cases;
pub use test_set::test_inputs;
pub use validator::ValidatorSettings;
