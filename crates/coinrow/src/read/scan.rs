//! One token from the start of some text: where it ends, and which it is. Quotes, Markdown and LaTeX
//! end here.

use super::cursor::first_line;
use super::ledger::Ledger;
use super::style::Style;
use super::vocabulary::{is_conjunction, is_invisible, is_word};
use crate::message::{BadInput, Limit, Place, Remark, Result};
use crate::number::{self, CENT, Flaw, Mark, Number, is_currency};

const MAX_TOKEN_CHARS: usize = 1_000;
const BULLETS: [&str; 5] = ["* ", "• ", "> ", ">>> ", "- "];
const LATEX_LAYOUT: [&str; 9] = ["", "left", "right", "quad", "qquad", "big", "bigl", "bigr", "space"];
const TYPE_SUFFIXES: [&str; 14] =
    ["ULL", "ull", "LL", "ll", "UL", "L", "_i32", "_i64", "i32", "i64", "u32", "u64", "u", "n"];
/// Stands for a separator that is a word, or an unknown mark.
pub(super) const AND: char = '&';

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
#[derive(Clone, Copy)]
pub(super) struct Index {
    pub number: u64,
    pub counts_values: bool,
}

/// How many bytes were read, and their token, unless they only separate tokens.
type Scanned = (usize, Option<Token>);

/// The last token. A comma after a number leaves it `Number`.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Last {
    #[default]
    Break,
    Number,
    Assign,
    Other,
}

#[derive(Default)]
pub(super) struct Scanner {
    pub style: Style,
    last: Last,
    depth: usize,
    currency: Option<char>,
    has_value_indices: bool,
    /// The last line with LaTeX in it.
    latex_line: u64,
    /// A quote that is open, and its line.
    quote: Option<(char, u64)>,
}

impl Scanner {
    pub fn new(style: Style) -> Self {
        Self { style, ..Self::default() }
    }

    pub fn starts_line(&self) -> bool {
        self.last == Last::Break
    }

    pub fn scan(&mut self, text: &str, place: Place, ledger: &mut Ledger) -> Result<Scanned> {
        let Some(first) = text.chars().next() else { return Ok((0, Some(Token::End))) };
        if matches!(first, '\\' | '$') {
            self.latex_line = place.line();
        }
        let (len, token) = if let Some(mark) = self.style.unknown_at(text) {
            ledger.note(place, mark.note.clone());
            (mark.text.len(), (!mark.is_unit).then_some(Token::Separator(AND)))
        } else if let Some(scanned) = self.line_start(text, place, ledger) {
            scanned
        } else {
            match first {
                '\0' => return Err(BadInput::NotText.at(place)),
                '\n' | '\r' => (1 + usize::from(text.starts_with("\r\n")), Some(Token::Break)),
                ',' | ';' | '|' => (1, Some(Token::Separator(first))),
                '[' | '{' | '(' => (1, Some(Token::Open(first))),
                ']' | '}' | ')' => (1, Some(Token::Close(first))),
                ':' | '=' => (1, Some(Token::Assign)),
                '"' | '\'' => self.quoted(first, text, place, ledger),
                '\\' => latex_command(&text[1..]),
                _ => self.atom(text, place, ledger)?,
            }
        };
        self.last = match token {
            None => self.last,
            Some(Token::Break) => Last::Break,
            Some(Token::Number(_)) => Last::Number,
            Some(Token::Separator(',')) if self.last == Last::Number => Last::Number,
            Some(Token::Assign) => Last::Assign,
            _ => Last::Other,
        };
        match token {
            Some(Token::Open(_)) => self.depth += 1,
            Some(Token::Close(_)) => self.depth = self.depth.saturating_sub(1),
            _ => {}
        }
        Ok((len, token))
    }

