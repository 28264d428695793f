//! Text to tokens. Comments, quotes, Markdown and LaTeX end here.

use super::source::Source;
use super::spelling::{is_invisible, is_word, plain};
use super::{Layout, Settings};
use crate::message::{BadInput, Limit, Place, Remark, Result};
use crate::number::{self, Flaw, Mark, Number};

const MAX_TOKEN_CHARS: usize = 1_000;
/// Enough bytes for any token.
const LOOKAHEAD: usize = 4 * MAX_TOKEN_CHARS + 16;
const TYPE_SUFFIXES: [&str; 14] =
    ["ULL", "ull", "LL", "ll", "UL", "L", "_i32", "_i64", "i32", "i64", "u32", "u64", "u", "n"];
const LATEX_LAYOUT: [&str; 8] = ["left", "right", "quad", "qquad", "big", "bigl", "bigr", "space"];

#[derive(Debug)]
pub(super) enum Token {
    Number(Number),
    Word(String),
    /// Not a number, though it stands where one could.
    Junk(String, Flaw),
    Separator(char),
    Open(char),
    Close(char),
    /// `:` or `=`.
    Assign,
    Break,
    End,
}

#[derive(Debug)]
pub(super) struct Lexeme {
    pub token: Token,
    pub place: Place,
    /// Whether no space comes before it.
    pub tight: bool,
}

pub(super) struct Tokens<'a> {
    pub source: Source<'a>,
    pub line: u64,
    pub column: u64,
    /// Remarks on how the text was read, for the next game.
    pub notes: Vec<Remark>,
    /// The offset before which plain text was tried and not found.
    pub skim_from: u64,
    pub tried_backwards: bool,
    /// Bytes that took the fast lane.
    pub skimmed: u64,
    peeked: Option<Lexeme>,
    atom: String,
    reads_counts: bool,
    /// Whether semicolons separate the numbers, which leaves commas to be part of them.
    semicolons: bool,
    mark: Option<Mark>,
    depth: usize,
    line_has_token: bool,
    line_has_latex: bool,
    after_assign: bool,
    open_quote: Option<char>,
    noted: [bool; 2],
}

