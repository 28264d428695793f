//! What a problem is: its game, the cases it asks about, and how it words the answer.

mod answer;
mod cursor;
pub(crate) mod error;
mod format;
mod limits;
mod notation;
mod play;
mod said;
mod template;

use coinrow::{Extras, Game, Kind, Rules, Score, Solution, TakeSet, noted};
use coinrow_code::Given;
use serde::{Deserialize, Serialize};

pub use answer::Asked;
pub(crate) use answer::{Answer, Draw, Ending, Expected, FIELDS, MOVES};
use error::Result;
pub(crate) use format::{Framing, Part, joined};
pub(crate) use limits::{Limits, Rows, TakeLimits, TakesMean, Widening};
pub(crate) use notation::{MOVE_FIELDS, Notation};
pub(crate) use play::Play;
pub(crate) use said::is_same;
pub(crate) use template::{Piece, Template};

/// The groups of cases that a mark is made of.
pub const GROUPS: [&str; 3] = [noted!("tiny"), noted!("small"), noted!("full")];

/// A judge's problem, or a teacher's.
#[derive(Clone, Debug)]
pub struct Problem {
    pub(crate) id: String,
    pub(crate) title: String,
    pub(crate) aliases: Vec<String>,
    pub(crate) link: String,
    /// Its rules in a sentence, if its file gives one.
    pub(crate) statement: Option<String>,
    /// A case may bring its own takes.
    pub(crate) rules: Rules,
    pub(crate) against_greedy: bool,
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
    /// What each group of cases counts in a mark, in the order of [`GROUPS`].
    pub(crate) weights: [u64; 3],
    /// The file that gives exactly this problem.
    pub(crate) source: Option<String>,
}

/// What a case's values stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    /// The coins of a row.
    Row,
    /// The counts in the rows of one game.
    Counts,
    /// Places with a coin (1) or without (0), written `+` and `-`. Each run of coins is a row.
    Signs,
    /// One count of coins worth 1 each.
    Ones,
    /// Counts, each a game of its own.
    EachCount,
    /// One count, and a game for each count from 1 up to it.
    EveryCount,
}

/// One question in a problem's input.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Case {
    pub(crate) values: Vec<i64>,
    /// Empty unless the problem has two rows of values.
    pub(crate) other_row: Vec<i64>,
    /// Empty where the problem fixes them.
    pub(crate) takes: Vec<i64>,
}

impl Case {
    pub(crate) fn of(values: Vec<i64>) -> Self {
        Self { values, ..Self::default() }
    }

    /// The length of each run of coins, where the values are signs. With no coin, one empty row.
    pub(crate) fn runs(&self) -> Vec<i64> {
        let runs = self.values.split(|&sign| sign == 0).map(|run| run.len() as i64);
        let runs: Vec<_> = runs.filter(|&len| len > 0).collect();
        if runs.is_empty() { vec![0] } else { runs }
    }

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

    /// The rules of its game; `None` for a problem whose input does not simply give the coins.
    pub fn rules(&self) -> Option<&Rules> {
        (self.subject != Subject::Ones).then_some(&self.rules)
    }

    /// Whether second is greedy, and not perfect.
    pub fn is_against_greedy(&self) -> bool {
        self.against_greedy
    }

    /// Its game with the options, as `solve` takes them.
    pub fn game_options(&self) -> String {
        options(&self.rules, self.against_greedy)
    }

    /// Solves one of its games, with second as the problem has it.
    ///
    /// # Errors
    ///
    /// If the game is past a limit of the solver.
    pub fn solve(&self, game: &Game, extras: Extras) -> Result<Solution> {
        Ok(if self.against_greedy { game.against_greedy(extras) } else { game.solve_with(extras) }?)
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

    /// What a function would be given; `None` if a case is more than one argument, or the answer has moves
    /// and is more than one move.
    pub fn argument(&self) -> Option<Given> {
        match self.subject {
            _ if self.has_own_takes() || self.limits.rows != Rows::One => None,
            _ if self.asks_moves() && self.answer.template.lone_field() != Some("best_move") => None,
            Subject::Signs => Some(Given::Signs),
            Subject::Counts if self.limits.len.1 == 1 => Some(Given::Count),
            Subject::Row | Subject::Counts => Some(Given::List),
            _ => None,
        }
    }

    /// Whether a case gives coins' values.
    pub(crate) fn takes_row(&self) -> bool {
        self.subject == Subject::Row
    }

    /// Whether two perfect players take from ends and keep what they take, with values in one row at
    /// most. What is known about wrong approaches and tables holds only then.
    pub(crate) fn is_classic(&self) -> bool {
        !self.against_greedy
            && !self.rules.is_anywhere()
            && self.rules.score() == Score::Taken
            && self.limits.rows == Rows::One
    }

    /// The rules of one case, which may bring its own takes.
    ///
    /// # Errors
    ///
    /// If those are no set of takes.
    pub fn rules_for(&self, case: &Case) -> Result<Rules> {
        let Some(limits) = self.limits.takes else { return Ok(self.rules.clone()) };
        let takes: Vec<_> = case.takes.iter().map(|&take| take as u64).collect();
        let take = match (limits.mean, &takes[..]) {
            (TakesMean::UpTo, &[most]) => TakeSet::range(1..=most),
            (TakesMean::Range, &[least, most]) => TakeSet::range(least..=most),
            _ => TakeSet::of(takes),
        };
        Ok(self.rules.clone().with_take(take?))
    }

    /// The games whose answers, side by side, answer the case.
    pub(crate) fn games<'c>(&self, case: &'c Case) -> Result<Box<dyn Iterator<Item = Result<Game>> + 'c>> {
        Ok(self.games_under(self.rules_for(case)?, case))
    }

    /// The games whose coins a case lists, under any rules.
    ///
    /// # Errors
    ///
    /// If the rules do not fit them.
    pub fn listed_games(&self, rules: Rules, case: &Case) -> Result<Vec<Game>> {
        match self.subject {
            Subject::EveryCount => Ok(vec![Game::with_counts(rules, [case.values[0] as u64])?]),
            _ => self.games_under(rules, case).collect(),
        }
    }

    fn games_under<'c>(&self, rules: Rules, case: &'c Case) -> Box<dyn Iterator<Item = Result<Game>> + 'c> {
        let one = |game: Result<Game, _>| Box::new(std::iter::once(game.map_err(Into::into))) as _;
        let counts = case.values.iter().map(|&count| count as u64);
        let each = |rules: Rules| move |count| Ok(Game::with_counts(rules.clone(), [count])?);
        match self.subject {
            Subject::Row if self.limits.rows == Rows::One => {
                one(Game::with_rows(rules, [case.values.clone()]))
            }
            Subject::Row => one(Game::with_rows(rules, [case.values.clone(), case.other_row.clone()])),
            Subject::Signs => one(Game::with_counts(
                rules,
                case.runs().into_iter().map(|len| len as u64).collect::<Vec<_>>(),
            )),
            Subject::Ones => one(Game::with_rows(rules, [vec![1; case.values[0] as usize]])),
            Subject::Counts => one(Game::with_counts(rules, counts.collect::<Vec<_>>())),
            Subject::EachCount => Box::new(counts.map(each(rules))),
            Subject::EveryCount => Box::new((1..=case.values[0] as u64).map(each(rules))),
        }
    }
}

pub(crate) fn options(rules: &Rules, against_greedy: bool) -> String {
    format!("{rules}{}", if against_greedy { " --against greedy" } else { "" })
}
