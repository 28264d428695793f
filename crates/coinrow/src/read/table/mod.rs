//! Tables: CSV, TSV, Markdown and printed ones, with the coins in one column.

mod records;
mod shape;

use std::ops::RangeInclusive;

pub(super) use shape::{Shape, sniff};

use super::bad_number;
use super::ledger::{Ledger, Reason};
use super::reading::Reading;
use super::row::Row;
use super::style::Style;
use super::tokens::Tokens;
use super::value::{Form, Value};
use super::vocabulary::{Label, is_comment, is_word};
use crate::message::{BadInput, ColumnName, Limit, Place, Remark, Result};
use crate::number::{self, Flaw, Mark, Number};
use records::{Record, digits_in, is_numeric, normalised, records};

/// A table is read whole.
const MAX_MEBIBYTES: usize = 256;
/// Cells in which an unknown unit is sought.
const CELLS_SAMPLED: usize = 1_000;
const COLUMNS_NAMED: usize = 12;

/// The coins of a table as its records come.
struct Column<'a> {
    style: Style,
    ledger: &'a mut Ledger,
    row: Row,
    start: Place,
    last: Place,
    /// The sums of all the coins, and of those since the last subtotal, in the smallest unit.
    sums: [i128; 2],
    /// An empty cell, which starts a footer if no coin follows it.
    gap: Option<Place>,
}

impl Shape {
    pub(super) fn read(self, tokens: &mut Tokens) -> Result<Reading> {
        let Tokens { cursor, ledger, settings, .. } = &mut *tokens;
        let (guess, too_big) = (cursor.source.guess, Limit::TableBytes { mebibytes: MAX_MEBIBYTES as u64 });
        let whole = String::from_utf8_lossy(cursor.source.whole(MAX_MEBIBYTES << 20)?.ok_or(too_big)?);
        let (text, in_comments) = normalised(&whole, self.delimiter);
        let place = Place::Text { line: self.first_line, column: 1 };
        ledger.enter(place, in_comments);
        ledger.ignore(place, Reason::Comment);

        let all = || records(&text, self.delimiter);
        let body = || all().skip_while(|record| record.line < self.first_line);
        let columns = self.choose_columns(settings.column.as_deref(), body().nth(1).is_none(), ledger)?;
        let (index, is_across) = (*columns.start(), columns.start() < columns.end());
        let sample: Vec<_> =
            body().take(CELLS_SAMPLED).map(|record| record.cell(index).to_string()).collect();
        let mut style = Style::new(&sample.join("\n"), settings, guess);
        let has_points = self.delimiter == b',' || (self.width == 1 && body().any(|record| record.is_quoted));
        let shown =
            body().find_map(|record| number::mark_among(columns.clone().map(|index| record.cell(index))));
        style.decimal = shown.or(has_points.then_some(Mark::Point));

        let mut column = Column {
            style,
            ledger,
            row: Row::new(settings.streaming()),
            start: Place::Text { line: 0, column: 0 },
            last: place,
            sums: [0; 2],
            gap: None,
        };
        for record in all() {
            let (start, mut digits) =
                (record.place(0), record.cells.iter().map(|cell| digits_in(cell)).sum());
            let mut reason = Reason::OtherColumn;
            if record.line >= self.first_line {
                if record.cells.iter().skip(self.width).any(|cell| !cell.is_empty()) {
                    return Err(BadInput::ExtraCells.at(record.place(self.width)));
                }
                for index in columns.clone() {
                    digits -= digits_in(record.cell(index));
                    column.take(&record, index, is_across)?;
                }
            } else if self.header.as_ref().is_some_and(|header| header.line == record.line) {
                check_header(&record, index, column.ledger)?;
            } else {
                reason = Remark::ReadAsTitle.into();
            }
            column.ledger.enter(start, digits);
            column.ledger.ignore(start, reason);
        }
        let Column { ledger, row, last, gap, .. } = column;
        gap.inspect(|&gap| ledger.note(gap, Remark::FooterNotRead(self.name(index))));
        row.last_if_sum().inspect(|&number| ledger.note(last, Remark::MayBeTotal(number)));
        Reading::new(Value::new(Form::Field, Place::Text { line: 0, column: 0 }, row), None, tokens)
    }

