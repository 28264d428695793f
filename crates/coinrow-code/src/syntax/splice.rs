//! Text put round parts of the code.

use std::cmp::Reverse;
use std::ops::Range;

/// Of two round the same range, the earlier is the outer.
pub struct Wrap {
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
pub fn spliced(text: &str, range: Range<usize>, wraps: &[Wrap]) -> String {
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
