//! A game that was read, in words.

use super::{Labels, coin_count, coins, position, row_of};
use crate::read::Reading;
use crate::word;

impl Reading {
    /// The coins as they were read, like [`position`].
    pub fn echo(&self) -> String {
        let shown = self.shown();
        match self.streamed_len() {
            None => position(shown),
            Some(len) => row_of(word!("Row"), coins(shown, shown.row(0), " "), coin_count(len.into())),
        }
    }

    /// Words for the opening moves, whether or not the row was kept.
    pub fn labels(&self) -> Labels<'_> {
        self.shown().into()
    }
}
