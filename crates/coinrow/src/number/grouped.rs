//! Numbers with thousands separators or a decimal comma.

use super::{Flaw, Number, Unit, parse};

/// Marks that can only be thousands separators.
const GROUP_MARKS: [char; 6] = ['\'', '’', ' ', '\u{a0}', '\u{202f}', '\u{2009}'];

/// The mark before the decimal places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Point,
    Comma,
}

/// Reads a number that is known to stand alone, so that it may have thousands separators or a
/// decimal comma. `mark` is what its neighbours show, for `1,250`, which could have either.
pub(crate) fn parse_cell(text: &str, mark: Option<Mark>, is_count: bool) -> Result<Number, Flaw> {
    let first_digit = text.find(|c: char| c.is_ascii_digit()).ok_or(Flaw::NotANumber)?;
    let end = text.rfind(|c: char| c.is_ascii_digit()).unwrap_or(first_digit) + 1;
    let (prefix, body, suffix) = (&text[..first_digit], &text[first_digit..end], &text[end..]);
    let settled = shown_mark(body).or(mark);
    let (decimal, grouping) = if settled == Some(Mark::Comma) { (',', '.') } else { ('.', ',') };
    let (whole, fraction) =
        body.split_once(decimal).map_or((body, None), |(whole, fraction)| (whole, Some(fraction)));
    let groups: Vec<_> = whole.split(|c| c == grouping || GROUP_MARKS.contains(&c)).collect();
    if let [first, later @ .., last] = &groups[..] {
        // India groups by twos above the last three digits.
        let evenly =
            |width| later.iter().all(|group| group.len() == width) && (1..=width).contains(&first.len());
        if last.len() != 3 || !(evenly(3) || evenly(2)) || first.starts_with('0') {
            return Err(Flaw::NotANumber);
        }
    }
    let point = fraction.map_or("", |_| ".");
    let number =
        parse(&format!("{prefix}{}{point}{}{suffix}", groups.concat(), fraction.unwrap_or("")), is_count)?;
    // A count has no decimals, and `$1,250` none either.
    let is_clear = settled.is_some() || is_count || number.unit.is_some_and(Unit::has_point);
    let has_comma = body.contains(',');
    if has_comma && !is_clear { Err(Flaw::CommaUnclear) } else { Ok(Number { has_comma, ..number }) }
}

/// The decimal mark that a number proves to be in use, if it does.
pub(crate) fn shown_mark(text: &str) -> Option<Mark> {
    let text = text.trim_matches(|c: char| !c.is_ascii_digit());
    let last = text.rfind([',', '.'])?;
    let (mark, other) =
        if text[last..].starts_with(',') { (Mark::Comma, Mark::Point) } else { (Mark::Point, Mark::Comma) };
    let (before, after) = (&text[..last], &text[last + 1..]);
    if before.contains(&text[last..=last]) {
        return Some(other);
    }
    let could_group = after.len() == 3 && before.len() <= 3 && !before.starts_with('0');
    (!could_group).then_some(mark)
}

/// Whether a comma or a dot stands between its digits.
pub(crate) fn is_grouped(text: &str) -> bool {
    text.trim_matches(|c: char| !c.is_ascii_digit()).contains([',', '.'])
}

/// The decimal mark that the first of these cells to prove one has.
pub(crate) fn mark_among<'a>(cells: impl Iterator<Item = &'a str>) -> Option<Mark> {
    cells
        .filter(|cell| cell.contains([',', '.']) && parse_cell(cell, None, false).is_ok())
        .find_map(shown_mark)
}
