//! Numbers and words: where each ends, and which it is.

use super::{AND, Context, Last, Token, Tokens};
use crate::message::{Limit, Place, Remark, Result};
use crate::number::{self, Flaw, Mark, Number};
use crate::read::cursor::LOOKAHEAD;
use crate::read::vocabulary::{is_conjunction, is_invisible, is_word};

const MAX_TOKEN_CHARS: usize = LOOKAHEAD;
const TYPE_SUFFIXES: [&str; 14] =
    ["ULL", "ull", "LL", "ll", "UL", "L", "_i32", "_i64", "i32", "i64", "u32", "u64", "u", "n"];

impl Tokens<'_> {
    /// A quoted number is one cell, and a quoted key or value is one word. Other quotes mean
    /// nothing.
    pub(super) fn quoted(&mut self, mark: char, place: Place) -> Option<Token> {
        let mut ahead = self.cursor.ahead().skip(1).peekable();
        let text: String =
            std::iter::from_fn(|| ahead.next_if(|&c| c != mark && c != '\n' && c != '\r')).collect();
        let (is_closed, next) = (ahead.next() == Some(mark), ahead.find(|&c| c != ' '));
        drop(ahead);
        let opens = is_closed && self.context.open_quote != Some(mark);
        let (cell, last) = (text.trim(), self.context.last);
        let token = if !opens {
            None
        } else if next == Some(':')
            || (last == Last::Assign
                && !cell.starts_with(|c: char| c.is_ascii_digit() || "[-".contains(c))
                && number::parse(cell, false).is_err())
        {
            Some(Token::Word(text.clone()))
        } else if cell.trim_matches(|c: char| !c.is_ascii_digit()).contains(' ') {
            // "100 200" is two coins.
            None
        } else {
            match self.cell(cell, true, place) {
                Ok(number) => Some(Token::Number(number)),
                Err(Flaw::NotANumber) => None,
                Err(flaw) => Some(Token::Junk(text.clone(), flaw)),
            }
        };
        if opens
            && cell.is_empty()
            && matches!(last, Last::Break | Last::Number)
            && next.is_none_or(|c| !",;".contains(c))
        {
            self.ledger.note(place, Remark::EmptyCellSkipped { place });
        }
        if token.is_none() {
            self.context.open_quote = opens.then_some(mark);
        }
        self.cursor.advance(if token.is_some() { text.chars().count() + 2 } else { 1 });
        token
    }

    /// A number that quotes, semicolons or line breaks set apart. The first that could have either
    /// decimal mark looks to its neighbours.
    fn cell(&mut self, text: &str, is_quoted: bool, place: Place) -> std::result::Result<Number, Flaw> {
        let (style, context) = (&mut self.style, &mut self.context);
        if text.contains([',', '.']) && style.decimal.is_none() {
            let is_first = !std::mem::replace(&mut context.has_sought_decimal, true);
            let ahead: String = self.cursor.ahead().take(if is_first { LOOKAHEAD } else { 0 }).collect();
            let neighbours: Vec<_> = match (is_quoted, context.has_semicolons) {
                (true, false) => ahead.split('"').skip(1).step_by(2).collect(),
                (_, true) => ahead.split(|c: char| c.is_whitespace() || ";\"[](){}".contains(c)).collect(),
                (false, false) => ahead.split_whitespace().filter(|word| !word.contains(',')).collect(),
            };
            let in_quotes = (is_quoted && !context.has_semicolons).then_some(Mark::Point);
            style.decimal = number::mark_among([text].into_iter().chain(neighbours)).or(in_quotes);
        }
        style.cell(text, true, place, &mut self.ledger)
    }

    /// Reads up to the next space or punctuation.
    pub(super) fn atom(&mut self, place: Place) -> Result<Option<Token>> {
        let starts_line = self.context.last == Last::Break;
        let is_after_comma = self.context.last == Last::Separator(',');
        let follows_semicolon = self.context.last == Last::Separator(';')
            && self.cursor.ahead().take(4).any(|c| c.is_ascii_digit())
            && !self.cursor.ahead().next().is_some_and(char::is_alphabetic);
        self.context.has_semicolons |= !self.commas_always_separate
            && (follows_semicolon || (!is_after_comma && self.precedes_semicolon()));

        let mut atom = String::new();
        let mut len = 0;
        while let count @ 1.. = self.continuation(&atom) {
            if len >= MAX_TOKEN_CHARS {
                return Err(Limit::TokenLength { start: atom, most: MAX_TOKEN_CHARS as u64 }.at(place));
            }
            atom.extend(self.cursor.ahead().take(count));
            self.cursor.advance(count);
            len += count;
        }
        self.context.line_has_latex |= atom.starts_with('$');
        if atom.ends_with('\'') {
            self.context.open_quote = None;
        }
        let text = atom
            .trim_matches(|c| c == '\'' || is_invisible(c))
            .trim_start_matches("**")
            .trim_end_matches("**");
        let next = self.cursor.ahead().take(80).find(|&c| c != ' ').unwrap_or('\n');
        let is_bullet = starts_line && self.cursor.is_at(" ") && ["*", "•", ">", ">>>", "-"].contains(&text);
        if is_bullet && text == "-" {
            self.ledger.note(place, Remark::ReadAsBullet { line: self.cursor.line });
        }
        if is_bullet || text.chars().all(|c| c == '$') {
            return Ok(None);
        }
        Ok(Some(self.classify(text, next, place)))
    }

    /// Whether `1,5;2` starts here.
    fn precedes_semicolon(&self) -> bool {
        let is_padding = |c: &char| " \"-+".contains(*c) || number::is_currency(*c);
        let mut ahead = self.cursor.ahead().take(60).skip_while(is_padding).peekable();
        let number = std::iter::from_fn(|| ahead.next_if(|&c| c.is_ascii_digit() || c == ',' || c == '.'));
        let has_mark = number.filter(|c| !c.is_ascii_digit()).count() > 0;
        let mut after = ahead.filter(|c| !is_padding(c));
        has_mark && after.next() == Some(';') && after.next().is_some_and(|c| c.is_ascii_digit())
    }

    /// How many of the next characters belong to this atom.
    fn continuation(&self, atom: &str) -> usize {
        let mut ahead = self.cursor.ahead();
        let Some(character) = ahead.next() else { return 0 };
        let Some(last) = atom.chars().next_back() else {
            return self.unit_ahead(0).unwrap_or(1);
        };
        if character.is_ascii_digit() {
            return usize::from(
                last.is_ascii()
                    || !last.is_alphabetic()
                    || self.is_unit(atom)
                    || atom.ends_with(number::is_currency)
                    || last.is_whitespace(),
            );
        }
        let next = ahead.next();
        let (after_digit, before_digit) = (last.is_ascii_digit(), next.is_some_and(|c| c.is_ascii_digit()));
        if self.style.separator.as_ref().is_some_and(|mark| self.cursor.is_at(mark)) {
            return 0;
        }
        if after_digit && atom.starts_with(|c: char| c.is_ascii() && c != '$') {
            let spaces = usize::from(character == ' ' || character == '\u{a0}');
            let is_prefix_of_next = |len: &usize| {
                spaces > 0 && self.cursor.ahead().nth(spaces + len).is_some_and(|c| c.is_ascii_digit())
            };
            if let Some(len) = self.unit_ahead(spaces).filter(|len| !is_prefix_of_next(len)) {
                return spaces + len;
            }
        }
        usize::from(match character {
            ':' if last == ':' || next == Some(':') => !after_digit,
            ':' => after_digit && before_digit && !atom.starts_with(char::is_alphabetic),
            ',' => after_digit && before_digit && self.context.has_semicolons,
            '~' => after_digit && before_digit && !self.context.line_has_latex && !atom.starts_with('$'),
            '\u{202f}' | '\u{2009}' => {
                after_digit
                    && self.cursor.ahead().skip(1).take_while(char::is_ascii_digit).take(4).count() == 3
            }
            ' ' | '\u{a0}' => before_digit && self.is_unit(atom),
            '/' => !matches!(next, Some('/' | '*')),
            '#' => !after_digit,
            // Chinese puts no space between a number and a word.
            _ if after_digit && !character.is_ascii() && character.is_alphabetic() => false,
            _ => !(character.is_whitespace() || ";|[]{}()=\"`\\\0".contains(character)),
        })
    }

    /// The length of a currency or the text's unit that starts this far ahead. `$` may be LaTeX.
    fn unit_ahead(&self, skipped: usize) -> Option<usize> {
        let ahead = || self.cursor.ahead().skip(skipped);
        let unit =
            self.style.unit.as_ref().filter(|unit| ahead().take(unit.chars().count()).eq(unit.chars()));
        unit.map(|unit| unit.chars().count())
            .or(ahead().next().filter(|&c| c != '$' && number::is_currency(c)).map(|_| 1))
    }

    fn is_unit(&self, text: &str) -> bool {
        self.style.unit.as_deref() == Some(text)
            || text.parse().is_ok_and(|c| c != '$' && number::is_currency(c))
    }

    fn classify(&mut self, text: &str, next: char, place: Place) -> Token {
        let Context { depth, last, has_semicolons, .. } = self.context;
        let suffixes = TYPE_SUFFIXES.iter().filter(|_| depth > 0);
        let digits = suffixes.filter_map(|suffix| text.strip_suffix(suffix)).next().unwrap_or(text);
        let ends_line = "\n\r".contains(next);
        let parsed = match has_semicolons || (last == Last::Break && ends_line && depth == 0) {
            true => self.cell(digits, false, place),
            false => number::parse(digits, self.style.reads_counts).or_else(|flaw| match flaw {
                Flaw::NotANumber => self.style.cell(digits, false, place, &mut self.ledger),
                flaw => Err(flaw),
            }),
        };
        // "4." ends a sentence or is a float in a list; elsewhere it numbers an item.
        let numbers_item = text.ends_with('.') && depth == 0 && !ends_line;
        let joins_numbers = matches!(last, Last::Number | Last::Separator(','))
            && (next.is_ascii_digit() || next == '-' || number::is_currency(next));
        match parsed {
            Ok(number) if !numbers_item => Token::Number(number),
            Err(flaw) if flaw != Flaw::NotANumber => Token::Junk(text.into(), flaw),
            _ if joins_numbers && is_conjunction(text) => Token::Separator(AND),
            _ if is_word(text) => Token::Word(text.into()),
            _ => Token::Junk(text.into(), Flaw::NotANumber),
        }
    }
}
