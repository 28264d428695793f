//! One number, read exactly.

use super::fault;
use crate::message::{Error, Place};
use crate::number::{Amount, MAX_PLACES};
use crate::words::quote;

const CURRENCIES: [char; 8] = ['$', '€', '£', '¥', '￥', '₹', '元', CENT];
pub(super) const CENT: char = '¢';
/// Marks that can only be thousands separators.
const GROUP_MARKS: [char; 6] = ['\'', '’', ' ', '\u{a0}', '\u{202f}', '\u{2009}'];

#[derive(Clone, Copy, Debug)]
pub(super) struct Number {
    /// A count above `i64::MAX` keeps its bits.
    pub units: i64,
    pub places: u8,
    pub currency: Option<char>,
    /// How it starts: for telling `1,250` from `1,25` and `1,-250`.
    pub whole_digits: usize,
    pub signed: bool,
    pub leading_zero: bool,
}

/// Why some text is not a coin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flaw {
    NotANumber,
    TooLarge,
    TooPrecise,
    NotACount,
    CountTooLarge,
    CommaUnclear,
}

/// The mark before the decimal places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    Point,
    Comma,
}

impl Flaw {
    pub fn error(self, text: &str, place: Place) -> Error {
        let (cause, cure) = match self {
            Self::NotANumber => (
                "is not a number",
                "write each coin in full, like 3, -5 or 0.25, and end a label with a colon",
            ),
            Self::TooLarge => (
                "is past the limit for a coin, -9223372036854775808 to 9223372036854775807 (i64)",
                "use smaller values",
            ),
            Self::TooPrecise => ("has more decimal places than the limit of 9", "round it"),
            Self::NotACount => (
                "is not a count of coins",
                "last-coin takes whole numbers from 0; for values, play one-end or either-end",
            ),
            Self::CountTooLarge => {
                ("is past the limit for a count, 18446744073709551615 (u64)", "use fewer coins")
            }
            Self::CommaUnclear => (
                "may have a decimal comma or a thousands separator",
                "write it with a decimal point, or without the comma",
            ),
        };
        fault(place, format!("{} {cause}", quote(text)), cure)
    }
}

impl Number {
    pub fn amount(self) -> Amount {
        Amount { units: self.units.into(), places: self.places }
    }

    /// Its value, if it could be the length of a row.
    pub fn as_length(self) -> Option<u64> {
        u64::try_from(self.units).ok().filter(|_| self.places == 0 && self.currency.is_none())
    }
}

pub(super) fn is_currency(character: char) -> bool {
    CURRENCIES.contains(&character)
}

/// Reads `-5`, `+5`, `1_000`, `1e9`, `0.25`, `$0.25`, `25¢` and the like.
pub(super) fn parse(text: &str, is_count: bool) -> Result<Number, Flaw> {
    let (sign, text) = split_sign(text);
    let currency =
        text.chars().next().into_iter().chain(text.chars().next_back()).find(|&each| is_currency(each));
    let text = currency.map_or(text, |currency| text.trim_matches([currency, ' ', '\u{a0}']));
    let (sign, text) = if sign.is_none() { split_sign(text) } else { (sign, text) };
    let (digits, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let are_digits = |part: &str| {
        part.split('_').all(|run| !run.is_empty() && run.bytes().all(|byte| byte.is_ascii_digit()))
    };
    let well_formed = [whole, fraction].iter().all(|part| part.is_empty() || are_digits(part));
    if !well_formed || whole.len() + fraction.len() == 0 || !are_digits(split_sign(exponent).1) {
        return Err(Flaw::NotANumber);
    }

    let too_large = if is_count { Flaw::CountTooLarge } else { Flaw::TooLarge };
    let unclamped =
        exponent.parse::<i32>().unwrap_or(if exponent.starts_with('-') { i32::MIN } else { i32::MAX });
    let mut power = i64::from(unclamped) - fraction.bytes().filter(u8::is_ascii_digit).count() as i64;
    // Zeros wait, so that trailing ones go into the power and cannot overflow.
    let (mut size, mut zeros) = (Some(0i128), 0);
    for digit in whole.bytes().chain(fraction.bytes()).filter(u8::is_ascii_digit) {
        zeros += 1;
        if digit != b'0' {
            let shifted =
                |size: i128| if size == 0 { Some(0) } else { size.checked_mul(10i128.checked_pow(zeros)?) };
            size = size.and_then(shifted).and_then(|size| size.checked_add((digit - b'0').into()));
            zeros = 0;
        }
    }
    power = if size == Some(0) { 0 } else { power + i64::from(zeros) };
    if is_count && (power < 0 || currency.is_some() || (sign == Some('-') && size != Some(0))) {
        return Err(Flaw::NotACount);
    }
    if power < -i64::from(MAX_PLACES) {
        return Err(Flaw::TooPrecise);
    }
    let size = size
        .and_then(|size| size.checked_mul(10i128.checked_pow(power.clamp(0, 99) as u32)?))
        .ok_or(too_large)?;
    let units = match is_count {
        true => u64::try_from(size).map(|count| count as i64),
        false => i64::try_from(if sign == Some('-') { -size } else { size }),
    };
    Ok(Number {
        units: units.map_err(|_| too_large)?,
        places: (-power).max(0) as u8,
        currency,
        whole_digits: whole.len(),
        signed: sign.is_some(),
        leading_zero: whole.len() > 1 && whole.starts_with('0'),
    })
}

fn split_sign(text: &str) -> (Option<char>, &str) {
    text.strip_prefix(['-', '+']).map_or((None, text), |rest| (text.chars().next(), rest))
}

/// Reads a number that is known to stand alone, so that it may have thousands separators or a
/// decimal comma. `mark` is what its neighbours show, for `1,250`, which could have either.
pub(super) fn parse_cell(text: &str, mark: Option<Mark>, is_count: bool) -> Result<Number, Flaw> {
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
    if settled.is_none() && body.contains(',') { Err(Flaw::CommaUnclear) } else { Ok(number) }
}

/// The decimal mark that a number proves to be in use, if it does.
pub(super) fn shown_mark(text: &str) -> Option<Mark> {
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

/// The decimal mark that the first of these cells to prove one has.
pub(super) fn mark_among<'a>(cells: impl Iterator<Item = &'a str>) -> Option<Mark> {
    cells
        .filter(|cell| cell.contains([',', '.']) && parse_cell(cell, None, false).is_ok())
        .find_map(shown_mark)
}
