//! Whether some records are a table with the coins down a column, and if so its header and columns.

use super::records::{NO_DELIMITER, Record, is_numeric, may_be_coins};
use crate::read::vocabulary::Label;

pub(super) struct Shape {
    pub(super) delimiter: u8,
    /// The lines before it are titles and the header.
    pub(super) first_line: u64,
    pub(super) header: Option<Record>,
    /// The columns that mostly hold numbers.
    pub(super) numeric: Vec<usize>,
    /// Those too, and the others whose cells mostly start as numbers or lists do.
    pub(super) like_numbers: Vec<usize>,
    /// Whether the first column has no name and counts the records, as pandas and R write it.
    pub(super) has_index: bool,
    pub(super) width: usize,
}

impl Shape {
    /// The one that these records have, if they are a table with the coins down a column.
    pub(super) fn of(
        records: Vec<Record>,
        delimiter: u8,
        wanted: Option<&str>,
        is_pandas: bool,
    ) -> Option<Self> {
        let (shape, body) = Self::fit(records, delimiter, wanted)?;
        // Without a header, only lines that are all alike show columns.
        let are_alike =
            shape.width == 1 || body.len() > 1 && body.iter().all(|record| record.cells.len() == shape.width);
        let is_expected = (wanted.is_some() || is_pandas) && (shape.header.is_some() || are_alike);
        shape.holds(&body, is_expected).then_some(shape)
    }

    /// The shape that these records would have as a table, and its body.
    fn fit(mut records: Vec<Record>, delimiter: u8, wanted: Option<&str>) -> Option<(Self, Vec<Record>)> {
        let mut width = commonest(&records, |record| record.cells.len())?;
        let (mut first, mut has_header) = find_body(&records, width)?;
        // A first record such as `name,2024` is the header once the column setting names a cell of it.
        let name = wanted.filter(|name| name.parse().is_ok_and(|number: usize| number > width));
        if !has_header && records[first].cells.iter().any(|cell| Some(&**cell) == name) {
            (first, has_header) = (first + 1, true);
        }
        if has_code(&records, first - usize::from(has_header)) {
            return None;
        }
        let mut body = records.split_off(first);
        let first_line = body.first()?.line;
        body.retain(|record| !record.is_remark(delimiter));
        let mut header = records.pop().filter(|_| has_header);

        let counts_from = |start: u64| {
            width > 1 && (start..).zip(&body).all(|(index, record)| record.cell(0) == index.to_string())
        };
        let mut has_index = delimiter == b' ' && counts_from(0);
        if let Some(header) = &mut header {
            let counts_records = counts_from(0) || counts_from(1);
            if counts_records && header.cells.len() + 1 == width {
                header.cells.insert(0, String::new());
            }
            has_index = counts_records && header.cell(0).is_empty();
            // A cell past the header is a stray, unless every record has it; and one sentence proves nothing.
            let is_proof = body.len() > 1 || body.first()?.cells.iter().all(|cell| is_numeric(cell));
            let is_last_filled = is_proof && column(&body, width - 1).count() == body.len();
            width = header.cells.len().max(if is_last_filled { width } else { 0 });
        }
        let is_numeric_column =
            |&index: &usize| (2 * numbers(&body, index)) >= column(&body, index).count().max(1);
        let numeric = (usize::from(has_index)..width).filter(is_numeric_column).collect();
        let is_like_numbers = |&index: &usize| {
            2 * column(&body, index).filter(|cell| may_be_coins(cell)).count()
                >= column(&body, index).count().max(1)
        };
        let like_numbers = (usize::from(has_index)..width).filter(is_like_numbers).collect();
        (!body.is_empty()).then_some((
            Self { delimiter, first_line, header, numeric, like_numbers, has_index, width },
            body,
        ))
    }

    /// Whether it is a table at all. `is_expected`: whether something besides its shape says so.
    fn holds(&self, body: &[Record], is_expected: bool) -> bool {
        let (has_header, mut all) = (self.header.is_some(), body.iter().chain(&self.header));
        let is_table = match self.delimiter {
            NO_DELIMITER if is_expected => {
                column(body, 0).all(|cell| is_numeric(cell) || !cell.contains([' ', ',']))
            }
            // Only commas and spaces in the cells set such a table apart from plain text.
            NO_DELIMITER => {
                let has_comma =
                    |record: &Record| record.cell(0).contains([',', '\u{a0}']) && !record.is_quoted;
                self.header.as_ref().is_some_and(|header| !has_comma(header))
                    && body.len() > 1 + usize::from(!has_comma(&body[0]))
                    && numbers(body, 0) == body.len()
                    && body.iter().any(has_comma)
            }
            b' ' if !is_expected => {
                let are_cells =
                    |cells: &[String]| !cells.iter().any(|cell| cell.ends_with([',', ';', ':', '-']));
                let has_names = (0..self.width).any(|index| numbers(body, index) == 0);
                has_header
                    && body.len() > 1
                    && all.all(|record| record.cells.len() == self.width && are_cells(&record.cells))
                    && (has_names || self.has_index && body[0].cell(0) == "0")
            }
            _ => {
                let most = if has_header && body.len() > 1 { usize::MAX } else { self.width };
                let least = if has_header { 2 } else { self.width.div_ceil(2).max(2) };
                let fits = |record: &&Record| (least..=most).contains(&record.cells.len());
                let is_text =
                    |index| !self.numeric.contains(&index) && column(body, index).count() > body.len() / 2;
                2 * body.iter().filter(fits).count() > body.len()
                    && (is_expected || has_header || body.len() > 1 && (0..self.width).any(is_text))
            }
        };
        is_table && !self.numeric.is_empty()
    }
}

