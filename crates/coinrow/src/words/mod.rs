//! Results as English text, shared by the command and the page. The wording may change between
//! releases; programs should use the values, or the JSON.

mod columns;
mod error;
mod grundy;
mod input;
mod labels;
mod note;
mod period;
#[cfg(feature = "read")]
mod reading;
mod review;
mod rules;
mod table;
mod terms;
mod textbook;

pub use columns::{columns, entries};
pub use grundy::grundy;
pub use labels::Labels;
pub use period::period;
pub use review::{first_mistake, review};
pub use rules::{AGAINST_GREEDY, rules};
pub use table::{cell, recurrence};
pub use terms::Terms;
pub use textbook::textbook;

use crate::game::{Game, Move, Outcome, Player, Side, Solution};
use crate::number::Amount;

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
    let shape = if game.position.joined { "Circle" } else { "Row" };
    let row = |row: usize| coins(game, game.row(row), " ");
    match (game.rules().kind.has_values(), counts.len()) {
        (false, 1) => format!("{shape}: {count}"),
        (false, rows) => format!(
            "Rows: {} ({} rows)",
            shortened(rows, " ", |row| counts[row].to_string()),
            grouped(rows as u64)
        ),
        (true, 1) if counts[0] == 0 => "Row: empty (0 coins)".into(),
        (true, 1) => format!("{shape}: {} ({count})", row(0)),
        (true, rows) => {
            let listed = shortened(rows, " ", |index| format!("[{}]", row(index)));
            format!("Rows: {listed} ({} rows, {count})", grouped(rows as u64))
        }
    }
}

/// Who wins: `First player wins, 13 to 6.`
pub fn verdict(solution: &Solution) -> String {
    capitalised(&bare_result(solution)) + "."
}

/// What a move takes: `the 3 on the left`.
pub fn taken(game: &Game, played: Move) -> String {
    let values = game.coins_taken(played);
    let what = match values.len() {
        0 => coin_count(played.take.into()),
        1 => format!("the {}", game.amount(values[0])),
        2..=4 => coins(game, values, " + "),
        _ => format!("{} worth {}", coin_count(played.take.into()), game.amount(crate::game::sum(values))),
    };
    let place = match played.side {
        Side::Left => " on the left".into(),
        Side::Right => " on the right".into(),
        Side::At(coin) => format!(" at coin {}", coin as u128 + 1),
        Side::Unnamed => String::new(),
    };
    let preposition = if played.side == Side::Unnamed { "from" } else { "of" };
    let row = (game.counts().len() > 1).then(|| format!(" {preposition} row {}", played.row as u128 + 1));
    format!("{what}{place}{}", row.unwrap_or_default())
}

/// Where a move leads: `first wins by 7`.
pub fn prospect(game: &Game, outcome: Outcome, margin: Option<i128>) -> String {
    match (outcome.winner(), margin) {
        (None, _) => "a draw".into(),
        (Some(winner), None) => format!("{winner} wins"),
        (Some(winner), Some(margin)) => format!("{winner} wins by {}", game.amount(margin.saturating_abs())),
    }
}

/// `the first player wins, 13 to 6`: the winner's total comes first.
fn result(solution: &Solution) -> String {
    let start = if solution.outcome.winner().is_some() { "the" } else { "it is" };
    format!("{start} {}", bare_result(solution))
}

fn bare_result(solution: &Solution) -> String {
    let amount = |units| Amount { units, places: solution.places };
    match (solution.outcome.winner(), solution.totals) {
        (None, totals) => format!("a draw, {0} to {0}", amount(totals.unwrap_or_default().0)),
        (Some(winner), None) => format!("{winner} player wins"),
        (Some(winner), Some((first, second))) => {
            let (more, less) = if winner == Player::First { (first, second) } else { (second, first) };
            format!("{winner} player wins, {} to {}", amount(more), amount(less))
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

fn coin_count(count: u128) -> String {
    format!("{} coin{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// `1,000,000`.
fn grouped(number: impl Into<u128>) -> String {
    let mut digits = number.into().to_string();
    for at in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(at, ',');
    }
    digits
}

/// `a, b or c`.
fn listed(items: impl Iterator<Item = impl ToString>, last_word: &str) -> String {
    let mut items: Vec<_> = items.map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {last_word} {last}", items.join(", ")) }
}

fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}
