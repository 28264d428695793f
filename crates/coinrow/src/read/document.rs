//! Lines to games: which values are rows, which are counts, and which lines are only titles.

use std::collections::VecDeque;

use super::choice::{games_in_line, row_of_singles};
use super::draft::Draft;
use super::fields::{self, Field, Fields, Value};
use super::label::Label;
use super::reading::Found;
use super::row::Row;
use super::tokens::Tokens;
use super::tree::{Node, Parser};
use super::{Layout, Settings, line_of};
use crate::message::{BadInput, Error, Limit, Place, Remark, Result};

/// Lines and single numbers that may pass without making a game.
const MAX_UNUSED: usize = 200_000;

pub(super) struct Document<'a> {
    pub tokens: Tokens<'a>,
    ready: VecDeque<Result<Found>>,
    /// The latest row, held back until the next line shows that it is complete.
    held: Option<Draft>,
    /// Single numbers and text, for the next row.
    singles: Vec<Field>,
    /// The error to give if no coins follow a line that was taken for a title.
    title: Option<Error>,
    /// The error for words and a number between a header and a column: likely its first cell.
    damaged_cell: Option<Error>,
    heading: Label,
    notes: Vec<Remark>,
    unused_lines: usize,
    games: u64,
    ended: bool,
}

impl<'a> Document<'a> {
    pub fn new(tokens: Tokens<'a>) -> Self {
        let (ready, singles, notes) = Default::default();
        Self {
            tokens,
            ready,
            held: None,
            singles,
            title: None,
            damaged_cell: None,
            heading: Label::default(),
            notes,
            unused_lines: 0,
            games: 0,
            ended: false,
        }
    }

    pub fn next_game(&mut self, settings: &Settings) -> Result<Option<Found>> {
        while self.ready.is_empty() && !self.ended {
            if let Err(error) = self.read_line(settings) {
                self.ready.push_back(Err(error));
                self.ended = true;
            }
        }
        self.ready.pop_front().transpose()
    }

    fn read_line(&mut self, settings: &Settings) -> Result<()> {
        let after_coins = self.held.is_some() || !self.singles.is_empty();
        let is_long = |draft: &Draft| matches!(&draft.row.value, Value::Rows(rows) if rows.iter().any(|row| row.coins.is_long()));
        let may_digest = settings.layout != Layout::Plain || !self.held.as_ref().is_some_and(is_long);
        let parsed = Parser { tokens: &mut self.tokens, settings, after_coins, may_digest, items: 0 }.line();
        let Some(line) = parsed.map_err(|error| self.keeping_earlier_game(error, settings))? else {
            self.ended = true;
            self.finish_game(settings)?;
            return self.title.take().map_or(Ok(()), Err);
        };
        if let Some(place) = line.items.first().map(|item| item.place) {
            let starts_game =
                line.items.iter().any(|item| matches!(item.node, Node::Group(..) | Node::Assign));
            let fields = fields::read(line.items, settings);
            let taken = fields.and_then(|fields| self.take_line(fields, place, settings));
            taken.map_err(
                |error| if starts_game { self.keeping_earlier_game(error, settings) } else { error },
            )?;
        }
        if settings.layout == Layout::Lines || (line.ends_example && settings.layout != Layout::Plain) {
            self.finish_game(settings)?;
        }
        Ok(())
    }

    /// In a batch, the game before a bad one keeps its result.
    fn keeping_earlier_game(&mut self, error: Error, settings: &Settings) -> Error {
        if settings.layout == Layout::Auto
            && !settings.from_arguments
            && let Some(draft) = self.held.take_if(|draft| draft.is_marked())
        {
            self.ready.push_back(draft.finish(settings));
        }
        error
    }

    fn take_line(&mut self, mut line: Fields, place: Place, settings: &Settings) -> Result<()> {
        self.unused_lines += 1;
        if self.unused_lines.max(self.singles.len()) > MAX_UNUSED {
            return Err(self
                .title
                .take()
                .unwrap_or_else(|| Limit::LinesWithoutCoins { most: MAX_UNUSED as u64 }.at(place)));
        }
        let heading = std::mem::replace(&mut self.heading, std::mem::take(&mut line.heading));
        let damaged_cell = self
            .damaged_cell
            .take()
            .filter(|error| error.place().is_some_and(|above| line_of(above) + 1 == line_of(place)));
        if let (Some(error), [field]) = (damaged_cell, &line.fields[..])
            && field.is_column()
        {
            return Err(error);
        }
        if let Some(stray) = line.stray.take() {
            let is_under_header = !heading.is_empty() && line.has_numbers && !line.heading.names_input();
            self.damaged_cell = is_under_header.then(|| stray.clone());
            self.weigh_stray(stray, &mut line, place, settings)?;
        }
        if let Some(first) =
            line.fields.first_mut().filter(|first| first.label.is_empty() && heading.names_count())
        {
            first.label = if first.is_row() { Label::default() } else { heading.clone() };
        }
        let mut notes: Vec<_> = self.tokens.notes.drain(..).chain(line.notes).collect();
        if settings.layout == Layout::Plain {
            self.notes.append(&mut notes);
            return line.fields.into_iter().try_for_each(|field| self.append_to_row(field, settings));
        }

        let (rows, singles): (Vec<_>, Vec<_>) = line.fields.into_iter().partition(Field::is_row);
        let repeats = |single: &Field| {
            !single.label.is_empty() && self.singles.last().is_some_and(|last| last.label == single.label)
        };
        if settings.reads_counts() && self.held.is_none() && singles.first().is_some_and(repeats) {
            self.finish_game(settings)?;
        }
        let games = games_in_line(rows, &mut notes, settings)?;
        self.notes.append(&mut notes);
        if games.len() > 1 && !singles.is_empty() {
            self.notes.push(Remark::SinglesNotRead { line: line_of(place) });
        } else {
            self.singles.extend(singles);
        }
        games
            .into_iter()
            .try_for_each(|row| self.hold(row, !heading.is_empty() && !heading.names_input(), settings))
    }

