//! Tokens to the phrase of one line, which brackets and runs can stretch over several.

use super::ledger::Reason;
use super::phrase::{After, Phrase, Stray};
use super::row::Row;
use super::run::{self, Crossing};
use super::scan::Token;
use super::tokens::{Lexeme, Spacing, Tokens};
use super::value::{Form, Singles, Value, side_by_side};
use super::vocabulary::is_plain_call;
use super::{Layout, MAX_ROWS, bad_number};
use crate::message::{BadInput, Limit, Place, Remark, Result};
use crate::number::Flaw;

const MAX_NESTING: usize = 32;
/// Runs, words and lists in one line, however they nest.
const MAX_ITEMS: usize = 8 * MAX_ROWS;

#[derive(Default)]
pub(super) struct Parser {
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

impl Parser {
    pub fn step(
        &mut self,
        phrase: &mut Phrase,
        lexeme: Lexeme,
        crossing: Crossing,
        tokens: &mut Tokens,
    ) -> Result<()> {
        let Lexeme { token, place, spacing } = lexeme;
        self.is_marked |= matches!(token, Token::Open(_) | Token::Assign);
        self.items += usize::from(!matches!(token, Token::Separator(_) | Token::Break | Token::Assign));
        if self.items > MAX_ITEMS {
            return Err(Limit::Items { most: MAX_ITEMS as u64 }.at(place));
        }
        match token {
            Token::Number(number) => {
                let row = Row::new(tokens.settings.streaming().filter(|_| !self.keeps_coins));
                let run = run::read(tokens, (number, place), row, crossing, u64::MAX)?;
                self.keeps_coins |= tokens.settings.layout == Layout::Plain && run.rows[0].coins.is_long();
                self.line = run.end.line();
                let may_label = self.depth == 0 && !matches!(tokens.peek()?.token, Token::Assign);
                let follows_stray =
                    self.depth == 0 && phrase.stray.is_some() && phrase.after != After::Assign;
                let run = if follows_stray || phrase.loose.is_some() {
                    phrase.after_words(run, may_label, &mut tokens.ledger)
                } else {
                    Some(run)
                };
                run.into_iter().for_each(|run| self.push(phrase, run, tokens));
            }
            Token::Word(word) => self.text(phrase, &word, None, place, tokens)?,
            Token::Junk(text, flaw) => self.text(phrase, &text, Some(flaw), place, tokens)?,
            Token::Close(close) => {
                self.text(phrase, &close.to_string(), Some(Flaw::NotANumber), place, tokens)?
            }
            Token::Open(open) => self.brackets(phrase, open, place, spacing == Spacing::Tight, tokens)?,
            Token::Assign => phrase.assign(&mut tokens.ledger),
            Token::Separator(separator) if self.depth > 0 && phrase.after == After::Start => {
                phrase.stray = Some(Stray::new(BadInput::MissingCoin { separator }.at(place), place, true));
            }
            Token::Break if matches!(phrase.after, After::Start | After::Assign) => {}
            _ if self.depth > 0 => {
                phrase.end_words(&mut tokens.ledger);
                phrase.after = After::Pause;
            }
            _ if phrase.after == After::Start => {}
            // Outside brackets, a comma may be part of a sentence, so the words stay loose.
            _ => phrase.after = After::Pause,
        }
        Ok(())
    }

    fn push(&mut self, phrase: &mut Phrase, value: Value, tokens: &mut Tokens) {
        let value = phrase.labelled(value, &mut tokens.ledger);
        if self.depth > 0 && !value.is_row() && value.is_marked() && tokens.settings.layout != Layout::Plain {
            self.fields.add(value, &mut tokens.ledger);
        } else {
            phrase.values.push(value);
        }
    }

    /// A word, or junk with its flaw. Alone after a label, it is that label's value.
    fn text(
        &mut self,
        phrase: &mut Phrase,
        text: &str,
        flaw: Option<Flaw>,
        place: Place,
        tokens: &mut Tokens,
    ) -> Result<()> {
        let error = bad_number(flaw.unwrap_or(Flaw::NotANumber), text, place);
        if phrase.after == After::Assign
            && matches!(
                tokens.peek()?.token,
                Token::Separator(_) | Token::Close(_) | Token::Break | Token::End
            )
        {
            if flaw.is_none() {
                tokens.ledger.ignore(place, Reason::Name);
            }
            self.push(
                phrase,
                Value { flaw: Some(error), ..Value::new(Form::Field, place, Row::default()) },
                tokens,
            );
            return Ok(());
        }
        if let Some(method) = text
            .strip_prefix('.')
            .filter(|name| phrase.after == After::Value && name.starts_with(char::is_alphabetic))
        {
            note_call(method, place, tokens);
        }
        phrase.word(text, Stray::new(error, place, flaw.is_some()), &mut tokens.ledger);
        Ok(())
    }

