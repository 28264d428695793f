//! Notes in words.

use std::fmt;

use super::terms::{Sentence, Terms};
use super::{grouped, quote};
use crate::message::Setting::{Layout, Line};
use crate::message::{Note, Remark, Series};
use crate::{say, word};

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Terms::COMMAND.note(self))
    }
}

pub(super) fn sentence(terms: Terms, note: &Note) -> Sentence {
    let line = note.line();
    match &note.remark {
        Remark::ChoiceMatters { turn, chosen, other } => terms
            .say(say!(
                "at turn {turn} both {chosen} and {other} take that value, and \
                 the choice matters: it was read as {chosen}",
                turn,
                chosen,
                other
            ))
            .cure_by(Line, |setting| {
                say!("give the moves with {setting} if you meant {other}", setting, other)
            }),

        Remark::SquaresHaveNoPeriod => terms.say(word!(
            "squares has no period: the losing counts never end, and with a period p, a \
             take of p × p would lead from one of them to another"
        )),
        Remark::FibonacciHasNoPeriod => terms.say(word!(
            "fibonacci has no period: the losing counts never end, and any period divides some \
             Fibonacci number, a take that would lead from one of them to another"
        )),
        Remark::DivisorValuesHaveNoPeriod => terms.say(word!(
            "the Grundy values do not repeat: a row's value is the \
             number of times that 2 divides its count"
        )),
        Remark::NoLargestTake { take } => {
            terms.say(say!("the proof of a period needs a largest take, and {take} has none", take))
        }
        Remark::NoMisereProof => {
            terms.say(word!("where moves split rows, no way is known to prove a period of misère play"))
        }
        Remark::NimHasNoPeriod => {
            terms.say(word!("the Grundy values do not repeat: a row of n coins has the value n"))
        }
        Remark::NoPeriodProved { series, most } => {
            let what = if *series == Series::Outcomes { word!("outcomes") } else { word!("Grundy values") };
            let most = grouped(*most);
            terms.say(say!(
                "no period of the {what} is proved within the limit of {most} coins, or the limit on work",
                what,
                most
            ))
        }
        Remark::NotListed { series, most } => {
            let what =
                if *series == Series::Outcomes { word!("losing counts") } else { word!("Grundy values") };
            terms.say(say!(
                "the {what} are not listed: there are more than the limit of {most}",
                what,
                most = grouped(*most)
            ))
        }

        Remark::MayBeCount { count, may_count_games: true } => terms
            .say(say!(
                "the first number, {count}, was read as a row, but it may be the count of the rest",
                count
            ))
            .cure_by_value(Layout, "cases", |setting| say!("use {setting} if it counts games", setting))
            .cure_by_value(Layout, "counted", |setting| say!("use {setting} if it counts rows", setting))
            .cure_by_value(Layout, "plain", |setting| say!("use {setting} to silence this note", setting)),
        Remark::MayBeCount { count, .. } => terms
            .say(say!(
                "the first number, {count}, was read as a coin, but it may be the count of the rest",
                count
            ))
            .cure_by_value(Layout, "counted", |setting| say!("use {setting} if it is", setting))
            .cure_by_value(Layout, "plain", |setting| say!("use {setting} to silence this note", setting)),
        Remark::ReadAsSeveral(text) => terms
            .say(say!("{text} was read as several numbers", text))
            .cure(word!("for one number, leave out the commas")),
        Remark::DotMayGroup(text, number) => terms
            .say(say!("{text} on line {line} was read as {number}", text = quote(text), line, number))
            .cure(word!("if the dot groups thousands, remove it")),
        Remark::MayBeTotal(number) => terms
            .say(say!(
                "the last coin, the {number} on line {line}, is the sum of those before it",
                number,
                line
            ))
            .cure(word!("remove it if it is their total")),
        Remark::AfterZeroCount => terms.say(say!(
            "the count of 0 on line {line} ends the input, and what follows it was not read",
            line
        )),
    }
}
