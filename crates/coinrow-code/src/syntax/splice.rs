//! Text put round parts of the code, and parts blanked out.

use std::cmp::Reverse;
use std::ops::Range;

/// Of two round the same range, the earlier is the outer.
pub(crate) struct Wrap {
    pub range: Range<usize>,
    pub open: String,
    pub close: String,
}

impl Wrap {
    pub fn before(range: Range<usize>, open: String) -> Self {
        Self { range, open, close: String::new() }
    }
}

/// The part of the text in `range`, with wraps that lie inside it and nest.
pub(crate) fn spliced(text: &str, range: Range<usize>, wraps: &[Wrap]) -> String {
    let mut nested: Vec<_> = wraps.iter().collect();
    nested.sort_by_key(|wrap| (wrap.range.start, Reverse(wrap.range.end)));
    let opens = nested.iter().map(|wrap| (wrap.range.start, &wrap.open));
    let closes = nested.iter().rev().map(|wrap| (wrap.range.end, &wrap.close));
    let mut insertions: Vec<_> = closes.chain(opens).collect();
    insertions.sort_by_key(|insertion| insertion.0);

    let (mut result, mut copied) = (String::new(), range.start);
    for (at, insertion) in insertions {
        result += &text[copied..at];
        result += insertion;
        copied = at;
    }
    result + &text[copied..range.end]
}

/// The text with spaces in these places, so that the rest keeps its line and offset.
pub(crate) fn blanked(text: &str, ranges: impl IntoIterator<Item = Range<usize>>) -> String {
    let mut bytes = text.as_bytes().to_vec();
    for range in ranges {
        bytes[range].iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = b' ');
    }
    String::from_utf8_lossy(&bytes).into_owned()
}
