//! A long fused stretch, and the margin of a row that has it in the middle.

use super::{take_ends, turn_sign};
use crate::kernel;

/// Coins thinned at once: they and their scratch space stay in the cache.
const BLOCK: usize = 8192;

/// A stretch without peaks. It keeps 8 bytes a value until one needs 16.
#[derive(Debug)]
pub(crate) enum Fused {
    Narrow(Vec<i64>),
    Wide(Vec<i128>),
}

impl Default for Fused {
    fn default() -> Self {
        Self::Narrow(Vec::new())
    }
}

impl Fused {
    pub fn of(coins: &[i64]) -> Self {
        let mut fused = Self::default();
        fused.extend(coins);
        fused
    }

    pub fn extend(&mut self, coins: &[i64]) {
        let (mut block, mut scratch) = (Vec::new(), kernel::Scratch::default());
        for chunk in coins.chunks(BLOCK) {
            block.clear();
            block.extend_from_slice(chunk);
            kernel::thin(&mut block, &mut scratch, kernel::stats(chunk));
            self.push_all(&block);
        }
    }

    /// Appends values one by one: the way for those that are already thinned.
    pub fn push_all(&mut self, mut values: &[i64]) {
        if let Self::Narrow(stack) = self {
            let Some((unpushed, overflowed)) = push_narrow(stack, values) else { return };
            let mut wide = widen(stack);
            super::push(&mut wide, overflowed);
            values = &values[values.len() - unpushed..];
            *self = Self::Wide(wide);
        }
        if let Self::Wide(stack) = self {
            values.iter().for_each(|&value| super::push(stack, value.into()));
        }
    }

    /// Multiplies every coin by a positive factor.
    #[cfg(feature = "read")]
    pub fn scale(&mut self, factor: i64) {
        let mut wide = match std::mem::take(self) {
            Self::Narrow(stack) => widen(&stack),
            Self::Wide(stack) => stack,
        };
        wide.iter_mut().for_each(|value| *value *= i128::from(factor));
        *self = Self::Wide(wide);
    }

    pub fn len(&self) -> usize {
        match self {
            Self::Narrow(stack) => stack.len(),
            Self::Wide(stack) => stack.len(),
        }
    }

    /// The margin of the row `before`, this stretch, `after`. Copies nothing of the stretch.
    pub fn margin_between(&self, before: &[i64], after: &[i64]) -> i128 {
        match self {
            Self::Narrow(stack) => margin_between(before, stack, after),
            Self::Wide(stack) => margin_between(before, stack, after),
        }
    }

    /// The values that putting `before` and `after` round this stretch adds or fuses away.
    pub fn changes_between(&self, before: &[i64], after: &[i64]) -> Vec<i128> {
        match self {
            Self::Narrow(stack) => Valley::new(before, stack, after).changes_from(stack),
            Self::Wide(stack) => Valley::new(before, stack, after).changes_from(stack),
        }
    }

    pub fn values(&self) -> Vec<i128> {
        match self {
            Self::Narrow(stack) => widen(stack),
            Self::Wide(stack) => stack.clone(),
        }
    }
}

fn widen(values: &[i64]) -> Vec<i128> {
    values.iter().map(|&value| value.into()).collect()
}

/// Stops at the first fused value that does not fit, and returns it with the number of values
/// not yet pushed.
fn push_narrow(stack: &mut Vec<i64>, values: &[i64]) -> Option<(usize, i128)> {
    let mut index = 0;
    while let Some(&(mut value)) = values.get(index) {
        index += 1;
        while let [.., before, peak] = stack[..]
            && peak >= value
            && peak >= before
        {
            stack.truncate(stack.len() - 2);
            let fused = i128::from(before) - i128::from(peak) + i128::from(value);
            match i64::try_from(fused) {
                Ok(narrow) => value = narrow,
                Err(_) => return Some((values.len() - index, fused)),
            }
        }
        // A stretch that rises from here has no peak, and sorted rows are little else.
        let rises_from_here = stack.last().is_none_or(|&last| last < value)
            && values.get(index).is_some_and(|&next| next > value);
        stack.push(value);
        if rises_from_here {
            let rising = 1 + values[index..].windows(2).take_while(|pair| pair[0] < pair[1]).count();
            stack.extend_from_slice(&values[index..index + rising]);
            index += rising;
        }
    }
    None
}

/// A row without peaks that grows at both ends and borrows its middle.
struct Valley<'a, T> {
    /// The values added on the left and on the right, innermost first.
    wings: [Vec<i128>; 2],
    middle: &'a [T],
    lost_on_left: usize,
}

const LEFT: usize = 0;
const RIGHT: usize = 1;

impl<'a, T: Copy + Into<i128>> Valley<'a, T> {
    fn new(before: &[i64], middle: &'a [T], after: &[i64]) -> Self {
        let mut valley = Self { wings: [Vec::new(), Vec::new()], middle, lost_on_left: 0 };
        before.iter().rev().for_each(|&coin| valley.push(LEFT, coin.into()));
        after.iter().for_each(|&coin| valley.push(RIGHT, coin.into()));
        valley
    }

    fn changes_from(self, whole_middle: &[T]) -> Vec<i128> {
        let (left, rest) = whole_middle.split_at(self.lost_on_left);
        let lost = left.iter().chain(&rest[self.middle.len()..]).map(|&value| value.into());
        lost.chain(self.wings.into_iter().flatten()).collect()
    }

    fn push(&mut self, end: usize, mut value: i128) {
        while let Some(peak) = self.pop(end) {
            match self.pop(end) {
                Some(inner) if peak >= inner && peak >= value => value += inner - peak,
                inner => {
                    self.wings[end].extend(inner.into_iter().chain([peak]));
                    break;
                }
            }
        }
        self.wings[end].push(value);
    }

    fn pop(&mut self, end: usize) -> Option<i128> {
        if let value @ Some(_) = self.wings[end].pop() {
            return value;
        }
        let borrowed = if end == LEFT { self.middle.split_off_first() } else { self.middle.split_off_last() };
        self.lost_on_left += usize::from(end == LEFT && borrowed.is_some());
        let far_wing = &mut self.wings[1 - end];
        borrowed.map(|&value| value.into()).or_else(|| (!far_wing.is_empty()).then(|| far_wing.remove(0)))
    }
}

fn margin_between<T: Copy + Ord + Into<i128>>(before: &[i64], middle: &[T], after: &[i64]) -> i128 {
    let mut valley = Valley::new(before, middle, after);

    // Values are taken in descending order, so merge the wings into the middle's order.
    let mut added = valley.wings.concat();
    added.sort_by(|a, b| b.cmp(a));
    let (mut margin, mut turns) = (0, 0);
    for value in added.into_iter().map(Some).chain([None]) {
        let (gained, taken) = take_ends(&mut valley.middle, value.unwrap_or(i128::MIN));
        margin += turn_sign(turns) * gained + turn_sign(turns + taken) * value.unwrap_or(0);
        turns += taken + 1;
    }
    margin
}
