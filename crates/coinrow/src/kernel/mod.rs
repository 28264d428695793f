//! The seam in front of the vector kernels. Only this file knows which processor it runs on.
//!
//! `portable` defines what each kernel does; the others are tested equal to it.

#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(all(feature = "read", any(target_arch = "x86_64", target_arch = "aarch64")))]
mod batches;
#[cfg(feature = "read")]
#[cfg_attr(not(any(target_arch = "x86_64", target_arch = "aarch64")), allow(dead_code))]
mod digits;
#[cfg(all(feature = "read", any(target_arch = "x86_64", target_arch = "aarch64")))]
mod masks;
#[cfg(target_arch = "aarch64")]
mod neon;
mod portable;
#[cfg(feature = "read")]
mod scanner;
mod sink;
#[cfg(test)]
mod tests;
mod thin;

use std::sync::OnceLock;

use crate::message::{BadRules, Result};
pub(crate) use thin::{Scratch, thin};

/// What `COINROW_VECTORS` may be, on any processor.
const NAMES: [&str; 4] = ["portable", "avx2", "avx512", "neon"];

/// Coins that one step of `fuse_pass` looks at: one for each bit of a mask.
const GROUP: usize = 64;

/// An instruction set. A value other than `Portable` proves that the processor has it,
/// because only `available` makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Isa {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
    #[cfg(target_arch = "aarch64")]
    Neon,
}

impl Isa {
    /// From the slowest to the fastest.
    fn available() -> Vec<Self> {
        let all = [
            (Self::Portable, true),
            #[cfg(target_arch = "x86_64")]
            (Self::Avx2, avx2::detected()),
            #[cfg(target_arch = "x86_64")]
            (Self::Avx512, avx512::detected()),
            #[cfg(target_arch = "aarch64")]
            (Self::Neon, neon::detected()),
        ];
        all.into_iter().filter_map(|(isa, detected)| detected.then_some(isa)).collect()
    }

    fn name(self) -> &'static str {
        match self {
            Self::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => "avx2",
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => "avx512",
            #[cfg(target_arch = "aarch64")]
            Self::Neon => "neon",
        }
    }

    /// The one of this name if the processor has it, or else the fastest.
    fn named(wanted: &str) -> Self {
        let available = Self::available();
        let named = available.iter().find(|isa| isa.name().eq_ignore_ascii_case(wanted));
        *named.or(available.last()).unwrap_or(&Self::Portable)
    }

    fn chosen() -> Self {
        static CHOSEN: OnceLock<Isa> = OnceLock::new();
        *CHOSEN.get_or_init(|| Self::named(&wanted()))
    }
}

fn wanted() -> String {
    std::env::var_os("COINROW_VECTORS").unwrap_or_default().to_string_lossy().into()
}

/// The vector instructions in use: `portable`, `avx2`, `avx512` or `neon`. They change the speed, and never
/// a result. They are those that the variable `COINROW_VECTORS` names if the processor has them,
/// or else its fastest.
///
/// # Errors
///
/// If the variable is set to any other name.
pub fn vector_instructions() -> Result<&'static str> {
    let name = wanted();
    if !name.is_empty() && !NAMES.iter().any(|known| known.eq_ignore_ascii_case(&name)) {
        return Err(BadRules::UnknownVectors { name, known: &NAMES }.into());
    }
    Ok(Isa::chosen().name())
}

/// Integers, which have no padding, so that every byte of one may be loaded.
#[allow(dead_code, reason = "a processor without kernels loads none")]
trait Integer {}
impl Integer for u8 {}
impl Integer for i32 {}
impl Integer for i64 {}
impl Integer for u64 {}

