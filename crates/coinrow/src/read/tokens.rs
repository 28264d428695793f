//! Text to tokens with their places. It knows no layout. Comments end here, and every digit that is
//! passed goes into the ledger.

use std::mem::take;

use super::cursor::{Cursor, first_line};
use super::ledger::{Ledger, Reason};
use super::scan::{Scanner, Token};
use super::source::Source;
use super::style::Style;
use super::vocabulary::{Section, headed_section, is_comment, is_invisible};
use super::{Layout, Settings};
use crate::message::{BadInput, Place, Remark, Result};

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
    pub ledger: Ledger,
    peeked: Option<Lexeme>,
    comment_line: Option<u64>,
    is_in_box: bool,
    has_input_heading: bool,
}

impl<'a> Tokens<'a> {
    pub fn new(source: Source<'a>, settings: Settings) -> Self {
        let scanner = Scanner::new(Style::new(&source.head(), &settings, source.guess));
        let cursor = Cursor::new(source);
        let (ledger, peeked, comment_line, is_in_box, has_input_heading) = Default::default();
        Self { settings, cursor, scanner, ledger, peeked, comment_line, is_in_box, has_input_heading }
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
                (blanks.len(), None)
            } else if let Some(heading) = self.marked_up_heading(place)? {
                (heading.len(), Some(Token::Word(heading)))
            } else if self.cursor.ahead()?.starts_with(['#', '/']) && self.pass_comment(place)? {
                (0, None)
            } else {
                self.scanner.scan(self.cursor.ahead()?, place, &mut self.ledger)?
            };
            self.cursor.advance(len);
            self.ledger.enter(place, take(&mut self.cursor.digits));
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

    /// Passes the rest of the line, whatever it holds, but not its line break. No token may be peeked.
    pub fn ignore_line(&mut self, reason: Reason) -> Result<()> {
        self.ignore_until(reason, |ahead| ahead.starts_with(['\n', '\r']))
    }

    /// Passes what is left of a line that was an error, and forgets all of it.
    pub fn start_after(&mut self, bad_line: u64) -> Result<()> {
        while self.cursor.place().line() == bad_line && !self.cursor.ahead()?.is_empty() {
            self.ignore_line(Reason::Comment)?;
            let line_break = self.cursor.ahead()?.len().min(1);
            self.cursor.advance(line_break);
        }
        (self.ledger, self.peeked) = Default::default();
        self.scanner = Scanner::new(take(&mut self.scanner.style));
        Ok(())
    }

    fn ignore_until(&mut self, reason: Reason, stops: impl Fn(&str) -> bool) -> Result<()> {
        let place = self.cursor.place();
        self.cursor.pass_until(stops)?;
        self.ledger.pass(place, take(&mut self.cursor.digits), reason);
        Ok(())
    }

    /// A line such as `## Output` or `[样例输出]`. Under its `## Input`, it is neither a comment nor a list.
    fn marked_up_heading(&mut self, place: Place) -> Result<Option<String>> {
        if !self.scanner.starts_line() || self.settings.layout == Layout::Lines {
            return Ok(None);
        }
        let ahead = self.cursor.ahead()?;
        if !ahead.starts_with("##") && !ahead.starts_with('[') {
            return Ok(None);
        }
        let (line, section) = (first_line(ahead), headed_section(first_line(ahead)));
        match section {
            Some(Section::Input) => self.has_input_heading = true,
            Some(Section::Output) if self.has_input_heading => return Ok(Some(line.into())),
            Some(Section::Output) if !self.ledger.is_settled() => {
                self.ledger.note(place, Remark::ReadAsTitle)
            }
            _ => {}
        }
        Ok(None)
    }

    fn pass_comment(&mut self, place: Place) -> Result<bool> {
        let ahead = self.cursor.ahead()?;
        if ahead.starts_with("/*") {
            // Where each line is owed an answer, none may be swallowed.
            let ends_with_line = self.settings.outlives_bad_lines();
            self.cursor.advance(2);
            self.ignore_until(Reason::Comment, |ahead| {
                ahead.starts_with("*/") || ends_with_line && ahead.starts_with('\n')
            })?;
            if !self.cursor.ahead()?.starts_with("*/") {
                return Err(BadInput::UnclosedComment.at(place));
            }
            self.cursor.advance(2);
            return Ok(true);
        }
        if !is_comment(first_line(ahead)) && !self.is_banner(place)? {
            return Ok(false);
        }
        self.comment_line = self.scanner.starts_line().then_some(place.line());
        self.ignore_line(Reason::Comment)?;
        Ok(true)
    }

    /// A line of `#` beside a comment. It could be a cell that is too narrow, so it gets a note, unless
    /// it is one of two that box the comment before any coin.
    fn is_banner(&mut self, place: Place) -> Result<bool> {
        let ahead = self.cursor.ahead()?;
        let (line, below) = ahead.split_at(first_line(ahead).len());
        let is_above_comment = below.trim_start().starts_with("# ");
        let is_beside_comment = is_above_comment || self.comment_line == Some(place.line() - 1);
        if !(line.starts_with("###") && self.scanner.starts_line() && is_beside_comment) {
            return Ok(false);
        }
        let closes_box = self.is_in_box;
        let after_comment = below.trim_start().lines().find(|line| !line.starts_with("# ") && *line != "#");
        self.is_in_box = !closes_box && is_above_comment && after_comment == Some(line);
        if !(self.is_in_box || closes_box) || !self.ledger.is_settled() {
            self.ledger.note(place, Remark::ReadAsTitle);
        }
        Ok(true)
    }
}

fn is_blank(character: char) -> bool {
    !matches!(character, '\n' | '\r')
        && (character.is_whitespace() || matches!(character, '`' | '~') || is_invisible(character))
}
