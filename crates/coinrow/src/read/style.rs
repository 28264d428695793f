//! How a text writes its numbers: their decimal mark, and any mark that we do not know. Tables and
//! free text share it.

use super::ledger::Ledger;
use super::{Layout, Settings};
use crate::message::{Place, Remark};
use crate::number::{self, Flaw, Mark, Number};

/// These say something of the numbers round them, so they are neither units nor separators.
const OPERATORS: &str = "…‥×÷±⁄—到至负負";
const MAX_MARK_CHARS: usize = 4;

#[derive(Default)]
pub(super) struct Style {
    pub reads_counts: bool,
    /// Whether semicolons separate the numbers, which leaves commas to be part of them.
    pub has_semicolons: bool,
    /// Known once a number proves it, or the form of the text does.
    pub decimal: Option<Mark>,
    has_sought_decimal: bool,
    unknown: Option<UnknownMark>,
}

/// The same mark on every number, or between all of them. A wrong guess of the encoding makes such
/// marks of `£` and `、`.
pub(super) struct UnknownMark {
    pub text: String,
    pub is_unit: bool,
    pub note: Remark,
}

impl Style {
    /// `guess` is the encoding, if that was guessed.
    pub fn new(sample: &str, settings: &Settings, guess: Option<&'static str>) -> Self {
        let is_digit = |c: char| c.is_ascii_digit() || number::is_currency(c);
        let is_between_numbers = |(at, _): (usize, &str)| {
            let after = sample[at + 1..].trim_start_matches([' ', '"', '-', '+']);
            sample[..at].trim_end_matches([' ', '"']).ends_with(is_digit) && after.starts_with(is_digit)
        };
        let folded = (!sample.is_ascii()).then(|| sample.chars().map(number::folded).collect::<String>());
        Self {
            reads_counts: settings.reads_counts(),
            has_semicolons: settings.layout != Layout::Plain
                && sample.match_indices(';').any(is_between_numbers),
            unknown: folded.and_then(|text| unknown_mark(&text, guess)),
            ..Self::default()
        }
    }

    pub fn unknown_at(&self, text: &str) -> Option<&UnknownMark> {
        self.unknown.as_ref().filter(|mark| text.starts_with(&mark.text))
    }

    /// A cell in free text. The first that could have either decimal mark looks to the numbers ahead.
    pub fn cell_among(
        &mut self,
        text: &str,
        ahead: &str,
        is_quoted: bool,
        place: Place,
        ledger: &mut Ledger,
    ) -> Result<Number, Flaw> {
        if !self.has_sought_decimal && number::is_grouped(text) && number::shown_mark(text).is_none() {
            self.has_sought_decimal = true;
            let words = ahead.split(|c: char| c.is_whitespace() || ";\"])}".contains(c));
            let cells = words.filter(|word| self.has_semicolons || is_quoted || !word.contains(','));
            let in_csv = (is_quoted && !self.has_semicolons).then_some(Mark::Point);
            self.decimal = self.decimal.or(number::mark_among(cells)).or(in_csv);
        }
        self.cell(text, place, ledger)
    }

    /// A number that is known to stand alone, so that its commas, dots and spaces are part of it.
    pub fn cell(&mut self, text: &str, place: Place, ledger: &mut Ledger) -> Result<Number, Flaw> {
        let unit = self.unknown.as_ref().filter(|mark| mark.is_unit && text.contains(&mark.text));
        let digits =
            unit.map_or(text, |unit| text.trim_start_matches(&unit.text).trim_end_matches(&unit.text));
        let number = match number::parse(digits, self.reads_counts) {
            Ok(whole) if !digits.contains('.') => whole,
            _ => number::parse_cell(digits.trim(), self.decimal, self.reads_counts)?,
        };
        unit.inspect(|unit| ledger.note(place, unit.note.clone()));
        self.decimal = self.decimal.or_else(|| number::shown_mark(digits));
        let has_dot = digits.trim_end_matches('.').contains('.');
        if digits.contains(',') || (has_dot && self.decimal == Some(Mark::Comma)) {
            ledger.note(place, Remark::ReadAsOneNumber(text.into(), number.amount()));
        } else if has_dot && self.decimal.is_none() && !digits.starts_with('.') {
            ledger.note(place, Remark::DotMayGroup(text.into(), number.amount()));
        }
        Ok(number)
    }
}

fn unknown_mark(text: &str, guess: Option<&'static str>) -> Option<UnknownMark> {
    let mut gaps: Vec<_> = text.split(|c: char| c.is_ascii_digit()).collect();
    let (before, after) = (gaps.remove(0).trim_end_matches([' ', '-']), gaps.pop()?.trim_start_matches(' '));
    gaps.retain(|gap| !["", "."].contains(gap));
    let ends_mark = |c: char| c.is_whitespace() || c.is_ascii_punctuation();
    // A wrong guess of GB 18030 makes one character past U+FFFF of two marks and two digits.
    let is_known = |c: char| c.is_numeric() || OPERATORS.contains(c) || (guess.is_some() && c > '\u{ffff}');
    let is_unknown = |mark: &&str| {
        let is_short = mark.chars().count() <= MAX_MARK_CHARS;
        !mark.is_ascii() && is_short && !mark.contains(is_known) && !mark.chars().all(number::is_currency)
    };
    // In UTF-8 a mark is what it looks like, so it takes two to prove its use.
    let is_proved = |uses: usize| uses >= if guess.is_some() { 1 } else { 2 };

    let mut at_ends =
        after.split(ends_mark).take(1).chain(before.rsplit(ends_mark).take(1)).filter(is_unknown);
    let unit = at_ends.find(|mark| is_proved(gaps.len() + 1) && gaps.iter().all(|gap| gap.contains(mark)));
    gaps.retain(|gap| !gap.contains('\n'));
    // A mark that clings to one of its numbers is no separator.
    let separates = |mark: &&str| {
        let is_centred = |gap: &str| guess.is_some() || gap.starts_with(' ') == gap.ends_with(' ');
        is_proved(gaps.len())
            && gaps.iter().all(|gap| is_centred(gap) && gap.trim_matches(ends_mark) == *mark)
    };
    let separator =
        || gaps.first().map(|gap| gap.trim_matches(ends_mark)).filter(is_unknown).filter(separates);
    let (mark, is_unit) = (unit.or_else(separator)?.to_string(), unit.is_some());
    Some(UnknownMark { text: mark.clone(), is_unit, note: Remark::UnknownMark { mark, is_unit, guess } })
}
