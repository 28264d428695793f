//! The parser's operations in AVX2.

use std::arch::x86_64::*;

use super::{lanes_of, load};
use crate::kernel::batches::Register;
use crate::kernel::digits::Lanes;
use crate::kernel::masks::WINDOW;
use crate::kernel::sink::Sink;

impl Lanes for __m256i {
    #[inline]
    #[target_feature(enable = "avx2")]
    unsafe fn plus(self, other: Self) -> Self {
        _mm256_add_epi64(self, other)
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    unsafe fn times(self, factor: u32) -> Self {
        _mm256_mul_epu32(self, _mm256_set1_epi64x(factor.into()))
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    unsafe fn up(self, bits: u32) -> Self {
        _mm256_sll_epi64(self, _mm_cvtsi32_si128(bits as i32))
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    unsafe fn down(self, bits: u32) -> Self {
        _mm256_srl_epi64(self, _mm_cvtsi32_si128(bits as i32))
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    unsafe fn fours(self) -> Self {
        let pairs = _mm256_maddubs_epi16(self, _mm256_set1_epi16(1 << 8 | 10));
        _mm256_madd_epi16(pairs, _mm256_set1_epi32(1 << 16 | 100))
    }
}

impl Register for __m256i {
    const LANES: usize = 4;

    #[inline]
    #[target_feature(enable = "avx2")]
    unsafe fn splat(value: u64) -> Self {
        _mm256_set1_epi64x(value as i64)
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    unsafe fn load(words: &[u64]) -> Self {
        load(words)
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    unsafe fn push(self, sink: &mut Sink<i64>) {
        sink.push(lanes_of(self), Self::LANES);
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    unsafe fn minus(self, other: Self) -> Self {
        _mm256_sub_epi64(self, other)
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    unsafe fn and(self, other: Self) -> Self {
        _mm256_and_si256(self, other)
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    unsafe fn or(self, other: Self) -> Self {
        _mm256_or_si256(self, other)
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    unsafe fn xor(self, other: Self) -> Self {
        _mm256_xor_si256(self, other)
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    unsafe fn without(self, other: Self) -> Self {
        _mm256_andnot_si256(other, self)
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    unsafe fn has_any_bit(self) -> bool {
        _mm256_testz_si256(self, self) == 0
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    unsafe fn zero_lanes(self) -> Self {
        _mm256_cmpeq_epi64(self, _mm256_setzero_si256())
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    unsafe fn digit_bytes(self) -> Self {
        // The comparison is signed, so the digits are moved to the bottom of its range.
        let moved = _mm256_add_epi8(self, _mm256_set1_epi8(i8::MAX - b'0' as i8 + 1));
        _mm256_cmpgt_epi8(_mm256_set1_epi8(i8::MIN + 10), moved)
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    unsafe fn bytes_of(self, byte: u8) -> Self {
        _mm256_cmpeq_epi8(self, _mm256_set1_epi8(byte as i8))
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    unsafe fn mask(window: &[u8; WINDOW], byte: Option<u8>) -> u64 {
        let half = |start: usize| {
            // SAFETY: this function has the instructions.
            let found = unsafe { load(&window[start..]).matching(byte) };
            u64::from(_mm256_movemask_epi8(found) as u32) << start
        };
        half(0) | half(32)
    }
}
