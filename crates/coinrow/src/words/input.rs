//! Errors about the text of the coins, in words.

use super::terms::{Sentence, Terms};
use super::{listed, quote};
use crate::game::Kind;
use crate::message::Setting::{Column, Encoding, Layout};
use crate::message::{Advice, BadInput, ColumnName, Preview, Way};
use crate::number::{Flaw, MAX_PLACES};
use crate::{say, word};

pub(super) fn sentence(terms: Terms, cause: &BadInput) -> Sentence {
    match cause {
        BadInput::NotText => terms
            .say(word!("this is not text, but a spreadsheet, an archive or another binary file"))
            .cure(word!("save it as CSV or plain text, in UTF-8")),
        BadInput::NoCoins => terms
            .say(word!("there are no coins"))
            .cure(word!("give some, such as 3 2 10 4, or [] for the empty row")),
        BadInput::SeveralGames => terms
            .say(word!("there are several games here"))
            .cure(word!("give one, or [[1,2],[3,4]] for one game of several rows")),
        BadInput::Number { text, flaw } => bad_number(terms, &quote(text), *flaw),
        BadInput::TooManyPlaces { places } => terms
            .say(say!("{places} decimal places are past the limit of {most}", places, most = MAX_PLACES))
            .cure(word!("round the coins")),
        BadInput::TooLargeWhenScaled { places } => terms
            .say(say!(
                "scaled by the game's {places} decimal places, a coin is past the limit of {most}",
                places,
                most = i64::MAX
            ))
            .cure(word!("use fewer places or smaller values")),
        BadInput::MixedUnits(known, new) => {
            let [known, new] = [known, new].map(|unit| unit.map_or(word!("no unit"), |unit| unit.0));
            terms
                .say(say!("the coins have mixed units, {known} and {new}", known, new))
                .cure(word!("write them all in one unit"))
        }
        BadInput::MaybeThousands(text) => terms
            .say(say!(
                "{text} may be one number with thousands separators, or several coins",
                text = quote(text)
            ))
            .cure(word!("remove the separators from such a number")),
        BadInput::MissingCoin { separator } => terms
            .say(say!("\"{separator}{separator}\" has no coin between its separators", separator))
            .cure(word!("fill in the coin"))
            .cure(word!("remove one of them")),
        BadInput::UnclosedComment => {
            terms.say(word!("this comment is never closed")).cure(word!("end it with */"))
        }
        BadInput::Unclosed { open, close } => terms
            .say(say!("this \"{open}\" is never closed", open))
            .cure(say!("check that no coins are cut off, and add \"{close}\"", close)),
        BadInput::WrongCloser { open, close, found } => terms
            .say(say!("\"{found}\" does not close \"{open}\"", found, open))
            .cure(say!("write \"{close}\"", close)),
        BadInput::NoShape => terms
            .say(word!("this is neither a row of coins nor a label for one"))
            .cure(word!("give the coins alone, like 3 2 10 4"))
            .cure(word!("put # before a comment")),
        BadInput::MixedSeparators(known, new) => terms
            .say(say!(
                "{new} parts these numbers, and {known} those before them",
                new = separator(*new),
                known = separator(*known)
            ))
            .cure(word!("use one separator throughout, and remove any number that is no coin")),
        BadInput::MaybeDecimal(text) => terms
            .say(say!("{text} may be one number with a decimal comma, or two coins", text = quote(text)))
            .cure(word!("write decimals with a point, and put the same gap between all the coins")),
        BadInput::LoneComma => terms
            .say(word!("this may be one coin with a comma in it, or several coins"))
            .cure(word!("write one coin without a comma, and several in brackets")),
        BadInput::LoneMarker => terms
            .say(word!(
                "the mark that starts this line may be a bullet, a line's number, or part of the coins"
            ))
            .cure(word!("remove it, and let a minus sign touch its number")),
        BadInput::SemicolonInList => terms
            .say(word!("a semicolon in brackets may repeat a coin, or part two"))
            .cure(word!("write out every coin, with commas between them")),
        BadInput::Call(name) => terms
            .say(say!(
                "{name} is code that may make or change the coins, and nothing is run",
                name = quote(name)
            ))
            .cure(word!("give the coins themselves, like [3, 2, 10, 4]")),
        BadInput::SizeDiffers { size, listed } => terms
            .say(say!("the array's size is {size}, and {listed} values are listed", size, listed))
            .cure(word!("correct the size, or leave it out")),
        BadInput::NotACount(number) => terms
            .say(say!("{number} is not a count of coins", number))
            .cure(word!("start each game with its count")),
        BadInput::WrongCount { promised, found: 1, .. } => terms
            .say(say!("this line promises {promised} coins and 1 follows", promised))
            .cure(word!("correct the count")),
        BadInput::WrongCount { promised, found, .. } => terms
            .say(say!("this line promises {promised} coins and {found} follow", promised, found))
            .cure(word!("correct the count")),
        BadInput::MoreThanPromised(promised) => terms
            .say(say!("this line promises {promised} coins and more follow", promised))
            .cure(word!("correct the count")),
        BadInput::CountWithoutCoins(promised) => terms
            .say(say!("this line promises {promised} coins and 0 follow", promised))
            .cure(word!("give the coins' values too")),
        BadInput::TooFewGames { promised, found } => terms
            .say(say!(
                "this line promises {promised} games, and the text ends after {found}",
                promised,
                found
            ))
            .cure(word!("correct the count")),
        BadInput::AfterLastGame(promised) => terms
            .say(say!("this follows the last of the {promised} games that were promised", promised))
            .cure(word!("correct the counts")),
        BadInput::IndexOutOfOrder { found, expected } => terms
            .say(say!("this line is numbered {found}, where {expected} should come", found, expected))
            .cure(word!("check that no coin is missing, and remove the numbering")),
        BadInput::OneRowOrTwo => terms
            .say(word!("these numbers may go on with the row before them, or be another game"))
            .cure(word!("put each row in brackets")),
        BadInput::CountOfSeveral(label) => terms
            .say(say!("{label} is one count, and several numbers follow it", label = quote(label)))
            .cure(word!("write a count without commas or spaces, and several rows in brackets")),
        BadInput::NotTheCoins(label) => terms
            .say(say!(
                "the only numbers are called {label}, which is not what coins are called",
                label = quote(label)
            ))
            .cure(word!("give the coins' values"))
            .cure(word!("call these value if they are the coins")),
        BadInput::HeadingAmongCoins => terms
            .say(word!("this heading stands under a column, where more coins may follow it"))
            .cure(word!("remove it"))
            .cure(word!("put the coins in brackets")),
        BadInput::HeaderOrTitle => terms
            .say(word!(
                "the words above these numbers may be a title, or may say that they are different things"
            ))
            .cure(word!("give the coins alone"))
            .cure(word!("put a blank line after a title")),
        BadInput::OutsideRow(number) => terms
            .say(say!("this {number} stands outside the row", number))
            .cure(word!("move it inside or remove it")),
        BadInput::SeveralRowsOnLine => terms
            .say(word!("these numbers may be more coins, another row or another game"))
            .cure(word!("write one game as [[1,2],[3,4]], and each game on its own line")),
        BadInput::BracketedAmongPlain => terms
            .say(word!("a number in round brackets may be negative, or no coin at all"))
            .cure(word!("drop the brackets, and write a negative coin with a minus sign")),
        BadInput::CoinBesideRow => terms
            .say(word!("a coin stands beside a row"))
            .cure(word!("put brackets round every row, like [[1],[2,3]]")),
        BadInput::NestedRows => terms
            .say(word!("this list of rows stands inside or beside another"))
            .cure(word!("write one game as [[1,2],[3,4]], and each game on its own line")),
        BadInput::ListsForCounts => terms
            .say(say!("{game} takes one count for each row, not lists", game = terms.game(Kind::LastCoin)))
            .cure(word!("write the rows like 3 4 5")),
        BadInput::TwoLongRows => terms
            .say(word!("a very long list shares its game with another"))
            .cure(word!("write several rows in outer brackets, like [[1,2],[3,4]], or one row as one list")),
        BadInput::SeveralLabels(labels) => terms
            .say(say!("numbers stand under several labels: {quoted}", quoted = quoted(labels)))
            .cure(word!("remove those that are not coins")),
        BadInput::ColumnWithoutTable(wanted) => terms
            .say(say!(
                "{option} names {wanted}, but this is no table and the coins have no such label",
                option = terms.name(Column),
                wanted = quote(wanted)
            ))
            .cure_by(Column, |setting| say!("drop {setting}", setting))
            .cure(word!("check the text")),
        BadInput::SeveralColumns { count, columns } => terms
            .say(say!(
                "{count} of the table's columns may hold the coins: {columns}",
                count,
                columns = column_list(columns)
            ))
            .cure(word!("keep only the one that holds the coins")),
        BadInput::NoSuchColumn { wanted, is_repeated, columns } => {
            let name = quote(wanted);
            terms
                .say(if *is_repeated {
                    say!("the table has more than one column {name}", name)
                } else {
                    say!("the table has no column {name}", name)
                })
                .cure_by(Column, |setting| {
                    say!("give {setting} one of {columns}", setting, columns = column_list(columns))
                })
        }
        BadInput::ExtraCells => terms
            .say(word!("this line has more cells than the others"))
            .cure(word!("put quotes round a cell that holds the delimiter")),
        BadInput::EmptyCell => terms
            .say(word!("the cell for a coin is empty here"))
            .cure(word!("fill it in"))
            .cure(word!("remove it")),
        BadInput::HeaderOrRecord => terms.say(word!("this number may be a coin, or part of a heading")).cure(
            word!("head the coins' column with a word such as value, and put a blank line after a title"),
        ),
        BadInput::RepeatedHeader => terms
            .say(word!("the header comes a second time here"))
            .cure(word!("keep one table, with one header")),
        BadInput::RecordIsResult(name) if name.is_empty() => terms
            .say(word!("this record has no name, so it may be a total and no coin"))
            .cure(word!("remove it"))
            .cure(word!("name it as the other coins are named")),
        BadInput::TitleOrCoin => terms
            .say(word!("this line may be a title, or may hold the first coin"))
            .cure(word!("put a blank line after a title"))
            .cure(word!("write the coin alone, like the others")),
        BadInput::QuoteSpansLines => terms
            .say(word!("a quote that opens on this line makes one cell of it and the numbers below"))
            .cure(word!("close the quote, or remove it")),
        BadInput::RecordIsResult(name) => terms
            .say(say!(
                "the record {name} may be a result, such as a total or an answer, and no coin",
                name = quote(name)
            ))
            .cure(word!("remove it"))
            .cure(word!("name it as the other coins are named")),
        BadInput::RecordAfterEnd { end } => terms
            .say(say!("this record follows the total or the remark on line {end}", end))
            .cure(word!("remove that line")),
    }
}

