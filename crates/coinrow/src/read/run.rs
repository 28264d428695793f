//! A run: numbers with nothing but separators between them, and how they were laid out.

use super::row::Row;
use super::tokens::{Lexeme, Token, Tokens};
use super::{Layout, Settings};
use crate::kernel::Gaps;
use crate::message::{BadInput, Error, Place, Remark, Result};
use crate::number::Number;
use crate::stream::Lane;

/// Coins that go through the tokenizer before the fast lane is tried. They show the style.
const STYLE_COINS: u64 = 64;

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
    pub place: Place,
    pub first: Number,
    /// Where the second line starts, and how many numbers come before it.
    pub second_line: Option<(Place, u64)>,
    /// Whether a line after the first has several numbers.
    pub crowded: bool,
    /// Whether the run took the line break after it.
    pub ends_line: bool,
    /// Held back, since a title may hold such things.
    flaw: Option<Error>,
    commas: Commas,
}

/// What lies between two numbers.
#[derive(Default)]
struct Gap {
    separator: Option<char>,
    /// A separator with no number since the last one.
    doubled: Option<Place>,
    breaks_line: bool,
    spaced: bool,
}

/// Watches for commas that may be part of a number. A cluster is numbers joined by bare commas.
#[derive(Default)]
struct Commas {
    cluster_len: u64,
    /// The cluster's start and text, while it reads as one number with thousands separators.
    grouped: Option<(Place, String)>,
    first_grouped: Option<(Place, String)>,
    longest_cluster: u64,
    /// Gaps that set clusters apart, and those of them with no comma.
    wide_gaps: u64,
    blank_gaps: u64,
}

impl Commas {
    fn start_cluster(&mut self, number: Number, place: Place) {
        self.end_cluster();
        let could_lead =
            number.whole_digits <= 3 && number.places == 0 && !number.leading_zero && number.units != 0;
        self.cluster_len = 1;
        self.grouped = could_lead.then(|| (place, String::new()));
    }

    fn continue_cluster(&mut self, before: Number, number: Number) {
        self.cluster_len += 1;
        self.grouped.take_if(|_| number.whole_digits != 3 || number.signed || before.places > 0);
        if let Some((_, text)) = self.grouped.as_mut().filter(|(_, text)| text.len() < 30) {
            *text = if text.is_empty() {
                format!("{},{}", before.amount(), number.amount())
            } else {
                format!("{text},{}", number.amount())
            };
        }
    }

    fn end_cluster(&mut self) {
        self.longest_cluster = self.longest_cluster.max(self.cluster_len);
        if self.cluster_len > 1 && self.first_grouped.is_none() {
            self.first_grouped = self.grouped.take();
        }
    }
}

impl Run {
    /// Reads on from `first`, which was just taken, up to `most` numbers.
    pub fn read(
        tokens: &mut Tokens,
        settings: &Settings,
        (first, place): (Number, Place),
        row: Row,
        crossing: Crossing,
        most: u64,
    ) -> Result<Self> {
        let mut run = Self {
            row,
            place,
            first,
            second_line: None,
            crowded: false,
            ends_line: false,
            flaw: None,
            commas: Commas::default(),
        };
        run.row.push(first, place)?;
        run.commas.start_cluster(first, place);
        let mut before = first;
        while run.row.len() < most {
            let mut gap = Gap::read(tokens, crossing)?;
            let &Lexeme { token: Token::Number(number), place, tight } = tokens.peek()? else {
                run.ends_line = gap.breaks_line;
                break;
            };
            tokens.next()?;
            gap.spaced |= !tight;
            run.weigh(&gap, before, (number, place), crossing, settings);
            run.row.push(number, place)?;
            before = number;

            if run.row.len() >= STYLE_COINS {
                run.flaw.take().map_or(Ok(()), Err)?;
                if tokens.source.offset() >= tokens.skim_from && run.row.takes_plain_coins() {
                    run.skim(
                        tokens,
                        Lane {
                            gaps: run.plain_gaps(&gap, crossing),
                            most,
                            threads: settings.threads,
                            reads_counts: settings.reads_counts(),
                        },
                    )?;
                }
            }
        }
        run.commas.end_cluster();
        Ok(run)
    }

