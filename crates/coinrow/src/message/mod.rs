//! What can go wrong, or needs a note, as values with their facts. `words` makes them sentences.

// Many of them come from the reader alone.
#![cfg_attr(not(feature = "read"), allow(dead_code, unused_imports))]

mod blame;
mod cause;
mod error;
mod input;
mod note;
mod setting;

pub(crate) use cause::{BadMove, BadRules, Cause, IoFailure, Job, Limit, MoveFlaw, Obstacle, Series};
pub(crate) use error::Result;
pub use error::{Error, ErrorKind, Place};
pub(crate) use input::{Advice, BadInput, ColumnName, Preview, Way};
pub use note::Note;
pub(crate) use note::Remark;
pub use setting::Setting;
