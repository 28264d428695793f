//! A row with the single values around it: which of them is its count, and whether that fits.

use super::Layout;
use super::ledger::{Ledger, Reason};
use super::line::under_one_label;
use super::reading::Reading;
use super::tokens::Tokens;
use super::value::{Form, Value};
use super::vocabulary::{Label, Section};
use crate::message::{BadInput, Place, Remark, Result};

pub(super) struct Draft {
    pub row: Value,
    pub singles: Vec<Value>,
}

impl Draft {
    /// Under words of its own, `above`, the row's first number is not taken for a count.
    pub fn new(mut row: Value, singles: Vec<Value>, above: &Label, tokens: &mut Tokens) -> Result<Self> {
        row.check()?;
        let (settings, len) = (&tokens.settings, row.len());
        let is_stated =
            |single: &Value| single.label.names_count() && single.rows[0].as_length() == Some(len);
        let is_explained = settings.from_arguments || row.is_list() || singles.iter().any(is_stated);
        if let Form::Wrapped(place) = row.form
            && !is_explained
            && settings.layout != Layout::Plain
        {
            return Err(BadInput::OneRowOrTwo.at(place));
        }
        let name = if row.label.is_empty() { above } else { &row.label };
        if let Some(column) = settings.column.as_ref().filter(|column| !name.is_named(column)) {
            return Err(BadInput::ColumnWithoutTable(column.clone()).at(row.start));
        }
        if row.may_be_counted && !is_explained && !above.names_row() && !row.label.names_row() {
            let remark = Remark::MayBeCount { count: len - 1, may_count_games: settings.reads_counts() };
            tokens.ledger.note(row.start, remark);
        }
        Ok(Self { row, singles })
    }

    /// With no row in sight, the single numbers under one label are the row, as in records.
    pub fn of_singles(mut singles: Vec<Value>, tokens: &mut Tokens) -> Result<Self> {
        let (reads_counts, is_named) = (tokens.settings.reads_counts(), tokens.settings.column.is_some());
        // Text gives way to any number, and a total to any other.
        let rank = |single: &Value| (single.len() > 0, is_named || !single.label.mentions_total());
        let records = singles.iter().map(|single| single.records).max().unwrap_or(0);
        let best = singles.iter().map(rank).max();
        for other in singles.extract_if(.., |single| Some(rank(single)) < best) {
            tokens.ledger.ignore(other.start, Reason::OtherColumn);
            if other.len() > 0 || (other.label.names_coins() && !is_named) {
                tokens.ledger.note(other.start, Remark::LabelledNotRead(other.label.0));
            }
        }
        let is_likely =
            |label: &Label| label.is_empty() || label.names_coins() || (reads_counts && label.names_count());
        let row = under_one_label(singles, tokens, is_likely)?.remove(0);
        let count = row.rows[0].last();
        if row.label.names_count() && !reads_counts && !is_named && count.units != 0 {
            return Err(BadInput::CountWithoutCoins(count).at(row.start));
        }
        if row.records < records {
            let (label, coins) = (row.label.0.clone(), row.records);
            tokens.ledger.note(row.start, Remark::RecordsLackCoin { label, coins, records });
        }
        let is_answer = row.label.mentions_total() || row.label.section() == Some(Section::Output);
        if is_answer && !is_named {
            tokens.ledger.note(row.start, Remark::AnswerReadAsGame(row.label.0.clone()));
        }
        Self::new(Value { may_be_counted: false, ..row }, Vec::new(), &Label::default(), tokens)
    }

    /// `next` is where the next game starts, if any of it has been read.
    pub fn finish(self, next: Option<Place>, tokens: &mut Tokens) -> Result<Reading> {
        let (Self { row, singles }, Tokens { settings, ledger, .. }) = (self, &mut *tokens);
        let is_one_to_a_line = row.end.line() - row.start.line() + 1 >= row.len();
        let has_cells = matches!(row.form, Form::Field | Form::Numbered(_))
            || !row.is_list() && (is_one_to_a_line || row.separator == Some('\t'));
        if has_cells
            && settings.layout == Layout::Auto
            && !settings.reads_counts()
            && let Some(number) = row.rows[0].last_if_sum()
        {
            ledger.note(row.end, Remark::MayBeTotal(number));
        }
        singles.into_iter().try_for_each(|single| account_for(single, &row, ledger))?;
        Reading::new(row, next, tokens)
    }
}

/// A single number beside a row is its count, unless its label says that it is something else.
fn account_for(mut single: Value, row: &Value, ledger: &mut Ledger) -> Result<()> {
    let (label, number) = (single.label.clone(), single.rows[0].last());
    let may_be_coins = label.is_empty() || label.names_count() || label.names_input() || label.names_coins();
    if may_be_coins && ledger.is_open(single.start) {
        single.check()?;
    }
    let (count, rows) = (single.rows[0].as_length(), row.rows.len() as u64);
    let is_number = single.form != Form::Field;
    let tops_column = row.form == Form::Column && single.start.line() + 1 == row.start.line();
    let remark = if is_number && tops_column && !label.names_count() && !label.is_empty() {
        Err(BadInput::CoinOrTitle(number))
    } else if !is_number && single.len() > 0 && (label.names_coins() || label == row.label) {
        Err(BadInput::CoinBesideRow)
    } else if !is_number || !may_be_coins || label.mentions_total() {
        Ok(Remark::LabelledNotRead(label.0))
    } else if count == Some(row.len()) || (count == Some(rows) && rows > 1) {
        Ok(Remark::ReadAsCount(number))
    } else if label.is_empty() && single.start > row.start {
        Err(BadInput::OutsideRow(number))
    } else {
        Err(BadInput::WrongCount { promised: number, found: row.len(), is_labelled: label.names_count() })
    };
    ledger.ignore(single.start, remark.map_err(|cause| cause.at(single.start))?);
    Ok(())
}
