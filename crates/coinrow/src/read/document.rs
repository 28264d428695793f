//! Lines to games, in the layouts `auto`, `plain` and `lines`.

use std::collections::VecDeque;

use super::draft::Draft;
use super::ledger::Reason;
use super::line::{self, Class, Title};
use super::reading::Found;
use super::sections::{self, Before};
use super::tokens::{Index, Tokens};
use super::tree::{Line, Node, Parser};
use super::values::{Form, Value};
use super::vocabulary::Label;
use super::{Layout, MAX_ROWS, line_of};
use crate::message::{BadInput, Error, Limit, Place, Remark, Result};

#[derive(Default)]
pub(super) struct Document {
    ready: VecDeque<Result<Found>>,
    /// The latest row, held back until the next line shows that it is complete.
    held: Option<Draft>,
    /// Single numbers and text, for the next row.
    singles: Vec<Value>,
    /// The error to give if no coins follow a line that was taken for a title.
    title: Option<Error>,
    /// A title that would be a damaged first cell, should bare numbers follow.
    doubt: Option<Title>,
    /// The words that ended the last line, and that line's number.
    heading: (Label, u64),
    is_example: bool,
    lines_without_coins: usize,
    games: u64,
    /// A line that was an error, and may not have been read to its end.
    bad_line: Option<u64>,
    ended: bool,
}

impl Document {
    pub fn next_game(&mut self, tokens: &mut Tokens) -> Result<Option<Found>> {
        while self.ready.is_empty() && !self.ended {
            let start = Place::Text { line: tokens.cursor.line, column: 1 };
            if let Some(bad_line) = self.bad_line.take() {
                tokens.start_after(bad_line)?;
                continue;
            }
            if let Err(error) = self.read_line(tokens) {
                if tokens.settings.outlives_bad_lines() {
                    *self = Self { bad_line: Some(line_of(start)), ..Self::default() };
                    return Err(error);
                }
                // In a batch, the game before a bad one keeps its result.
                let is_batch = tokens.settings.layout == Layout::Auto && !tokens.settings.from_arguments;
                let is_past = |draft: &mut Draft| draft.is_marked && draft.extent.last < start;
                if let Some(draft) =
                    self.held.take_if(|draft| is_batch && is_past(draft) && tokens.is_line_marked)
                {
                    let next = self.singles.first().map_or(start, |single| single.extent.first);
                    self.ready.push_back(draft.finish(Some(next), tokens));
                }
                self.ready.push_back(Err(error));
                self.ended = true;
            }
        }
        self.ready.pop_front().transpose()
    }

    fn read_line(&mut self, tokens: &mut Tokens) -> Result<()> {
        let (layout, after_coins) = (tokens.settings.layout, self.held.is_some() || !self.singles.is_empty());
        let may_stream =
            layout != Layout::Plain || !self.held.as_ref().is_some_and(|draft| draft.rows[0].coins.is_long());
        tokens.is_line_marked = false;
        let Some(mut line) = Parser { tokens, after_coins, may_stream, items: 0 }.line()? else {
            self.ended = true;
            self.finish_game(None, tokens)?;
            return self.title.take().map_or(Ok(()), Err);
        };
        let heading = line.heading.take();
        self.take_line(line, tokens)?;
        let ends_example =
            heading.map(|heading| sections::pass(tokens, heading, self.before())).transpose()?;
        let ends_game = layout == Layout::Lines || (layout == Layout::Auto && ends_example == Some(true));
        if ends_game { self.finish_game(None, tokens) } else { Ok(()) }
    }

    fn before(&self) -> Before {
        match &self.held {
            _ if self.is_example => Before::Example,
            Some(draft) if draft.is_marked || draft.is_counted => Before::Closed,
            None if self.singles.iter().all(|single| !single.label.is_empty()) => Before::Closed,
            _ => Before::Open,
        }
    }

