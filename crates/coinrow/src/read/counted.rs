//! The counted layout: a count, then that many coins, over and over.

use super::reading::Found;
use super::row::Row;
use super::run::{Crossing, Run};
use super::tokens::{Token, Tokens};
use super::{Settings, bad_number, line_of};
use crate::message::{BadInput, CountCure, Place, Remark, Result};
use crate::number::{Amount, Flaw, Number};

pub(super) struct Counted<'a> {
    tokens: Tokens<'a>,
    /// Read ahead, so that the game before a closing 0 can say what that leaves unread.
    next_count: Result<Option<(u64, Place)>>,
}

impl<'a> Counted<'a> {
    pub fn new(mut tokens: Tokens<'a>) -> Self {
        Self { next_count: next_count(&mut tokens), tokens }
    }

    pub fn next_game(&mut self, settings: &Settings) -> Result<Option<Found>> {
        let Some((count @ 1.., place)) = self.next_count.clone()? else { return Ok(None) };
        let (tokens, mut notes) = (&mut self.tokens, Vec::new());
        let mut row = Row::new(settings.streaming());
        if let Some(first) = next_number(tokens)? {
            row = Run::read(tokens, settings, first, row, Crossing::Freely, count)?
                .into_row(false, &mut notes, settings)?;
        }
        if row.len() < count {
            next_number(tokens)?;
            let promised = Amount { units: count.into(), places: 0 };
            return Err(
                BadInput::WrongCount { promised, found: row.len(), cure: CountCure::NotCounted }.at(place)
            );
        }
        notes.append(&mut tokens.notes);
        self.next_count = next_count(tokens);
        if let Ok(Some((0, end))) = self.next_count
            && !matches!(next_number(tokens), Ok(None))
        {
            notes.push(Remark::AfterZeroCount { line: line_of(end) });
        }
        Ok(Some(Found { rows: vec![row], notes, place }))
    }
}

fn next_count(tokens: &mut Tokens) -> Result<Option<(u64, Place)>> {
    let Some((number, place)) = next_number(tokens)? else { return Ok(None) };
    let count = number.as_length().ok_or_else(|| BadInput::NotACount(number.amount()).at(place))?;
    Ok(Some((count, place)))
}

/// The next number, past any labels and brackets.
fn next_number(tokens: &mut Tokens) -> Result<Option<(Number, Place)>> {
    let mut unlabelled = None;
    loop {
        let lexeme = tokens.next()?;
        match lexeme.token {
            Token::Word(word) => {
                unlabelled = unlabelled.or_else(|| Some(bad_number(Flaw::NotANumber, &word, lexeme.place)))
            }
            Token::Junk(text, flaw) => return Err(bad_number(flaw, &text, lexeme.place)),
            Token::Assign => unlabelled = None,
            Token::Number(number) => return unlabelled.map_or(Ok(Some((number, lexeme.place))), Err),
            Token::End => return unlabelled.map_or(Ok(None), Err),
            _ => {}
        }
    }
}
