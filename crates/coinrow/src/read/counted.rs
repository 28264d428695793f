//! The layouts in which counts say where games end: `counted`, and `cases`, which starts with the
//! number of games.

use std::collections::VecDeque;

use super::ledger::Reason;
use super::reading::Reading;
use super::row::Row;
use super::run::{self, Crossing};
use super::scan::Token;
use super::sections::{self, Before};
use super::tokens::Tokens;
use super::value::{Form, Value};
use super::vocabulary::Label;
use super::{Layout, bad_number};
use crate::message::{BadInput, Place, Remark, Result};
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
            self.read_row(&mut coins, length(number, place, tokens)?, tokens)?;
        }
        // A row that starts on its count's line and goes on below is of both styles.
        self.count_styles[0] |= coins.end.line() > place.line();
        (self.games, self.last_line) = (self.games + 1, coins.end.line());
        let next = self.look_past_game(coins.end, tokens);
        Reading::new(coins, next, tokens).map(Some)
    }

    fn read_promise(&mut self, tokens: &mut Tokens) -> Result<()> {
        let Some((number, place)) = self.take(tokens)? else { return Ok(()) };
        let games = length(number, place, tokens)?;
        (self.promise, self.last_line) = (Some((games, place)), place.line());
        while tokens.settings.reads_counts()
            && self.ahead.len() as u64 <= games
            && let Some(next) = self.next_number(tokens, true)?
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
                return Err(BadInput::WrongCount { promised, found, is_labelled: true }.at(coins.start));
            };
            self.count_styles[usize::from(first.1.line() == coins.start.line())] |= coins.len() == 0;
            let run =
                run::read(tokens, first, Row::new(tokens.settings.streaming()), Crossing::Freely, most)?;
            coins.append(run, &mut tokens.ledger);
            coins.check()?;
            has_run = most > 1;
        }
        Ok(())
    }

    /// Where the next game starts. In `counted` a 0 ends the input, and this game says what that
    /// leaves unread.
    fn look_past_game(&mut self, end: Place, tokens: &mut Tokens) -> Option<Place> {
        let next = self.take(tokens).transpose()?;
        self.ahead.push_front(next.clone());
        let Ok((count, place)) = next else { return Some(end.just_after()) };
        if self.promise.is_some() || count.units != 0 {
            return Some(place);
        }
        tokens.ledger.ignore(place, Reason::Count);
        if !matches!(self.next_number(tokens, false), Ok(None)) {
            self.is_forced = true;
            tokens.ledger.note(place, Remark::AfterZeroCount);
        }
        Some(place.just_after())
    }

    fn take(&mut self, tokens: &mut Tokens) -> Result<Option<(Number, Place)>> {
        self.ahead.pop_front().map_or_else(|| self.next_number(tokens, self.games > 0), |next| next.map(Some))
    }

    /// The next number, past any labels, brackets and headings, and titles above the first number.
    fn next_number(&self, tokens: &mut Tokens, after_coins: bool) -> Result<Option<(Number, Place)>> {
        loop {
            let lexeme = tokens.next()?;
            match lexeme.token {
                Token::Number(number) => return Ok(Some((number, lexeme.place))),
                Token::End => return Ok(None),
                Token::Junk(text, flaw) => return Err(bad_number(flaw, &text, lexeme.place)),
                Token::Index(_) => tokens.ledger.ignore(lexeme.place, Remark::ReadAsIndex),
                Token::Word(word) => match sections::heading(tokens, &word, lexeme.place, true)? {
                    Some(heading) if after_coins => drop(sections::pass(tokens, heading, Before::Closed)?),
                    _ => self.pass_words(&word, lexeme.place, tokens)?,
                },
                _ => {}
            }
        }
    }

    /// Words must turn out to be a label, a heading or a title.
    fn pass_words(&self, first: &str, start: Place, tokens: &mut Tokens) -> Result<()> {
        let is_heading = first.eq_ignore_ascii_case("sample") || Label::new(first).names_input();
        let reason = loop {
            let lexeme = tokens.next()?;
            tokens.ledger.join(start, lexeme.place);
            match lexeme.token {
                Token::Assign => break Reason::Name,
                Token::Break if is_heading => break Reason::Name,
                Token::Break if self.last_line == 0 => break Remark::ReadAsTitle.into(),
                Token::Break | Token::End => return Err(bad_number(Flaw::NotANumber, first, start)),
                _ => {}
            }
        };
        tokens.ledger.ignore(start, reason);
        Ok(())
    }
}

fn length(count: Number, place: Place, tokens: &mut Tokens) -> Result<u64> {
    tokens.ledger.ignore(place, Reason::Count);
    count.as_length().ok_or_else(|| BadInput::NotACount(count.amount()).at(place))
}
