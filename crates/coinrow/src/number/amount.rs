//! Exact decimal amounts.

use std::fmt;

/// The most decimal places that a coin may have.
pub(crate) const MAX_PLACES: u8 = 9;

/// A coin, total or margin as people write it: whole units over a power of ten.
///
/// Scores are integers throughout. A game with decimals is scaled up, and
/// [`Game::amount`](crate::Game::amount) undoes the scaling for display.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Amount {
    pub(crate) units: i128,
    pub(crate) places: u8,
}

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.places == 0 {
            return self.units.fmt(f);
        }
        let scale = 10u128.pow(self.places.into());
        let size = self.units.unsigned_abs();
        let width = usize::from(self.places);
        let digits = format!("{}.{:0width$}", size / scale, size % scale);
        f.pad_integral(self.units >= 0, "", digits.trim_end_matches('0').trim_end_matches('.'))
    }
}

#[cfg(test)]
mod tests {
    use super::Amount;

    #[test]
    fn prints_exactly_without_trailing_zeros() {
        let cases = [(4, 1, "0.4"), (-5, 2, "-0.05"), (1000, 2, "10"), (0, 3, "0"), (-70, 0, "-70")];
        for (units, places, text) in cases {
            assert_eq!(Amount { units, places }.to_string(), text);
        }
    }
}