    /// Reads up to the closing bracket.
    fn inside(&mut self, open: char, start: Place, tokens: &mut Tokens) -> Result<Phrase> {
        if self.depth == MAX_NESTING {
            return Err(Limit::Nesting { most: MAX_NESTING as u64 }.at(start));
        }
        let close = if open == '(' {
            ')'
        } else if open == '[' {
            ']'
        } else {
            '}'
        };
        let crossing =
            if tokens.settings.layout == Layout::Lines { Crossing::Never } else { Crossing::Freely };
        let (mut phrase, mut lists) = (Phrase::default(), 0);
        self.depth += 1;
        loop {
            let lexeme = tokens.next()?;
            match lexeme.token {
                Token::Close(found) if found == close => {
                    (self.depth, self.line) = (self.depth - 1, lexeme.place.line());
                    phrase.end_words(&mut tokens.ledger);
                    return Ok(phrase);
                }
                Token::Close(found) => {
                    return Err(BadInput::WrongCloser { open, close, found }.at(lexeme.place));
                }
                Token::Break if crossing == Crossing::Freely => {}
                Token::Break | Token::End => return Err(BadInput::Unclosed { open, close }.at(start)),
                Token::Open(_) if lists == MAX_ROWS => {
                    return Err(Limit::Rows { most: MAX_ROWS as u64 }.at(lexeme.place));
                }
                Token::Open(inner) => {
                    lists += 1;
                    self.keeps_coins |= !phrase.has_label && (open != '(' || inner == '(');
                }
                _ => {}
            }
            self.step(&mut phrase, lexeme, crossing, tokens)?;
        }
    }

    /// Brackets are part of a name, a remark, a list, or round values that stand as they are.
    fn brackets(
        &mut self,
        outer: &mut Phrase,
        open: char,
        start: Place,
        is_tight: bool,
        tokens: &mut Tokens,
    ) -> Result<()> {
        let mut inner = self.inside(open, start, tokens)?;
        let len: u64 = inner.values.iter().map(Value::len).sum();
        let on_name = is_tight && outer.after == After::Word && !outer.words.ends_with('!');
        let next = tokens.peek()?;
        let (ends_line, before_list) =
            (matches!(next.token, Token::Break | Token::End), matches!(next.token, Token::Open('[' | '{')));
        let before_name = matches!(next.token, Token::Word(_) | Token::Open('{'));
        // As in `int a[4]`, `[4]int`, `[][]int` and `int [] a`.
        let is_size = on_name
            || (next.spacing == Spacing::Tight && (before_name || before_list && len == 0))
            || (outer.after == After::Word && before_name && len == 0);
        let is_name = matches!(next.token, Token::Assign) || (open == '[' && is_size);
        if is_name && len < 2 && !inner.has_label {
            outer.size = inner.values.first().and_then(|size| size.rows[0].as_length());
            let reason =
                if open == '[' || inner.stray.is_none() { Reason::Name } else { Remark::ReadAsAside.into() };
            let starts =
                inner.values.iter().map(|value| value.start).chain(inner.stray.map(|stray| stray.start));
            starts.for_each(|start| tokens.ledger.ignore(start, reason.clone()));
            outer.after = After::Word;
            return Ok(());
        }
        // A slice, as in `[1,2,3][::-1]`.
        if open == '[' && is_tight && outer.after == After::Value && inner.has_label {
            return Err(BadInput::Unaccounted.at(start));
        }
        let is_flat = !inner.has_label && !inner.values.iter().any(Value::is_list);
        if let Some(stray) = inner.stray.take_if(|_| is_flat) {
            return self.remark(outer, (open, start), inner.values, stray, ends_line, tokens);
        }
        let is_call = open == '(' && on_name;
        if is_call && !inner.values.is_empty() {
            note_call(outer.words.rsplit(' ').next().unwrap_or_default(), start, tokens);
        }
        if !is_flat || inner.values.len() > 1 {
            return self.container(outer, open, inner, tokens);
        }
        let mut list = match inner.values.pop() {
            None if open == '(' => return Ok(()),
            numbers => numbers.unwrap_or_else(|| Value::new(Form::List, start, Row::default())),
        };
        list.form = if open == '(' && len == 1 { Form::Circled } else { Form::List };
        if list.form == Form::Circled && (is_call || before_list) {
            // An argument, or the length that a console prints before a list.
            list.form = Form::Line;
            outer.name_label(&mut tokens.ledger);
        } else if list.form == Form::Circled && outer.after == After::Word {
            let Some(numbers) = outer.after_words(list, false, &mut tokens.ledger) else { return Ok(()) };
            list = numbers;
        } else if let Some(size) = outer.size.take().filter(|&size| size != len && len > 0) {
            tokens.ledger.note(start, Remark::SizeDiffers { size, listed: len });
        } else if open == '[' && len == 2 && list.separator == Some(';') {
            tokens.ledger.note(start, Remark::MayRepeat);
        }
        tokens.ledger.join(start, list.start);
        outer.end_name(&mut tokens.ledger);
        self.push(outer, Value { start, ..list }, tokens);
        Ok(())
    }

