//! The kernels for NEON: four coins at a time, if they fit 32 bits. Every 64-bit Arm processor has it,
//! so the compiler uses it in the portable kernels too.

use std::arch::aarch64::*;

pub(super) use super::portable::{append_xors, find_near, fuse_pass, stats};
use super::portable::{each_group, kept_lanes, pick_peaks};
use super::{GROUP, Integer};

#[cfg(feature = "read")]
mod register;

/// For each mask of four lanes, the indices of the bytes that move those to the front.
static KEEP: [[u8; 16]; 16] = kept_lanes();

pub(super) fn detected() -> bool {
    cfg!(target_endian = "little") && std::arch::is_aarch64_feature_detected!("neon")
}

#[target_feature(enable = "neon")]
fn load<T: Integer>(values: &[T]) -> uint8x16_t {
    assert!(size_of_val(values) >= 16);
    // SAFETY: the slice holds 16 bytes, and all of them are initialised, as integers are.
    unsafe { vld1q_u8(values.as_ptr().cast()) }
}

#[target_feature(enable = "neon")]
pub(super) fn fuse_narrow(coins: &[i32], fused: &mut Vec<i32>) {
    let lane_bits = vreinterpretq_u32_u8(load(&[1i32, 2, 4, 8]));
    each_group(coins, fused, |group, sink| {
        let four = |index: usize| vreinterpretq_s32_u8(load(&group[index..]));
        let mut peaks = 0;
        for index in (0..GROUP).step_by(4) {
            let is_peak = vcgeq_s32(four(index + 1), vmaxq_s32(four(index), four(index + 2)));
            peaks |= u64::from(vaddvq_u32(vandq_u32(is_peak, lane_bits))) << index;
        }
        let (picked, kept) = pick_peaks(peaks);
        for index in (0..GROUP).step_by(4) {
            let (coin, kept) = (four(index + 1), (kept >> index) as usize % 16);
            let joined = vsubq_s32(vaddq_s32(four(index), four(index + 2)), coin);
            let values = vbslq_s32(vtstq_u32(vdupq_n_u32((picked >> index) as u32), lane_bits), joined, coin);
            let values = vqtbl1q_u8(vreinterpretq_u8_s32(values), load(&KEEP[kept]));
            // SAFETY: the sizes are equal, and any bits are valid integers.
            sink.push(
                unsafe { std::mem::transmute::<uint8x16_t, [i32; 4]>(values) },
                kept.count_ones() as usize,
            );
        }
    });
}

#[cfg(feature = "read")]
#[target_feature(enable = "neon")]
pub(super) fn parse(text: &[u8], gaps: super::Gaps, coins: &mut Vec<i64>) -> Option<u64> {
    // SAFETY: this function has the instructions.
    unsafe { super::batches::parse::<uint64x2_t>(text, gaps, coins) }
}
