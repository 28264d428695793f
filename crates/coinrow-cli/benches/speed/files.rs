//! The generated inputs.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

/// A coin, from its index, the row's length and a random number.
pub type Shape = fn(i64, i64, u64) -> i64;

pub const RANDOM: Shape = |_, _, random| (random % 1_000_000) as i64 + 1;
pub const SORTED: Shape = |index, _, _| index;
pub const WIDE_SHAPE: &str = "signed 18-digit";

pub const SHAPES: [(&str, Shape); 6] = [
    ("random", RANDOM),
    ("tiny", |_, _, random| (random % 4) as i64),
    (WIDE_SHAPE, |_, _, random| (random % 1_999_999_999_999_999_999) as i64 - 999_999_999_999_999_999),
    ("sorted", SORTED),
    ("valley", |index, len, _| (2 * index - len).abs()),
    ("sawtooth", |index, _, _| index % 1000),
];

pub fn coins(shape: Shape, len: usize) -> impl Iterator<Item = i64> {
    let mut random = SplitMix64::seed_from_u64(len as u64);
    (0..len as i64).map(move |index| shape(index, len as i64, random.next_u64()))
}

/// Writes the items with what comes before, between and after them.
pub fn write(
    path: &Path,
    [before, between, after]: [&str; 3],
    items: impl Iterator<Item = impl std::fmt::Display>,
) {
    let mut file = BufWriter::with_capacity(1 << 20, File::create(path).unwrap());
    write!(file, "{before}").unwrap();
    for (index, item) in items.enumerate() {
        write!(file, "{}{item}", if index == 0 { "" } else { between }).unwrap();
    }
    write!(file, "{after}").unwrap();
    // So that no write-back competes with what is measured.
    file.into_inner().unwrap().sync_all().unwrap();
}
