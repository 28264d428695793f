//! Tables: CSV, TSV, Markdown and printed ones, with the coins in one column.

mod records;
mod shape;

use std::cell::LazyCell;
use std::ops::RangeInclusive;

pub(super) use shape::{Shape, sniff};

use super::bad_number;
use super::ledger::{Ledger, Reason};
use super::reading::Reading;
use super::row::Row;
use super::style::Style;
use super::tokens::Tokens;
use super::value::{Form, Value};
use super::vocabulary::{Label, is_word};
use crate::message::{BadInput, ColumnName, Limit, Place, Remark, Result};
use crate::number::{self, Flaw, Mark, Number};
use records::{Record, digits_in, is_numeric, normalised, records};

/// A table is read whole.
const MAX_MEBIBYTES: usize = 256;
/// Cells in which an unknown unit is sought.
const CELLS_SAMPLED: usize = 1_000;
const COLUMNS_NAMED: usize = 12;

/// The coins of a table as its records come.
struct Column {
    style: Style,
    coins: Value,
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
        // Before any cell, so that no cell's entry is that of the coins.
        let start = Place::Text { line: self.first_line, column: 0 };
        ledger.pass(start, in_comments, Reason::Comment);

        let is_coins = |record: &Record| record.line >= self.first_line && !record.is_remark(self.delimiter);
        let body = || records(&text, self.delimiter).filter(is_coins);
        let columns = self.choose_columns(settings.column.as_deref(), body().nth(1).is_none(), ledger)?;
        let (index, is_across) = (*columns.start(), columns.start() < columns.end());
        let sample: String =
            body().take(CELLS_SAMPLED).map(|record| format!("{}\n", record.cell(index))).collect();
        let style = Style::new(&sample, settings, guess);
        // Sought only once a cell needs it, since that may take a pass of its own.
        let decimal = LazyCell::new(|| {
            let has_points =
                self.delimiter == b',' || (self.width == 1 && body().any(|record| record.is_quoted));
            let shown =
                body().find_map(|record| number::mark_among(columns.clone().map(|index| record.cell(index))));
            shown.or(has_points.then_some(Mark::Point))
        });
        let coins = Value::new(Form::Field, start, Row::new(settings.streaming()));
        let mut column = Column { style, coins, sums: [0; 2], gap: None };
        for record in records(&text, self.delimiter) {
            let (mut digits, mut reason) =
                (record.cells.iter().map(|cell| digits_in(cell)).sum(), Reason::OtherColumn);
            let is_header = self.header.as_ref().is_some_and(|header| header.line == record.line);
            if self.is_sentence(&record, index) || (record.line < self.first_line && !is_header) {
                reason = Remark::ReadAsTitle.into();
                // Even without digits, as in `a,N/A`, it may be a damaged record.
                if digits == 0 && !is_word(record.cell(index)) {
                    ledger.note(record.place(index), Remark::ReadAsTitle);
                }
            } else if is_header {
                check_header(&record, index, ledger)?;
            } else if !is_coins(&record) {
                ledger.note(record.place(0), Remark::ReadAsTitle);
            } else if record.cells.iter().skip(self.width).any(|cell| !cell.is_empty()) {
                return Err(BadInput::ExtraCells.at(record.place(self.width)));
            } else {
                for index in columns.clone() {
                    digits -= digits_in(record.cell(index));
                    if record.cell(index).contains([',', '.']) {
                        column.style.decimal = column.style.decimal.or(*decimal);
                    }
                    column.take(&record, index, is_across, ledger)?;
                }
            }
            if record.swallows_record {
                ledger.note(record.place(0), Remark::QuoteSpansLines);
            }
            ledger.pass(record.place(0), digits, reason);
        }
        // In a wider table, such a line is only blank.
        if self.width == 1
            && let Some((line, _)) = (1..).zip(text.lines()).find(|(_, line)| line.trim() == "\"\"")
        {
            ledger.note(Place::Text { line, column: 1 }, Remark::EmptyCellSkipped);
        }
        let Column { coins, gap, .. } = column;
        gap.inspect(|&gap| ledger.note(gap, Remark::FooterNotRead(self.name(index))));
        coins.rows[0].last_if_sum().inspect(|&number| ledger.note(coins.end, Remark::MayBeTotal(number)));
        if coins.len() == 0 { Err(BadInput::NoCoins.into()) } else { Reading::new(coins, None, tokens) }
    }

    /// Spaces split `Week 12` too, but its word stands where the records have a number.
    fn is_sentence(&self, record: &Record, index: usize) -> bool {
        let has_numbers_first = index > 0 && (self.has_index || self.numeric[0] == 0);
        self.delimiter == b' ' && has_numbers_first && is_word(record.cell(0))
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
            let columns = self.names(self.numeric.iter().copied());
            return Err(BadInput::SeveralColumns { count, columns }.at(place));
        }
        // As in `id,value` where no value is filled in.
        let rival = (0..self.width).map(label).find(Label::names_coins);
        if let (Some(rival), chosen) = (rival, label(self.numeric[0]))
            && !chosen.names_coins()
            && count == 1
        {
            let labels = vec![rival.0, chosen.0.clone()];
            ledger.note(place, Remark::LabelChosen { chosen: chosen.0, labels });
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
        (cell, place) if !is_word(cell) => return Err(bad_number(Flaw::NotANumber, cell, place)),
        (cell, place) if digits_in(cell) > 0 => ledger.note(place, Remark::ReadAsTitle),
        _ => {}
    }
    Ok(())
}

impl Column {
    /// Takes a record's cell, unless the record is a total or the cell is empty.
    fn take(&mut self, record: &Record, index: usize, is_across: bool, ledger: &mut Ledger) -> Result<()> {
        let (cell, place, row) = (record.uncommented(index), record.place(index), &mut self.coins.rows[0]);
        ledger.enter(place, digits_in(record.cell(index)));
        let words = record.cells.iter().filter(|cell| !is_across && cell.starts_with(char::is_alphabetic));
        let summary =
            words.map(|cell| Label::new(cell)).find(|label| label.mentions_total() || label.is_statistic());
        let total = summary.as_ref().filter(|label| label.mentions_total());
        let number = self.style.cell(cell, place, ledger);
        let is_sum = |number: Number| row.len() > 0 && self.sums.contains(&number.in_smallest_units());
        if total.is_some_and(|label| label.is_total() || number.is_ok_and(is_sum)) {
            self.sums[1] = 0;
            ledger.ignore(place, Remark::ReadAsTotal);
        } else if cell.is_empty() {
            self.gap.get_or_insert(place);
        } else if let Some(gap) = self.gap {
            return Err(BadInput::EmptyCell.at(gap));
        } else {
            let number = number.map_err(|flaw| bad_number(flaw, cell, place))?;
            if summary.is_some() {
                ledger.note(place, total.map_or(Remark::StatisticReadAsCoin, |_| Remark::TotalReadAsCoin));
            }
            (self.sums, self.coins.end) = (self.sums.map(|sum| sum + number.in_smallest_units()), place);
            row.push(number, place)?;
            ledger.join(self.coins.start, place);
        }
        Ok(())
    }
}
