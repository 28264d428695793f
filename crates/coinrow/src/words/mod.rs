//! Results as text, shared by the command and the page: in English, unless a [`Translator`] is set. The wording
//! may change between releases; programs should use the values, or the JSON.

mod columns;
mod error;
mod grundy;
mod input;
mod labels;
mod note;
mod period;
mod punctuation;
#[cfg(feature = "read")]
mod reading;
mod review;
mod rules;
mod table;
mod terms;
mod textbook;
mod translation;

pub use columns::{columns, entries, padded};
pub use grundy::grundy;
pub use labels::Labels;
pub use period::period;
pub use punctuation::{clauses, ended, labelled, leading, listed, sentences, with_and, with_or};
pub use review::{first_mistake, review, turn};
pub use rules::{AGAINST_GREEDY, rules, rules_of_play};
pub use table::{cell, recurrence};
pub use terms::Terms;
pub use textbook::textbook;
pub use translation::{Arguments, Translator, language, set_translator, translated, translator};

use crate::game::{Game, Move, Outcome, Player, Side, Solution};
use crate::number::Amount;
use crate::{say, word};

/// Longer lists show their ends only.
const LISTED: usize = 20;
const LISTED_AT_EACH_END: usize = 6;
const QUOTED_CHARS: usize = 40;

/// Someone's text, fit to stand in a message: quoted, shortened, its control characters escaped.
pub fn quote(text: &str) -> String {
    let mut quoted = String::from('"');
    for character in text.chars().take(QUOTED_CHARS) {
        match character {
            '"' | '\'' | '\\' => quoted.push(character),
            _ => quoted.extend(character.escape_debug()),
        }
    }
    if text.chars().nth(QUOTED_CHARS).is_some() {
        quoted.push('…');
    }
    quoted + "\""
}

/// The coins that are left, shortened when long: `Row: 3 2 10 4 (4 coins)`.
pub fn position(game: &Game) -> String {
    let counts: Vec<_> = game.counts().collect();
    let count = coin_count(game.position.coin_count());
    let shape = if game.position.joined { word!("Circle") } else { word!("Row") };
    let row = |row: usize| coins(game, game.row(row), " ");
    match (game.rules().kind.has_values(), counts.len()) {
        (false, 1) => labelled(shape, count),
        (false, rows) => say!(
            "Rows: {counts} ({rows} rows)",
            counts = shortened(rows, " ", |row| counts[row].to_string()),
            rows = grouped(rows as u64)
        ),
        (true, 1) if counts[0] == 0 => say!("Row: empty (0 coins)"),
        (true, 1) => row_of(shape, row(0), count),
        (true, rows) => {
            let listed = shortened(rows, " ", |index| format!("[{}]", row(index)));
            say!("Rows: {listed} ({rows} rows, {count})", listed, rows = grouped(rows as u64), count)
        }
    }
}

fn row_of(shape: &str, coins: String, count: String) -> String {
    say!("{shape}: {coins} ({count})", shape, coins, count)
}

/// `first` or `second`, to stand in a sentence.
pub fn player(player: Player) -> &'static str {
    match player {
        Player::First => word!("first"),
        Player::Second => word!("second"),
    }
}

/// Who wins: `First player wins, 13 to 6.`
pub fn verdict(solution: &Solution) -> String {
    ended(capitalised(&bare_result(solution)))
}

/// What a move takes: `the 3 on the left`.
pub fn taken(game: &Game, played: Move) -> String {
    let coins = taken_coins(game, played);
    let coins = match played.side {
        Side::Left => say!("{coins} on the left", coins),
        Side::Right => say!("{coins} on the right", coins),
        Side::At(coin) => say!("{coins} at coin {place}", coins, place = coin as u128 + 1),
        Side::Unnamed => coins,
    };
    let row = played.row as u128 + 1;
    match played.side {
        _ if game.counts().len() == 1 => coins,
        Side::Unnamed => say!("{coins} from row {row}", coins, row),
        _ => say!("{coins} of row {row}", coins, row),
    }
}

/// The same without the place: `the 3`.
pub fn taken_coins(game: &Game, played: Move) -> String {
    let (values, count) = (game.coins_taken(played), coin_count(played.take.into()));
    match values.len() {
        0 => count,
        1 => say!("the {coin}", coin = game.amount(values[0])),
        2..=4 => coins(game, values, " + "),
        _ => say!("{count} worth {sum}", count, sum = game.amount(crate::game::sum(values))),
    }
}

/// Where a move leads: `first wins by 7`.
pub fn prospect(game: &Game, outcome: Outcome, margin: Option<i128>) -> String {
    match (outcome.winner().map(player), margin) {
        (None, _) => say!("a draw"),
        (Some(winner), None) => say!("{winner} wins", winner),
        (Some(winner), Some(margin)) => {
            say!("{winner} wins by {margin}", winner, margin = game.amount(margin.saturating_abs()))
        }
    }
}

/// `the first player wins, 13 to 6`: the winner's total comes first.
fn result(solution: &Solution) -> String {
    let result = bare_result(solution);
    if solution.outcome.winner().is_some() {
        say!("the {result}", result)
    } else {
        say!("it is {result}", result)
    }
}

fn bare_result(solution: &Solution) -> String {
    let amount = |units| Amount { units, places: solution.places };
    match (solution.outcome.winner().map(player), solution.totals) {
        (None, totals) => say!("a draw, {total} to {total}", total = amount(totals.unwrap_or_default().0)),
        (Some(winner), None) => say!("{winner} player wins", winner),
        (Some(winner), Some((first, second))) => {
            let (more, less) = (amount(first.max(second)), amount(first.min(second)));
            say!("{winner} player wins, {more} to {less}", winner, more, less)
        }
    }
}

fn coins(game: &Game, values: &[i64], separator: &str) -> String {
    shortened(values.len(), separator, |index| game.amount(values[index]).to_string())
}

fn shortened(len: usize, separator: &str, item: impl Fn(usize) -> String) -> String {
    let items: Vec<_> = if len <= LISTED {
        (0..len).map(item).collect()
    } else {
        let (start, end) = (0..LISTED_AT_EACH_END, len - LISTED_AT_EACH_END..len);
        start.map(&item).chain(["…".into()]).chain(end.map(&item)).collect()
    };
    items.join(separator)
}

/// `1 coin`, or `1,000 coins`.
pub fn coin_count(count: u128) -> String {
    if count == 1 { say!("1 coin") } else { say!("{count} coins", count = grouped(count)) }
}

/// `1,000,000`.
fn grouped(number: impl Into<u128>) -> String {
    let mut digits = number.into().to_string();
    for at in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(at, ',');
    }
    digits
}

fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}
