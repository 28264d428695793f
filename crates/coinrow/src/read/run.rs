//! A run: numbers with nothing but separators between them, and how they were laid out.

use super::Layout;
use super::commas::Commas;
use super::ledger::Ledger;
use super::row::Row;
use super::scan::{AND, Token};
use super::tokens::{Lexeme, Spacing, Tokens};
use super::value::{Form, Value};
use crate::kernel::{Gaps, Spaced};
use crate::message::{BadInput, Place, Remark, Result};
use crate::number::{Mark, Number};
use crate::stream::Lane;

/// Which line breaks a run goes on over.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Crossing {
    Never,
    AfterComma,
    /// All, and their pattern matters.
    Lines,
    /// All, as in brackets.
    Freely,
}

/// What lies between two numbers.
#[derive(Default)]
pub(super) struct Gap {
    pub separator: Option<char>,
    /// A separator with no number since the last one.
    doubled: Option<Place>,
    pub breaks_line: bool,
    separator_starts_line: bool,
    /// Just before the second number.
    pub spacing: Spacing,
}

struct Run {
    value: Value,
    crossing: Crossing,
    /// The first number, if it could count the rest.
    count: Option<u64>,
    second_line: Option<Place>,
    has_empty_cell: bool,
}

/// Reads on from `first`, which was just taken, until the row has `most` numbers.
pub(super) fn read(
    tokens: &mut Tokens,
    (first, start): (Number, Place),
    mut row: Row,
    crossing: Crossing,
    mut most: u64,
) -> Result<Value> {
    row.push(first, start)?;
    let count = first.as_length().filter(|_| tokens.settings.layout == Layout::Auto);
    let value = Value::new(Form::Line, start, row);
    let mut run = Run { value, crossing, count, second_line: None, has_empty_cell: false };
    let mut commas = Commas::new(first, start, tokens)?;
    let mut numbers = 0;
    while run.value.len() < most
        && let Some((gap, number, place)) = Gap::read(tokens, crossing)?
    {
        numbers += tokens.ledger.withdraw(place);
        run.weigh(&gap, place, &mut tokens.ledger);
        commas.weigh(&gap, number, place, &mut run.value, tokens)?;
        run.value.rows[0].push(number, place)?;
        // One too many stops the run, so that a pipe can still be read again.
        most = count.filter(|_| run.value.form == Form::Counted).map_or(most, |count| count + 2);

        let (len, settings) = (run.value.len(), &tokens.settings);
        if let Some(block) = settings.lane_block(len)
            && let Some(gaps) = run.plain_gaps(&gap, tokens).and_then(|gaps| commas.plain_gaps(gaps))
        {
            let lane = Lane { gaps, most, threads: settings.threads, reads_counts: settings.reads_counts() };
            tokens.cursor.skim(lane, block, &mut run.value.rows[0].coins)?;
            numbers += run.value.len() - len;
        }
        run.value.end = tokens.cursor.place();
    }
    commas.finish(&mut run.value, crossing == Crossing::Freely, &mut tokens.ledger);
    if run.value.form == Form::Counted {
        run.take_count(first, &mut tokens.ledger)?;
    } else {
        run.value.may_be_counted = count == Some(run.value.len() - 1);
    }
    tokens.ledger.add(start, numbers);
    Ok(run.value)
}

