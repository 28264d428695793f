//! From digits to numbers, eight to a 64-bit lane, whatever the width of the register.

/// A register of 64-bit lanes.
///
/// Every method, and every function that is generic over this, is `unsafe` for one reason: the
/// processor must have the register's instructions.
pub(super) trait Lanes: Copy {
    unsafe fn plus(self, other: Self) -> Self;
    /// The low half of each lane, times the factor.
    unsafe fn times(self, factor: u32) -> Self;
    unsafe fn up(self, bits: u32) -> Self;
    unsafe fn down(self, bits: u32) -> Self;
    /// From a digit in each byte, the first lowest, to the value of the four in each half lane.
    unsafe fn fours(self) -> Self;
}

/// An xor with this turns characters into digits.
pub(super) const ZEROS: u64 = u64::from_ne_bytes([b'0'; 8]);
/// With more than this above its last 16 digits, a number is past `i64::MAX`. With no more, it fits a `u64`.
pub(super) const LARGEST_TOP: u64 = i64::MAX as u64 / 10u64.pow(16);

/// The value of each lane's digits, which are 0 to 9 and not yet characters.
#[inline(always)]
pub(super) unsafe fn value_of<L: Lanes>(digits: L) -> L {
    // SAFETY: the caller has the instructions.
    unsafe {
        let fours = digits.fours();
        fours.times(10_000).plus(fours.down(32))
    }
}

/// Puts the eight digits before, or the eight before those, in front of a number's last ones.
#[inline(always)]
pub(super) unsafe fn joined<L: Lanes>(last: L, limb: L, is_top: bool) -> L {
    // SAFETY: the caller has the instructions.
    unsafe {
        // 10¹⁶ is 5⁸ × 5⁸ × 2¹⁶, and each factor must fit 32 bits.
        last.plus(if is_top { limb.times(390_625).times(390_625).up(16) } else { limb.times(100_000_000) })
    }
}

/// One lane, which every processor has.
impl Lanes for u64 {
    unsafe fn plus(self, other: Self) -> Self {
        self.wrapping_add(other)
    }

    unsafe fn times(self, factor: u32) -> Self {
        (self & 0xffff_ffff) * u64::from(factor)
    }

    unsafe fn up(self, bits: u32) -> Self {
        self << bits
    }

    unsafe fn down(self, bits: u32) -> Self {
        self >> bits
    }

    unsafe fn fours(self) -> Self {
        let pairs = self.wrapping_mul(10 << 8 | 1) >> 8 & 0x00ff_00ff_00ff_00ff;
        pairs.wrapping_mul(100 << 16 | 1) >> 16 & 0x0000_ffff_0000_ffff
    }
}
