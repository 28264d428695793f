//! A run: numbers with one kind of separator between them, and how they were laid out.

use super::Layout;
use super::commas::Commas;
use super::row::Row;
use super::scan::{AND, Token};
use super::tokens::{Lexeme, Spacing, Tokens};
use super::value::{Form, Value};
use crate::kernel::{Gaps, Spaced};
use crate::message::{BadInput, Place, Result};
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
    /// The separator so far, which may be a space. `None` under `plain`, where any will do.
    kind: Option<Option<char>>,
}

/// Reads on from `first`, which was just taken, until the row has `most` numbers.
pub(super) fn read(
    tokens: &mut Tokens,
    (first, start): (Number, Place),
    mut row: Row,
    mut crossing: Crossing,
    mut most: u64,
) -> Result<Value> {
    row.push(first, start)?;
    let layout = tokens.settings.layout;
    let count = first.as_length().filter(|_| layout == Layout::Auto);
    // As in `4 coins`, above them.
    if row.is_count_of_things()
        && crossing == Crossing::Lines
        && is_above_plain_numbers(tokens.cursor.ahead()?)
    {
        crossing = Crossing::AfterComma;
    }
    let (value, kind) = (Value::new(Form::Line, start, row), (layout != Layout::Plain).then_some(None));
    let mut run = Run { value, crossing, count, second_line: None, kind };
    let mut commas = Commas::new(first, start, tokens)?;
    while run.value.len() < most
        && let Some((gap, number, place)) = Gap::read(tokens, crossing)?
    {
        run.weigh(&gap, place);
        commas.weigh(&gap, number, place, &mut run.value, tokens)?;
        run.value.rows[0].push(number, place)?;
        // One too many stops the run, so that a pipe can still be read again.
        most = count.filter(|_| run.value.form == Form::Counted).map_or(most, |count| count + 2);

        let settings = &tokens.settings;
        if let Some(block) = settings.lane_block(run.value.len())
            && let Some(gaps) = run.plain_gaps(&gap, tokens).and_then(|gaps| commas.plain_gaps(gaps))
        {
            let lane = Lane { gaps, most, threads: settings.threads, reads_counts: settings.reads_counts() };
            tokens.cursor.skim(lane, block, &mut run.value.rows[0].coins)?;
        }
        run.value.end = tokens.cursor.place();
    }
    commas.finish(&mut run.value, first, crossing == Crossing::Freely, tokens.settings.reads_counts());
    run.value.separator = run.kind.flatten().filter(|&kind| kind != ' ');
    if run.value.form == Form::Counted {
        run.take_count(first)?;
    }
    Ok(run.value)
}

fn is_above_plain_numbers(ahead: &str) -> bool {
    ahead
        .lines()
        .skip(1)
        .find(|line| !line.trim().is_empty())
        .is_some_and(|line| !line.contains(char::is_alphabetic))
}

impl Run {
    /// Takes in what a gap shows of the layout.
    fn weigh(&mut self, gap: &Gap, place: Place) {
        let Self { value, crossing, .. } = self;
        let (after_comma, is_free) = (gap.separator == Some(','), *crossing == Crossing::Freely);
        let starts_line = gap.breaks_line && !after_comma && !is_free;
        self.second_line = self.second_line.or(starts_line.then_some(place));
        value.form = match (value.form, self.second_line) {
            (Form::Line, Some(_)) if value.len() == 1 => Form::Column,
            (Form::Column, _) if gap.breaks_line => Form::Column,
            (Form::Column | Form::Counted, _) if self.count.is_some() => Form::Counted,
            (_, second_line) => second_line.map_or(Form::Line, Form::Wrapped),
        };
        let flaw = match (gap.separator, gap.doubled) {
            (Some(separator), Some(doubled)) if !gap.breaks_line || is_free && after_comma => {
                Some(BadInput::MissingCoin { separator }.at(doubled))
            }
            (Some(',' | ';'), _) if gap.separator_starts_line && !is_free => {
                Some(BadInput::EmptyCell.at(place))
            }
            (None, _) if gap.spacing == Spacing::TwoTabs && !gap.breaks_line => {
                Some(BadInput::EmptyCell.at(place))
            }
            _ => None,
        };
        value.flaw = value.flaw.take().or(flaw);
        // Outside brackets, what ends a line may only pad it, and `and` may take the last separator's place.
        if let Some(known) = &mut self.kind
            && (!gap.breaks_line || is_free && gap.separator.is_some())
        {
            let kind = gap.separator.unwrap_or(if gap.spacing >= Spacing::Tab { '\t' } else { ' ' });
            if let Some(known) = known.replace(kind).filter(|&known| known != kind && kind != AND) {
                value.flaw.get_or_insert_with(|| BadInput::MixedSeparators(known, kind).at(place));
            }
        }
    }

    /// A number alone above lines of several is their count, and must fit.
    fn take_count(&mut self, count: Number) -> Result<()> {
        self.value.check()?;
        let (promised, found, place) = (count.amount(), self.value.len() - 1, self.value.start);
        if Some(found) > self.count {
            return Err(BadInput::MoreThanPromised(promised).at(place));
        }
        // Whatever stopped a short row says more than its count, so this error waits.
        self.value.flaw =
            (Some(found) < self.count).then(|| BadInput::WrongCount { promised, found }.at(place));
        self.value.rows[0].coins.remove_first();
        Ok(())
    }

    /// The gaps that, after this one, would tell nothing new. Only those may take the fast lane.
    fn plain_gaps(&self, last: &Gap, tokens: &Tokens) -> Option<Gaps> {
        let (row, style, is_comma) =
            (&self.value.rows[0], &tokens.scanner.style, last.separator == Some(','));
        let is_plain = last.separator.is_none_or(|separator| ",;|".contains(separator))
            && !(is_comma && style.has_semicolons);
        let any =
            self.crossing == Crossing::Freely || matches!(self.value.form, Form::Counted | Form::Wrapped(_));
        // Whether a gap of this kind may stand within a line.
        let fits = |kind: char| {
            (is_comma || any || !last.breaks_line) && self.kind.is_none_or(|known| known == Some(kind))
        };
        let [spaces, tabs] = [' ', '\t'].map(|blank| fits(last.separator.unwrap_or(blank)));
        (is_plain && row.takes_plain_coins()).then(|| Gaps {
            separator: last.separator.map(|separator| separator as u8),
            spaces,
            tabs,
            line_breaks: if is_comma { self.crossing != Crossing::Never } else { any || last.breaks_line },
            spaced: if spaces || tabs { Spaced::Either } else { Spaced::ByLines },
            // Until then, a dot may yet prove something, or need a note.
            points: style.decimal == Some(Mark::Point) && !style.reads_counts,
            places: row.places,
        })
    }
}

impl Gap {
    /// The gap, and the number after it, if the run goes on.
    fn read(tokens: &mut Tokens, crossing: Crossing) -> Result<Option<(Self, Number, Place)>> {
        let (mut gap, mut line_ending) = (Self::default(), None);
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
                    gap.separator_starts_line |= gap.breaks_line;
                    gap.separator = Some(separator);
                }
                // A line of nothing but separators is blank.
                Token::Break if crosses && gap.separator_starts_line => {
                    gap = Self { breaks_line: true, separator: line_ending, ..Self::default() }
                }
                Token::Break if crosses => (gap.breaks_line, line_ending) = (true, gap.separator),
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
