//! The parser in plain Rust, a number at a time. It defines what plain text is.

use super::digits::{ZEROS, value_of};
use super::sink::Sink;
use super::{FRACTION_DIGITS, Gaps, Spaced, largest_whole};

const EACH_BYTE: u64 = u64::from_ne_bytes([1; 8]);
/// More could overflow a `u64`.
const MAX_DIGITS: usize = 19;
const POWERS: [u64; 10] =
    [1, 10, 100, 1_000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000, 1_000_000_000];

/// A gap that is known to be plain. Most texts have only one, so each is first compared with the last.
#[derive(Clone, Copy)]
struct Gap {
    len: usize,
    line_breaks: u64,
    bytes: u64,
    /// Of those of `bytes` that are its own. With none, it is like no other.
    mask: u64,
}

/// `text` starts with a gap and ends with a digit.
pub(super) fn parse(mut text: &[u8], gaps: Gaps, coins: &mut Vec<i64>) -> Option<u64> {
    let (mut line_breaks, mut gap) = (0, Gap { len: 0, line_breaks: 0, bytes: 1, mask: 0 });
    let (has_decimals, scale) = (gaps.has_decimals(), POWERS[usize::from(gaps.places)]);
    let (largest_whole, mut has_signs) = (largest_whole(scale), false);
    while !text.is_empty() {
        if word_at(text) & gap.mask != gap.bytes || !matches!(text.get(gap.len), Some(b'-' | b'0'..=b'9')) {
            gap = Gap::read(text, gaps)?;
        }
        line_breaks += gap.line_breaks;
        let negative = text[gap.len] == b'-';
        text = if negative { &text[gap.len + 1..] } else { &text[gap.len..] };
        let (mut size, len) = digits_at(text)?;
        if (text[0] == b'0') & (len > 1) || size > largest_whole {
            return None;
        }
        text = &text[len..];
        if has_decimals {
            size = size * scale + fraction(&mut text, gaps)?;
        }
        coins.push(if negative { -(size as i64) } else { size as i64 });
        has_signs |= negative;
        if !has_decimals && len < 8 {
            let pass = if has_signs { pass_short_numbers::<true> } else { pass_short_numbers::<false> };
            let before = coins.len();
            text = Sink::append(coins, text.len() / 2, |sink| pass(text, gap, sink));
            line_breaks += gap.line_breaks * (coins.len() - before) as u64;
        }
    }
    Some(line_breaks)
}

/// Reads on while the gap is this one and a number is shorter than a word, and gives the rest. Each start
/// waits on the length before it, so little else is done on the way to that.
#[inline(never)]
fn pass_short_numbers<'t, const SIGNS: bool>(mut text: &'t [u8], gap: Gap, sink: &mut Sink<i64>) -> &'t [u8] {
    // A copy of the sink stays in registers.
    let (gap_len, mut own) = (gap.len % 8, std::mem::take(sink));
    while let Some(next) = text.first_chunk::<16>() {
        let word = word_at(&next[gap_len..]);
        let negative = SIGNS && word as u8 == b'-';
        // The first byte is looked at below.
        let bits = (non_digits(word) & !0xff).trailing_zeros() & !7;
        if word_at(next) & gap.mask != gap.bytes || bits == 64 {
            break;
        }
        let (digits, sign_bits) = (word ^ ZEROS, 8 * u32::from(negative));
        let first = (digits >> sign_bits) as u8;
        if first > 9 || (first == 0) & (bits > 8 + sign_bits) {
            break;
        }
        // SAFETY: one lane needs no special instructions.
        let size = unsafe { value_of(digits >> sign_bits << sign_bits << (64 - bits)) } as i64;
        own.push([std::hint::select_unpredictable(negative, -size, size)], 1);
        text = &text[gap_len + bits as usize / 8..];
    }
    *sink = own;
    text
}

impl Gap {
    fn read(text: &[u8], gaps: Gaps) -> Option<Self> {
        let (mut len, mut separators, mut line_breaks) = (0, 0, 0);
        loop {
            match &text[len..] {
                [b'-' | b'0'..=b'9', ..] => break,
                [b'\t', b'\t', ..] if gaps.separator.is_none() => return None,
                [b' ', ..] if gaps.spaces => {}
                [b'\t', ..] if gaps.tabs => {}
                [b'\r' | b'\n', ..] if gaps.separator.is_some() && separators == 0 => return None,
                [b'\r', b'\n', ..] if gaps.line_breaks => {}
                [b'\r' | b'\n', ..] if gaps.line_breaks => line_breaks += 1,
                [byte, next, ..] if Some(*byte) == gaps.separator => match (gaps.spaced, next) {
                    (Spaced::Always, b'0'..=b'9') | (Spaced::Never, b' ' | b'\t') => return None,
                    (Spaced::ByLines, next) if !b"\r\n".contains(next) => return None,
                    _ => separators += 1,
                },
                _ => return None,
            }
            len += 1;
        }
        if len == 0 || separators != usize::from(gaps.separator.is_some()) {
            return None;
        }
        // A gap that is plain before a minus sign need not be so before a digit.
        let may_recur = len < 8 && !(gaps.spaced == Spaced::Always && Some(text[len - 1]) == gaps.separator);
        let mask = if may_recur { (1 << (8 * len)) - 1 } else { 0 };
        Some(Self { len, line_breaks, bytes: if may_recur { word_at(text) & mask } else { 1 }, mask })
    }
}

/// The first eight bytes, with zeros past the end.
#[inline(always)]
fn word_at(text: &[u8]) -> u64 {
    let near_end = || text.iter().rfold(0, |word, &byte| word << 8 | u64::from(byte));
    text.first_chunk().map_or_else(near_end, |&bytes| u64::from_le_bytes(bytes))
}

/// The value of the digits that start the text, and how many they are.
#[inline(always)]
fn digits_at(text: &[u8]) -> Option<(u64, usize)> {
    let (mut size, mut len) = limb_at(text);
    let mut last_len = len;
    while last_len == 8 && len <= MAX_DIGITS {
        let (limb, limb_len) = limb_at(&text[len..]);
        (size, len, last_len) =
            (size.wrapping_mul(POWERS[limb_len]).wrapping_add(limb), len + limb_len, limb_len);
    }
    (1..=MAX_DIGITS).contains(&len).then_some((size, len))
}

/// The same for up to eight.
#[inline(always)]
fn limb_at(text: &[u8]) -> (u64, usize) {
    let word = word_at(text);
    let len = non_digits(word).trailing_zeros() / 8;
    // SAFETY: one lane needs no special instructions.
    (unsafe { value_of((word ^ ZEROS).unbounded_shl(64 - 8 * len)) }, len as usize)
}

/// The top bit of each byte that is no digit, at least up to the first that is not ASCII.
#[inline(always)]
fn non_digits(word: u64) -> u64 {
    ((word ^ ZEROS).wrapping_add(EACH_BYTE * (0x80 - 10)) | word) & (EACH_BYTE * 0x80)
}

/// Passes a point and its digits, if there is one. Their value is in units of the last place.
fn fraction(text: &mut &[u8], gaps: Gaps) -> Option<u64> {
    let Some(digits) = text.strip_prefix(b".").filter(|_| gaps.points) else { return Some(0) };
    let places = usize::from(gaps.places);
    let (value, len) = digits_at(digits).filter(|&(_, len)| len <= places.max(FRACTION_DIGITS))?;
    *text = &digits[len..];
    match places.checked_sub(len) {
        Some(missing) => Some(value * POWERS[missing]),
        None => value.is_multiple_of(POWERS[len - places]).then(|| value / POWERS[len - places]),
    }
}
