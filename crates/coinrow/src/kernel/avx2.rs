//! The kernels for AVX2: four coins at a time.

use std::arch::x86_64::*;

use super::portable::{self, each_group, pick_peaks};
use super::{GROUP, Integer, Stats};

/// For each mask of four lanes, the 32-bit indices that move those lanes to the front.
const COMPRESS: [[i32; 8]; 16] = {
    let mut table = [[0; 8]; 16];
    let mut entry = 0;
    while entry < 16 * 4 {
        let (mask, lane): (usize, usize) = (entry / 4, entry % 4);
        let slot = (mask & ((1 << lane) - 1)).count_ones() as usize;
        table[mask][2 * slot] = 2 * lane as i32;
        table[mask][2 * slot + 1] = 2 * lane as i32 + 1;
        entry += 1;
    }
    table
};

pub(super) fn detected() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("popcnt")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
}

#[target_feature(enable = "avx2")]
pub(super) fn stats(coins: &[i64]) -> Stats {
    portable::stats(coins)
}

#[target_feature(enable = "avx2")]
pub(super) fn append_xors(xors: &mut Vec<u16>, left: &[u16], right: &[u16]) {
    portable::append_xors(xors, left, right);
}

#[target_feature(enable = "avx2")]
pub(super) fn find_near(values: &[u16], wanted: u16) -> Option<usize> {
    portable::find_near(values, wanted)
}

#[target_feature(enable = "avx2")]
fn load<T: Integer>(values: &[T]) -> __m256i {
    assert!(size_of_val(values) >= 32);
    // SAFETY: the slice holds 32 bytes, and all of them are initialised, as integers are.
    unsafe { _mm256_loadu_si256(values.as_ptr().cast()) }
}

#[inline(always)]
fn lanes_of(vector: __m256i) -> [i64; 4] {
    // SAFETY: the sizes are equal, and any bits are valid integers.
    unsafe { std::mem::transmute(vector) }
}

/// The top bit of each lane.
#[target_feature(enable = "avx2")]
fn signs(lanes: __m256i) -> u64 {
    _mm256_movemask_pd(_mm256_castsi256_pd(lanes)) as u64
}

#[target_feature(enable = "avx2,popcnt")]
pub(super) fn fuse_pass(coins: &[i64], fused: &mut Vec<i64>) {
    let lane_bits = _mm256_setr_epi64x(1, 2, 4, 8);
    each_group(coins, fused, |group, sink| {
        let triple =
            |index: usize| (load(&group[index..]), load(&group[index + 1..]), load(&group[index + 2..]));
        let mut lower = 0;
        for index in (0..GROUP).step_by(4) {
            let (left, coin, right) = triple(index);
            lower |= signs(_mm256_or_si256(_mm256_cmpgt_epi64(left, coin), _mm256_cmpgt_epi64(right, coin)))
                << index;
        }
        let (picked, kept) = pick_peaks(!lower);
        for index in (0..GROUP).step_by(4) {
            let (left, coin, right) = triple(index);
            let is_picked = _mm256_cmpeq_epi64(
                _mm256_and_si256(_mm256_set1_epi64x((picked >> index) as i64), lane_bits),
                lane_bits,
            );
            let values =
                _mm256_blendv_epi8(coin, _mm256_sub_epi64(_mm256_add_epi64(left, right), coin), is_picked);
            let kept = (kept >> index) as usize % 16;
            sink.push(
                lanes_of(_mm256_permutevar8x32_epi32(values, load(&COMPRESS[kept]))),
                kept.count_ones() as usize,
            );
        }
    });
}

/// Lists where the numbers end, then reads each backwards, eight digits to a lane.
#[cfg(feature = "read")]
#[target_feature(enable = "avx2,popcnt,bmi1,bmi2")]
pub(super) fn parse(text: &[u8], gaps: super::Gaps, coins: &mut Vec<i64>) -> Option<u64> {
    use super::masks::{Grammar, WINDOW, each_window};
    const BATCH: usize = 256;

    let mut grammar = Grammar::default();
    let mut fits = true;
    let (mut listed, mut count) = ([0; BATCH + WINDOW], 0);
    each_window(text, coins, |window, offset, real, sink| {
        let halves = [load(window), load(&window[32..])];
        let mask = |[low, high]: [__m256i; 2]| {
            u64::from(_mm256_movemask_epi8(low) as u32) | (_mm256_movemask_epi8(high) as u64) << 32
        };
        let digits = mask([are_digits(halves[0]), are_digits(halves[1])]);
        let mut ends = grammar.number_ends(gaps, real, digits, |byte| {
            let byte = _mm256_set1_epi8(byte as i8);
            mask([_mm256_cmpeq_epi8(halves[0], byte), _mm256_cmpeq_epi8(halves[1], byte)])
        });
        let found = ends.count_ones() as usize;
        // Writing a fixed number of slots, wanted or not, spares a branch for each.
        for slots in listed[count..].as_chunks_mut::<12>().0.iter_mut().take(found.div_ceil(12)) {
            for slot in slots {
                *slot = offset + ends.trailing_zeros() as usize;
                ends &= ends.wrapping_sub(1);
            }
        }
        count += found;
        if count >= BATCH || real != u64::MAX {
            listed[count..count + 4].fill(0);
            for (index, ends) in listed.as_chunks().0.iter().take(count.div_ceil(4)).enumerate() {
                let (values, fit) = numbers(text, ends);
                sink.push(lanes_of(values), count - 4 * index);
                fits &= fit;
            }
            count = 0;
        }
    });
    grammar.finish().filter(|_| fits)
}

