//! What a pair of brackets is: part of a name, a remark, a list, or round values that stand as they are.

use super::ledger::{Ledger, Reason};
use super::phrase::{After, Phrase, Stray};
use super::row::Row;
use super::scan::Token;
use super::tokens::{Lexeme, Spacing};
use super::value::{Form, Value, side_by_side};
use super::vocabulary::is_plain_call;
use crate::message::{BadInput, Place, Remark, Result};

pub(super) struct Brackets<'a> {
    pub open: char,
    pub start: Place,
    pub is_tight: bool,
    pub is_nested: bool,
    pub inner: Phrase,
    /// What follows them.
    pub next: &'a Lexeme,
}

impl Brackets<'_> {
    /// Takes them into the phrase round them, but for a list of numbers, which it gives.
    pub fn settle(mut self, outer: &mut Phrase, ledger: &mut Ledger) -> Result<Option<Value>> {
        let on_name = self.is_tight && outer.after == After::Word && !outer.words.ends_with('!');
        if self.is_name(on_name, outer.after) {
            outer.size = self.inner.values.first().and_then(|size| size.rows[0].as_length());
            let is_aside = self.open != '[' && self.inner.stray.is_some();
            self.ignore(if is_aside { Remark::ReadAsAside.into() } else { Reason::Name }, ledger);
            outer.after = After::Word;
            return Ok(None);
        }
        // A slice, as in `[1,2,3][::-1]`.
        if self.open == '[' && self.is_tight && outer.after == After::Value && self.inner.has_label {
            return Err(BadInput::Unaccounted.at(self.start));
        }
        let is_flat = !self.inner.has_label && !self.inner.values.iter().any(Value::is_list);
        let is_call = self.open == '(' && on_name;
        if let Some(stray) = self.inner.stray.take_if(|_| is_flat) {
            return self.remark(stray, is_call, outer, ledger).map(|()| None);
        }
        if is_call && !self.inner.values.is_empty() {
            note_call(outer.words.rsplit(' ').next().unwrap_or_default(), self.start, ledger);
        }
        if is_flat && self.inner.values.len() < 2 {
            return Ok(self.list(is_call, outer, ledger));
        }
        self.container(outer, ledger).map(|()| None)
    }

    /// As in `int a[4]`, `[4]int`, `[][]int`, `int [] a` and `Coins (EUR):`.
    fn is_name(&self, on_name: bool, after: After) -> bool {
        let len: u64 = self.inner.values.iter().map(Value::len).sum();
        let is_joined = self.next.spacing == Spacing::Tight;
        let is_size = match self.next.token {
            Token::Word(_) | Token::Open('{') => is_joined || (len == 0 && after == After::Word),
            Token::Open('[') => is_joined && len == 0 && self.inner.stray.is_none(),
            _ => false,
        };
        let is_name = matches!(self.next.token, Token::Assign) || (self.open == '[' && (on_name || is_size));
        is_name && len < 2 && !self.inner.has_label
    }

    fn ignore(&self, reason: Reason, ledger: &mut Ledger) {
        self.inner.values.iter().for_each(|value| ledger.join(self.start, value.start));
        self.inner.stray.iter().for_each(|stray| ledger.join(self.start, stray.start));
        ledger.ignore(self.start, reason);
    }

    /// Brackets with words in them are a remark, unless they look like a damaged list.
    fn remark(&self, stray: Stray, is_call: bool, outer: &mut Phrase, ledger: &mut Ledger) -> Result<()> {
        let is_argument = |number: &Value| stray.start < number.start && number.len() < 3;
        let is_code = is_call && !stray.is_junk && self.inner.values.iter().all(is_argument);
        let is_remark = match (self.open, &self.inner.values[..]) {
            // Only as part of a label, like a log's `[10:15]`, is this no damaged coin.
            ('[', []) if stray.may_be_coin => {
                Stray { is_among_coins: true, ..stray }.add_to(&mut outer.loose, ledger);
                outer.after = After::Word;
                return Ok(());
            }
            ('(', [number]) => number.len() == 1 && (number.start < stray.start || !stray.is_junk),
            (_, numbers) => numbers.is_empty() && !stray.is_junk,
        };
        if !is_code && (!is_remark || stray.is_among_coins) {
            return Err(stray.error);
        }
        // Alone on its line it could be a cell, as in `(blank)`.
        let ends_line = matches!(self.next.token, Token::Break | Token::End);
        if ends_line && !self.is_nested && outer.after == After::Start {
            ledger.note(self.start, Remark::ReadAsAside);
        }
        let count = self.inner.values.first().and_then(|number| number.rows[0].as_length());
        let is_count = count.is_some() && count == outer.values.last().map(Value::len);
        ledger.join(self.start, stray.start);
        self.ignore(if is_count { Reason::Count } else { Remark::ReadAsAside.into() }, ledger);
        if outer.after == After::Assign || (self.is_nested && outer.after == After::Start) {
            outer.after = After::Pause;
        }
        // It stands where a coin or a list could.
        if self.is_nested || (self.open == '[' && ends_line && outer.after != After::Value) {
            Stray { may_be_coin: false, is_among_coins: false, ..stray }.add_to(&mut outer.loose, ledger);
        }
        Ok(())
    }

    fn list(mut self, is_call: bool, outer: &mut Phrase, ledger: &mut Ledger) -> Option<Value> {
        let empty = || (self.open != '(').then(|| Value::new(Form::List, self.start, Row::default()));
        let mut list = self.inner.values.pop().or_else(empty)?;
        ledger.join(self.start, list.start);
        let (len, is_circled) = (list.len(), self.open == '(' && list.len() == 1);
        (list.start, list.form) = (self.start, if is_circled { Form::Circled } else { Form::List });
        if is_circled && (is_call || matches!(self.next.token, Token::Open('[' | '{'))) {
            // An argument, or the length that a console prints before a list.
            list.form = Form::Line;
            outer.name_label(ledger);
        } else if is_circled && outer.after == After::Word {
            return outer.after_words(list, false, ledger);
        } else if let Some(size) = outer.size.take().filter(|&size| size != len && len > 0) {
            ledger.note(self.start, Remark::SizeDiffers { size, listed: len });
        } else if self.open == '[' && len == 2 && list.separator == Some(';') {
            ledger.note(self.start, Remark::MayRepeat);
        }
        outer.end_name(ledger);
        Some(list)
    }

    /// Lists alone in brackets are the rows of one game. Otherwise the values stand as they are.
    fn container(self, outer: &mut Phrase, ledger: &mut Ledger) -> Result<()> {
        let Phrase { mut values, stray, has_label, .. } = self.inner;
        outer.has_label |= has_label;
        // As in `Coins (n = 4): ...`, where the words are yet to be a label.
        if values.is_empty() && stray.is_none() && matches!(self.next.token, Token::Assign) {
            return Ok(());
        }
        outer.end_name(ledger);
        let has_rows = values.iter().any(Value::is_list) && values.iter().all(|value| value.label.is_empty());
        let is_game = has_rows && self.open != '(' && !has_label;
        match stray {
            Some(stray) if self.open == '[' || (is_game && stray.may_be_coin) => return Err(stray.error),
            Some(stray) if stray.may_be_coin => stray.add_to(&mut outer.stray, ledger),
            Some(names) => ledger.ignore(names.start, Reason::Name),
            None => {}
        }
        match values.iter().find(|value| !value.is_list()) {
            Some(odd_one) if is_game => return Err(BadInput::CoinBesideRow.at(odd_one.start)),
            None if has_rows && values.len() > 1 => values = vec![side_by_side(values, ledger)?],
            _ => {}
        }
        let label = std::mem::take(&mut outer.label);
        for list in values.iter_mut().filter(|value| value.is_list() && value.label.is_empty()) {
            list.label = label.clone();
        }
        outer.values.append(&mut values);
        outer.after = After::Value;
        Ok(())
    }
}

pub(super) fn note_call(name: &str, place: Place, ledger: &mut Ledger) {
    if !is_plain_call(name) {
        ledger.note(place, Remark::CallNotRun(name.into()));
    }
}
