//! The rules of a game, in a sentence.

use super::listed;
use crate::game::{Grow, Kind, Named, Rules, Score, TakeSet};

/// What follows the [`rules`] of a game that is played against greedy.
pub const AGAINST_GREEDY: &str = " Second always takes the move worth most.";

/// `Take 1 or 2 coins from the left; the larger total wins.`
pub fn rules(rules: &Rules) -> String {
    let Rules { kind, take, misere, circle, grow, anywhere, score } = rules;
    let place = match kind {
        Kind::LastCoin if *circle => ", side by side, from anywhere in the circle",
        Kind::LastCoin if *anywhere => ", side by side, from anywhere in a row",
        Kind::LastCoin => "",
        Kind::OneEnd => " from the left",
        Kind::EitherEnd if *circle => " from anywhere in the circle, and after that from either end",
        Kind::EitherEnd => " from either end",
    };
    let later = match grow {
        None => "",
        Some(Grow::DoubleLast) => ", and later up to twice the last take",
        Some(Grow::DoubleMax) => ", and later as many, or up to twice the largest take so far",
    };
    let winner = match (kind.has_values(), misere) {
        (true, _) if *score == Score::Remaining => {
            "a move scores the coins left after it, and the larger total wins"
        }
        (true, _) => "the larger total wins",
        (false, false) => "whoever moves last wins",
        (false, true) => "whoever moves last loses",
    };
    let place = if take.as_limit() == Some(1) { place.trim_start_matches(", side by side,") } else { place };
    format!("Take {}{place}{later}; {winner}.", coins(take))
}

fn coins(take: &TakeSet) -> String {
    match (take.name(), take.to_string().as_str()) {
        (Some(Named::Squares), _) => "a square number of coins".into(),
        (Some(Named::Primes), _) => "a prime number of coins".into(),
        (Some(Named::Fibonacci), _) => "a Fibonacci number of coins".into(),
        (Some(Named::Powers(base)), _) => format!("a number of coins that is a power of {base}, 1 included"),
        (Some(Named::Divisors), _) => "a number of coins that divides the row's count and is below it".into(),
        (_, "1") => "one coin".into(),
        (_, "any") => "any number of coins".into(),
        (_, written) => {
            format!("{} coins", listed(written.split(',').map(|part| part.replace("..", " to ")), "or"))
        }
    }
}
