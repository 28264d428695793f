//! Lines to games, in the layouts `auto`, `plain` and `lines`.

use std::collections::VecDeque;

use super::draft::Draft;
use super::ledger::{Extent, Ledger, Reason};
use super::line::{self, Class, Title};
use super::reading::Found;
use super::sections::{self, Before};
use super::tokens::{Index, Tokens};
use super::tree::{Line, Node, Parser};
use super::values::{Form, Value};
use super::vocabulary::Label;
use super::{Layout, MAX_ROWS, Settings, line_of};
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
    /// A title on the line above that would be a damaged first cell, should bare numbers follow.
    doubt: Option<Title>,
    /// The words that ended the last line, and where.
    heading: (Label, u64),
    is_example: bool,
    lines_without_coins: usize,
    games: u64,
    ended: bool,
}

impl Document {
    pub fn next_game(&mut self, tokens: &mut Tokens, settings: &Settings) -> Result<Option<Found>> {
        while self.ready.is_empty() && !self.ended {
            if let Err(error) = self.read_line(tokens, settings) {
                self.ready.push_back(Err(error));
                self.ended = true;
            }
        }
        self.ready.pop_front().transpose()
    }

    fn read_line(&mut self, tokens: &mut Tokens, settings: &Settings) -> Result<()> {
        let after_coins = self.held.is_some() || !self.singles.is_empty();
        let may_stream = settings.layout != Layout::Plain || !self.held.as_ref().is_some_and(Draft::is_long);
        let start = Place::Text { line: tokens.cursor.line, column: 1 };
        let parsed = Parser { tokens, settings, after_coins, may_stream, items: 0 }.line();
        let parsed =
            parsed.map_err(|error| self.keeping_earlier_game(error, start, &mut tokens.ledger, settings))?;
        let Some(mut line) = parsed else {
            self.ended = true;
            self.finish_game(&mut tokens.ledger, settings)?;
            return self.title.take().map_or(Ok(()), Err);
        };
        let heading = line.heading.take();
        let starts_game = line.items.iter().any(|item| matches!(item.node, Node::Group(..) | Node::Assign));
        match self.take_line(line, &mut tokens.ledger, settings) {
            Err(error) if starts_game => {
                return Err(self.keeping_earlier_game(error, start, &mut tokens.ledger, settings));
            }
            taken => taken?,
        }
        let mut ends_game = settings.layout == Layout::Lines;
        if let Some(heading) = heading {
            ends_game |= sections::pass(tokens, heading, self.before(settings), ends_game)?
                && settings.layout != Layout::Plain;
        }
        if ends_game { self.finish_game(&mut tokens.ledger, settings) } else { Ok(()) }
    }

    fn before(&self, settings: &Settings) -> Before {
        let is_closed = match &self.held {
            Some(draft) => draft.is_closed(),
            None => self.singles.iter().all(|single| !single.label.is_empty()),
        };
        match (self.is_example, settings.layout) {
            (true, _) => Before::Example,
            (_, Layout::Lines) => Before::Closed,
            _ if is_closed => Before::Closed,
            _ => Before::Open,
        }
    }

    /// In a batch, the game before a bad one keeps its result.
    fn keeping_earlier_game(
        &mut self,
        error: Error,
        start: Place,
        ledger: &mut Ledger,
        settings: &Settings,
    ) -> Error {
        if settings.layout == Layout::Auto
            && !settings.from_arguments
            && let Some(draft) = self.held.take_if(|draft| draft.is_marked())
        {
            let next = self.singles.first().map_or(start, |single| single.extent.first);
            self.ready.push_back(draft.finish(Some(next), ledger, settings));
        }
        error
    }

