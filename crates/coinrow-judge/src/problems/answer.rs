//! How a problem words its answer.

use std::cmp::Ordering;

use coinrow::{Extras, Game, Outcome, Solution};

use super::error::Result;
use super::notation::Notation;
use super::template::Template;
use super::{Case, Problem, Subject};

/// What an answer's template may hold, between braces. The first three need coins with values.
pub(crate) const FIELDS: [&str; 7] = ["first", "second", "margin", "winner", "case", "moves", "best_move"];
pub(crate) const MOVES: [&str; 2] = ["moves", "best_move"];

/// What code returns or prints for a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Asked {
    /// `true` if first wins.
    #[default]
    Win,
    /// First's total.
    Total,
    /// That minus second's.
    Margin,
}

#[derive(Clone, Debug)]
pub(crate) struct Answer {
    pub template: Template,
    /// `None` unless it has moves.
    pub notation: Option<Notation>,
    /// Whether the game has totals.
    pub has_totals: bool,
    pub win: String,
    pub loss: String,
    pub draw: Draw,
    /// Whether the judge takes its words in any letter case.
    pub any_case: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Draw {
    Impossible,
    /// The statement does not say: it is answered as a loss, and either answer passes.
    Unspecified,
    Named(String),
}

/// How a game ends, by perfect play or by some wrong approach.
#[derive(Clone, Copy)]
pub(crate) struct Ending {
    pub outcome: Outcome,
    pub totals: (i128, i128),
}

pub(crate) struct Expected {
    pub text: String,
    /// The other answer to a draw that the statement leaves open.
    pub or_else: Option<String>,
    /// Where the answer has moves, `text` is only one of the right ones.
    pub of_moves: Option<OfMoves>,
}

pub(crate) struct OfMoves {
    pub game: Game,
    /// The true one, and for an open draw the other that passes.
    pub endings: Vec<Ending>,
    /// The case's, in its input.
    pub number: usize,
}

impl Asked {
    /// Each of them.
    pub const ALL: [Self; 3] = [Self::Win, Self::Total, Self::Margin];

    /// By its name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|asked| name.eq_ignore_ascii_case(asked.name()))
    }

    /// Its name as an option's value.
    pub fn name(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Total => "total",
            Self::Margin => "margin",
        }
    }

    pub(crate) fn field(self) -> &'static str {
        match self {
            Self::Win => "winner",
            Self::Total => "first",
            Self::Margin => "margin",
        }
    }
}

impl Expected {
    pub fn accepted(&self) -> impl Iterator<Item = &str> {
        [&self.text].into_iter().chain(&self.or_else).map(String::as_str)
    }
}

impl Ending {
    pub fn of_totals(first: i128, second: i128) -> Self {
        let outcome = match first.cmp(&second) {
            Ordering::Less => Outcome::Loss,
            Ordering::Equal => Outcome::Draw,
            Ordering::Greater => Outcome::Win,
        };
        Self { outcome, totals: (first, second) }
    }

    pub fn of_win(first_wins: bool) -> Self {
        Self::of_totals(first_wins.into(), (!first_wins).into())
    }

    pub fn perfect(game: &Game) -> Result<Self> {
        Ok(Self::of(&game.solve()?))
    }

    pub fn of(solution: &Solution) -> Self {
        Self { outcome: solution.outcome(), totals: solution.totals().unwrap_or_default() }
    }
}

impl Answer {
    pub fn has(&self, field: &str) -> bool {
        self.template.has(field)
    }

    /// The words for first, for second, and for a draw if there is one.
    pub fn winners(&self) -> Vec<&str> {
        let draw = if let Draw::Named(draw) = &self.draw { Some(draw) } else { None };
        [&self.win, &self.loss].into_iter().chain(draw).map(String::as_str).collect()
    }

    /// The answer to the case that has this number in its input. In place of any moves it has only how they end,
    /// so that all perfect games come to the same.
    pub fn word(&self, ending: Ending, number: usize) -> String {
        self.template.filled(|field| self.value(field, ending, number))
    }

    pub(super) fn value(&self, field: &str, ending: Ending, number: usize) -> String {
        let Ending { outcome, totals: (first, second) } = ending;
        match (field, outcome, &self.draw) {
            ("first", ..) => first.to_string(),
            ("second", ..) => second.to_string(),
            ("margin", ..) => (first - second).to_string(),
            ("case", ..) => number.to_string(),
            ("moves", ..) if self.has_totals => format!("<{}>", first - second),
            ("moves", ..) => format!("<{outcome:?}>"),
            ("best_move", ..) => "<>".into(),
            (_, Outcome::Win, _) => self.win.clone(),
            (_, Outcome::Draw, Draw::Named(word)) => word.clone(),
            _ => self.loss.clone(),
        }
    }

