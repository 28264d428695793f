//! Tokens to the items of one line, which brackets and runs can stretch over several.

use super::row::Row;
use super::run::{self, Crossing};
use super::scan::{Marker, Token};
use super::tokens::{Lexeme, Spacing, Tokens};
use super::value::{Form, Value};
use super::vocabulary::{makes_list, wraps_list};
use super::{Layout, MAX_ROWS, bad_number};
use crate::message::{BadInput, Error, Limit, Place, Result};
use crate::number::Flaw;

const MAX_NESTING: usize = 32;
/// Runs, words and lists in one line, however they nest.
const MAX_ITEMS: usize = 8 * MAX_ROWS;

pub(super) struct Item {
    pub kind: Kind,
    pub place: Place,
    pub spacing: Spacing,
}

pub(super) enum Kind {
    /// Bare numbers, or a list of them, or a list of such lists.
    Numbers(Box<Value>),
    /// Brackets or quotes round anything else.
    Group(char, Vec<Item>),
    Word(String),
    Junk(String, Flaw),
    Marker(Marker),
    Separator(char),
    Assign,
}

pub(super) struct Items<'t, 'a> {
    pub tokens: &'t mut Tokens<'a>,
    /// Whether a long run must be kept, as another row may share its game.
    pub keeps_coins: bool,
    /// The line on which the last item ended.
    pub line: u64,
    count: usize,
    depth: usize,
}

impl<'t, 'a> Items<'t, 'a> {
    pub fn new(tokens: &'t mut Tokens<'a>, keeps_coins: bool, line: u64) -> Self {
        Self { tokens, keeps_coins, line, count: 0, depth: 0 }
    }

    /// The item that starts with this token.
    pub fn read(&mut self, Lexeme { token, place, spacing }: Lexeme, crossing: Crossing) -> Result<Item> {
        self.count += usize::from(!matches!(token, Token::Separator(_) | Token::Assign));
        if self.count > MAX_ITEMS {
            return Err(Limit::Items { most: MAX_ITEMS as u64 }.at(place));
        }
        let kind = match token {
            Token::Number(number) => {
                let row = Row::new(self.tokens.settings.streaming().filter(|_| !self.keeps_coins));
                let run = run::read(self.tokens, (number, place), row, crossing, u64::MAX)?;
                self.keeps_coins |=
                    self.tokens.settings.layout == Layout::Plain && run.rows[0].coins.is_long();
                self.line = run.end.line();
                Kind::Numbers(run.into())
            }
            Token::Open(open) => self.brackets(open, place)?,
            Token::Close(close) => Kind::Junk(close.into(), Flaw::NotANumber),
            Token::Word(word) => Kind::Word(word),
            Token::Junk(text, flaw) => Kind::Junk(text, flaw),
            Token::Marker(marker) => Kind::Marker(marker),
            Token::Separator(separator) => Kind::Separator(separator),
            Token::Assign => Kind::Assign,
            Token::Heading(_) | Token::Break | Token::End => Kind::Junk(String::new(), Flaw::NotANumber),
        };
        Ok(Item { kind, place, spacing })
    }

    /// Reads up to the closing bracket.
    fn brackets(&mut self, open: char, start: Place) -> Result<Kind> {
        if self.depth == MAX_NESTING {
            return Err(Limit::Nesting { most: MAX_NESTING as u64 }.at(start));
        }
        let close = match open {
            '[' => ']',
            '{' => '}',
            '(' => ')',
            quote => quote,
        };
        let is_one_line = self.tokens.settings.layout == Layout::Lines || open == close;
        let (mut items, mut lists) = (Vec::<Item>::new(), 0);
        self.depth += 1;
        loop {
            let lexeme = self.tokens.next()?;
            match lexeme.token {
                Token::Close(found) if found == close => {
                    (self.depth, self.line) = (self.depth - 1, lexeme.place.line());
                    return Ok(settled(open, start, items));
                }
                Token::Close(found) => {
                    return Err(BadInput::WrongCloser { open, close, found }.at(lexeme.place));
                }
                Token::Break if !is_one_line => continue,
                Token::Break | Token::End => return Err(BadInput::Unclosed { open, close }.at(start)),
                Token::Open(_) if lists == MAX_ROWS => {
                    return Err(Limit::Rows { most: lists as u64 }.at(lexeme.place));
                }
                Token::Open(inner) => {
                    lists += 1;
                    let is_labelled = matches!(items.last(), Some(Item { kind: Kind::Assign, .. }));
                    self.keeps_coins |= !is_labelled && open != close && (open != '(' || inner == '(');
                }
                _ => {}
            }
            items.push(self.read(lexeme, if is_one_line { Crossing::Never } else { Crossing::Freely })?);
        }
    }
}

impl Item {
    pub fn numbers(&self) -> Option<&Value> {
        if let Kind::Numbers(value) = &self.kind { Some(value) } else { None }
    }

    pub fn list(&self) -> Option<&Value> {
        self.numbers().filter(|value| value.is_list())
    }

    pub fn word(&self) -> Option<&str> {
        if let Kind::Word(word) = &self.kind { Some(word) } else { None }
    }

    pub fn is_separator(&self) -> bool {
        matches!(self.kind, Kind::Separator(_))
    }

    pub fn into_numbers(self) -> Option<Value> {
        if let Kind::Numbers(value) = self.kind { Some(*value) } else { None }
    }
}

