//! Lines to games, in the layouts `auto`, `plain` and `lines`: where words may stand, and what starts a further game.

use std::collections::VecDeque;
use std::mem::take;

use super::draft::{Draft, Entry};
use super::fields::{Content, Field, Name};
use super::line::{self, Heading, Record, Words};
use super::reading::Reading;
use super::scan::Token;
use super::tokens::Tokens;
use super::value::{Form, Value};
use super::vocabulary::{Label, Section};
use super::{Layout, MAX_ROWS};
use crate::message::{BadInput, Error, Limit, Place, Result};

#[derive(Default)]
pub(super) struct Document {
    ready: VecDeque<Result<Reading>>,
    /// The game that is being read. It is held until what follows shows that it is whole.
    draft: Draft,
    /// The last line of words, if no numbers have come since.
    above: Option<Words>,
    /// The error to give if no coins come at all.
    nothing_found: Option<Error>,
    /// An object that has no numbers to give.
    empty_record: Option<Place>,
    /// That of the last game. A batch has one.
    batch_label: Option<Label>,
    has_games: bool,
    is_example: bool,
    /// Whether the next line is the output under a heading.
    awaits_answer: bool,
    /// Such a heading, outside an example.
    answer: Option<Place>,
    /// Whether some line of words has had a cell with a number, as a table's record has.
    has_record_in_words: bool,
    lines_without_coins: usize,
    /// A line that was an error, and may not have been read to its end.
    bad_line: Option<u64>,
    ended: bool,
}

impl Document {
    pub fn next_game(&mut self, tokens: &mut Tokens) -> Result<Option<Reading>> {
        if let Some(bad_line) = self.bad_line.take() {
            tokens.start_after(bad_line)?;
        }
        while self.ready.is_empty() && !self.ended {
            let start = Place::Text { line: tokens.cursor.place().line(), column: 1 };
            let is_owed_answer = tokens.settings.outlives_bad_lines() && tokens.starts_with_text()?;
            let error = match (self.read_line(tokens), self.ready.len()) {
                (Err(error), _) => error,
                (_, 0) if is_owed_answer => BadInput::NoCoins.at(start),
                (_, 2..) if is_owed_answer => BadInput::SeveralGames.at(start),
                _ => continue,
            };
            if tokens.settings.outlives_bad_lines() {
                *self = Self { bad_line: Some(start.line()), ..Self::default() };
                return Err(error);
            }
            // In a batch, the game before a bad one keeps its result.
            if self.batch_label.is_some() && self.draft.entries.iter().any(|entry| entry.value.is_list()) {
                let _ = self.finish_game(true, tokens);
            }
            self.ready.push_back(Err(error));
            self.ended = true;
        }
        self.ready.pop_front().transpose()
    }

    fn read_line(&mut self, tokens: &mut Tokens) -> Result<()> {
        let (layout, next) = (tokens.settings.layout, tokens.peek()?);
        let (start, is_blank) = (next.place, matches!(next.token, Token::Break));
        if matches!(next.token, Token::End) {
            return self.end(tokens);
        }
        self.lines_without_coins += usize::from(!is_blank);
        if self.lines_without_coins > MAX_ROWS {
            let limit = Limit::LinesWithoutCoins { most: MAX_ROWS as u64 };
            return Err(self.nothing_found.take().unwrap_or(limit.at(start)));
        }
        if !is_blank && take(&mut self.awaits_answer) {
            tokens.next()?;
            return tokens.pass_line();
        }
        let keeps_coins = layout == Layout::Plain
            && self.draft.entries.iter().any(|entry| entry.value.rows[0].coins.is_long());
        let line = line::read(tokens, keeps_coins)?;
        if line.starts_example {
            self.start_example(tokens)?;
        }
        if let Some(words) = line.words {
            self.take_words(words, tokens)?;
        }
        for record in line.records {
            self.take_record(record, tokens)?;
        }
        if let Some(heading) = line.heading {
            self.take_heading(heading, tokens)?;
        }
        if layout == Layout::Lines { self.finish_game(false, tokens) } else { Ok(()) }
    }

    fn end(&mut self, tokens: &mut Tokens) -> Result<()> {
        self.ended = true;
        if let Some(words) = self.above.take().filter(|_| !self.draft.entries.is_empty() || self.has_games)
            && (words.numbers > 0 || words.may_be_code || words.is_label)
        {
            return Err(words.error);
        }
        self.finish_game(self.batch_label.is_some(), tokens)?;
        match (self.nothing_found.take(), &tokens.settings.column) {
            _ if self.has_games => Ok(()),
            (_, Some(column)) => Err(BadInput::ColumnWithoutTable(column.clone()).into()),
            (error, _) => error.map_or(Ok(()), Err),
        }
    }

