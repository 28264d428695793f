//! The layouts in which counts say where games end: `counted`, and `cases`, which starts with the
//! number of games.

use std::collections::VecDeque;

use super::ledger::{Extent, Reason};
use super::reading::Found;
use super::row::Row;
use super::run::{Crossing, Run};
use super::sections::{self, Before};
use super::tokens::{Token, Tokens};
use super::vocabulary::Label;
use super::{Layout, bad_number, line_of};
use crate::message::{BadInput, Error, Place, Remark, Result};
use crate::number::{Flaw, Number};

#[derive(Default)]
pub(super) struct Counted {
    /// Numbers that were read ahead.
    ahead: VecDeque<(Number, Place)>,
    /// An error that was met in reading ahead, for after the game before it.
    deferred: Option<Error>,
    /// In `cases`: how many games were promised, and where.
    promise: Option<(Number, Place)>,
    /// In `last-coin`: whether each game is one number.
    are_lone_counts: bool,
    games: u64,
    /// Where the last number that was used starts.
    last: Option<Place>,
    /// Whether the lines disagree with the counts, or something was left unread. Such a layout is
    /// never picked or advised.
    pub is_forced: bool,
    /// Whether some count stood alone on its line, and whether some did not.
    count_styles: [bool; 2],
}

impl Counted {
    pub fn next_game(&mut self, tokens: &mut Tokens) -> Result<Option<Found>> {
        if tokens.settings.layout == Layout::Cases && self.promise.is_none() {
            self.read_promise(tokens)?;
        }
        let next = self.take(tokens)?;
        let promised = self.promise.and_then(|promise| promise.0.as_length());
        let (number, place) = match (next, self.promise) {
            (Some((_, place)), Some((games, _))) if promised == Some(self.games) => {
                return Err(BadInput::AfterLastGame(games.amount()).at(place));
            }
            (None, Some((games, place))) if promised != Some(self.games) => {
                return Err(BadInput::TooFewGames { promised: games.amount(), found: self.games }.at(place));
            }
            (Some((count, _)), None) if count.units == 0 => return Ok(None),
            (Some(next), _) => next,
            (None, _) => return Ok(None),
        };
        self.is_forced |= self.last.replace(place).map(line_of) == Some(line_of(place))
            && (self.promise.is_none() || self.games == 0);
        let mut row = Row::new(tokens.settings.streaming());
        if self.are_lone_counts {
            row.push(number, place)?;
            tokens.ledger.settle_as_coins(place, 0)?;
        } else {
            tokens.ledger.ignore(place, Reason::Count);
            row = self.read_row(row, number, place, tokens)?;
        }
        self.games += 1;
        let next = self.look_past_game(tokens);
        Ok(Some(Found { notes: tokens.ledger.close(place, row.len(), next)?, rows: vec![row], place }))
    }

    /// Whether every game is laid out alike.
    pub fn is_even(&self) -> bool {
        self.count_styles != [true; 2]
    }

    fn read_promise(&mut self, tokens: &mut Tokens) -> Result<()> {
        let Some((number, place)) = self.take(tokens)? else { return Ok(()) };
        let games = number.as_length().ok_or_else(|| BadInput::NotACount(number.amount()).at(place))?;
        tokens.ledger.ignore(place, Reason::Count);
        (self.promise, self.last) = (Some((number, place)), Some(place));
        if tokens.settings.reads_counts() {
            while self.ahead.len() as u64 <= games
                && let Some(next) = self.next_number(tokens, true)?
            {
                self.ahead.push_back(next);
            }
            self.are_lone_counts = self.ahead.len() as u64 <= games;
        }
        Ok(())
    }

    fn read_row(&mut self, mut row: Row, count: Number, place: Place, tokens: &mut Tokens) -> Result<Row> {
        let wanted = count.as_length().ok_or_else(|| BadInput::NotACount(count.amount()).at(place))?;
        while row.len() < wanted
            && let Some((number, place)) = self.ahead.pop_front()
        {
            row.push(number, place)?;
            tokens.ledger.settle_as_coins(place, 0)?;
            self.last = Some(place);
        }
        if row.len() < wanted
            && let Some(first) = self.take(tokens)?
        {
            self.count_styles[usize::from(line_of(first.1) == line_of(place))] = true;
            let run = Run::read(tokens, first, row, Crossing::Freely, wanted)?;

            tokens.ledger.settle_as_coins(run.extent, 0)?;
            (row, self.last) = (run.row, Some(run.extent.last));
        }
        if row.len() < wanted {
            // Whatever stopped the row says more than its count.
            self.take(tokens)?;
            return Err(BadInput::WrongCount {
                promised: count.amount(),
                found: row.len(),
                is_labelled: true,
            }
            .at(place));
        }
        Ok(row)
    }

    /// Where the next game starts. In `counted` a 0 ends the input, and this game says what that
    /// leaves unread.
    fn look_past_game(&mut self, tokens: &mut Tokens) -> Option<Place> {
        let (count, place) = match self.take(tokens) {
            Ok(next) => next?,
            Err(error) => {
                self.deferred = Some(error);
                let Place::Text { line, column } = self.last? else { return None };
                return Some(Place::Text { line, column: column + 1 });
            }
        };
        self.ahead.push_front((count, place));
        if self.promise.is_some() || count.units != 0 {
            return Some(place);
        }
        tokens.ledger.ignore(place, Reason::Count);
        if !matches!(self.next_number(tokens, false), Ok(None)) {
            self.is_forced = true;
            tokens.ledger.note(place, Remark::AfterZeroCount);
            tokens.ledger.ignore(Extent { first: place, last: tokens.cursor.place() }, Reason::Answer);
        }
        None
    }

    fn take(&mut self, tokens: &mut Tokens) -> Result<Option<(Number, Place)>> {
        if let Some(error) = self.deferred.take() {
            return Err(error);
        }
        self.ahead.pop_front().map_or_else(|| self.next_number(tokens, self.games > 0), |next| Ok(Some(next)))
    }

    /// The next number, past any labels, brackets and headings, and titles above the first number.
    fn next_number(&self, tokens: &mut Tokens, after_coins: bool) -> Result<Option<(Number, Place)>> {
        // The first word of a line's words, which must turn out to be a label or a title.
        let mut words: Option<(String, Place)> = None;
        loop {
            let lexeme = tokens.next()?;
            let Some((word, start)) = &words else {
                match lexeme.token {
                    Token::Number(number) => return Ok(Some((number, lexeme.place))),
                    Token::End => return Ok(None),
                    Token::Junk(text, flaw) => return Err(bad_number(flaw, &text, lexeme.place)),

                    Token::Word(word) => {
                        match sections::heading(tokens, &word, lexeme.place, true).filter(|_| after_coins) {
                            Some(heading) => drop(sections::pass(tokens, heading, Before::Closed)?),
                            None => words = Some((word, lexeme.place)),
                        }
                    }
                    _ => {}
                }
                continue;
            };
            let extent = Extent { first: *start, last: lexeme.place };
            let is_heading = word.eq_ignore_ascii_case("sample") || Label::new(word).names_input();
            let reason = match lexeme.token {
                Token::Assign => Reason::Name,
                Token::Break if is_heading => Reason::Name,
                Token::Break if self.last.is_none() => Remark::ReadAsTitle.into(),
                Token::Break | Token::End => return Err(bad_number(Flaw::NotANumber, word, *start)),
                _ => continue,
            };
            tokens.ledger.ignore(extent, reason);
            words = None;
        }
    }
}
