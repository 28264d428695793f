//! A row with the single values around it: which of them is its count, and whether that fits.

use super::ledger::{Extent, Ledger, Reason};
use super::line::under_one_label;
use super::reading::Found;
use super::row::Row;
use super::run::Run;
use super::values::{Form, Value};
use super::vocabulary::Label;
use super::{Layout, Settings, line_of};
use crate::message::{BadInput, Place, Remark, Result};

pub(super) struct Draft {
    pub row: Value,
    pub singles: Vec<Value>,
    /// Whether words above it say that it is coins alone, as a column's header does.
    pub is_headed: bool,
    /// For a row that is built up value by value.
    parts: Option<Parts>,
}

#[derive(Clone, Copy)]
struct Parts {
    /// The number of its first line, if its lines are numbered.
    first_index: Option<u64>,
    /// Whether the last part was one number, or a column of them.
    ends_in_cell: bool,
    ends_in_list: bool,
}

impl Draft {
    pub fn new(row: Value, is_headed: bool) -> Self {
        Self { row, singles: Vec::new(), is_headed, parts: None }
    }

    pub fn empty(place: Place) -> Self {
        let row =
            Value { label: Label::default(), extent: place.into(), form: Form::Rows(vec![Row::default()]) };
        Self {
            parts: Some(Parts { first_index: None, ends_in_cell: false, ends_in_list: false }),
            ..Self::new(row, true)
        }
    }

    /// The first line of a row whose lines are numbered.
    pub fn numbered(first: Value, index: u64) -> Self {
        Self {
            parts: Some(Parts { first_index: Some(index), ends_in_cell: true, ends_in_list: false }),
            ..Self::new(first, true)
        }
    }

    /// With no row in sight, the single numbers under one label are the row, as in records.
    pub fn of_singles(mut singles: Vec<Value>, ledger: &mut Ledger, settings: &Settings) -> Result<Self> {
        // Text is a coin that went wrong only under a label that numbers have too.
        let mut numbered: Vec<_> = singles
            .iter()
            .filter(|single| single.bare().is_some())
            .map(|single| single.label.clone())
            .collect();
        numbered.sort_unstable();
        numbered.dedup();
        let is_other_text =
            |single: &mut Value| !numbered.is_empty() && numbered.binary_search(&single.label).is_err();
        singles
            .extract_if(.., is_other_text)
            .for_each(|text| ledger.ignore(text.extent, Reason::OtherColumn));

        let is_likely = |label: &Label| {
            label.is_empty() || label.names_coins() || (settings.reads_counts() && label.names_count())
        };
        let singles = under_one_label(singles, ledger, settings, is_likely)?;
        let (label, mut draft) = (singles[0].label.clone(), Self::empty(singles[0].extent.first));
        if let Some(second) = singles.get(1).filter(|_| label.is_empty()) {
            return Err(BadInput::OneRowOrTwo.at(second.extent.first));
        }
        let promises_coins = label.names_count() && !settings.reads_counts() && settings.column.is_none();
        if let Some(count) = singles[0].bare().filter(|count| promises_coins && count.first.units != 0) {
            return Err(BadInput::CountWithoutCoins(count.first.amount()).at(count.extent.first));
        }
        singles.into_iter().try_for_each(|single| draft.append(single, ledger))?;
        draft.row.label = label;
        Ok(draft)
    }

    /// Whether brackets or a label show where the row ends.
    pub fn is_marked(&self) -> bool {
        self.parts.map_or(self.row.is_list() || !self.row.label.is_empty(), |parts| parts.ends_in_list)
    }

    /// Whether they do, or a count does.
    pub fn is_closed(&self) -> bool {
        self.is_marked() || self.row.bare().is_some_and(|run| run.count() == Some(run.row.len() - 1))
    }

    pub fn is_long(&self) -> bool {
        matches!(&self.row.form, Form::Rows(rows) if rows.iter().any(|row| row.coins.is_long()))
    }

    /// The last line, if the row stands one number to a line.
    pub fn column_end(&self) -> Option<u64> {
        let is_column =
            self.parts.map_or(self.row.bare().is_some_and(Run::is_column), |parts| parts.ends_in_cell);
        is_column.then(|| line_of(self.row.extent.last))
    }

    pub fn start(&self) -> Place {
        self.singles
            .first()
            .map_or(self.row.extent.first, |single| single.extent.first.min(self.row.extent.first))
    }

    pub fn next_index(&self) -> Option<u64> {
        let len = match &self.row.form {
            Form::Rows(rows) => rows[0].len(),
            _ => self.row.bare()?.row.len(),
        };
        Some(self.parts?.first_index? + len)
    }

    pub fn append(&mut self, value: Value, ledger: &mut Ledger) -> Result<()> {
        if let Some(parts) = &mut self.parts {
            parts.ends_in_cell = value.label.is_empty()
                && value.bare().is_some_and(|run| run.row.len() == 1 || run.is_column());
            parts.ends_in_list = value.is_list();
        }
        if let Form::Bare(first) = &mut self.row.form {
            first.raise_doubts(ledger)?;
            ledger.settle_as_coins(first.extent, 0);
            self.row.form = Form::Rows(vec![std::mem::take(&mut first.row)]);
        }
        let extent = value.extent;
        for row in value.into_rows(ledger)? {
            if let Form::Rows(rows) = &mut self.row.form {
                rows[0].append(row).map_err(|error| error.at(extent.first))?;
            }
        }
        ledger.settle_as_coins(extent, 0);
        self.row.extent.last = extent.last;
        Ok(())
    }

