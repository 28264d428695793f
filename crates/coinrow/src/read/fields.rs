//! A line's tree to its values, each with its label, and to what could not be placed.

use super::label::Label;
use super::row::Row;
use super::run::Run;
use super::tree::{Item, Node};
use super::{Settings, bad_number};
use crate::message::{BadInput, Error, Place, Remark, Result};
use crate::number::Flaw;

pub(super) struct Field {
    pub label: Label,
    pub place: Place,
    pub value: Value,
}

pub(super) enum Value {
    /// Numbers without brackets.
    Bare(Box<Run>),
    /// A list, or a list of lists.
    Rows(Vec<Row>),
    /// Text, and the error to give should it turn out to stand for a coin.
    Text(Error),
}

#[derive(Default)]
pub(super) struct Fields {
    pub fields: Vec<Field>,
    /// The error to give unless the line is a title or a remark.
    pub stray: Option<Error>,
    /// Whether the stray text holds numbers, and whether so many that it can be no title.
    pub has_numbers: bool,
    pub is_broken: bool,
    /// The words that end the line, which may label the next.
    pub heading: Label,
    pub notes: Vec<Remark>,
}

impl Field {
    /// Whether it is a row in its own right, and not a single number or text.
    pub fn is_row(&self) -> bool {
        match &self.value {
            Value::Bare(run) => run.row.len() > 1,
            Value::Rows(_) => true,
            Value::Text(_) => false,
        }
    }

    /// Whether it is bare numbers, one to a line.
    pub fn is_column(&self) -> bool {
        matches!(&self.value, Value::Bare(run) if run.second_line.is_some() && !run.crowded)
    }

    pub fn is_list(&self) -> bool {
        matches!(self.value, Value::Rows(_))
    }
}

/// What came last in the line.
#[derive(Clone, Copy, PartialEq, Eq)]
enum After {
    Pause,
    Assign,
    Word,
    /// An array's size or type, as in `int[]`.
    Size,
    Value,
}

struct Walk<'s> {
    out: Fields,
    settings: &'s Settings,
    after: After,
    label: Label,
    words: Vec<String>,
    /// The error for the first of those words.
    first_word: Option<(String, Place)>,
    seen_bare: bool,
    size: Option<u64>,
}

pub(super) fn read(items: Vec<Item>, settings: &Settings) -> Result<Fields> {
    let mut walk = Walk {
        out: Fields::default(),
        settings,
        after: After::Pause,
        label: Label::default(),
        words: Vec::new(),
        first_word: None,
        seen_bare: false,
        size: None,
    };
    let in_label = label_mask(&items);
    let mut items = items.into_iter().zip(in_label).peekable();
    while let Some((item, in_label)) = items.next() {
        walk.step(item, in_label, items.peek().map(|next| &next.0))?;
    }
    if walk.out.fields.is_empty() {
        walk.stray_words(false);
    }
    walk.out.heading = if walk.words.is_empty() { walk.label } else { Label::new(&walk.words) };
    Ok(walk.out)
}

/// For each item, whether a `:` or `=` follows with no row in between.
fn label_mask(items: &[Item]) -> Vec<bool> {
    let mut assign_follows = false;
    let mut mask = vec![false; items.len()];
    for (item, in_label) in items.iter().zip(&mut mask).rev() {
        *in_label = assign_follows;
        match &item.node {
            Node::Assign => assign_follows = true,
            Node::Pause('\n') => assign_follows = false,
            Node::Run(run) if run.row.len() > 2 => assign_follows = false,
            Node::Group(_, inside) if only_run(inside).is_some_and(|run| run.row.len() > 1) => {
                assign_follows = false
            }
            _ => {}
        }
    }
    mask
}

fn only_run(items: &[Item]) -> Option<&Run> {
    match items {
        [Item { node: Node::Run(run), .. }] => Some(run),
        _ => None,
    }
}

fn not_a_number(item: &Item) -> Option<Error> {
    match &item.node {
        Node::Word(text) => Some(bad_number(Flaw::NotANumber, text, item.place)),
        Node::Junk(text, flaw) => Some(bad_number(*flaw, text, item.place)),
        Node::Pause(separator) if *separator != '\n' => {
            Some(BadInput::MissingCoin { separator: *separator }.at(item.place))
        }
        _ => None,
    }
}