    /// An example that has no output ends where the next starts.
    fn start_example(&mut self, tokens: &mut Tokens) -> Result<()> {
        if self.is_example && tokens.settings.layout == Layout::Auto && !tokens.settings.from_arguments {
            self.finish_game(false, tokens)?;
        }
        (self.is_example, self.above) = (true, None);
        Ok(())
    }

    fn take_heading(
        &mut self,
        Heading { section, place, has_text }: Heading,
        tokens: &mut Tokens,
    ) -> Result<()> {
        let last = self.draft.entries.last();
        match section {
            Section::Input => self.start_example(tokens),
            _ if tokens.settings.layout == Layout::Lines && last.is_none() && self.has_games => {
                Err(BadInput::NoShape.at(place))
            }
            _ if tokens.settings.layout == Layout::Lines => Ok(()),
            Section::Output if self.is_example && last.is_some() => {
                if tokens.settings.layout == Layout::Auto {
                    self.finish_game(false, tokens)?;
                }
                tokens.pass_to_next_example()
            }
            _ if last.is_some_and(|last| last.is_open() && last.value.len() > 1) => {
                Err(BadInput::HeadingAmongCoins.at(place))
            }
            Section::Output => {
                (self.awaits_answer, self.answer) = (!has_text, last.map(|_| place));
                self.nothing_found.get_or_insert(BadInput::NotTheCoins("output".into()).at(place));
                Ok(())
            }
            Section::Explanation => Ok(()),
        }
    }

    /// Words may stand above the coins, and below any but a column, where they would be one of its cells.
    fn take_words(&mut self, words: Words, tokens: &mut Tokens) -> Result<()> {
        let (settings, starts_game) = (&tokens.settings, words.name.label.names_game());
        let is_just_below = |line: u64| line + 1 == words.line;
        let is_cell = self.draft.entries.last().is_some_and(|last| {
            let is_count_above = words.is_label && last.value.is_single() && last.name.is_empty();
            last.is_open() && !is_count_above && is_just_below(last.value.end.line()) && !starts_game
        });
        let is_under_header = self.above.as_ref().is_some_and(|header| {
            header.name.label.names_coins()
                && is_just_below(header.line)
                && !words.name.label.names_coins()
                && !words.is_label
        });
        let is_bad_game =
            settings.layout == Layout::Lines && (self.has_games || words.numbers > 0 || settings.keeps_going);
        let is_record = words.numbers > u64::from(words.cells.0.is_none());
        let is_second_record = is_record && std::mem::replace(&mut self.has_record_in_words, true);
        if is_cell || is_bad_game || is_second_record {
            return Err(words.error);
        }
        if let Some(earlier) =
            self.above.take().filter(|earlier| earlier.numbers > 0 && !self.draft.entries.is_empty())
        {
            return Err(earlier.error);
        }
        if words.numbers > 0 || self.nothing_found.is_none() {
            self.nothing_found = Some(words.error.clone());
        }
        // It may be the first cell under that header, spelt out.
        self.above = Some(Words { numbers: words.numbers.max(is_under_header.into()), ..words });
        Ok(())
    }

    fn take_record(
        &mut self,
        Record { fields, is_object, start }: Record,
        tokens: &mut Tokens,
    ) -> Result<()> {
        let (column, mut has_numbers) = (tokens.settings.column.clone(), false);
        for Field { name, content } in fields {
            let is_named = column.as_ref().map(|column| name.label.is_named(column));
            let is_count = name.label.names_count();
            if is_named == Some(false) && !name.label.is_empty() && !is_count
                || is_named != Some(true) && name.label.section().is_some()
            {
                continue;
            }
            let must_be_coins =
                is_named == Some(true) || name.label.names_coins() || name.label.is_empty() || is_count;
            match content {
                Content::Numbers(value) => {
                    has_numbers = true;
                    self.take_value(name, value, tokens)?;
                }
                Content::Text { error, may_be_coins }
                    if may_be_coins || must_be_coins || self.has_label(&name) =>
                {
                    return Err(error);
                }
                Content::Nothing(place) if must_be_coins || self.has_label(&name) => {
                    return Err(BadInput::EmptyCell.at(place));
                }
                _ => {}
            }
        }
        if is_object && !has_numbers {
            self.empty_record.get_or_insert(start);
        }
        Ok(())
    }

    fn has_label(&self, name: &Name) -> bool {
        self.draft.entries.iter().any(|entry| entry.name.label == name.label)
    }

