//! How a text writes its numbers: their decimal mark, and any mark that we do not know. Tables and
//! free text share it.

use super::ledger::Ledger;
use super::line_of;
use super::vocabulary::is_invisible;
use crate::message::{Place, Remark};
use crate::number::{self, Flaw, Mark, Number};

/// These say something of the numbers round them, so they are neither units nor separators.
const OPERATORS: &str = "…‥×÷±⁄—到至负負";
const MAX_MARK_CHARS: usize = 4;

#[derive(Default)]
pub(super) struct Style {
    pub reads_counts: bool,
    /// Known once a number proves it, or the form of the text does.
    pub decimal: Option<Mark>,
    /// The same unknown mark on every number, or between all of them. A wrong guess of the encoding
    /// makes such marks of `£` and `、`.
    pub unit: Option<String>,
    pub separator: Option<String>,
    /// The encoding, if it was guessed.
    pub guess: Option<&'static str>,
}

impl Style {
    pub fn new(sample: &str, reads_counts: bool, guess: Option<&'static str>) -> Self {
        let mut style = Self { reads_counts, guess, ..Self::default() };
        if !sample.is_ascii() {
            style.find_marks(
                &sample.chars().map(number::folded).filter(|&c| !is_invisible(c)).collect::<String>(),
            );
        }
        style
    }

    fn find_marks(&mut self, text: &str) {
        let mut gaps: Vec<_> = text.split(|c: char| c.is_ascii_digit()).collect();
        let (before, after) = (gaps.remove(0), gaps.pop());
        let Some(after) = after else { return };
        gaps.retain(|gap| !["", "."].contains(gap));
        let numbers = gaps.len() + 1;
        // In UTF-8 a mark is what it looks like, so it takes more numbers to prove its use.
        let fewest = if self.guess.is_some() { 1 } else { 2 };
        let ends_mark = |c: char| c.is_whitespace() || c.is_ascii_punctuation();
        let leading =
            |gap: &str| gap.trim_start_matches([' ', '\u{a0}']).split(ends_mark).next().map(String::from);
        let trailing =
            |gap: &str| gap.trim_end_matches([' ', '-']).rsplit(ends_mark).next().map(String::from);

        // A mark that clings to one number is more likely its unit.
        let is_centred = |gap: &&str| self.guess.is_some() || gap.starts_with(' ') == gap.ends_with(' ');
        let bare = |gap: &str| {
            Some(gap.trim_end_matches('-')).filter(is_centred).map(|gap| gap.trim_matches(' ').into())
        };
        let between = self.commonest(gaps.iter().map(|gap| bare(gap)), gaps.len(), fewest);
        let is_at_an_end =
            |mark: &String| before.trim_end().ends_with(mark) || after.trim_start().starts_with(mark);
        self.separator = between.filter(|mark| !is_at_an_end(mark));
        if self.separator.is_none() {
            let suffix = self.commonest(gaps.iter().chain([&after]).map(|gap| leading(gap)), numbers, fewest);
            self.unit = suffix.or_else(|| {
                self.commonest([before].iter().chain(&gaps).map(|gap| trailing(gap)), numbers, fewest)
            });
        }
    }

    /// The unknown mark that most of these places hold.
    fn commonest(
        &self,
        marks: impl Iterator<Item = Option<String>>,
        places: usize,
        fewest: usize,
    ) -> Option<String> {
        // A wrong guess of GB 18030 makes one character past U+FFFF of two marks and two digits.
        let is_known = |c: char| {
            c.is_numeric()
                || c.is_whitespace()
                || OPERATORS.contains(c)
                || (self.guess.is_some() && c > '\u{ffff}')
        };
        let is_unknown = |mark: &String| {
            !mark.is_ascii()
                && mark.chars().count() <= MAX_MARK_CHARS
                && !mark.contains(is_known)
                && !mark.chars().all(number::is_currency)
        };
        let mut marks: Vec<_> = marks.flatten().filter(is_unknown).collect();
        marks.sort_unstable();
        let most = marks.chunk_by(String::eq).max_by_key(|equal| equal.len())?;
        (most.len() >= fewest && 2 * most.len() > places).then(|| most[0].clone())
    }

    /// A number that is known to stand alone, so that its commas and spaces are part of it. Where
    /// `dot_may_group`, `1.200` could be twelve hundred.
    pub fn cell(
        &self,
        text: &str,
        dot_may_group: bool,
        place: Place,
        ledger: &mut Ledger,
    ) -> Result<Number, Flaw> {
        let unit = self
            .unit
            .as_ref()
            .and_then(|unit| Some((unit, text.strip_prefix(unit).or(text.strip_suffix(unit))?.trim())));
        let digits = unit.map_or(text, |unit| unit.1);
        let mut number = match number::parse(digits, self.reads_counts) {
            Ok(whole) if !digits.contains('.') => whole,
            _ => number::parse_cell(digits, self.decimal, self.reads_counts)?,
        };
        if let Some((unit, _)) = unit {
            number.currency = unit.chars().find(|c| !c.is_ascii());
            ledger.note(place, Remark::ReadAsUnit { mark: unit.clone(), guess: self.guess });
        }
        let is_unproved = || dot_may_group && self.decimal.is_none() && number::shown_mark(digits).is_none();
        if digits.contains(',') || (digits.contains('.') && self.decimal == Some(Mark::Comma)) {
            ledger.note(
                place,
                Remark::ReadAsOneNumber { text: text.into(), line: line_of(place), number: number.amount() },
            );
        } else if digits.trim_matches(|c: char| !c.is_ascii_digit()).contains('.') && is_unproved() {
            ledger.note(
                place,
                Remark::DotMayGroup { text: text.into(), line: line_of(place), number: number.amount() },
            );
        }
        Ok(number)
    }
}