    /// Words that are no label are a title before the coins, a remark beside a list, and an
    /// error among bare numbers.
    fn weigh_stray(
        &mut self,
        stray: Error,
        line: &mut Fields,
        place: Place,
        settings: &Settings,
    ) -> Result<()> {
        let has_list = line.fields.iter().any(Field::is_list);
        let has_bare_row = line.fields.iter().any(|field| field.is_row() && !field.is_list());
        let after_bare =
            self.held.as_ref().is_some_and(|draft| !draft.is_marked() || settings.layout == Layout::Plain)
                || self.singles.iter().any(|single| single.label.is_empty());
        let in_batch = settings.layout == Layout::Lines && (line.has_numbers || self.games > 0);
        let numbered_list = has_list
            && line.fields.len() == 1
            && line_of(line.fields[0].place) == line_of(place)
            && stray.place() == Some(place);
        if has_bare_row || (line.is_broken && !numbered_list) || (!has_list && (after_bare || in_batch)) {
            return Err(stray);
        }
        if has_list && line.has_numbers {
            line.notes.push(Remark::OutsideBrackets { line: line_of(stray.place().unwrap_or(place)) });
        } else if line.has_numbers {
            line.fields.clear();
            line.notes.push(Remark::ReadAsTitle { line: line_of(place) });
        }
        if !has_list && self.held.is_none() && self.games == 0 && (line.has_numbers || self.title.is_none()) {
            self.title = Some(stray);
        }
        Ok(())
    }

    fn hold(&mut self, mut row: Field, headed: bool, settings: &Settings) -> Result<()> {
        let singles = std::mem::take(&mut self.singles);
        if let Some(earlier) = self.held.take() {
            if settings.from_arguments
                && earlier.row.is_list()
                && row.is_list()
                && settings.layout == Layout::Auto
            {
                let (Value::Rows(mut rows), place) = (earlier.row.value, earlier.row.place) else {
                    return Ok(());
                };
                rows.append(&mut fields::merge_rows([row].into_iter())?);
                row = Field { label: Label::default(), place, value: Value::Rows(rows) };
            } else if earlier.is_marked() && (row.is_list() || !row.label.is_empty() || headed) {
                self.deliver(earlier.finish(settings));
            } else if earlier.row.is_column()
                && matches!(&row.value, Value::Rows(rows) if rows.len() == 1 && rows[0].len() == 1)
            {
                return Err(BadInput::BracketedInColumn.at(row.place));
            } else {
                return Err(BadInput::OneRowOrTwo.at(row.place));
            }
        }
        self.held = Some(Draft { row, singles, notes: std::mem::take(&mut self.notes), headed });
        self.title = None;
        Ok(())
    }

    fn append_to_row(&mut self, field: Field, settings: &Settings) -> Result<()> {
        let rows = match field.value {
            Value::Bare(run) => vec![run.into_row(false, &mut self.notes, settings)?],
            Value::Rows(rows) => rows,
            Value::Text(error) => {
                self.title = self.title.take().or(self.held.is_none().then_some(error));
                return Ok(());
            }
        };
        let empty =
            Field { label: Label::default(), place: field.place, value: Value::Rows(vec![Row::default()]) };
        let draft = self.held.get_or_insert(Draft {
            row: empty,
            singles: Vec::new(),
            notes: Vec::new(),
            headed: true,
        });
        (self.title, self.unused_lines) = (None, 0);
        let Value::Rows(joined) = &mut draft.row.value else { return Ok(()) };
        rows.into_iter().try_for_each(|row| joined[0].append(row)).map_err(|error| error.at(field.place))
    }

    fn finish_game(&mut self, settings: &Settings) -> Result<()> {
        let mut singles = std::mem::take(&mut self.singles);
        let mut draft = match self.held.take() {
            Some(draft) => draft,
            None if singles.is_empty() => return Ok(()),
            None => Draft {
                row: row_of_singles(&mut singles, settings)?,
                singles: Vec::new(),
                notes: Vec::new(),
                headed: true,
            },
        };
        draft.singles.append(&mut singles);
        draft.notes.append(&mut self.notes);
        self.deliver(draft.finish(settings));
        Ok(())
    }

    fn deliver(&mut self, found: Result<Found>) {
        self.ready.push_back(found);
        self.games += 1;
        (self.title, self.unused_lines) = (None, 0);
    }
}
