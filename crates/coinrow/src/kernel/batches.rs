//! The parser for AVX2 and NEON. Masks show where each number ends; the bytes round each end are
//! copied to a list; and the lists are turned into values, a register at a time.

use super::digits::{LARGEST_TOP, Lanes, ZEROS, joined, value_of};
use super::masks::{Grammar, WINDOW};
use super::sink::Sink;
use super::{FRACTION_DIGITS, Gaps};

const WINDOWS: usize = 16;
const BATCH: usize = WINDOWS * WINDOW;
/// The three limbs of a number lie before its end, and its fraction after.
const MARGIN: usize = 24;

/// A batch of text with its margins.
type View = [u8; MARGIN + BATCH + MARGIN];
/// Eight bytes for each number of a batch, and room to write past the last.
type List = [u64; BATCH / 2 + WINDOW];

/// What the parser needs besides arithmetic. All of it is `unsafe` for the reason that [`Lanes`] gives.
pub(super) trait Register: Lanes {
    const LANES: usize;
    unsafe fn splat(value: u64) -> Self;
    unsafe fn load(words: &[u64]) -> Self;
    unsafe fn push(self, sink: &mut Sink<i64>);
    unsafe fn minus(self, other: Self) -> Self;
    unsafe fn and(self, other: Self) -> Self;
    unsafe fn or(self, other: Self) -> Self;
    unsafe fn xor(self, other: Self) -> Self;
    unsafe fn without(self, other: Self) -> Self;
    unsafe fn has_any_bit(self) -> bool;
    /// These three give all ones where they hold.
    unsafe fn zero_lanes(self) -> Self;
    unsafe fn digit_bytes(self) -> Self;
    unsafe fn bytes_of(self, byte: u8) -> Self;
    /// A bit for each byte of a window that is this one or, for `None`, a digit.
    unsafe fn mask(window: &[u8; WINDOW], byte: Option<u8>) -> u64;

    #[inline(always)]
    unsafe fn matching(self, byte: Option<u8>) -> Self {
        // SAFETY: the caller has the instructions.
        unsafe { if let Some(byte) = byte { self.bytes_of(byte) } else { self.digit_bytes() } }
    }
}

/// There may be no more than `FRACTION_DIGITS` places.
#[inline(always)]
pub(super) unsafe fn parse<R: Register>(text: &[u8], gaps: Gaps, coins: &mut Vec<i64>) -> Option<u64> {
    debug_assert!(usize::from(gaps.places) <= FRACTION_DIGITS);
    // SAFETY: the caller has the instructions.
    unsafe {
        if gaps.has_decimals() {
            parse_as::<R, true>(text, gaps, coins)
        } else {
            parse_as::<R, false>(text, gaps, coins)
        }
    }
}

#[inline(always)]
unsafe fn parse_as<R: Register, const DECIMALS: bool>(
    text: &[u8],
    gaps: Gaps,
    coins: &mut Vec<i64>,
) -> Option<u64> {
    coins.reserve(text.len().div_ceil(2));
    let (mut grammar, mut padded) = (Grammar::default(), [0; _]);
    let (mut limbs, mut fractions) = ([[0; _]; 3], [0; _]);
    // As many as the longest number so far has needed.
    let mut limb_count = 1;
    // SAFETY: the caller has the instructions.
    unsafe {
        let mut faults = R::splat(0);
        // The last batch has at least one byte of padding, which ends the last number.
        for start in (0..=text.len()).step_by(BATCH) {
            let view = view(text, start, &mut padded);
            // With constants for the commonest batch, the compiler drops what it does not need.
            let ends = match gaps {
                Gaps { separator: None, spaces: true, tabs: false, line_breaks: false, .. }
                    if start + BATCH <= text.len() =>
                {
                    let gaps =
                        Gaps { separator: None, spaces: true, tabs: false, line_breaks: false, ..gaps };
                    number_ends::<R, DECIMALS>(view, BATCH, gaps, &mut grammar)
                }
                _ => number_ends::<R, DECIMALS>(view, text.len() - start, gaps, &mut grammar),
            };
            let mut count = 0;
            for (limb, list) in limbs.iter_mut().enumerate().take(limb_count) {
                count = gather(view, MARGIN - 8 * (limb + 1), &ends, list);
            }
            if DECIMALS {
                gather(view, MARGIN, &ends, &mut fractions);
            }
            let (before, fractions) = (coins.len(), DECIMALS.then_some((&fractions, gaps.places)));
            loop {
                let (unread, found) = Sink::append(
                    coins,
                    count,
                    #[inline(always)]
                    |sink| match limb_count {
                        1 if grammar.signs == 0 => convert::<R, 1, false>(&limbs, fractions, count, sink),
                        1 => convert::<R, 1, true>(&limbs, fractions, count, sink),
                        2 => convert::<R, 2, true>(&limbs, fractions, count, sink),
                        _ => convert::<R, 3, true>(&limbs, fractions, count, sink),
                    },
                );
                if !unread.has_any_bit() {
                    faults = faults.or(found);
                    coins.truncate(before + count);
                    break;
                }
                let list = limbs.get_mut(limb_count)?;
                limb_count += 1;
                gather(view, MARGIN - 8 * limb_count, &ends, list);
                coins.truncate(before);
            }
        }
        let is_sound = !faults.has_any_bit();
        grammar.finish().filter(|_| is_sound)
    }
}

#[inline(always)]
fn view<'v>(text: &'v [u8], start: usize, padded: &'v mut View) -> &'v View {
    if let Some(inside) = start.checked_sub(MARGIN).and_then(|from| text[from..].first_chunk()) {
        return inside;
    }
    let (from, to) = (start.saturating_sub(MARGIN), text.len().min(start + BATCH + MARGIN));
    padded.fill(0);
    padded[MARGIN + from - start..][..to - from].copy_from_slice(&text[from..to]);
    padded
}

