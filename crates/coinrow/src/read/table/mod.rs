//! Tables: CSV, TSV, Markdown and printed ones, with the coins in one column.

mod records;
mod shape;

pub(super) use shape::{Shape, sniff};

use super::ledger::{Extent, Ledger, Reason};
use super::reading::Found;
use super::row::Row;
use super::style::Style;
use super::tokens::Tokens;
use super::vocabulary::{Label, is_comment, is_word};
use super::{Settings, bad_number};
use crate::message::{BadInput, ColumnName, Error, Limit, Place, Remark, Result};
use crate::number::{self, Flaw, Mark};
use records::{Record, digits_in, is_numeric, normalised, records};

/// A table is read whole.
const MAX_MEBIBYTES: usize = 256;
/// Cells from which the style of a column is decided.
const CELLS_SAMPLED: usize = 1_000;
const COLUMNS_NAMED: usize = 12;

/// The coins of a table as its records come.
struct Column<'a> {
    index: usize,
    style: Style,

    ledger: &'a mut Ledger,
    row: Row,
    /// The sum before the latest subtotal, and its decimal places.
    subtotalled: (i128, u8),
    /// A record without a coin, which is a footer if no coin follows it.
    footer: Option<Error>,
}

impl Shape {
    pub(super) fn read(mut self, tokens: &mut Tokens, settings: &Settings) -> Result<Found> {
        let whole = tokens
            .cursor
            .source
            .whole(MAX_MEBIBYTES << 20)?
            .ok_or(Limit::TableBytes { mebibytes: MAX_MEBIBYTES as u64 })?;
        let (text, in_comments) = normalised(&String::from_utf8_lossy(whole), self.delimiter);
        let (ledger, start) = (&mut tokens.ledger, Place::Text { line: 1, column: 0 });
        ledger.enter(start, in_comments);
        ledger.ignore(start, Reason::Comment);

        let (delimiter, wanted) = (self.delimiter, settings.column.as_deref().map(str::trim));
        let all = || records(&text, delimiter);
        self.promote_header(all(), wanted);
        let (first_line, place) = (self.first_line, Place::Text { line: self.first_line, column: 1 });
        let body = || all().skip_while(|record| record.line < first_line);
        let names_coins = self
            .header
            .iter()
            .flat_map(|header| &header.cells)
            .skip(1)
            .any(|name| Label::new(name).names_coins());
        let is_one_record =
            wanted.is_none() && self.numeric.len() > 1 && !names_coins && body().nth(1).is_none();
        let index = if is_one_record { self.numeric[0] } else { self.choose_column(wanted)? };
        let indices = index..=if is_one_record { self.numeric[self.numeric.len() - 1] } else { index };

        let cells =
            || body().flat_map(|record| record.cells.into_iter().skip(index).take(indices.clone().count()));
        let mut style = Style::new(
            &cells().take(CELLS_SAMPLED).collect::<Vec<_>>().join("\n"),
            settings.reads_counts(),
            tokens.style.guess,
        );
        let is_quoted_column = self.width == 1 && body().any(|record| record.is_quoted);
        let shown = cells().find_map(|cell| number::mark_among([cell.as_str()].into_iter()));
        style.decimal = shown.or((delimiter == b',' || is_quoted_column).then_some(Mark::Point));
        let row = Row::new(settings.streaming());
        let mut column = Column { index, style, ledger, row, subtotalled: (0, 0), footer: None };

        let mut last_line = first_line;
        for record in all() {
            let places = self.enter(&record, column.ledger);
            let line = Extent { first: places[0], last: places[places.len() - 1] };
            if record.line < first_line {
                self.pass_above(&record, index, &places, column.ledger)?;
                continue;
            }
            if record.cells.iter().skip(self.width).any(|cell| !cell.is_empty()) {
                return Err(BadInput::ExtraCells.at(places[self.width]));
            }
            for index in indices.clone() {
                column.index = index;
                if column.take(
                    &record,
                    places[index.min(places.len() - 1)],
                    line,
                    self.name(index),
                    is_one_record,
                )? {
                    last_line = record.line;
                }
            }
            column.ledger.ignore(line, Reason::OtherColumn);
        }

        let Column { ledger, row, .. } = column;
        let notes = [
            self.header
                .is_none()
                .then_some(Remark::NoHeader { line: first_line })
                .filter(|_| wanted.is_none()),
            (self.has_index && wanted.is_none()).then_some(Remark::ReadAsIndex { line: first_line }),
            is_one_record.then_some(Remark::RecordIsRow { line: first_line }),
            row.last_if_sum().map(|number| Remark::MayBeTotal { number, line: last_line }),
        ];
        notes.into_iter().flatten().for_each(|remark| ledger.note(place, remark));
        Ok(Found { notes: ledger.close(place, row.len(), None)?, rows: vec![row], place })
    }

    /// A first record such as `name,2024` is the header once the column setting names a cell of it.
    fn promote_header(&mut self, records: impl Iterator<Item = Record>, wanted: Option<&str>) {
        let is_position = |name: &&str| name.parse().is_ok_and(|number: usize| number <= self.width);
        let Some(wanted) = wanted.filter(|name| self.header.is_none() && !is_position(name)) else { return };
        let mut body = records.skip_while(|record| record.line < self.first_line);
        if let Some((first, second)) =
            body.next().zip(body.next()).filter(|(first, _)| first.cells.iter().any(|cell| cell == wanted))
        {
            (self.header, self.first_line) = (Some(first), second.line);
        }
    }

