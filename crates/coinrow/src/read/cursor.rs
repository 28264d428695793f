//! A place in the text, and the characters from there on, with look-alikes folded.

use super::source::Source;
use crate::message::{Place, Result};
use crate::number::{Number, folded};
use crate::stream::{BLOCK, Buffers, Coins, Distance, Lane};

/// How many characters can be seen ahead.
pub(super) const LOOKAHEAD: usize = 1_001;

pub(super) struct Cursor<'a> {
    pub source: Source<'a>,
    pub line: u64,
    column: u64,
    /// Passed since they were last taken.
    digits: u64,
    /// The offset before which the fast lane was tried, and declined.
    slow_until: u64,
    tried_backwards: bool,
}

/// The first character, folded, and its length in bytes.
#[inline]
fn first_of(bytes: &[u8]) -> Option<(char, usize)> {
    if bytes.first()?.is_ascii() {
        return Some((bytes[0].into(), 1));
    }
    let decoded = bytes[..bytes.len().min(4)].utf8_chunks().next()?.valid().chars().next();
    Some(
        decoded
            .map_or((char::REPLACEMENT_CHARACTER, 1), |character| (folded(character), character.len_utf8())),
    )
}

impl<'a> Cursor<'a> {
    pub fn new(source: Source<'a>) -> Self {
        Self { source, line: 1, column: 1, digits: 0, slow_until: 0, tried_backwards: false }
    }

    pub fn place(&self) -> Place {
        Place::Text { line: self.line, column: self.column }
    }

    /// The next character. It also fetches enough for a token, and for `ahead` from that token's end.
    #[inline]
    pub fn current(&mut self) -> Result<Option<char>> {
        Ok(first_of(self.source.fill(8 * LOOKAHEAD + 64)?).map(|first| first.0))
    }

    #[inline]
    pub fn ahead(&self) -> impl Iterator<Item = char> + Clone {
        let mut rest = self.source.rest();
        let next = move || first_of(rest).inspect(|&(_, len)| rest = &rest[len..]).map(|first| first.0);
        std::iter::from_fn(next).take(LOOKAHEAD)
    }

    pub fn is_at(&self, text: &str) -> bool {
        self.ahead().take(text.chars().count()).eq(text.chars())
    }

    /// The start of it, if it is long.
    pub fn rest_of_line(&self) -> String {
        self.ahead().take(200).take_while(|c| !matches!(c, '\n' | '\r')).collect()
    }

    #[inline]
    pub fn advance(&mut self, characters: usize) {
        for _ in 0..characters {
            let Some((character, len)) = first_of(self.source.rest()) else { return };
            self.source.consume(len);
            self.column += 1;
            self.digits += u64::from(character.is_ascii_digit());
            if character == '\n' || (character == '\r' && !self.source.rest().starts_with(b"\n")) {
                (self.line, self.column) = (self.line + 1, 1);
            }
        }
    }

    pub fn take_digits(&mut self) -> u64 {
        std::mem::take(&mut self.digits)
    }

    /// From just after a number of the row, hands it blocks of up to `window` bytes through the fast
    /// lane. The first that is not plain is left to the tokens, so errors and their places never
    /// depend on threads or instructions. Gives the last number that took the lane, and its width.
    pub fn skim(&mut self, lane: Lane, window: usize, row: &mut Coins) -> Result<Option<(Number, u64)>> {
        let (mut buffers, mut last) = (Buffers::default(), None);
        while self.source.offset() >= self.slow_until {
            let (offset, text) = (self.source.offset(), self.source.fill(window.min(BLOCK))?);
            let text = &text[..text.len().min(window)];
            let Some(distance) = lane.run_in_text(text, row, &mut buffers)? else {
                self.slow_until = offset + text.len().max(1) as u64;
                break;
            };
            self.source.consume(distance.bytes as usize);
            self.travel(distance);
            last = distance.last;

            if let Some(file) = self.source.big_file() {
                let (start, progress) = (self.source.offset(), self.source.progress);
                let report =
                    |distance: Distance| progress.iter().for_each(|report| report(start + distance.bytes));
                let distance = lane.run_in_file(file, start, row, &mut self.tried_backwards, &report)?;
                self.source.skip(distance.bytes);
                self.travel(distance);
                last = distance.last.or(last);
            }
        }
        Ok(last)
    }

    fn travel(&mut self, distance: Distance) {
        self.line += distance.line_breaks;
        self.column = distance.columns + if distance.line_breaks == 0 { self.column } else { 1 };
    }
}