#[cfg(feature = "read")]
#[target_feature(enable = "avx2")]
fn are_digits(text: __m256i) -> __m256i {
    _mm256_cmpgt_epi8(
        _mm256_set1_epi8(i8::MIN + 10),
        _mm256_add_epi8(text, _mm256_set1_epi8(i8::MAX - b'0' as i8 + 1)),
    )
}

/// The four numbers that end at these offsets, and whether they all fit.
#[cfg(feature = "read")]
#[inline]
#[target_feature(enable = "avx2")]
fn numbers(text: &[u8], ends: &[usize; 4]) -> (__m256i, bool) {
    let eight_before = |end: usize| {
        let before = &text[..end];
        let near_start = || before.iter().fold(0, |word: u64, &byte| word >> 8 | u64::from(byte) << 56);
        before.last_chunk().map_or_else(near_start, |&bytes| u64::from_le_bytes(bytes)) as i64
    };
    let limb_at = |back: usize, wanted| {
        let word = |lane: usize| eight_before(ends[lane].saturating_sub(back));
        limb(_mm256_setr_epi64x(word(0), word(1), word(2), word(3)), wanted)
    };
    let (mut sizes, mut negative, longer) = limb_at(0, _mm256_set1_epi64x(-1));
    let mut fit = true;
    if signs(longer) != 0 {
        let (middle, middle_negative, longer) = limb_at(8, longer);
        let (top, top_negative, longer) = limb_at(16, longer);
        let times = |lanes, factor| _mm256_mul_epu32(lanes, _mm256_set1_epi64x(factor));
        // 10¹⁶ is 5⁸ × 5⁸ × 2¹⁶, and each factor must fit 32 bits.
        let upper = _mm256_slli_epi64::<16>(times(times(top, 390_625), 390_625));
        sizes = _mm256_add_epi64(_mm256_add_epi64(sizes, upper), times(middle, 100_000_000));
        negative = _mm256_or_si256(negative, _mm256_or_si256(middle_negative, top_negative));
        fit = signs(longer) | signs(sizes) | signs(_mm256_cmpgt_epi64(top, _mm256_set1_epi64x(922))) == 0;
    }
    (_mm256_sub_epi64(_mm256_xor_si256(sizes, negative), negative), fit)
}

/// The value of the digits that end each wanted lane, the lanes where a minus sign comes just
/// before them, and the lanes that are all digits.
#[cfg(feature = "read")]
#[inline]
#[target_feature(enable = "avx2")]
fn limb(text: __m256i, wanted: __m256i) -> (__m256i, __m256i, __m256i) {
    let (zero, ones) = (_mm256_setzero_si256(), _mm256_set1_epi64x(-1));
    // Every byte up to the lane's last one that is no digit.
    let mut others = _mm256_xor_si256(_mm256_and_si256(are_digits(text), wanted), ones);
    others = _mm256_or_si256(others, _mm256_srli_epi64::<8>(others));
    others = _mm256_or_si256(others, _mm256_srli_epi64::<16>(others));
    others = _mm256_or_si256(others, _mm256_srli_epi64::<32>(others));
    let own = _mm256_andnot_si256(others, _mm256_sub_epi8(text, _mm256_set1_epi8(b'0' as i8)));
    let pairs = _mm256_maddubs_epi16(own, _mm256_set1_epi16(1 << 8 | 10));
    let fours = _mm256_madd_epi16(pairs, _mm256_set1_epi32(1 << 16 | 100));
    let values =
        _mm256_add_epi64(_mm256_mul_epu32(fours, _mm256_set1_epi64x(10_000)), _mm256_srli_epi64::<32>(fours));
    let just_before = _mm256_andnot_si256(_mm256_srli_epi64::<8>(others), others);
    let minus = _mm256_and_si256(just_before, _mm256_cmpeq_epi8(text, _mm256_set1_epi8(b'-' as i8)));
    let negative = _mm256_andnot_si256(_mm256_cmpeq_epi64(minus, zero), wanted);
    (values, negative, _mm256_cmpeq_epi64(others, zero))
}