    fn take_value(&mut self, name: Name, value: Value, tokens: &mut Tokens) -> Result<()> {
        if let Some(place) = self.answer.take().filter(|_| value.is_single() && !name.label.names_count()) {
            return Err(BadInput::HeadingAmongCoins.at(place));
        }
        let mut entry = Entry { name, heading: Label::default(), value };
        if let Some(words) = self.above.take() {
            self.take_heading_of(&mut entry, words, tokens.settings.layout)?;
        }
        self.lines_without_coins = 0;
        if let (Layout::Plain, Some(row)) = (tokens.settings.layout, self.draft.entries.first_mut()) {
            row.value.append(entry.value);
            return row.value.check();
        }
        if tokens.settings.layout == Layout::Plain {
            let (mut row, heading) =
                (Value::new(Form::List, entry.value.start, Default::default()), entry.heading);
            row.append(entry.value);
            let name = Name { label: entry.name.label, ..Name::default() };
            self.draft.entries.push(Entry { name, heading, value: row });
            return Ok(());
        }
        let Some(entry) = self.draft.add(entry)? else { return Ok(()) };
        if let (true, Some(earlier)) =
            (tokens.settings.from_arguments && entry.value.is_list(), self.draft.entries.last_mut())
            && earlier.value.is_list()
        {
            earlier.value.add_list(entry.value);
            return Ok(());
        }
        if entry.name.is_empty() && entry.value.is_single() {
            return Err(BadInput::OutsideRow(entry.value.rows[0].last()).at(entry.value.start));
        }
        let (place, earlier) = (
            entry.value.start,
            self.draft.entries.last().filter(|earlier| earlier.name.label == entry.name.label),
        );
        if [Some(&entry), earlier]
            .into_iter()
            .flatten()
            .any(|each| each.name.is_empty() && !each.value.is_list())
        {
            return Err(BadInput::OneRowOrTwo.at(place));
        }
        self.finish_game(true, tokens)?;
        self.draft.entries.push(entry);
        Ok(())
    }

    /// Words above numbers are their label, their heading or a title; unless they may be a cell or a record of theirs.
    fn take_heading_of(&self, entry: &mut Entry, words: Words, layout: Layout) -> Result<()> {
        let Entry { name, value, .. } = &*entry;
        let (is_bare, is_just_above) =
            (name.is_empty() && !value.is_list(), words.line + 1 == value.start.line());
        let is_like_first_cell =
            !name.label.is_empty() && name.label == words.name.label && value.is_single();
        let may_be_cell = words.numbers > u64::from(value.form != Form::Column)
            && !words.is_label
            && !words.name.label.names_game();
        let is_header = match words.cells {
            (Some(separator), _) => value.separator == Some(separator),
            (None, count) => {
                count == value.len()
                    && count > 1
                    && !words.may_be_code
                    && words.name.label.0.split(' ').next().is_some_and(|first| {
                        Label::new(first).names_position() || Label::new(first).names_count()
                    })
            }
        };
        let is_label = words.is_label
            || words.name.label.names_game()
            || words.name.label.names_count() && value.is_single();
        let is_among_coins = !is_label
            && (!self.draft.entries.is_empty() || self.batch_label.is_some())
            && layout != Layout::Plain;
        if is_header && is_bare && is_just_above && layout != Layout::Plain {
            return Err(BadInput::HeaderOrTitle.at(value.start));
        }
        if is_like_first_cell || is_among_coins {
            return Err(words.error);
        }
        if is_bare && is_just_above && may_be_cell {
            return Err(BadInput::TitleOrCoin.at(Place::Text { line: words.line, column: 1 }));
        }
        if is_label && name.is_empty() {
            entry.name = words.name;
        } else if name.label.is_empty()
            && words.numbers == 0
            && words.name.number.is_none()
            && !words.may_be_code
        {
            entry.heading = words.name.label;
        }
        Ok(())
    }

    /// The games of a batch have one label, and each shows where it ends.
    fn finish_game(&mut self, is_of_batch: bool, tokens: &mut Tokens) -> Result<()> {
        if self.draft.entries.is_empty() {
            return Ok(());
        }
        let (Entry { name, value, .. }, notes) = take(&mut self.draft).finish(&tokens.settings)?;
        if let Some(place) = self.empty_record {
            return Err(BadInput::EmptyCell.at(place));
        }
        if is_of_batch {
            let label = self.batch_label.get_or_insert_with(|| name.label.clone());
            if *label != name.label {
                return Err(BadInput::SeveralLabels(vec![label.0.clone(), name.label.0]).at(value.start));
            }
            let is_count = tokens.settings.reads_counts() && (label.names_count() || label.names_game());
            let is_whole = is_count || !value.is_single() && value.form != Form::Cells;
            // `Row 1` and `Row 2` may be the rows of one game.
            if !is_whole
                || name.lacks_colon
                || name.number.is_some() && !label.0.split(' ').any(|word| Label::new(word).names_game())
            {
                return Err(BadInput::OneRowOrTwo.at(value.start));
            }
        }
        self.ready.push_back(Ok(Reading::new(value, notes, tokens)?));
        self.has_games = true;
        Ok(())
    }
}
