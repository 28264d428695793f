//! Lines of words. They are a title above the coins, and a remark after them; but among bare numbers
//! they stand where a coin should.

use super::Layout;
use super::ledger::Reason;
use super::phrase::Stray;
use super::tokens::Tokens;
use super::value::{Form, Value};
use super::vocabulary::Label;
use crate::message::{Error, Place, Remark, Result};

/// A line in which nothing is a coin.
pub(super) struct Title {
    pub text: Stray,
    /// The words that end it.
    pub words: Label,
}

/// What came before a title.
pub(super) struct Earlier<'a> {
    /// Numbers that nothing has closed.
    pub bare: Option<&'a Value>,
    pub has_row: bool,
    pub has_games: bool,
    /// The words that end the line just above.
    pub header: Option<Label>,
}

#[derive(Default)]
pub(super) struct Titles {
    /// The error to give if no coins follow.
    pub error: Option<Error>,
    /// The last title, if it would be a damaged first cell should bare numbers follow.
    doubt: Option<Stray>,
}

impl Titles {
    pub fn take(&mut self, title: Title, earlier: Earlier, tokens: &mut Tokens) -> Result<()> {
        let (Title { mut text, words }, Tokens { settings, ledger, .. }) = (title, tokens);
        let has_digits = ledger.is_open(text.start);
        text.may_be_coin &= has_digits;

        let is_cell_above = |cells: &Value| {
            let is_column = matches!(cells.form, Form::Column | Form::Numbered(_)) || !cells.is_row();
            is_column && cells.end.line() + 1 == text.start.line()
        };
        let is_by_lines = settings.layout == Layout::Lines;
        let is_among_coins = (is_by_lines && earlier.has_games) || earlier.bare.is_some_and(is_cell_above);
        let is_bad_game = is_by_lines && (text.may_be_coin || settings.keeps_going);
        let is_bad_cell = earlier.bare.is_some() && text.is_cell;
        if is_bad_game || is_bad_cell || is_among_coins {
            return Err(text.error);
        }

        let header = earlier.header.filter(|header| !header.is_empty() && !words.names_input());
        let may_be_first_coin = header.as_ref().is_some_and(Label::names_coins) && !words.names_coins();
        let follows_coins = earlier.bare.is_some();
        if follows_coins || may_be_first_coin || text.is_cell || (has_digits && !words.names_input()) {
            ledger.note(text.start, Remark::ReadAsTitle);
        }
        ledger.ignore(text.start, Reason::Name);
        if !earlier.has_row && !earlier.has_games && (has_digits || self.error.is_none()) {
            self.error = Some(text.error.clone());
        }
        self.doubt = Some(text).filter(|text| text.is_cell || (header.is_some() && text.may_be_coin));
        Ok(())
    }

    /// Refuses the last title after all, if these numbers, in the line at `start`, show it to be a cell.
    pub fn check_above(&mut self, numbers: &Value, start: Place) -> Result<()> {
        let Some(doubt) = self.doubt.take().filter(|_| !numbers.is_marked()) else { return Ok(()) };
        let is_column = numbers.form == Form::Column;
        let tops_column = is_column && doubt.start.line() + 1 == start.line();
        let is_like_cells = doubt.is_cell && (is_column || numbers.len() == 1 || doubt.may_be_coin);
        if tops_column || is_like_cells { Err(doubt.error) } else { Ok(()) }
    }
}
