//! Numbers and words: where each ends, and which it is.

use super::{AND, Last, Token, Tokens};
use crate::message::{Limit, Place, Remark, Result};
use crate::number::{self, CENT, Flaw, Mark, Number, is_currency};
use crate::read::cursor::LOOKAHEAD;
use crate::read::vocabulary::{is_conjunction, is_invisible, is_word};

const MAX_TOKEN_CHARS: usize = LOOKAHEAD - 1;
const TYPE_SUFFIXES: [&str; 14] =
    ["ULL", "ull", "LL", "ll", "UL", "L", "_i32", "_i64", "i32", "i64", "u32", "u64", "u", "n"];

impl Tokens<'_> {
    /// A quoted number is one cell, and a quoted key or value is one word. Other quotes mean
    /// nothing.
    pub(super) fn quoted(&mut self, mark: char, place: Place) -> Option<Token> {
        let mut ahead = self.cursor.ahead().skip(1).peekable();
        let text: String =
            std::iter::from_fn(|| ahead.next_if(|&c| !['\n', '\r', mark].contains(&c))).collect();
        let opens = ahead.next() == Some(mark) && self.line.open_quote != Some(mark);
        let next = ahead.find(|&c| c != ' ').unwrap_or('\n');
        drop(ahead);
        let cell = text.trim();
        let is_text =
            self.last == Last::Assign && !cell.starts_with(|c: char| c.is_numeric() || "[-".contains(c));
        // "100 200" is two coins.
        let is_cell = !cell.trim_matches(|c: char| !c.is_ascii_digit()).contains(' ');
        let token = match (opens && next != ':').then(|| self.cell(cell, true, place)) {
            _ if !opens => None,
            None => Some(Token::Word(text.clone())),
            Some(Ok(number)) if is_cell => Some(Token::Number(number)),
            Some(Ok(_) | Err(Flaw::NotANumber)) => is_text.then(|| Token::Word(text.clone())),
            Some(Err(flaw)) => Some(Token::Junk(text.clone(), flaw)),
        };
        if token.is_none() {
            self.line.open_quote = opens.then_some(mark);
            if opens && cell.is_empty() && (self.last != Last::Break || !",;".contains(next)) {
                self.ledger.note(place, Remark::EmptyCellSkipped);
            }
        }
        self.cursor.advance(if token.is_some() { text.chars().count() + 2 } else { 1 });
        token
    }

    /// A number that quotes, semicolons or line breaks set apart. The first that could have either
    /// decimal mark looks to its neighbours.
    fn cell(&mut self, text: &str, is_quoted: bool, place: Place) -> Result<Number, Flaw> {
        if !self.has_sought_decimal && number::shown_mark(text).is_none() && number::is_grouped(text) {
            self.has_sought_decimal = true;
            let ahead: String = self.cursor.ahead().collect();
            let shown = match (self.has_semicolons, is_quoted) {
                (true, _) => {
                    number::mark_among(ahead.split(|c: char| c.is_whitespace() || ";\"])}".contains(c)))
                }
                (_, true) => number::mark_among(ahead.split('"').skip(1).step_by(2)).or(Some(Mark::Point)),
                _ => number::mark_among(ahead.split_whitespace().filter(|word| !word.contains(','))),
            };
            self.style.decimal = self.style.decimal.or(shown);
        }
        self.style.cell(text, place, &mut self.ledger)
    }

    /// Reads up to the next space or punctuation.
    pub(super) fn atom(&mut self, place: Place) -> Result<Option<Token>> {
        let (mut atom, mut ahead) = (String::with_capacity(24), self.cursor.ahead());
        while let Some(character) = ahead.next().filter(|&c| self.continues(&atom, c, ahead.clone())) {
            atom.push(character);
        }
        drop(ahead);
        let len = atom.chars().count();
        if len > MAX_TOKEN_CHARS {
            return Err(Limit::TokenLength { start: atom, most: MAX_TOKEN_CHARS as u64 }.at(place));
        }
        self.cursor.advance(len);
        self.line.has_latex |= atom.starts_with('$');
        self.line.open_quote.take_if(|_| atom.ends_with('\''));
        let text = atom.trim_matches(|c| c == '\'' || is_invisible(c));
        let text = text.strip_prefix("**").unwrap_or(text);
        let text = text.strip_suffix("**").unwrap_or(text);

        let is_bullet =
            self.last == Last::Break && ["*", "•", ">", ">>>", "-"].contains(&text) && self.cursor.is_at(" ");
        if is_bullet && text == "-" {
            self.ledger.note(place, Remark::ReadAsBullet);
        }
        // As in `5 €`. Cents beside plain numbers, or a second currency, would change a value.
        let is_sign =
            text.parse().is_ok_and(|c| is_currency(c) && c != CENT && *self.currency.get_or_insert(c) == c);
        Ok((!is_bullet && !is_sign && !text.chars().all(|c| c == '$')).then(|| self.classify(text, place)))
    }

    fn continues(
        &self,
        atom: &str,
        character: char,
        mut following: impl Iterator<Item = char> + Clone,
    ) -> bool {
        let Some(last) = atom.chars().next_back() else { return true };
        // Chinese puts no space between a number and a word.
        let is_foreign = |c: char| !c.is_ascii() && c.is_alphabetic() && !is_currency(c);
        if character.is_ascii_digit() {
            return !is_foreign(last);
        }
        let starts_mark = |mark: &str| {
            mark.chars().eq([character].into_iter().chain(following.clone()).take(mark.chars().count()))
        };
        let (after_digit, next) = (last.is_ascii_digit(), following.clone().next());
        let in_number = after_digit && next.is_some_and(|c| c.is_ascii_digit());
        match character {
            _ if self.style.unknown.as_ref().is_some_and(|mark| starts_mark(&mark.text)) => false,
            ':' if last == ':' || next == Some(':') => !after_digit,
            ':' => in_number && !atom.starts_with(char::is_alphabetic),
            ',' => in_number && self.has_semicolons,
            '~' => in_number && !self.line.has_latex && !atom.starts_with('$'),
            '\u{202f}' | '\u{2009}' => {
                after_digit && following.by_ref().take_while(char::is_ascii_digit).count() == 3
            }
            '/' => !matches!(next, Some('/' | '*')),
            '#' => !after_digit,
            ';' | '|' | '[' | ']' | '{' | '}' | '(' | ')' | '=' | '"' | '`' | '\\' | '\0' => false,
            _ => !(character.is_whitespace() || after_digit && is_foreign(character)),
        }
    }

    fn classify(&mut self, text: &str, place: Place) -> Token {
        let suffixes = if self.depth > 0 { &TYPE_SUFFIXES[..] } else { &[] };
        let digits = suffixes.iter().find_map(|suffix| text.strip_suffix(suffix)).unwrap_or(text);
        let next = self.cursor.ahead().find(|&c| c != ' ').unwrap_or('\n');
        let ends_line = next == '\n' || next == '\r';
        let stands_alone = self.has_semicolons || (self.last == Last::Break && ends_line && self.depth == 0);
        let parsed = match number::parse(digits, self.style.reads_counts) {
            Err(Flaw::NotANumber) => self.cell(digits, false, place),
            _ if stands_alone && self.style.decimal != Some(Mark::Point) && digits.contains('.') => {
                self.cell(digits, false, place)
            }
            parsed => parsed,
        };
        if (self.last == Last::Number || next == ',')
            && !stands_alone
            && parsed.is_ok()
            && digits.trim_end_matches('.').contains('.')
        {
            // Beside another number it is read as a point, so it is one in the rest of the text.
            self.style.decimal.get_or_insert(Mark::Point);
        }
        let is_between_numbers =
            self.last == Last::Number && (next.is_ascii_digit() || next == '-' || is_currency(next));
        match parsed {
            // "4." ends a sentence or is a float in a list; elsewhere it numbers an item.
            Ok(number) if !text.ends_with('.') || self.depth > 0 || ends_line => Token::Number(number),
            Err(flaw) if flaw != Flaw::NotANumber => Token::Junk(text.into(), flaw),
            _ if is_between_numbers && is_conjunction(text) => Token::Separator(AND),
            _ if is_word(text) => Token::Word(text.into()),
            _ => Token::Junk(text.into(), Flaw::NotANumber),
        }
    }
}
