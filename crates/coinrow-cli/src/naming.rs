//! From what a user calls a problem or a game, to the thing itself.

use std::io::Read;
use std::path::Path;
use std::str::FromStr;

use anyhow::{Context, Result, anyhow, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use coinrow::{Kind, Request, Rules};
use coinrow_judge::{Asked, Problem};

use crate::rules::RuleArgs;
use crate::{input, output};

const MAX_FILE_BYTES: u64 = 1 << 20;
const ANSWERS: [Asked; 3] = [Asked::Win, Asked::Total, Asked::Margin];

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
    pub problem: &'static Problem,
    pub words: Vec<String>,
}

/// A game, or the game of a problem.
#[derive(Clone)]
pub struct GameName {
    pub rules: Rules,
    pub against_greedy: bool,
    /// The problem's id, if its input gives the takes.
    pub lacks_takes: Option<String>,
}

fn answers() -> impl TypedValueParser<Value = Asked> {
    PossibleValuesParser::new(ANSWERS.map(Asked::name)).map(|name| answer_named(&name).unwrap_or_default())
}

impl Variation {
    pub fn is_given(&self) -> bool {
        *self != Self::default()
    }

    /// `function` is the name that the user gave theirs.
    pub fn resolve(&self, name: &str, function: Option<&str>) -> Result<Named> {
        let with_rules = |kind| self.rules.over(&Rules::new(kind), false);
        let problem =
            varied(name, (self.rules != RuleArgs::default()).then_some(&with_rules), self.answer, function)?;
        let mut words = match problem.is_game() {
            true => problem.game_options().split(' ').map(Into::into).collect(),
            false => vec![problem.id().to_string()],
        };
        words.extend(self.answer.iter().flat_map(|asked| ["--answer".into(), asked.name().into()]));
        // A command has one problem, and needs it to the end.
        Ok(Named { problem: Box::leak(Box::new(problem)), words })
    }
}

/// A problem by its name, or a game as a problem. `with_rules` applies the rule options, if any are given.
pub fn varied(
    name: &str,
    with_rules: Option<&dyn Fn(Kind) -> Result<Request>>,
    answer: Option<Asked>,
    function: Option<&str>,
) -> Result<Problem> {
    // A numeral alone is LintCode's problem.
    let is_varied = with_rules.is_some() || answer.is_some();
    if let Some(kind) =
        name.parse().ok().filter(|kind: &Kind| is_varied || name.eq_ignore_ascii_case(&kind.to_string()))
    {
        let request = with_rules.map_or(Ok(Request::new(kind)), |with_rules| with_rules(kind))?;
        return Ok(Problem::of_game(&request, answer.unwrap_or_default(), function)?);
    }
    let problem = problem(name)?;
    if with_rules.is_some() {
        bail!(
            "{} has rules of its own; put the options after a game, such as {}, or edit what `coinrow problems ID --toml` prints",
            problem.id(),
            problem.kind()
        );
    }
    Ok(answer.map_or(Ok(problem.clone()), |asked| problem.answering(asked))?)
}

/// `win`, `total` or `margin`, in any letter case.
pub fn answer_named(name: &str) -> Option<Asked> {
    ANSWERS.into_iter().find(|asked| name.eq_ignore_ascii_case(asked.name()))
}

pub fn is_problem_file(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
}

fn problem(name: &str) -> Result<Problem> {
    let path = Path::new(name);
    if is_problem_file(path) {
        let mut bytes = Vec::new();
        if input::open(path)?.take(MAX_FILE_BYTES).read_to_end(&mut bytes)? as u64 == MAX_FILE_BYTES {
            bail!("{} is past the limit of 1 MiB for a problem file; check its name", output::path(path));
        }
        let text = coinrow::read::decode(&bytes).with_context(|| output::path(path))?;
        return Problem::from_file(name, &text).with_context(|| output::path(path));
    }
    match Problem::find(name) {
        Err(error) if error.is_unknown_name() && path.is_file() => Err(anyhow!(
            "{} is a file, where the problem should be; name the problem first, or end a problem file's name in .toml",
            output::path(path)
        )),
        found => Ok(found?.clone()),
    }
}

impl FromStr for GameName {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let not_a_game = match name.parse() {
            Ok(kind) => {
                return Ok(Self { rules: Rules::new(kind), against_greedy: false, lacks_takes: None });
            }
            Err(error) => error.to_string(),
        };
        if !is_problem_file(Path::new(name))
            && Problem::find(name).is_err_and(|error| error.is_unknown_name())
        {
            return Err(not_a_game);
        }
        let problem = problem(name).map_err(|error| format!("{error:#}"))?;
        let id = problem.id();
        let rules = problem.rules().ok_or_else(|| {
            format!("the input of {id} does not list its coins; give it to `coinrow judge {id}`")
        })?;
        Ok(Self {
            rules: rules.clone(),
            against_greedy: problem.is_against_greedy(),
            lacks_takes: problem.has_own_takes().then(|| id.into()),
        })
    }
}
