//! A problem's input, written and read from one description.

use std::fmt::Write;
use std::num::NonZero;

use coinrow::read::{Layout, Reader, Reading};
use coinrow_code::Given;

use super::error::{Error, InputFlaw, Refusal, Result, Wanted};
use super::{Case, Problem, Subject};

/// Each coin worth 1 is kept in memory.
const MAX_ONES: i64 = 10_000_000;

/// How one input holds several cases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Framing {
    One,
    /// A function's argument on each line.
    Lines,
    /// Their number comes first, up to this many.
    Counted(usize),
    UntilEnd,
    UntilZero,
}

/// The parts of a case, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Len,
    /// On one line, or this many to a line.
    Values(Option<NonZero<usize>>),
    OtherLen,
    OtherValues(Option<NonZero<usize>>),
    /// The values in brackets.
    List,
    /// The values as `+` and `-`, in quotes.
    Signs,
    /// The case's only value.
    Count,
    TakeCount,
    Takes,
    NewLine,
}

struct Words<'t> {
    words: std::iter::Peekable<Box<dyn Iterator<Item = (usize, &'t str)> + 't>>,
    line: usize,
    problem: &'t Problem,
}

impl Words<'_> {
    fn number(&mut self, wanted: Wanted, least: i64) -> Result<i64> {
        let Some((line, word)) = self.words.next() else {
            return Err(self.problem.refuse(InputFlaw::EndsEarly { line: self.line, wanted }));
        };
        self.line = line;
        let number = word.parse().ok().filter(|&number| number >= least);
        number.ok_or_else(|| self.problem.refuse(InputFlaw::BadWord { line, word: word.into(), wanted }))
    }

    fn numbers(&mut self, count: i64, wanted: Wanted, least: i64) -> Result<Vec<i64>> {
        (0..count).map(|_| self.number(wanted, least)).collect()
    }

    fn case(&mut self) -> Result<Case> {
        // A length that never varies need not be written.
        let limits = self.problem.limits;
        let (implied, fixed) =
            limits.takes.map_or((0, 0), |takes| (takes.implied, takes.count.0 - takes.implied));
        let (mut case, mut len, mut take_count) = (Case::default(), limits.len.0 as i64, fixed as i64);
        let (value, least) =
            if self.problem.subject == Subject::Row { (Wanted::Value, i64::MIN) } else { (Wanted::Count, 0) };
        let mut other_len = None;
        for part in &self.problem.parts {
            match part {
                Part::Len => len = self.number(Wanted::Len, 0)?,
                Part::Values(_) | Part::List | Part::Signs => {
                    case.values = self.numbers(len, value, least)?
                }
                Part::OtherLen => other_len = Some(self.number(Wanted::Len, 0)?),
                Part::OtherValues(_) => {
                    case.other_row = self.numbers(other_len.unwrap_or(len), value, least)?
                }
                Part::Count => case.values = self.numbers(1, value, least)?,
                Part::TakeCount => take_count = self.number(Wanted::TakeCount, 1)?,
                Part::Takes => {
                    case.takes = [vec![1; implied], self.numbers(take_count, Wanted::Take, 1)?].concat()
                }
                Part::NewLine => {}
            }
        }
        if self.problem.subject == Subject::Ones && case.values[0] > MAX_ONES {
            return Err(
                Refusal::TooManyOnes { line: self.line, count: case.values[0], most: MAX_ONES }.into()
            );
        }
        Ok(case)
    }
}

impl Problem {
    fn refuse(&self, flaw: InputFlaw) -> Error {
        Refusal::Input { problem: self.clone(), flaw }.into()
    }

    /// The cases in an input, also those outside the limits.
    ///
    /// # Errors
    ///
    /// If the text is not in the problem's format, or holds no case.
    pub fn parse(&self, text: &str) -> Result<Vec<Case>> {
        let mut cases = Vec::new();
        self.parse_each(text, |case| {
            cases.push(case);
            Ok::<_, Error>(())
        })?;
        if cases.is_empty() {
            return Err(self.refuse(InputFlaw::Empty));
        }
        Ok(cases)
    }

