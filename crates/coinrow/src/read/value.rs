//! A row or a single number, and how it was written.

use super::row::Row;
use crate::message::{BadInput, Error, Note, Place, Result};

pub(super) struct Value {
    pub form: Form,
    pub start: Place,
    pub end: Place,
    /// Several for a list of lists, and never none.
    pub rows: Vec<Row>,
    /// What stands between its numbers, if not spaces and line breaks: a separator, or a tab.
    pub separator: Option<char>,
    /// To give should it turn out to be the coins, since a title or another field may hold anything.
    pub flaw: Option<Error>,
    pub note: Option<Box<Note>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    /// Bare numbers on one line, or on lines that end in commas.
    Line,
    /// Bare numbers, one to a line.
    Column,
    /// Bare numbers under their count.
    Counted,
    /// Bare numbers that go on, for no reason that they show, at this place.
    Wrapped(Place),
    /// Single numbers that each have a label, a bullet or a record.
    Cells,
    /// Numbers straight inside round brackets, which may be a call's arguments or a count.
    Round,
    List,
}

impl Value {
    pub fn new(form: Form, start: Place, row: Row) -> Self {
        Self { form, start, end: start, rows: vec![row], separator: None, flaw: None, note: None }
    }

    pub fn len(&self) -> u64 {
        self.rows.iter().map(Row::len).sum()
    }

    pub fn is_list(&self) -> bool {
        matches!(self.form, Form::List | Form::Round)
    }

    /// Whether it is one number, and no list of one.
    pub fn is_single(&self) -> bool {
        !self.is_list() && self.form != Form::Counted && self.len() == 1
    }

    pub fn check(&mut self) -> Result<()> {
        self.flaw.take().map_or(Ok(()), Err)
    }

    /// Makes a later value's coins part of its last row.
    pub fn append(&mut self, later: Self) {
        let (place, joint) = (later.start, self.rows.len());
        self.add_rows(later);
        for row in self.rows.split_off(joint) {
            if let Err(error) = self.rows[joint - 1].append(row) {
                self.flaw.get_or_insert(error.at(place));
            }
        }
    }

    /// Makes a later list a further row of its game.
    pub fn add_list(&mut self, later: Self) {
        if later.rows.len() > 1 {
            self.flaw.get_or_insert(BadInput::NestedRows.at(later.start));
        }
        self.form = Form::List;
        self.add_rows(later);
    }

    fn add_rows(&mut self, mut later: Self) {
        self.rows.append(&mut later.rows);
        (self.end, self.flaw) = (later.end, self.flaw.take().or(later.flaw));
    }
}
