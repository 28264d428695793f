//! Text to tokens with their places. It knows no layout. Comments, quotes, Markdown and LaTeX end
//! here, and every digit that is passed goes into the ledger.

mod atoms;

use super::cursor::Cursor;
use super::ledger::{Ledger, Reason};
use super::source::Source;
use super::style::Style;
use super::vocabulary::{is_comment, is_invisible};
use super::{Layout, Settings};
use crate::message::{BadInput, Place, Remark, Result};
use crate::number::{Flaw, Number, is_currency};

const LATEX_LAYOUT: [&str; 8] = ["left", "right", "quad", "qquad", "big", "bigl", "bigr", "space"];
/// Stands for a separator that is a word, or an unknown mark.
pub(super) const AND: char = '&';

#[derive(Debug)]
pub(super) enum Token {
    Number(Number),
    Word(String),
    /// Not a number, though it stands where one could.
    Junk(String, Flaw),
    Index(Index),
    Separator(char),
    Open(char),
    Close(char),
    /// `:` or `=`.
    Assign,
    Break,
    End,
}

/// What numbers a line: `2.`, `2)` or `(2)` counts items, and R's `[12]` counts values.
#[derive(Clone, Copy, Debug)]
pub(super) struct Index {
    pub number: u64,
    pub counts_values: bool,
}

#[derive(Debug)]
pub(super) struct Lexeme {
    pub token: Token,
    pub place: Place,
    pub spacing: Spacing,
}

/// What comes just before a token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Spacing {
    Tight,
    Space,
    Tab,
    TwoTabs,
}

/// The last token. A comma after a number leaves it `Number`.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Last {
    Break,
    Number,
    Assign,
    Other,
}

#[derive(Default)]
pub(super) struct LineState {
    has_latex: bool,
    open_quote: Option<char>,
}

pub(super) struct Tokens<'a> {
    pub settings: Settings,
    pub cursor: Cursor<'a>,
    pub ledger: Ledger,
    pub style: Style,
    pub line: LineState,
    /// Whether semicolons separate the numbers, which leaves commas to be part of them.
    pub has_semicolons: bool,
    /// Whether a bracket or a label has come since this was last cleared.
    pub is_line_marked: bool,
    peeked: Option<Lexeme>,
    last: Last,
    depth: usize,
    currency: Option<char>,
    has_sought_decimal: bool,
    has_value_indices: bool,
    comment_line: Option<u64>,
}

impl<'a> Tokens<'a> {
    pub fn new(source: Source<'a>, settings: Settings) -> Self {
        let head = source.head();
        let is_digit = |c: char| c.is_ascii_digit() || is_currency(c);
        let is_between_numbers = |(at, _): (usize, &str)| {
            let after = head[at + 1..].trim_start_matches([' ', '"', '-', '+']);
            head[..at].trim_end_matches([' ', '"']).ends_with(is_digit) && after.starts_with(is_digit)
        };
        Self {
            has_semicolons: settings.layout != Layout::Plain
                && head.match_indices(';').any(is_between_numbers),
            style: Style::new(&head, settings.reads_counts(), source.guess),
            settings,
            cursor: Cursor::new(source),
            ledger: Ledger::default(),
            line: LineState::default(),
            is_line_marked: false,
            peeked: None,
            last: Last::Break,
            depth: 0,
            currency: None,
            has_sought_decimal: false,
            has_value_indices: false,
            comment_line: None,
        }
    }

    pub fn peek(&mut self) -> Result<&Lexeme> {
        let lexeme = self.next()?;
        Ok(self.peeked.insert(lexeme))
    }

    pub fn next(&mut self) -> Result<Lexeme> {
        if let Some(lexeme) = self.peeked.take() {
            return Ok(lexeme);
        }
        let (mut spacing, mut after_tab) = (Spacing::Tight, false);
        loop {
            let (place, character) = (self.cursor.place(), self.cursor.current()?);
            let token = character.map_or(Ok(Some(Token::End)), |character| self.scan(character, place))?;
            self.ledger.enter(place, self.cursor.take_digits());
            if let Some(token) = token {
                self.last = match token {
                    Token::Break => Last::Break,
                    Token::Number(_) => Last::Number,
                    Token::Separator(',') if self.last == Last::Number => Last::Number,
                    Token::Assign => Last::Assign,
                    _ => Last::Other,
                };
                self.is_line_marked |= matches!(token, Token::Open(_) | Token::Assign);
                if let Token::Index(_) = token {
                    self.ledger.ignore(place, Remark::ReadAsIndex);
                }
                return Ok(Lexeme { token, place, spacing });
            }
            let is_tab = character == Some('\t');
            spacing = spacing.max(if !is_tab {
                Spacing::Space
            } else if after_tab {
                Spacing::TwoTabs
            } else {
                Spacing::Tab
            });
            after_tab = is_tab;
        }
    }

    /// Passes the rest of the line, whatever it holds, but not its line break. No token may be
    /// peeked.
    pub fn ignore_line(&mut self, reason: Reason) -> Result<()> {
        let place = self.cursor.place();
        while self.cursor.current()?.is_some_and(|character| !matches!(character, '\n' | '\r')) {
            self.cursor.advance(1);
        }
        self.ignore_passed(place, reason);
        Ok(())
    }