/// Its cells that are not empty.
fn column(body: &[Record], index: usize) -> impl Iterator<Item = &str> {
    body.iter().map(move |record| record.cell(index)).filter(|cell| !cell.is_empty())
}

fn numbers(body: &[Record], index: usize) -> usize {
    column(body, index).filter(|cell| is_numeric(cell)).count()
}

/// The commonest size among the records with numbers.
fn commonest(records: &[Record], size: impl Fn(&Record) -> usize) -> Option<usize> {
    let mut sizes: Vec<_> = records.iter().filter(|record| record.has_number()).map(size).collect();
    sizes.sort_unstable();
    Some(sizes.chunk_by(usize::eq).max_by_key(|equal| equal.len())?[0])
}

/// The first record of the body, and whether the one before it is a header. That is the last full
/// line of words before numbers, unless what stands above it looks like records too.
fn find_body(records: &[Record], width: usize) -> Option<(usize, bool)> {
    let filled = commonest(records, Record::filled)?;
    let is_data = |record: &Record| record.has_number() && record.cells.len() >= width.min(2);
    let names_columns = |record: &Record| {
        let len = record.cells.len();
        let lacks_one = len + 1 == width && (width > 2 || records.iter().any(|each| each.cell(0) == "0"));
        let is_full = len >= width && (record.filled() >= filled.min(2) || record.cell(0).is_empty());
        !record.has_number() && (lacks_one || is_full)
    };
    let without_header = (records.iter().position(is_data)?, false);
    let data_below = |words: usize| Some(words + records[words..].iter().position(is_data)?);
    let Some(data) = records.iter().position(names_columns).and_then(data_below) else {
        return Some(without_header);
    };
    let mut header = records[..data].iter().rposition(names_columns)?;

    let is_alike = |record: &Record, other: &Record| {
        let most = width.max(other.cells.len());
        (other.filled().max(2)..=most).contains(&record.filled()) && !record.cell(0).ends_with(':')
    };
    // Words under a line like them may be a damaged record, unless they name coins.
    while let [.., above, below] = &records[..=header]
        && above.line + 1 == below.line
        && is_alike(above, below)
        && (above.has_number() || !below.cells.iter().any(|cell| Label::new(cell).names_coins()))
    {
        header -= 1;
    }
    let is_record = |record: &&Record| is_data(record) && (width == 1 || is_alike(record, &records[data]));
    let records_above = records[..header].iter().filter(is_record).count();
    let is_header = !records[header].has_number() && records_above <= usize::from(width > 1);
    Some(if is_header { (header + 1, true) } else { without_header })
}

/// Whether the delimiter only happens to split lists or labelled coins into cells.
fn has_code(records: &[Record], first: usize) -> bool {
    let opens_list = |cell: &String| {
        let Some((_, inside)) = cell.rsplit_once(['[', '{', '(']) else { return false };
        let is_open = cell.matches(['[', '{', '(']).count() > cell.matches([']', '}', ')']).count();
        // As in `{5LL` and `[Decimal('5')`.
        let first =
            inside.split_whitespace().next().map(|word| word.trim_matches(['"', '\'', ')', 'L', 'U']));
        let has_coin = first.is_none_or(|word| word.is_empty() || is_numeric(word));
        (is_open && has_coin) || (cell.starts_with(['[', '{']) && cell.contains([':', ',']))
    };
    let labels_coins = |cell: &String| {
        let Some((label, value)) = cell.rsplit_once(['=', ':']) else { return false };
        label.ends_with(|c: char| !c.is_ascii_digit())
            && value.split_whitespace().next().is_some_and(is_numeric)
    };
    // One labelled number may be a table's footer, as in `Total: 21`.
    let is_labelled_row = |record: &&Record| {
        let has_more =
            record.cells.len() > 1 || record.cells[0].split(' ').filter(|word| is_numeric(word)).count() > 1;
        has_more && labels_coins(&record.cells[0])
    };
    let (above, table) = (&records[..records.len().min(first + 1)], &records[first..]);
    above.iter().flat_map(|record| &record.cells).any(opens_list)
        || table.iter().any(|record| opens_list(&record.cells[0]))
        || table.iter().take(2).any(|record| is_labelled_row(&record))
        // Further down, a name such as `x=1` is no label among many records without one.
        || 3 * table.iter().filter(is_labelled_row).count() >= table.len()
}
