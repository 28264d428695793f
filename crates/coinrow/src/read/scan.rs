//! One token from the start of some text: where it ends, and which it is. Quotes, Markdown and LaTeX
//! end here.

use super::cursor::first_line;
use super::style::Style;
use super::vocabulary::{Section, is_conjunction, is_invisible, is_word};
use crate::message::{BadInput, Limit, Place, Result};
use crate::number::{self, Flaw, Mark, Number, Unit};

const MAX_TOKEN_CHARS: usize = 1_000;
const QUOTATIONS: [&str; 2] = ["> ", ">>> "];
const BULLETS: [&str; 3] = ["* ", "• ", "- "];
const LATEX_LAYOUT: [&str; 9] = ["", "left", "right", "quad", "qquad", "big", "bigl", "bigr", "space"];
const TYPE_SUFFIXES: [&str; 14] =
    ["ULL", "ull", "LL", "ll", "UL", "L", "_i32", "_i64", "i32", "i64", "u32", "u64", "u", "n"];
/// The separators that are not one character.
pub(super) const AND: char = '&';
pub(super) const ARROW: char = '→';

pub(super) enum Token {
    Number(Number),
    Word(String),
    /// Not a number, though it stands where one could.
    Junk(String, Flaw),
    Marker(Marker),
    /// A line that is only this.
    Heading(Section),
    Separator(char),
    /// A bracket, or a quote round a row.
    Open(char),
    Close(char),
    /// `:`, `=` or `<-`.
    Assign,
    Break,
    End,
}

/// What starts a line of a list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Marker {
    Bullet,
    /// `2.`, `2)` or `(2)`, which count lines.
    Item(u64),
    /// R's `[12]`, which counts values.
    Value(u64),
}

/// How many bytes were read, and their token, unless they only separate tokens.
type Scanned = (usize, Option<Token>);

/// The last token. A comma after a number leaves it `Number`.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Last {
    #[default]
    Break,
    Number,
    Other,
}

#[derive(Default)]
pub(super) struct Scanner {
    pub style: Style,
    last: Last,
    depth: usize,
    has_value_markers: bool,
    /// The last line with LaTeX in it, and whether a `$` has opened a formula there.
    latex_line: u64,
    is_in_formula: bool,
    /// One that is open round a row.
    quote: Option<char>,
}

impl Scanner {
    pub fn new(style: Style) -> Self {
        Self { style, ..Self::default() }
    }

    pub fn starts_line(&self) -> bool {
        self.last == Last::Break
    }

    pub fn is_in_brackets(&self) -> bool {
        self.depth > 0
    }

    pub fn scan(&mut self, text: &str, place: Place) -> Result<Scanned> {
        let Some(first) = text.chars().next() else { return Ok((0, Some(Token::End))) };
        if matches!(first, '\\' | '$') {
            self.latex_line = place.line();
        }
        let (len, token) = match (self.line_start(text), first) {
            (Some(scanned), _) => scanned,
            (_, '\0') => return Err(BadInput::NotText.at(place)),
            (_, '\n' | '\r') => (1 + usize::from(text.starts_with("\r\n")), Some(Token::Break)),
            (_, ',' | ';' | '|' | ARROW) => (first.len_utf8(), Some(Token::Separator(first))),
            (_, '-') if text.starts_with("->") => (2, Some(Token::Separator(ARROW))),
            (_, '<') if text.starts_with("<-") => (2, Some(Token::Assign)),
            (_, '[' | '{' | '(') => (1, Some(Token::Open(first))),
            (_, ']' | '}' | ')') => (1, Some(Token::Close(first))),
            (_, ':' | '=') => (1, Some(Token::Assign)),
            (_, '"' | '\'') => self.quoted(first, text, place),
            (_, '\\') => latex_command(&text[1..]),
            (_, '$') if self.bounds_formula(&text[1..]) => (1, None),
            _ => self.atom(text, place)?,
        };
        self.last = match token {
            None => self.last,
            Some(Token::Break) => Last::Break,
            Some(Token::Number(_)) => Last::Number,
            Some(Token::Separator(',')) if self.last == Last::Number => Last::Number,
            _ => Last::Other,
        };
        match token {
            Some(Token::Open(_)) => self.depth += 1,
            Some(Token::Close(_)) => self.depth = self.depth.saturating_sub(1),
            Some(Token::Break) => self.is_in_formula = false,
            _ => {}
        }
        Ok((len, token))
    }

