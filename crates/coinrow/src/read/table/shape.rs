//! Whether the start of a text is a table, and if so its delimiter, header and columns.

use super::records::{NO_DELIMITER, Record, is_numeric, normalised, records};
use crate::read::{Layout, Settings};

const RECORDS_SNIFFED: usize = 200;

pub(in crate::read) struct Shape {
    pub(super) delimiter: u8,
    /// The lines before it are titles and the header.
    pub(super) first_line: u64,
    pub(super) header: Option<Record>,
    /// The columns that mostly hold numbers.
    pub(super) numeric: Vec<usize>,
    /// Whether the first column has no name and counts the records, as pandas and R write it.
    pub(super) has_index: bool,
    pub(super) width: usize,
}

pub(in crate::read) fn sniff(head: &str, settings: &Settings) -> Option<Shape> {
    let by_name = settings.column.is_some();
    let is_text = |byte: u8| byte >= b'A' && !b"[]{}|".contains(&byte) || b"/:".contains(&byte);
    let has_date = || head.as_bytes().windows(2).any(|pair| pair[0].is_ascii_digit() && pair[1] == b'-');
    if !by_name && (settings.layout != Layout::Auto || !(head.bytes().any(is_text) || has_date())) {
        return None;
    }
    let present =
        [b'\t', b';', b'|', b','].into_iter().filter(|delimiter| head.as_bytes().contains(delimiter));
    present.chain([NO_DELIMITER, b' ']).find_map(|delimiter| {
        let text = normalised(head, delimiter).0;
        let records = records(&text, delimiter).take(RECORDS_SNIFFED).collect();
        Shape::fit(
            records,
            delimiter,
            settings.column.as_deref(),
            by_name || (delimiter == b' ' && head.contains("dtype: ")),
        )
    })
}

impl Shape {
    /// `is_expected`: whether something besides its shape says that the text is a table.
    fn fit(mut records: Vec<Record>, delimiter: u8, wanted: Option<&str>, is_expected: bool) -> Option<Self> {
        let with_numbers = || records.iter().filter(|record| record.has_number());
        let (width, filled) = (
            commonest(with_numbers().map(|record| record.cells.len()))?,
            commonest(with_numbers().map(Record::filled))?,
        );
        // A first record such as `name,2024` is the header once the column setting names a cell of it.
        let name = wanted.filter(|name| name.parse().is_ok_and(|number: usize| number > width));
        let (header, first) = match find_start(&records, width, filled)? {
            (None, first) if records[first].cells.iter().any(|cell| Some(&**cell) == name) => {
                (Some(first), first + 1)
            }
            start => start,
        };
        records.get(first)?;
        if has_code(&records, header.unwrap_or(first)) {
            return None;
        }
        let body = records.split_off(first);
        let mut header = header.map(|header| records.swap_remove(header));

        let counts_from =
            |start: u64| (start..).zip(&body).all(|(index, record)| record.cell(0) == index.to_string());
        let counts_records = width > 1 && (counts_from(0) || counts_from(1));
        if let Some(header) =
            header.as_mut().filter(|header| counts_records && header.cells.len() + 1 == width)
        {
            header.cells.insert(0, String::new());
        }
        let has_index = counts_records
            && header.as_ref().map_or(delimiter == b' ' && is_expected && counts_from(0), |header| {
                header.cell(0).is_empty()
            });
        let column =
            |index: usize| body.iter().map(move |record| record.cell(index)).filter(|cell| !cell.is_empty());
        let numbers = |index| column(index).filter(|cell| is_numeric(cell)).count();
        // A cell past the header is a stray, unless every record has it.
        let is_last_filled = body.iter().all(|record| !record.cell(width - 1).is_empty());
        let width = header
            .as_ref()
            .map_or(width, |header| header.cells.len().max(if is_last_filled { width } else { 0 }));
        let is_numeric_column =
            |&index: &usize| numbers(index) > 0 && 2 * numbers(index) >= column(index).count();
        let numeric: Vec<_> = (usize::from(has_index)..width).filter(is_numeric_column).collect();
        let has_text_column = body.len() > 1
            && (0..width).any(|index| !is_numeric_column(&index) && column(index).count() > body.len() / 2);
        let fitting = body
            .iter()
            .filter(|record| record.cells.len() > 1 && (header.is_some() || record.cells.len() <= width))
            .count();

        let is_table = match delimiter {
            NO_DELIMITER if is_expected => {
                body.iter().all(|record| is_numeric(record.cell(0)) || !record.cell(0).contains([' ', ',']))
            }
            // Only commas and spaces in the cells set such a table apart from plain text.
            NO_DELIMITER => {
                let has_comma =
                    |record: &Record| record.cell(0).contains([',', '\u{a0}']) && !record.is_quoted;
                header.is_some()
                    && body.len() > 1 + usize::from(!has_comma(&body[0]))
                    && numbers(0) == body.len()
                    && body.iter().any(has_comma)
            }
            b' ' if !is_expected => {
                let is_even =
                    body.len() > 1 && body.iter().chain(&header).all(|record| record.cells.len() == width);
                let are_cells = body
                    .iter()
                    .chain(&header)
                    .flat_map(|record| &record.cells)
                    .all(|cell| !cell.ends_with([',', ';', ':']));
                is_even
                    && are_cells
                    && header.is_some()
                    && ((0..width).any(|index| numbers(index) == 0) || has_index && counts_from(0))
            }
            _ => 2 * fitting > body.len() && (is_expected || header.is_some() || has_text_column),
        };
        (is_table && !numeric.is_empty()).then(|| Self {
            delimiter,
            first_line: body[0].line,
            header,
            numeric,
            has_index,
            width,
        })
    }
}