    /// Hands over each case of an input as it is read.
    ///
    /// # Errors
    ///
    /// If the text is not in the problem's format, and those of `visit`.
    pub fn parse_each<E: From<Error>>(
        &self,
        text: &str,
        mut visit: impl FnMut(Case) -> Result<(), E>,
    ) -> Result<(), E> {
        if self.subject == Subject::Signs {
            let mut lines = (1..).zip(text.lines()).filter(|line| !line.1.trim().is_empty());
            return lines.try_for_each(|(line, text)| visit(self.parse_signs(line, text)?));
        }
        // A game has no format of its own, so a function's will do too.
        if self.framing == Framing::Lines || self.is_game && text.contains('[') {
            return self.parse_arguments(text, visit);
        }
        let words = (1usize..)
            .zip(text.lines())
            .flat_map(|(line, text)| text.split_whitespace().map(move |word| (line, word)));
        let mut words = Words {
            words: (Box::new(words) as Box<dyn Iterator<Item = _>>).peekable(),
            line: 1,
            problem: self,
        };
        let count = match self.framing {
            Framing::One => 1,
            Framing::Counted(_) => words.number(Wanted::CaseCount, 0)?,
            _ => i64::MAX,
        };
        for read in 0..count {
            if count == i64::MAX && read > 0 && words.words.peek().is_none() {
                break;
            }
            if self.framing == Framing::UntilZero
                && words.words.peek().is_some_and(|word| word.1.parse() == Ok(0))
            {
                break;
            }
            let case = words.case()?;
            if let Some((line, word)) = words.words.peek().filter(|_| read + 1 == count) {
                return Err(self.refuse(InputFlaw::Surplus { line: *line, word: (*word).into() }).into());
            }
            visit(case)?;
        }
        Ok(())
    }

    /// As the judge shows it, with or without the quotes and the parameter's name.
    fn parse_signs(&self, line: usize, text: &str) -> Result<Case> {
        let signs = text.rsplit(['=', ':']).next().unwrap_or(text).trim().trim_matches(['"', '\'', '“', '”']);
        let value = |sign: char| match sign {
            '+' | '＋' => Ok(1),
            '-' | '－' | '−' => Ok(0),
            _ => Err(self.refuse(InputFlaw::BadWord { line, word: sign.into(), wanted: Wanted::Sign })),
        };
        signs.chars().filter(|sign| !sign.is_whitespace()).map(value).collect::<Result<_>>().map(Case::of)
    }

    fn parse_arguments<E: From<Error>>(
        &self,
        text: &str,
        mut visit: impl FnMut(Case) -> Result<(), E>,
    ) -> Result<(), E> {
        let reader = Reader::new(self.rules.clone()).with_layout(Layout::Lines);
        for (number, reading) in (1..).zip(reader.text(text)) {
            let game = reading.and_then(Reading::into_game).map_err(Error::from)?;
            let counts: Option<Vec<_>> = game.counts().map(|count| i64::try_from(count).ok()).collect();
            let values = match (self.subject, counts) {
                (Subject::Row, Some(counts)) if counts.len() == 1 && game.decimal_places() == 0 => {
                    game.row(0).to_vec()
                }
                (Subject::Counts, Some(counts))
                    if counts.len() == 1 || self.argument() == Some(Given::List) =>
                {
                    counts
                }
                _ => return Err(self.refuse(InputFlaw::NotAnArgument { case: number }).into()),
            };
            visit(Case::of(values))?;
        }
        Ok(())
    }

    /// The input that holds these cases, as the judge would write it.
    pub fn render(&self, cases: &[Case]) -> String {
        let mut text = String::new();
        if let Framing::Counted(_) = self.framing {
            text = format!("{}\n", cases.len());
        }
        for case in cases {
            let takes = &case.takes[self.limits.takes.map_or(0, |takes| takes.implied)..];
            for part in self.parts.iter().chain([&Part::NewLine]) {
                if *part != Part::NewLine && !text.is_empty() && !text.ends_with('\n') {
                    text.push(' ');
                }
                text += &match part {
                    Part::Len => case.values.len().to_string(),
                    Part::Count => joined(&case.values, " "),
                    Part::Values(width) => in_lines(&case.values, *width),
                    Part::OtherLen => case.other_row.len().to_string(),
                    Part::OtherValues(width) => in_lines(&case.other_row, *width),
                    Part::Signs => {
                        let signs: String =
                            case.values.iter().map(|&value| if value == 0 { '-' } else { '+' }).collect();
                        format!("\"{signs}\"")
                    }
                    Part::List => format!("[{}]", joined(&case.values, ",")),
                    Part::TakeCount => takes.len().to_string(),
                    Part::Takes => joined(takes, " "),
                    Part::NewLine => "\n".into(),
                };
            }
        }
        if self.framing == Framing::UntilZero { text + "0\n" } else { text }
    }
}

fn in_lines(values: &[i64], width: Option<NonZero<usize>>) -> String {
    let lines = values.chunks(width.map_or(usize::MAX, NonZero::get));
    lines.map(|line| joined(line, " ")).collect::<Vec<_>>().join("\n")
}

pub(crate) fn joined(numbers: &[i64], separator: &str) -> String {
    let mut text = String::new();
    for (index, number) in numbers.iter().enumerate() {
        let _ = write!(text, "{}{number}", if index == 0 { "" } else { separator });
    }
    text
}
