//! Tables: CSV, TSV, Markdown and printed ones, with the coins down one column or across one line.

mod across;
mod down;
mod records;
mod shape;

use super::reading::Reading;
use super::row::Row;
use super::style::Style;
use super::tokens::Tokens;
use super::value::{Form, Value};
use super::{Layout, Settings, bad_number};
use crate::message::{BadInput, Limit, Note, Place, Remark, Result};
use crate::number::{self, Mark};
use records::{NO_DELIMITER, Record, normalised, records};
use shape::Shape;

/// A table is read whole.
const MAX_MEBIBYTES: usize = 256;
const RECORDS_SNIFFED: usize = 200;

pub(super) struct Table {
    delimiter: u8,
    /// `None` if it lies on its side.
    shape: Option<Shape>,
}

/// The table that a text starts as, if it does.
pub(super) fn sniff(head: &str, settings: &Settings) -> Option<Table> {
    let wanted = settings.column.as_deref();
    let is_text = |byte: u8| byte >= b'A' && !b"[]{}|".contains(&byte) || b"/:".contains(&byte);
    let has_date = || head.as_bytes().windows(2).any(|pair| pair[0].is_ascii_digit() && pair[1] == b'-');
    if wanted.is_none() && (settings.layout != Layout::Auto || !(head.bytes().any(is_text) || has_date())) {
        return None;
    }
    let is_tried = |delimiter: &u8| *delimiter == NO_DELIMITER || head.as_bytes().contains(delimiter);
    // Commas are part of numbers that have a unit, and of those under one heading unless a column is named.
    let has_unit =
        |line: &str| number::parse_cell(line.trim(), None, false).is_ok_and(|number| number.unit.is_some());
    let is_heading = |line: &str| !line.contains([',', ';', '\t', '|']);
    let mut lines = head.lines().filter(|line| !line.trim().is_empty());
    let is_one_column = lines.next().is_some_and(|line| has_unit(line) || is_heading(line))
        && lines.all(has_unit)
        && head.lines().any(has_unit);
    let (first, second) = if wanted.is_some() { (b',', NO_DELIMITER) } else { (NO_DELIMITER, b',') };
    let delimiters =
        if is_one_column { &[NO_DELIMITER][..] } else { &[b'\t', b';', b'|', first, second, b' '] };
    delimiters.iter().copied().filter(is_tried).find_map(|delimiter| {
        let records: Vec<_> =
            records(&normalised(head, delimiter), delimiter).take(RECORDS_SNIFFED).collect();
        if across::find(&records, wanted).is_some() {
            return Some(Table { delimiter, shape: None });
        }
        let shape = Shape::of(records, delimiter, wanted, delimiter == b' ' && head.contains("dtype: "))?;
        Some(Table { delimiter, shape: Some(shape) })
    })
}

impl Table {
    pub fn read(self, tokens: &mut Tokens) -> Result<Reading> {
        let Tokens { cursor, settings, .. } = &mut *tokens;
        let too_big = Limit::TableBytes { mebibytes: MAX_MEBIBYTES as u64 };
        let whole = String::from_utf8_lossy(cursor.source.whole(MAX_MEBIBYTES << 20)?.ok_or(too_big)?);
        let (text, wanted) = (normalised(&whole, self.delimiter), settings.column.as_deref());
        let all = || records(&text, self.delimiter);
        let mut coins =
            Value::new(Form::Cells, Place::Text { line: 1, column: 1 }, Row::new(settings.streaming()));
        let mut style = match &self.shape {
            Some(shape) => {
                let index = shape.choose_column(wanted)?;
                let body = || all().filter(|record| record.line >= shape.first_line);
                let is_csv = self.delimiter == b','
                    || shape.width == 1 && body().take(RECORDS_SNIFFED).any(|record| record.is_quoted);
                let shown = body().find_map(|record| number::mark_among([record.cell(index)].into_iter()));
                shape.read_column(all(), index, self.style(shown, is_csv, settings), &mut coins)?
            }
            None => {
                let records: Vec<_> = all().take(RECORDS_SNIFFED).collect();
                let (record, start) =
                    across::find(&records, wanted).ok_or(BadInput::NoShape.at(coins.start))?;
                let shown = number::mark_among(record.cells.iter().map(String::as_str));
                read_across(record, start, self.style(shown, self.delimiter == b',', settings), &mut coins)?
            }
        };
        if coins.len() == 0 {
            return Err(BadInput::NoCoins.into());
        }
        let total = coins.rows[0]
            .last_if_sum()
            .map(|number| Note { remark: Remark::MayBeTotal(number), place: Some(coins.end) });
        Reading::new(coins, total.into_iter().chain(style.doubt.take()).collect(), tokens)
    }

    /// `shown` is the decimal mark that some cell proves.
    fn style(&self, shown: Option<Mark>, is_csv: bool, settings: &Settings) -> Style {
        let mut style = Style::new("", settings);
        (style.decimal, style.has_semicolons) =
            (shown.or(is_csv.then_some(Mark::Point)), self.delimiter == b';');
        style
    }
}

fn read_across(record: &Record, start: usize, mut style: Style, coins: &mut Value) -> Result<Style> {
    for index in start..record.width() {
        let (cell, place) = (record.cell(index), record.place(index));
        let number = style.cell(cell, place).map_err(|flaw| bad_number(flaw, cell, place))?;
        coins.rows[0].push(number, place)?;
        coins.end = place;
    }
    Ok(style)
}
