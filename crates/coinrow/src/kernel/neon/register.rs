//! The parser's operations in NEON.

use std::arch::aarch64::*;

use super::load;
use crate::kernel::batches::Register;
use crate::kernel::digits::Lanes;
use crate::kernel::masks::WINDOW;
use crate::kernel::sink::Sink;

impl Lanes for uint64x2_t {
    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn plus(self, other: Self) -> Self {
        vaddq_u64(self, other)
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn times(self, factor: u32) -> Self {
        vmull_n_u32(vmovn_u64(self), factor)
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn up(self, bits: u32) -> Self {
        vshlq_u64(self, vdupq_n_s64(bits.into()))
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn down(self, bits: u32) -> Self {
        vshlq_u64(self, vdupq_n_s64(-i64::from(bits)))
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn fours(self) -> Self {
        let pairs = vshrq_n_u16::<8>(vmulq_n_u16(vreinterpretq_u16_u64(self), 10 << 8 | 1));
        vreinterpretq_u64_u32(vshrq_n_u32::<16>(vmulq_n_u32(vreinterpretq_u32_u16(pairs), 100 << 16 | 1)))
    }
}

impl Register for uint64x2_t {
    const LANES: usize = 2;

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn splat(value: u64) -> Self {
        vdupq_n_u64(value)
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn load(words: &[u64]) -> Self {
        vreinterpretq_u64_u8(load(words))
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn push(self, sink: &mut Sink<i64>) {
        sink.push([vgetq_lane_u64::<0>(self) as i64, vgetq_lane_u64::<1>(self) as i64], Self::LANES);
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn minus(self, other: Self) -> Self {
        vsubq_u64(self, other)
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn and(self, other: Self) -> Self {
        vandq_u64(self, other)
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn or(self, other: Self) -> Self {
        vorrq_u64(self, other)
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn xor(self, other: Self) -> Self {
        veorq_u64(self, other)
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn without(self, other: Self) -> Self {
        vbicq_u64(self, other)
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn has_any_bit(self) -> bool {
        vmaxvq_u32(vreinterpretq_u32_u64(self)) != 0
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn zero_lanes(self) -> Self {
        vceqzq_u64(self)
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn digit_bytes(self) -> Self {
        vreinterpretq_u64_u8(vcltq_u8(vsubq_u8(vreinterpretq_u8_u64(self), vdupq_n_u8(b'0')), vdupq_n_u8(10)))
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn bytes_of(self, byte: u8) -> Self {
        vreinterpretq_u64_u8(vceqq_u8(vreinterpretq_u8_u64(self), vdupq_n_u8(byte)))
    }

    #[inline]
    #[target_feature(enable = "neon")]
    unsafe fn mask(window: &[u8; WINDOW], byte: Option<u8>) -> u64 {
        // Each byte keeps its own bit of eight, and adding neighbours three times gathers them.
        let quarter = |start: usize| {
            // SAFETY: this function has the instructions.
            let found = unsafe { vreinterpretq_u64_u8(load(&window[start..])).matching(byte) };
            vreinterpretq_u8_u64(vandq_u64(found, vdupq_n_u64(0x8040_2010_0804_0201)))
        };
        let nibbles = vpaddq_u8(vpaddq_u8(quarter(0), quarter(16)), vpaddq_u8(quarter(32), quarter(48)));
        vgetq_lane_u64::<0>(vreinterpretq_u64_u8(vpaddq_u8(nibbles, nibbles)))
    }
}
