//! Errors.

use std::fmt;

use coinrow::words::{labelled, quote};
use coinrow::{say, word};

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
            Refusal::Doubt { cure, got } => f.write_str(&say!("{cure} (as it is, it fails with: {got})", cure, got = brief(&escaped(got)))),
            Refusal::NoRoom { input, got } => f.write_str(&say!("{got} on {input}, which may be the browser's limit or recursion that never ends; the coinrow command can tell", got, input = brief(input))),
            Refusal::RightAsPython2 { input, got } => f.write_str(&say!("it is right as Python 2, where / rounds down, but as Python 3 it fails on {input} with: {got}; \
                 write // for /, or start it with #!/usr/bin/env python2 or python3 to say which it is", input = brief(input), got = brief(&escaped(got)))),
            Refusal::Unlabelled { line, language } => f.write_str(&say!("the code at line {line} looks like {language}, but does not compile as that; put it in a fence that names its language", line, language = language.name())),
            Refusal::HasOwnRules { problem } => f.write_str(&say!("{id} has rules of its own; put the options after a game, such as {game}, or edit what `coinrow problems ID --toml` prints", id = problem.id, game = problem.kind())),
            Refusal::NoProblemShown => f.write_str(
                word!("it has no link to a known problem, and no function of one; name the problem or the game before the file (`coinrow problems` lists them)"),
            ),
            Refusal::SeveralProblemsShown { problems } => {
                f.write_str(&say!("it fits several problems; name one before the file:{names}", names = listed(problems)))
            }
            Refusal::UnknownProblem { name, closest } => {
                let suggestion = closest.map(|id| say!("did you mean {id}? ", id)).unwrap_or_default();
                f.write_str(&say!("{name} is not a known problem; {suggestion}`coinrow problems` lists them all", name = quote(name), suggestion))
            }
            Refusal::SeveralProblems { name, problems } => {
                f.write_str(&say!("{name} fits several problems; name one by its id:{names}", name = quote(name), names = listed(problems)))
            }
            Refusal::OtherGame { title } => f.write_str(&say!("{title} is another game, which coinrow does not cover; `coinrow problems` lists those that it does", title)),
            Refusal::FileTooLarge => f.write_str(word!("it is past the limit of 1 MiB for a problem file; check its name")),
            Refusal::NoTotals => f.write_str(word!("last-coin has no totals or margins; drop --answer")),
            Refusal::File { line, key, flaw } => f.write_str(&file::mistake(*line, key, flaw)),
            Refusal::Input { problem, flaw } => {
                f.write_str(&say!("{flaw}; {id} takes {input}", flaw = input_flaw(flaw), id = problem.id, input = problem.describe_input()))
            }
            Refusal::TooManyOnes { line, count, most } => {
                f.write_str(&say!("line {line}: {count} coins are past the limit of {most}; use fewer", line, count, most))
            }
            Refusal::MaxCoinsTooLow { problem, most, needed } => {
                f.write_str(&say!("--max-coins {most} is below the {needed} that {id} needs; raise it", most, needed, id = problem.id))
            }
            Refusal::TooLargeForValidator { most } => f.write_str(&say!("a test is past the limit of {most} moves in its table, which the output validator must fill; lower --max-coins", most)),
            Refusal::OnlyDraws { problem } => f.write_str(&say!("every case of {id} that was tried is a draw, which it gives no answer for; allow more coins, or give the key winner a third word", id = problem.id)),
            Refusal::NoCaseFits { problem, most } => {
                f.write_str(&say!("no case of {id} fits --max-coins {most}; raise it", id = problem.id, most))
            }
        }
    }
}

fn input_flaw(flaw: &InputFlaw) -> String {
    let name = |wanted: &Wanted| match wanted {
        Wanted::CaseCount => word!("the number of cases"),
        Wanted::Len => word!("the number of values"),
        Wanted::Value => word!("a coin's value"),
        Wanted::Count => word!("a count of coins"),
        Wanted::Sign => word!("+ or -"),
        Wanted::TakeCount => word!("the number of takes"),
        Wanted::Take => word!("a take"),
    };
    match flaw {
        InputFlaw::Empty => say!("there is no case in this input"),
        InputFlaw::EndsEarly { line, wanted } => {
            say!("line {line}: the input ends where {wanted} should be", line, wanted = name(wanted))
        }
        InputFlaw::BadWord { line, word, wanted } => {
            say!("line {line}: {word} is not {wanted}", line, word = quote(word), wanted = name(wanted))
        }
        InputFlaw::Surplus { line, word } => {
            say!("line {line}: {word} follows the last case", line, word = quote(word))
        }
        InputFlaw::NotAnArgument { case } => say!("case {case} is not the function's argument", case),
    }
}

fn listed(problems: &[&Problem]) -> String {
    problems
        .iter()
        .map(|problem| format!("\n  {}  {}", problem.id, labelled(&problem.title, problem.statement())))
        .collect()
}
