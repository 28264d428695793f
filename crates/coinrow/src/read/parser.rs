//! Tokens to the phrase of one line, which brackets and runs can stretch over several.

use super::brackets::{Brackets, note_call};
use super::ledger::Reason;
use super::phrase::{After, Phrase, Stray};
use super::row::Row;
use super::run::{self, Crossing};
use super::scan::Token;
use super::tokens::{Lexeme, Spacing, Tokens};
use super::value::{Form, Singles, Value};
use super::vocabulary::Label;
use super::{Layout, MAX_ROWS, bad_number};
use crate::message::{BadInput, Limit, Place, Remark, Result};
use crate::number::{Flaw, Number};

const MAX_NESTING: usize = 32;
/// Runs, words and lists in one line, however they nest.
const MAX_ITEMS: usize = 8 * MAX_ROWS;

pub(super) struct Parser<'t, 'a> {
    pub tokens: &'t mut Tokens<'a>,
    /// The labelled single values in brackets, gathered as they come, since there may be a million.
    pub fields: Singles,
    /// The line on which the last item ended.
    pub line: u64,
    /// Whether a bracket or a label has come.
    pub is_marked: bool,
    /// Whether a long run must be kept, as another row may share its game.
    pub keeps_coins: bool,
    items: usize,
    depth: usize,
}

impl<'t, 'a> Parser<'t, 'a> {
    pub fn new(tokens: &'t mut Tokens<'a>) -> Self {
        let (fields, line, is_marked, keeps_coins, items, depth) = Default::default();
        Self { tokens, fields, line, is_marked, keeps_coins, items, depth }
    }

    pub fn step(&mut self, phrase: &mut Phrase, lexeme: Lexeme, crossing: Crossing) -> Result<()> {
        let Lexeme { token, place, spacing } = lexeme;
        self.is_marked |= matches!(token, Token::Open(_) | Token::Assign);
        self.items += usize::from(!matches!(token, Token::Separator(_) | Token::Break | Token::Assign));
        if self.items > MAX_ITEMS {
            return Err(Limit::Items { most: MAX_ITEMS as u64 }.at(place));
        }
        match token {
            Token::Number(number) => self.run(phrase, (number, place), crossing)?,
            Token::Word(word) => self.text(phrase, &word, None, place)?,
            Token::Junk(text, flaw) => self.text(phrase, &text, Some(flaw), place)?,
            Token::Close(close) => self.text(phrase, &close.to_string(), Some(Flaw::NotANumber), place)?,
            Token::Open(open) => self.brackets(phrase, open, place, spacing == Spacing::Tight)?,
            Token::Assign => phrase.assign(&mut self.tokens.ledger),
            Token::Separator(separator) if self.depth > 0 && phrase.after == After::Start => {
                phrase.stray = Some(Stray::new(BadInput::MissingCoin { separator }.at(place), place, true));
            }
            _ if phrase.after == After::Start => {}
            Token::Break if phrase.after == After::Assign => {}
            // Outside brackets, a comma may be part of a sentence, so the words stay loose.
            _ if self.depth == 0 => phrase.after = After::Pause,
            _ => {
                phrase.end_words(&mut self.tokens.ledger);
                phrase.after = After::Pause;
            }
        }
        Ok(())
    }

    fn push(&mut self, phrase: &mut Phrase, value: Value) {
        let Tokens { ledger, settings, .. } = self.tokens;
        let value = phrase.labelled(value, ledger);
        if self.depth > 0 && !value.is_row() && value.is_marked() && settings.layout != Layout::Plain {
            self.fields.add(value, ledger);
        } else {
            phrase.values.push(value);
        }
    }

