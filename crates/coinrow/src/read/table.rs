//! Tables: CSV, TSV and Markdown, with the coins in one column.

use super::reading::Found;
use super::row::Row;
use super::spelling::{is_invisible, is_word, plain};
use super::{Layout, Settings, bad_number};
use crate::message::{BadInput, ColumnName, Error, Place, Remark, Result};
use crate::number::{self, Flaw, Mark};

/// The "delimiter" of a table with one column: a byte that text does not hold.
const NO_DELIMITER: u8 = 0;
const RECORDS_SNIFFED: usize = 200;
const TOTALS: [&str; 8] = ["total", "totals", "sum", "subtotal", "grand total", "合计", "总计", "summe"];

/// A table's shape, as the start of the text shows it.
pub(super) struct Shape {
    delimiter: u8,
    /// The line of the first record that holds a number.
    first_line: u64,
    header: Vec<String>,
    /// The columns that mostly hold numbers.
    numeric: Vec<usize>,
    width: usize,
}

struct Record {
    line: u64,
    cells: Vec<String>,
    quoted: bool,
}

fn is_numeric(cell: &str) -> bool {
    !matches!(number::parse_cell(cell, Some(Mark::Point), false), Err(Flaw::NotANumber))
}

/// Text in which lines end with `\n` alone, and comments are blank lines.
fn normalised(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let is_comment = |line: &str| {
        line.starts_with("# ")
            || line == "#"
            || (line.starts_with('#') && !line.contains([',', ';', '\t', '!', '/', '?']))
    };
    text.lines().flat_map(|line| [if is_comment(line) { "" } else { line }, "\n"]).collect()
}

/// The records that are not blank, nor a Markdown rule.
fn records(text: &str, delimiter: u8) -> impl Iterator<Item = Record> {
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
            cell.trim_matches(|c: char| c.is_whitespace() || is_invisible(c) || "\"'*`".contains(c))
                .chars()
                .map(plain)
                .collect()
        };
        let mut cells: Vec<String> =
            record.iter().filter(|cell| delimiter != b' ' || !cell.is_empty()).map(clean).collect();
        if delimiter == b'|' && raw.starts_with('|') {
            cells.remove(0);
        }
        Record { line: line + (text.len() - byte - raw.len()) as u64, cells, quoted: raw.starts_with('"') }
    });
    records.filter(|record| {
        record
            .cells
            .iter()
            .any(|cell| !(cell.is_empty() || cell.contains("--") && cell.trim_matches(['-', ':']).is_empty()))
    })
}

pub(super) fn sniff(head: &str, settings: &Settings) -> Option<Shape> {
    let by_name = settings.column.is_some();
    let has_text = || {
        head.bytes().any(|byte| byte >= b'A' && !b"[]{}|".contains(&byte) || b"/:".contains(&byte))
            || has_date(head)
    };
    if !by_name && (settings.layout != Layout::Auto || !has_text()) {
        return None;
    }
    let head = normalised(head);
    let delimiters =
        [b'\t', b';', b'|', b','].into_iter().filter(|&delimiter| head.as_bytes().contains(&delimiter));
    let mut tried = delimiters.chain([NO_DELIMITER]).chain(by_name.then_some(b' '));
    tried.find_map(|delimiter| {
        Shape::fit(&records(&head, delimiter).take(RECORDS_SNIFFED).collect::<Vec<_>>(), delimiter, by_name)
    })
}

fn has_date(text: &str) -> bool {
    text.contains('-') && text.as_bytes().windows(2).any(|pair| pair[0].is_ascii_digit() && pair[1] == b'-')
}

