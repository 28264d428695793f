//! Text to tokens with their places. It knows no layout. Comments end here.

use std::mem::take;

use super::cursor::{Cursor, first_line};
use super::scan::{Scanner, Token};
use super::source::Source;
use super::style::Style;
use super::vocabulary::{Label, Section, headed_section, is_comment, is_invisible};
use super::{Layout, Settings};
use crate::message::{BadInput, Place, Result};

/// No heading is longer.
const HEADING_BYTES: usize = 80;

pub(super) struct Lexeme {
    pub token: Token,
    pub place: Place,
    pub spacing: Spacing,
}

/// What comes just before a token.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Spacing {
    #[default]
    Tight,
    Space,
    Tab,
    TwoTabs,
    /// A separator or a line break that ended a run.
    Apart,
}

pub(super) struct Tokens<'a> {
    pub settings: Settings,
    pub cursor: Cursor<'a>,
    pub scanner: Scanner,
    peeked: Option<Lexeme>,
    /// Whether a number has come, after which a line of `#` may be a cell that is too narrow.
    has_numbers: bool,
    /// The line that will close a box round a comment.
    box_end: Option<u64>,
}

impl<'a> Tokens<'a> {
    pub fn new(source: Source<'a>, settings: Settings) -> Self {
        let scanner = Scanner::new(Style::new(&source.head(), &settings));
        Self {
            settings,
            cursor: Cursor::new(source),
            scanner,
            peeked: None,
            has_numbers: false,
            box_end: None,
        }
    }

    pub fn peek(&mut self) -> Result<&Lexeme> {
        let lexeme = self.next()?;
        Ok(self.peeked.insert(lexeme))
    }

    pub fn put_back(&mut self, lexeme: Lexeme) {
        self.peeked = Some(lexeme);
    }

    pub fn next(&mut self) -> Result<Lexeme> {
        if let Some(lexeme) = self.peeked.take() {
            return Ok(lexeme);
        }
        let mut spacing = Spacing::Tight;
        loop {
            let (place, ahead) = (self.cursor.place(), self.cursor.ahead()?);
            let blanks = &ahead[..ahead.find(|c| !is_blank(c)).unwrap_or(ahead.len())];
            let (len, token) = if !blanks.is_empty() {
                if blanks.contains('\t') {
                    spacing =
                        spacing.max(if blanks.contains("\t\t") { Spacing::TwoTabs } else { Spacing::Tab });
                }
                // A fence round code names its language.
                (if blanks.ends_with("```") { fence_len(ahead, blanks.len()) } else { blanks.len() }, None)
            } else if let Some((len, section)) = self.heading()? {
                (len, Some(Token::Heading(section)))
            } else if self.cursor.ahead()?.starts_with(['#', '/']) && self.pass_comment(place)? {
                (0, None)
            } else {
                self.scanner.scan(self.cursor.ahead()?, place)?
            };
            self.cursor.advance(len);
            self.has_numbers |= matches!(token, Some(Token::Number(_)));
            match token {
                Some(token) => return Ok(Lexeme { token, place, spacing }),
                None => spacing = spacing.max(Spacing::Space),
            }
        }
    }

    /// Whether the line ahead is neither blank nor a comment.
    pub fn starts_with_text(&mut self) -> Result<bool> {
        let line =
            first_line(self.cursor.ahead()?).trim_matches(|c: char| c.is_whitespace() || is_invisible(c));
        Ok(!line.is_empty() && !line.starts_with(['#', '/']))
    }

    /// Passes the rest of the line with its line break, whatever it holds. No token may be peeked.
    pub fn pass_line(&mut self) -> Result<()> {
        self.cursor.pass_until(|ahead| ahead.starts_with(['\n', '\r']))?;
        let ahead = self.cursor.ahead()?;
        let line_break = if ahead.starts_with("\r\n") { 2 } else { ahead.len().min(1) };
        self.cursor.advance(line_break);
        self.scanner = Scanner::new(take(&mut self.scanner.style));
        Ok(())
    }

