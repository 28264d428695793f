//! A value: a row, a single number or a piece of text, with its label and how it was written.

use std::collections::BTreeMap;

use super::ledger::Ledger;
use super::row::Row;
use super::vocabulary::Label;
use crate::message::{BadInput, Error, Place, Result};

pub(super) struct Value {
    pub label: Label,
    pub form: Form,
    /// The place of its entry in the ledger.
    pub start: Place,
    pub end: Place,
    /// Several for a list of lists, and never none.
    pub rows: Vec<Row>,
    /// How many records a field was gathered from.
    pub records: u64,
    /// What stands after its first number: a separator, or a tab.
    pub separator: Option<char>,
    /// Whether its first number is also the count of the rest.
    pub may_be_counted: bool,
    /// The error to give should it turn out to be coins, since a title or another field may hold anything.
    pub flaw: Option<Error>,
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
    /// Bare numbers on lines that are numbered from this index.
    Numbered(u64),
    List,
    /// One number in round brackets: a coin as `play` draws it, or an accountant's negative.
    Circled,
    /// Text, or the single values of several records.
    Field,
}

impl Value {
    pub fn new(form: Form, start: Place, row: Row) -> Self {
        let (label, separator, may_be_counted, flaw) = Default::default();
        Self { label, form, start, end: start, rows: vec![row], records: 1, separator, may_be_counted, flaw }
    }

    pub fn len(&self) -> u64 {
        self.rows.iter().map(Row::len).sum()
    }

    /// Whether it is a row in its own right, and not a single number or a field.
    pub fn is_row(&self) -> bool {
        self.is_list() || (self.form != Form::Field && self.len() > 1)
    }

    pub fn is_list(&self) -> bool {
        matches!(self.form, Form::List | Form::Circled)
    }

    /// Whether brackets or a label show where it ends.
    pub fn is_marked(&self) -> bool {
        self.is_list() || !self.label.is_empty()
    }

    pub fn check(&mut self) -> Result<()> {
        self.flaw.take().map_or(Ok(()), Err)
    }

    /// Makes a later value's coins part of its last row.
    pub fn append(&mut self, later: Self, ledger: &mut Ledger) {
        let (place, joint) = (later.start, self.rows.len());
        self.add_rows(later, ledger);
        for row in self.rows.split_off(joint) {
            if let Err(error) = self.rows[joint - 1].append(row) {
                self.flaw.get_or_insert(error.at(place));
            }
        }
    }

    pub fn add_rows(&mut self, mut later: Self, ledger: &mut Ledger) {
        ledger.join(self.start, later.start);
        self.rows.append(&mut later.rows);
        (self.end, self.flaw) = (later.end, self.flaw.take().or(later.flaw));
    }
}

/// Lists side by side are the rows of one game, and circled numbers are its coins.
pub(super) fn side_by_side(mut lists: Vec<Value>, ledger: &mut Ledger) -> Result<Value> {
    if let Some(nested) = lists.iter().find(|list| list.rows.len() > 1) {
        return Err(BadInput::NestedRows.at(nested.start));
    }
    let join =
        if lists.iter().all(|list| list.form == Form::Circled) { Value::append } else { Value::add_rows };
    let mut game = Value { form: Form::List, ..lists.remove(0) };
    lists.into_iter().for_each(|list| join(&mut game, list, ledger));
    Ok(game)
}

/// Single values by their label. Those with the same label make a field, as in records.
#[derive(Default)]
pub(super) struct Singles(pub BTreeMap<Label, Value>);

impl Singles {
    pub fn add(&mut self, single: Value, ledger: &mut Ledger) {
        let Some(field) = self.0.get_mut(&single.label) else {
            self.0.insert(single.label.clone(), single);
            return;
        };
        if single.label.is_empty() {
            field.flaw.get_or_insert_with(|| BadInput::OneRowOrTwo.at(single.start));
        }
        (field.form, field.records) = (Form::Field, field.records + single.records);
        field.append(single, ledger);
    }

    /// The number without a label, if there is one.
    pub fn bare(&self) -> Option<&Value> {
        self.0.get(&Label::default())
    }

    pub fn start(&self) -> Option<Place> {
        self.0.values().map(|single| single.start).min()
    }

    /// All of them, in the order of the text.
    pub fn take(&mut self) -> Vec<Value> {
        let mut singles: Vec<_> = std::mem::take(&mut self.0).into_values().collect();
        singles.sort_by_key(|single| single.start);
        singles
    }
}
