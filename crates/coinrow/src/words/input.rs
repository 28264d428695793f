//! Errors about the text of the coins, in words.

use super::quote;
use super::terms::{Sentence, Terms};
use crate::message::Setting::{Column, Layout};
use crate::message::{BadInput, ColumnName, CountCure};
use crate::number::{Flaw, MAX_PLACES};

pub(super) fn sentence(terms: Terms, cause: &BadInput) -> Sentence {
    match cause {
        BadInput::NotText => terms
            .say("this is not text, but a spreadsheet, an archive or another binary file")
            .cure("save it as CSV or plain text"),
        BadInput::NoCoins => {
            terms.say("there are no coins").cure("give some, such as 3 2 10 4, or [] for the empty row")
        }
        BadInput::SeveralGames => terms
            .say("there are several games here")
            .cure("give one, or [[1,2],[3,4]] for one game of several rows"),
        BadInput::Number { text, flaw } => bad_number(terms, &quote(text), *flaw),
        BadInput::TooManyPlaces { places } => terms
            .say(format!("{places} decimal places are past the limit of {MAX_PLACES}"))
            .cure("round the coins"),
        BadInput::TooLargeWhenScaled { places } => terms
            .say(format!(
                "scaled by the game's {places} decimal places, a coin is past the limit of {} (i64)",
                i64::MAX
            ))
            .cure("use fewer places or smaller values"),
        BadInput::MixedUnits(known, new) => {
            let [known, new] = [known, new].map(|unit| unit.map_or("no unit".into(), String::from));
            terms
                .say(format!("the coins have mixed units, {known} and {new}"))
                .cure("write them all in one unit")
        }
        BadInput::MaybeThousands(text) => terms
            .say(format!("{} may be one number with thousands separators, or several coins", quote(text)))
            .cure("remove the separators from such a number")
            .cure_by_value(Layout, "plain", "use {} if each is a coin"),
        BadInput::MissingCoin { separator } => terms
            .say(format!("\"{separator}{separator}\" has no coin between its separators"))
            .cure("fill in the coin")
            .cure("remove one of them"),
        BadInput::UnclosedComment => terms.say("this comment is never closed").cure("end it with */"),
        BadInput::Unclosed { open, close } => terms
            .say(format!("this \"{open}\" is never closed"))
            .cure(format!("check that no coins are cut off, and add \"{close}\"")),
        BadInput::WrongCloser { open, close, found } => {
            terms.say(format!("\"{found}\" does not close \"{open}\"")).cure(format!("write \"{close}\""))
        }
        BadInput::AssignAfterNumbers => terms
            .say("\":\" or \"=\" follows several numbers")
            .cure("give the coins alone, with spaces or commas between them"),
        BadInput::NotACount(number) => terms
            .say(format!("{number} is not a count of coins"))
            .cure("start each game with its count")
            .cure_by_value(Layout, "counted", "drop {}"),
        BadInput::WrongCount { promised, found, cure } => {
            let follow = if *found == 1 { "follows" } else { "follow" };
            count_cure(terms.say(format!("this line promises {promised} coins and {found} {follow}")), *cure)
        }
        BadInput::OneRowOrTwo => terms
            .say("these numbers may go on with the row before them, or be another game")
            .cure_by_value(Layout, "plain", "use {} for one row")
            .cure_by_value(Layout, "lines", "use {} for one game on each line"),
        BadInput::CoinOrTitle(number) => terms
            .say(format!("this {number} may be the first coin of the column below, or part of a title"))
            .cure_by_value(Layout, "plain", "use {} if it is a coin")
            .cure("put a blank line after a title"),
        BadInput::OutsideRow(number) => terms
            .say(format!("this {number} stands outside the row"))
            .cure("move it inside or remove it")
            .cure_by_value(Layout, "plain", "use {} if it is a coin"),
        BadInput::PartlyBracketed => terms
            .say("some of these coins stand in brackets and some do not")
            .cure("bracket each row")
            .cure_by_value(Layout, "plain", "use {} for one row"),
        BadInput::BracketedInColumn => terms
            .say("a number in brackets stands in a column of plain ones")
            .cure("drop the brackets, and write a negative coin with a minus sign"),
        BadInput::CoinBesideRow => {
            terms.say("a coin stands beside a row").cure("put brackets round every row, like [[1],[2,3]]")
        }
        BadInput::NestedRows => terms
            .say("this list of rows stands inside or beside another")
            .cure("write one game as [[1,2],[3,4]], and each game on its own line"),
        BadInput::ListsForCounts => {
            terms.say("last-coin takes one count for each row, not lists").cure("write the rows like 3 4 5")
        }
        BadInput::TwoLongRows => terms
            .say("a very long list shares its game with another")
            .cure("write several rows in outer brackets, like [[1,2],[3,4]], or one row as one list"),
        BadInput::SeveralLabels(labels) => terms
            .say(format!("numbers stand under several labels: {}", quoted(labels)))
            .cure_by(Column, "name the coins' label with {}")
            .cure_by_value(Layout, "plain", "use {} if all are coins"),
        BadInput::ColumnWithoutTable(wanted) => terms
            .say(format!(
                "{} names {}, but this is no table and the coins have no such label",
                terms.name(Column),
                quote(wanted)
            ))
            .cure_by(Column, "drop {}")
            .cure("check the text"),
        BadInput::SeveralColumns { count, columns } => terms
            .say(format!("the table has {count} numeric columns: {}", column_list(columns)))
            .cure_by(Column, "name the one that holds the coins with {}")
            .cure_by_value(Layout, "plain", "use {} if every number is a coin"),
        BadInput::NoSuchColumn { wanted, is_repeated, columns } => {
            let how_many = if *is_repeated { "more than one" } else { "no" };
            terms
                .say(format!("the table has {how_many} column {}", quote(wanted)))
                .cure_by(Column, &format!("give {{}} one of {}", column_list(columns)))
        }
        BadInput::ExtraCells => terms
            .say("this line has more cells than the others")
            .cure("put quotes round a cell that holds the delimiter"),
        BadInput::EmptyCell => {
            terms.say("the cell for this line's coin is empty").cure("fill it in").cure("remove the line")
        }
    }
}