    fn take_line(
        &mut self,
        Line { index, items, .. }: Line,
        ledger: &mut Ledger,
        settings: &Settings,
    ) -> Result<()> {
        if let Some((_, place)) = index {
            ledger.ignore(place, Reason::Noted(Remark::ReadAsIndex { line: line_of(place) }));
        }
        let Some(place) = items.first().map(|item| item.extent.first) else { return Ok(()) };
        self.lines_without_coins += 1;
        if self.lines_without_coins > MAX_ROWS || self.singles.len() > 8 * MAX_ROWS {
            return Err(self
                .title
                .take()
                .unwrap_or_else(|| Limit::LinesWithoutCoins { most: MAX_ROWS as u64 }.at(place)));
        }
        self.is_example |= matches!(&items[0].node, Node::Word(word) if Label::new(word).names_input());
        let (class, heading) = line::classify(items, ledger, settings)?;
        self.is_example |= heading.names_input();
        let above = std::mem::replace(&mut self.heading, (heading, line_of(place)));
        let (mut rows, mut singles) = match class {
            Class::Title(title) => return self.take_title(title, above, ledger, settings),
            Class::Values { rows, singles } => (rows, singles),
        };

        if let Some(doubt) = self.doubt.take()
            && let Some(run) =
                rows.first().or(singles.first()).filter(|first| first.label.is_empty()).and_then(Value::bare)
            && (run.is_column() || doubt.is_cell && (doubt.has_numbers || run.row.len() == 1))
            && (doubt.is_cell || line_of(doubt.extent.last) + 1 == line_of(place))
        {
            return Err(doubt.error);
        }
        if settings.layout == Layout::Plain {
            return rows.into_iter().try_for_each(|value| self.append(value, ledger));
        }
        if let Some(single) =
            singles.first_mut().filter(|single| single.label.is_empty() && above.0.names_count())
        {
            single.label = above.0.clone();
        }
        if let Some((index, place)) =
            index.filter(|_| settings.layout == Layout::Auto && rows.len() + singles.len() == 1)
            && let Some(value) = rows
                .pop_if(|row| is_unlabelled_bare(row))
                .or_else(|| singles.pop_if(|single| is_unlabelled_bare(single)))
        {
            return self.take_numbered(value, index, place, ledger, settings);
        }

        let repeats = |single: &Value| {
            !single.label.is_empty() && self.singles.last().is_some_and(|last| last.label == single.label)
        };
        if settings.reads_counts() && self.held.is_none() && singles.first().is_some_and(repeats) {
            let draft = Draft::of_singles(std::mem::take(&mut self.singles), ledger, settings)?;
            self.deliver(draft.finish(Some(place), ledger, settings));
        }
        if rows.len() > 1 {
            let reason = Reason::Noted(Remark::SinglesNotRead { line: line_of(place) });
            singles.drain(..).for_each(|single| ledger.ignore(single.extent, reason.clone()));
        }
        self.singles.append(&mut singles);
        let is_headed = !above.0.is_empty() && !above.0.names_input();
        rows.into_iter().try_for_each(|row| self.hold(Draft::new(row, is_headed), ledger, settings))
    }

    /// Words are a title above the coins, and a remark after them; but among bare numbers they stand
    /// where a coin should.
    fn take_title(
        &mut self,
        title: Title,
        (above, above_line): (Label, u64),
        ledger: &mut Ledger,
        settings: &Settings,
    ) -> Result<()> {
        let line = line_of(title.extent.first);
        let column_end = self.held.as_ref().and_then(Draft::column_end);
        let lone_number = self
            .singles
            .last()
            .filter(|single| single.label.is_empty())
            .map(|single| line_of(single.extent.last));
        let follows_bare =
            lone_number.is_some() || self.held.as_ref().is_some_and(|draft| !draft.is_marked());
        let in_batch = settings.layout == Layout::Lines && (title.has_numbers || self.games > 0);
        if in_batch || (follows_bare && title.is_cell) || column_end.or(lone_number) == Some(line - 1) {
            return Err(title.error);
        }
        let is_heading = self.heading.0.names_input();
        let is_under_header = !above.is_empty() && above_line + 1 == line && !is_heading;
        let may_be_coin =
            follows_bare || (is_under_header && above.names_coins() && !self.heading.0.names_coins());
        if may_be_coin || (title.has_numbers && !is_heading) {
            ledger.note(title.extent.first, Remark::ReadAsTitle { line });
        }
        ledger.ignore(title.extent, Reason::Name);
        if self.held.is_none() && self.games == 0 && (title.has_numbers || self.title.is_none()) {
            self.title = Some(title.error.clone());
        }
        self.doubt = (title.is_cell || (is_under_header && title.has_numbers)).then_some(title);
        Ok(())
    }