    /// Passes what is left of a line that was an error, and forgets all of it.
    pub fn start_after(&mut self, bad_line: u64) -> Result<()> {
        while self.cursor.line == bad_line && self.cursor.current()?.is_some() {
            self.cursor.advance(1);
        }
        self.cursor.take_digits();
        (self.ledger, self.line) = Default::default();
        (self.peeked, self.last, self.depth, self.currency) = (None, Last::Break, 0, None);
        Ok(())
    }

    fn ignore_passed(&mut self, place: Place, reason: Reason) {
        self.ledger.enter(place, self.cursor.take_digits());
        self.ledger.ignore(place, reason);
    }

    /// Reads a token, or passes something that only separates tokens.
    fn scan(&mut self, character: char, place: Place) -> Result<Option<Token>> {
        if let Some(mark) = self.style.unknown.as_ref().filter(|mark| self.cursor.is_at(&mark.text)) {
            self.ledger.note(place, mark.note.clone());
            self.cursor.advance(mark.text.chars().count());
            return Ok((!mark.is_unit).then_some(Token::Separator(AND)));
        }
        if self.last == Last::Break
            && self.depth == 0
            && let index @ Some(_) = self.index()
        {
            return Ok(index.map(Token::Index));
        }
        let token = match character {
            '\0' => return Err(BadInput::NotText.at(place)),
            '\r' if self.cursor.is_at("\r\n") => None,
            '\n' | '\r' => {
                self.line = LineState::default();
                Some(Token::Break)
            }
            ',' | ';' | '|' => Some(Token::Separator(character)),
            '[' | '{' | '(' => {
                self.depth += 1;
                Some(Token::Open(character))
            }
            ']' | '}' | ')' => {
                self.depth = self.depth.saturating_sub(1);
                Some(Token::Close(character))
            }
            ':' | '=' => Some(Token::Assign),
            '"' | '\'' => return Ok(self.quoted(character, place)),
            '\\' => return Ok(self.latex_command()),
            '/' if self.cursor.is_at("/*") => return self.pass_block_comment(place).map(|()| None),
            '/' | '#' if self.starts_comment() => {
                self.comment_line = Some(self.cursor.line);
                return self.ignore_line(Reason::Comment).map(|()| None);
            }
            '`' | '~' => None,
            _ if character.is_whitespace() || is_invisible(character) => None,
            _ => return self.atom(place),
        };
        self.cursor.advance(1);
        Ok(token)
    }

    fn index(&mut self) -> Option<Index> {
        // Most lines start with a number, and this rules nearly all of them out quickly.
        let mut start = self.cursor.source.rest().iter().skip(1).skip_while(|byte| byte.is_ascii_digit());
        if start.next()?.is_ascii() && start.next()?.is_ascii_digit() {
            return None;
        }
        let mut ahead = self.cursor.ahead().take(40).peekable();
        let open = ahead.next_if(|&c| c == '[' || c == '(');
        let len = ahead.clone().take_while(char::is_ascii_digit).count();
        let close = ahead.clone().nth(len).filter(|close| ".)]".contains(*close))?;
        let digits: String = ahead.by_ref().take(len).collect();
        ahead.nth(1).filter(|&c| c == ' ' || c == '\t')?;
        let next = ahead.find(|&c| c != ' ' && c != '\t').filter(|c| !"\n\r".contains(*c))?;
        drop(ahead);
        let (number, before_number) = (digits.parse().ok()?, next.is_ascii_digit() || "-\"".contains(next));
        let counts_values = match (open, close) {
            (None, '.' | ')') => false,
            (Some('('), ')') if before_number => false,
            (Some('['), ']') if before_number && (number == 1 || self.has_value_indices) => true,
            _ => return None,
        };
        self.has_value_indices |= counts_values;
        self.cursor.advance(usize::from(open.is_some()) + digits.len() + 1);
        Some(Index { number, counts_values })
    }

    /// A line of `#` beside a comment is its banner, and no cell that is too narrow.
    fn starts_comment(&self) -> bool {
        let rest = self.cursor.rest_of_line();
        let is_beside_comment = || {
            let next_line: String = self
                .cursor
                .ahead()
                .skip(rest.chars().count())
                .skip_while(|c| "\r\n".contains(*c))
                .take(2)
                .collect();
            self.comment_line == Some(self.cursor.line - 1) || next_line == "# "
        };
        is_comment(&rest) || (rest.starts_with("###") && self.last == Last::Break && is_beside_comment())
    }

    fn pass_block_comment(&mut self, place: Place) -> Result<()> {
        self.cursor.advance(2);
        // Where each line is owed an answer, none may be swallowed.
        let ends_with_line = self.settings.outlives_bad_lines();
        let is_inside = |character: &char| !(ends_with_line && *character == '\n');
        while self.cursor.current()?.filter(is_inside).ok_or_else(|| BadInput::UnclosedComment.at(place))?
            != '*'
            || !self.cursor.is_at("*/")
        {
            self.cursor.advance(1);
        }
        self.cursor.advance(2);
        self.ignore_passed(place, Reason::Comment);
        Ok(())
    }

    fn latex_command(&mut self) -> Option<Token> {
        self.line.has_latex = true;
        let name: String =
            self.cursor.ahead().skip(1).take(20).take_while(char::is_ascii_alphabetic).collect();
        let is_space = self.cursor.ahead().nth(1).is_some_and(|c| ",;!:".contains(c));
        self.cursor.advance(1 + name.len() + usize::from(is_space));
        (!name.is_empty() && !LATEX_LAYOUT.contains(&name.as_str()))
            .then(|| Token::Junk(format!("\\{name}"), Flaw::NotANumber))
    }
}