fn commonest(sizes: impl Iterator<Item = usize>) -> Option<usize> {
    let mut sizes: Vec<_> = sizes.collect();
    sizes.sort_unstable();
    Some(sizes.chunk_by(usize::eq).max_by_key(|equal| equal.len())?[0])
}

/// The header, if there is one, and the first record of the body. The header is the last full line
/// of words before numbers, unless what stands above it looks like records too.
fn find_start(records: &[Record], width: usize, filled: usize) -> Option<(Option<usize>, usize)> {
    let is_full = |record: &Record| record.filled() >= filled.min(2);
    let is_data = |record: &Record| record.has_number() && record.cells.len() >= width.min(2);
    let names_columns = |record: &Record| {
        let lacks_one =
            record.cells.len() + 1 == width && (width > 2 || records.iter().any(|each| each.cell(0) == "0"));
        let is_unnamed_first = record.cell(0).is_empty() && record.cells.len() == width;
        !record.has_number()
            && (lacks_one || is_unnamed_first || (is_full(record) && record.cells.len() >= width))
    };
    let first_data = records.iter().position(is_data)?;
    let data_below = |words: usize| Some(words + records[words..].iter().position(is_data)?);
    let Some(data) = records.iter().position(names_columns).and_then(data_below) else {
        return Some((None, first_data));
    };
    let mut header = records[..data].iter().rposition(names_columns)?;

    let is_alike = |record: &Record, other: &Record| {
        record.filled() > 1 && record.filled() >= other.filled() && !record.cell(0).ends_with(':')
    };
    while header > 0
        && records[header - 1].line + 1 == records[header].line
        && is_alike(&records[header - 1], &records[header])
    {
        header -= 1;
    }
    let is_record = |record: &&Record| is_data(record) && (width == 1 || is_alike(record, &records[data]));
    if records[header].has_number()
        || records[..header].iter().filter(is_record).count() > usize::from(width > 1)
    {
        return Some((None, first_data));
    }
    Some((Some(header), header + 1))
}

/// Whether commas only happen to split lists or labelled coins into cells.
fn has_code(records: &[Record], first: usize) -> bool {
    let opens_list = |cell: &String| {
        let Some((_, inside)) = cell.rsplit_once(['[', '{', '(']) else { return false };
        let inside = inside.trim_matches([' ', '"', '\'']);
        let starts_with_number = inside.split_whitespace().next().is_none_or(is_numeric);
        (starts_with_number && !inside.contains([']', '}', ')']))
            || (cell.starts_with(['[', '{']) && cell.contains(':'))
    };
    let labels_coins = |cell: &String| {
        let Some((label, value)) = cell.rsplit_once(['=', ':']) else { return false };
        label.ends_with(|c: char| !c.is_ascii_digit())
            && value.split_whitespace().next().is_some_and(is_numeric)
    };
    let (above, body) = records.split_at(first);
    above.iter().flat_map(|record| &record.cells).any(opens_list)
        || body
            .iter()
            .filter_map(|record| record.cells.first())
            .any(|cell| opens_list(cell) || labels_coins(cell))
}
