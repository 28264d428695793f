//! A run: numbers with nothing but separators between them, and how they were laid out.

use super::Layout;
use super::commas::Commas;
use super::ledger::{Extent, Ledger};
use super::row::Row;
use super::tokens::{AND, Lexeme, Spacing, Token, Tokens};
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

pub(super) struct Run {
    pub row: Row,
    pub extent: Extent,
    pub first: Number,
    /// Where the second line starts, and how many numbers come before it.
    pub second_line: Option<(Place, u64)>,
    /// Whether a line after the first has several numbers.
    pub is_crowded: bool,
    /// Whether the run took the line break after it.
    pub ends_line: bool,
    /// What stands after the first number: a separator, or a tab.
    pub separator: Option<char>,
    has_empty_cell: bool,
}

/// What lies between two numbers.
pub(super) struct Gap {
    pub separator: Option<char>,
    /// A separator with no number since the last one.
    doubled: Option<Place>,
    pub breaks_line: bool,
    separator_starts_line: bool,
    /// Just before the second number.
    pub spacing: Spacing,
}

impl Run {
    /// Reads on from `first`, which was just taken, until the row has `most` numbers.
    pub fn read(
        tokens: &mut Tokens,

        (first, place): (Number, Place),
        row: Row,
        crossing: Crossing,
        most: u64,
    ) -> Result<Self> {
        let mut run = Self {
            row,
            extent: place.into(),
            first,
            second_line: None,
            is_crowded: false,
            ends_line: false,
            separator: None,
            has_empty_cell: false,
        };
        run.row.push(first, place)?;
        let mut commas = Commas::new(first, place, tokens.settings.layout != Layout::Plain);
        while run.row.len() < most {
            let mut gap = Gap::read(tokens, crossing)?;
            let &Lexeme { token: Token::Number(number), place, spacing } = tokens.peek()? else {
                run.ends_line = gap.breaks_line;
                break;
            };
            tokens.next()?;
            tokens.ledger.join_latest();
            gap.spacing = spacing;
            let starts_line = run.weigh(&gap, place, crossing, &mut tokens.ledger);
            commas.weigh(&gap, number, place, starts_line && run.row.len() == 1, &mut tokens.ledger);
            run.row.push(number, place)?;
            run.extent.last = place;
            // Known at once, so that a pipe can still be read again.
            let count = run.count().filter(|_| tokens.settings.layout == Layout::Auto);
            if count.is_some_and(|count| run.row.len() - 1 > count) {
                tokens.ledger.raise_doubts(run.extent)?;
                return Err(BadInput::MoreThanPromised(first.amount()).at(run.extent.first));
            }
            if let Some(window) =
                tokens.settings.lane_window(run.row.len()).filter(|_| !tokens.ledger.doubts_latest())
                && let Some(gaps) =
                    run.plain_gaps(&gap, crossing, tokens).and_then(|gaps| commas.plain_gaps(gaps))
            {
                let most = count.map_or(most, |count| count + 1);
                let settings = &tokens.settings;
                let lane =
                    Lane { gaps, most, threads: settings.threads, reads_counts: settings.reads_counts() };
                if let Some(last) = run.skim(tokens, lane, window)? {
                    commas.resume(last, tokens.cursor.place());
                }
            }
        }
        commas.finish(crossing != Crossing::Freely && run.second_line.is_none(), &mut tokens.ledger);

        Ok(run)
    }

    /// Whether it is numbers one to a line.
    pub fn is_column(&self) -> bool {
        self.second_line.is_some_and(|(_, above)| above == 1) && !self.is_crowded
    }

    /// The first number, if it stands alone above lines of several.
    pub fn count(&self) -> Option<u64> {
        self.second_line.filter(|&(_, above)| above == 1 && self.is_crowded).and(self.first.as_length())
    }