fn bad_number(terms: Terms, text: &str, flaw: Flaw) -> Sentence {
    match flaw {
        Flaw::NotANumber => terms
            .say(format!("{text} is not a number"))
            .cure("write each coin in full, like 3, -5 or 0.25, and end a label with a colon"),
        Flaw::TooLarge => terms
            .say(format!("{text} is past the limit for a coin, {} to {} (i64)", i64::MIN, i64::MAX))
            .cure("use smaller values"),
        Flaw::TooPrecise => terms
            .say(format!("{text} has more decimal places than the limit of {MAX_PLACES}"))
            .cure("round it"),
        Flaw::NotACount => terms
            .say(format!("{text} is not a count of coins"))
            .cure("last-coin takes whole numbers from 0; for values, play one-end or either-end"),
        Flaw::CountTooLarge => terms
            .say(format!("{text} is past the limit for a count, {} (u64)", u64::MAX))
            .cure("use fewer coins"),
        Flaw::CommaUnclear => terms
            .say(format!("{text} may have a decimal comma or a thousands separator"))
            .cure("write it with a decimal point, or without the comma"),
    }
}

fn count_cure(sentence: Sentence, cure: CountCure) -> Sentence {
    match cure {
        CountCure::GiveValues => sentence.cure("give the coins' values too"),
        CountCure::NotCounted => {
            sentence.cure("correct the count").cure_by_value(Layout, "counted", "drop {}")
        }
        CountCure::MaybeCoin => {
            sentence.cure("correct the count").cure_by_value(Layout, "plain", "use {} if it is a coin")
        }
        CountCure::MaybeCoinOrGames => count_cure(sentence, CountCure::MaybeCoin).cure_by_value(
            Layout,
            "counted",
            "use {} for several games",
        ),
    }
}

pub(super) fn quoted(texts: &[String]) -> String {
    texts.iter().map(|text| quote(text)).collect::<Vec<_>>().join(", ")
}

pub(super) fn column(ColumnName { number, header }: &ColumnName) -> String {
    header.as_ref().map_or_else(|| number.to_string(), |header| format!("{} ({number})", quote(header)))
}

fn column_list(columns: &[ColumnName]) -> String {
    columns.iter().map(column).collect::<Vec<_>>().join(", ")
}