    fn run(&mut self, phrase: &mut Phrase, first: (Number, Place), crossing: Crossing) -> Result<()> {
        let row = Row::new(self.tokens.settings.streaming().filter(|_| !self.keeps_coins));
        let mut run = run::read(self.tokens, first, row, crossing, u64::MAX)?;
        self.keeps_coins |= self.tokens.settings.layout == Layout::Plain && run.rows[0].coins.is_long();
        self.line = run.end.line();
        // As in `coins: N/A, 2, 10`, where the text was no value of its own but the first coin.
        let is_bare = phrase.label.is_empty() && phrase.loose.is_none();
        if let Some(text) = phrase.values.last_mut().filter(|value| is_bare && value.form == Form::Field) {
            text.check()?;
        }
        // As in `{"value": 2 million}`. Outside brackets, such a word is stray.
        let next = self.tokens.peek()?;
        if let (Token::Word(word), 1.., false) = (&next.token, self.depth, is_bare)
            && next.spacing != Spacing::Apart
            && !Label::new(word).names_coins()
        {
            run.flaw.get_or_insert_with(|| bad_number(Flaw::NotANumber, word, next.place));
        }
        let follows_stray = self.depth == 0 && phrase.stray.is_some() && phrase.after != After::Assign;
        let may_label = self.depth == 0 && !matches!(self.tokens.peek()?.token, Token::Assign);
        if !follows_stray && phrase.loose.is_none() {
            self.push(phrase, run);
        } else if let Some(run) = phrase.after_words(run, may_label, &mut self.tokens.ledger) {
            self.push(phrase, run);
        }
        Ok(())
    }

    /// A word, or junk with its flaw. Alone after a label, it is that label's value.
    fn text(&mut self, phrase: &mut Phrase, text: &str, flaw: Option<Flaw>, place: Place) -> Result<()> {
        use Token::{Break, Close, End, Separator};
        let error = bad_number(flaw.unwrap_or(Flaw::NotANumber), text, place);
        let is_alone = matches!(self.tokens.peek()?.token, Separator(_) | Close(_) | Break | End);
        let ledger = &mut self.tokens.ledger;
        if phrase.after == After::Assign && is_alone {
            if flaw.is_none() {
                ledger.ignore(place, Reason::Name);
            }
            self.push(phrase, Value { flaw: Some(error), ..Value::new(Form::Field, place, Row::default()) });
            return Ok(());
        }
        let method = text.strip_prefix('.').filter(|name| name.starts_with(char::is_alphabetic));
        if let (Some(method), After::Value) = (method, phrase.after) {
            note_call(method, place, ledger);
        }
        phrase.word(text, Stray::new(error, place, flaw.is_some()), ledger);
        Ok(())
    }

    fn brackets(&mut self, phrase: &mut Phrase, open: char, start: Place, is_tight: bool) -> Result<()> {
        if self.depth == MAX_NESTING {
            return Err(Limit::Nesting { most: MAX_NESTING as u64 }.at(start));
        }
        self.depth += 1;
        let inner = self.inside(open, start)?;
        self.depth -= 1;
        let next = self.tokens.next()?;
        let brackets = Brackets { open, start, is_tight, is_nested: self.depth > 0, inner, next: &next };
        if let Some(list) = brackets.settle(phrase, &mut self.tokens.ledger)? {
            self.push(phrase, list);
        }
        self.tokens.put_back(next);
        Ok(())
    }

    /// Reads up to the closing bracket.
    fn inside(&mut self, open: char, start: Place) -> Result<Phrase> {
        let close = match open {
            '[' => ']',
            '{' => '}',
            _ => ')',
        };
        let is_one_line = self.tokens.settings.layout == Layout::Lines;
        let (mut phrase, mut lists) = (Phrase::default(), 0);
        loop {
            let lexeme = self.tokens.next()?;
            let place = lexeme.place;
            if phrase.after == After::Assign
                && matches!(lexeme.token, Token::Separator(_) | Token::Close('}'))
            {
                self.tokens.ledger.note(place, Remark::EmptyCellSkipped);
            }
            match lexeme.token {
                Token::Close(found) if found == close => {
                    self.line = place.line();
                    phrase.end_words(&mut self.tokens.ledger);
                    return Ok(phrase);
                }
                Token::Close(found) => return Err(BadInput::WrongCloser { open, close, found }.at(place)),
                Token::Break if !is_one_line => {}
                Token::Break | Token::End => return Err(BadInput::Unclosed { open, close }.at(start)),
                Token::Open(_) if lists == MAX_ROWS => {
                    return Err(Limit::Rows { most: lists as u64 }.at(place));
                }
                Token::Open(inner) => {
                    lists += 1;
                    self.keeps_coins |= !phrase.has_label && (open != '(' || inner == '(');
                }
                _ => {}
            }
            self.step(&mut phrase, lexeme, if is_one_line { Crossing::Never } else { Crossing::Freely })?;
        }
    }
}
