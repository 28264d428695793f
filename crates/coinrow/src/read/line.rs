//! One line, and what kind it is: fields, words, or a heading of a judge's example.

use super::Layout;
use super::cursor::first_line;
use super::fields::{Content, Field, Fields, Name, has_many_numbers, is_object};
use super::items::{Item, Items, Kind, fault};
use super::run::Crossing;
use super::scan::Token;
use super::tokens::{Spacing, Tokens};
use super::value::Form;
use super::vocabulary::{Label, Section, is_date};
use crate::message::{BadInput, Error, Place, Result};

/// Among words, such a number is a year.
const YEARS: std::ops::Range<u64> = 2000..2100;

#[derive(Default)]
pub(super) struct Line {
    /// One, or one for each object of a list of them.
    pub records: Vec<Record>,
    /// In place of those.
    pub words: Option<Words>,
    pub starts_example: bool,
    /// What ended it. The rest of the line has been passed.
    pub heading: Option<Heading>,
}

pub(super) struct Record {
    pub fields: Vec<Field>,
    pub is_object: bool,
    pub start: Place,
}

/// A line in which nothing is a coin, provided that it does not stand among them.
pub(super) struct Words {
    pub name: Name,
    pub line: u64,
    /// To give if it should have been coins.
    pub error: Error,
    /// Whether it is a label that waits for its value.
    pub is_label: bool,
    /// The most numbers that stand side by side in it. Any digit counts as one, but for a date or a year.
    pub numbers: u64,
    /// Whether it has brackets or a value, as code does.
    pub may_be_code: bool,
    /// What parts its words, if that makes cells of them; and how many those are.
    pub cells: (Option<char>, u64),
}

pub(super) struct Heading {
    pub section: Section,
    pub place: Place,
    /// Whether anything followed it on its line.
    pub has_text: bool,
}

pub(super) fn read(tokens: &mut Tokens, keeps_coins: bool) -> Result<Line> {
    let (mut line, mut all) = (Line::default(), Vec::<Item>::new());
    let first_line = tokens.peek()?.place.line();
    let mut items = Items::new(tokens, keeps_coins, first_line);
    while items.tokens.peek()?.place.line() == items.line {
        let lexeme = items.tokens.next()?;
        let starts_line = all.iter().all(|item| matches!(item.kind, Kind::Marker(_)));
        match &lexeme.token {
            Token::End | Token::Break => break,
            &Token::Heading(section) => {
                line.heading = Some(Heading { section, place: lexeme.place, has_text: false })
            }
            Token::Word(word) => line.heading = heading(items.tokens, word, lexeme.place, starts_line)?,
            _ => {}
        }
        if line.heading.is_some() {
            items.tokens.pass_line()?;
            break;
        }
        let crossing = match items.tokens.settings.layout {
            Layout::Lines => Crossing::Never,
            _ if all.is_empty() => Crossing::Lines,
            _ => Crossing::AfterComma,
        };
        all.push(items.read(lexeme, crossing)?);
    }
    if !all.iter().all(Item::is_separator) {
        line.classify(all, tokens.settings.from_arguments)?;
    }
    Ok(line)
}

/// The output or the explanation that starts with the word just taken, and its colon.
fn heading(tokens: &mut Tokens, word: &str, place: Place, starts_line: bool) -> Result<Option<Heading>> {
    let rest = first_line(tokens.cursor.ahead()?);
    let Some((more, value)) = rest.split_once([':', '=']) else { return Ok(None) };
    let label = Label::new(&format!("{word}{more}"));
    let is_label =
        if starts_line { !more.contains([',', '[', '(']) } else { more.trim_matches([' ', '*']).is_empty() };
    let is_wanted = tokens.settings.column.as_ref().is_some_and(|column| label.is_named(column));
    let section = label.section().filter(|&section| section != Section::Input && is_label && !is_wanted);
    Ok(section.map(|section| Heading { section, place, has_text: value.contains(char::is_alphanumeric) }))
}