    /// From the start of a line, passes all up to the next that heads an example or its input.
    pub fn pass_to_next_example(&mut self) -> Result<()> {
        loop {
            let ahead = self.cursor.ahead()?;
            let line = first_line(ahead);
            let label = line.split_once([':', '=']).map_or(line, |(label, _)| label);
            if ahead.is_empty() || headed_section(label) == Some(Section::Input) {
                return Ok(());
            }
            self.pass_line()?;
        }
    }

    /// Passes what is left of a line that was an error, and forgets all of it.
    pub fn start_after(&mut self, bad_line: u64) -> Result<()> {
        while self.cursor.place().line() == bad_line && !self.cursor.ahead()?.is_empty() {
            self.pass_line()?;
        }
        (self.peeked, self.scanner) = (None, Scanner::new(take(&mut self.scanner.style)));
        Ok(())
    }

    /// A line such as `Sample Input 1`, `## Output` or `[样例输出]`, which is neither a comment nor a list.
    fn heading(&mut self) -> Result<Option<(usize, Section)>> {
        if !self.scanner.starts_line()
            || self.scanner.is_in_brackets()
            || self.settings.layout == Layout::Lines
        {
            return Ok(None);
        }
        let ahead = self.cursor.ahead()?;
        let is_comment = ahead.starts_with(['#', '/']) && !ahead.starts_with("##");
        if is_comment || ahead.starts_with(|c: char| c.is_ascii_digit() || "-\n\r".contains(c)) {
            return Ok(None);
        }
        let line = first_line(ahead);
        let is_wanted = |column: &String| Label::new(line).is_named(column);
        if line.len() > HEADING_BYTES || self.settings.column.as_ref().is_some_and(is_wanted) {
            return Ok(None);
        }
        Ok(headed_section(line).map(|section| (line.len(), section)))
    }

    fn pass_comment(&mut self, place: Place) -> Result<bool> {
        let ahead = self.cursor.ahead()?;
        if ahead.starts_with("/*") {
            // Where each line is owed an answer, none may be swallowed.
            let ends_with_line = self.settings.outlives_bad_lines();
            self.cursor.advance(2);
            self.cursor
                .pass_until(|ahead| ahead.starts_with("*/") || ends_with_line && ahead.starts_with('\n'))?;
            if !self.cursor.ahead()?.starts_with("*/") {
                return Err(BadInput::UnclosedComment.at(place));
            }
            self.cursor.advance(2);
            return Ok(true);
        }
        if !is_comment(first_line(ahead)) && !self.boxes_comment(place)? {
            return Ok(false);
        }
        self.cursor.pass_until(|ahead| ahead.starts_with(['\n', '\r']))?;
        Ok(true)
    }

    /// Whether this is one of two equal lines of `#` round a comment, before any number.
    fn boxes_comment(&mut self, place: Place) -> Result<bool> {
        if self.box_end.take() == Some(place.line()) {
            return Ok(true);
        }
        let mut lines = self.cursor.ahead()?.lines();
        let top = lines
            .next()
            .filter(|line| line.starts_with("###") && self.scanner.starts_line() && !self.has_numbers);
        let below = (1..).zip(lines).find(|(_, line)| !line.starts_with("# ") && *line != "#");
        self.box_end =
            below.filter(|&(down, line)| down > 1 && Some(line) == top).map(|(down, _)| place.line() + down);
        Ok(self.box_end.is_some())
    }
}

fn fence_len(ahead: &str, ticks: usize) -> usize {
    let line = first_line(ahead);
    if line[ticks..].chars().all(|c| c.is_ascii_alphabetic() || c == '+') { line.len() } else { ticks }
}

fn is_blank(character: char) -> bool {
    !matches!(character, '\n' | '\r')
        && (character.is_whitespace() || matches!(character, '`' | '~') || is_invisible(character))
}