    /// Brackets with words in them are a remark, unless they look like a damaged list.
    fn remark(
        &self,
        outer: &mut Phrase,
        (open, start): (char, Place),
        numbers: Vec<Value>,
        stray: Stray,
        ends_line: bool,
        tokens: &mut Tokens,
    ) -> Result<()> {
        let is_remark = match (open, &numbers[..]) {
            ('[', []) => !stray.may_be_coin,
            ('(', [number]) => number.len() == 1 && (number.start < stray.start || !stray.is_junk),
            (_, numbers) => numbers.is_empty() && !stray.is_junk,
        };
        if !is_remark || stray.is_among_coins {
            return Err(stray.error);
        }
        let is_count = numbers.first().is_some_and(|number| {
            number.rows[0].as_length() == Some(outer.values.last().map_or(u64::MAX, Value::len))
        });
        let ledger = &mut tokens.ledger;
        numbers
            .iter()
            .map(|number| number.start)
            .chain([stray.start])
            .for_each(|part| ledger.join(start, part));
        // Alone on its line it could be a cell, as in `(blank)`.
        if ends_line && self.depth == 0 && outer.after == After::Start {
            ledger.note(start, Remark::ReadAsAside);
        }
        ledger.ignore(start, if is_count { Reason::Count } else { Remark::ReadAsAside.into() });
        if self.depth > 0 || (open == '[' && ends_line && outer.after != After::Value) {
            Stray { may_be_coin: false, ..stray }.add_to(&mut outer.loose, ledger);
        }
        Ok(())
    }

    /// Lists alone in brackets are the rows of one game. Otherwise the values stand as they are.
    fn container(
        &mut self,
        outer: &mut Phrase,
        open: char,
        mut inner: Phrase,
        tokens: &mut Tokens,
    ) -> Result<()> {
        let ledger = &mut tokens.ledger;
        let odd_one = inner.values.iter().find(|value| !value.is_list());
        let has_rows = inner.values.iter().any(Value::is_list)
            && inner.values.iter().all(|value| value.label.is_empty());
        let is_game = has_rows && open != '(' && !inner.has_label;
        if let Some(odd_one) = odd_one.filter(|_| is_game) {
            return Err(BadInput::CoinBesideRow.at(odd_one.start));
        }
        if let Some(stray) = inner.stray.take_if(|stray| open == '[' || is_game && stray.may_be_coin) {
            return Err(stray.error);
        }
        if has_rows && odd_one.is_none() && inner.values.len() > 1 {
            inner.values = vec![side_by_side(inner.values, ledger)?];
        }
        outer.has_label |= inner.has_label;
        // As in `Coins (n = 4): ...`, where the words are yet to be a label.
        if inner.values.is_empty() && inner.stray.is_none() && matches!(tokens.peek()?.token, Token::Assign) {
            return Ok(());
        }
        let ledger = &mut tokens.ledger;
        outer.end_name(ledger);
        match inner.stray {
            Some(stray) if stray.may_be_coin => stray.add_to(&mut outer.stray, ledger),
            Some(names) => ledger.ignore(names.start, Reason::Name),
            None => {}
        }
        let label = std::mem::take(&mut outer.label);
        for list in inner.values.iter_mut().filter(|value| value.is_list() && value.label.is_empty()) {
            list.label = label.clone();
        }
        outer.values.append(&mut inner.values);
        outer.after = After::Value;
        Ok(())
    }
}

fn note_call(name: &str, place: Place, tokens: &mut Tokens) {
    if !is_plain_call(name) {
        tokens.ledger.note(place, Remark::CallNotRun(name.into()));
    }
}
