//! The coins down a table's column: which column that is, and that each record gives one.

use super::records::{Record, is_numeric};
use super::shape::Shape;
use crate::message::{BadInput, ColumnName, Error, Place, Result};
use crate::number::{self, Flaw};
use crate::read::bad_number;
use crate::read::style::Style;
use crate::read::value::Value;
use crate::read::vocabulary::{Label, is_word};

const COLUMNS_NAMED: usize = 12;

/// The records of a table as they come.
struct Column<'c> {
    index: usize,
    style: Style,
    coins: &'c mut Value,
    /// In the smallest unit.
    sum: i128,
    /// The line that ended the records: their total, or a remark.
    end: Option<Place>,
    /// To give if the last record stays the last.
    doubt: Option<Error>,
    /// Whether the first cell of every record has had something in it, and whether a digit.
    names: [bool; 2],
}

impl Shape {
    /// The one that is named; or else the only one that has numbers, unless a heading speaks against it.
    pub(super) fn choose_column(&self, wanted: Option<&str>) -> Result<usize> {
        let label = |index: usize| Label::new(&self.name(index).header.unwrap_or_default());
        if let Some(wanted) = wanted.map(str::trim) {
            let name = Label::new(&wanted.chars().map(number::plain_character).collect::<String>());
            let named: Vec<_> = (0..self.width).filter(|&index| label(index) == name).collect();
            return match (&named[..], wanted.parse::<usize>()) {
                (&[only], _) => Ok(only),
                ([], Ok(number)) if (1..=self.width).contains(&number) => Ok(number - 1),
                _ => {
                    let (is_repeated, columns) = (!named.is_empty(), self.names(0..self.width));
                    Err(BadInput::NoSuchColumn { wanted: wanted.into(), is_repeated, columns }.into())
                }
            };
        }
        let (place, chosen) = (Place::Text { line: self.first_line, column: 1 }, self.numeric[0]);
        let is_rival = |&index: &usize| {
            // A column that is headed `coin` may only name them.
            let is_headed =
                label(index).names_input() || label(index).names_coins() && label(index).0 != "coin";
            self.numeric.contains(&index)
                || !label(chosen).names_coins() && (is_headed || self.like_numbers.contains(&index))
        };
        let rivals: Vec<_> = (0..self.width).filter(is_rival).collect();
        if rivals.len() > 1 {
            return Err(BadInput::SeveralColumns {
                count: rivals.len(),
                columns: self.names(rivals.into_iter()),
            }
            .at(place));
        }
        if label(chosen).names_something_else() {
            return Err(BadInput::NotTheCoins(label(chosen).0).at(place));
        }
        Ok(chosen)
    }

    pub(super) fn read_column(
        &self,
        records: impl Iterator<Item = Record>,
        index: usize,
        style: Style,
        coins: &mut Value,
    ) -> Result<Style> {
        let mut column =
            Column { index, style, coins, sum: 0, end: None, doubt: None, names: [index > 0; 2] };
        for record in records {
            if record.swallows_record {
                return Err(BadInput::QuoteSpansLines.at(record.place(0)));
            }
            if record.line < self.first_line {
                self.check_above(&record, index)?;
            } else if record.is_remark(self.delimiter) {
                column.take_remark(&record)?;
            } else if record.width() > self.width {
                return Err(BadInput::ExtraCells.at(record.place(self.width)));
            } else if self.header.is_none() && record.line == self.first_line && self.may_be_heading(&record)
            {
                return Err(BadInput::HeaderOrRecord.at(record.place(index)));
            } else {
                column.take(&record)?;
            }
        }
        column.doubt.map_or(Ok(column.style), Err)
    }

    fn may_be_heading(&self, record: &Record) -> bool {
        self.numeric.iter().any(|&index| is_word(record.cell(index)) && !is_numeric(record.cell(index)))
            || record.cells.iter().any(|cell| cell.len() > 1 && Label::new(cell).is_heading())
    }

    /// What passes for a title or the header must not be a record, whole or damaged.
    fn check_above(&self, record: &Record, index: usize) -> Result<()> {
        let header = self.header.as_ref();
        let own = header.filter(|header| header.line == record.line);
        let cell = own.unwrap_or(record).cell(index);
        match own {
            None if header.is_some_and(|header| header.cells == record.cells) => {
                Err(BadInput::RepeatedHeader.at(header.unwrap_or(record).place(0)))
            }
            Some(_) if cell.is_empty() && !self.has_index && record.filled() > 0 => {
                Err(BadInput::EmptyCell.at(record.place(index)))
            }
            Some(_) if cell == "#" || is_numeric(cell) || is_word(cell) => Ok(()),
            Some(_) => Err(bad_number(Flaw::NotANumber, cell, record.place(index))),
            None if is_numeric(cell) && !header.is_some_and(|header| header.is_apart) => {
                Err(BadInput::HeaderOrRecord.at(record.place(index)))
            }
            None => Ok(()),
        }
    }

    fn name(&self, index: usize) -> ColumnName {
        let header = self.header.as_ref().map(|header| header.cell(index)).filter(|name| !name.is_empty());
        ColumnName { number: index + 1, header: header.map(String::from) }
    }

    fn names(&self, indices: impl Iterator<Item = usize>) -> Vec<ColumnName> {
        indices.take(COLUMNS_NAMED).map(|index| self.name(index)).collect()
    }
}

impl Column<'_> {
    /// Words may follow the records. With a number they may be one of them, unless they are called a note or the like.
    fn take_remark(&mut self, record: &Record) -> Result<()> {
        let (text, place) = (record.cells.join(" "), record.place(0));
        let (label, value) = text.split_once(':').unwrap_or(("", &text));
        if is_numeric(value.trim())
            && Label::new(label).section().is_none()
            && !Label::new(label).is_summary()
        {
            return Err(BadInput::NoShape.at(place));
        }
        self.end.get_or_insert(place);
        Ok(())
    }

    fn take(&mut self, record: &Record) -> Result<()> {
        let (cell, place, len) = (record.uncommented(self.index), record.place(self.index), self.coins.len());
        if let Some(end) = self.end {
            return Err(BadInput::RecordAfterEnd { end: end.line() }.at(place));
        }
        if cell.is_empty() {
            return Err(BadInput::EmptyCell.at(place));
        }
        let number = self.style.cell(cell, place).map_err(|flaw| bad_number(flaw, cell, place))?;
        let name = record
            .cells
            .iter()
            .find(|cell| is_word(cell) && !is_numeric(cell))
            .map(|cell| Label::new(cell))
            .unwrap_or_default();
        if name.mentions_total() && len > 0 && number.in_smallest_units() == self.sum {
            self.end = Some(place);
            return Ok(());
        }
        let not_a_coin =
            || BadInput::RecordIsResult(record.cell(usize::from(self.index == 0)).into()).at(place);
        if name.is_summary() {
            return Err(not_a_coin());
        }
        let own = [!record.cell(0).is_empty(), record.cell(0).contains(char::is_numeric)];
        let is_unlike_the_rest = len > 1 && (0..2).any(|kind| self.names[kind] && !own[kind]);
        self.doubt = (is_unlike_the_rest || len > 0 && name.may_be_result()).then(not_a_coin);
        self.names = [0, 1].map(|kind| self.names[kind] && own[kind]);
        (self.sum, self.coins.end) = (self.sum + number.in_smallest_units(), place);
        self.coins.rows[0].push(number, place)
    }
}
