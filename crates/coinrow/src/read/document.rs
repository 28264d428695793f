//! Lines to games, in the layouts `auto`, `plain` and `lines`.

use std::collections::VecDeque;
use std::mem::{replace, take};

use super::draft::Draft;
use super::line::{self, Line};
use super::parser::Parser;
use super::reading::Reading;
use super::scan::{Index, Token};
use super::sections::{self, Before};
use super::titles::{Earlier, Title, Titles};
use super::tokens::Tokens;
use super::value::{Form, Singles, Value};
use super::vocabulary::Label;
use super::{Layout, MAX_ROWS};
use crate::message::{BadInput, Limit, Place, Remark, Result};

#[derive(Default)]
pub(super) struct Document {
    ready: VecDeque<Result<Reading>>,
    /// The latest row, held back until the next line shows that it is complete.
    held: Option<Draft>,
    /// Single numbers and text, for the next row.
    singles: Singles,
    titles: Titles,
    /// The words that ended the last line, and that line's number.
    above: (Label, u64),
    is_example: bool,
    lines_without_coins: usize,
    has_games: bool,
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
            let mut parser = Parser::new(tokens);
            let error = match (self.read_line(&mut parser), self.ready.len()) {
                (Err(error), _) => error,
                (_, 0) if is_owed_answer => BadInput::NoCoins.at(start),
                (_, 2..) if is_owed_answer => BadInput::SeveralGames.at(start),
                _ => continue,
            };
            let starts_game = parser.is_marked;
            if tokens.settings.outlives_bad_lines() {
                *self = Self { bad_line: Some(start.line()), ..Self::default() };
                return Err(error);
            }
            // In a batch, the game before a bad one keeps its result.
            let is_batch =
                tokens.settings.layout == Layout::Auto && !tokens.settings.from_arguments && starts_game;
            if let Some(draft) =
                self.held.take_if(|draft| is_batch && draft.row.is_marked() && draft.row.end < start)
            {
                self.ready.push_back(draft.finish(self.singles.start().or(Some(start)), tokens));
            }
            self.ready.push_back(Err(error));
            self.ended = true;
        }
        self.ready.pop_front().transpose()
    }

    fn read_line(&mut self, parser: &mut Parser) -> Result<()> {
        let (layout, next) = (parser.tokens.settings.layout, parser.tokens.peek()?);
        let (start, is_blank) = (next.place, matches!(next.token, Token::Break));
        if matches!(next.token, Token::End) {
            self.ended = true;
            self.finish_game(None, parser.tokens)?;
            return self.titles.error.take().map_or(Ok(()), Err);
        }
        self.lines_without_coins += usize::from(!is_blank);
        if self.lines_without_coins > MAX_ROWS {
            let limit = Limit::LinesWithoutCoins { most: MAX_ROWS as u64 };
            return Err(self.titles.error.take().unwrap_or(limit.at(start)));
        }
        parser.keeps_coins = layout == Layout::Plain
            && self.held.as_ref().is_some_and(|draft| draft.row.rows[0].coins.is_long());
        let mut line = line::read(parser, self.held.is_some() || !self.singles.0.is_empty())?;
        let (heading, tokens) = (line.heading.take(), &mut *parser.tokens);
        if !is_blank {
            self.take_line(line, start, tokens)?;
        }
        let ends_example =
            heading.map(|heading| sections::pass(tokens, heading, self.before())).transpose()?;
        let ends_game = layout == Layout::Lines || (layout == Layout::Auto && ends_example == Some(true));
        if ends_game { self.finish_game(None, tokens) } else { Ok(()) }
    }

    fn before(&self) -> Before {
        match &self.held {
            _ if self.is_example => Before::Example,
            Some(Draft { row, .. }) if row.is_marked() || row.form == Form::Counted => Before::Closed,
            None if self.singles.bare().is_none() => Before::Closed,
            _ => Before::Open,
        }
    }

    fn take_line(&mut self, mut line: Line, start: Place, tokens: &mut Tokens) -> Result<()> {
        self.is_example |= line.starts_example || line.last_words.names_input();
        let above = replace(&mut self.above, (line.last_words, start.line()));
        if let Some(text) = line.title {
            let row = self.held.as_ref().map(|draft| &draft.row);
            let earlier = Earlier {
                bare: self.singles.bare().or(row.filter(|row| !row.is_marked())),
                has_row: row.is_some(),
                has_games: self.has_games,
                header: (above.1 + 1 == text.start.line()).then_some(above.0),
            };
            let title = Title { text, words: self.above.0.clone() };
            return self.titles.take(title, earlier, tokens);
        }
        // A record without its value, as in `coin:` among lines such as `coin: 5`.
        let Some(first) = line.values.first() else {
            if !self.above.0.is_empty() && self.singles.0.contains_key(&self.above.0) {
                tokens.ledger.note(start, Remark::EmptyCellSkipped);
            }
            return Ok(());
        };
        if !first.is_row() && first.is_marked() && first.label == above.0 {
            tokens.ledger.note(Place::Text { line: above.1, column: 1 }, Remark::EmptyCellSkipped);
        }
        self.titles.check_above(first, start)?;
        let is_bare = !first.is_marked();
        match (tokens.settings.layout, line.index.filter(|_| is_bare && line.values.len() == 1)) {
            (Layout::Plain, _) => {
                line.values.into_iter().try_for_each(|value| self.take_plain(value, tokens))
            }
            (Layout::Auto, Some(index)) => self.take_numbered(line.values.remove(0), index, tokens),
            _ => self.take_values(line.values, start, above.0, tokens),
        }
    }

    fn take_values(
        &mut self,
        values: Vec<Value>,
        start: Place,
        above: Label,
        tokens: &mut Tokens,
    ) -> Result<()> {
        let (rows, mut singles): (Vec<_>, Vec<_>) = values.into_iter().partition(Value::is_row);
        let games = line::games(rows, tokens)?;
        if let Some(single) = singles.first_mut() {
            if single.label.is_empty() && above.names_count() {
                single.label = above.clone();
            }
            // In `last-coin`, a label that comes again starts another game.
            let repeats = single.is_marked() && self.singles.0.contains_key(&single.label);
            if repeats && tokens.settings.reads_counts() && self.held.is_none() {
                self.finish_game(Some(start), tokens)?;
            }
        }
        for single in singles {
            match &games[..] {
                [game] if single.len() > 0 && (game.start..game.end).contains(&single.start) => {
                    return Err(BadInput::CoinBesideRow.at(single.start));
                }
                [] | [_] => self.singles.add(single, &mut tokens.ledger),
                _ => tokens.ledger.ignore(single.start, Remark::SinglesNotRead),
            }
        }
        games.into_iter().try_for_each(|row| self.hold(row, &above, tokens))
    }

    /// Lines numbered in order make one row, unless each holds a row of its own.
    fn take_numbered(
        &mut self,
        value: Value,
        Index { number, counts_values }: Index,
        tokens: &mut Tokens,
    ) -> Result<()> {
        let index = Label::new(&number.to_string());
        if value.is_row() && !counts_values {
            return self.hold(Value { label: index, ..value }, &Label::default(), tokens);
        }
        let expected = match &mut self.held {
            Some(Draft { row: row @ Value { form: Form::Numbered(_), .. }, .. }) => {
                let expected = row.len() + u64::from(row.form == Form::Numbered(1));
                // Markdown lets every item be numbered 1.
                if number == expected || (number == 1 && !counts_values) {
                    row.append(value, &mut tokens.ledger);
                    self.lines_without_coins = 0;
                    return Ok(());
                }
                expected
            }
            _ if number <= 1 => {
                return self.hold(Value { form: Form::Numbered(number), ..value }, &index, tokens);
            }
            _ => 1,
        };
        Err(BadInput::IndexOutOfOrder { found: number, expected }.at(value.start))
    }

    /// Every number joins the one row.
    fn take_plain(&mut self, mut value: Value, tokens: &mut Tokens) -> Result<()> {
        if value.form == Form::Field && !(value.label.names_coins() && tokens.ledger.is_open(value.start)) {
            tokens.ledger.ignore(value.start, Remark::LabelledNotRead(value.label.0));
            self.titles.error = self.titles.error.take().or(value.flaw.filter(|_| self.held.is_none()));
            return Ok(());
        }
        value.check()?;
        let is_cell = !value.is_marked() && value.len() == 1;
        let (form, start) = (if is_cell { Form::Column } else { value.form }, value.start);
        let empty = Value { label: take(&mut value.label), ..Value::new(form, start, Default::default()) };
        let draft =
            self.held.take().map_or_else(|| Draft::new(empty, Vec::new(), &Label::default(), tokens), Ok)?;
        let row = &mut self.held.insert(draft).row;
        row.append(value, &mut tokens.ledger);
        (row.form, row.label, self.titles.error, self.lines_without_coins) =
            (form, Label::default(), None, 0);
        row.check()
    }

    fn hold(&mut self, row: Value, above: &Label, tokens: &mut Tokens) -> Result<()> {
        if let Some(earlier) = &mut self.held
            && tokens.settings.from_arguments
            && earlier.row.is_marked()
            && row.is_list()
        {
            earlier.row.add_rows(row, &mut tokens.ledger);
            return Ok(());
        }
        match self.held.take() {
            None => {}
            Some(earlier) if earlier.row.is_marked() && (row.is_marked() || above.names_row()) => {
                let next = self.singles.start().map_or(row.start, |single| single.min(row.start));
                self.deliver(earlier.finish(Some(next), tokens)?);
            }
            Some(earlier) => {
                let circled = [&earlier.row, &row].into_iter().find(|row| row.form == Form::Circled);
                return Err(circled.map_or(BadInput::OneRowOrTwo.at(row.start), |circled| {
                    BadInput::BracketedAmongPlain.at(circled.start)
                }));
            }
        }
        (self.held, self.titles.error) = (Some(Draft::new(row, self.singles.take(), above, tokens)?), None);
        Ok(())
    }

    fn finish_game(&mut self, next: Option<Place>, tokens: &mut Tokens) -> Result<()> {
        let mut draft = match self.held.take() {
            Some(draft) => draft,
            None if self.singles.0.is_empty() => return Ok(()),
            None => Draft::of_singles(self.singles.take(), tokens)?,
        };
        draft.singles.append(&mut self.singles.take());
        self.deliver(draft.finish(next, tokens)?);
        Ok(())
    }

    fn deliver(&mut self, reading: Reading) {
        self.ready.push_back(Ok(reading));
        (self.has_games, self.titles.error, self.lines_without_coins) = (true, None, 0);
    }
}
