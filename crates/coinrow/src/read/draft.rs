//! A row with the single values around it: which of them is its count, and whether that fits.

use super::ledger::{Extent, Reason};
use super::line::under_one_label;
use super::reading::Found;
use super::row::Row;
use super::run::Run;
use super::tokens::Tokens;
use super::values::{Form, Value};
use super::vocabulary::Label;
use super::{Layout, line_of};
use crate::message::{BadInput, Place, Remark, Result};

pub(super) struct Draft {
    label: Label,
    pub extent: Extent,
    pub rows: Vec<Row>,
    pub singles: Vec<Value>,
    /// Whether brackets or a label show where the row ends.
    pub is_marked: bool,
    pub is_circled: bool,
    pub is_counted: bool,
    /// Whether it ends in numbers one to a line.
    pub is_column: bool,
    /// Whether its coins are cells of a spreadsheet, or records, so that the last could be a total.
    pub has_cells: bool,
    /// The number of its first line, if its lines are numbered.
    pub first_index: Option<u64>,
}

impl Draft {
    /// A row that starts with this value. Under a heading, its first number is not taken for a count.
    pub fn new(mut value: Value, singles: Vec<Value>, is_headed: bool, tokens: &mut Tokens) -> Result<Self> {
        let is_unexplained = !is_headed && (value.label.is_empty() || value.label.names_input());
        let is_counted = match &mut value.form {
            Form::Bare(run) if tokens.settings.layout != Layout::Plain => {
                take_count(run, &singles, is_unexplained, tokens)?
            }
            _ => false,
        };
        let is_column = value.bare().is_some_and(Run::is_column);
        let has_cells = is_column || value.bare().is_some_and(|run| run.separator == Some('\t'));
        let (label, extent, is_marked, is_circled) =
            (value.label.clone(), value.extent, value.is_marked(), value.is_circled);
        let rows = value.into_rows()?;
        tokens.ledger.settle_as_coins(extent, is_counted.into())?;
        Ok(Self {
            label,
            extent,
            rows,
            singles,
            is_marked,
            is_circled,
            is_counted,
            is_column,
            has_cells,
            first_index: None,
        })
    }

    /// With no row in sight, the single numbers under one label are the row, as in records.
    pub fn of_singles(mut singles: Vec<Value>, tokens: &mut Tokens) -> Result<Self> {
        // Text is a coin that went wrong only under a label that numbers have too.
        let numbered: std::collections::BTreeSet<_> = singles
            .iter()
            .filter(|single| single.bare().is_some())
            .map(|single| single.label.clone())
            .collect();
        for text in singles.extract_if(.., |single| !numbered.is_empty() && !numbered.contains(&single.label))
        {
            tokens.ledger.ignore(text.extent, Reason::OtherColumn);
        }
        let reads_counts = tokens.settings.reads_counts();
        let is_likely =
            |label: &Label| label.is_empty() || label.names_coins() || (reads_counts && label.names_count());
        let mut singles = under_one_label(singles, tokens, is_likely)?;
        let first = singles.remove(0);
        if let Some(second) = singles.first().filter(|_| first.label.is_empty()) {
            return Err(BadInput::OneRowOrTwo.at(second.extent.first));
        }
        let promises_coins = first.label.names_count() && !reads_counts && tokens.settings.column.is_none();
        if let Some(count) = first.bare().filter(|count| promises_coins && count.first.units != 0) {
            return Err(BadInput::CountWithoutCoins(count.first.amount()).at(count.extent.first));
        }
        let mut draft = Self { has_cells: true, ..Self::new(first, Vec::new(), true, tokens)? };
        singles.into_iter().try_for_each(|single| draft.append(single, tokens))?;
        Ok(draft)
    }

    /// Joins a value's coins to the row.
    pub fn append(&mut self, value: Value, tokens: &mut Tokens) -> Result<()> {
        let is_cell = value.bare().is_some_and(|run| run.row.len() == 1 || run.is_column());
        (self.is_marked, self.is_column) = (value.is_list(), is_cell && value.label.is_empty());
        let extent = value.extent;
        self.extent.last = extent.last;
        self.rows.append(&mut value.into_rows()?);
        tokens.ledger.settle_as_coins(extent, 0)?;
        self.join_rows().map_err(|error| error.at(extent.first))
    }

