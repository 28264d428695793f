//! The numbers of one game, by their labels: which are its coins, and whether the rest may stand beside them.

use super::fields::Name;
use super::scan::Marker;
use super::value::{Form, Value};
use super::vocabulary::Label;
use super::{Layout, Settings};
use crate::message::{BadInput, Error, Note, Remark, Result};

/// Labels named in one message.
const LABELS_NAMED: usize = 8;

pub(super) struct Entry {
    pub name: Name,
    /// The words on the line above bare numbers.
    pub heading: Label,
    pub value: Value,
}

#[derive(Default)]
pub(super) struct Draft {
    pub entries: Vec<Entry>,
}

impl Entry {
    /// Whether it is one number that is called a count.
    pub fn is_count(&self) -> bool {
        let is_of_things = self.name.is_empty() && self.value.rows[0].is_count_of_things();
        self.value.is_single() && (self.name.label.names_count() || is_of_things)
    }

    /// Whether it is one number that is called something other than a coin.
    fn is_other_number(&self) -> bool {
        self.value.is_single() && !self.name.label.is_empty() && !self.name.label.names_coins()
    }

    /// Whether more coins could stand on the lines below it.
    pub fn is_open(&self) -> bool {
        let has_one_each = self.value.form == Form::Column || self.value.form == Form::Cells;
        has_one_each || self.value.is_single() && !self.is_count()
    }

    /// Whether it is a coin of a column in which each has a bullet, a number or a label.
    fn is_cell(&self) -> bool {
        let Name { label, number, marker, .. } = &self.name;
        match marker {
            Some(Marker::Value(_)) => !self.value.is_list(),
            _ if !self.value.is_single() && self.value.form != Form::Cells => false,
            Some(_) if label.is_empty() => true,
            _ if number.is_some() => label.is_empty() || label.names_coins() || label.0.chars().count() == 1,
            _ => {
                !label.is_empty()
                    && !label.names_count()
                    && !label.names_game()
                    && !label.names_something_else()
            }
        }
    }

    fn number(&self) -> Option<u64> {
        match self.name.marker {
            Some(Marker::Item(number) | Marker::Value(number)) => Some(number),
            _ => self.name.number,
        }
    }

    /// Takes a later cell of its column, and gives back anything else.
    fn join(&mut self, later: Self) -> Result<Option<Self>> {
        let kind = |entry: &Self| {
            (entry.name.marker.as_ref().map(std::mem::discriminant), entry.name.number.is_some())
        };
        if !(self.is_cell()
            && later.is_cell()
            && self.name.label == later.name.label
            && kind(self) == kind(&later))
        {
            return Ok(Some(later));
        }
        if let (Some(first), Some(found)) = (self.number(), later.number()) {
            let expected = first + self.value.len();
            // Markdown lets every item be numbered 1.
            if found != expected && later.name.marker != Some(Marker::Item(1)) {
                return Err(BadInput::IndexOutOfOrder { found, expected }.at(later.value.start));
            }
        }
        self.value.append(later.value);
        self.value.form = Form::Cells;
        Ok(None)
    }

    fn shown_label(&self) -> String {
        if self.name.label.is_empty() { &self.heading } else { &self.name.label }.0.clone()
    }
}

impl Draft {
    /// Gives an entry back if its label has come before, so that it cannot be of this game.
    pub fn add(&mut self, entry: Entry) -> Result<Option<Entry>> {
        let entry = match self.entries.last_mut() {
            Some(last) => last.join(entry)?,
            None => Some(entry),
        };
        let Some(entry) = entry else { return Ok(None) };
        // A bare count may stand before a bare row.
        let is_alike = |earlier: &Entry| {
            earlier.name.label == entry.name.label
                && !(earlier.name.label.is_empty() && earlier.value.is_single())
        };
        if self.entries.iter().any(is_alike) {
            return Ok(Some(entry));
        }
        if self.entries.len() == LABELS_NAMED * LABELS_NAMED {
            return Err(several_labels(&self.entries));
        }
        self.entries.push(entry);
        Ok(None)
    }

