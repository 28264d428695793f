//! What a problem is: its game, the cases it asks about, and how it words the answer.

mod catalogue;
mod format;
mod limits;

use coinrow::{Game, Grow, Kind, Outcome, Rules, TakeSet};

use crate::message::{Refusal, Result};
use catalogue::PROBLEMS;
pub(crate) use format::{Framing, Part, joined};
pub(crate) use limits::{Limits, Widening};

/// A judge's problem.
#[derive(Clone, Debug)]
pub struct Problem {
    pub(crate) id: &'static str,
    pub(crate) title: &'static str,
    pub(crate) rules: &'static str,
    pub(crate) link: &'static str,
    pub(crate) kind: Kind,
    /// The take set, unless each case brings its own.
    pub(crate) take: &'static str,
    pub(crate) grow: Option<Grow>,
    pub(crate) subject: Subject,
    pub(crate) framing: Framing,
    pub(crate) parts: &'static [Part],
    pub(crate) answer: Answer,
    pub(crate) limits: Limits,
    /// The judge's time limit in seconds, where it is known.
    pub(crate) seconds: Option<u64>,
    /// A limit that only some versions of the statement have.
    pub(crate) disputed: Option<Widening>,
    /// Whether the limits leave only games that first wins.
    pub(crate) first_always_wins: bool,
    /// The names that the judge has given its function; none for a whole program.
    pub(crate) functions: &'static [&'static str],
    /// The stem of the `.in` and `.out` files that a program may use.
    pub(crate) file_stem: Option<&'static str>,
    pub(crate) samples: &'static [(&'static str, &'static str)],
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Words { win: &'static str, loss: &'static str, draw: Draw },
    FirstTotal,
    BothTotals,
    Margin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Draw {
    Impossible,
    /// The statement does not say: it is answered as a loss, and either answer passes.
    Unspecified,
    CountsAsWin,
    Named(&'static str),
}

/// One question in a problem's input.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Case {
    pub(crate) values: Vec<i64>,
    /// Empty where the problem fixes them.
    pub(crate) takes: Vec<i64>,
}

/// How a game ends, by perfect play or by some wrong approach.
#[derive(Clone, Copy)]
pub(crate) struct Ending {
    pub outcome: Outcome,
    pub totals: (i128, i128),
}

pub(crate) struct Expected {
    pub text: String,
    pub is_unspecified_draw: bool,
}

impl Ending {
    pub fn of_totals(first: i128, second: i128) -> Self {
        let outcome = [Outcome::Loss, Outcome::Draw, Outcome::Win][((first - second).signum() + 1) as usize];
        Self { outcome, totals: (first, second) }
    }

    pub fn of_win(first_wins: bool) -> Self {
        Self::of_totals(first_wins.into(), (!first_wins).into())
    }

    pub fn perfect(game: &Game) -> Result<Self> {
        let solution = game.solve()?;
        Ok(Self { outcome: solution.outcome(), totals: solution.totals().unwrap_or_default() })
    }
}

impl Case {
    /// Its coins' values, or its counts.
    pub fn values(&self) -> &[i64] {
        &self.values
    }
}

impl Problem {
    /// Every known problem.
    pub fn all() -> &'static [Self] {
        PROBLEMS
    }

    /// The problem with this id, in any letter case.
    ///
    /// # Errors
    ///
    /// If there is none. The error names the closest.
    pub fn find(id: &str) -> Result<&'static Self> {
        let wanted = id.trim().to_lowercase();
        let unknown = || Refusal::UnknownProblem { name: id.into(), closest: Self::closest(&wanted) }.into();
        PROBLEMS.iter().find(|problem| problem.id == wanted).ok_or_else(unknown)
    }

    fn closest(wanted: &str) -> Option<&'static str> {
        let title = wanted.replace(['-', '_'], " ");
        let likeness = |problem: &Self| match problem.id.ends_with(&format!("-{wanted}")) {
            true => 1.0,
            false => strsim::normalized_damerau_levenshtein(problem.id, wanted)
                .max(strsim::normalized_damerau_levenshtein(&problem.title.to_lowercase(), &title)),
        };
        let closest = PROBLEMS.iter().rev().max_by(|a, b| likeness(a).total_cmp(&likeness(b)))?;
        (likeness(closest) > 0.4).then_some(closest.id)
    }

    /// Its id, such as `leetcode-486`.
    pub fn id(&self) -> &str {
        self.id
    }

    /// Its title at the judge.
    pub fn title(&self) -> &str {
        self.title
    }

    /// Its rules, in a sentence.
    pub fn rules(&self) -> &str {
        self.rules
    }

    /// The judge's page.
    pub fn link(&self) -> &str {
        self.link
    }

    /// Its game.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// The names that the judge has given its function; none for a whole program.
    pub fn functions(&self) -> &[&str] {
        self.functions
    }

    /// The stem of the `.in` and `.out` files that a program may use.
    pub fn file_stem(&self) -> Option<&str> {
        self.file_stem
    }

    /// Inputs, with their answers.
    pub fn samples(&self) -> &[(&str, &str)] {
        self.samples
    }

    /// Whether the judge runs a whole program, and does not call a function.
    pub fn wants_program(&self) -> bool {
        self.framing != Framing::Lines
    }

    /// Whether a case is one row of coins' values.
    pub fn takes_row(&self) -> bool {
        self.subject == Subject::Row
    }

    /// The right answer to a case, as the judge writes it.
    ///
    /// # Errors
    ///
    /// If the case is past a limit of the solver.
    pub fn judge(&self, case: &Case) -> Result<String> {
        Ok(self.answer(case)?.text)
    }

    pub(crate) fn rules_for(&self, case: &Case) -> Result<Rules> {
        let take = match self.limits.takes {
            Some(_) => TakeSet::of(case.takes.iter().map(|&take| take as u64))?,
            None => self.take.parse()?,
        };
        Ok(Rules::new(self.kind).with_take(take).with_grow(self.grow))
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

    pub(crate) fn answer(&self, case: &Case) -> Result<Expected> {
        let mut expected = Expected { text: String::new(), is_unspecified_draw: false };
        if self.subject == Subject::EveryCount {
            let wins = self.rules_for(case)?.take().wins_up_to(case.values[0] as u64)?;
            expected.text = wins[1..].iter().map(|&wins| self.word(Ending::of_win(wins))).collect();
            return Ok(expected);
        }
        for game in self.games(case)? {
            let ending = Ending::perfect(&game?)?;
            expected.text += &self.word(ending);
            expected.is_unspecified_draw = ending.outcome == Outcome::Draw
                && matches!(self.answer, Answer::Words { draw: Draw::Unspecified, .. });
        }
        Ok(expected)
    }

    pub(crate) fn word(&self, Ending { outcome, totals: (first, second) }: Ending) -> String {
        match self.answer {
            Answer::FirstTotal => first.to_string(),
            Answer::BothTotals => format!("{first} {second}"),
            Answer::Margin => (first - second).to_string(),
            Answer::Words { win, loss, draw } => match (outcome, draw) {
                (Outcome::Win, _) | (Outcome::Draw, Draw::CountsAsWin) => win.into(),
                (Outcome::Draw, Draw::Named(word)) => word.into(),
                _ => loss.into(),
            },
        }
    }
}
