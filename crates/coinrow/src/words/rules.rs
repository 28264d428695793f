//! The rules of a game, in a sentence.

use super::listed;
use crate::game::{Grow, Kind, Rules, TakeSet};

/// `Take 1 or 2 coins from the left; the larger total wins.`
pub fn rules(rules: &Rules) -> String {
    let Rules { kind, take, misere, circle, grow } = rules;
    let place = match kind {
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
        (true, _) => "the larger total wins",
        (false, false) => "whoever moves last wins",
        (false, true) => "whoever moves last loses",
    };
    format!("Take {}{place}{later}; {winner}.", coins(take))
}

fn coins(take: &TakeSet) -> String {
    match take.to_string().as_str() {
        "1" => "one coin".into(),
        "any" => "any number of coins".into(),
        "squares" => "a square number of coins".into(),
        written => {
            format!("{} coins", listed(written.split(',').map(|part| part.replace("..", " to ")), "or"))
        }
    }
}
