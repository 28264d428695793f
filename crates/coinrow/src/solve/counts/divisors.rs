//! `last-coin`, one row, misère, taking a divisor.
//!
//! An odd count can only become even, and an even one can become odd, so even counts win as in
//! normal play. Only the end differs: 1 has no move and wins, so 2 loses and 3 wins.

use crate::game::Span;
use crate::solve::method::Lookup;

pub(crate) struct MisereDivisors;

impl MisereDivisors {
    pub fn wins(count: u64) -> bool {
        if count <= 3 { count != 2 } else { count.is_multiple_of(2) }
    }
}

impl Lookup for MisereDivisors {
    fn lookup(&self, span: Span, _: u64) -> i128 {
        if Self::wins(span.len) { 1 } else { -1 }
    }
}
