//! Errors about the text of the coins, in words.

use super::quote;
use super::terms::{Sentence, Terms};
use crate::game::Kind;
use crate::message::Setting::{Column, Encoding, Layout};
use crate::message::{Advice, BadInput, ColumnName, Preview, Way};
use crate::number::{Flaw, MAX_PLACES};

pub(super) fn sentence(terms: Terms, cause: &BadInput) -> Sentence {
    match cause {
        BadInput::NotText => terms
            .say("this is not text, but a spreadsheet, an archive or another binary file")
            .cure("save it as CSV or plain text, in UTF-8"),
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
                "scaled by the game's {places} decimal places, a coin is past the limit of {}",
                i64::MAX
            ))
            .cure("use fewer places or smaller values"),
        BadInput::MixedUnits(known, new) => {
            let [known, new] = [known, new].map(|unit| unit.map_or("no unit", |unit| unit.0));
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
        BadInput::NoShape => terms
            .say("this is neither a row of coins nor a label for one")
            .cure("give the coins alone, like 3 2 10 4")
            .cure("put # before a comment"),
        BadInput::MixedSeparators(known, new) => terms
            .say(format!(
                "{} parts these numbers, and {} those before them",
                separator(*new),
                separator(*known)
            ))
            .cure("use one separator throughout, and remove any number that is no coin"),
        BadInput::MaybeDecimal(text) => terms
            .say(format!("{} may be one number with a decimal comma, or two coins", quote(text)))
            .cure("write decimals with a point, and put the same gap between all the coins"),
        BadInput::LoneComma => terms
            .say("this may be one coin with a comma in it, or several coins")
            .cure("write one coin without a comma, and several in brackets"),
        BadInput::LoneMarker => terms
            .say("the mark that starts this line may be a bullet, a line's number, or part of the coins")
            .cure("remove it, and let a minus sign touch its number"),
        BadInput::SemicolonInList => terms
            .say("a semicolon in brackets may repeat a coin, or part two")
            .cure("write out every coin, with commas between them"),
        BadInput::Call(name) => terms
            .say(format!("{} is code that may make or change the coins, and nothing is run", quote(name)))
            .cure("give the coins themselves, like [3, 2, 10, 4]"),
        BadInput::SizeDiffers { size, listed } => terms
            .say(format!("the array's size is {size}, and {listed} values are listed"))
            .cure("correct the size, or leave it out"),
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
        BadInput::CountOfSeveral(label) => terms
            .say(format!("{} is one count, and several numbers follow it", quote(label)))
            .cure("write a count without commas or spaces, and several rows in brackets"),
        BadInput::NotTheCoins(label) => terms
            .say(format!("the only numbers are called {}, which is not what coins are called", quote(label)))
            .cure("give the coins' values")
            .cure("call these value if they are the coins"),
        BadInput::HeadingAmongCoins => terms
            .say("this heading stands under a column, where more coins may follow it")
            .cure("remove it")
            .cure("put the coins in brackets"),
        BadInput::HeaderOrTitle => terms
            .say("the words above these numbers may be a title, or may say that they are different things")
            .cure("give the coins alone")
            .cure("put a blank line after a title"),
        BadInput::OutsideRow(number) => {
            terms.say(format!("this {number} stands outside the row")).cure("move it inside or remove it")
        }
        BadInput::SeveralRowsOnLine => terms
            .say("these numbers may be more coins, another row or another game")
            .cure("write one game as [[1,2],[3,4]], and each game on its own line"),
        BadInput::BracketedAmongPlain => terms
            .say("a number in round brackets may be negative, or no coin at all")
            .cure("drop the brackets, and write a negative coin with a minus sign"),
        BadInput::CoinBesideRow => {
            terms.say("a coin stands beside a row").cure("put brackets round every row, like [[1],[2,3]]")
        }
        BadInput::NestedRows => terms
            .say("this list of rows stands inside or beside another")
            .cure("write one game as [[1,2],[3,4]], and each game on its own line"),
        BadInput::ListsForCounts => terms
            .say(format!("{} takes one count for each row, not lists", terms.game(Kind::LastCoin)))
            .cure("write the rows like 3 4 5"),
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
            .say(format!("{count} of the table's columns may hold the coins: {}", column_list(columns)))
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
            terms.say("the cell for a coin is empty here").cure("fill it in").cure("remove it")
        }
        BadInput::HeaderOrRecord => terms
            .say("this number may be a coin, or part of a heading")
            .cure("head the coins' column with a word such as value, and put a blank line after a title"),
        BadInput::RepeatedHeader => {
            terms.say("the header comes a second time here").cure("keep one table, with one header")
        }
        BadInput::RecordIsResult(name) if name.is_empty() => terms
            .say("this record has no name, so it may be a total and no coin")
            .cure("remove it")
            .cure("name it as the other coins are named"),
        BadInput::TitleOrCoin => terms
            .say("this line may be a title, or may hold the first coin")
            .cure("put a blank line after a title")
            .cure("write the coin alone, like the others"),
        BadInput::QuoteSpansLines => terms
            .say("a quote that opens on this line makes one cell of it and the numbers below")
            .cure("close the quote, or remove it"),
        BadInput::RecordIsResult(name) => terms
            .say(format!(
                "the record {} may be a result, such as a total or an answer, and no coin",
                quote(name)
            ))
            .cure("remove it")
            .cure("name it as the other coins are named"),
        BadInput::RecordAfterEnd { end } => terms
            .say(format!("this record follows the total or the remark on line {end}"))
            .cure("remove that line"),
    }
}