impl Shape {
    fn fit(records: &[Record], delimiter: u8, by_name: bool) -> Option<Self> {
        let with_numbers = records.iter().filter(|record| record.cells.iter().any(|cell| is_numeric(cell)));
        let mut widths: Vec<_> = with_numbers.map(|record| record.cells.len()).collect();
        widths.sort_unstable();
        let width = widths.chunk_by(usize::eq).max_by_key(|equal| equal.len())?[0];
        let is_header = |record: &Record| {
            record.cells.iter().filter(|cell| !cell.is_empty() && !is_numeric(cell)).count() == width
        };
        let last_header = records.iter().position(is_header).filter(|_| width > 1);
        let holds_number = |(index, record): &(usize, &Record)| {
            record.cells.len() == width
                && record.cells.iter().any(|cell| is_numeric(cell))
                && last_header.is_none_or(|header| *index > header || header > records.len() / 2)
        };
        let first = records.iter().enumerate().find(holds_number)?.0;
        let body = &records[first..];
        let above = first.checked_sub(1).map(|above| &records[above].cells);
        let header = above.filter(|cells| {
            cells.len().abs_diff(width)
                <= usize::from(width > 2 && cells.last().is_some_and(String::is_empty))
                || cells.len() + 1 == width && width > 2
        });

        let column = |index: usize| {
            body.iter().filter_map(move |record| record.cells.get(index)).filter(|cell| !cell.is_empty())
        };
        let numbers = |index| column(index).filter(|cell| is_numeric(cell)).count();
        let numeric: Vec<_> = (0..width)
            .filter(|&index| numbers(index) > 0 && 2 * numbers(index) >= column(index).count())
            .collect();
        let has_text_column = body.len() > 1
            && (0..width).any(|index| numbers(index) == 0 && column(index).count() > body.len() / 2);
        let is_regular = 2 * body.iter().filter(|record| record.cells.len() == width).count() > body.len();
        let opens_list = |cell: &String| {
            let inside =
                cell.rsplit_once(['[', '{', '(']).map(|(_, inside)| inside.trim_matches([' ', '"', '\'']));
            inside.is_some_and(|inside| {
                inside.split_whitespace().next().is_none_or(is_numeric) && !inside.contains([']', '}', ')'])
                    || cell.starts_with(['[', '{']) && cell.contains(':')
            })
        };
        let labels_coins = |cell: &String| {
            let starts_with_number = |value: &str| value.split_whitespace().next().is_some_and(is_numeric);
            cell.rsplit_once(['=', ':']).is_some_and(|(label, value)| {
                label.ends_with(|c: char| !c.is_ascii_digit()) && starts_with_number(value)
            })
        };
        let mut first_cells =
            body.iter().map(|record| &record.cells).chain(header).filter_map(|cells| cells.first());
        let has_code = first_cells.any(|cell| opens_list(cell) || labels_coins(cell))
            || records[..first].iter().flat_map(|record| &record.cells).any(opens_list);

        let is_table = match delimiter {
            NO_DELIMITER if by_name => body
                .iter()
                .all(|record| is_numeric(&record.cells[0]) || !record.cells[0].contains([' ', ','])),
            // Only commas in the cells set such a table apart from plain text.
            NO_DELIMITER => {
                let has_comma = |record: &Record| record.cells[0].contains([',', '\u{a0}']) && !record.quoted;
                header.is_some()
                    && body.len() > 1 + usize::from(!has_comma(&body[0]))
                    && numbers(0) == body.len()
                    && body.iter().any(has_comma)
            }
            _ => width > 1 && (by_name || header.is_some() || has_text_column),
        };
        let header = header.cloned().unwrap_or_default();
        (is_table && is_regular && !has_code && !numeric.is_empty()).then_some(Self {
            delimiter,
            first_line: body[0].line,
            header,
            numeric,
            width,
        })
    }

    fn name(&self, index: usize) -> ColumnName {
        ColumnName {
            number: index + 1,
            header: self.header.get(index).filter(|name| !name.is_empty()).cloned(),
        }
    }

