//! `one-end`, take 1 or 2, in constant memory: the recurrence, fed from the last coin to the
//! first. Cost: O(n).

/// All that the coins so far mean to those before them.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Running {
    /// The margin of the player to move.
    pub value: i128,
    /// The margin of taking exactly one coin.
    pub taking_one: i128,
}

impl Running {
    /// Puts coins before those so far. None may be larger in size than `magnitude`.
    pub fn prepend(&mut self, coins: &[i64], magnitude: u64) {
        // Each coin adds at most its own size to either margin.
        let reach = self.value.unsigned_abs().max(self.taking_one.unsigned_abs())
            + coins.len() as u128 * u128::from(magnitude);
        if reach <= i64::MAX as u128 {
            let (value, taking_one) = recur(coins, self.value as i64, self.taking_one as i64);
            *self = Self { value: value.into(), taking_one: taking_one.into() };
        } else {
            (self.value, self.taking_one) = recur(coins, self.value, self.taking_one);
        }
    }
}

fn recur<T>(coins: &[i64], value: T, taking_one: T) -> (T, T)
where
    T: Copy + Ord + From<i64> + std::ops::Add<Output = T> + std::ops::Sub<Output = T>,
{
    coins.iter().rev().fold((value, taking_one), |(value, taking_one), &coin| {
        let coin = T::from(coin);
        ((coin - value).max(coin + taking_one), coin - value)
    })
}
