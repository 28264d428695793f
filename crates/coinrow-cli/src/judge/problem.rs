//! What a problem is: its game, the cases it asks about, and how it words the answer.

use anyhow::{Result, anyhow};
use coinrow::words::quote;
use coinrow::{Game, Grow, Kind, Outcome, Rules, TakeSet};

use super::catalogue::PROBLEMS;
use super::format::{Field, Framing};
use super::limits::Limits;

pub struct Problem {
    pub id: &'static str,
    pub title: &'static str,
    pub rules: &'static str,
    pub link: &'static str,
    pub kind: Kind,
    /// The take set, unless each case brings its own.
    pub take: &'static str,
    pub grow: Option<Grow>,
    pub subject: Subject,
    pub framing: Framing,
    pub fields: &'static [Field],
    pub answer: Answer,
    pub limits: Limits,
    /// The names that the judge has given its function; none for a whole program.
    pub functions: &'static [&'static str],
    /// The stem of the `.in` and `.out` files that a program may use.
    pub file_stem: Option<&'static str>,
    pub samples: &'static [(&'static str, &'static str)],
}

/// What a case's values stand for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subject {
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

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    Words { win: &'static str, loss: &'static str, draw: Draw },
    FirstTotal,
    BothTotals,
    Margin,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Draw {
    Impossible,
    /// The statement does not say: it is answered as a loss, and either answer passes.
    Unspecified,
    CountsAsWin,
    Named(&'static str),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Case {
    pub values: Vec<i64>,
    /// Empty where the problem fixes them.
    pub takes: Vec<i64>,
}

/// How a game ends, by perfect play or by some wrong approach.
#[derive(Clone, Copy)]
pub struct Ending {
    pub outcome: Outcome,
    pub totals: (i128, i128),
}

pub struct Expected {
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

impl Problem {
    pub fn find(id: &str) -> Result<&'static Self> {
        let wanted = id.trim().to_lowercase();
        PROBLEMS.iter().find(|problem| problem.id == wanted).ok_or_else(|| {
            let title = wanted.replace(['-', '_'], " ");
            let likeness = |problem: &Self| match problem.id.ends_with(&format!("-{wanted}")) {
                true => 1.0,
                false => strsim::normalized_damerau_levenshtein(problem.id, &wanted)
                    .max(strsim::normalized_damerau_levenshtein(&problem.title.to_lowercase(), &title)),
            };
            let closest = PROBLEMS
                .iter()
                .rev()
                .max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
                .filter(|closest| likeness(closest) > 0.4);
            let suggestion =
                closest.map(|closest| format!("did you mean {}? ", closest.id)).unwrap_or_default();
            anyhow!("{} is not a known problem; {suggestion}`coinrow problems` lists them all", quote(id))
        })
    }

    pub fn rules_for(&self, case: &Case) -> Result<Rules> {
        let take = match self.limits.takes {
            Some(_) => TakeSet::of(case.takes.iter().map(|&take| take as u64))?,
            None => self.take.parse()?,
        };
        Ok(Rules::new(self.kind).with_take(take).with_grow(self.grow))
    }

    /// The games whose answers, side by side, answer the case.
    pub fn games<'c>(&self, case: &'c Case) -> Result<Box<dyn Iterator<Item = Result<Game>> + 'c>> {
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

    pub fn answer(&self, case: &Case) -> Result<Expected> {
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

    pub fn word(&self, Ending { outcome, totals: (first, second) }: Ending) -> String {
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