    /// `next` is where the next game starts, if any of it has been read.
    pub fn finish(mut self, next: Option<Place>, ledger: &mut Ledger, settings: &Settings) -> Result<Found> {
        let Extent { first: place, last } = self.row.extent;
        if let Some(column) = settings.column.as_ref().filter(|column| !self.row.label.is_named(column)) {
            return Err(BadInput::ColumnWithoutTable(column.clone()).at(place));
        }
        let is_column = self.row.bare().is_some_and(Run::is_column);
        let are_cells = is_column
            || self.row.bare().is_some_and(|run| run.separator == Some('\t'))
            || (self.parts.is_some() && settings.layout == Layout::Auto);
        let counts = self.take_leading_count(ledger, settings)?;
        let extent = self.row.extent;
        let rows = self.row.into_rows(ledger)?;
        let coins = rows.iter().map(Row::len).sum();
        for single in self.singles {
            weigh_single(single, &rows, place, is_column, ledger)?;
        }
        if self.parts.is_none() || ledger.is_open(extent) {
            ledger.settle_as_coins(extent, counts);
        }
        if let Some(number) = rows[0].last_if_sum().filter(|_| are_cells && !settings.reads_counts()) {
            ledger.note(place, Remark::MayBeTotal { number, line: line_of(last) });
        }
        Ok(Found { rows, notes: ledger.close(place, coins, next)?, place })
    }

    /// Bare numbers are one line, one to a line, or a count and then the coins. Gives how many were
    /// counts.
    fn take_leading_count(&mut self, ledger: &mut Ledger, settings: &Settings) -> Result<u64> {
        let Form::Bare(run) = &mut self.row.form else { return Ok(0) };
        run.raise_doubts(ledger)?;
        let (place, rest) = (run.extent.first, run.row.len() - 1);
        let stated = self.singles.iter().find(|single| single.label.names_count()).and_then(Value::bare);
        let is_counted = stated.is_some_and(|count| count.first.as_length() == Some(rest + 1));
        match (run.count(), run.second_line) {
            (Some(count), _) if count == rest => {
                ledger.note(place, Remark::ReadAsCount { number: run.first.amount(), line: line_of(place) });
                run.row.coins.remove_first();
                return Ok(1);
            }
            (Some(_), _) => {
                return Err(BadInput::WrongCount {
                    promised: run.first.amount(),
                    found: rest,
                    is_labelled: false,
                }
                .at(place));
            }

            (_, Some((second_line, _))) if !run.is_column() && !is_counted && !settings.from_arguments => {
                return Err(BadInput::OneRowOrTwo.at(second_line));
            }
            _ => {}
        }
        let is_unexplained = !self.is_headed
            && stated.is_none()
            && (self.row.label.is_empty() || self.row.label.names_input());
        if run.first.as_length() == Some(rest)
            && is_unexplained
            && settings.layout == Layout::Auto
            && !settings.from_arguments
        {
            ledger.note(
                place,
                Remark::MayBeCount { count: rest, may_count_games: settings.reads_counts() && rest > 0 },
            );
        }
        Ok(0)
    }
}

/// A single number beside a row is its count, unless its label says that it is something else.
fn weigh_single(
    Value { label, extent, form }: Value,
    rows: &[Row],
    row_start: Place,
    is_column: bool,
    ledger: &mut Ledger,
) -> Result<()> {
    let (place, line) = (extent.first, line_of(extent.first));
    let may_be_coins = label.is_empty() || label.names_count() || label.names_input() || label.names_coins();
    let run = match form {
        Form::Bare(run) => run,
        Form::Text(error) if may_be_coins && ledger.is_open(extent) => return Err(error),
        _ => {
            ledger.ignore(extent, Reason::Noted(Remark::LabelledNotRead { label: label.0, line }));
            return Ok(());
        }
    };
    let (number, length) = (run.first.amount(), run.first.as_length());
    let coins = rows.iter().map(Row::len).sum();
    if is_column && !label.names_count() && !label.is_empty() && line + 1 == line_of(row_start) {
        return Err(BadInput::CoinOrTitle(number).at(place));
    } else if !may_be_coins || label.mentions_total() {
        ledger.ignore(extent, Reason::Noted(Remark::LabelledNotRead { label: label.0, line }));
    } else if length == Some(coins) || (rows.len() > 1 && length == Some(rows.len() as u64)) {
        ledger.ignore(extent, Reason::Noted(Remark::ReadAsCount { number, line }));
    } else if label.is_empty() && place > row_start {
        return Err(BadInput::OutsideRow(number).at(place));
    } else {
        return Err(BadInput::WrongCount {
            promised: number,
            found: coins,
            is_labelled: label.names_count(),
        }
        .at(place));
    }
    Ok(())
}
