//! The items of a line to its fields: values, each with its label. What is not such a thing is an error.

use super::items::{Item, Kind, fault, list_at};
use super::scan::Marker;
use super::tokens::Spacing;
use super::value::{Form, Value};
use super::vocabulary::{Label, is_date, wraps_list};
use crate::message::{BadInput, Error, Place, Result};

pub(super) struct Field {
    pub name: Name,
    pub content: Content,
}

/// A label, with the number in it kept apart, as in `Coin 2`.
#[derive(Clone, Default)]
pub(super) struct Name {
    pub label: Label,
    pub number: Option<u64>,
    /// Whether that number stood in square brackets, as an array's size does.
    pub is_subscript: bool,
    pub marker: Option<Marker>,
    /// Whether it had no colon, and so may be only one of several words on its line.
    pub lacks_colon: bool,
}

pub(super) enum Content {
    Numbers(Value),
    /// With the error to give if it should have been numbers.
    Text {
        error: Error,
        may_be_coins: bool,
    },
    /// The value is on a later line.
    Nothing(Place),
}

#[derive(Default)]
pub(super) struct Fields {
    pub all: Vec<Field>,
    /// Whether a label was a judge's `Input`.
    pub starts_example: bool,
    /// Whether lists with commas between them are one game, as they are in a command's arguments.
    pub joins_any_lists: bool,
}

impl Name {
    pub fn of_count() -> Self {
        Self { label: Label::new("count"), ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.label.is_empty() && self.number.is_none() && self.marker.is_none()
    }

    /// From words with at most one number among them.
    pub fn new(items: &[Item]) -> Result<Self> {
        let (mut words, mut number) = (Vec::new(), None);
        for item in items {
            let own = match &item.kind {
                Kind::Word(word) => {
                    words.push(word.as_str());
                    continue;
                }
                Kind::Group(_, inside) if !holds_row(inside) => continue,
                Kind::Separator(_) => continue,
                Kind::Junk(text, _) if is_date(text) || text == "-" => continue,
                Kind::Numbers(value) if value.len() == 0 => continue,
                Kind::Numbers(value) => value.rows[0].as_length(),
                Kind::Junk(text, _) => text.strip_prefix('#').and_then(|digits| digits.parse().ok()),
                _ => None,
            };
            let follows_words = !words.is_empty() || items.len() == 1;
            if own.is_none() || number.is_some() || !follows_words {
                return Err(if own.is_none() && item.numbers().is_none() {
                    fault(items)
                } else {
                    BadInput::NoShape.at(item.place)
                });
            }
            number = own;
        }
        let text = words.join(" ");
        // As in `coin2`, but not `int64`.
        let stem = text.trim_end_matches(|c: char| c.is_ascii_digit());
        if let (None, Ok(own), true) = (number, text[stem.len()..].parse(), Label::new(stem).names_coins()) {
            return Ok(Self { label: Label::new(stem), number: Some(own), ..Self::default() });
        }
        let is_subscript = items.last().and_then(Item::list).is_some_and(|list| list.form == Form::List);
        Ok(Self {
            label: Label::new(text.trim_start_matches("第 ")),
            number,
            is_subscript,
            ..Self::default()
        })
    }
}

/// More than a title or a sentence is likely to hold.
pub(super) fn has_many_numbers(items: &[Item]) -> bool {
    items.iter().filter(|item| item.numbers().is_some()).count() > 2
}

/// Whether there are several numbers side by side in them, or many, or a list of some.
fn holds_row(items: &[Item]) -> bool {
    has_many_numbers(items)
        || items.iter().any(|item| match &item.kind {
            Kind::Numbers(value) => value.len() > 1 || value.form == Form::List && value.len() > 0,
            Kind::Group('[', inside) => {
                inside.iter().any(|each| each.numbers().is_some()) || holds_row(inside)
            }
            Kind::Group(_, inside) => holds_row(inside),
            _ => false,
        })
}

pub(super) fn is_object(item: &Item) -> bool {
    matches!(&item.kind, Kind::Group('{', inside) if inside.iter().any(|each| matches!(each.kind, Kind::Assign)))
}

impl Fields {
    /// Adds those of a line, or of an object.
    pub fn read(&mut self, items: Vec<Item>) -> Result<()> {
        let (mut name, mut since_assign, mut assigned) = (Name::default(), Vec::new(), None);
        for item in items {
            match item.kind {
                Kind::Marker(marker) => name.marker = Some(marker),
                Kind::Assign => {
                    if assigned.is_some() {
                        self.take_value_before_label(&mut name, &mut since_assign)?;
                    }
                    self.add_label(&mut name, &std::mem::take(&mut since_assign), item.place)?;
                    assigned = Some(item.place);
                }
                _ => since_assign.push(item),
            }
        }
        while since_assign.pop_if(|last| last.is_separator() || last.word() == Some(".")).is_some() {}
        match assigned {
            Some(place) if since_assign.is_empty() => {
                self.all.push(Field { name, content: Content::Nothing(place) })
            }
            None if since_assign.is_empty() => {}
            _ => self.take_last(name, since_assign, assigned.is_some())?,
        }
        Ok(())
    }

