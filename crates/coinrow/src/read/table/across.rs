//! A table that lies on its side: a line that numbers or names the coins, and the coins under it.

use super::records::{Record, is_numeric};
use crate::read::vocabulary::{Label, is_word};

/// The record that has the coins, and the cell at which they start. `wanted` is the heading that has been named.
pub(super) fn find<'r>(records: &'r [Record], wanted: Option<&str>) -> Option<(&'r Record, usize)> {
    let titles = records.iter().take_while(|record| record.filled() == 1 && !record.has_number()).count();
    let [top, below @ ..] = &records[titles..] else { return None };
    let coins = match (wanted, below) {
        (Some(wanted), _) => records.iter().find(|record| Label::new(record.cell(0)).is_named(wanted))?,
        (None, [coins]) => coins,
        _ => return None,
    };
    let (start, heading) =
        (usize::from(is_word(coins.cell(0)) && !is_numeric(coins.cell(0))), Label::new(coins.cell(0)));
    let (names, values) = (top.cells.get(start..top.width())?, coins.cells.get(start..coins.width())?);
    if values.len() < 2
        || names.len() != values.len()
        || 2 * values.iter().filter(|cell| is_numeric(cell)).count() <= values.len()
    {
        return None;
    }
    let corner = Label::new(top.cell(0));
    let is_headed = match stem_of_sequence(names) {
        _ if wanted.is_some() => start == 1 && !below.is_empty(),
        Some("") => start == 1 && (corner.is_empty() || corner.names_position() || heading.names_coins()),
        Some(_) => true,
        None => {
            start == 1
                && heading.names_coins()
                && names.len() > 2
                && names.iter().all(|name| is_word(name) && !Label::new(name).is_summary())
        }
    };
    (is_headed && (wanted.is_some() || start == 0 || !heading.names_something_else()))
        .then_some((coins, start))
}

/// What names such as `coin 1`, `coin 2` share, which for `0`, `1` is nothing; or `a` for `a`, `b`, `c`.
fn stem_of_sequence(names: &[String]) -> Option<&str> {
    let stem = names[0].trim_end_matches(|c: char| c.is_ascii_digit());
    let counts_from =
        |first: usize| (first..).zip(names).all(|(number, name)| *name == format!("{stem}{number}"));
    let is_alphabet = names.len() <= 26
        && ('a'..='z').zip(names).all(|(letter, name)| name.eq_ignore_ascii_case(&letter.to_string()));
    (counts_from(0) || counts_from(1) || is_alphabet).then_some(stem)
}
