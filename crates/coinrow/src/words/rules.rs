//! The rules of a game, in a sentence.

use super::{sentences, translated, with_or};
use crate::game::{Grow, Kind, Named, Rules, Score, TakeSet};
use crate::{noted, say};

/// In English, what follows the [`rules`] of a game that is played against greedy.
pub const AGAINST_GREEDY: &str = noted!(" Second always takes the move worth most.");

/// `Take 1 or 2 coins from the left; the larger total wins.`
pub fn rules(rules: &Rules) -> String {
    rules_of_play(rules, false, false)
}

/// The same, where second may be greedy, and where the input may give the takes.
pub fn rules_of_play(rules: &Rules, is_against_greedy: bool, are_takes_given: bool) -> String {
    let Rules { kind, take, misere, circle, grow, anywhere, score } = rules;
    let coins = if are_takes_given { say!("a given number of coins") } else { coins(take) };
    let is_one = take.as_limit() == Some(1);
    let taking = match kind {
        Kind::LastCoin if *circle && is_one => say!("Take {coins} from anywhere in the circle", coins),
        Kind::LastCoin if *circle => say!("Take {coins}, side by side, from anywhere in the circle", coins),
        Kind::LastCoin if *anywhere && is_one => say!("Take {coins} from anywhere in a row", coins),
        Kind::LastCoin if *anywhere => say!("Take {coins}, side by side, from anywhere in a row", coins),
        Kind::LastCoin => say!("Take {coins}", coins),
        Kind::OneEnd => say!("Take {coins} from the left", coins),
        Kind::EitherEnd if *circle => {
            say!("Take {coins} from anywhere in the circle, and after that from either end", coins)
        }
        Kind::EitherEnd => say!("Take {coins} from either end", coins),
    };
    let taking = match grow {
        None => taking,
        Some(Grow::DoubleLast) => say!("{taking}, and later up to twice the last take", taking),
        Some(Grow::DoubleMax) => {
            say!("{taking}, and later as many, or up to twice the largest take so far", taking)
        }
    };
    let sentence = match (kind.has_values(), misere) {
        (true, _) if *score == Score::Remaining => {
            say!("{taking}; a move scores the coins left after it, and the larger total wins.", taking)
        }
        (true, _) => say!("{taking}; the larger total wins.", taking),
        (false, false) => say!("{taking}; whoever moves last wins.", taking),
        (false, true) => say!("{taking}; whoever moves last loses.", taking),
    };
    if is_against_greedy { sentences([&sentence, translated(AGAINST_GREEDY).trim_start()]) } else { sentence }
}

fn coins(take: &TakeSet) -> String {
    match (take.name(), take.to_string().as_str()) {
        (Some(Named::Squares), _) => say!("a square number of coins"),
        (Some(Named::Primes), _) => say!("a prime number of coins"),
        (Some(Named::Fibonacci), _) => say!("a Fibonacci number of coins"),
        (Some(Named::Powers(base)), _) => {
            say!("a number of coins that is a power of {base}, 1 included", base)
        }
        (Some(Named::Divisors), _) => say!("a number of coins that divides the row's count and is below it"),
        (_, "1") => say!("one coin"),
        (_, "any") => say!("any number of coins"),
        (_, written) => {
            let range = |part: &str| {
                part.split_once("..")
                    .map_or(part.into(), |(first, last)| say!("{first} to {last}", first, last))
            };
            say!("{count} coins", count = with_or(written.split(',').map(range)))
        }
    }
}
