//! A row with the single numbers around it: which of them is its count, and whether that fits.

use super::fields::{Field, Value};
use super::reading::Found;
use super::row::Row;
use super::run::Run;
use super::{Layout, Settings, line_of};
use crate::message::{BadInput, CountCure, Remark, Result};

pub(super) struct Draft {
    pub row: Field,
    pub singles: Vec<Field>,
    pub notes: Vec<Remark>,
    /// Whether words above it say that it is coins alone, as a column's header does.
    pub headed: bool,
}

impl Draft {
    /// Whether brackets or a label show where the row ends.
    pub fn is_marked(&self) -> bool {
        self.row.is_list() || !self.row.label.is_empty()
    }

    pub fn finish(mut self, settings: &Settings) -> Result<Found> {
        if let Some(column) = settings.column.as_ref().filter(|column| !self.row.label.is_named(column)) {
            return Err(BadInput::ColumnWithoutTable(column.clone()).at(self.row.place));
        }
        let is_column = self.row.is_column();
        let counted = self.singles.iter().any(|single| single.label.names_count());
        let rows = match self.row.value {
            Value::Rows(rows) => rows,
            Value::Bare(run) => {
                let may_start_with_count =
                    !self.headed && !counted && (self.row.label.is_empty() || self.row.label.names_input());
                vec![bare_row(*run, may_start_with_count, &mut self.notes, settings)?]
            }
            Value::Text(error) => return Err(error),
        };
        let coins: u64 = rows.iter().map(Row::len).sum();
        for Field { label, place, value } in self.singles {
            let Value::Bare(run) = value else { continue };
            let (number, line) = (run.first.amount(), line_of(place));
            let length = run.first.as_length();
            if is_column && !label.names_count() && !label.is_empty() && line + 1 == line_of(self.row.place) {
                return Err(BadInput::CoinOrTitle(number).at(place));
            } else if !(label.is_empty() || label.names_count() || label.names_input() || label.names_coins())
            {
                self.notes.push(Remark::LabelledNotRead { number, label: label.0, line });
            } else if length == Some(coins) || (rows.len() > 1 && length == Some(rows.len() as u64)) {
                self.notes.push(read_as_count(&run));
            } else if label.is_empty() && place > self.row.place {
                return Err(BadInput::OutsideRow(number).at(place));
            } else {
                return Err(BadInput::WrongCount {
                    promised: number,
                    found: coins,
                    cure: CountCure::MaybeCoin,
                }
                .at(place));
            }
        }
        Ok(Found { rows, notes: self.notes, place: self.row.place })
    }
}

/// Numbers without brackets: one line, one to a line, or a count and then the coins.
fn bare_row(
    mut run: Run,
    may_start_with_count: bool,
    notes: &mut Vec<Remark>,
    settings: &Settings,
) -> Result<Row> {
    let rest = run.row.len() - 1;
    let fits = run.first.as_length() == Some(rest);
    match run.second_line {
        Some((_, 1)) if run.crowded && fits => {
            notes.push(read_as_count(&run));
            return run.into_row(true, notes, settings);
        }
        Some((_, 1)) if run.crowded && run.first.as_length().is_some() => {
            run.check_commas(false, settings)?;
            let cure = if run.first.as_length() < Some(rest) {
                CountCure::MaybeCoinOrGames
            } else {
                CountCure::MaybeCoin
            };
            return Err(
                BadInput::WrongCount { promised: run.first.amount(), found: rest, cure }.at(run.place)
            );
        }
        Some((second_line, first_len)) if (run.crowded || first_len > 1) && !settings.from_arguments => {
            run.check_commas(false, settings)?;
            return Err(BadInput::OneRowOrTwo.at(second_line));
        }
        _ if fits && may_start_with_count && settings.layout == Layout::Auto && !settings.from_arguments => {
            notes.push(Remark::MayBeCount { count: rest })
        }
        _ => {}
    }
    run.into_row(false, notes, settings)
}

fn read_as_count(run: &Run) -> Remark {
    Remark::ReadAsCount { number: run.first.amount(), line: line_of(run.place) }
}
