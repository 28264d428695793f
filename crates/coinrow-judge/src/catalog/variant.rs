//! Problems that are named on the spot: a game with its rules, or a problem with another answer.

use coinrow::{Kind, Request, Rules};

use crate::problems::error::{Refusal, Result};
use crate::problems::{Asked, Draw, Problem, Template, options};

/// Small enough for any table that a learner would fix the size of.
const COINS: &str = "coins = [1, 100]\nvalues = [1, 1000]";
const COUNT: &str = "coins = [1, 1000]";
/// Misère play from anywhere has no theory to speed it up.
const SEARCHED_COUNT: &str = "coins = [1, 25]";

/// How a user has varied the problem or the game that they name.
#[derive(Clone, Copy, Default)]
pub struct Variation<'v> {
    /// Applies the rule options to a game, if any were given.
    pub rules: Option<&'v dyn Fn(Kind) -> Result<Request, coinrow::Error>>,
    /// What the code answers, if not what the judge asks.
    pub answer: Option<Asked>,
    /// The name of the user's function.
    pub function: Option<&'v str>,
}

impl Variation<'_> {
    /// The problem or the game of this name, so varied.
    ///
    /// # Errors
    ///
    /// If there is none, or it cannot be varied so.
    pub fn of_name(&self, name: &str) -> Result<Problem> {
        let is_varied = self.rules.is_some() || self.answer.is_some();
        match name.parse::<Kind>() {
            // A numeral alone is LintCode's problem.
            Ok(kind) if is_varied || name.eq_ignore_ascii_case(&kind.to_string()) => {
                let request = self.rules.map_or(Ok(Request::new(kind)), |rules| rules(kind))?;
                Problem::of_game(&request, self.answer.unwrap_or_default(), self.function)
            }
            _ => self.of_problem(Problem::find(name)?.clone()),
        }
    }

    /// This problem, so varied.
    ///
    /// # Errors
    ///
    /// If it cannot be.
    pub fn of_problem(&self, problem: Problem) -> Result<Problem> {
        match (self.rules, self.answer) {
            (Some(_), _) => Err(Refusal::HasOwnRules { problem }.into()),
            (None, Some(asked)) => problem.answering(asked),
            (None, None) => Ok(problem),
        }
    }
}

impl Problem {
    /// A game as a problem, for a function of this name, or else for any function or a whole program.
    fn of_game(request: &Request, asked: Asked, function: Option<&str>) -> Result<Self> {
        let (rules, options) = (&request.rules, options(&request.rules, request.against_greedy));
        rules.validate()?;
        check_asked(rules, asked)?;
        // A file is the one way to make a problem, and `problems` prints this one to start from.
        let mut lines = vec!["version = 2".to_string(), format!("game = \"{}\"", rules.kind())];
        for option in options.split(" --").skip(1) {
            lines.push(
                option
                    .split_once(' ')
                    .map_or(format!("{option} = true"), |(key, value)| format!("{key} = \"{value}\"")),
            );
        }
        let count = if rules.is_anywhere() && rules.is_misere() { SEARCHED_COUNT } else { COUNT };
        lines.push(if rules.kind().has_values() { COINS } else { count }.into());
        lines.push(format!("answer = \"{{{}}}\"", asked.field()));
        lines.extend(function.map(|_| "function = \"solve\"".into()));
        let id = if asked == Asked::Win { options } else { format!("{options} --answer {}", asked.name()) };
        let mut problem =
            Self::from_text(&id, &(lines.join("\n") + "\n")).map_err(|error| error.without_file())?;
        (problem.is_game, problem.limits.stated) = (true, false);
        problem.functions = function.into_iter().map(Into::into).collect();
        Ok(problem)
    }

    /// This problem, with its input and limits, for code that gives another answer.
    fn answering(&self, asked: Asked) -> Result<Self> {
        check_asked(&self.rules, asked)?;
        let mut problem =
            Self { id: format!("{} --answer {}", self.id, asked.name()), source: None, ..self.clone() };
        let answer = &mut problem.answer;
        (answer.template, answer.notation) = (Template::of_field(asked.field()), None);
        if answer.win != "true" || !self.answer.has("winner") {
            (answer.win, answer.loss) = ("true".into(), "false".into());
            answer.draw = if answer.draw == Draw::Impossible { Draw::Impossible } else { Draw::Unspecified };
        }
        problem.first_always_wins &= asked == Asked::Win;
        problem.make_sample()?;
        Ok(problem)
    }
}

fn check_asked(rules: &Rules, asked: Asked) -> Result<()> {
    if asked == Asked::Win || rules.kind().has_values() { Ok(()) } else { Err(Refusal::NoTotals.into()) }
}
