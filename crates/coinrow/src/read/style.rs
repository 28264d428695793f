//! Which decimal mark a text's numbers have. Tables and free text share it.

use super::{Layout, Settings};
use crate::message::{Note, Place, Remark};
use crate::number::{self, Flaw, Mark, Number};

#[derive(Default)]
pub(super) struct Style {
    pub reads_counts: bool,
    /// Whether semicolons separate the numbers, which leaves commas to be part of them.
    pub has_semicolons: bool,
    /// Known once a number proves it, or the form of the text does.
    pub decimal: Option<Mark>,
    has_sought_decimal: bool,
    /// On the first dot that nothing has proved to be a point.
    pub doubt: Option<Note>,
}

impl Style {
    pub fn new(sample: &str, settings: &Settings) -> Self {
        let is_digit = |c: char| c.is_ascii_digit() || "$€£¥".contains(c);
        let is_between_numbers = |(at, _): (usize, &str)| {
            let after = sample[at + 1..].trim_start_matches([' ', '"', '-', '+']);
            sample[..at].trim_end_matches([' ', '"']).ends_with(is_digit) && after.starts_with(is_digit)
        };
        let is_plain = settings.layout == Layout::Plain;
        Self {
            reads_counts: settings.reads_counts(),
            has_semicolons: !is_plain && sample.match_indices(';').any(is_between_numbers),
            ..Self::default()
        }
    }

    /// A cell in free text. The first that could have either decimal mark looks to the numbers ahead.
    pub fn cell_among(
        &mut self,
        text: &str,
        ahead: &str,
        is_quoted: bool,
        place: Place,
    ) -> Result<Number, Flaw> {
        if !self.has_sought_decimal && number::is_grouped(text) && number::shown_mark(text).is_none() {
            self.has_sought_decimal = true;
            let words = ahead.split(|c: char| c.is_whitespace() || ";\"])}".contains(c));
            let cells = words.filter(|word| self.has_semicolons || is_quoted || !word.contains(','));
            let in_csv = (is_quoted && !self.has_semicolons).then_some(Mark::Point);
            self.decimal = self.decimal.or(number::mark_among(cells)).or(in_csv);
        }
        self.cell(text, place)
    }

    /// A number that is known to stand alone, so that its commas, dots and spaces are part of it.
    pub fn cell(&mut self, text: &str, place: Place) -> Result<Number, Flaw> {
        let number = match number::parse(text, self.reads_counts) {
            Ok(whole) if !text.contains('.') => return Ok(whole),
            _ => number::parse_cell(text.trim(), self.decimal, self.reads_counts)?,
        };
        let by_unit = number.unit.filter(|unit| unit.has_point()).map(|_| Mark::Point);
        self.decimal = self.decimal.or_else(|| number::shown_mark(text)).or(by_unit);
        if self.decimal.is_none() && text.trim_matches('.').contains('.') {
            // Semicolons are written where a dot groups thousands.
            if self.has_semicolons {
                return Err(Flaw::DotUnclear);
            }
            let remark = Remark::DotMayGroup(text.into(), number.amount());
            self.doubt.get_or_insert(Note { remark, place: Some(place) });
        }
        Ok(number)
    }
}
