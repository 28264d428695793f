//! The kernels for AVX-512 with VBMI2: eight coins at a time.

use std::arch::x86_64::*;

use super::portable::{self, each_group, pick_peaks};
use super::{GROUP, Integer, Stats};

pub(super) fn detected() -> bool {
    super::avx2::detected()
        && is_x86_feature_detected!("avx512f")
        && is_x86_feature_detected!("avx512bw")
        && is_x86_feature_detected!("avx512cd")
        && is_x86_feature_detected!("avx512vbmi")
        && is_x86_feature_detected!("avx512vbmi2")
}

#[target_feature(enable = "avx512f")]
pub(super) fn stats(coins: &[i64]) -> Stats {
    portable::stats(coins)
}

#[target_feature(enable = "avx512bw")]
pub(super) fn append_xors(xors: &mut Vec<u16>, left: &[u16], right: &[u16]) {
    portable::append_xors(xors, left, right);
}

#[target_feature(enable = "avx512bw")]
pub(super) fn find_near(values: &[u16], wanted: u16) -> Option<usize> {
    portable::find_near(values, wanted)
}

#[target_feature(enable = "avx512f")]
fn load<T: Integer>(values: &[T]) -> __m512i {
    assert!(size_of_val(values) >= 64);
    // SAFETY: the slice holds 64 bytes, and all of them are initialised, as integers are.
    unsafe { _mm512_loadu_si512(values.as_ptr().cast()) }
}

#[inline(always)]
fn lanes_of(vector: __m512i) -> [i64; 8] {
    // SAFETY: the sizes are equal, and any bits are valid integers.
    unsafe { std::mem::transmute(vector) }
}

#[target_feature(enable = "avx512f,popcnt")]
pub(super) fn fuse_pass(coins: &[i64], fused: &mut Vec<i64>) {
    each_group(coins, fused, |group, sink| {
        let triple =
            |index: usize| (load(&group[index..]), load(&group[index + 1..]), load(&group[index + 2..]));
        let mut peaks = 0;
        for index in (0..GROUP).step_by(8) {
            let (left, coin, right) = triple(index);
            peaks |= u64::from(_mm512_cmpge_epi64_mask(coin, _mm512_max_epi64(left, right))) << index;
        }
        let (picked, kept) = pick_peaks(peaks);
        for index in (0..GROUP).step_by(8) {
            let (left, coin, right) = triple(index);
            let values =
                _mm512_mask_sub_epi64(coin, (picked >> index) as u8, _mm512_add_epi64(left, right), coin);
            let kept = (kept >> index) as u8;
            sink.push(lanes_of(_mm512_maskz_compress_epi64(kept, values)), kept.count_ones() as usize);
        }
    });
}

/// A number is read backwards from its end, eight digits to a lane.
#[cfg(feature = "read")]
#[target_feature(enable = "avx512f,avx512bw,avx512cd,avx512vbmi,avx512vbmi2,popcnt,bmi1,bmi2")]
pub(super) fn parse(text: &[u8], gaps: super::Gaps, coins: &mut Vec<i64>) -> Option<u64> {
    use super::masks::{Grammar, each_window};

    let bytes_of =
        |byte: fn(usize) -> usize| load(&std::array::from_fn::<u8, 64, _>(|index| byte(index) as u8));
    // Offsets into the last window and this one, joined.
    let eight_before = bytes_of(|index| 56 + index);
    let (lane_of_byte, byte_of_lane) = (bytes_of(|index| index / 8), bytes_of(|index| index % 8));
    let (zero, eight) = (_mm512_set1_epi8(b'0' as i8), _mm512_set1_epi8(8));

    let mut grammar = Grammar::default();
    let mut last = _mm512_setzero_si512();
    let mut too_large = 0;
    each_window(text, coins, |window, _, real, sink| {
        let window = load(window);
        let digits = _mm512_cmple_epu8_mask(_mm512_sub_epi8(window, zero), _mm512_set1_epi8(9));
        let ends = grammar.number_ends(gaps, real, digits, |byte| {
            _mm512_cmpeq_epi8_mask(window, _mm512_set1_epi8(byte as i8))
        });
        let limb_starts = _mm512_maskz_compress_epi8(ends, eight_before);
        let (mut lanes, mut unread) = (lane_of_byte, ends.count_ones());
        loop {
            let count = unread.min(8);
            let mut offsets = _mm512_add_epi8(_mm512_permutexvar_epi8(lanes, limb_starts), byte_of_lane);
            let mut next_limb = |wanted: u8| {
                let limb = limb(_mm512_permutex2var_epi8(last, offsets, window), wanted);
                offsets = _mm512_sub_epi8(offsets, eight);
                limb
            };
            let (mut sizes, mut negative, longer) = next_limb(((1u32 << count) - 1) as u8);
            if longer != 0 {
                let (middle, middle_negative, longer) = next_limb(longer);
                let (top, top_negative, longer) = next_limb(longer);
                let times = |lanes, factor| _mm512_mul_epu32(lanes, _mm512_set1_epi64(factor));
                // 10¹⁶ is 5⁸ × 5⁸ × 2¹⁶, and each factor must fit 32 bits.
                let upper = _mm512_slli_epi64::<16>(times(times(top, 390_625), 390_625));
                sizes = _mm512_add_epi64(_mm512_add_epi64(sizes, upper), times(middle, 100_000_000));
                negative |= middle_negative | top_negative;
                too_large |= longer
                    | _mm512_cmpgt_epi64_mask(top, _mm512_set1_epi64(922))
                    | _mm512_cmplt_epi64_mask(sizes, _mm512_setzero_si512());
            }
            sink.push(
                lanes_of(_mm512_mask_sub_epi64(sizes, negative, _mm512_setzero_si512(), sizes)),
                count as usize,
            );
            unread -= count;
            if unread == 0 {
                break;
            }
            lanes = _mm512_add_epi8(lanes, eight);
        }
        last = window;
    });
    grammar.finish().filter(|_| too_large == 0)
}

/// The value of the digits that end each wanted lane, the lanes where a minus sign comes just
/// before them, and the lanes that are all digits.
#[cfg(feature = "read")]
#[inline]
#[target_feature(enable = "avx512f,avx512bw,avx512cd")]
fn limb(text: __m512i, wanted: u8) -> (__m512i, u8, u8) {
    let digits = _mm512_sub_epi8(text, _mm512_set1_epi8(b'0' as i8));
    let others = _mm512_subs_epu8(digits, _mm512_set1_epi8(9));
    let digit_bits = _mm512_and_si512(_mm512_lzcnt_epi64(others), _mm512_set1_epi64(!7));
    let own = _mm512_maskz_andnot_epi64(wanted, _mm512_srlv_epi64(_mm512_set1_epi64(-1), digit_bits), digits);
    let pairs = _mm512_maddubs_epi16(own, _mm512_set1_epi16(1 << 8 | 10));
    let fours = _mm512_madd_epi16(pairs, _mm512_set1_epi32(1 << 16 | 100));
    let values =
        _mm512_add_epi64(_mm512_mul_epu32(fours, _mm512_set1_epi64(10_000)), _mm512_srli_epi64::<32>(fours));
    let before = _mm512_srli_epi64::<56>(_mm512_sllv_epi64(text, digit_bits));
    let negative = _mm512_mask_cmpeq_epi64_mask(wanted, before, _mm512_set1_epi64(b'-'.into()));
    (values, negative, _mm512_mask_testn_epi64_mask(wanted, others, others))
}
