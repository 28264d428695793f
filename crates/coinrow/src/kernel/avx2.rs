//! The kernels for AVX2: four coins at a time, or eight that fit 32 bits.

use std::arch::x86_64::*;

use super::portable::{self, each_group, kept_lanes, pick_peaks};
use super::{GROUP, Integer, Stats};

#[cfg(feature = "read")]
mod register;

/// For each mask of four wide or eight narrow lanes, the 32-bit indices that move those to the front.
static KEEP_WIDE: [[u8; 8]; 16] = kept_lanes();
static KEEP_NARROW: [[u8; 8]; 256] = kept_lanes();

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

#[target_feature(enable = "avx2")]
fn permuted(lanes: __m256i, indices: [u8; 8]) -> __m256i {
    _mm256_permutevar8x32_epi32(lanes, _mm256_cvtepu8_epi32(_mm_cvtsi64_si128(i64::from_le_bytes(indices))))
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
            sink.push(lanes_of(permuted(values, KEEP_WIDE[kept])), kept.count_ones() as usize);
        }
    });
}

#[target_feature(enable = "avx2,popcnt")]
pub(super) fn fuse_narrow(coins: &[i32], fused: &mut Vec<i32>) {
    let to_top_bit = _mm256_setr_epi32(31, 30, 29, 28, 27, 26, 25, 24);
    each_group(coins, fused, |group, sink| {
        let triple =
            |index: usize| (load(&group[index..]), load(&group[index + 1..]), load(&group[index + 2..]));
        let mut lower = 0;
        for index in (0..GROUP).step_by(8) {
            let (left, coin, right) = triple(index);
            let is_lower = _mm256_cmpgt_epi32(_mm256_max_epi32(left, right), coin);
            lower |= (_mm256_movemask_ps(_mm256_castsi256_ps(is_lower)) as u64) << index;
        }
        let (picked, kept) = pick_peaks(!lower);
        for index in (0..GROUP).step_by(8) {
            let (left, coin, right) = triple(index);
            let is_picked = _mm256_sllv_epi32(_mm256_set1_epi32((picked >> index) as i32), to_top_bit);
            let joined = _mm256_sub_epi32(_mm256_add_epi32(left, right), coin);
            let values = _mm256_blendv_epi8(coin, joined, _mm256_srai_epi32::<31>(is_picked));
            let kept = (kept >> index) as u8;
            let values = permuted(values, KEEP_NARROW[usize::from(kept)]);
            // SAFETY: the sizes are equal, and any bits are valid integers.
            sink.push(
                unsafe { std::mem::transmute::<__m256i, [i32; 8]>(values) },
                kept.count_ones() as usize,
            );
        }
    });
}

#[cfg(feature = "read")]
#[target_feature(enable = "avx2,popcnt,bmi1,bmi2")]
pub(super) fn parse(text: &[u8], gaps: super::Gaps, coins: &mut Vec<i64>) -> Option<u64> {
    // SAFETY: this function has the instructions.
    unsafe { super::batches::parse::<__m256i>(text, gaps, coins) }
}
