//! A place in the text, and the text from there on, with look-alike characters folded.

use super::source::Source;
use crate::message::{Place, Result};
use crate::number::plain_character;
use crate::stream::{Buffers, Coins, Distance, Lane};

/// How many bytes can be seen ahead: more than the longest token has.
const LOOKAHEAD: usize = 4 * 1024;
/// How many are folded at a time.
const WINDOW: usize = 8 * LOOKAHEAD;

#[derive(Default)]
pub(super) struct Cursor<'a> {
    pub source: Source<'a>,
    /// The source's next bytes, folded. They are consumed there only when the window moves on.
    window: String,
    at: usize,
    moves_at: usize,
    lines: u64,
    columns: u64,
    /// How many characters have taken the slow lane.
    #[cfg(test)]
    pub slow_characters: u64,
    /// How many bytes are left of a block that the fast lane declined.
    declined: usize,
    tried_backwards: bool,
}

impl<'a> Cursor<'a> {
    pub fn new(source: Source<'a>) -> Self {
        Self { source, ..Self::default() }
    }

    pub fn place(&self) -> Place {
        Place::Text { line: self.lines + 1, column: self.columns + 1 }
    }

    /// The text from here on, or its start. It is empty only at the end.
    #[inline]
    pub fn ahead(&mut self) -> Result<&str> {
        if self.at >= self.moves_at {
            self.close_window()?;
            let bytes = self.source.fill(WINDOW)?;
            self.window.extend(
                String::from_utf8_lossy(&bytes[..WINDOW.min(bytes.len())]).chars().map(plain_character),
            );
            // The margin covers a character that the window cuts.
            self.moves_at = self.window.len() - if bytes.len() < WINDOW { 0 } else { LOOKAHEAD + 4 };
        }
        let mut end = self.window.len().min(self.at + LOOKAHEAD);
        while !self.window.is_char_boundary(end) {
            end -= 1;
        }
        Ok(&self.window[self.at..end])
    }

    fn close_window(&mut self) -> Result<()> {
        let characters = self.window[..self.at].chars().count();
        let bytes = self.source.fill(characters)?;
        let lengths = bytes[..WINDOW.min(bytes.len())].utf8_chunks().flat_map(|chunk| {
            let damaged = Some(chunk.invalid().len()).filter(|&len| len > 0);
            chunk.valid().chars().map(char::len_utf8).chain(damaged)
        });
        let passed = lengths.take(characters).sum();
        self.source.consume(passed);
        self.window.clear();
        (self.at, self.moves_at) = (0, 0);
        Ok(())
    }

    /// Passes some bytes of the text ahead.
    #[inline]
    pub fn advance(&mut self, bytes: usize) {
        for character in self.window[self.at..self.at + bytes].chars() {
            self.at += character.len_utf8();
            self.columns += 1;
            #[cfg(test)]
            {
                self.slow_characters += 1;
            }
            if character == '\n' || (character == '\r' && !self.window[self.at..].starts_with('\n')) {
                (self.lines, self.columns) = (self.lines + 1, 0);
            }
        }
        self.declined = self.declined.saturating_sub(bytes);
    }

    pub fn pass_until(&mut self, stops: impl Fn(&str) -> bool) -> Result<()> {
        while let Some(next) =
            Some(self.ahead()?).filter(|ahead| !stops(ahead)).and_then(|ahead| ahead.chars().next())
        {
            self.advance(next.len_utf8());
        }
        Ok(())
    }

    /// From just after a number of the row, hands it blocks of up to `block` bytes through the fast
    /// lane. The first that is not plain is left to the tokens, so errors and their places never
    /// depend on threads or instructions.
    pub fn skim(&mut self, lane: Lane, block: usize, row: &mut Coins) -> Result<()> {
        let mut buffers = Buffers::default();
        while self.declined == 0 {
            self.close_window()?;
            let text = self.source.fill(block)?;
            let text = &text[..text.len().min(block)];
            let Some(distance) = lane.run_in_text(text, row, &mut buffers)? else {
                self.declined = text.len().max(1);
                break;
            };
            self.source.consume(distance.bytes as usize);
            self.travel(distance);

            if let Some((file, _)) = &self.source.big_file {
                let (start, progress) = (self.source.offset(), self.source.progress);
                let report =
                    |distance: Distance| progress.iter().for_each(|report| report(start + distance.bytes));
                let distance = lane.run_in_file(file, start, row, &mut self.tried_backwards, &report)?;
                self.source.seek(start + distance.bytes);
                self.travel(distance);
            }
        }
        Ok(())
    }

    fn travel(&mut self, distance: Distance) {
        self.lines += distance.line_breaks;
        self.columns = distance.columns + if distance.line_breaks == 0 { self.columns } else { 0 };
    }
}

/// The text up to its first line break.
pub(super) fn first_line(text: &str) -> &str {
    text.split(['\n', '\r']).next().unwrap_or_default()
}
