//! The kernels in plain Rust.

use super::sink::Sink;
use super::{GROUP, Stats};

/// Values that `find_near` looks at between two branches.
const SEARCH_BLOCK: usize = 256;

#[inline(always)]
pub(super) fn stats(coins: &[i64]) -> Stats {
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

/// Runs `fuse_group` on each group with one neighbour on either side, and copies the rest.
#[inline(always)]
pub(super) fn each_group(
    coins: &[i64],
    fused: &mut Vec<i64>,
    fuse_group: impl Fn(&[i64; GROUP + 2], &mut Sink),
) {
    Sink::refill(fused, coins.len(), |sink| {
        coins.iter().take(1).for_each(|&coin| sink.push([coin], 1));
        let mut rest = coins;
        while let Some(group) = rest.first_chunk() {
            fuse_group(group, sink);
            rest = &rest[GROUP..];
        }
        rest.iter().skip(1).for_each(|&coin| sink.push([coin], 1));
    });
}

/// Fuses peaks that do not overlap. Three times any coin must fit an `i64`.
pub(super) fn fuse_pass(coins: &[i64], fused: &mut Vec<i64>) {
    each_group(coins, fused, |group, sink| {
        let is_peak = |index: usize| group[index + 1] >= group[index].max(group[index + 2]);
        let (picked, kept) =
            pick_peaks((0..GROUP).rfold(0, |peaks, index| peaks << 1 | u64::from(is_peak(index))));
        for index in 0..GROUP {
            let [left, coin, right] = [group[index], group[index + 1], group[index + 2]];
            let value = std::hint::select_unpredictable(picked >> index & 1 == 1, left - coin + right, coin);
            sink.push([value], (kept >> index & 1) as usize);
        }
    });
}

/// `text` starts with a gap and ends with a digit.
#[cfg(feature = "read")]
pub(super) fn parse(mut text: &[u8], gaps: super::Gaps, coins: &mut Vec<i64>) -> Option<u64> {
    use super::Spaced;

    let mut line_breaks = 0;
    while !text.is_empty() {
        let (gap_start, mut separators) = (text.len(), 0);
        loop {
            match text {
                [b'-' | b'0'..=b'9', ..] => break,
                [b'\t', b'\t', ..] if !gaps.tab_pairs => return None,
                [b' ' | b'\t', ..] if gaps.blanks => {}
                [b'\r' | b'\n', ..] if gaps.separator.is_some() && separators == 0 => return None,
                [b'\r', b'\n', ..] if gaps.line_breaks => {}
                [b'\r' | b'\n', ..] if gaps.line_breaks => line_breaks += 1,
                [byte, next, ..] if Some(*byte) == gaps.separator => match (gaps.spaced, next) {
                    (Spaced::Always, b'0'..=b'9') | (Spaced::Never, b' ' | b'\t') => return None,
                    (Spaced::ByLines, next) if !b"\r\n".contains(next) => return None,
                    _ => separators += 1,
                },
                _ => return None,
            }
            text = &text[1..];
        }
        if text.len() == gap_start || separators != usize::from(gaps.separator.is_some()) {
            return None;
        }
        let negative = text[0] == b'-';
        text = &text[usize::from(negative)..];
        let (mut size, mut digits) = (0u64, 0);
        while let Some(digit @ b'0'..=b'9') = text.get(digits) {
            size = size.wrapping_mul(10).wrapping_add((digit - b'0').into());
            digits += 1;
        }
        if !(1..=19).contains(&digits) || (text[0] == b'0' && digits > 1) {
            return None;
        }
        let size = i64::try_from(size).ok()?;
        coins.push(if negative { -size } else { size });
        text = &text[digits..];
    }
    Some(line_breaks)
}
