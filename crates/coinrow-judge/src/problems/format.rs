//! A problem's input, written and read from one description.

use std::fmt::Write;

use coinrow::read::{Layout, Reader, Reading};

use super::{Case, Problem, Subject};
use crate::message::{Error, InputFlaw, Refusal, Result, Wanted};

/// Each coin worth 1 is kept in memory.
const MAX_ONES: i64 = 10_000_000;
/// Values on a line, as in the judge's sample.
const WRAPPED_WIDTH: usize = 4;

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
    Values,
    /// The values, one to a line.
    Column,
    /// The values, running over several lines.
    Wrapped,
    /// The values in brackets.
    List,
    /// The case's only value.
    Count,
    TakeCount,
    Takes,
    /// The two takes other than 1.
    TwoTakes,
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
        let (mut case, mut len, mut take_count) = (Case::default(), 0, 0);
        let (value, least) =
            if self.problem.subject == Subject::Row { (Wanted::Value, i64::MIN) } else { (Wanted::Count, 0) };
        for part in self.problem.parts {
            match part {
                Part::Len => len = self.number(Wanted::Len, 0)?,
                Part::Values | Part::Column | Part::Wrapped | Part::List => {
                    case.values = self.numbers(len, value, least)?
                }
                Part::Count => case.values = self.numbers(1, value, least)?,
                Part::TakeCount => take_count = self.number(Wanted::TakeCount, 1)?,
                Part::Takes => case.takes = self.numbers(take_count, Wanted::Take, 1)?,
                Part::TwoTakes => case.takes = [vec![1], self.numbers(2, Wanted::Take, 1)?].concat(),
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
        if self.framing == Framing::Lines {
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
            let case = words.case()?;
            if self.framing == Framing::UntilZero && case.values.is_empty() {
                break;
            }
            if let Some((line, word)) = words.words.peek().filter(|_| read + 1 == count) {
                return Err(self.refuse(InputFlaw::Surplus { line: *line, word: (*word).into() }).into());
            }
            visit(case)?;
        }
        Ok(())
    }

    fn parse_arguments<E: From<Error>>(
        &self,
        text: &str,
        mut visit: impl FnMut(Case) -> Result<(), E>,
    ) -> Result<(), E> {
        let reader = Reader::new(self.rules_for(&Case::default())?).with_layout(Layout::Lines);
        for (number, reading) in (1..).zip(reader.text(text)) {
            let game = reading.and_then(Reading::into_game).map_err(Error::from)?;
            let counts: Vec<_> = game.counts().map(i64::try_from).collect();
            let values = match (self.subject, &counts[..]) {
                (Subject::Row, [_]) if game.decimal_places() == 0 => game.row(0).to_vec(),
                (Subject::Counts, [Ok(count)]) => vec![*count],
                _ => return Err(self.refuse(InputFlaw::NotAnArgument { case: number }).into()),
            };
            visit(Case { values, takes: Vec::new() })?;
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
            for part in self.parts.iter().chain([&Part::NewLine]) {
                if *part != Part::NewLine && !text.is_empty() && !text.ends_with('\n') {
                    text.push(' ');
                }
                text += &match part {
                    Part::Len => case.values.len().to_string(),
                    Part::Values | Part::Count => joined(&case.values, " "),
                    Part::Column => joined(&case.values, "\n"),
                    Part::Wrapped => case
                        .values
                        .chunks(WRAPPED_WIDTH)
                        .map(|line| joined(line, " "))
                        .collect::<Vec<_>>()
                        .join("\n"),
                    Part::List => format!("[{}]", joined(&case.values, ",")),
                    Part::TakeCount => case.takes.len().to_string(),
                    Part::Takes => joined(&case.takes, " "),
                    Part::TwoTakes => joined(&case.takes[1..], " "),
                    Part::NewLine => "\n".into(),
                };
            }
        }
        if self.framing == Framing::UntilZero { text + "0\n" } else { text }
    }
}

pub(crate) fn joined(numbers: &[i64], separator: &str) -> String {
    let mut text = String::new();
    for (index, number) in numbers.iter().enumerate() {
        let _ = write!(text, "{}{number}", if index == 0 { "" } else { separator });
    }
    text
}
