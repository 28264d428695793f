//! Fusing most peaks of a block, pass by pass, in the narrowest integers that are sure to hold the values.

use super::*;

/// Space that is reused from block to block.
#[derive(Default)]
pub(crate) struct Scratch {
    wide: Vec<i64>,
    narrow: [Vec<i32>; 2],
}

/// What all the values lie between, 0 included.
#[derive(Clone, Copy)]
struct Bounds {
    low: i128,
    high: i128,
}

impl Bounds {
    /// A fused value is its two neighbours less their peak, so it is no higher than either.
    fn after_pass(self) -> Self {
        Self { low: 2 * self.low - self.high, ..self }
    }

    fn fit<T: TryFrom<i128>>(self) -> bool {
        T::try_from(self.low).is_ok() && T::try_from(self.high).is_ok()
    }
}

/// Thins a block without a branch for each peak, and without changing the margin of any row that holds it.
pub(crate) fn thin(coins: &mut Vec<i64>, scratch: &mut Scratch, stats: Stats) {
    thin_with(Isa::chosen(), coins, scratch, stats);
}

pub(super) fn thin_with(isa: Isa, coins: &mut Vec<i64>, scratch: &mut Scratch, stats: Stats) {
    let mut bounds = Bounds { low: stats.min.into(), high: stats.max.into() };
    // AVX-512 has eight wide lanes, and would only pay for the copy.
    if isa.name() != "avx512" && coins.len() > 2 * GROUP && bounds.after_pass().fit::<i32>() {
        let [narrow, spare] = &mut scratch.narrow;
        narrow.clear();
        narrow.extend(coins.iter().map(|&coin| coin as i32));
        let may_go_on = passes(narrow, spare, &mut bounds, |from, to| dispatch!(isa, fuse_narrow(from, to)));
        if narrow.len() < coins.len() {
            coins.clear();
            coins.extend(narrow.iter().map(|&coin| i64::from(coin)));
        }
        if !may_go_on {
            return;
        }
    }
    passes(coins, &mut scratch.wide, &mut bounds, |from, to| dispatch!(isa, fuse_pass(from, to)));
}

/// Says whether it stopped only because a value might not fit.
fn passes<T: TryFrom<i128>>(
    coins: &mut Vec<T>,
    spare: &mut Vec<T>,
    bounds: &mut Bounds,
    pass: impl Fn(&[T], &mut Vec<T>),
) -> bool {
    while coins.len() > 2 * GROUP {
        if !bounds.after_pass().fit::<T>() {
            return true;
        }
        pass(coins, spare);
        std::mem::swap(coins, spare);
        *bounds = bounds.after_pass();
        if spare.len() - coins.len() < spare.len() / 8 {
            break;
        }
    }
    false
}