    /// As in `Input: nums = ` and `nums: List[int] = `, a label may have several parts.
    fn add_label(&mut self, name: &mut Name, items: &[Item], assign: Place) -> Result<()> {
        let is_type =
            |item: &Item| item.word().is_some_and(wraps_list) || matches!(item.kind, Kind::Group('[', _));
        if !name.label.is_empty() && items.iter().all(is_type) {
            return Ok(());
        }
        if items.iter().all(Item::is_separator) {
            return Err(BadInput::NoShape.at(assign));
        }
        let part = Name::new(items)?;
        if part.label.names_input() {
            self.starts_example = true;
        } else {
            let label = Label::new(&format!("{} {}", name.label.0, part.label.0));
            *name = Name { label, number: part.number.or(name.number), ..part };
        }
        Ok(())
    }

    /// Leaves the items that are the next label.
    fn take_value_before_label(&mut self, name: &mut Name, items: &mut Vec<Item>) -> Result<()> {
        if !self.take_numbers(name, items)?
            && let Some(end) = items.iter().rposition(Item::is_separator)
        {
            let text: Vec<_> = items.drain(..=end).collect();
            self.add_text(std::mem::take(name), &text);
        }
        Ok(())
    }

    fn take_last(&mut self, mut name: Name, mut items: Vec<Item>, has_label: bool) -> Result<()> {
        // A line of Markdown's table.
        if matches!(items[0].kind, Kind::Separator('|')) {
            items.remove(0);
        }
        if !has_label && list_at(&items).is_none() {
            let words = items.iter().take_while(|item| item.word().is_some()).count();
            let start = words + usize::from(items.get(words).is_some_and(Item::is_separator));
            let label = Name::new(&items[..words])?.label;
            if label.introduces_coins()
                && items.get(start).and_then(Item::numbers).is_some_and(|row| row.len() > 2 || row.is_list())
            {
                items.drain(..start);
                name = Name { label, lacks_colon: true, ..name };
            }
        }
        let is_closed = items.first().and_then(Item::numbers).is_none_or(Value::is_list);
        if !self.take_numbers(&mut name, &mut items)? {
            if has_label {
                self.add_text(name, &items);
                return Ok(());
            }
            return Err(fault(&items));
        }
        // As in `values = [3,2], return true`.
        let is_clause = is_closed
            && matches!(items.first(), Some(Item { kind: Kind::Separator(',' | ';'), .. }))
            && items[1..].iter().all(|item| item.word().is_some_and(|word| !word.contains(char::is_numeric)));
        match items.iter().find(|item| !item.is_separator()) {
            Some(Item { kind: Kind::Numbers(value), place, .. }) if value.is_single() => {
                Err(BadInput::OutsideRow(value.rows[0].last()).at(*place))
            }
            Some(Item { kind: Kind::Numbers(_), place, .. }) => Err(BadInput::SeveralRowsOnLine.at(*place)),
            Some(_) if !is_clause => Err(fault(&items)),
            _ => Ok(()),
        }
    }

    /// Takes the value that the items start with, if they do, with any count beside it.
    fn take_numbers(&mut self, name: &mut Name, items: &mut Vec<Item>) -> Result<bool> {
        if items.first().is_some_and(is_object) {
            let is_wanted = std::mem::take(name).label.section().is_none();
            if let (Kind::Group(_, inside), true) = (items.remove(0).kind, is_wanted) {
                self.read(inside)?;
            }
            return Ok(true);
        }
        let is_bracketed_count =
            |item: &Item| item.list().is_some_and(|list| list.form == Form::Round && list.len() == 1);
        // As a console prints it: `(4) [3, 2, 10, 4]`.
        if matches!(&items[..], [count, list, ..] if is_bracketed_count(count) && list.list().is_some_and(|list| list.form == Form::List))
        {
            self.add_count(items.remove(0));
        }
        let Some(at) = list_at(items).or(items.first().and_then(Item::numbers).map(|_| 0)) else {
            return Ok(false);
        };
        let mut rest = std::mem::take(items).into_iter().skip(at).peekable();
        let Some(mut value) = rest.next().and_then(Item::into_numbers) else { return Ok(false) };
        let is_row = |next: &Item| {
            next.list().is_some_and(|list| list.form == Form::List) && next.spacing == Spacing::Space
        };
        let is_glue = |next: &Item| {
            self.joins_any_lists
                && (next.is_separator() || next.list().is_some_and(|list| list.form == Form::List))
        };
        while let Some(next) =
            rest.next_if(|next| value.form == Form::List && (is_row(next) || is_glue(next)))
        {
            next.into_numbers().into_iter().for_each(|list| value.add_list(list));
        }
        // As in our own `Row: 3 2 10 4 (4 coins)`.
        let count = rest.next_if(|next| {
            is_bracketed_count(next) && next.list().is_some_and(|list| list.rows[0].is_count_of_things())
        });
        if value.form == Form::Round && value.len() == 1 && at == 0 {
            return Err(BadInput::BracketedAmongPlain.at(value.start));
        }
        // As in `int a[4] = {`.
        if value.is_list()
            && name.is_subscript
            && let Some(size) = name.number.take()
            && size != value.len()
        {
            value.flaw.get_or_insert(BadInput::SizeDiffers { size, listed: value.len() }.at(value.start));
        }
        self.all.push(Field { name: std::mem::take(name), content: Content::Numbers(value) });
        count.into_iter().for_each(|count| self.add_count(count));
        *items = rest.collect();
        Ok(true)
    }

    fn add_count(&mut self, item: Item) {
        let count = item.into_numbers().map(|value| Content::Numbers(Value { form: Form::Line, ..value }));
        self.all.extend(count.map(|content| Field { name: Name::of_count(), content }));
    }

    fn add_text(&mut self, name: Name, items: &[Item]) {
        self.all.push(Field {
            name,
            content: Content::Text { error: fault(items), may_be_coins: holds_row(items) },
        });
    }
}
