//! A row with the single numbers around it: which of them is its count, and whether that fits.

use super::fields::{Field, Value};
use super::reading::Found;
use super::row::{Row, broken_promise};
use super::run::Run;
use super::{Layout, Settings, fault, line_of};
use crate::message::{Error, Place, Result};
use crate::words::quote;

const IF_A_COIN: &str = "correct the count, or pass --layout plain if it is a coin";

pub(super) struct Draft {
    pub row: Field,
    pub singles: Vec<Field>,
    pub notes: Vec<String>,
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
            let cause = format!(
                "--column names {}, but this is no table and the coins have no such label",
                quote(column)
            );
            return Err(fault(self.row.place, cause, "drop --column, or check the file"));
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
                let cause =
                    format!("this {number} may be the first coin of the column below, or part of a title");
                return Err(fault(
                    place,
                    cause,
                    "pass --layout plain if it is a coin, or put a blank line after a title",
                ));
            } else if !(label.is_empty() || label.names_count() || label.names_input() || label.names_coins())
            {
                self.notes.push(format!(
                    "the {number} labelled {} on line {line} was not read as a coin",
                    quote(&label.0)
                ));
            } else if length == Some(coins) || (rows.len() > 1 && length == Some(rows.len() as u64)) {
                self.notes.push(read_as_count(&run));
            } else if label.is_empty() && place > self.row.place {
                return Err(fault(
                    place,
                    format!("this {number} stands outside the row"),
                    "move it inside, remove it, or pass --layout plain if it is a coin",
                ));
            } else {
                return Err(broken_promise(place, number, coins, IF_A_COIN));
            }
        }
        Ok(Found { rows, notes: self.notes, place: self.row.place })
    }
}

/// Numbers without brackets: one line, one to a line, or a count and then the coins.
fn bare_row(
    mut run: Run,
    may_start_with_count: bool,
    notes: &mut Vec<String>,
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
                format!("{IF_A_COIN}, or --layout counted for several games")
            } else {
                IF_A_COIN.into()
            };
            return Err(broken_promise(run.place, run.first.amount(), rest, &cure));
        }
        Some((second_line, first_len)) if (run.crowded || first_len > 1) && !settings.from_arguments => {
            run.check_commas(false, settings)?;
            return Err(one_row_or_two(second_line));
        }
        _ if fits && may_start_with_count && settings.layout == Layout::Auto && !settings.from_arguments => {
            notes.push(format!(
                "the first number, {rest}, was read as a coin, but it may be the count of the rest; \
             pass --layout counted if it is, or --layout plain to silence this note"
            ))
        }
        _ => {}
    }
    run.into_row(false, notes, settings)
}

fn read_as_count(run: &Run) -> String {
    format!("the {} on line {} was read as the count, not as a coin", run.first.amount(), line_of(run.place))
}

pub(super) fn one_row_or_two(place: Place) -> Error {
    fault(
        place,
        "these numbers may go on with the row before them, or be another game",
        "pass --layout plain for one row, or --layout lines for one game on each line",
    )
}