    /// A bullet, or the number of a line.
    fn line_start(&mut self, text: &str, place: Place, ledger: &mut Ledger) -> Option<Scanned> {
        if !self.starts_line() {
            return None;
        }
        if let Some(bullet) = BULLETS.iter().find(|&bullet| text.starts_with(bullet)) {
            if bullet.starts_with('-') {
                ledger.note(place, Remark::ReadAsBullet);
            }
            return Some((bullet.len(), None));
        }
        let (open, rest) = text.split_at(usize::from(text.starts_with(['[', '('])));
        let (digits, rest) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit())?);
        let (close, rest) = rest.split_at_checked(1).filter(|_| self.depth == 0)?;
        let next = rest.strip_prefix([' ', '\t'])?.trim_start_matches([' ', '\t']).chars().next()?;
        let (number, before_number) = (digits.parse().ok()?, next.is_ascii_digit() || "-\"".contains(next));
        let counts_values = match (open, close) {
            ("", "." | ")") if !"\n\r".contains(next) => false,
            ("(", ")") if before_number => false,
            ("[", "]") if before_number && (number == 1 || self.has_value_indices) => true,
            _ => return None,
        };
        self.has_value_indices |= counts_values;
        Some((text.len() - rest.len(), Some(Token::Index(Index { number, counts_values }))))
    }

    /// A quoted number is one cell, and a quoted key or value is one word. Other quotes mean nothing.
    fn quoted(&mut self, mark: char, text: &str, place: Place, ledger: &mut Ledger) -> Scanned {
        let closes = self.quote.take() == Some((mark, place.line()));
        let quote =
            text[1..].split_once(mark).filter(|(inside, _)| !closes && !inside.contains(['\n', '\r']));
        let Some((inside, rest)) = quote else { return (1, None) };
        let (cell, next) = (inside.trim(), next_visible(rest));
        let is_name_in_list = self.depth > 0 && ",]".contains(next) && cell.contains(' ') && is_word(cell);
        let is_text = (self.last == Last::Assign || is_name_in_list) && !is_quoted_row(cell);
        // "100 200" is two coins.
        let is_cell = !cell.trim_matches(|c: char| !c.is_ascii_digit()).contains(' ');
        let token = match (next != ':').then(|| self.style.cell_among(cell, text, true, place, ledger)) {
            Some(Ok(number)) if is_cell => Token::Number(number),
            Some(Err(flaw)) if flaw != Flaw::NotANumber => Token::Junk(inside.into(), flaw),
            Some(_) if !is_text => {
                // As in R's header `"","x"`, or a spreadsheet's blank line.
                let starts_words = self.starts_line()
                    && ",;".contains(next)
                    && !first_line(rest).contains(|c: char| c.is_ascii_digit());
                if cell.is_empty() && !starts_words {
                    ledger.note(place, Remark::EmptyCellSkipped);
                }
                self.quote = Some((mark, place.line()));
                return (1, None);
            }
            _ => Token::Word(inside.into()),
        };
        (inside.len() + 2, Some(token))
    }

    /// Reads up to the next space or punctuation.
    fn atom(&mut self, text: &str, place: Place, ledger: &mut Ledger) -> Result<Scanned> {
        let mut starts = text.char_indices().skip(1).map(|(at, _)| text.split_at(at));
        let (atom, rest) =
            starts.find(|(atom, rest)| !self.continues(atom, rest, place)).unwrap_or((text, ""));
        if atom.len() > MAX_TOKEN_CHARS && atom.chars().count() > MAX_TOKEN_CHARS {
            return Err(Limit::TokenLength { start: atom.into(), most: MAX_TOKEN_CHARS as u64 }.at(place));
        }
        self.quote.take_if(|_| atom.ends_with('\''));
        let bare = atom.trim_matches(|c| c == '\'' || is_invisible(c));
        let bare = bare.strip_prefix("**").unwrap_or(bare);
        let bare = bare.strip_suffix("**").unwrap_or(bare);
        // As in `5 €`. Cents beside plain numbers, or a second currency, would change a value.
        let is_sign =
            bare.parse().is_ok_and(|c| is_currency(c) && c != CENT && *self.currency.get_or_insert(c) == c);
        let is_token = !is_sign && !bare.chars().all(|c| c == '$');
        Ok((atom.len(), is_token.then(|| self.classify(bare, rest, place, ledger))))
    }

    fn continues(&self, atom: &str, rest: &str, place: Place) -> bool {
        let mut following = rest.chars();
        let (Some(last), Some(character)) = (atom.chars().next_back(), following.next()) else {
            return false;
        };
        // Chinese puts no space between a number and a word.
        let is_foreign = |c: char| !c.is_ascii() && c.is_alphabetic() && !is_currency(c);
        let (after_digit, following) = (last.is_ascii_digit(), following.as_str());
        let in_number = || after_digit && following.starts_with(|c: char| c.is_ascii_digit());
        match character {
            '0'..='9' => !is_foreign(last),
            _ if self.style.unknown_at(rest).is_some() => false,
            ':' if last == ':' || following.starts_with(':') => !after_digit,
            ':' => in_number() && !atom.starts_with(char::is_alphabetic),
            ',' => self.style.has_semicolons && in_number(),
            '~' => in_number() && self.latex_line != place.line(),
            '\u{202f}' | '\u{2009}' => {
                after_digit && following.bytes().take_while(u8::is_ascii_digit).count() == 3
            }
            '/' => !following.starts_with(['/', '*']),
            '#' => !after_digit,
            ';' | '|' | '[' | ']' | '{' | '}' | '(' | ')' | '=' | '"' | '`' | '\\' | '\0' => false,
            _ => !(character.is_whitespace() || after_digit && is_foreign(character)),
        }
    }

    fn classify(&mut self, text: &str, rest: &str, place: Place, ledger: &mut Ledger) -> Token {
        let suffixes = if self.depth > 0 { &TYPE_SUFFIXES[..] } else { &[] };
        let digits = suffixes.iter().find_map(|suffix| text.strip_suffix(suffix)).unwrap_or(text);
        let (next, after_number) = (next_visible(rest), self.last == Last::Number);
        let ends_line = matches!(next, '\n' | '\r');
        let stands_alone = self.style.has_semicolons || (self.starts_line() && ends_line && self.depth == 0);
        let may_group = self.style.decimal != Some(Mark::Point) && digits.trim_end_matches('.').contains('.');
        let parsed = match number::parse(digits, self.style.reads_counts) {
            parsed if parsed == Err(Flaw::NotANumber) || (may_group && stands_alone) => {
                self.style.cell_among(digits, rest, false, place, ledger)
            }
            // Beside another number a dot is a point, so it is one in the rest of the text.
            Ok(number) if may_group && (after_number || next == ',') => {
                self.style.decimal.get_or_insert(Mark::Point);
                Ok(number)
            }
            parsed => parsed,
        };
        let before_number = next.is_ascii_digit() || next == '-' || is_currency(next);
        match parsed {
            // "4." ends a sentence or is a float in a list; elsewhere it numbers an item.
            Ok(number) if !text.ends_with('.') || self.depth > 0 || ends_line => Token::Number(number),
            Err(flaw) if flaw != Flaw::NotANumber => Token::Junk(text.into(), flaw),
            _ if after_number && before_number && is_conjunction(text) => Token::Separator(AND),
            _ if is_word(text) => Token::Word(text.into()),
            _ => Token::Junk(text.into(), Flaw::NotANumber),
        }
    }
}

/// A list, or several words of which most are numbers.
fn is_quoted_row(text: &str) -> bool {
    let words = text.split([' ', ',', ';']).filter(|word| !word.chars().all(is_currency));
    let (numbers, others): (Vec<_>, Vec<_>) = words.partition(|word| word.contains(char::is_numeric));
    text.starts_with('[') || (numbers.len() > others.len().max(1) && !is_word(text))
}

fn next_visible(text: &str) -> char {
    text.chars().find(|&c| c != ' ').unwrap_or('\n')
}

/// `text` follows a backslash.
fn latex_command(text: &str) -> Scanned {
    let name = text.split(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default();
    let token = (!LATEX_LAYOUT.contains(&name)).then(|| Token::Junk(format!("\\{name}"), Flaw::NotANumber));
    (1 + name.len() + usize::from(text.starts_with([',', ';', '!', ':'])), token)
}