    /// Lines numbered in order make one row, unless each holds a row of its own.
    fn take_numbered(
        &mut self,
        mut value: Value,
        index: Index,
        place: Place,
        ledger: &mut Ledger,
        settings: &Settings,
    ) -> Result<()> {
        if value.is_row() && !index.counts_values {
            value.label = Label::new(&index.number.to_string());
            return self.hold(Draft::new(value, true), ledger, settings);
        }
        self.lines_without_coins = 0;
        match self.held.as_mut().and_then(|draft| Some((draft.next_index()?, draft))) {
            // Markdown lets every item be numbered 1.
            Some((expected, draft))
                if index.number == expected || (index.number == 1 && !index.counts_values) =>
            {
                draft.append(value, ledger)
            }
            None if index.number <= 1 => self.hold(Draft::numbered(value, index.number), ledger, settings),
            found => Err(BadInput::IndexOutOfOrder {
                found: index.number,
                expected: found.map_or(1, |found| found.0),
            }
            .at(place)),
        }
    }

    fn hold(&mut self, mut draft: Draft, ledger: &mut Ledger, settings: &Settings) -> Result<()> {
        draft.singles = std::mem::take(&mut self.singles);
        if let Some(mut earlier) = self.held.take() {
            let is_circled = |draft: &Draft| matches!(draft.row.form, Form::Circled(_));
            if settings.from_arguments && earlier.row.is_list() && draft.row.is_list() {
                let extent = Extent { first: earlier.row.extent.first, last: draft.row.extent.last };
                let mut rows = earlier.row.into_rows(ledger)?;
                rows.append(&mut draft.row.into_rows(ledger)?);
                draft.row = Value { label: Label::default(), extent, form: Form::Rows(rows) };
                draft.singles.append(&mut earlier.singles);
            } else if earlier.is_marked() && (draft.is_marked() || draft.is_headed) {
                self.deliver(earlier.finish(Some(draft.start()), ledger, settings));
            } else if let Some(circled) = [&earlier, &draft].into_iter().find(|draft| is_circled(draft)) {
                return Err(BadInput::BracketedAmongPlain.at(circled.row.extent.first));
            } else {
                return Err(BadInput::OneRowOrTwo.at(draft.row.extent.first));
            }
        }
        (self.held, self.title) = (Some(draft), None);
        Ok(())
    }

    /// In the plain layout, every number joins the one row.
    fn append(&mut self, value: Value, ledger: &mut Ledger) -> Result<()> {
        if let Form::Text(error) = value.form {
            if ledger.is_open(value.extent) {
                return Err(error);
            }
            self.title = self.title.take().or(self.held.is_none().then_some(error));
            return Ok(());
        }
        (self.title, self.lines_without_coins) = (None, 0);
        self.held.get_or_insert_with(|| Draft::empty(value.extent.first)).append(value, ledger)
    }

    fn finish_game(&mut self, ledger: &mut Ledger, settings: &Settings) -> Result<()> {
        let mut singles = std::mem::take(&mut self.singles);
        let draft = match self.held.take() {
            Some(mut draft) => {
                draft.singles.append(&mut singles);
                draft
            }
            None if singles.is_empty() => return Ok(()),
            None => Draft::of_singles(singles, ledger, settings)?,
        };
        self.deliver(draft.finish(None, ledger, settings));
        Ok(())
    }

    fn deliver(&mut self, found: Result<Found>) {
        self.ready.push_back(found);
        self.games += 1;
        (self.title, self.lines_without_coins) = (None, 0);
    }
}

fn is_unlabelled_bare(value: &Value) -> bool {
    value.label.is_empty() && value.bare().is_some()
}