    pub fn join_rows(&mut self) -> Result<()> {
        self.rows.split_off(1).into_iter().try_for_each(|row| self.rows[0].append(row))
    }

    /// `next` is where the next game starts, if any of it has been read.
    pub fn finish(mut self, next: Option<Place>, tokens: &mut Tokens) -> Result<Found> {
        let (place, settings) = (self.extent.first, &tokens.settings);
        if let Some(column) = settings.column.as_ref().filter(|column| !self.label.is_named(column)) {
            return Err(BadInput::ColumnWithoutTable(column.clone()).at(place));
        }
        let may_end_in_total = self.has_cells && settings.layout == Layout::Auto && !settings.reads_counts();
        if let Some(number) = may_end_in_total.then(|| self.rows[0].last_if_sum()).flatten() {
            tokens.ledger.note(self.extent.last, Remark::MayBeTotal(number));
        }
        let coins = self.rows.iter().map(Row::len).sum();
        for single in std::mem::take(&mut self.singles) {
            let (extent, is_open) = (single.extent, tokens.ledger.is_open(single.extent));
            tokens.ledger.ignore(extent, self.account_for(single, is_open, coins)?);
        }
        Ok(Found { notes: tokens.ledger.close(place, coins, next)?, rows: self.rows, place })
    }

    /// A single number beside a row is its count, unless its label says that it is something else.
    fn account_for(
        &self,
        Value { label, extent, form, .. }: Value,
        has_digits: bool,
        coins: u64,
    ) -> Result<Remark> {
        let may_be_coins =
            label.is_empty() || label.names_count() || label.names_input() || label.names_coins();
        let number = match form {
            Form::Bare(run) => run.first,
            Form::Text(error) if may_be_coins && has_digits => return Err(error),
            _ => return Ok(Remark::LabelledNotRead(label.0)),
        };
        let tops_column = self.is_column && line_of(extent.first) + 1 == line_of(self.extent.first);
        let rows = self.rows.len() as u64;
        let cause = if tops_column && !label.names_count() && !label.is_empty() {
            BadInput::CoinOrTitle(number.amount())
        } else if !may_be_coins || label.mentions_total() {
            return Ok(Remark::LabelledNotRead(label.0));
        } else if number.as_length().is_some_and(|count| count == coins || (count == rows && rows > 1)) {
            return Ok(Remark::ReadAsCount(number.amount()));
        } else if label.is_empty() && extent.first > self.extent.first {
            BadInput::OutsideRow(number.amount())
        } else {
            BadInput::WrongCount { promised: number.amount(), found: coins, is_labelled: label.names_count() }
        };
        Err(cause.at(extent.first))
    }
}

/// Bare numbers are one line, one to a line, or a count and then the coins. Says whether it took a
/// count from them.
fn take_count(run: &mut Run, singles: &[Value], is_unexplained: bool, tokens: &mut Tokens) -> Result<bool> {
    tokens.ledger.raise_doubts(run.extent)?;
    let (place, rest, settings) = (run.extent.first, run.row.len() - 1, &tokens.settings);
    let stated = singles.iter().find(|single| single.label.names_count()).and_then(Value::bare);
    if let Some(count) = run.count() {
        if count != rest {
            return Err(BadInput::WrongCount {
                promised: run.first.amount(),
                found: rest,
                is_labelled: false,
            }
            .at(place));
        }
        tokens.ledger.note(place, Remark::ReadAsCount(run.first.amount()));
        run.row.coins.remove_first();
        return Ok(true);
    }
    let is_explained =
        settings.from_arguments || stated.is_some_and(|count| count.first.as_length() == Some(rest + 1));
    if let Some((second_line, _)) = run.second_line.filter(|_| !run.is_column() && !is_explained) {
        return Err(BadInput::OneRowOrTwo.at(second_line));
    }
    if run.first.as_length() == Some(rest)
        && is_unexplained
        && !is_explained
        && settings.layout == Layout::Auto
    {
        tokens
            .ledger
            .note(place, Remark::MayBeCount { count: rest, may_count_games: settings.reads_counts() });
    }
    Ok(false)
}