    fn take_line(&mut self, Line { index, items, .. }: Line, tokens: &mut Tokens) -> Result<()> {
        let Some(place) = items.first().map(|item| item.extent.first) else { return Ok(()) };
        self.lines_without_coins += 1;
        if self.lines_without_coins > MAX_ROWS {
            return Err(self
                .title
                .take()
                .unwrap_or(Limit::LinesWithoutCoins { most: MAX_ROWS as u64 }.at(place)));
        }
        self.is_example |= matches!(&items[0].node, Node::Word(word) if Label::new(word).names_input());
        let (class, heading) = line::classify(items, tokens)?;
        self.is_example |= heading.names_input();
        let above = std::mem::replace(&mut self.heading, (heading, line_of(place)));
        let mut values = match class {
            Class::Title(title) => return self.take_title(title, above, tokens),
            Class::Values(values) => values,
        };
        if values.is_empty() {
            return Ok(());
        }
        let bare = values.first().filter(|first| first.label.is_empty()).and_then(Value::bare);
        if let Some((doubt, run)) = self.doubt.take().zip(bare)
            && (run.is_column() || doubt.is_cell && (doubt.has_numbers || run.row.len() == 1))
            && (doubt.is_cell || line_of(doubt.extent.last) + 1 == line_of(place))
        {
            return Err(doubt.error);
        }
        match (tokens.settings.layout, index.filter(|_| bare.is_some() && values.len() == 1)) {
            (Layout::Plain, _) => values.into_iter().try_for_each(|value| self.append(value, tokens)),
            (Layout::Auto, Some(index)) => self.take_numbered(values.remove(0), index, tokens),
            _ => self.take_values(values, place, above.0, tokens),
        }
    }

    fn take_values(
        &mut self,
        values: Vec<Value>,
        place: Place,
        above: Label,
        tokens: &mut Tokens,
    ) -> Result<()> {
        let (rows, mut singles): (Vec<_>, Vec<_>) = values.into_iter().partition(Value::is_row);
        let games = line::games(rows, tokens)?;
        if let [game] = &games[..]
            && let Some(single) = singles.iter().find(|single| {
                (game.extent.first..game.extent.last).contains(&single.extent.first)
                    && tokens.ledger.is_open(single.extent)
            })
        {
            return Err(BadInput::CoinBesideRow.at(single.extent.first));
        }
        if let Some(single) = singles.first_mut() {
            if single.label.is_empty() && above.names_count() {
                single.label = above.clone();
            }
            let repeats = !single.label.is_empty()
                && self.singles.last().is_some_and(|last| last.label == single.label);
            if repeats && tokens.settings.reads_counts() && self.held.is_none() {
                self.finish_game(Some(place), tokens)?;
            }
        }
        for single in singles.extract_if(.., |_| games.len() > 1) {
            tokens.ledger.ignore(single.extent, Remark::SinglesNotRead);
        }
        self.singles.append(&mut singles);
        games
            .into_iter()
            .try_for_each(|row| self.hold(row, !above.is_empty() && !above.names_input(), tokens))
    }

    /// Words are a title above the coins, and a remark after them; but among bare numbers they stand
    /// where a coin should.
    fn take_title(
        &mut self,
        title: Title,
        (above, above_line): (Label, u64),
        tokens: &mut Tokens,
    ) -> Result<()> {
        let line = line_of(title.extent.first);
        let column = self.held.as_ref().filter(|draft| draft.is_column).map(|draft| draft.extent);
        let lone_number =
            self.singles.last().filter(|single| single.label.is_empty()).map(|single| single.extent);
        let follows_bare = lone_number.is_some() || self.held.as_ref().is_some_and(|draft| !draft.is_marked);
        let is_under_cell = column.or(lone_number).is_some_and(|cells| line_of(cells.last) + 1 == line);
        let in_batch = tokens.settings.layout == Layout::Lines && (title.has_numbers || self.games > 0);
        if in_batch
            || tokens.settings.outlives_bad_lines()
            || is_under_cell
            || (follows_bare && title.is_cell)
        {
            return Err(title.error);
        }
        let (words, is_heading) = (&self.heading.0, self.heading.0.names_input());
        let is_under_header = !above.is_empty() && above_line + 1 == line && !is_heading;
        if follows_bare
            || (title.has_numbers && !is_heading)
            || (is_under_header && above.names_coins() && !words.names_coins())
        {
            tokens.ledger.note(title.extent.first, Remark::ReadAsTitle);
        }
        tokens.ledger.ignore(title.extent, Reason::Name);
        if self.held.is_none() && self.games == 0 && (title.has_numbers || self.title.is_none()) {
            self.title = Some(title.error.clone());
        }
        self.doubt = (title.is_cell || (is_under_header && title.has_numbers)).then_some(title);
        Ok(())
    }

