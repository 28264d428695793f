//! Games with values and a take of 1, by peak fusion.
//!
//! Where a coin M is at least as large as both neighbours x and y, whoever takes one
//! neighbour is answered with M and takes the other. So the three act as one coin worth
//! x − M + y. A row without such peaks falls and then rises, and there taking the larger end
//! is optimal. Stretches can be fused apart and joined, in any order.
//!
//! Source: Tomasz Idziaszek, "An Optimal Algorithm for Calculating the Profit in the Coins in
//! a Row Game".

mod circle;
mod line;
mod playout;
mod pool;
mod ranking;
mod row;
mod stack;

pub(super) use circle::CircleFusion;
pub(super) use pool::PooledFusion;
pub(super) use row::RowFusion;
#[cfg(feature = "read")]
pub(crate) use stack::Fused;

/// Pushes a value on a row without peaks, and fuses those that arise.
fn push(fused: &mut Vec<i128>, mut value: i128) {
    while let [.., before, peak] = fused[..]
        && peak >= before
        && peak >= value
    {
        value += before - peak;
        fused.truncate(fused.len() - 2);
    }
    fused.push(value);
}

/// Takes the larger end of a row without peaks, for as long as it is at least `floor`.
/// Returns the margin, and the number of values taken.
fn take_ends<T: Copy + Ord + Into<i128>>(valley: &mut &[T], floor: i128) -> (i128, usize) {
    let before = valley.len();
    // The margin of whoever took the latest value.
    let mut latest = 0;
    while let (Some(&left), Some(&right)) = (valley.first(), valley.last()) {
        let larger = left.max(right).into();
        if larger < floor {
            break;
        }
        latest = larger - latest;
        if left >= right {
            valley.split_off_first();
        } else {
            valley.split_off_last();
        }
    }
    let taken = before - valley.len();
    (-turn_sign(taken) * latest, taken)
}

/// 1 if the same player is to move after this many turns, else -1.
fn turn_sign(turns: usize) -> i128 {
    if turns.is_multiple_of(2) { 1 } else { -1 }
}
