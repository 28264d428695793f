//! The items of a line, or of a pair of brackets, to values with their labels.

use super::bad_number;
use super::ledger::{Extent, Ledger, Reason};
use super::row::Row;
use super::run::Run;
use super::tree::{Inside, Item, Node};
use super::vocabulary::{Label, is_plain_call};
use crate::message::{BadInput, Error, Remark, Result};
use crate::number::Flaw;

pub(super) struct Value {
    pub label: Label,
    pub extent: Extent,
    pub form: Form,
    /// One number in round brackets: a coin as `play` draws it, or an accountant's negative.
    pub is_circled: bool,
}

pub(super) enum Form {
    /// Numbers without brackets.
    Bare(Box<Run>),

    /// A list, or a list of lists.
    Rows(Vec<Row>),
    /// Text, and the error to give should it turn out to stand for a coin.
    Text(Error),
}

impl Value {
    /// Whether it is a row in its own right, and not a single number or text.
    pub fn is_row(&self) -> bool {
        self.is_list() || self.bare().is_some_and(|run| run.row.len() > 1)
    }

    pub fn is_list(&self) -> bool {
        matches!(self.form, Form::Rows(_))
    }

    /// Whether brackets or a label show where it ends.
    pub fn is_marked(&self) -> bool {
        self.is_list() || !self.label.is_empty()
    }

    pub fn bare(&self) -> Option<&Run> {
        if let Form::Bare(run) = &self.form { Some(run) } else { None }
    }

    /// Its rows, now that it is known to be coins.
    pub fn into_rows(self) -> Result<Vec<Row>> {
        match self.form {
            Form::Bare(run) => Ok(vec![run.row]),
            Form::Rows(rows) => Ok(rows),
            Form::Text(error) => Err(error),
        }
    }
}

#[derive(Default)]
pub(super) struct Phrase {
    pub values: Vec<Value>,
    /// What is neither a value nor a label.
    pub strays: Vec<Extent>,
    /// The error for the first of those, unless the line turns out to be a title or to hold a list.
    pub stray: Option<Error>,
    /// Whether a stray stands among the coins, so that no such excuse holds.
    pub is_broken: bool,
    /// The words that end it, which may label the next line.
    pub heading: Label,
}

/// What came last.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum After {
    #[default]
    Pause,
    Assign,
    Word,
    /// An array's size or type, as in `int[]`.
    Size,
    Value,
}

struct Walk<'l> {
    ledger: &'l mut Ledger,
    phrase: Phrase,
    after: After,
    label: Label,
    /// Since the last value, label or pause.
    words: Vec<(String, Extent)>,
    size: Option<u64>,
    has_list: bool,
}

pub(super) fn read(items: Vec<Item>, ledger: &mut Ledger) -> Result<Phrase> {
    let (phrase, after, label, words) = Default::default();
    let mut walk =
        Walk { ledger, phrase, after, label, words, size: None, has_list: items.iter().any(holds_list) };
    let in_label = label_mask(&items);
    let mut items = items.into_iter().zip(in_label).peekable();
    while let Some((item, in_label)) = items.next() {
        walk.step(item, in_label, items.peek().map(|next| &next.0))?;
    }
    walk.phrase.heading = if walk.words.is_empty() { walk.label.clone() } else { walk.prose() };
    if walk.phrase.values.is_empty() {
        walk.stray_words();
    }
    walk.pause(After::Pause);
    Ok(walk.phrase)
}

fn holds_list(item: &Item) -> bool {
    match &item.node {
        Node::Group(_, Inside::Numbers(run)) => run.row.len() > 1,
        Node::Group(_, Inside::Phrase(phrase)) => phrase.values.iter().any(Value::is_row),
        _ => false,
    }
}