fn bad_number(terms: Terms, text: &str, flaw: Flaw) -> Sentence {
    match flaw {
        Flaw::NotANumber => terms
            .say(say!("{text} is not a number", text))
            .cure(word!("write each coin in full, like 3, -5 or 0.25, and end a label with a colon")),
        Flaw::TooLarge => terms
            .say(say!(
                "{text} is past the limit for a coin, {least} to {most}",
                text,
                least = i64::MIN,
                most = i64::MAX
            ))
            .cure(word!("use smaller values")),
        Flaw::TooPrecise => terms
            .say(say!("{text} has more decimal places than the limit of {most}", text, most = MAX_PLACES))
            .cure(word!("round it")),
        Flaw::NotACount => {
            let [last_coin, one_end, either_end] = terms.games();
            terms.say(say!("{text} is not a count of coins", text)).cure(say!(
                "{last_coin} takes whole numbers from 0; for values, play {one_end} or {either_end}",
                last_coin,
                one_end,
                either_end
            ))
        }
        Flaw::CountTooLarge => terms
            .say(say!("{text} is past the limit for a count, {most}", text, most = u64::MAX))
            .cure(word!("use fewer coins")),
        Flaw::DotUnclear => terms
            .say(say!("{text} may have a decimal point or a thousands separator", text))
            .cure(word!("remove the dot if it groups thousands, and otherwise add a 0 at the end")),
        Flaw::CommaUnclear => terms
            .say(say!("{text} may have a decimal comma or a thousands separator", text))
            .cure(word!("write it with a decimal point, or without the comma")),
    }
}