fn bad_number(terms: Terms, text: &str, flaw: Flaw) -> Sentence {
    match flaw {
        Flaw::NotANumber => terms
            .say(format!("{text} is not a number"))
            .cure("write each coin in full, like 3, -5 or 0.25, and end a label with a colon"),
        Flaw::TooLarge => terms
            .say(format!("{text} is past the limit for a coin, {} to {}", i64::MIN, i64::MAX))
            .cure("use smaller values"),
        Flaw::TooPrecise => terms
            .say(format!("{text} has more decimal places than the limit of {MAX_PLACES}"))
            .cure("round it"),
        Flaw::NotACount => {
            let [last_coin, one_end, either_end] = terms.games();
            terms.say(format!("{text} is not a count of coins")).cure(format!(
                "{last_coin} takes whole numbers from 0; for values, play {one_end} or {either_end}"
            ))
        }
        Flaw::CountTooLarge => {
            terms.say(format!("{text} is past the limit for a count, {}", u64::MAX)).cure("use fewer coins")
        }
        Flaw::DotUnclear => terms
            .say(format!("{text} may have a decimal point or a thousands separator"))
            .cure("remove the dot if it groups thousands, and otherwise add a 0 at the end"),
        Flaw::CommaUnclear => terms
            .say(format!("{text} may have a decimal comma or a thousands separator"))
            .cure("write it with a decimal point, or without the comma"),
    }
}

fn separator(kind: char) -> String {
    match kind {
        ' ' => "a space".into(),
        '\t' => "a tab".into(),
        '&' => quote("and"),
        _ => quote(&kind.to_string()),
    }
}

/// Adds another way to read the text.
pub(super) fn advised(sentence: Sentence, cause: &BadInput, advice: &Advice) -> Sentence {
    match (advice, cause) {
        (Advice::Tried(way, preview), _) => tried(sentence, way, preview),
        (Advice::TooLongToTry, BadInput::SeveralColumns { .. } | BadInput::SeveralLabels(_)) => {
            sentence.cure_by(Column, "see whether {} helps (the text is too long to try)")
        }
        (Advice::TooLongToTry, _) => {
            sentence.cure_by(Layout, "see whether {} helps (the text is too long to try)")
        }
        (Advice::Encoding(guess), _) => sentence.cure_by(
            Encoding,
            &format!("name the encoding with {{}} (it is not UTF-8, and was guessed to be {guess})"),
        ),
    }
}

fn tried(sentence: Sentence, way: &Way, Preview { first, games }: &Preview) -> Sentence {
    let result =
        if *games == 1 { format!("[{first}]") } else { format!("{games} games, the first [{first}]") };
    if *way == Way::Auto {
        return sentence.cure_by(Layout, &format!("leave out {{}}, for {result}"));
    }
    let (setting, value) = way.setting();
    let value = if value.chars().all(char::is_alphanumeric) { value.into() } else { quote(value) };
    sentence.cure_by_value(setting, &value, &format!("use {{}} for {result}"))
}

fn quoted(texts: &[String]) -> String {
    let named = |text: &String| if text.is_empty() { "none".into() } else { quote(text) };
    texts.iter().map(named).collect::<Vec<_>>().join(", ")
}

fn column_list(columns: &[ColumnName]) -> String {
    let named = |ColumnName { number, header }: &ColumnName| {
        header.as_ref().map_or_else(|| number.to_string(), |header| format!("{} ({number})", quote(header)))
    };
    columns.iter().map(named).collect::<Vec<_>>().join(", ")
}
