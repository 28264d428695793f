//! The grammar of plain text, checked 64 bytes at a time on bit masks.

use super::sink::Sink;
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
    /// All ones if a separator has come since the last number.
    separated: u64,
    faults: u64,
    line_breaks: u64,
}

impl Grammar {
    /// Checks a window, given the masks of its real bytes, of its digits and of any one byte.
    /// Returns the bytes that follow a number's last digit.
    #[inline(always)]
    pub fn number_ends(&mut self, gaps: Gaps, real: u64, digits: u64, bytes: impl Fn(u8) -> u64) -> u64 {
        let following = |mask: u64, carry: &mut u64| mask << 1 | std::mem::replace(carry, mask >> 63);
        let minus = bytes(b'-');
        let after_digit = following(digits, &mut self.digit);
        let starts = digits & !after_digit;
        self.faults |= minus & after_digit
            | following(minus, &mut self.minus) & !digits
            | following(starts & bytes(b'0'), &mut self.first_zero) & digits;

        let (mut blanks, mut line_ends, mut separators) = (0, 0, 0);
        if gaps.blanks {
            let tabs = bytes(b'\t');
            blanks = bytes(b' ') | tabs;
            self.faults |= if gaps.tab_pairs { 0 } else { following(tabs, &mut self.tab) & tabs };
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
        self.faults |= real & !(digits | minus | blanks | line_ends | separators);
        after_digit & !digits
    }

    /// The number of line breaks, if all the text was plain.
    pub fn finish(self) -> Option<u64> {
        (self.faults == 0).then_some(self.line_breaks)
    }
}

/// Visits each window with its offset and the mask of its real bytes. The last is padded with
/// at least one zero byte, which ends the last number.
#[inline(always)]
pub(super) fn each_window(
    text: &[u8],
    coins: &mut Vec<i64>,
    mut visit: impl FnMut(&[u8; WINDOW], usize, u64, &mut Sink),
) {
    let (whole, rest) = text.as_chunks();
    let mut padded = [0; WINDOW];
    padded[..rest.len()].copy_from_slice(rest);
    Sink::refill(coins, text.len().div_ceil(2), |sink| {
        for index in 0..=whole.len() {
            let (window, real) =
                whole.get(index).map_or((&padded, (1 << rest.len()) - 1), |window| (window, u64::MAX));
            visit(window, index * WINDOW, real, sink);
        }
    });
}