    /// Whether the `$` before this text is LaTeX's, and not a dollar.
    fn bounds_formula(&mut self, after: &str) -> bool {
        if std::mem::take(&mut self.is_in_formula) {
            return true;
        }
        let is_amount =
            |text: &str| text.trim_start_matches([' ', '-', '.']).starts_with(|c: char| c.is_ascii_digit());
        let closed = first_line(after).split_once('$');
        self.is_in_formula = closed.is_some_and(|(inside, rest)| !inside.ends_with(' ') && !is_amount(rest));
        self.is_in_formula || !is_amount(after)
    }

    /// A bullet, the number of a line, or a mark of quotation.
    fn line_start(&mut self, text: &str) -> Option<Scanned> {
        if !self.starts_line() || self.depth > 0 {
            return None;
        }
        if let Some(mark) = QUOTATIONS.iter().find(|&mark| text.starts_with(mark)) {
            return Some((mark.len(), None));
        }
        if let Some(bullet) = BULLETS.iter().find(|&bullet| text.starts_with(bullet)) {
            return Some((bullet.len(), Some(Token::Marker(Marker::Bullet))));
        }
        let (open, rest) = text.split_at(usize::from(text.starts_with(['[', '('])));
        let (digits, rest) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit())?);
        let (close, rest) = rest.split_at_checked(1)?;
        let next = rest.strip_prefix([' ', '\t'])?.trim_start_matches([' ', '\t']).chars().next()?;
        let (number, before_number) = (digits.parse().ok()?, next.is_ascii_digit() || "-\"".contains(next));
        let marker = match (open, close) {
            ("", "." | ")") if !"\n\r".contains(next) => Marker::Item(number),
            ("(", ")") if before_number => Marker::Item(number),
            ("[", "]") if before_number && (number == 1 || self.has_value_markers) => Marker::Value(number),
            _ => return None,
        };
        self.has_value_markers |= matches!(marker, Marker::Value(_));
        Some((text.len() - rest.len(), Some(Token::Marker(marker))))
    }

    /// Quotes hold one number, or a text; or else they stand round a row, as brackets do.
    fn quoted(&mut self, mark: char, text: &str, place: Place) -> Scanned {
        if self.quote.take_if(|open| *open == mark).is_some() {
            return (1, Some(Token::Close(mark)));
        }
        let Some((inside, rest)) = first_line(&text[1..]).split_once(mark) else {
            self.quote = Some(mark);
            return (1, Some(Token::Open(mark)));
        };
        let (cell, is_key) = (inside.trim(), next_visible(rest) == ':');
        // "100 200" is two coins, and "100,200,300" alone is three.
        let between_digits = cell.trim_matches(|c: char| !c.is_ascii_digit());
        let is_alone = self.depth == 0 && self.starts_line() && rest.trim().is_empty();
        let is_row =
            between_digits.contains([' ', ';']) || is_alone && between_digits.matches(',').count() > 1;
        let token = match self.style.cell_among(cell, text, true, place) {
            _ if is_key
                || is_word(cell) && !cell.starts_with(['[', '{']) && number::parse(cell, false).is_err() =>
            {
                Some(Token::Word(inside.into()))
            }
            // A spreadsheet's blank line.
            _ if cell.is_empty() && is_alone => None,
            Ok(number) if !is_row => Some(Token::Number(number)),
            Err(flaw) if flaw != Flaw::NotANumber && !is_row => Some(Token::Junk(inside.into(), flaw)),
            _ if self.quote.is_some() || cell.is_empty() => {
                Some(Token::Junk(inside.into(), Flaw::NotANumber))
            }
            _ => {
                self.quote = Some(mark);
                return (1, Some(Token::Open(mark)));
            }
        };
        (inside.len() + 2, token)
    }

    /// Reads up to the next space or punctuation, but with any unit or power of ten.
    fn atom(&mut self, text: &str, place: Place) -> Result<Scanned> {
        let end_from = |from: usize| {
            let mut ends = text[from..].char_indices().skip(1).map(|(at, _)| from + at);
            ends.find(|&end| !self.continues(&text[..end], &text[end..], place)).unwrap_or(text.len())
        };
        let mut end = end_from(0);
        if end > MAX_TOKEN_CHARS && text[..end].chars().count() > MAX_TOKEN_CHARS {
            return Err(
                Limit::TokenLength { start: text[..end].into(), most: MAX_TOKEN_CHARS as u64 }.at(place)
            );
        }
        let spaced = text[end..].strip_prefix([' ', '\u{a0}']).unwrap_or(&text[end..]);
        let start_of = |rest: &str| text.len() - rest.len();
        let leading = Unit::leading(text.strip_prefix('-').unwrap_or(text)).map(|(_, rest)| start_of(rest));
        if leading == Some(end) && spaced.starts_with(|c: char| c.is_ascii_digit() || c == '-') {
            end = end_from(start_of(spaced));
        } else if leading.is_none() && text[..end].ends_with(|c: char| c.is_ascii_digit()) {
            if let Some(power) =
                spaced.strip_prefix(['*', '×']).map(str::trim_start).filter(|power| power.starts_with("10"))
            {
                end = end_from(start_of(power));
            } else if let Some((_, rest)) = Unit::trailing(spaced).filter(|_| !self.is_in_formula)
                && !":=[(".contains(next_visible(rest))
                && number::parse(&text[..end], false) != Err(Flaw::NotANumber)
            {
                end = start_of(rest);
            }
        }
        let bare = text[..end].trim_matches(is_invisible);
        let bare = bare.strip_prefix("**").unwrap_or(bare);
        let bare = bare.strip_suffix("**").unwrap_or(bare);
        Ok((end, (!bare.is_empty()).then(|| self.classify(bare, &text[end..], place))))
    }

    fn continues(&self, atom: &str, rest: &str, place: Place) -> bool {
        let mut following = rest.chars();
        let (Some(last), Some(character)) = (atom.chars().next_back(), following.next()) else {
            return false;
        };
        // Chinese puts no space between a number and a word.
        let is_foreign = |c: char| !c.is_ascii() && c.is_alphabetic();
        let (after_digit, following) = (last.is_ascii_digit(), following.as_str());
        let in_number = || after_digit && following.starts_with(|c: char| c.is_ascii_digit());
        match character {
            '0'..='9' => !is_foreign(last),
            ':' if last == ':' || following.starts_with(':') => !after_digit,
            ':' => in_number() && !atom.starts_with(char::is_alphabetic),
            // In `$1,250` the second part lacks the unit, and so is no coin of its own.
            ',' => {
                in_number()
                    && (self.style.has_semicolons || Unit::leading(atom.trim_start_matches('-')).is_some())
            }
            '~' => in_number() && self.latex_line != place.line(),
            '\u{202f}' | '\u{2009}' => {
                after_digit && following.bytes().take_while(u8::is_ascii_digit).count() == 3
            }
            '/' => !following.starts_with(['/', '*']),
            '-' => !following.starts_with('>'),
            '<' => !following.starts_with('-'),
            '#' => !after_digit,
            '$' => !self.is_in_formula,
            '\'' => self.quote != Some('\''),
            '{' => last == '^',
            '}' => atom.contains("^{") && after_digit,
            ';' | '|' | '[' | ']' | '(' | ')' | '=' | '"' | '`' | '\\' | '\0' | ARROW => false,
            _ => !(character.is_whitespace() || after_digit && is_foreign(character)),
        }
    }

    fn classify(&mut self, text: &str, rest: &str, place: Place) -> Token {
        let suffixes = if self.depth > 0 { &TYPE_SUFFIXES[..] } else { &[] };
        let without_suffix = |suffix: &&str| {
            text.strip_suffix(suffix).filter(|digits| digits.ends_with(|c: char| c.is_ascii_digit()))
        };
        let digits = suffixes.iter().find_map(without_suffix).unwrap_or(text);
        let (next, after_number) = (next_visible(rest), self.last == Last::Number);
        let ends_line = matches!(next, '\n' | '\r');
        let stands_alone = self.style.has_semicolons || (self.starts_line() && ends_line && self.depth == 0);
        let may_group = self.style.decimal != Some(Mark::Point) && digits.trim_end_matches('.').contains('.');
        let parsed = match number::parse(digits, self.style.reads_counts) {
            parsed if parsed == Err(Flaw::NotANumber) || (may_group && stands_alone) => {
                self.style.cell_among(digits, rest, false, place)
            }
            // Beside another number a dot is a point, so it is one in the rest of the text.
            Ok(number) if may_group && (after_number || next == ',') => {
                self.style.decimal.get_or_insert(Mark::Point);
                Ok(number)
            }
            parsed => parsed,
        };
        let before_number =
            next.is_ascii_digit() || next == '-' || Unit::leading(rest.trim_start()).is_some();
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

fn next_visible(text: &str) -> char {
    text.chars().find(|&c| c != ' ').unwrap_or('\n')
}

/// `text` follows a backslash.
fn latex_command(text: &str) -> Scanned {
    let name = text.split(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default();
    let token = (!LATEX_LAYOUT.contains(&name)).then(|| Token::Junk(format!("\\{name}"), Flaw::NotANumber));
    (1 + name.len() + usize::from(text.starts_with([',', ';', '!', ':'])), token)
}