    /// Lines numbered in order make one row, unless each holds a row of its own.
    fn take_numbered(&mut self, mut value: Value, index: Index, tokens: &mut Tokens) -> Result<()> {
        if value.is_row() && !index.counts_values {
            value.label = Label::new(&index.number.to_string());
            return self.hold(value, true, tokens);
        }
        let expected = self.held.as_ref().and_then(|draft| Some(draft.first_index? + draft.rows[0].len()));
        // Markdown lets every item be numbered 1.
        if expected == Some(index.number) || (expected.is_some() && index.number == 1 && !index.counts_values)
        {
            return self.append(value, tokens);
        }
        if expected.is_some() || index.number > 1 {
            let cause = BadInput::IndexOutOfOrder { found: index.number, expected: expected.unwrap_or(1) };
            return Err(cause.at(value.extent.first));
        }
        self.hold(value, true, tokens)?;
        if let Some(draft) = &mut self.held {
            (draft.first_index, draft.has_cells) = (Some(index.number), !index.counts_values);
        }
        Ok(())
    }

    fn hold(&mut self, row: Value, is_headed: bool, tokens: &mut Tokens) -> Result<()> {
        let (place, singles) = (row.extent.first, std::mem::take(&mut self.singles));
        match self.held.take() {
            None => {}
            Some(mut earlier) if tokens.settings.from_arguments && earlier.is_marked && row.is_list() => {
                tokens.ledger.settle_as_coins(row.extent, 0)?;
                earlier.rows.append(&mut row.into_rows()?);
                (self.held, self.singles) = (Some(earlier), singles);
                return Ok(());
            }
            Some(earlier) if earlier.is_marked && (row.is_marked() || is_headed) => {
                let next = singles.first().map_or(place, |single| single.extent.first.min(place));
                self.deliver(earlier.finish(Some(next), tokens)?);
            }
            Some(earlier) if earlier.is_circled => {
                return Err(BadInput::BracketedAmongPlain.at(earlier.extent.first));
            }
            Some(_) if row.is_circled => return Err(BadInput::BracketedAmongPlain.at(place)),
            Some(_) => return Err(BadInput::OneRowOrTwo.at(place)),
        }
        (self.held, self.title) = (Some(Draft::new(row, singles, is_headed, tokens)?), None);
        Ok(())
    }

    /// Joins a value to the row that is held, or starts that row.
    fn append(&mut self, value: Value, tokens: &mut Tokens) -> Result<()> {
        if let (Form::Text(error), false) = (&value.form, tokens.ledger.is_open(value.extent)) {
            self.title = self.title.take().or(self.held.is_none().then(|| error.clone()));
            return Ok(());
        }
        (self.title, self.lines_without_coins) = (None, 0);
        match &mut self.held {
            Some(draft) => draft.append(value, tokens),
            None => self.held.insert(Draft::new(value, Vec::new(), true, tokens)?).join_rows(),
        }
    }

    fn finish_game(&mut self, next: Option<Place>, tokens: &mut Tokens) -> Result<()> {
        let mut draft = match self.held.take() {
            Some(draft) => draft,
            None if self.singles.is_empty() => return Ok(()),
            None => Draft::of_singles(std::mem::take(&mut self.singles), tokens)?,
        };
        draft.singles.append(&mut self.singles);
        self.deliver(draft.finish(next, tokens)?);
        Ok(())
    }

    fn deliver(&mut self, found: Found) {
        self.ready.push_back(Ok(found));
        self.games += 1;
        (self.title, self.lines_without_coins) = (None, 0);
    }
}