fn separator(kind: char) -> String {
    match kind {
        ' ' => say!("a space"),
        '\t' => say!("a tab"),
        '&' => quote("and"),
        _ => quote(&kind.to_string()),
    }
}

/// Adds another way to read the text.
pub(super) fn advised(sentence: Sentence, cause: &BadInput, advice: &Advice) -> Sentence {
    match (advice, cause) {
        (Advice::Tried(way, preview), _) => tried(sentence, way, preview),
        (Advice::TooLongToTry, BadInput::SeveralColumns { .. } | BadInput::SeveralLabels(_)) => sentence
            .cure_by(Column, |setting| {
                say!("see whether {setting} helps (the text is too long to try)", setting)
            }),
        (Advice::TooLongToTry, _) => sentence.cure_by(Layout, |setting| {
            say!("see whether {setting} helps (the text is too long to try)", setting)
        }),
        (Advice::Encoding(guess), _) => sentence.cure_by(Encoding, |setting| {
            say!(
                "name the encoding with {setting} (it is not UTF-8, and was guessed to be {guess})",
                setting,
                guess
            )
        }),
    }
}

fn tried(sentence: Sentence, way: &Way, Preview { first, games }: &Preview) -> Sentence {
    let result = if *games == 1 {
        format!("[{first}]")
    } else {
        say!("{games} games, the first [{first}]", games, first)
    };
    if *way == Way::Auto {
        return sentence
            .cure_by(Layout, |setting| say!("leave out {setting}, for {result}", setting, result));
    }
    let (setting, value) = way.setting();
    let value = if value.chars().all(char::is_alphanumeric) { value.into() } else { quote(value) };
    sentence.cure_by_value(setting, &value, |setting| say!("use {setting} for {result}", setting, result))
}

fn quoted(texts: &[String]) -> String {
    let named = |text: &String| if text.is_empty() { say!("none") } else { quote(text) };
    listed(texts.iter().map(named))
}

fn column_list(columns: &[ColumnName]) -> String {
    let named = |ColumnName { number, header }: &ColumnName| {
        header.as_ref().map_or_else(|| number.to_string(), |header| format!("{} ({number})", quote(header)))
    };
    listed(columns.iter().map(named))
}