/// For each window, the bytes that follow the last digit of a number's whole part.
#[inline(always)]
unsafe fn number_ends<R: Register, const DECIMALS: bool>(
    view: &View,
    real_bytes: usize,
    gaps: Gaps,
    grammar: &mut Grammar,
) -> [u64; WINDOWS] {
    let mut ends = [0; WINDOWS];
    for (index, (ends, window)) in ends.iter_mut().zip(view[MARGIN..].as_chunks().0).enumerate() {
        let real = if real_bytes >= BATCH { WINDOW } else { real_bytes.saturating_sub(index * WINDOW) };
        let real = if real < WINDOW { (1 << real) - 1 } else { u64::MAX };
        // SAFETY: the caller has the instructions.
        unsafe {
            *ends = grammar.number_ends::<DECIMALS>(
                gaps,
                real,
                R::mask(window, None),
                #[inline(always)]
                |byte| R::mask(window, Some(byte)),
            );
        }
    }
    ends
}

/// Lists the eight bytes that start `shift` after each end, less the margin, and says how many there are.
#[inline(always)]
fn gather(view: &View, shift: usize, ends: &[u64; WINDOWS], list: &mut List) -> usize {
    // Every window writes as many slots as the fullest needs, so that the branches are foreseen.
    let most = ends.iter().fold(0, |most, ends| ends.count_ones().max(most)).next_multiple_of(2) as usize;
    let mut count = 0;
    for (index, &(mut ends)) in ends.iter().enumerate() {
        let window = &view[index * WINDOW + shift..][..WINDOW + 8];
        let slots = &mut list[count..count + most];
        count += ends.count_ones() as usize;
        for pair in slots.as_chunks_mut::<2>().0 {
            for slot in pair {
                let bytes = window[ends.trailing_zeros() as usize..].first_chunk();
                *slot = bytes.map_or(0, |&bytes| u64::from_le_bytes(bytes));
                ends &= ends.wrapping_sub(1);
            }
        }
    }
    list[count..count + 4].fill(0);
    count
}

/// Pushes the numbers, in whole registers. Gives bits that are set if any has more limbs than these,
/// and if any is at fault.
#[inline(always)]
unsafe fn convert<R: Register, const LIMBS: usize, const SIGNS: bool>(
    limbs: &[List; 3],
    fractions: Option<(&List, u8)>,
    count: usize,
    sink: &mut Sink<i64>,
) -> (R, R) {
    let scale = 10u32.pow(fractions.map_or(0, |(_, places)| places.into()));
    assert!(count <= BATCH / 2);
    // SAFETY: the caller has the instructions.
    unsafe {
        let (mut unread, mut faults) = (R::splat(0), R::splat(0));
        let largest_whole = R::splat(super::largest_whole(scale.into()));
        for index in (0..count.div_ceil(R::LANES)).map(|register| register * R::LANES) {
            let (mut sizes, mut negative, mut longer) = limb(R::load(&limbs[0][index..]), R::splat(u64::MAX));
            for (before, list) in limbs.iter().enumerate().take(LIMBS).skip(1) {
                let (values, is_negative, is_longer) = limb(R::load(&list[index..]), longer);
                (sizes, negative, longer) =
                    (joined(sizes, values, before == 2), negative.or(is_negative), is_longer);
                if before == 2 {
                    faults = faults.or(R::splat(LARGEST_TOP).minus(values).or(sizes).down(63));
                }
            }
            unread = unread.or(longer);
            if let Some((list, places)) = fractions {
                let (fraction, excess) = fraction(R::load(&list[index..]), places.into());
                faults = faults.or(excess).or(largest_whole.minus(sizes).down(63));
                sizes = sizes.times(scale).plus(sizes.down(32).times(scale).up(32)).plus(fraction);
            }
            let values = if SIGNS { sizes.xor(negative).minus(negative) } else { sizes };
            values.push(sink);
        }
        (unread, faults)
    }
}

/// The value of the digits that end each wanted lane, the lanes where a minus sign comes just
/// before them, and the lanes that are all digits.
#[inline(always)]
unsafe fn limb<R: Register>(text: R, wanted: R) -> (R, R, R) {
    // SAFETY: the caller has the instructions.
    unsafe {
        // Every byte up to the lane's last one that is no digit.
        let mut others = text.digit_bytes().and(wanted).xor(R::splat(u64::MAX));
        for bits in [8, 16, 32] {
            others = others.or(others.down(bits));
        }
        let minus = others.without(others.down(8)).and(text.bytes_of(b'-'));
        (
            value_of(text.xor(R::splat(ZEROS)).without(others)),
            wanted.without(minus.zero_lanes()),
            others.zero_lanes(),
        )
    }
}

/// The value, in units of the last place, of the fraction that starts each lane, if one does; and bits
/// that are set if it has too many digits.
#[inline(always)]
unsafe fn fraction<R: Register>(text: R, places: u32) -> (R, R) {
    // SAFETY: the caller has the instructions.
    unsafe {
        let first_byte = R::splat(0xff);
        let others = text.digit_bytes().or(text.bytes_of(b'.').and(first_byte)).xor(R::splat(u64::MAX));
        let before_first_other = others.minus(R::splat(1)).without(others);
        let digits = text.xor(R::splat(ZEROS)).and(before_first_other).without(first_byte);
        (value_of(digits.up(8 * (7 - places))), digits.down(8 * (places + 1)).or(others.zero_lanes()))
    }
}
