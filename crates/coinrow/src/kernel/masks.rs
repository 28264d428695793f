//! The grammar of plain text, checked 64 bytes at a time on bit masks.

use super::{Gaps, Spaced};

pub(super) const WINDOW: usize = 64;

/// What the last window leaves to the next: each is its top bit, moved to the bottom.
#[derive(Default)]
pub(super) struct Grammar {
    digit: u64,
    minus: u64,
    first_zero: u64,
    carriage_return: u64,
    tab: u64,
    separator: u64,
    point: u64,
    /// 1 if the digits of a fraction go on.
    fraction: u64,
    /// All ones if a separator has come since the last number.
    separated: u64,
    faults: u64,
    line_breaks: u64,
    /// Not 0 once there has been a minus sign.
    pub signs: u64,
}

impl Grammar {
    /// Checks a window, given the masks of its real bytes, of its digits and of any one byte.
    /// Returns the bytes that follow the last digit of a number's whole part.
    #[inline(always)]
    pub fn number_ends<const DECIMALS: bool>(
        &mut self,
        gaps: Gaps,
        real: u64,
        digits: u64,
        bytes: impl Fn(u8) -> u64,
    ) -> u64 {
        let following = |mask: u64, carry: &mut u64| mask << 1 | std::mem::replace(carry, mask >> 63);
        let minus = bytes(b'-');
        self.signs |= minus;
        let after_digit = following(digits, &mut self.digit);
        let (mut starts, mut ends) = (digits & !after_digit, after_digit & !digits);
        let points = if DECIMALS && gaps.points { bytes(b'.') } else { 0 };
        if DECIMALS {
            let after_point = following(points, &mut self.point);
            // A carry that enters a run of digits comes out just after it.
            let (carried, goes_on) = digits.overflowing_add(after_point | self.fraction);
            self.fraction = goes_on.into();
            (starts, ends) = (starts & !after_point, ends & !carried);
            self.faults |= points & !ends | after_point & !digits;
        }
        self.faults |= minus & after_digit
            | following(minus, &mut self.minus) & !digits
            | following(starts & bytes(b'0'), &mut self.first_zero) & digits;

        let (mut blanks, mut line_ends, mut separators) = (0, 0, 0);
        if gaps.spaces {
            blanks = bytes(b' ');
        }
        if gaps.tabs {
            let tabs = bytes(b'\t');
            blanks |= tabs;
            self.faults |= if gaps.separator.is_some() { 0 } else { following(tabs, &mut self.tab) & tabs };
        }
        if gaps.line_breaks {
            let (returns, feeds) = (bytes(b'\r'), bytes(b'\n'));
            let breaks = returns | feeds & !following(returns, &mut self.carriage_return);
            self.line_breaks += u64::from(breaks.count_ones());
            line_ends = returns | feeds;
        }
        if let Some(separator) = gaps.separator {
            // Separators and numbers must alternate, so their running count tells them apart.
            separators = bytes(separator);
            let odd = [1, 2, 4, 8, 16, 32].iter().fold(separators | starts, |odd, shift| odd ^ odd << shift)
                ^ self.separated;
            self.faults |= (separators | line_ends) & !odd | starts & odd;
            self.separated = (odd as i64 >> 63) as u64;
            self.faults |= following(separators, &mut self.separator)
                & match gaps.spaced {
                    Spaced::Either => 0,
                    Spaced::Always => digits,
                    Spaced::Never => blanks,
                    Spaced::ByLines => !line_ends,
                };
        }
        self.faults |= real & !(digits | minus | points | blanks | line_ends | separators);
        ends
    }

    /// The number of line breaks, if all the text was plain.
    pub fn finish(self) -> Option<u64> {
        (self.faults == 0).then_some(self.line_breaks)
    }
}