    fn name(&self, index: usize) -> ColumnName {
        let header = self.header.as_ref().map(|header| header.cell(index)).filter(|name| !name.is_empty());
        ColumnName { number: index + 1, header: header.map(String::from) }
    }

    fn choose_column(&self, wanted: Option<&str>) -> Result<usize> {
        let list = |indices: &mut dyn Iterator<Item = usize>| {
            indices.take(COLUMNS_NAMED).map(|index| self.name(index)).collect()
        };
        let Some(wanted) = wanted else {
            if let [only] = self.numeric[..] {
                return Ok(only);
            }
            let (count, columns) = (self.numeric.len(), list(&mut self.numeric.iter().copied()));
            return Err(BadInput::SeveralColumns { count, columns }
                .at(Place::Text { line: self.first_line, column: 1 }));
        };
        let label = Label::new(&wanted.chars().map(number::folded).collect::<String>());
        let named: Vec<_> = (0..self.width)
            .filter(|&index| self.name(index).header.is_some_and(|name| Label::new(&name) == label))
            .collect();
        match (&named[..], wanted.parse::<usize>()) {
            ([only], _) => Ok(*only),
            ([], Ok(number)) if (1..=self.width).contains(&number) => Ok(number - 1),
            _ => {
                let (is_repeated, columns) = (!named.is_empty(), list(&mut (0..self.width)));
                Err(BadInput::NoSuchColumn { wanted: wanted.into(), is_repeated, columns }.into())
            }
        }
    }

    /// Enters a record's numbers, and gives where each cell starts and where the record ends, not
    /// counting quotes and spaces round the cells.
    fn enter(&self, record: &Record, ledger: &mut Ledger) -> Vec<Place> {
        let mut column = 1;
        let mut places = Vec::with_capacity(record.cells.len() + 1);
        for cell in record.cells.iter().map(String::as_str).chain([""]) {
            let place = Place::Text { line: record.line, column };
            ledger.enter(place, digits_in(cell));
            places.push(place);
            column += cell.chars().count() as u64 + 1;
        }
        places
    }

    /// A title or the header. What passes for the header must not be a damaged first record.
    fn pass_above(&self, record: &Record, index: usize, places: &[Place], ledger: &mut Ledger) -> Result<()> {
        let line = Extent { first: places[0], last: places[places.len() - 1] };
        let Some(header) = self.header.as_ref().filter(|header| header.line == record.line) else {
            ledger.ignore(line, Reason::Noted(Remark::ReadAsTitle { line: record.line }));
            return Ok(());
        };
        let (cell, place) = (header.cell(index), places[index.min(places.len() - 1)]);
        if !cell.is_empty() && !is_word(cell) && cell != "#" && !is_numeric(cell) {
            return Err(bad_number(Flaw::NotANumber, cell, place));
        }
        if cell.is_empty() {
            ledger.note(place, Remark::EmptyCellSkipped { place });
        } else if !is_numeric(cell) {
            ledger.ignore(place, Reason::Noted(Remark::ReadAsTitle { line: record.line }));
        }
        ledger.ignore(line, Reason::Name);
        Ok(())
    }
}

impl Column<'_> {
    /// Takes a record's cell, and says whether it was a coin.
    fn take(
        &mut self,
        record: &Record,
        place: Place,
        line: Extent,
        name: ColumnName,
        is_one_record: bool,
    ) -> Result<bool> {
        let cell = record.cell(self.index);
        let cell = cell
            .find(" #")
            .filter(|&at| is_comment(&cell[at + 1..]))
            .map_or(cell, |at| cell[..at].trim_end());
        let labels = || {
            record
                .cells
                .iter()
                .filter(|cell| !is_one_record && !is_numeric(cell))
                .map(|cell| Label::new(cell))
        };
        let as_total = Reason::Noted(Remark::ReadAsTotal { line: record.line });
        if labels().any(|label| label.is_total()) {
            self.subtotalled = (self.row.coins.stats().sum, self.row.places);
            self.ledger.ignore(line, as_total);
            return Ok(false);
        }
        if cell.is_empty() {
            if self.footer.is_none() {
                self.footer = Some(BadInput::EmptyCell.at(place));
                self.ledger.note(place, Remark::FooterNotRead { line: record.line, column: name });
            }
            return Ok(false);
        }
        if let Some(error) = self.footer.take() {
            return Err(error);
        }
        let number =
            self.style.cell(cell, true, place, self.ledger).map_err(|flaw| bad_number(flaw, cell, place))?;
        if labels().any(|label| label.mentions_total()) {
            let sum = self.row.coins.stats().sum;
            let scaled =
                |(units, places): (i128, u8)| units * 10i128.pow((number::MAX_PLACES - places).into());
            let (whole, own) = (scaled((sum, self.row.places)), scaled((number.units.into(), number.places)));
            if self.row.len() > 0 && (own == whole || own == whole - scaled(self.subtotalled)) {
                self.subtotalled = (sum, self.row.places);
                self.ledger.ignore(line, as_total);
                return Ok(false);
            }
            self.ledger.note(place, Remark::TotalReadAsCoin { line: record.line });
        }
        self.row.push(number, place)?;
        self.ledger.settle_as_coins(place, 0);
        Ok(true)
    }
}
