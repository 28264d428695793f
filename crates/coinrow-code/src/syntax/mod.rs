//! Syntax trees in terms that all the languages share, and ways to put text round their parts.

mod dialect;
pub(crate) mod expressions;
mod function;
mod grammar;
mod node;
mod outline;
mod splice;

pub use dialect::Genre;
pub(crate) use dialect::{Alternative, Dialect, Proposal, Vocabulary};
pub use function::Function;
pub(crate) use grammar::{Grammar, Kind};
pub(crate) use node::Node;
pub(crate) use outline::Outline;
pub(crate) use splice::{Wrap, blanked, spliced};