impl Run {
    /// Takes in what a gap shows of the layout.
    fn weigh(&mut self, gap: &Gap, place: Place, ledger: &mut Ledger) {
        let Self { value, crossing, .. } = self;
        let (after_comma, is_free) = (gap.separator == Some(','), *crossing == Crossing::Freely);
        let starts_line = gap.breaks_line && !after_comma && !is_free;
        self.second_line = self.second_line.or(starts_line.then_some(place));
        value.form = match (value.form, self.second_line) {
            (Form::Line, Some(_)) if value.len() == 1 => Form::Column,
            (Form::Column, _) if starts_line => Form::Column,
            (Form::Column | Form::Counted, _) if self.count.is_some() => Form::Counted,
            (_, second_line) => second_line.map_or(Form::Line, Form::Wrapped),
        };
        if value.len() == 1 {
            value.separator =
                gap.separator.or((gap.spacing >= Spacing::Tab && !gap.breaks_line).then_some('\t'));
        }
        if let (Some(separator), Some(doubled)) = (gap.separator, gap.doubled)
            && (!gap.breaks_line || is_free && after_comma)
        {
            value.flaw.get_or_insert_with(|| BadInput::MissingCoin { separator }.at(doubled));
        }
        let has_empty_cell = match gap.separator {
            Some(_) => gap.separator_starts_line && after_comma && !is_free,
            None => gap.spacing == Spacing::TwoTabs && !gap.breaks_line,
        };
        if has_empty_cell && !std::mem::replace(&mut self.has_empty_cell, true) {
            ledger.note(place, Remark::EmptyCellSkipped);
        }
    }

    /// A number alone above lines of several is their count, and must fit.
    fn take_count(&mut self, count: Number, ledger: &mut Ledger) -> Result<()> {
        self.value.check()?;
        let (promised, found, place) = (count.amount(), self.value.len() - 1, self.value.start);
        if Some(found) > self.count {
            return Err(BadInput::MoreThanPromised(promised).at(place));
        }
        // Whatever stopped a short row says more than its count, so this error waits.
        let is_short = Some(found) < self.count;
        self.value.flaw =
            is_short.then(|| BadInput::WrongCount { promised, found, is_labelled: false }.at(place));
        self.value.rows[0].coins.remove_first();
        ledger.ignore(place, Remark::ReadAsCount(promised));
        Ok(())
    }

    /// The gaps that, after this one, would tell nothing new. Only those may take the fast lane.
    fn plain_gaps(&self, last: &Gap, tokens: &Tokens) -> Option<Gaps> {
        let (row, style, is_comma) =
            (&self.value.rows[0], &tokens.scanner.style, last.separator == Some(','));
        let is_plain = last.separator != Some(AND) && !(is_comma && style.has_semicolons);
        let any =
            self.crossing == Crossing::Freely || matches!(self.value.form, Form::Counted | Form::Wrapped(_));
        let blanks = is_comma || any || !last.breaks_line;
        (is_plain && row.takes_plain_coins()).then(|| Gaps {
            separator: last.separator.map(|separator| separator as u8),
            blanks,
            line_breaks: if is_comma { self.crossing != Crossing::Never } else { any || last.breaks_line },
            tab_pairs: last.separator.is_some() || self.has_empty_cell,
            spaced: if blanks { Spaced::Either } else { Spaced::ByLines },
            // Until then, a dot may yet prove something, or need a note.
            points: style.decimal == Some(Mark::Point) && !style.reads_counts,
            places: row.places,
        })
    }
}

impl Gap {
    /// The gap, and the number after it, if the run goes on.
    fn read(tokens: &mut Tokens, crossing: Crossing) -> Result<Option<(Self, Number, Place)>> {
        let mut gap = Self::default();
        loop {
            let crosses = match crossing {
                Crossing::Never => false,
                // Several commas only pad a spreadsheet's line.
                Crossing::AfterComma => gap.separator == Some(',') && gap.doubled.is_none(),
                Crossing::Lines | Crossing::Freely => true,
            };
            let lexeme = tokens.next()?;
            let Lexeme { place, spacing, .. } = lexeme;
            match lexeme.token {
                Token::Number(number) => return Ok(Some((Self { spacing, ..gap }, number, place))),
                Token::Separator(separator) => {
                    gap.doubled =
                        gap.doubled.or((gap.separator.is_some() && separator != AND).then_some(place));
                    gap.separator_starts_line |= gap.breaks_line && gap.separator.is_none();
                    gap.separator = Some(separator);
                }
                Token::Break if crosses => gap.breaks_line = true,
                _ => {
                    let is_apart = gap.separator.is_some() || gap.breaks_line;
                    tokens.put_back(Lexeme {
                        spacing: if is_apart { Spacing::Apart } else { spacing },
                        ..lexeme
                    });
                    return Ok(None);
                }
            }
        }
    }
}
