//! What can go wrong, or needs a note.

mod error;

pub(crate) use error::Result;
pub use error::{Error, ErrorKind, Place};
