//! The layouts in which counts say where games end: `counted`, and `cases`, which starts with the
//! number of games.

use std::collections::VecDeque;

use super::reading::Reading;
use super::row::Row;
use super::run::{self, Crossing};
use super::scan::Token;
use super::tokens::Tokens;
use super::value::{Form, Value};
use super::vocabulary::{Label, Section};
use super::{Layout, bad_number};
use crate::message::{BadInput, Note, Place, Remark, Result};
use crate::number::{Amount, Flaw, Number};

#[derive(Default)]
pub(super) struct Counted {
    /// Numbers that were read ahead, or an error that was met there.
    ahead: VecDeque<Result<(Number, Place)>>,
    /// In `cases`: how many games were promised, and where.
    promise: Option<(u64, Place)>,
    /// In `last-coin`: whether each game is one number.
    are_lone_counts: bool,
    games: u64,
    /// The line of the last number that was used, or 0.
    last_line: u64,
    /// Whether the lines disagree with the counts, or something was left unread. Such a layout is
    /// never picked or advised.
    pub is_forced: bool,
    /// Whether some count stood alone on its line, and whether some did not.
    pub count_styles: [bool; 2],
}

impl Counted {
    pub fn next_game(&mut self, tokens: &mut Tokens) -> Result<Option<Reading>> {
        if tokens.settings.layout == Layout::Cases && self.promise.is_none() {
            self.read_promise(tokens)?;
        }
        let amount = |games: u64| Amount { units: games.into(), places: 0 };
        let (number, place) = match (self.take(tokens)?, self.promise) {
            (Some((_, place)), Some((games, _))) if games == self.games => {
                return Err(BadInput::AfterLastGame(amount(games)).at(place));
            }
            (None, Some((games, place))) if games != self.games => {
                return Err(BadInput::TooFewGames { promised: amount(games), found: self.games }.at(place));
            }
            (Some(next), promise) if promise.is_some() || next.0.units != 0 => next,
            _ => return Ok(None),
        };
        self.is_forced |= self.last_line == place.line() && (self.promise.is_none() || self.games == 0);
        self.last_line = place.line();
        let mut coins = Value::new(Form::Counted, place, Row::new(tokens.settings.streaming()));
        if self.are_lone_counts {
            coins.rows[0].push(number, place)?;
        } else {
            self.read_row(&mut coins, length(number, place)?, tokens)?;
        }
        // A row that starts on its count's line and goes on below is of both styles.
        self.count_styles[0] |= coins.end.line() > place.line();
        (self.games, self.last_line) = (self.games + 1, coins.end.line());
        let notes = Vec::from_iter(self.look_past_game(tokens));
        Reading::new(coins, notes, tokens).map(Some)
    }

    fn read_promise(&mut self, tokens: &mut Tokens) -> Result<()> {
        let Some((number, place)) = self.take(tokens)? else { return Ok(()) };
        let games = length(number, place)?;
        (self.promise, self.last_line) = (Some((games, place)), place.line());
        while tokens.settings.reads_counts()
            && self.ahead.len() as u64 <= games
            && let Some(next) = self.next_number(tokens)?
        {
            self.ahead.push_back(Ok(next));
        }
        self.are_lone_counts = tokens.settings.reads_counts() && self.ahead.len() as u64 <= games;
        Ok(())
    }

    fn read_row(&mut self, coins: &mut Value, wanted: u64, tokens: &mut Tokens) -> Result<()> {
        let mut has_run = false;
        while coins.len() < wanted {
            // The row is one run, after any numbers that were read ahead.
            let most = if self.ahead.is_empty() { wanted - coins.len() } else { 1 };
            let Some(first) = self.take(tokens)?.filter(|_| !has_run) else {
                let (promised, found) = (Amount { units: wanted.into(), places: 0 }, coins.len());
                return Err(BadInput::WrongCount { promised, found }.at(coins.start));
            };
            self.count_styles[usize::from(first.1.line() == coins.start.line())] |= coins.len() == 0;
            let run =
                run::read(tokens, first, Row::new(tokens.settings.streaming()), Crossing::Freely, most)?;
            coins.append(run);
            coins.check()?;
            has_run = most > 1;
        }
        Ok(())
    }

    /// In `counted` a 0 ends the input, and this game says if that leaves anything unread.
    fn look_past_game(&mut self, tokens: &mut Tokens) -> Option<Note> {
        let next = self.take(tokens).transpose()?;
        self.ahead.push_front(next.clone());
        let (_, place) = next.ok().filter(|(count, _)| self.promise.is_none() && count.units == 0)?;
        let has_more = !matches!(self.next_number(tokens), Ok(None));
        self.is_forced |= has_more;
        has_more.then_some(Note { remark: Remark::AfterZeroCount, place: Some(place) })
    }

    fn take(&mut self, tokens: &mut Tokens) -> Result<Option<(Number, Place)>> {
        self.ahead.pop_front().map_or_else(|| self.next_number(tokens), |next| next.map(Some))
    }

    /// The next number, past any labels, brackets and headings, and titles above the first number.
    fn next_number(&self, tokens: &mut Tokens) -> Result<Option<(Number, Place)>> {
        loop {
            let lexeme = tokens.next()?;
            match lexeme.token {
                Token::Number(number) => return Ok(Some((number, lexeme.place))),
                Token::End => return Ok(None),
                Token::Junk(text, flaw) => return Err(bad_number(flaw, &text, lexeme.place)),
                Token::Marker(_) => return Err(BadInput::LoneMarker.at(lexeme.place)),
                Token::Heading(Section::Output) => pass_output(tokens)?,
                Token::Word(word) => self.pass_words(&word, lexeme.place, tokens)?,
                _ => {}
            }
        }
    }

    /// Words must turn out to be a label or a title.
    fn pass_words(&self, first: &str, start: Place, tokens: &mut Tokens) -> Result<()> {
        loop {
            match tokens.next()?.token {
                Token::Assign if Label::new(first).section() == Some(Section::Output) => {
                    return pass_output(tokens);
                }
                Token::Assign => return Ok(()),
                Token::Break if self.last_line == 0 => return Ok(()),
                Token::Break | Token::End => return Err(bad_number(Flaw::NotANumber, first, start)),
                _ => {}
            }
        }
    }
}

fn pass_output(tokens: &mut Tokens) -> Result<()> {
    tokens.pass_line()?;
    tokens.pass_to_next_example()
}

fn length(count: Number, place: Place) -> Result<u64> {
    count.as_length().ok_or_else(|| BadInput::NotACount(count.amount()).at(place))
}
