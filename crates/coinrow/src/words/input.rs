//! Errors about the text of the coins, in words.

use super::quote;
use super::terms::{Sentence, Terms};
use crate::message::Setting::{Column, Encoding, Layout};
use crate::message::{Advice, BadInput, ColumnName};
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
            .cure("remove the separators from such a number"),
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
        BadInput::Unaccounted => terms
            .say("the number here is not a coin, a count or part of a label")
            .cure("remove it")
            .cure("put # before a comment"),
        BadInput::NotACount(number) => {
            terms.say(format!("{number} is not a count of coins")).cure("start each game with its count")
        }
        BadInput::WrongCount { promised, found, .. } => {
            let follow = if *found == 1 { "follows" } else { "follow" };
            terms
                .say(format!("this line promises {promised} coins and {found} {follow}"))
                .cure("correct the count")
        }
        BadInput::MoreThanPromised(promised) => terms
            .say(format!("this line promises {promised} coins and more follow"))
            .cure("correct the count"),
        BadInput::CountWithoutCoins(promised) => terms
            .say(format!("this line promises {promised} coins and 0 follow"))
            .cure("give the coins' values too"),
        BadInput::TooFewGames { promised, found } => terms
            .say(format!("this line promises {promised} games, and the text ends after {found}"))
            .cure("correct the count"),
        BadInput::AfterLastGame(promised) => terms
            .say(format!("this follows the last of the {promised} games that were promised"))
            .cure("correct the counts"),
        BadInput::IndexOutOfOrder { found, expected } => terms
            .say(format!("this line is numbered {found}, where {expected} should come"))
            .cure("check that no coin is missing, and remove the numbering"),
        BadInput::OneRowOrTwo => terms
            .say("these numbers may go on with the row before them, or be another game")
            .cure("put each row in brackets"),
        BadInput::CoinOrTitle(number) => terms
            .say(format!("this {number} may be the first coin of the column below, or part of a title"))
            .cure("put a blank line after a title"),
        BadInput::OutsideRow(number) => {
            terms.say(format!("this {number} stands outside the row")).cure("move it inside or remove it")
        }
        BadInput::PartlyBracketed => {
            terms.say("some of these coins stand in brackets and some do not").cure("bracket each row")
        }
        BadInput::BracketedAmongPlain => terms
            .say("a number in brackets stands among plain ones")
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
            .cure("remove those that are not coins"),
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
            .cure("keep only the one that holds the coins"),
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

/// Adds another way to read the text.
pub(super) fn advised(sentence: Sentence, cause: &BadInput, advice: &Advice) -> Sentence {
    match (advice, cause) {
        (Advice::Auto, _) => sentence.cure_by(Layout, "leave out {}"),
        (Advice::Plain, _) => {
            sentence.cure_by_value(Layout, "plain", "use {} if every number is a coin of one row")
        }
        (Advice::Lines, _) => sentence.cure_by_value(Layout, "lines", "use {} for one game on each line"),
        (Advice::Counted, _) => {
            sentence.cure_by_value(Layout, "counted", "use {} if each game starts with its count")
        }
        (Advice::Cases, _) => {
            sentence.cure_by_value(Layout, "cases", "use {} if the first number counts the games")
        }
        (Advice::Header, _) => {
            sentence.cure("put a header such as value above them if the commas are decimal")
        }
        (Advice::Column(_), BadInput::SeveralLabels(_)) => {
            sentence.cure_by(Column, "name the coins' label with {}")
        }
        (Advice::Column(_), _) => sentence.cure_by(Column, "name the coins' column with {}"),
        (Advice::TooLongToTry, BadInput::SeveralColumns { .. } | BadInput::SeveralLabels(_)) => {
            sentence.cure_by(Column, "see whether {} helps (the text is too long to try)")
        }
        (Advice::TooLongToTry, _) => {
            sentence.cure_by(Layout, "see whether {} helps (the text is too long to try)")
        }
        (Advice::Encoding(guess), _) => guessed(sentence, Some(guess)),
    }
}

pub(super) fn guessed(sentence: Sentence, guess: Option<&str>) -> Sentence {
    let Some(guess) = guess else { return sentence };
    sentence.cure_by(
        Encoding,
        &format!("name the encoding with {{}} (it is not UTF-8, and was guessed to be {guess})"),
    )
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
