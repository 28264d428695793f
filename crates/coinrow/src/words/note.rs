//! Notes in words.

use std::fmt;

use super::terms::{Sentence, Terms};
use super::{grouped, quote};
use crate::message::Setting::{Layout, Line};
use crate::message::{Note, Remark, Series};

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Terms::COMMAND.note(self))
    }
}

pub(super) fn sentence(terms: Terms, note: &Note) -> Sentence {
    let line = note.line();
    match &note.remark {
        Remark::ChoiceMatters { turn, chosen, other } => terms
            .say(format!(
                "at turn {turn} both {chosen} and {other} take that value, and \
                 the choice matters: it was read as {chosen}"
            ))
            .cure_by(Line, &format!("give the moves with {{}} if you meant {other}")),

        Remark::SquaresHaveNoPeriod => terms.say(
            "squares has no period: the losing counts never end, and with a period p, a \
             take of p × p would lead from one of them to another",
        ),
        Remark::FibonacciHasNoPeriod => terms.say(
            "fibonacci has no period: the losing counts never end, and any period divides some \
             Fibonacci number, a take that would lead from one of them to another",
        ),
        Remark::DivisorValuesHaveNoPeriod => terms.say(
            "the Grundy values do not repeat: a row's value is the \
             number of times that 2 divides its count",
        ),
        Remark::NoLargestTake { take } => {
            terms.say(format!("the proof of a period needs a largest take, and {take} has none"))
        }
        Remark::NoMisereProof => {
            terms.say("where moves split rows, no way is known to prove a period of misère play")
        }
        Remark::NimHasNoPeriod => {
            terms.say("the Grundy values do not repeat: a row of n coins has the value n")
        }
        Remark::NoPeriodProved { series, most } => {
            let what = if *series == Series::Outcomes { "outcomes" } else { "Grundy values" };
            let most = grouped(*most);
            terms.say(format!(
                "no period of the {what} is proved within the limit of {most} coins, or the limit on work"
            ))
        }
        Remark::NotListed { series, most } => {
            let what = if *series == Series::Outcomes { "losing counts" } else { "Grundy values" };
            terms.say(format!(
                "the {what} are not listed: there are more than the limit of {}",
                grouped(*most)
            ))
        }

        Remark::MayBeCount { count, may_count_games: true } => terms
            .say(format!("the first number, {count}, was read as a row, but it may be the count of the rest"))
            .cure_by_value(Layout, "cases", "use {} if it counts games")
            .cure_by_value(Layout, "counted", "use {} if it counts rows")
            .cure_by_value(Layout, "plain", "use {} to silence this note"),
        Remark::MayBeCount { count, .. } => terms
            .say(format!(
                "the first number, {count}, was read as a coin, but it may be the count of the rest"
            ))
            .cure_by_value(Layout, "counted", "use {} if it is")
            .cure_by_value(Layout, "plain", "use {} to silence this note"),
        Remark::ReadAsSeveral(text) => terms
            .say(format!("{text} was read as several numbers"))
            .cure("for one number, leave out the commas"),
        Remark::DotMayGroup(text, number) => terms
            .say(format!("{} on line {line} was read as {number}", quote(text)))
            .cure("if the dot groups thousands, remove it"),
        Remark::MayBeTotal(number) => terms
            .say(format!("the last coin, the {number} on line {line}, is the sum of those before it"))
            .cure("remove it if it is their total"),
        Remark::AfterZeroCount => terms
            .say(format!("the count of 0 on line {line} ends the input, and what follows it was not read")),
    }
}