    /// A truth value, or a word in another letter case, as the problem spells it.
    pub fn respelt(&self, answer: &str) -> String {
        match answer {
            "True" | "1" if self.win == "true" && self.has("winner") => self.win.clone(),
            "False" | "0" if self.win == "true" && self.has("winner") => self.loss.clone(),
            _ if self.any_case => {
                answer.split(' ').map(|word| self.in_own_case(word)).collect::<Vec<_>>().join(" ")
            }
            _ => answer.into(),
        }
    }

    fn in_own_case<'a>(&'a self, word: &'a str) -> &'a str {
        let texts = self.winners().into_iter().chain(self.template.texts());
        texts
            .flat_map(|text| text.split(' '))
            .find(|own| own.to_lowercase() == word.to_lowercase())
            .unwrap_or(word)
    }

    /// What a function returned, as the problem words it: it may leave out the text round its values.
    pub fn dressed(&self, returned: &str, number: usize) -> String {
        let fields: Vec<_> = self.template.fields().filter(|&field| field != "case").collect();
        let value = match returned {
            "true" | "false" if self.win == "True" => {
                if returned == "true" { &self.win } else { &self.loss }.clone()
            }
            _ => self.respelt(returned),
        };
        let is_word = [&self.win, &self.loss].contains(&&value) || self.draw == Draw::Named(value.clone());
        let numbers: Vec<_> = value.split(|c| "()[], ".contains(c)).filter(|part| !part.is_empty()).collect();
        let values = match fields[..] {
            ["winner"] if is_word => vec![value.as_str()],
            [_] if numbers != [&value] => return value,
            _ if numbers.len() == fields.len() && numbers.iter().all(|part| part.parse::<i128>().is_ok()) => {
                numbers
            }
            _ => return value,
        };
        self.template.filled(|field| {
            fields.iter().position(|each| *each == field).map_or(number.to_string(), |at| values[at].into())
        })
    }
}

impl Problem {
    /// The right answer to a case, as the judge writes it. `number` is the case's in its input, from 1.
    ///
    /// # Errors
    ///
    /// If the case is past a limit of the solver.
    pub fn judge(&self, case: &Case, number: usize) -> Result<String> {
        Ok(self.expected(case, number)?.text)
    }

    /// The right answers to an input, a line for each case.
    ///
    /// # Errors
    ///
    /// Those of [`Problem::judge`].
    pub fn judge_all(&self, cases: &[Case]) -> Result<String> {
        Ok((1..)
            .zip(cases)
            .map(|(number, case)| self.judge(case, number))
            .collect::<Result<Vec<_>>>()?
            .join("\n"))
    }

    /// Whether its answer has moves, so that other answers than that of [`Problem::judge`] may be right.
    pub fn asks_moves(&self) -> bool {
        self.answer.notation.is_some()
    }

    /// The right answer as [`Answer::word`] has it.
    pub(crate) fn right_gist(&self, case: &Case) -> Result<String> {
        let expected = self.expected(case, 1)?;
        Ok(expected.of_moves.map_or(expected.text, |asked| self.answer.word(asked.endings[0], 1)))
    }

    pub(crate) fn expected(&self, case: &Case, number: usize) -> Result<Expected> {
        let mut expected = Expected { text: String::new(), or_else: None, of_moves: None };
        if self.subject == Subject::EveryCount {
            let (rules, most) = (self.rules_for(case)?, case.values[0] as u64);
            let wins = rules.take().wins_up_to(most)?;
            let [loss, win] = [false, true].map(|wins| self.answer.word(Ending::of_win(wins), number));
            expected.text = wins[1..].iter().map(|&wins| if wins { &*win } else { &*loss }).collect();
            return Ok(expected);
        }
        for game in self.games(case)? {
            let (game, answer) = (game?, &self.answer);
            let solution = self.solve(&game, Extras::default().with_playout(answer.has("moves")))?;
            let (ending, best) = (Ending::of(&solution), solution.best_move());
            let write = |ending: Ending| {
                answer.template.filled(|field| match (field, &answer.notation) {
                    ("moves", Some(notation)) => {
                        notation.write_line(&game, solution.playout().unwrap_or_default())
                    }
                    ("best_move", Some(notation)) => notation.write_line(&game, best.as_slice()),
                    _ => answer.value(field, ending, number),
                })
            };
            let is_open =
                ending.outcome == Outcome::Draw && answer.draw == Draw::Unspecified && answer.has("winner");
            let other = is_open.then_some(Ending { outcome: Outcome::Win, ..ending });
            expected.text += &write(ending);
            expected.or_else = other.map(write);
            if self.asks_moves() {
                expected.of_moves =
                    Some(OfMoves { game, endings: [ending].into_iter().chain(other).collect(), number });
            }
        }
        Ok(expected)
    }
}
