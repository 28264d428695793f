//! A problem's input, written and read from one description.

use std::fmt::Write;

use anyhow::{Result, anyhow, bail};
use coinrow::read::{Layout, Reader};
use coinrow::words::quote;

use super::problem::{Case, Problem, Subject};

/// Each coin worth 1 is kept in memory.
const MAX_ONES: i64 = 10_000_000;

/// How one input holds several cases.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Framing {
    One,
    /// A function's argument on each line.
    Lines,
    /// Their number comes first, up to this many.
    Counted(usize),
    UntilEnd,
    UntilZero,
}

/// The parts of a case, in order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Len,
    Values,
    /// The values, one to a line.
    Column,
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
    fn number(&mut self, what: &str, least: i64) -> Result<i64> {
        let cure = || format!("{} takes {}", self.problem.id, self.problem.describe_input());
        let Some((line, word)) = self.words.next() else {
            bail!("line {}: the input ends where {what} should be; {}", self.line, cure())
        };
        self.line = line;
        word.parse()
            .ok()
            .filter(|&number| number >= least)
            .ok_or_else(|| anyhow!("line {line}: {} is not {what}; {}", quote(word), cure()))
    }

    fn numbers(&mut self, count: i64, what: &str, least: i64) -> Result<Vec<i64>> {
        (0..count).map(|_| self.number(what, least)).collect()
    }

    fn case(&mut self) -> Result<Case> {
        let (mut case, mut len, mut take_count) = (Case::default(), 0, 0);
        let (value, least) = if self.problem.subject == Subject::Row {
            ("a coin's value", i64::MIN)
        } else {
            ("a count of coins", 0)
        };
        for field in self.problem.fields {
            match field {
                Field::Len => len = self.number("the number of values", 0)?,
                Field::Values | Field::Column | Field::List => {
                    case.values = self.numbers(len, value, least)?
                }
                Field::Count => case.values = self.numbers(1, value, least)?,
                Field::TakeCount => take_count = self.number("the number of takes", 1)?,
                Field::Takes => case.takes = self.numbers(take_count, "a take", 1)?,
                Field::TwoTakes => case.takes = [vec![1], self.numbers(2, "a take", 1)?].concat(),
                Field::NewLine => {}
            }
        }
        if self.problem.subject == Subject::Ones && case.values[0] > MAX_ONES {
            bail!("line {}: {} coins are past the limit of 10,000,000; use fewer", self.line, case.values[0]);
        }
        Ok(case)
    }
}

impl Problem {
    pub fn parse(&self, text: &str) -> Result<Vec<Case>> {
        let mut cases = Vec::new();
        self.parse_each(text, |case| {
            cases.push(case);
            Ok(())
        })?;
        if cases.is_empty() {
            bail!("there is no case in this input; {} takes {}", self.id, self.describe_input());
        }
        Ok(cases)
    }

    /// Cases outside the limits are read too.
    pub fn parse_each(&self, text: &str, mut visit: impl FnMut(Case) -> Result<()>) -> Result<()> {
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
            Framing::Counted(_) => words.number("the number of cases", 0)?,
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
                bail!(
                    "line {line}: {} follows the last case; {} takes {}",
                    quote(word),
                    self.id,
                    self.describe_input()
                );
            }
            visit(case)?;
        }
        Ok(())
    }

    fn parse_arguments(&self, text: &str, mut visit: impl FnMut(Case) -> Result<()>) -> Result<()> {
        let reader = Reader::new(self.rules_for(&Case::default())?).with_layout(Layout::Lines);
        for (number, reading) in (1..).zip(reader.text(text)) {
            let game = reading?.into_game()?;
            let counts: Vec<_> = game.counts().map(i64::try_from).collect();
            let values = match (self.subject, &counts[..]) {
                (Subject::Row, [_]) if game.decimal_places() == 0 => game.row(0).to_vec(),
                (Subject::Counts, [Ok(count)]) => vec![*count],
                _ => bail!(
                    "case {number} is not an argument of {}; it takes {}",
                    self.id,
                    self.describe_input()
                ),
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
            for field in self.fields.iter().chain([&Field::NewLine]) {
                if *field != Field::NewLine && !text.is_empty() && !text.ends_with('\n') {
                    text.push(' ');
                }
                text += &match field {
                    Field::Len => case.values.len().to_string(),
                    Field::Values | Field::Count => joined(&case.values, " "),
                    Field::Column => joined(&case.values, "\n"),
                    Field::List => format!("[{}]", joined(&case.values, ",")),
                    Field::TakeCount => case.takes.len().to_string(),
                    Field::Takes => joined(&case.takes, " "),
                    Field::TwoTakes => joined(&case.takes[1..], " "),
                    Field::NewLine => "\n".into(),
                };
            }
        }
        if self.framing == Framing::UntilZero { text + "0\n" } else { text }
    }
}

pub fn joined(numbers: &[i64], separator: &str) -> String {
    let mut text = String::new();
    for (index, number) in numbers.iter().enumerate() {
        let _ = write!(text, "{}{number}", if index == 0 { "" } else { separator });
    }
    text
}