impl Line {
    fn classify(&mut self, mut items: Vec<Item>, from_arguments: bool) -> Result<()> {
        if let Some(objects) = objects(&mut items) {
            return objects.into_iter().try_for_each(|object| self.add_record(vec![object], from_arguments));
        }
        let has_label = items.iter().any(|item| matches!(item.kind, Kind::Assign));
        let words = Words::new(&items);
        match (self.add_record(items, from_arguments), words) {
            (Err(error), Some(words)) if !has_label => self.words = Some(Words { error, ..words }),
            (Ok(()), Some(words)) if self.records[0].fields.iter().all(is_only_words) => {
                let Some(Field { name, content }) = self.records.remove(0).fields.pop() else {
                    return Ok(());
                };
                self.words = Some(match content {
                    Content::Text { error, .. } if name.label.names_coins() => return Err(error),
                    Content::Text { error, .. } => Words { name, error, ..words },
                    Content::Nothing(place) => Words {
                        name,
                        is_label: true,
                        may_be_code: false,
                        error: BadInput::EmptyCell.at(place),
                        ..words
                    },
                    Content::Numbers(_) => words,
                });
            }
            (read, _) => read?,
        }
        Ok(())
    }

    fn add_record(&mut self, items: Vec<Item>, from_arguments: bool) -> Result<()> {
        let (is_object, start) = (is_object(&items[0]), items[0].place);
        let mut fields = Fields { joins_any_lists: from_arguments, ..Fields::default() };
        fields.read(items)?;
        self.starts_example |= fields.starts_example && !is_object;
        self.records.push(Record { fields: fields.all, is_object, start });
        Ok(())
    }
}

fn is_only_words(field: &Field) -> bool {
    matches!(field.content, Content::Nothing(_) | Content::Text { may_be_coins: false, .. })
}

/// Those of a line that is only a list of objects.
fn objects(items: &mut [Item]) -> Option<Vec<Item>> {
    let [Item { kind: Kind::Group('[', inside), .. }] = items else { return None };
    let are_objects = inside.iter().all(|item| is_object(item) || item.is_separator());
    are_objects
        .then(|| std::mem::take(inside).into_iter().filter(is_object).collect::<Vec<_>>())
        .filter(|found| !found.is_empty())
}

impl Words {
    /// `None` unless the items start with a word or a date, and have no row in them.
    fn new(items: &[Item]) -> Option<Self> {
        let first = items.iter().find(|item| !matches!(item.kind, Kind::Marker(_)))?;
        let is_dated = matches!(&first.kind, Kind::Junk(text, _) if is_date(text));
        let numbers = numbers_in(items);
        if first.word().is_none() && !is_dated || numbers > 2 || has_many_numbers(items) {
            return None;
        }
        let is_cell_break = |pair: &[Item]| match (&pair[0].kind, pair[1].spacing) {
            (Kind::Separator(','), Spacing::Space) => None,
            (&Kind::Separator(separator), _) if !pair[1].is_separator() => Some(separator),
            (_, Spacing::Tab) => Some('\t'),
            _ => None,
        };
        Some(Self {
            name: Name::new(items).unwrap_or_default(),
            line: first.place.line(),
            error: fault(items),
            is_label: false,
            numbers,
            may_be_code: items.iter().any(|item| matches!(item.kind, Kind::Group(..) | Kind::Assign)),
            cells: (
                items.windows(2).find_map(is_cell_break),
                items.iter().filter(|item| !item.is_separator()).count() as u64,
            ),
        })
    }
}

/// A list counts as too many for a title, however short it is.
fn numbers_in(items: &[Item]) -> u64 {
    let own = |item: &Item| match &item.kind {
        Kind::Numbers(value) if value.form == Form::List || value.is_list() && value.len() > 1 => u64::MAX,
        Kind::Numbers(value)
            if item.spacing == Spacing::Space
                && value.rows[0].as_length().is_some_and(|number| YEARS.contains(&number)) =>
        {
            0
        }
        Kind::Numbers(value) => value.len(),
        Kind::Junk(text, _) if is_date(text) => 0,
        Kind::Group('[' | '{', inside) if numbers_in(inside) > 0 => u64::MAX,
        Kind::Group(_, inside) => numbers_in(inside),
        Kind::Word(text) | Kind::Junk(text, _) => u64::from(text.contains(char::is_numeric)),
        Kind::Marker(_) => 1,
        _ => 0,
    };
    items.iter().map(own).max().unwrap_or(0)
}
