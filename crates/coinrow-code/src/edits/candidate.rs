//! An edit, with what it takes to try it.

use crate::source::Edit;
use crate::syntax::{Alternative, Genre};

/// An edit that is worth trying.
pub struct Candidate {
    /// What it does to the file.
    pub edit: Edit,
    /// The one line that it changes, from 1.
    pub line: usize,
    /// The kind of slip that it undoes.
    pub genre: Genre,
    pub(super) alternatives: Vec<Alternative>,
}
