//! Notes in words.

use std::fmt;

use super::input::{column, guessed, quoted};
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
    let (line, place) = (note.line(), note.place.map(|place| place.to_string()).unwrap_or_default());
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

        Remark::ReadAsCount(number) => {
            terms.say(format!("the {number} on line {line} was read as the count, not as a coin"))
        }
        Remark::MayBeCount { count, may_count_games: true } => terms
            .say(format!("the first number, {count}, was read as a row, but it may be the count of the rest"))
            .cure_by_value(Layout, "cases", "use {} if it counts games")
            .cure_by_value(Layout, "counted", "use {} if it counts rows")
            .cure_by_value(Layout, "plain", "use {} to silence this note"),
        Remark::ReadAsCases => terms
            .say("the first number was read as the number of games, and each game as a count and its coins")
            .cure_by_value(Layout, "cases", "use {} to silence this note"),
        Remark::MayBeCount { count, .. } => terms
            .say(format!(
                "the first number, {count}, was read as a coin, but it may be the count of the rest"
            ))
            .cure_by_value(Layout, "counted", "use {} if it is")
            .cure_by_value(Layout, "plain", "use {} to silence this note"),
        Remark::LastMayCount(number) => terms
            .say(format!("the {number} on line {line} was read as a coin"))
            .cure("remove that line if it counts the coins above it"),
        Remark::ReadAsLabel(number) => {
            terms.say(format!("the {number} at {place} was read as a label, not a coin"))
        }
        Remark::ReadAsTitle => {
            terms.say(format!("line {line} was read as a title or remark, and its numbers are not coins"))
        }
        Remark::ReadAsTotal => terms.say(format!("line {line} was read as a total, not as a coin")),
        Remark::ReadAsBullet => terms
            .say(format!("the dash that starts line {line} was read as a bullet"))
            .cure("a minus sign must touch its number"),
        Remark::ReadAsOneNumber(text, number) => {
            terms.say(format!("{} on line {line} was read as the one number {number}", quote(text)))
        }
        Remark::ReadAsSeveral(text) => terms
            .say(format!("{text} was read as several numbers"))
            .cure("for one number, leave out the commas"),
        Remark::CommasSeparate => terms
            .say("commas were read as separating coins")
            .cure("for decimal commas, separate the coins with semicolons"),
        Remark::ListsAreRows(lists) => {
            terms.say(format!("the {lists} lists on line {line} were read as the rows of one game"))
        }
        Remark::LabelChosen { chosen, labels } => {
            terms.say(format!("of {}, the coins were read from {}", quoted(labels), quote(chosen)))
        }
        Remark::LabelledNotRead(label) => {
            terms.say(format!("the value labelled {} on line {line} was not read as a coin", quote(label)))
        }
        Remark::SinglesNotRead => {
            terms.say(format!("the single values beside the lists from line {line} on were not read"))
        }
        Remark::OutsideBrackets => {
            terms.say(format!("the numbers outside the brackets at line {line} were not read as coins"))
        }
        Remark::AfterZeroCount => terms
            .say(format!("the count of 0 on line {line} ends the input, and what follows it was not read")),
        Remark::FooterNotRead(name) => terms.say(format!(
            "from line {line} on, column {} is empty, and those lines were not read",
            column(name)
        )),
        Remark::SizeDiffers { size, listed } => {
            terms.say(format!("the array's size is {size}, and only the {listed} values listed were read"))
        }
        Remark::DotMayGroup(text, number) => terms
            .say(format!("{} on line {line} was read as {number}", quote(text)))
            .cure("if the dot groups thousands, remove it"),
        Remark::UnknownMark { mark, is_unit: true, guess } => {
            guessed(terms.say(format!("the {} on every number was read as a unit", quote(mark))), *guess)
        }
        Remark::UnknownMark { mark, guess, .. } => guessed(
            terms.say(format!("the {} between the numbers was read as a separator", quote(mark))),
            *guess,
        ),
        Remark::ReadAsIndex => terms.say(format!(
            "from line {line} on, the number that starts a line was read as its index, not as a coin"
        )),
        Remark::ReadAsAnswer => terms.say(format!(
            "line {line} was read as part of an answer or a note, and its numbers are not coins"
        )),
        Remark::AnswerReadAsGame(label) => terms
            .say(format!("the value labelled {} on line {line} was read as a game", quote(label)))
            .cure("remove it if it is an answer or a total"),
        Remark::ReadAsAside => {
            terms.say(format!("the brackets at {place} were read as a remark, not as coins"))
        }
        Remark::WordsReadAsLabel => terms
            .say(format!("the words before the numbers on line {line} were read as their label"))
            .cure("end a label with a colon"),
        Remark::MayBeTotal(number) => terms
            .say(format!("the last coin, the {number} on line {line}, is the sum of those before it"))
            .cure("remove it if it is their total"),
        Remark::StatisticReadAsCoin => terms
            .say(format!("line {line} speaks of an average or a count, and was read as a coin"))
            .cure("remove it if it is none"),
        Remark::QuoteSpansLines => terms
            .say(format!("a quote opened on line {line} makes one cell of it and the numbers below"))
            .cure("close the quote if those lines hold coins"),
        Remark::RecordsLackCoin { label, coins, records } => terms
            .say(format!("{} stands in only {coins} of {records} records", quote(label)))
            .cure("fill it in if a coin is missing"),
        Remark::TotalReadAsCoin => terms
            .say(format!(
                "line {line} speaks of a total, but is not the sum of the \
                 coins above it, so it was read as a coin"
            ))
            .cure("remove it if it is none"),
        Remark::MayRepeat => terms
            .say(format!("the list at {place} was read as two coins, not as one repeated"))
            .cure("write out every coin"),
        Remark::CallNotRun(name) => terms
            .say(format!(
                "the call of {} on line {line} was not run, and the numbers were read as they are written",
                quote(name)
            ))
            .cure("if it makes or changes the coins, give its result"),
        Remark::EmptyCellSkipped => terms
            .say(format!("an empty cell at {place} was passed over"))
            .cure("fill it in if a coin is missing"),
        Remark::NoHeader => terms
            .say(format!(
                "the table seems to have no header, so the number on line {line} was read as a coin"
            ))
            .cure("if that line is the header, name the column with a word"),
        Remark::RecordIsRow => terms
            .say(format!("the table has one record, on line {line}, so its numbers were read as the row")),
        Remark::More => terms.say("and more like these"),
    }
}