    /// Takes in what a gap shows of the layout, and says whether a new line starts after it.
    fn weigh(&mut self, gap: &Gap, place: Place, crossing: Crossing, ledger: &mut Ledger) -> bool {
        let after_comma = gap.separator == Some(',');
        let starts_line = gap.breaks_line && !after_comma && crossing != Crossing::Freely;
        if starts_line {
            self.second_line.get_or_insert((place, self.row.len()));
        } else {
            self.is_crowded |= self.second_line.is_some();
        }
        if self.row.len() == 1 {
            self.separator =
                gap.separator.or((gap.spacing >= Spacing::Tab && !gap.breaks_line).then_some('\t'));
        }
        if let Some(place) =
            gap.doubled.filter(|_| !gap.breaks_line || crossing == Crossing::Freely && after_comma)
        {
            ledger.doubt(BadInput::MissingCoin { separator: gap.separator.unwrap_or(',') }.at(place));
        }
        let has_empty_cell = match gap.separator {
            Some(_) => gap.separator_starts_line && after_comma && crossing != Crossing::Freely,
            None => gap.spacing == Spacing::TwoTabs && !gap.breaks_line,
        };
        if has_empty_cell && !std::mem::replace(&mut self.has_empty_cell, true) {
            ledger.note(place, Remark::EmptyCellSkipped);
        }
        starts_line
    }

    /// The gaps that, after this one, would tell nothing new. Only those may take the fast lane.
    fn plain_gaps(&self, last: &Gap, crossing: Crossing, tokens: &Tokens) -> Option<Gaps> {
        let is_comma = last.separator == Some(',');
        let is_plain = last.separator != Some(AND) && !(is_comma && tokens.has_semicolons);
        let any = crossing == Crossing::Freely || self.is_crowded;
        (is_plain && self.row.takes_plain_coins()).then(|| Gaps {
            separator: last.separator.map(|separator| separator as u8),
            blanks: is_comma || any || !last.breaks_line,
            line_breaks: if is_comma { crossing != Crossing::Never } else { any || last.breaks_line },
            tab_pairs: last.separator.is_some() || self.has_empty_cell,
            spaced: if is_comma || any || !last.breaks_line { Spaced::Either } else { Spaced::ByLines },
            // Until then, a dot may yet prove something, or need a note.
            points: tokens.style.decimal == Some(Mark::Point) && !tokens.settings.reads_counts(),
            places: self.row.places,
        })
    }

    /// Gives the last number that took the lane, if any did, and its width.
    fn skim(&mut self, tokens: &mut Tokens, lane: Lane, window: usize) -> Result<Option<(Number, u64)>> {
        let (len, line) = (self.row.len(), tokens.cursor.line);
        let Some(last) = tokens.cursor.skim(lane, window, &mut self.row.coins)? else { return Ok(None) };
        tokens.ledger.extend_latest(self.row.len() - len);
        if tokens.cursor.line > line {
            tokens.line = Default::default();
            self.extent.last = Place::Text { line: tokens.cursor.line, column: 1 };
        }
        Ok(Some(last))
    }
}

impl Gap {
    fn read(tokens: &mut Tokens, crossing: Crossing) -> Result<Self> {
        let mut gap = Self {
            separator: None,
            doubled: None,
            breaks_line: false,
            separator_starts_line: false,
            spacing: Spacing::Tight,
        };
        loop {
            let Lexeme { token, place, .. } = tokens.peek()?;
            let crosses = match crossing {
                Crossing::Never => false,
                Crossing::AfterComma => gap.separator == Some(','),
                Crossing::Lines | Crossing::Freely => true,
            };
            match *token {
                Token::Separator(separator) => {
                    gap.doubled = gap.doubled.or(gap.separator.filter(|_| separator != AND).map(|_| *place));
                    gap.separator_starts_line |= gap.breaks_line && gap.separator.is_none();
                    gap.separator = Some(separator);
                }
                Token::Break if crosses => gap.breaks_line = true,
                _ => return Ok(gap),
            }
            tokens.next()?;
        }
    }
}
