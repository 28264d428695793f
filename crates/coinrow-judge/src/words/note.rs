//! Notes.

use std::fmt;

use coinrow::words::quote;
use coinrow::{say, word};

use super::brief;
use crate::problems::Widening;
use crate::report::{Circumstances, Note, Part, Remark};
use crate::trial::{Failure, Missing, Verdict};

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Remark::DiffersOnDraws { win, loss } => f.write_str(&say!("your code answers {win} on a draw, where `coinrow judge` answers {loss}; \
                 the statement does not say, so either passes", win, loss)),
            Remark::ShrinkingCutShort => {
                f.write_str(word!("shrinking reached its limit, so a smaller input may fail too"))
            }
            Remark::TooSlowToFinish => f.write_str(
                word!("your code is so slow that some of the planned runs were left out; on a faster machine the check may find more"),
            ),
            Remark::NoRoom { got } => f.write_str(&say!("on larger inputs {got}. That is no fault of your code; the coinrow command has room for them", got)),
            Remark::RestsOnToldAnswers => {
                f.write_str(word!("this rests only on the answers that you gave; the coinrow command tests it on hundreds"))
            }
            Remark::FromTools(sentence) => f.write_str(sentence),
            Remark::NamesLocalFile { line, name } => {
                f.write_str(&say!("line {line} names the file {name}, which is not there when your code is judged", line, name = quote(name)))
            }
            Remark::GradingCutShort { left } => f.write_str(&say!("after the code had twice run out of time or printed without end, the {left} larger cases were not run, and count as failed", left)),
            Remark::LimitsAreOurs(problem) => {
                let limits = problem.list_limits();
                f.write_str(&say!("the judge states no limits, so the ones that this input keeps to are ours: {limits}", limits))
            }
            Remark::GivenOutsideLimits => {
                f.write_str(word!("this input is outside the limits that `coinrow problems` shows, so a judge would not give it"))
            }
            Remark::FirstAlwaysWins => f.write_str(
                word!("within this problem's limits first always wins, so `return true` passes too; \
                 add --beyond to test your method on other rows"),
            ),
            Remark::NoAnswer(Missing::EndedProcess) => f.write_str(
                word!("the process ended inside your function, as it does on a call of exit; return the answer"),
            ),
            Remark::NoAnswer(Missing::ReturnedNothing) => f.write_str(
                word!("your function returned nothing here; the judge takes what it returns, not what it prints"),
            ),
            Remark::FarOverTime { took, allowed } => f.write_str(&say!("at full size your code took {took} s here, and the judge allows {allowed} s", took = format!("{:.1}", took.as_secs_f64()), allowed)),
            Remark::GrowsTooFast { factor, allowed } => f.write_str(&say!("from half size to full size your code got {factor} times slower, and this problem's \
                 limits call for about {allowed} times; it may be too slow for the judge", factor = factor.round(), allowed = allowed.round())),
            Remark::Fails { circumstances, input, failure } => {
                f.write_str(&say!("{when}, your code {fails}", when = circumstances.words(), fails = fails_on(input, failure)))
            }
        }
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Parity { even_len: true, odd_sum: true } => {
                f.write_str(word!("rows of even length with an odd sum"))
            }
            Self::Parity { even_len: true, .. } => f.write_str(word!("rows of even length")),
            Self::Parity { .. } => f.write_str(word!("rows with an odd sum")),
            Self::WithRoom => f.write_str(word!("the inputs that this browser has room for")),
            Self::SignsUpTo(most) => f.write_str(&say!("strings with up to {most} plus signs", most)),
        }
    }
}

impl Circumstances {
    fn words(self) -> &'static str {
        match self {
            Self::LargerThanTested => word!("on more coins than the judge's own tests seem to hold"),
            Self::Unconfirmed => word!("once, but not when run again plainly in a fresh process"),
            Self::Disputed => {
                word!("on a row that newer versions of the statement allow and older ones do not")
            }
            Self::Beyond(Widening::Zeros) => word!("outside the judge's limits, with zeros"),
            Self::Beyond(Widening::AnyParity) => word!("outside the judge's limits, with any length or sum"),
            Self::Beyond(Widening::Negatives) => word!("outside the judge's limits, with negative coins"),
            Self::Beyond(Widening::LargeValues) => word!("outside the judge's limits, with large values"),
            Self::Beyond(Widening::EmptyRow) => word!("outside the judge's limits, with an empty row"),
            Self::Beyond(Widening::LongerRow) => word!("outside the judge's limits, with a longer row"),
            Self::Beyond(Widening::LargerCounts) => word!("outside the judge's limits, with larger counts"),
        }
    }
}

fn fails_on(input: &str, failure: &Failure) -> String {
    let (input, expected, got) = (brief(input), brief(&failure.expected), brief(&failure.got()));
    match failure.verdict() {
        Verdict::WrongAnswer => {
            say!("is wrong on {input}: expected {expected}, got {got}", input, expected, got)
        }
        Verdict::Timeout => say!("times out on {input}", input),
        _ => say!("crashes on {input}: {got}", input, got),
    }
}