    fn name(&self, index: usize) -> ColumnName {
        let header = self.header.as_ref().map(|header| header.cell(index)).filter(|name| !name.is_empty());
        ColumnName { number: index + 1, header: header.map(String::from) }
    }

    fn names(&self, indices: impl Iterator<Item = usize>) -> Vec<ColumnName> {
        indices.take(COLUMNS_NAMED).map(|index| self.name(index)).collect()
    }

    /// The one that is named or the only numeric one; or, in a table of one record, all of those.
    fn choose_columns(
        &self,
        wanted: Option<&str>,
        is_one_record: bool,
        ledger: &mut Ledger,
    ) -> Result<RangeInclusive<usize>> {
        let label = |index: usize| Label::new(&self.name(index).header.unwrap_or_default());
        if let Some(wanted) = wanted.map(str::trim) {
            let name = Label::new(&wanted.chars().map(number::folded).collect::<String>());
            let named: Vec<_> = (0..self.width).filter(|&index| label(index) == name).collect();
            return match (&named[..], wanted.parse::<usize>()) {
                (&[only], _) => Ok(only..=only),
                ([], Ok(number)) if (1..=self.width).contains(&number) => Ok(number - 1..=number - 1),
                _ => {
                    let (is_repeated, columns) = (!named.is_empty(), self.names(0..self.width));
                    Err(BadInput::NoSuchColumn { wanted: wanted.into(), is_repeated, columns }.into())
                }
            };
        }
        let (place, count) = (Place::Text { line: self.first_line, column: 1 }, self.numeric.len());
        if count > 1 && (!is_one_record || (1..self.width).any(|index| label(index).names_coins())) {
            return Err(BadInput::SeveralColumns {
                count,
                columns: self.names(self.numeric.iter().copied()),
            }
            .at(place));
        }
        let guesses = [
            (self.header.is_none(), Remark::NoHeader),
            (self.has_index, Remark::ReadAsIndex),
            (count > 1, Remark::RecordIsRow),
        ];
        guesses.into_iter().filter(|guess| guess.0).for_each(|guess| ledger.note(place, guess.1));
        Ok(self.numeric[0]..=self.numeric[count - 1])
    }
}

/// What passes for the header must not be a damaged first record.
fn check_header(header: &Record, index: usize, ledger: &mut Ledger) -> Result<()> {
    match (header.cell(index), header.place(index)) {
        ("", place) => ledger.note(place, Remark::EmptyCellSkipped),
        (cell, _) if cell == "#" || is_numeric(cell) => {}
        (cell, place) if is_word(cell) && digits_in(cell) > 0 => ledger.note(place, Remark::ReadAsTitle),
        (cell, _) if is_word(cell) => {}
        (cell, place) => return Err(bad_number(Flaw::NotANumber, cell, place)),
    }
    Ok(())
}

impl Column<'_> {
    /// Takes a record's cell, unless the record is a total or the cell is empty.
    fn take(&mut self, record: &Record, index: usize, is_across: bool) -> Result<()> {
        let (cell, place) = (record.cell(index), record.place(index));
        self.ledger.enter(place, digits_in(cell));
        let cell = cell
            .find(" #")
            .filter(|&at| is_comment(&cell[at + 1..]))
            .map_or(cell, |at| cell[..at].trim_end());
        let words = record.cells.iter().filter(|cell| !is_across && cell.starts_with(char::is_alphabetic));
        let total = words.map(|cell| Label::new(cell)).find(Label::mentions_total);
        let number = self.style.cell(cell, place, self.ledger);
        let is_sum = |number: Number| self.row.len() > 0 && self.sums.contains(&number.in_smallest_units());
        if total.as_ref().is_some_and(|label| label.is_total() || number.is_ok_and(is_sum)) {
            self.sums[1] = 0;
            self.ledger.ignore(place, Remark::ReadAsTotal);
        } else if cell.is_empty() {
            self.gap.get_or_insert(place);
        } else if let Some(gap) = self.gap {
            return Err(BadInput::EmptyCell.at(gap));
        } else {
            let number = number.map_err(|flaw| bad_number(flaw, cell, place))?;
            total.inspect(|_| self.ledger.note(place, Remark::TotalReadAsCoin));
            (self.sums, self.last) = (self.sums.map(|sum| sum + number.in_smallest_units()), place);
            self.row.push(number, place)?;
            self.ledger.join(self.start, place);
        }
        Ok(())
    }
}
