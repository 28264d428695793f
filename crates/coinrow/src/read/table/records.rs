//! Text as records of cells.

use crate::message::Place;
use crate::number::{self, Flaw, Mark, plain_character};
use crate::read::vocabulary::{is_comment, is_date, is_invisible, is_word};

/// The "delimiter" of a table with one column: a byte that text does not hold.
pub(super) const NO_DELIMITER: u8 = 0;

pub(super) struct Record {
    pub line: u64,
    pub cells: Vec<String>,
    pub is_quoted: bool,
    /// Whether a cell runs over a line that could be a record, as it does after a stray quote.
    pub swallows_record: bool,
    /// Whether a blank line comes before it.
    pub is_apart: bool,
}

impl Record {
    pub fn cell(&self, index: usize) -> &str {
        self.cells.get(index).map_or("", String::as_str)
    }

    /// A cell without any comment that ends it.
    pub fn uncommented(&self, index: usize) -> &str {
        let cell = self.cell(index);
        cell.find(" #").filter(|&at| is_comment(&cell[at + 1..])).map_or(cell, |at| cell[..at].trim_end())
    }

    /// Where a cell starts, not counting quotes and spaces round the cells before it.
    pub fn place(&self, index: usize) -> Place {
        let before = self.cells.iter().take(index).map(|cell| cell.chars().count() as u64 + 1);
        Place::Text { line: self.line, column: 1 + before.sum::<u64>() }
    }

    /// Without the empty cells that pad it.
    pub fn width(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
    }

    pub fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    /// Whether it is a line such as `Source: us`, or words that stand apart, and so no record.
    pub fn is_remark(&self, delimiter: u8) -> bool {
        let first = self.cell(0);
        let has_label = first.contains(": ") || first.ends_with(':');
        let is_one_text = delimiter == b' ' || self.filled() == 1;
        let is_prose = self.is_apart && (first.contains(' ') || delimiter == b' ' && !self.has_number());
        is_one_text && is_word(first) && !is_numeric(first) && (has_label || is_prose)
    }

    pub fn has_number(&self) -> bool {
        self.cells.iter().any(|cell| is_numeric(cell))
    }
}

/// Whether a cell is a number, perhaps one out of range.
pub(super) fn is_numeric(cell: &str) -> bool {
    !matches!(number::parse_cell(cell, Some(Mark::Point), false), Err(Flaw::NotANumber))
}

/// Whether a cell starts as a number or a list does, and is no date; or has a number past another delimiter.
pub(super) fn may_be_coins(cell: &str) -> bool {
    let bare = cell.trim_start_matches(|c: char| !c.is_alphanumeric());
    cell.split([',', ';', '\t', '|']).map(str::trim).any(is_numeric)
        || bare.starts_with(char::is_numeric) && !is_date(cell)
}

/// Text in which lines end with `\n` alone and comments are blank lines. A `#` that starts a record, as in `#,name`, is no comment.
pub(super) fn normalised(text: &str, delimiter: u8) -> String {
    let mut kept = String::with_capacity(text.len());
    for line in text.split('\n').flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r')) {
        let starts_record =
            line.starts_with('#') && !line.starts_with("# ") && line.contains(char::from(delimiter));
        // pandas ends a column with its name and type.
        let is_footer = delimiter == b' ' && line.contains("dtype: ");
        let line = if is_footer || (is_comment(line) && !starts_record) { "" } else { line };
        if line.is_ascii() && !line.contains('\x1a') {
            kept.push_str(line);
        } else {
            kept.extend(line.chars().filter(|&c| !is_invisible(c)));
        }
        kept.push('\n');
    }
    kept
}

/// The records that are not blank, nor a rule as Markdown and SQL's shells draw it.
pub(super) fn records(text: &str, delimiter: u8) -> impl Iterator<Item = Record> {
    let reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .from_reader(text.as_bytes());
    let records = reader.into_records().map_while(|record| record.ok()).map(move |record| {
        // The position is that of any blank lines before the record.
        let (line, byte) =
            record.position().map_or((1, 0), |position| (position.line(), position.byte() as usize));
        let raw = text[byte..].trim_start_matches('\n');
        let clean = |cell: &str| {
            let cell = cell.trim_matches(|c: char| c.is_whitespace() || matches!(c, '"' | '\'' | '*' | '`'));
            if cell.is_ascii() { cell.into() } else { cell.chars().map(plain_character).collect() }
        };
        let mut cells: Vec<String> =
            record.iter().filter(|cell| delimiter != b' ' || !cell.is_empty()).map(clean).collect();
        if delimiter == b'|' && raw.starts_with('|') {
            cells.remove(0);
        }
        let blank_lines = (text.len() - byte - raw.len()) as u64;
        let mut inner_lines = record.iter().filter(|cell| cell.contains('\n')).flat_map(str::lines);
        let swallows_record = inner_lines.any(|line| line.split(char::from(delimiter)).any(is_numeric));
        Record {
            line: line + blank_lines,
            cells,
            is_quoted: raw.starts_with('"'),
            swallows_record,
            is_apart: blank_lines > 0,
        }
    });
    let is_rule = |cell: &String| cell.contains("--") && cell.trim_matches(['-', ':', '+']).is_empty();
    let mut follows_empty = false;
    records.filter_map(move |mut record| {
        record.is_apart |= std::mem::replace(&mut follows_empty, record.filled() == 0);
        record.cells.iter().any(|cell| !cell.is_empty() && !is_rule(cell)).then_some(record)
    })
}