    fn weigh(
        &mut self,
        gap: &Gap,
        before: Number,
        (number, place): (Number, Place),
        crossing: Crossing,
        settings: &Settings,
    ) {
        let after_comma = gap.separator == Some(',');
        if gap.breaks_line && !after_comma && crossing != Crossing::Freely {
            self.second_line.get_or_insert((place, self.row.len()));
        } else {
            self.crowded |= self.second_line.is_some();
        }
        if let Some(place) =
            gap.doubled.filter(|_| !gap.breaks_line || crossing == Crossing::Freely && after_comma)
        {
            self.flaw.get_or_insert_with(|| {
                BadInput::MissingCoin { separator: gap.separator.unwrap_or(',') }.at(place)
            });
        }

        let joined = after_comma && (gap.breaks_line || !gap.spaced);
        let starts_with_zero = number.whole_digits == 3 && number.leading_zero && !number.signed;
        let after_space =
            gap.separator.is_none() && !gap.breaks_line && !before.leading_zero && number.units == 0;
        if starts_with_zero
            && ((joined && !gap.breaks_line) || after_space)
            && settings.layout != Layout::Plain
        {
            let text = format!("{}{}{:03}", before.amount(), gap.separator.unwrap_or(' '), number.amount());
            self.flaw.get_or_insert_with(|| BadInput::MaybeThousands(text).at(place));
        }
        if joined && !gap.breaks_line {
            return self.commas.continue_cluster(before, number);
        }
        self.commas.start_cluster(number, place);
        // The fast lane cannot tell ", " from ",", so past the first coins neither does this.
        if !joined && (!after_comma || self.row.len() + 1 < STYLE_COINS) {
            self.commas.wide_gaps += 1;
            self.commas.blank_gaps += u64::from(!after_comma);
        }
    }

    /// Gaps that would tell nothing new about the layout, given the last one.
    fn plain_gaps(&self, last: &Gap, crossing: Crossing) -> Gaps {
        let separator = last.separator.map(|separator| separator as u8);
        let any = crossing == Crossing::Freely || self.crowded;
        match separator {
            Some(b',') => Gaps { separator, blanks: true, line_breaks: crossing != Crossing::Never },
            _ => Gaps { separator, blanks: any || !last.breaks_line, line_breaks: any || last.breaks_line },
        }
    }

    fn skim(&mut self, tokens: &mut Tokens, lane: Lane) -> Result<()> {
        let before = self.row.len();
        tokens.skim(lane, &mut self.row.coins)?;
        if self.row.len() > before {
            self.commas.grouped = None;
        }
        Ok(())
    }

    /// The row, unless something in it was unclear. If the run starts with a count on a line of
    /// its own, `counted` drops that.
    pub fn into_row(mut self, counted: bool, notes: &mut Vec<Remark>, settings: &Settings) -> Result<Row> {
        self.check_commas(counted, settings)?;
        let Commas { longest_cluster, wide_gaps, blank_gaps, first_grouped, .. } = self.commas;
        if settings.layout != Layout::Plain {
            if longest_cluster == 2 && blank_gaps > u64::from(counted) && blank_gaps == wide_gaps {
                notes.push(Remark::CommasSeparate);
            } else if let Some((_, text)) =
                first_grouped.filter(|_| self.first.whole_digits < 3 && settings.reads_counts() && !counted)
            {
                notes.push(Remark::ReadAsRows { text });
            }
        }
        if counted {
            self.row.coins.remove_first();
        }
        Ok(self.row)
    }

    pub fn check_commas(&mut self, counted: bool, settings: &Settings) -> Result<()> {
        self.flaw.take().map_or(Ok(()), Err)?;
        match &self.commas.first_grouped {
            Some((place, text))
                if self.commas.wide_gaps > u64::from(counted) && settings.layout != Layout::Plain =>
            {
                Err(BadInput::MaybeThousands(text.clone()).at(*place))
            }
            _ => Ok(()),
        }
    }
}

impl Gap {
    fn read(tokens: &mut Tokens, crossing: Crossing) -> Result<Self> {
        let mut gap = Self::default();
        loop {
            let Lexeme { token, place, tight } = tokens.peek()?;
            let crosses = match crossing {
                Crossing::Never => false,
                Crossing::AfterComma => gap.separator == Some(','),
                Crossing::Lines | Crossing::Freely => true,
            };
            match token {
                Token::Separator(separator) => {
                    gap.doubled = gap.doubled.or(gap.separator.map(|_| *place));
                    gap.separator = Some(*separator);
                }
                Token::Break if crosses => gap.breaks_line = true,
                _ => return Ok(gap),
            }
            gap.spaced |= !tight;
            tokens.next()?;
        }
    }
}