impl Walk<'_> {
    fn step(&mut self, item: Item, in_label: bool, next: Option<&Item>) -> Result<()> {
        let ends_value = next.is_none_or(|next| matches!(next.node, Node::Pause(_)));
        if self.after == After::Assign && ends_value && matches!(item.node, Node::Word(_) | Node::Junk(..)) {
            not_a_number(&item).into_iter().for_each(|error| self.emit(item.place, Value::Text(error)));
            return Ok(());
        }
        match item.node {
            Node::Assign => {
                if !self.words.is_empty() {
                    self.label = Label::new(&self.words);
                }
                self.reset(After::Assign);
            }
            Node::Pause('\n') if self.after == After::Assign => {}
            Node::Pause(_) if in_label || self.after != After::Word => self.reset(After::Pause),
            Node::Pause(_) => {}
            Node::Junk(text, _) if in_label && self.after != After::Assign && !self.seen_bare => {
                self.words.push(text)
            }
            Node::Junk(text, flaw) => {
                self.out.has_numbers |= text.contains(|c: char| c.is_ascii_digit());
                self.out.is_broken |= self.words.is_empty()
                    && self.after == After::Pause
                    && !matches!(next, Some(Item { node: Node::Word(_), .. }));
                // As in `[1] * 5`, which is a row, but not that one.
                self.out.is_broken |= self.after == After::Value && text.starts_with(['*', '+']);
                self.out.stray.get_or_insert_with(|| bad_number(flaw, &text, item.place));
                self.after = After::Word;
            }
            Node::Word(word) => {
                let is_unit = self.after == After::Value
                    && next.is_none()
                    && Label::new(std::slice::from_ref(&word)).names_coins();
                self.first_word.get_or_insert_with(|| (word.clone(), item.place));
                self.words.push(word);
                if self.seen_bare && !in_label && !is_unit {
                    self.stray_words(true);
                }
                self.after = After::Word;
            }
            Node::Run(run) => self.run(run, in_label, next)?,
            Node::Group(open, inside) => {
                self.group(open, inside, (item.place, item.tight), in_label, next)?
            }
        }
        Ok(())
    }

    fn run(&mut self, run: Box<Run>, in_label: bool, next: Option<&Item>) -> Result<()> {
        let len = run.row.len();
        if let Some(Item { node: Node::Assign, place, .. }) =
            next.filter(|_| len > 1 && self.after != After::Word)
        {
            return Err(BadInput::AssignAfterNumbers.at(*place));
        }
        if in_label && self.after != After::Assign && (len == 1 || (len == 2 && self.after == After::Word)) {
            if self.words.is_empty() {
                self.out.notes.push(Remark::ReadAsLabel { number: run.first.amount(), place: run.place });
            }
            self.words.push(run.first.amount().to_string());
            self.after = After::Word;
        } else if self.after == After::Word
            && !(len > 1 && self.out.stray.is_none() && Label::new(&self.words).names_coins())
        {
            self.out.is_broken |= len > 2
                || self.seen_bare && self.out.fields.last().is_some_and(|field| field.label.is_empty());
            self.stray_words(true);
        } else {
            if self.after == After::Word {
                self.label = Label::new(&self.words);
            }
            self.seen_bare = true;
            self.emit(run.place, Value::Bare(run));
        }
        Ok(())
    }

    fn group(
        &mut self,
        open: char,
        mut inside: Vec<Item>,
        (place, tight): (Place, bool),
        in_label: bool,
        next: Option<&Item>,
    ) -> Result<()> {
        let numbers: u64 =
            inside.iter().map(|item| if let Node::Run(run) = &item.node { run.row.len() } else { 0 }).sum();
        let is_pure = inside.is_empty() || only_run(&inside).is_some();
        let is_flat = inside.iter().all(|item| !matches!(item.node, Node::Assign | Node::Group(..)));
        let on_name = tight
            && matches!(self.after, After::Word | After::Size)
            && !self.words.last().is_some_and(|word| word.ends_with('!'));
        let before_name = next.is_some_and(|next| {
            matches!(next.node, Node::Assign)
                || next.tight && matches!(next.node, Node::Word(_) | Node::Group('{', _))
        });

        if open == '[' && is_flat && numbers <= 1 && (on_name || before_name) {
            self.size = only_run(&inside).and_then(|run| run.first.as_length()).or(self.size);
            self.after = After::Size;
        } else if is_pure && open == '(' && (numbers == 0 || numbers == 1 && self.after == After::Word) {
            if let Some(Item { node: Node::Run(run), .. }) = inside.pop().filter(|_| !in_label) {
                if tight {
                    self.label = Label::new(&self.words);
                    self.emit(place, Value::Bare(run));
                } else {
                    self.stray_words(true);
                }
            }
        } else if is_pure {
            let row = match inside.pop() {
                Some(Item { node: Node::Run(run), .. }) => {
                    run.into_row(false, &mut self.out.notes, self.settings)?
                }
                _ => Row::default(),
            };
            if let Some(size) = self.size.take().filter(|&size| size != row.len()) {
                self.out.notes.push(Remark::SizeDiffers { size, listed: row.len() });
            }
            self.emit(place, Value::Rows(vec![row]));
        } else if is_flat {
            let starts_with_word = matches!(inside[0].node, Node::Word(_));
            let is_remark = match open {
                '[' => numbers == 0 && inside.iter().all(|item| matches!(item.node, Node::Word(_))),
                _ => numbers <= 1 && (starts_with_word || open == '(' && inside.len() > 1),
            };
            if !(is_remark || in_label && numbers <= 2) {
                inside.iter().find_map(not_a_number).map_or(Ok(()), Err)?;
            }
        } else {
            self.container(open, inside, place, in_label)?;
        }
        Ok(())
    }

    /// Brackets round lists or labels: several rows, a JSON object, or a call.
    fn container(&mut self, open: char, inside: Vec<Item>, place: Place, in_label: bool) -> Result<()> {
        let mut inner = read(inside, self.settings)?;
        let lists = inner.fields.iter().filter(|field| field.is_list()).count();
        if in_label && lists == 0 {
            return Ok(());
        }
        let unlabelled = inner.fields.iter().all(|field| field.label.is_empty());
        if unlabelled && lists > 0 && open != '(' {
            if let Some(odd) = inner.fields.iter().find(|field| !field.is_list()) {
                return Err(BadInput::CoinBesideRow.at(odd.place));
            }
            inner.stray.take().map_or(Ok(()), Err)?;
        }
        if unlabelled && lists > 1 && lists == inner.fields.len() {
            let rows = merge_rows(inner.fields.drain(..))?;
            inner.fields.push(Field { label: Label::default(), place, value: Value::Rows(rows) });
        }
        for mut field in inner.fields {
            if field.label.is_empty() && field.is_list() {
                field.label = self.label.clone();
            }
            self.out.fields.push(field);
        }
        self.out.notes.append(&mut inner.notes);
        if inner.has_numbers {
            self.out.has_numbers = true;
            self.out.stray = self.out.stray.take().or(inner.stray);
        }
        self.label = Label::default();
        self.reset(After::Value);
        Ok(())
    }

    fn emit(&mut self, place: Place, value: Value) {
        self.out.fields.push(Field { label: std::mem::take(&mut self.label), place, value });
        self.reset(After::Value);
    }

    fn reset(&mut self, after: After) {
        self.words.clear();
        (self.first_word, self.after) = (None, after);
    }

    fn stray_words(&mut self, with_numbers: bool) {
        self.out.has_numbers |= with_numbers;
        if let Some((word, place)) = &self.first_word {
            self.out.stray.get_or_insert_with(|| bad_number(Flaw::NotANumber, word, *place));
        }
    }
}

/// Makes lists the rows of one game.
pub(super) fn merge_rows(lists: impl Iterator<Item = Field>) -> Result<Vec<Row>> {
    let single_row = |field: Field| match field.value {
        Value::Rows(mut rows) if rows.len() == 1 => Ok(rows.remove(0)),
        _ => Err(BadInput::NestedRows.at(field.place)),
    };
    lists.map(single_row).collect()
}