impl<'a> Tokens<'a> {
    pub fn new(source: Source<'a>, settings: &Settings) -> Self {
        let head = source.head();
        let is_digit = |c: char| c.is_ascii_digit() || number::is_currency(c);
        let between_numbers = |(at, _): (usize, &str)| {
            let after = head[at + 1..].trim_start_matches([' ', '"', '-', '+']);
            head[..at].trim_end_matches([' ', '"']).ends_with(is_digit) && after.starts_with(is_digit)
        };
        let semicolons = settings.layout != Layout::Plain
            && head.contains(';')
            && head.match_indices(';').any(between_numbers);
        let mark = match semicolons {
            true => number::mark_among(head.split(|c: char| c.is_whitespace() || ";\"[](){}".contains(c))),
            false => number::mark_among(head.split('"').skip(1).step_by(2)).or(Some(Mark::Point)),
        };
        Self {
            source,
            line: 1,
            column: 1,
            notes: Vec::new(),
            skim_from: 0,
            tried_backwards: false,
            skimmed: 0,
            peeked: None,
            atom: String::new(),
            reads_counts: settings.reads_counts(),
            semicolons,
            mark,
            depth: 0,
            line_has_token: false,
            line_has_latex: false,
            after_assign: false,
            open_quote: None,
            noted: [false; 2],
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
        let mut tight = true;
        loop {
            self.source.fill(LOOKAHEAD)?;
            let place = self.place();
            if let Some(token) = self.scan(place)? {
                self.after_assign = matches!(token, Token::Assign);
                self.line_has_token = !matches!(token, Token::Break);
                return Ok(Lexeme { token, place, tight });
            }
            tight = false;
        }
    }

    /// The start of the next line as it is written, or `None` at the end.
    pub fn preview_line(&mut self) -> Result<Option<String>> {
        let rest = self.source.fill(LOOKAHEAD)?;
        let start = String::from_utf8_lossy(&rest[..rest.len().min(200)]);
        let line = start.chars().map(plain).take_while(|c| !matches!(c, '\n' | '\r')).collect();
        Ok((!rest.is_empty()).then_some(line))
    }

    /// Passes the rest of the line, whatever it holds, and its line break.
    pub fn skip_line(&mut self) -> Result<()> {
        if !matches!(self.peeked.take(), Some(Lexeme { token: Token::Break, .. })) {
            self.skip_until(|character| matches!(character, '\n' | '\r'))?;
            self.next()?;
        }
        Ok(())
    }

    fn place(&self) -> Place {
        Place::Text { line: self.line, column: self.column }
    }

    /// The character this many bytes ahead, and its length in bytes.
    #[inline]
    fn ahead(&self, bytes: usize) -> Option<(char, usize)> {
        let rest = self.source.rest().get(bytes..)?;
        if rest.first()?.is_ascii() {
            return Some((rest[0].into(), 1));
        }
        let decoded = rest[..rest.len().min(4)].utf8_chunks().next()?.valid().chars().next();
        Some(
            decoded.map_or((char::REPLACEMENT_CHARACTER, 1), |character| {
                (plain(character), character.len_utf8())
            }),
        )
    }

    fn characters(&self, mut bytes: usize) -> impl Iterator<Item = char> {
        std::iter::from_fn(move || {
            self.ahead(bytes).inspect(|(_, len)| bytes += len).map(|(character, _)| character)
        })
    }

    fn advance(&mut self, characters: usize) {
        for _ in 0..characters {
            let Some((character, len)) = self.ahead(0) else { return };
            self.source.consume(len);
            self.column += 1;
            if character == '\n' || (character == '\r' && !self.source.rest().starts_with(b"\n")) {
                (self.line, self.column) = (self.line + 1, 1);
            }
        }
    }

    fn skip_until(&mut self, stop: impl Fn(char) -> bool) -> Result<()> {
        while !self.source.fill(8)?.is_empty() && self.ahead(0).is_some_and(|(character, _)| !stop(character))
        {
            self.advance(1);
        }
        Ok(())
    }

    /// Reads a token, or passes something that only separates tokens.
    fn scan(&mut self, place: Place) -> Result<Option<Token>> {
        let Some((character, len)) = self.ahead(0) else { return Ok(Some(Token::End)) };
        let next = self.ahead(len).map(|(next, _)| next);
        let token = match character {
            '\0' => return Err(BadInput::NotText.at(place)),
            '\r' if next == Some('\n') => None,
            '\n' | '\r' => {
                (self.line_has_latex, self.open_quote) = (false, None);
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
            '"' | '\'' => return Ok(self.quoted(character, len)),
            '\\' => return Ok(self.latex_command(next)),
            '/' if next == Some('*') => return self.skip_block_comment(place).map(|()| None),
            '/' | '#' if self.starts_comment(character, len) => {
                return self.skip_until(|c| matches!(c, '\n' | '\r')).map(|()| None);
            }
            '`' | '~' => None,
            _ if character.is_whitespace() || is_invisible(character) => None,
            _ => return self.read_atom(place),
        };
        self.advance(1);
        Ok(token)
    }

    /// `Case #1` and a spreadsheet's `#N/A` or `#REF!` are no comments.
    fn starts_comment(&self, character: char, len: usize) -> bool {
        let word: String =
            self.characters(len).take(10).take_while(|c| !c.is_whitespace() && !",;".contains(*c)).collect();
        let is_label = word.ends_with(':') && word.starts_with(|c: char| c.is_ascii_digit());
        let is_error =
            word == "N/A" || (word.ends_with(['!', '?']) && word.len() > 3 && word == word.to_uppercase());
        if character == '/' { word.starts_with('/') } else { !is_label && !is_error }
    }

    fn skip_block_comment(&mut self, place: Place) -> Result<()> {
        self.advance(2);
        while !self.source.fill(8)?.starts_with(b"*/") {
            if self.source.rest().is_empty() {
                return Err(BadInput::UnclosedComment.at(place));
            }
            self.advance(1);
        }
        self.advance(2);
        Ok(())
    }

    fn latex_command(&mut self, next: Option<char>) -> Option<Token> {
        self.line_has_latex = true;
        self.advance(if matches!(next, Some(',' | ';' | '!' | ':')) { 2 } else { 1 });
        let name: String = self.characters(0).take(20).take_while(char::is_ascii_alphabetic).collect();
        if name.is_empty() || !next.is_some_and(|next| next.is_ascii_alphabetic()) {
            return None;
        }
        self.advance(name.len());
        (!LATEX_LAYOUT.contains(&name.as_str())).then(|| Token::Junk(format!("\\{name}"), Flaw::NotANumber))
    }

    /// A quoted number is one cell, and a quoted key or value is one word. Other quotes mean
    /// nothing.
    fn quoted(&mut self, mark: char, len: usize) -> Option<Token> {
        let mut inside = self.characters(len).take(MAX_TOKEN_CHARS).peekable();
        let text: String =
            std::iter::from_fn(|| inside.next_if(|&c| c != mark && c != '\n' && c != '\r')).collect();
        let (closed, is_key) = (inside.next() == Some(mark), inside.find(|&c| c != ' ') == Some(':'));
        drop(inside);
        let cell = text.trim();
        let token = match number::parse_cell(cell, self.mark, self.reads_counts) {
            _ if self.open_quote == Some(mark) || !closed => None,
            _ if is_key => Some(Token::Word(text.clone())),
            // "100 200" is two coins.
            Ok(number) if !cell.trim_matches(|c: char| !c.is_ascii_digit()).contains(' ') => {
                Some(self.noting_comma(cell, number))
            }
            Err(Flaw::NotANumber)
                if self.after_assign
                    && !cell.starts_with(|c: char| c.is_ascii_digit() || "[-".contains(c)) =>
            {
                Some(Token::Word(text.clone()))
            }
            Ok(_) | Err(Flaw::NotANumber) => None,
            Err(flaw) => Some(Token::Junk(text.clone(), flaw)),
        };
        if token.is_none() {
            self.open_quote = (closed && self.open_quote != Some(mark)).then_some(mark);
        }
        self.advance(if token.is_some() { text.chars().count() + 2 } else { 1 });
        token
    }

    fn noting_comma(&mut self, text: &str, number: Number) -> Token {
        if text.contains(',') && !std::mem::replace(&mut self.noted[0], true) {
            self.notes.push(Remark::ReadAsOneNumber {
                text: text.into(),
                line: self.line,
                number: number.amount(),
            });
        }
        Token::Number(number)
    }

    /// Reads up to the next space or punctuation.
    fn read_atom(&mut self, place: Place) -> Result<Option<Token>> {
        let mut atom = std::mem::take(&mut self.atom);
        atom.clear();
        let start = self.column;
        while let Some((character, len)) = self.ahead(0) {
            let in_number = || {
                atom.ends_with(|c: char| c.is_ascii_digit())
                    && self.ahead(len).is_some_and(|next| next.0.is_ascii_digit())
            };
            let belongs = match character {
                '0'..='9' => true,
                ':' => in_number() && !atom.starts_with(char::is_alphabetic),
                ',' => self.semicolons && in_number(),
                '~' => !self.line_has_latex && !atom.starts_with('$') && in_number(),
                '\u{202f}' | '\u{2009}' => {
                    in_number() && self.characters(len).take_while(char::is_ascii_digit).take(4).count() == 3
                }
                '/' => atom.is_empty() || !matches!(self.ahead(len), Some(('/' | '*', _))),
                '#' => !atom.ends_with(|c: char| c.is_ascii_digit()),
                _ => !(character.is_whitespace() || ";|[]{}()=\"`\\\0".contains(character)),
            };
            if !belongs {
                break;
            }
            if self.column - start == MAX_TOKEN_CHARS as u64 {
                return Err(Limit::TokenLength { start: atom, most: MAX_TOKEN_CHARS as u64 }.at(place));
            }
            atom.push(character);
            self.source.consume(len);
            self.column += 1;
        }
        let token = self.classify(&atom);
        self.atom = atom;
        Ok(token)
    }

    fn classify(&mut self, atom: &str) -> Option<Token> {
        self.line_has_latex |= atom.starts_with('$');
        if atom.ends_with('\'') {
            self.open_quote = None;
        }
        let text = atom
            .trim_matches(|c| c == '\'' || is_invisible(c))
            .trim_start_matches("**")
            .trim_end_matches("**");
        let starts_item = !self.line_has_token && self.ahead(0).is_some_and(|next| next.0 == ' ');
        if text.chars().all(|c| c == '$') || (starts_item && ["*", "•", ">", ">>>"].contains(&text)) {
            return None;
        }
        if starts_item && text == "-" {
            if !std::mem::replace(&mut self.noted[1], true) {
                self.notes.push(Remark::ReadAsBullet { line: self.line });
            }
            return None;
        }
        let digits = TYPE_SUFFIXES
            .iter()
            .filter(|_| self.depth > 0)
            .find_map(|suffix| text.strip_suffix(suffix))
            .unwrap_or(text);
        let parsed = match number::parse(digits, self.reads_counts) {
            Ok(_) if self.semicolons && digits.contains('.') => {
                number::parse_cell(digits, self.mark, self.reads_counts)
            }
            Err(Flaw::NotANumber) => number::parse_cell(digits, self.mark, self.reads_counts),
            parsed => parsed,
        };
        // "1." ends a sentence or is a float in a list; elsewhere it numbers an item.
        let numbers_item = text.ends_with('.')
            && self.depth == 0
            && self.characters(0).take(80).find(|&c| c != ' ').is_some_and(|c| c != '\n' && c != '\r');
        Some(match parsed {
            Ok(number) if !numbers_item => self.noting_comma(text, number),
            Err(flaw) if flaw != Flaw::NotANumber => Token::Junk(text.into(), flaw),
            _ if is_word(text) => Token::Word(text.into()),
            _ => Token::Junk(text.into(), Flaw::NotANumber),
        })
    }
}
