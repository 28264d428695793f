//! From what a user calls a problem or a game, to the thing itself.

use std::io::Read;
use std::path::Path;
use std::str::FromStr;

use anyhow::{Context, Result, anyhow};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use coinrow::{Kind, Rules};
use coinrow_judge::{Asked, MAX_PROBLEM_BYTES, Problem, is_problem_file};

use crate::rules::RuleArgs;
use crate::words::problems as words;
use crate::{files, output};

/// The options that make a game into a problem.
#[derive(clap::Args, Default, PartialEq)]
pub struct Variation {
    #[command(flatten)]
    rules: RuleArgs,

    /// What the code returns or prints: true if first wins, first's total, or that minus second's [default for a game: win]
    #[arg(long, value_name = "WHAT", ignore_case = true, value_parser = answers(), help_heading = "Rules")]
    answer: Option<Asked>,
}

/// A problem, with the arguments that name it.
pub struct Named {
    pub problem: Problem,
    pub words: Vec<String>,
}

/// A game, or the game of a problem.
#[derive(Clone)]
pub struct GameName {
    pub rules: Rules,
    pub against_greedy: bool,
    pub problem: Option<Box<Problem>>,
}

fn answers() -> impl TypedValueParser<Value = Asked> {
    PossibleValuesParser::new(Asked::ALL.map(Asked::name)).map(|name| Asked::named(&name).unwrap_or_default())
}

impl Variation {
    pub fn is_given(&self) -> bool {
        *self != Self::default()
    }

    /// `function` is the name that the user gave theirs.
    pub fn resolve(&self, name: &str, function: Option<&str>) -> Result<Named> {
        let with_rules = |kind: Kind| self.rules.over(&Rules::new(kind), false);
        let has_rules = self.rules != RuleArgs::default();
        let variation = coinrow_judge::Variation {
            rules: has_rules.then_some(&with_rules),
            answer: self.answer,
            function,
        };
        let problem = named(name, variation)?;
        let mut words: Vec<String> = if problem.is_game() {
            problem.game_options().split(' ').map(Into::into).collect()
        } else {
            vec![name_for_command(name)]
        };
        words.extend(self.answer.iter().flat_map(|asked| ["--answer".into(), asked.name().into()]));
        Ok(Named { problem, words })
    }
}

/// A problem's id has any `--answer` in it, so it is not always one word.
fn name_for_command(name: &str) -> String {
    match Problem::find(name) {
        Ok(ours) if !is_problem_file(Path::new(name)) => ours.id().into(),
        _ => name.into(),
    }
}

fn named(name: &str, variation: coinrow_judge::Variation) -> Result<Problem> {
    let path = Path::new(name);
    if is_problem_file(path) {
        let mut bytes = Vec::new();
        files::open(path)?.take(MAX_PROBLEM_BYTES).read_to_end(&mut bytes)?;
        return Ok(
            variation.of_problem(Problem::from_bytes(name, &bytes).with_context(|| output::path(path))?)?
        );
    }
    match variation.of_name(name) {
        Err(error) if error.is_unknown_name() && path.is_file() => {
            Err(anyhow!(words::file_for_problem(output::path(path))))
        }
        found => Ok(found?),
    }
}

impl FromStr for GameName {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let not_a_game = match name.parse() {
            Ok(kind) => {
                return Ok(Self { rules: Rules::new(kind), against_greedy: false, problem: None });
            }
            Err(error) => error.to_string(),
        };
        if !is_problem_file(Path::new(name))
            && Problem::find(name).is_err_and(|error| error.is_unknown_name())
        {
            return Err(not_a_game);
        }
        let problem = named(name, Default::default()).map_err(|error| output::in_full(&error))?;
        let rules = problem.rules().ok_or_else(|| words::lists_no_coins(problem.id()))?.clone();
        Ok(Self { rules, against_greedy: problem.is_against_greedy(), problem: Some(problem.into()) })
    }
}
