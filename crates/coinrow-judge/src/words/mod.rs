//! Errors, notes and causes as English sentences.

mod file;
mod problem;
mod trace;

use std::fmt;

use coinrow::words::quote;

use crate::causes::Cause;
use crate::message::{Circumstances, Error, InputFlaw, Note, Refusal, Remark, Wanted};
use crate::problems::Widening;
use crate::runner::Exit;
use crate::trial::{Failure, Verdict};

pub(crate) use problem::statement;

const SHOWN_IN_NOTE: usize = 200;

impl std::error::Error for Error {}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &*self.0 {
            Refusal::Game(error) => error.fmt(f),
            Refusal::Runner(error) => error.fmt(f),
            Refusal::UnknownProblem { name, closest } => {
                let suggestion = closest.map(|id| format!("did you mean {id}? ")).unwrap_or_default();
                write!(
                    f,
                    "{} is not a known problem; {suggestion}`coinrow problems` lists them all",
                    quote(name)
                )
            }
            Refusal::SeveralProblems { name, problems } => {
                write!(f, "{} fits several problems; name one by its id:", quote(name))?;
                problems.iter().try_for_each(|problem| {
                    write!(f, "\n  {}  {}: {}", problem.id, problem.title, problem.statement)
                })
            }
            Refusal::OtherGame { title } => write!(
                f,
                "{title} is another game, which coinrow does not cover; `coinrow problems` lists those that it does"
            ),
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

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Remark::DiffersOnDraws { win, loss } => write!(
                f,
                "your code answers {win} on a draw, where `coinrow judge` answers {loss}; \
                 the statement does not say, so either passes",
            ),
            Remark::ShrinkingCutShort => {
                f.write_str("shrinking ran out of time, so a smaller input may fail too")
            }
            Remark::GradingCutShort { left } => write!(
                f,
                "after the code had twice run out of time or printed without end, the {left} larger cases were not run, and count as failed"
            ),
            Remark::LimitsAreOurs { limits } => {
                write!(
                    f,
                    "the judge states no limits, so the ones that this input keeps to are ours: {limits}"
                )
            }
            Remark::FirstAlwaysWins => f.write_str(
                "within this problem's limits first always wins, so `return true` passes too; \
                 add --beyond to test your method on other rows",
            ),
            Remark::EndedInFunction => f.write_str(
                "the process ended inside your function, as it does on a call of exit; return the answer",
            ),
            Remark::ReturnedNothing => f.write_str(
                "your function returned nothing here; the judge takes what it returns, not what it prints",
            ),
            Remark::FarOverTime { took, allowed } => write!(
                f,
                "at full size your code took {:.1} s here, and the judge allows {allowed} s",
                took.as_secs_f64()
            ),
            Remark::GrowsTooFast { factor, allowed } => write!(
                f,
                "from half size to full size your code got {factor:.0} times slower, and this problem's \
                 limits call for about {allowed:.0} times; it may be too slow for the judge"
            ),
            Remark::Fails { circumstances, input, failure } => {
                write!(f, "{}, your code {}", circumstances.words(), fails_on(input, failure))
            }
        }
    }
}

impl Circumstances {
    fn words(self) -> &'static str {
        match self {
            Self::NoLimitStated => "at sizes for which the judge states no limit",
            Self::Unconfirmed => "once, but not when run again plainly in a fresh process",
            Self::Disputed => "on a row that newer versions of the statement allow and older ones do not",
            Self::GivenOutsideLimits => "outside the limits that the judge states",
            Self::Beyond(Widening::Zeros) => "outside the judge's limits, with zeros",
            Self::Beyond(Widening::AnyParity) => "outside the judge's limits, with any length or sum",
            Self::Beyond(Widening::Negatives) => "outside the judge's limits, with negative coins",
            Self::Beyond(Widening::LargeValues) => "outside the judge's limits, with large values",
            Self::Beyond(Widening::EmptyRow) => "outside the judge's limits, with an empty row",
            Self::Beyond(Widening::LongerRow) => "outside the judge's limits, with a longer row",
            Self::Beyond(Widening::LargerCounts) => "outside the judge's limits, with larger counts",
        }
    }
}

fn fails_on(input: &str, failure: &Failure) -> String {
    let (input, expected, got) = (brief(input), brief(&failure.expected), brief(&failure.got()));
    match failure.verdict() {
        Verdict::WrongAnswer => format!("is wrong on {input}: expected {expected}, got {got}"),
        Verdict::Timeout => format!("times out on {input}"),
        _ => format!("crashes on {input}: {got}"),
    }
}

/// On one line, and not too long for a note.
fn brief(text: &str) -> String {
    let text = text.trim_end().replace('\n', " / ");
    match text.char_indices().nth(SHOWN_IN_NOTE) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text,
    }
}

impl Failure {
    /// The answers, or how the run ended.
    pub fn got(&self) -> String {
        match &self.exit {
            Exit::Done => self.output.clone(),
            Exit::Crashed(how) | Exit::Exhausted(how) => how.clone(),
            Exit::TimedOut(limit) => format!("no answer within {} s", limit.as_secs_f64()),
            Exit::Flooded(limit) => format!("more output than the limit of {limit} MiB"),
        }
    }
}

impl Cause {
    /// What the answers match, and what to change.
    pub fn explanation(self) -> &'static str {
        match self {
            Self::KeptState => {
                "each of these cases passes alone, so something is kept from one to the next; reset static and global variables"
            }
            Self::Constant => {
                "your code gave this same answer to every case that was tried, whatever the coins"
            }
            Self::TieRule => {
                "your answers are right except on draws; `coinrow problems` gives this problem's draw rule"
            }
            Self::Greedy => {
                "your answers match greedy play, which grabs the most now and ignores what that opens up"
            }
            Self::Parity => {
                "your answers match an odd-or-even argument, which at best bounds first's total on even rows and is not the optimum"
            }
            Self::Overflow => "your answers match 32-bit arithmetic that wraps round; use 64-bit integers",
            Self::ZeroFloor => {
                "your answers match a maximum that starts at 0, though the best choice can be negative; start below every score"
            }
            Self::LastCoinLoses => "your answers match the game in which taking the last coin loses",
            Self::LastCoinWins => "your answers match the game in which taking the last coin wins",
        }
    }
}