    /// The coins, once all else has been accounted for. There must be some entry.
    pub fn finish(self, settings: &Settings) -> Result<(Entry, Vec<Note>)> {
        let is_alone = self.entries.len() == 1;
        let is_bare_count = |entry: &Entry| !is_alone && entry.name.is_empty() && entry.value.is_single();
        let (mut counts, rest): (Vec<_>, Vec<_>) =
            self.entries.into_iter().partition(|entry| entry.is_count() || is_bare_count(entry));
        // As in `n = 1, k = 3`, where neither need count the other.
        if !counts.is_empty() && rest.iter().all(Entry::is_other_number) && !rest.is_empty() {
            counts.extend(rest);
            return Err(several_labels(&counts));
        }
        let mut coins = match (rest.is_empty(), counts.len()) {
            (false, _) => chosen(rest)?,
            (true, 1) if settings.reads_counts() || settings.column.is_some() => counts.remove(0),
            (true, 1) => {
                return Err(
                    BadInput::CountWithoutCoins(counts[0].value.rows[0].last()).at(counts[0].value.start)
                );
            }
            (true, _) => return Err(several_labels(&counts)),
        };
        coins.value.check()?;
        check_name(&coins, settings)?;
        let is_explained = settings.from_arguments || !counts.is_empty();
        counts.into_iter().try_for_each(|count| check_count(count, &coins))?;
        if let (Form::Wrapped(place), false) = (coins.value.form, is_explained) {
            return Err(BadInput::OneRowOrTwo.at(place));
        }
        let notes = if settings.layout == Layout::Auto {
            notes(&mut coins, settings, is_explained)
        } else {
            Vec::new()
        };
        Ok((coins, notes))
    }
}

/// The only one; or a labelled list or a row that is called the coins, beside single numbers that are called something else.
fn chosen(mut entries: Vec<Entry>) -> Result<Entry> {
    let is_coins = |entry: &Entry| {
        !entry.is_open() && entry.name.label.names_coins()
            || entry.value.is_list() && !entry.name.label.is_empty()
    };
    match entries.iter().position(is_coins) {
        _ if entries.len() == 1 => Ok(entries.remove(0)),
        Some(at) if entries.iter().filter(|entry| entry.is_other_number()).count() + 1 == entries.len() => {
            Ok(entries.remove(at))
        }
        _ => Err(several_labels(&entries)),
    }
}

fn several_labels(entries: &[Entry]) -> Error {
    let labels = entries.iter().take(LABELS_NAMED).map(Entry::shown_label).collect();
    BadInput::SeveralLabels(labels).at(entries[entries.len().min(2) - 1].value.start)
}

fn check_name(coins: &Entry, settings: &Settings) -> Result<()> {
    let (Entry { name, heading, value }, label) = (coins, Label(coins.shown_label()));
    let is_bare_row = !value.is_list() && value.len() > 1 && value.form != Form::Cells;
    let flaw = match (&settings.column, name.marker, coins.number()) {
        (Some(column), ..) if !name.label.is_named(column) && !heading.is_named(column) => {
            BadInput::ColumnWithoutTable(column.clone())
        }
        (None, ..) if label.names_something_else() && value.form != Form::Counted => {
            BadInput::NotTheCoins(label.0)
        }
        (None, ..) if name.label.names_count() && is_bare_row => BadInput::CountOfSeveral(label.0),
        // The dash may be a minus sign, and the number a coin.
        (_, Some(Marker::Bullet | Marker::Item(_)), _)
            if name.label.is_empty() && value.form == Form::Line =>
        {
            BadInput::LoneMarker
        }
        (_, _, Some(found @ 2..)) if coins.is_cell() => BadInput::IndexOutOfOrder { found, expected: 1 },
        _ => return Ok(()),
    };
    Err(flaw.at(value.start))
}

fn check_count(mut count: Entry, coins: &Entry) -> Result<()> {
    count.value.check()?;
    let (number, length, place) =
        (count.value.rows[0].last(), count.value.rows[0].as_length(), count.value.start);
    let (found, rows) = (coins.value.len(), coins.value.rows.len() as u64);
    let flaw = match count.is_count() {
        false if place > coins.value.start || coins.is_open() => BadInput::OutsideRow(number),
        _ if length == Some(found) || length == Some(rows) && rows > 1 => return Ok(()),
        _ => BadInput::WrongCount { promised: number, found },
    };
    Err(flaw.at(place))
}

/// On a text that is read as it is written, and that may yet have been meant otherwise.
fn notes(Entry { name, heading, value }: &mut Entry, settings: &Settings, is_explained: bool) -> Vec<Note> {
    let (row, mut notes) = (&value.rows[0], Vec::from_iter(value.note.take().map(|note| *note)));
    let is_bare = matches!(value.form, Form::Line | Form::Column) && name.is_empty() && heading.is_empty();
    if is_bare
        && !is_explained
        && row.takes_plain_coins()
        && row.places == 0
        && row.len() > 1
        && row.first().units == i128::from(row.len() - 1)
    {
        let remark = Remark::MayBeCount { count: row.len() - 1, may_count_games: settings.reads_counts() };
        notes.push(Note { remark, place: Some(value.start) });
    }
    let has_cells = matches!(value.form, Form::Column | Form::Cells)
        || value.form == Form::Line && value.separator == Some('\t');
    if let Some(number) = row.last_if_sum().filter(|_| has_cells && !settings.reads_counts()) {
        notes.push(Note { remark: Remark::MayBeTotal(number), place: Some(value.end) });
    }
    notes
}
