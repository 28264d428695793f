//! The kernels for AVX-512 with VBMI2: eight coins at a time.

use std::arch::x86_64::*;

#[cfg(feature = "read")]
use super::digits::{LARGEST_TOP, Lanes, joined, value_of};
use super::portable::{self, each_group, pick_peaks};
use super::{GROUP, Integer, Stats};
#[cfg(feature = "read")]
use super::{masks::WINDOW, sink::Sink};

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

/// These lanes are as many as AVX2 has of 32 bits, so `thin` has no use for this.
#[target_feature(enable = "avx2,popcnt")]
pub(super) fn fuse_narrow(coins: &[i32], fused: &mut Vec<i32>) {
    super::avx2::fuse_narrow(coins, fused);
}

/// A number is read backwards from its end, eight digits to a lane.
#[cfg(feature = "read")]
#[target_feature(enable = "avx512f,avx512bw,avx512cd,avx512vbmi,avx512vbmi2,popcnt,bmi1,bmi2")]
pub(super) fn parse(text: &[u8], gaps: super::Gaps, coins: &mut Vec<i64>) -> Option<u64> {
    if gaps.has_decimals() {
        return super::avx2::parse(text, gaps, coins);
    }

    let bytes_of =
        |byte: fn(usize) -> usize| load(&std::array::from_fn::<u8, 64, _>(|index| byte(index) as u8));
    // Offsets into the last window and this one, joined.
    let eight_before = bytes_of(|index| 56 + index);
    let (lane_of_byte, byte_of_lane) = (bytes_of(|index| index / 8), bytes_of(|index| index % 8));
    let (zero, eight) = (_mm512_set1_epi8(b'0' as i8), _mm512_set1_epi8(8));

    let mut grammar = super::masks::Grammar::default();
    let mut last = _mm512_setzero_si512();
    let mut too_large = 0;
    each_window(text, coins, |window, _, real, sink| {
        let window = load(window);
        let digits = _mm512_cmple_epu8_mask(_mm512_sub_epi8(window, zero), _mm512_set1_epi8(9));
        let ends = grammar.number_ends::<false>(gaps, real, digits, |byte| {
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
                // SAFETY: this function has the instructions.
                sizes = unsafe { joined(joined(sizes, top, true), middle, false) };
                negative |= middle_negative | top_negative;
                too_large |= longer
                    | _mm512_cmpgt_epi64_mask(top, _mm512_set1_epi64(LARGEST_TOP as i64))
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
    // SAFETY: this function has the instructions.
    let values = unsafe { value_of(own) };
    let before = _mm512_srli_epi64::<56>(_mm512_sllv_epi64(text, digit_bits));
    let negative = _mm512_mask_cmpeq_epi64_mask(wanted, before, _mm512_set1_epi64(b'-'.into()));
    (values, negative, _mm512_mask_testn_epi64_mask(wanted, others, others))
}

/// Visits each window with its offset and the mask of its real bytes. The last is padded with
/// at least one zero byte, which ends the last number.
#[cfg(feature = "read")]
#[inline(always)]
fn each_window(
    text: &[u8],
    coins: &mut Vec<i64>,
    mut visit: impl FnMut(&[u8; WINDOW], usize, u64, &mut Sink<i64>),
) {
    let (whole, rest) = text.as_chunks();
    let mut padded = [0; WINDOW];
    padded[..rest.len()].copy_from_slice(rest);
    Sink::append(coins, text.len().div_ceil(2), |sink| {
        for index in 0..=whole.len() {
            let (window, real) =
                whole.get(index).map_or((&padded, (1 << rest.len()) - 1), |window| (window, u64::MAX));
            visit(window, index * WINDOW, real, sink);
        }
    });
}

#[cfg(feature = "read")]
impl Lanes for __m512i {
    #[inline]
    #[target_feature(enable = "avx512f,avx512bw")]
    unsafe fn plus(self, other: Self) -> Self {
        _mm512_add_epi64(self, other)
    }

    #[inline]
    #[target_feature(enable = "avx512f,avx512bw")]
    unsafe fn times(self, factor: u32) -> Self {
        _mm512_mul_epu32(self, _mm512_set1_epi64(factor.into()))
    }

    #[inline]
    #[target_feature(enable = "avx512f,avx512bw")]
    unsafe fn up(self, bits: u32) -> Self {
        _mm512_sll_epi64(self, _mm_cvtsi32_si128(bits as i32))
    }

    #[inline]
    #[target_feature(enable = "avx512f,avx512bw")]
    unsafe fn down(self, bits: u32) -> Self {
        _mm512_srl_epi64(self, _mm_cvtsi32_si128(bits as i32))
    }

    #[inline]
    #[target_feature(enable = "avx512f,avx512bw")]
    unsafe fn fours(self) -> Self {
        let pairs = _mm512_maddubs_epi16(self, _mm512_set1_epi16(1 << 8 | 10));
        _mm512_madd_epi16(pairs, _mm512_set1_epi32(1 << 16 | 100))
    }
}
