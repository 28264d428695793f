//! Notes.

use std::fmt;

use coinrow::words::quote;

use super::brief;
use crate::problems::Widening;
use crate::report::{Circumstances, Note, Part, Remark};
use crate::trial::{Failure, Missing, Verdict};

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Remark::DiffersOnDraws { win, loss } => write!(
                f,
                "your code answers {win} on a draw, where `coinrow judge` answers {loss}; \
                 the statement does not say, so either passes",
            ),
            Remark::ShrinkingCutShort => {
                f.write_str("shrinking reached its limit, so a smaller input may fail too")
            }
            Remark::TooSlowToFinish => f.write_str(
                "your code is so slow that some of the planned runs were left out; on a faster machine the check may find more",
            ),
            Remark::NoRoom { got } => write!(
                f,
                "on larger inputs {got}. That is no fault of your code; the coinrow command has room for them"
            ),
            Remark::RestsOnToldAnswers => {
                f.write_str("this rests only on the answers that you gave; the coinrow command tests it on hundreds")
            }
            Remark::FromTools(sentence) => f.write_str(sentence),
            Remark::NamesLocalFile { line, name } => {
                write!(f, "line {line} names the file {}, which is not there when your code is judged", quote(name))
            }
            Remark::GradingCutShort { left } => write!(
                f,
                "after the code had twice run out of time or printed without end, the {left} larger cases were not run, and count as failed"
            ),
            Remark::LimitsAreOurs(problem) => {
                let limits = problem.list_limits();
                write!(
                    f,
                    "the judge states no limits, so the ones that this input keeps to are ours: {limits}"
                )
            }
            Remark::GivenOutsideLimits => {
                f.write_str("this input is outside the limits that `coinrow problems` shows, so a judge would not give it")
            }
            Remark::FirstAlwaysWins => f.write_str(
                "within this problem's limits first always wins, so `return true` passes too; \
                 add --beyond to test your method on other rows",
            ),
            Remark::NoAnswer(Missing::EndedProcess) => f.write_str(
                "the process ended inside your function, as it does on a call of exit; return the answer",
            ),
            Remark::NoAnswer(Missing::ReturnedNothing) => f.write_str(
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

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Parity { even_len: true, odd_sum: true } => {
                f.write_str("rows of even length with an odd sum")
            }
            Self::Parity { even_len: true, .. } => f.write_str("rows of even length"),
            Self::Parity { .. } => f.write_str("rows with an odd sum"),
            Self::WithRoom => f.write_str("the inputs that this browser has room for"),
            Self::SignsUpTo(most) => write!(f, "strings with up to {most} plus signs"),
        }
    }
}

impl Circumstances {
    fn words(self) -> &'static str {
        match self {
            Self::LargerThanTested => "on more coins than the judge's own tests seem to hold",
            Self::Unconfirmed => "once, but not when run again plainly in a fresh process",
            Self::Disputed => "on a row that newer versions of the statement allow and older ones do not",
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