/// For each item, whether it is part of a label: a `:` or `=` follows, with no row in between, and
/// it is not the value of the label before.
fn label_mask(items: &[Item]) -> Vec<bool> {
    let mut mask = vec![false; items.len()];
    let mut assign_follows = false;
    for (index, item) in items.iter().enumerate().rev() {
        let before = items[..index]
            .iter()
            .rfind(|item| !matches!(item.node, Node::Pause('\n')))
            .map(|item| &item.node);
        let (after_assign, next) =
            (matches!(before, Some(Node::Assign)), items.get(index + 1).map(|item| &item.node));
        let is_value = match &item.node {
            Node::Run(run) => {
                after_assign || run.row.len() > 1 + u64::from(matches!(before, Some(Node::Word(_))))
            }
            Node::Word(_) | Node::Junk(..) => after_assign && matches!(next, Some(Node::Pause(_))),
            Node::Group(..) => holds_list(item) || (after_assign && !matches!(next, Some(Node::Assign))),
            Node::Pause(pause) => *pause == '\n',
            Node::Assign => false,
        };
        assign_follows = (assign_follows && !is_value) || matches!(item.node, Node::Assign);
        mask[index] = assign_follows;
    }
    mask
}

impl Walk<'_> {
    fn step(
        &mut self,
        Item { node, extent, is_tight }: Item,
        in_label: bool,
        next: Option<&Item>,
    ) -> Result<()> {
        let place = extent.first;
        let is_whole_value =
            self.after == After::Assign && next.is_none_or(|next| matches!(next.node, Node::Pause(_)));
        match node {
            Node::Assign => {
                if !self.words.is_empty() {
                    self.label = self.prose();
                }
                self.words.drain(..).for_each(|word| self.ledger.ignore(word.1, Reason::Name));
                self.after = After::Assign;
            }
            Node::Pause('\n') if self.after == After::Assign => {}
            Node::Pause(_) if self.after == After::Word && !in_label => {}
            Node::Pause(_) => self.pause(After::Pause),
            Node::Word(text) if is_whole_value => {
                self.ledger.ignore(extent, Reason::Name);
                self.emit(extent, Form::Text(bad_number(Flaw::NotANumber, &text, place)));
            }
            Node::Junk(text, flaw) if is_whole_value => {
                self.emit(extent, Form::Text(bad_number(flaw, &text, place)))
            }
            Node::Word(word) => {
                let is_unit = next.is_none() && self.after == After::Value && Label::new(&word).names_coins();
                let is_call =
                    next.is_some_and(|next| next.is_tight && matches!(next.node, Node::Group('(', _)));
                self.word(word, extent, in_label || is_unit || is_call);
            }
            Node::Junk(text, _) if in_label && !self.follows_bare() => self.word(text, extent, true),
            Node::Junk(text, flaw) => {
                // As in `[1] * 5`, which is a row, but not that one.
                self.phrase.is_broken |= self.after == After::Value && text.starts_with(['*', '+']);
                self.stray(extent, bad_number(flaw, &text, place));
                self.after = After::Word;
            }
            Node::Run(run) if in_label => {
                if self.words.is_empty() || run.row.len() > 1 {
                    self.ledger.ignore(extent, Remark::ReadAsLabel(run.first.amount()));
                }
                self.word(run.first.amount().to_string(), extent, true);
            }
            Node::Run(run) => self.run(run),
            // A slice, as in `[1,2,3][::-1]`, is left for the ledger to refuse.
            Node::Group('[', Inside::Phrase(slice))
                if is_tight && self.after == After::Value && !slice.values.iter().any(Value::is_list) => {}
            Node::Group(open, inside) => {
                let on_name = is_tight
                    && matches!(self.after, After::Word | After::Size)
                    && !self.words.last().is_some_and(|word| word.0.ends_with('!'));
                self.group(open, inside, extent, on_name, in_label, next)?;
            }
        }
        Ok(())
    }

    /// After bare numbers, a word stands where a coin should, unless it `has_role`.
    fn word(&mut self, word: String, extent: Extent, has_role: bool) {
        if let Some(method) = word
            .strip_prefix('.')
            .filter(|method| self.after == After::Value && method.starts_with(char::is_alphabetic))
        {
            self.call(method, extent);
        }
        self.words.push((word, extent));
        if self.follows_bare() && !has_role {
            self.stray_words();
        }
        self.after = After::Word;
    }

    /// Words before numbers label them, without a colon, if they say what they are or make a
    /// sentence.
    fn run(&mut self, run: Box<Run>) {
        if self.after == After::Word {
            let (prose, len) = (self.prose(), run.row.len());
            let is_sentence = self.words.len() > 1 || (!prose.0.is_ascii() && prose.0.chars().count() > 2);
            let is_known = match len {
                1 => prose.mentions_total(),
                2 => prose.names_coins() && run.separator != Some(super::tokens::AND),
                _ => prose.names_coins(),
            };
            let has_glued_digit = self.words.last().is_some_and(|word| self.ledger.is_open(word.1));
            if self.phrase.stray.is_some()
                || self.has_list
                || has_glued_digit
                || !(is_known || (is_sentence && len > 2))
            {
                self.phrase.is_broken |= len > 2
                    || self
                        .phrase
                        .values
                        .last()
                        .is_some_and(|last| last.bare().is_some() && last.label.is_empty());
                self.stray_words();
                return self.phrase.strays.push(run.extent);
            }
            if !is_known {
                self.ledger.note(run.extent.first, Remark::WordsReadAsLabel);
            }
            self.label = prose;
        }
        self.emit(run.extent, Form::Bare(run));
    }

    fn group(
        &mut self,
        open: char,
        inside: Inside,
        extent: Extent,
        on_name: bool,
        in_label: bool,
        next: Option<&Item>,
    ) -> Result<()> {
        let before_name = next
            .is_some_and(|next| next.is_tight && matches!(next.node, Node::Word(_) | Node::Group('{', _)));
        let is_size = open == '[' && (on_name || before_name || in_label);
        let call =
            self.words.last().filter(|_| open == '(' && on_name && !in_label).map(|word| word.0.clone());
        match inside {
            Inside::Nothing if is_size => self.after = After::Size,
            Inside::Nothing if open == '(' => {}
            Inside::Nothing => self.emit(extent, Form::Rows(vec![Row::default()])),
            Inside::Numbers(run) if run.row.len() == 1 && (is_size || in_label) => {
                self.ledger.ignore(extent, Reason::Name);
                (self.size, self.after) = (run.first.as_length(), After::Size);
            }
            Inside::Numbers(run) if run.row.len() == 1 && open == '(' => match &call {
                Some(name) => {
                    self.call(name, extent);
                    self.label = self.prose();
                    self.emit(extent, Form::Bare(run));
                }
                None if next.is_some_and(holds_list) => self.emit(extent, Form::Bare(run)),
                None if self.after == After::Word => {
                    self.stray_words();
                    self.phrase.strays.push(extent);
                }
                None => {
                    let (label, form) = (std::mem::take(&mut self.label), Form::Rows(vec![run.row]));
                    self.phrase.values.push(Value { label, extent, form, is_circled: true });
                    self.pause(After::Value);
                }
            },
            Inside::Numbers(run) => {
                call.inspect(|name| self.call(name, extent));
                if let Some(size) = self.size.take().filter(|&size| size != run.row.len()) {
                    self.ledger.note(extent.first, Remark::SizeDiffers { size, listed: run.row.len() });
                } else if open == '[' && run.row.len() == 2 && run.separator == Some(';') {
                    self.ledger.note(extent.first, Remark::MayRepeat);
                }
                self.emit(extent, Form::Rows(vec![run.row]));
            }
            Inside::Remark(_) | Inside::Damaged { longest_run: 0..=1, .. } if in_label || is_size => {
                self.ledger.ignore(extent, Reason::Name);
            }
            Inside::Damaged { error, .. } => return Err(error),
            Inside::Remark(number) => {
                let row_len = self.phrase.values.last().and_then(Value::bare).map(|run| run.row.len());
                if self.phrase.values.is_empty() && self.words.is_empty() && next.is_none() {
                    // Alone on its line it could be a cell, as in `(blank)`.
                    self.ledger.note(extent.first, Remark::ReadAsAside);
                    self.ledger.ignore(extent, Reason::Name);
                } else if number.is_some() && number == row_len {
                    self.ledger.ignore(extent, Reason::Count);
                } else {
                    self.ledger.ignore(extent, Remark::ReadAsAside);
                }
            }
            Inside::Phrase(_) if in_label => self.ledger.ignore(extent, Remark::ReadAsAside),
            Inside::Phrase(inner) => {
                call.filter(|_| !inner.values.is_empty()).inspect(|name| self.call(name, extent));
                self.container(open, *inner)?;
            }
        }
        Ok(())
    }

    /// Lists alone in brackets are the rows of one game. Otherwise the values stand as they are.
    fn container(&mut self, open: char, mut inner: Phrase) -> Result<()> {
        let lists = inner.values.iter().filter(|value| value.is_list()).count();
        if lists > 0 && inner.values.iter().all(|value| value.label.is_empty()) {
            let odd_one = inner.values.iter().find(|value| !value.is_list());
            if open != '('
                && let Some(error) =
                    odd_one.map(|odd| BadInput::CoinBesideRow.at(odd.extent.first)).or(inner.stray.take())
            {
                return Err(error);
            }
            if lists > 1 && odd_one.is_none() {
                inner.values = vec![side_by_side(inner.values)?];
            }
        }
        for mut value in inner.values {
            if value.label.is_empty() && value.is_list() {
                value.label = self.label.clone();
            }
            self.phrase.values.push(value);
        }
        self.phrase.is_broken |= inner.is_broken;
        if inner.strays.iter().any(|&stray| self.ledger.is_open(stray)) {
            self.phrase.stray = self.phrase.stray.take().or(inner.stray);
            self.phrase.strays.append(&mut inner.strays);
        }
        self.label = Label::default();
        self.pause(After::Value);
        Ok(())
    }

    fn call(&mut self, name: &str, extent: Extent) {
        if !is_plain_call(name) {
            self.ledger.note(extent.first, Remark::CallNotRun(name.into()));
        }
    }

    fn follows_bare(&self) -> bool {
        self.phrase.values.last().is_some_and(|value| value.bare().is_some())
    }

    fn prose(&self) -> Label {
        Label::new(&self.words.iter().map(|word| word.0.as_str()).collect::<Vec<_>>().join(" "))
    }

    fn emit(&mut self, extent: Extent, form: Form) {
        self.phrase.values.push(Value {
            label: std::mem::take(&mut self.label),
            extent,
            form,
            is_circled: false,
        });
        self.pause(After::Value);
    }

    /// Words that came to nothing are names, unless they were found to be strays.
    fn pause(&mut self, after: After) {
        for (_, extent) in self.words.drain(..) {
            if self.has_list || self.phrase.stray.is_none() {
                self.ledger.ignore(extent, Reason::Name);
            } else {
                self.phrase.strays.push(extent);
            }
        }
        self.after = after;
    }

    fn stray(&mut self, extent: Extent, error: Error) {
        self.phrase.stray.get_or_insert(error);
        self.phrase.strays.push(extent);
    }

    fn stray_words(&mut self) {
        if let Some((word, extent)) = self.words.first().filter(|_| self.phrase.stray.is_none()) {
            self.phrase.stray = Some(bad_number(Flaw::NotANumber, word, extent.first));
        }
    }
}

/// Lists side by side are the rows of one game, and circled numbers are its coins.
pub(super) fn side_by_side(lists: Vec<Value>) -> Result<Value> {
    let extent = Extent { first: lists[0].extent.first, last: lists[lists.len() - 1].extent.last };
    let (label, are_coins) = (lists[0].label.clone(), lists.iter().all(|list| list.is_circled));
    let mut rows: Vec<Row> = Vec::new();
    for list in lists {
        let place = list.extent.first;
        let Ok([row]) = <[Row; 1]>::try_from(list.into_rows()?) else {
            return Err(BadInput::NestedRows.at(place));
        };
        match rows.first_mut().filter(|_| are_coins) {
            Some(coins) => coins.append(row).map_err(|error| error.at(place))?,
            None => rows.push(row),
        }
    }
    Ok(Value { label, extent, form: Form::Rows(rows), is_circled: false })
}
