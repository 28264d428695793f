//! Errors.

use std::fmt;

use coinrow::words::quote;

use super::{brief, escaped, file};
use crate::problems::Problem;
use crate::problems::error::{Error, InputFlaw, Refusal, Wanted};

impl std::error::Error for Error {}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &*self.0 {
            Refusal::Game(error) => error.fmt(f),
            Refusal::Code(error) => error.fmt(f),
            Refusal::Runner(error) => error.fmt(f),
            Refusal::Doubt { cure, got } => write!(f, "{cure} (as it is, it fails with: {})", brief(&escaped(got))),
            Refusal::NoRoom { input, got } => write!(
                f,
                "{got} on {}, which may be the browser's limit or recursion that never ends; the coinrow command can tell",
                brief(input)
            ),
            Refusal::RightAsPython2 { input, got } => write!(
                f,
                "it is right as Python 2, where / rounds down, but as Python 3 it fails on {} with: {}; \
                 write // for /, or start it with #!/usr/bin/env python2 or python3 to say which it is",
                brief(input),
                brief(&escaped(got))
            ),
            Refusal::Unlabelled { line, language } => write!(
                f,
                "the code at line {line} looks like {}, but does not compile as that; put it in a fence that names its language",
                language.name()
            ),
            Refusal::HasOwnRules { problem } => write!(
                f,
                "{} has rules of its own; put the options after a game, such as {}, or edit what `coinrow problems ID --toml` prints",
                problem.id,
                problem.kind()
            ),
            Refusal::NoProblemShown => f.write_str(
                "it has no link to a known problem, and no function of one; name the problem or the game before the file (`coinrow problems` lists them)",
            ),
            Refusal::SeveralProblemsShown { problems } => {
                write!(f, "it fits several problems; name one before the file:{}", listed(problems))
            }
            Refusal::UnknownProblem { name, closest } => {
                let suggestion = closest.map(|id| format!("did you mean {id}? ")).unwrap_or_default();
                write!(
                    f,
                    "{} is not a known problem; {suggestion}`coinrow problems` lists them all",
                    quote(name)
                )
            }
            Refusal::SeveralProblems { name, problems } => {
                write!(f, "{} fits several problems; name one by its id:{}", quote(name), listed(problems))
            }
            Refusal::OtherGame { title } => write!(
                f,
                "{title} is another game, which coinrow does not cover; `coinrow problems` lists those that it does"
            ),
            Refusal::FileTooLarge => f.write_str("it is past the limit of 1 MiB for a problem file; check its name"),
            Refusal::NoTotals => f.write_str("last-coin has no totals or margins; drop --answer"),
            Refusal::File { line, key, flaw } => f.write_str(&file::mistake(*line, key, flaw)),
            Refusal::Input { problem, flaw } => {
                write!(f, "{}; {} takes {}", input_flaw(flaw), problem.id, problem.describe_input())
            }
            Refusal::TooManyOnes { line, count, most } => {
                write!(f, "line {line}: {count} coins are past the limit of {most}; use fewer")
            }
            Refusal::MaxCoinsTooLow { problem, most, needed } => {
                write!(f, "--max-coins {most} is below the {needed} that {} needs; raise it", problem.id)
            }
            Refusal::TooLargeForValidator { most } => write!(
                f,
                "a test is past the limit of {most} moves in its table, which the output validator must fill; lower --max-coins"
            ),
            Refusal::OnlyDraws { problem } => write!(
                f,
                "every case of {} that was tried is a draw, which it gives no answer for; allow more coins, or give the key winner a third word",
                problem.id
            ),
            Refusal::NoCaseFits { problem, most } => {
                write!(f, "no case of {} fits --max-coins {most}; raise it", problem.id)
            }
        }
    }
}

fn input_flaw(flaw: &InputFlaw) -> String {
    let name = |wanted: &Wanted| match wanted {
        Wanted::CaseCount => "the number of cases",
        Wanted::Len => "the number of values",
        Wanted::Value => "a coin's value",
        Wanted::Count => "a count of coins",
        Wanted::Sign => "+ or -",
        Wanted::TakeCount => "the number of takes",
        Wanted::Take => "a take",
    };
    match flaw {
        InputFlaw::Empty => "there is no case in this input".into(),
        InputFlaw::EndsEarly { line, wanted } => {
            format!("line {line}: the input ends where {} should be", name(wanted))
        }
        InputFlaw::BadWord { line, word, wanted } => {
            format!("line {line}: {} is not {}", quote(word), name(wanted))
        }
        InputFlaw::Surplus { line, word } => format!("line {line}: {} follows the last case", quote(word)),
        InputFlaw::NotAnArgument { case } => format!("case {case} is not the function's argument"),
    }
}

fn listed(problems: &[&Problem]) -> String {
    problems
        .iter()
        .map(|problem| format!("\n  {}  {}: {}", problem.id, problem.title, problem.statement()))
        .collect()
}