macro_rules! dispatch {
    ($isa:expr, $kernel:ident($($argument:expr),*)) => {
        match $isa {
            Isa::Portable => portable::$kernel($($argument),*),
            #[cfg(target_arch = "x86_64")]
            // SAFETY: this value exists only where the instructions were detected.
            Isa::Avx2 => unsafe { avx2::$kernel($($argument),*) },
            #[cfg(target_arch = "x86_64")]
            // SAFETY: as above.
            Isa::Avx512 => unsafe { avx512::$kernel($($argument),*) },
            #[cfg(target_arch = "aarch64")]
            #[allow(unused_unsafe, reason = "some are the portable ones")]
            // SAFETY: as above.
            Isa::Neon => unsafe { neon::$kernel($($argument),*) },
        }
    };
}
use dispatch;

/// The sum and the bounds of some coins. The bounds always include 0. One that fits 32 bits may be up to
/// twice too large, which no scaling can take past 64.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stats {
    pub min: i64,
    pub max: i64,
    pub sum: i128,
}

impl Stats {
    #[cfg(feature = "read")]
    pub fn magnitude(self) -> u64 {
        self.min.unsigned_abs().max(self.max.unsigned_abs())
    }

    pub fn merged(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max), sum: self.sum + other.sum }
    }
}

pub(crate) fn stats(coins: &[i64]) -> Stats {
    // The kernel sums halves of coins in 64 bits, which holds for 2³¹ of them.
    coins
        .chunks(1 << 30)
        .map(|chunk| dispatch!(Isa::chosen(), stats(chunk)))
        .fold(Stats::default(), Stats::merged)
}

/// Adds the xor of each pair, for as long as both lists last.
pub(crate) fn append_xors(xors: &mut Vec<u16>, left: &[u16], right: &[u16]) {
    dispatch!(Isa::chosen(), append_xors(xors, left, right));
}

/// Where the first block of values that holds `wanted` starts.
pub(crate) fn find_near(values: &[u16], wanted: u16) -> Option<usize> {
    dispatch!(Isa::chosen(), find_near(values, wanted))
}

/// What may stand between two numbers of plain text, and in them.
#[cfg(feature = "read")]
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Gaps {
    /// Each gap holds exactly one of these, if it is set, and before any line break.
    pub separator: Option<u8>,
    pub spaced: Spaced,
    pub spaces: bool,
    /// Without a separator, never two in a row: those have an empty cell between them.
    pub tabs: bool,
    pub line_breaks: bool,
    /// Whether a number may have a point and a fraction.
    pub points: bool,
    /// Numbers are scaled up by this many places, and may need no more.
    pub places: u8,
}

#[cfg(feature = "read")]
impl Gaps {
    fn has_decimals(self) -> bool {
        self.points || self.places > 0
    }
}

/// A point, this many digits and the byte after them fill a lane. Only the portable parser reads more.
#[cfg(feature = "read")]
const FRACTION_DIGITS: usize = 6;

/// The largest whole part that fits when it is scaled, whatever its fraction.
#[cfg(feature = "read")]
fn largest_whole(scale: u64) -> u64 {
    (i64::MAX as u64 - (scale - 1)) / scale
}

/// What may come straight after a separator, besides a line break or, but for `ByLines`, a minus sign.
#[cfg(feature = "read")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Spaced {
    #[default]
    Either,
    /// A blank, and no digit.
    Always,
    /// A digit, and no blank.
    Never,
    /// Nothing but a line break.
    ByLines,
}

/// Reads text that is a gap and a number, over and over, into `coins`, and returns the
/// number of line breaks. Anything else gives `None`, as do leading zeros and `i64::MIN`:
/// the general reader then has the last word.
#[cfg(feature = "read")]
pub(crate) fn parse(text: &[u8], gaps: Gaps, coins: &mut Vec<i64>) -> Option<u64> {
    coins.clear();
    if text.first().is_some_and(|&byte| byte == b'-' || byte.is_ascii_digit())
        || !text.last()?.is_ascii_digit()
    {
        return None;
    }
    let isa = if usize::from(gaps.places) > FRACTION_DIGITS { Isa::Portable } else { Isa::chosen() };
    dispatch!(isa, parse(text, gaps, coins))
}
