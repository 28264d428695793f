//! What a problem is: its game, the cases it asks about, and how it words the answer.

mod answer;
mod file;
mod format;
mod keys;
mod limits;
mod names;
mod variant;

use coinrow::{Game, Kind, Rules, TakeSet};

use crate::message::Result;
pub use answer::Asked;
pub(crate) use answer::{Answer, Draw, Ending, Expected};
pub(crate) use format::{Framing, Part, joined};
pub(crate) use limits::{CERTAIN_SIZE, Limits, Widening};

/// A judge's problem, or a teacher's.
#[derive(Clone, Debug)]
pub struct Problem {
    pub(crate) id: String,
    pub(crate) title: String,
    pub(crate) aliases: Vec<String>,
    pub(crate) link: String,
    /// Its rules, in a sentence.
    pub(crate) statement: String,
    /// A case may bring its own takes.
    pub(crate) rules: Rules,
    pub(crate) subject: Subject,
    pub(crate) framing: Framing,
    pub(crate) parts: Vec<Part>,
    pub(crate) answer: Answer,
    pub(crate) limits: Limits,
    /// The judge's time limit in seconds, where it is known.
    pub(crate) seconds: Option<u64>,
    /// A limit that only some versions of the statement have.
    pub(crate) disputed: Option<Widening>,
    /// Whether the limits leave only games that first wins.
    pub(crate) first_always_wins: bool,
    /// The names that the judge has given its function; none for a whole program.
    pub(crate) functions: Vec<String>,
    /// Whether it is only a game, so that no name is laid down for its function.
    pub(crate) is_game: bool,
    /// The stem of the `.in` and `.out` files that a program may use.
    pub(crate) file_stem: Option<String>,
    /// Never empty.
    pub(crate) samples: Vec<(String, String)>,
    /// The file that gives exactly this problem.
    pub(crate) source: Option<String>,
}

/// What a case's values stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    /// The coins of one row.
    Row,
    /// The counts in the rows of one game.
    Counts,
    /// One count of coins worth 1 each.
    Ones,
    /// Counts, each a game of its own.
    EachCount,
    /// One count, and a game for each count from 1 up to it.
    EveryCount,
}

/// What a function is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Given {
    /// One number.
    Count,
    /// The coins' values, or the rows' counts.
    List,
}

/// One question in a problem's input.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Case {
    pub(crate) values: Vec<i64>,
    /// Empty where the problem fixes them.
    pub(crate) takes: Vec<i64>,
}

impl Case {
    /// Its coins' values, or its counts.
    pub fn values(&self) -> &[i64] {
        &self.values
    }
}

impl Problem {
    /// Its id, such as `leetcode-486`.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// Its title at the judge.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// Its rules, in a sentence.
    pub fn statement(&self) -> &str {
        &self.statement
    }

    /// The rules of its game; `None` for a problem whose input does not simply give the coins.
    pub fn rules(&self) -> Option<&Rules> {
        (self.subject != Subject::Ones).then_some(&self.rules)
    }

    /// Whether each case brings its own takes.
    pub fn has_own_takes(&self) -> bool {
        self.limits.takes.is_some()
    }

    /// It, as a problem file.
    pub fn source(&self) -> Option<&str> {
        self.source.as_deref()
    }

    /// The judge's page.
    pub fn link(&self) -> &str {
        &self.link
    }

    /// Its game.
    pub fn kind(&self) -> Kind {
        self.rules.kind()
    }

    /// The names that the judge has given its function; none for a whole program.
    pub fn functions(&self) -> Vec<&str> {
        self.functions.iter().map(String::as_str).collect()
    }

    /// Whether it is only a game, so that a function may have any name.
    pub fn is_game(&self) -> bool {
        self.is_game
    }

    /// The stem of the `.in` and `.out` files that a program may use.
    pub fn file_stem(&self) -> Option<&str> {
        self.file_stem.as_deref()
    }

    /// Inputs, with their answers.
    pub fn samples(&self) -> Vec<(&str, &str)> {
        self.samples.iter().map(|(input, output)| (&**input, &**output)).collect()
    }

    /// Whether the judge runs a whole program, and does not call a function.
    pub fn wants_program(&self) -> bool {
        self.framing != Framing::Lines
    }

    /// What a function would be given; `None` if a case is more than one argument.
    pub fn argument(&self) -> Option<Given> {
        match self.subject {
            _ if self.has_own_takes() => None,
            Subject::Counts if self.limits.len.1 == 1 => Some(Given::Count),
            Subject::Row | Subject::Counts => Some(Given::List),
            _ => None,
        }
    }

    /// Whether a case is one row of coins' values.
    pub(crate) fn takes_row(&self) -> bool {
        self.subject == Subject::Row
    }

    pub(crate) fn rules_for(&self, case: &Case) -> Result<Rules> {
        Ok(match self.limits.takes {
            Some(_) => self.rules.clone().with_take(TakeSet::of(case.takes.iter().map(|&take| take as u64))?),
            None => self.rules.clone(),
        })
    }

    /// The games whose answers, side by side, answer the case.
    pub(crate) fn games<'c>(&self, case: &'c Case) -> Result<Box<dyn Iterator<Item = Result<Game>> + 'c>> {
        let rules = self.rules_for(case)?;
        let one = |game: Result<Game, _>| Box::new(std::iter::once(game.map_err(Into::into))) as _;
        let counts = case.values.iter().map(|&count| count as u64);
        let each = |rules: Rules| move |count| Ok(Game::with_counts(rules.clone(), [count])?);
        Ok(match self.subject {
            Subject::Row => one(Game::with_rows(rules, [case.values.clone()])),
            Subject::Ones => one(Game::with_rows(rules, [vec![1; case.values[0] as usize]])),
            Subject::Counts => one(Game::with_counts(rules, counts.collect::<Vec<_>>())),
            Subject::EachCount => Box::new(counts.map(each(rules))),
            Subject::EveryCount => Box::new((1..=case.values[0] as u64).map(each(rules))),
        })
    }
}
