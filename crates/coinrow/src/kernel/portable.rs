//! The kernels in plain Rust.

use std::num::Wrapping;
use std::ops::{Add, Sub};

#[cfg(feature = "read")]
pub(super) use super::scanner::parse;
use super::sink::Sink;
use super::{GROUP, Stats};

/// Values that `find_near` looks at between two branches.
const SEARCH_BLOCK: usize = 256;

#[inline(always)]
pub(super) fn stats(coins: &[i64]) -> Stats {
    // Most rows are small and not negative, and then the coins' bits together are a bound.
    let bits_and_sum = |coins: &[i64]| {
        coins.iter().fold((0, 0i64), |(bits, sum), &coin| (bits | coin, sum.wrapping_add(coin)))
    };
    let is_small = |(bits, _): &(i64, i64)| (0..=i32::MAX.into()).contains(bits);
    if is_small(&bits_and_sum(&coins[..coins.len().min(GROUP)]))
        && let Some((max, sum)) = Some(bits_and_sum(coins)).filter(is_small)
    {
        return Stats { min: 0, max, sum: sum.into() };
    }
    let (mut min, mut max, mut high, mut low) = (0, 0, 0, 0);
    for &coin in coins {
        min = coin.min(min);
        max = coin.max(max);
        high += coin >> 32;
        low += coin & 0xffff_ffff;
    }
    Stats { min, max, sum: (i128::from(high) << 32) + i128::from(low) }
}

#[inline(always)]
pub(super) fn append_xors(xors: &mut Vec<u16>, left: &[u16], right: &[u16]) {
    xors.extend(left.iter().zip(right).map(|(left, right)| left ^ right));
}

#[inline(always)]
pub(super) fn find_near(values: &[u16], wanted: u16) -> Option<usize> {
    // With no early exit inside a block, the compiler compares whole vectors.
    let holds = |block: &[u16]| {
        block.iter().fold(0, |any, &value| any | u16::from(value == wanted).wrapping_neg()) != 0
    };
    let (blocks, rest) = values.as_chunks::<SEARCH_BLOCK>();
    for (index, block) in blocks.iter().enumerate() {
        if holds(block) {
            return Some(index * SEARCH_BLOCK);
        }
    }
    holds(rest).then_some(values.len() - rest.len())
}

/// Of the peaks in a group, picks as many as possible that share no coin with each other or
/// with the next group. Returns them, and the coins that keep their place.
#[inline(always)]
pub(super) fn pick_peaks(peaks: u64) -> (u64, u64) {
    const EVERY_THIRD: u64 = 0x2492_4924_9249_2492;
    let inner = peaks & (u64::MAX >> 1) & !1;
    let mut picked = inner & EVERY_THIRD;
    for comb in [EVERY_THIRD << 1, EVERY_THIRD << 2] {
        picked |= inner & comb & !(picked << 1 | picked << 2 | picked >> 1 | picked >> 2);
    }
    (picked, !(picked << 1 | picked >> 1))
}

/// For each mask of lanes, the indices of the parts of a register that move those lanes to its front.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
pub(super) const fn kept_lanes<const PARTS: usize, const MASKS: usize>() -> [[u8; PARTS]; MASKS] {
    let parts_per_lane = PARTS / MASKS.ilog2() as usize;
    let (mut table, mut entry) = ([[0; PARTS]; MASKS], 0);
    while entry < MASKS * PARTS {
        let (mask, part) = (entry / PARTS, entry % PARTS);
        let kept_before = (mask & ((1 << (part / parts_per_lane)) - 1)).count_ones() as usize;
        table[mask][kept_before * parts_per_lane + part % parts_per_lane] = part as u8;
        entry += 1;
    }
    table
}

/// Runs `fuse_group` on each group with one neighbour on either side, and copies the rest.
#[inline(always)]
pub(super) fn each_group<T: Copy>(
    coins: &[T],
    fused: &mut Vec<T>,
    fuse_group: impl Fn(&[T; GROUP + 2], &mut Sink<T>),
) {
    fused.clear();
    Sink::append(fused, coins.len(), |sink| {
        coins.iter().take(1).for_each(|&coin| sink.push([coin], 1));
        let mut rest = coins;
        while let Some(group) = rest.first_chunk() {
            fuse_group(group, sink);
            rest = &rest[GROUP..];
        }
        rest.iter().skip(1).for_each(|&coin| sink.push([coin], 1));
    });
}

pub(super) fn fuse_narrow(coins: &[i32], fused: &mut Vec<i32>) {
    fuse_pass(coins, fused);
}

/// Fuses peaks that do not overlap. Each fused value must fit.
pub(super) fn fuse_pass<T: Copy + Ord>(coins: &[T], fused: &mut Vec<T>)
where
    Wrapping<T>: Add<Output = Wrapping<T>> + Sub<Output = Wrapping<T>>,
{
    each_group(coins, fused, |group, sink| {
        // A loop with no branch in it, so that the compiler can use any vectors that there are.
        let (mut is_peak, mut values) = ([0; GROUP], [group[0]; GROUP]);
        for (index, is_peak) in is_peak.iter_mut().enumerate() {
            *is_peak = u8::from((group[index + 1] >= group[index]) & (group[index + 1] >= group[index + 2]));
        }
        // The product has the low bit of each byte in its top byte.
        let pack = |bytes: &[u8; 8]| u64::from_le_bytes(*bytes).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        let (mut picked, mut kept) =
            pick_peaks(is_peak.as_chunks().0.iter().rfold(0, |peaks, bytes| peaks << 8 | pack(bytes)));
        values.copy_from_slice(&group[1..=GROUP]);
        if picked == 0 {
            return sink.push(values, GROUP);
        }
        while picked != 0 {
            let index = picked.trailing_zeros() as usize;
            values[index] =
                (Wrapping(group[index]) - Wrapping(group[index + 1]) + Wrapping(group[index + 2])).0;
            picked &= picked - 1;
        }
        while kept != 0 {
            sink.push([values[kept.trailing_zeros() as usize]], 1);
            kept &= kept - 1;
        }
    });
}