/// What brackets are, by what they hold: a list, or else a group.
fn settled(open: char, start: Place, mut items: Vec<Item>) -> Kind {
    let is_call = open == '(';
    if let [.., comma, name, Item { kind: Kind::Assign, .. }, _] = &items[..]
        && is_call
        && comma.is_separator()
        && name.word() == Some("dtype")
    {
        items.truncate(items.len() - 4);
    }
    let list = match &items[..] {
        [] if !is_call => Some(Value::new(Form::List, start, Row::default())),
        [only] if only.numbers().is_some_and(|value| !value.is_list()) => {
            items.pop().and_then(Item::into_numbers).map(|mut run| {
                // As in `vec![7; 4]`.
                if run.separator == Some(';') && run.len() == 2 && !"\"'".contains(open) {
                    run.flaw = Some(BadInput::SemicolonInList.at(run.start));
                }
                Value { form: if is_call { Form::Round } else { Form::List }, ..run }
            })
        }
        _ => lists_in(&items).and_then(|ends| rows(std::mem::take(&mut items), &ends)),
    };
    list.map_or(Kind::Group(open, items), |list| Kind::Numbers(Value { start, ..list }.into()))
}

/// Where each list is, if there are only lists with commas between them.
fn lists_in(items: &[Item]) -> Option<Vec<usize>> {
    let (mut found, mut at) = (Vec::new(), 0);
    while at < items.len() {
        at += list_at(&items[at..])?;
        found.push(at);
        at += 1 + usize::from(matches!(items.get(at + 1), Some(Item { kind: Kind::Separator(','), .. })));
    }
    Some(found).filter(|found| !found.is_empty())
}

/// The game whose rows are the lists at these places.
fn rows(items: Vec<Item>, places: &[usize]) -> Option<Value> {
    let mut lists = items.into_iter().enumerate().filter(|(at, _)| places.binary_search(at).is_ok());
    let mut game = Value { form: Form::List, ..lists.next()?.1.into_numbers()? };
    if game.rows.len() > 1 && places.len() > 1 {
        game.flaw.get_or_insert(BadInput::NestedRows.at(game.start));
    }
    lists.filter_map(|(_, item)| item.into_numbers()).for_each(|list| game.add_list(list));
    Some(game)
}

/// If the items start with a list, as it is written in code or alone: which of them holds its numbers.
pub(super) fn list_at(items: &[Item]) -> Option<usize> {
    // As in `int[] {`, `[4]int{` and `[][]int{`.
    let is_type = |at: usize| {
        let goes_on = |next: &Item| next.word().is_some_and(wraps_list) && next.spacing == Spacing::Tight;
        let is_after_type = at > 0 && items[at].spacing <= Spacing::Space && items[at - 1].word().is_some();
        let next = items.get(at + 1);
        items[at].list().is_some_and(|size| match size.len() {
            0 => next.is_some_and(|next| {
                goes_on(next) || next.list().is_some() && (is_after_type || next.spacing == Spacing::Tight)
            }),
            1 => size.form == Form::List && next.is_some_and(goes_on),
            _ => false,
        })
    };
    let is_known = |at: usize| items[at].word().is_some_and(|word| wraps_list(word) || makes_list(word));
    let at = (0..items.len()).find(|&at| !is_known(at) && !is_type(at))?;
    let last_word = items[..at].last().and_then(Item::word);
    match items[at].list() {
        Some(list) if list.form == Form::Round && at > 0 => {
            last_word.filter(|word| makes_list(word)).map(|_| at)
        }
        // `new int[4]` is four zeros.
        Some(list)
            if list.len() == 1
                && last_word.is_some_and(|word| word != "vec!")
                && items[at].spacing == Spacing::Tight =>
        {
            None
        }
        Some(_) => Some(at),
        // As in `vector<int> coins{`.
        None if at > 0 && items[at].word().is_some() => {
            items.get(at + 1)?.list().filter(|list| list.form == Form::List && list.len() > 1).map(|_| at + 1)
        }
        None => None,
    }
}

/// Why these items, of which there is at least one, are no row.
pub(super) fn fault(items: &[Item]) -> Error {
    let is_damaged = |item: &&Item| matches!(item.kind, Kind::Junk(..));
    let is_odd = |item: &&Item| {
        item.numbers().is_none() && !item.is_separator() && !item.word().is_some_and(wraps_list)
    };
    let is_called = |pair: &&[Item]| {
        let has_brackets = matches!(pair[1].kind, Kind::Group('(', _)) || pair[1].list().is_some();
        let is_known = |name| {
            makes_list(name) || wraps_list(name) && pair[1].list().is_none_or(|list| list.form != Form::Round)
        };
        pair[0].word().is_some_and(|name| !is_known(name))
            && has_brackets
            && pair[1].spacing == Spacing::Tight
    };
    if let Some(call) = items.windows(2).find(is_called) {
        return BadInput::Call(call[0].word().unwrap_or_default().into()).at(call[0].place);
    }
    let inner = |item: &&Item| matches!(&item.kind, Kind::Group(_, inside) if !inside.is_empty());
    let item = items
        .iter()
        .find(is_damaged)
        .or(items.iter().find(inner))
        .or(items.iter().find(is_odd))
        .unwrap_or(&items[0]);
    match &item.kind {
        Kind::Junk(text, _) if text.is_empty() => BadInput::EmptyCell.at(item.place),
        Kind::Junk(text, flaw) => bad_number(*flaw, text, item.place),
        Kind::Word(word) => bad_number(Flaw::NotANumber, word, item.place),
        Kind::Group(_, inside) if !inside.is_empty() => fault(inside),
        &Kind::Separator(separator) => BadInput::MissingCoin { separator }.at(item.place),
        Kind::Numbers(_) if items.len() > 1 => BadInput::CoinBesideRow.at(item.place),
        _ => BadInput::NoShape.at(item.place),
    }
}
