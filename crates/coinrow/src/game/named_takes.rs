//! Take sets that have a name, and no end.

use std::fmt;
use std::iter::successors;

use crate::message::{BadRules, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Named {
    Squares,
    Primes,
    Fibonacci,
    /// Of a base of 2 or more, from 1 on.
    Powers(u64),
    /// Of the row's count, and below it.
    Divisors,
}

impl Named {
    /// `None` for text that is no name.
    pub(super) fn parse(text: &str) -> Result<Option<Self>> {
        let text = text.to_ascii_lowercase();
        if let Some(rest) = text.strip_prefix("power") {
            let base = rest.trim_start_matches('s').trim_matches([':', ' ', '-']);
            let base = base.trim_start_matches("of").trim_start_matches([' ', '-']).parse().ok();
            return Self::powers(base.ok_or(BadRules::BadBase)?).map(Some);
        }
        let names = [Self::Squares, Self::Primes, Self::Fibonacci, Self::Divisors];
        Ok(names.into_iter().find(|name| [text.clone(), text.clone() + "s"].contains(&name.to_string())))
    }

    pub(super) fn powers(base: u64) -> Result<Self> {
        if base < 2 { Err(BadRules::BadBase.into()) } else { Ok(Self::Powers(base)) }
    }
}

impl fmt::Display for Named {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Squares => f.write_str("squares"),
            Self::Primes => f.write_str("primes"),
            Self::Fibonacci => f.write_str("fibonacci"),
            Self::Powers(base) => write!(f, "powers:{base}"),
            Self::Divisors => f.write_str("divisors"),
        }
    }
}

/// 1, 2, 3, 5 and so on, while they fit.
pub(crate) fn fibonacci_numbers() -> impl Iterator<Item = u64> {
    successors(Some((1u64, 1u64)), |&(last, term)| Some((term, last.checked_add(term)?))).map(|pair| pair.1)
}

pub(super) fn powers_of(base: u64) -> impl Iterator<Item = u64> {
    successors(Some(1u64), move |power| power.checked_mul(base))
}

pub(super) fn is_prime(number: u64) -> bool {
    // Its bases make the test exact for every `u64`.
    primal_check::miller_rabin(number)
}

/// The smallest divisor of `count` that is above `take` and below `count`.
pub(super) fn divisor_above(take: u64, count: u64) -> Option<u64> {
    let root = count.isqrt();
    let divides = |number: &u64| count.is_multiple_of(*number);
    let large = || {
        let largest_cofactor = root.min(count.saturating_sub(1) / take.max(1));
        (2..=largest_cofactor).rfind(divides).map(|cofactor| count / cofactor)
    };
    (take.saturating_add(1)..=root).find(divides).or_else(large).filter(|&divisor| divisor < count)
}

/// The largest divisor of `count` that is below it.
pub(super) fn largest_divisor(count: u64) -> Option<u64> {
    let least_factor = (2..=count.isqrt()).find(|&factor| count.is_multiple_of(factor));
    (count > 1).then(|| count / least_factor.unwrap_or(count))
}