    fn choose_column(&self, wanted: Option<&str>) -> Result<usize> {
        let list = |indices: &mut dyn Iterator<Item = usize>| {
            indices.take(12).map(|index| self.name(index)).collect()
        };
        let Some(wanted) = wanted.map(str::trim) else {
            if let [only] = self.numeric[..] {
                return Ok(only);
            }
            let (count, columns) = (self.numeric.len(), list(&mut self.numeric.iter().copied()));
            return Err(BadInput::SeveralColumns { count, columns }
                .at(Place::Text { line: self.first_line, column: 1 }));
        };
        let named: Vec<_> = (0..self.header.len())
            .filter(|&index| self.header[index].to_lowercase() == wanted.to_lowercase())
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

    pub fn read(&self, text: &str, settings: &Settings) -> Result<Found> {
        let (text, index) = (normalised(text), self.choose_column(settings.column.as_deref())?);
        let body = || records(&text, self.delimiter).skip_while(|record| record.line < self.first_line);
        let shown = body()
            .find_map(|record| number::mark_among(record.cells.get(index).map(String::as_str).into_iter()));
        let (mut row, mut notes) = (Row::new(settings.streaming()), Vec::new());
        // A record without a coin is a footer if no coin follows it.
        let mut footer: Option<(u64, Error)> = None;
        self.check_above(&text, index)?;
        for Record { line, cells, quoted } in body() {
            let place = place_of(line, &cells, index);
            let cell = cells.get(index).map_or("", String::as_str);
            if cells.iter().any(|cell| TOTALS.contains(&cell.to_lowercase().trim_end_matches(':'))) {
                notes.push(Remark::ReadAsTotal { line });
                continue;
            }
            if cells.iter().skip(self.width.max(self.header.len())).any(|cell| !cell.is_empty()) {
                return Err(BadInput::ExtraCells.at(place));
            }
            if cell.is_empty() {
                footer.get_or_insert((line, BadInput::EmptyCell.at(place)));
                continue;
            }
            footer.take().map_or(Ok(()), |(_, error)| Err(error))?;
            let mark = shown.or((self.delimiter == b',' || quoted && self.width == 1).then_some(Mark::Point));
            let number = number::parse_cell(cell, mark, settings.reads_counts())
                .map_err(|flaw| bad_number(flaw, cell, place))?;
            if cell.contains(',') && notes.is_empty() {
                notes.push(Remark::ReadAsOneNumber { text: cell.into(), line, number: number.amount() });
            }
            row.push(number, place)?;
        }
        notes.extend(footer.map(|(line, _)| Remark::FooterNotRead { line, column: self.name(index) }));
        Ok(Found { rows: vec![row], notes, place: Place::Text { line: self.first_line, column: 1 } })
    }

    /// What passes for the header must not be a damaged first record.
    fn check_above(&self, text: &str, index: usize) -> Result<()> {
        let above: Vec<_> =
            records(text, self.delimiter).take_while(|record| record.line < self.first_line).collect();
        let is_full = |record: &Record| {
            self.width > 1 && record.cells.iter().filter(|cell| !cell.is_empty()).count() == self.width
        };
        let Some((last, earlier)) = above.split_last().filter(|_| !self.header.is_empty()) else {
            return Ok(());
        };
        let cell = last.cells.get(index).map_or("", String::as_str);
        let is_damaged = !is_word(cell) && !cell.is_empty() && cell != "#";
        if is_damaged || earlier.last().is_some_and(|record| is_full(record) && record.line + 1 == last.line)
        {
            let place = place_of(last.line, &last.cells, index);
            return Err(if cell.is_empty() {
                BadInput::EmptyCell.at(place)
            } else {
                bad_number(Flaw::NotANumber, cell, place)
            });
        }
        Ok(())
    }
}

/// Where a cell starts, not counting quotes and spaces round the cells before it.
fn place_of(line: u64, cells: &[String], index: usize) -> Place {
    Place::Text {
        line,
        column: 1 + cells.iter().take(index).map(|cell| cell.chars().count() as u64 + 1).sum::<u64>(),
    }
}
